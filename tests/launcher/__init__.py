"""Runs the server with a clock and luck that a test controls. None of this is in the product's package."""
