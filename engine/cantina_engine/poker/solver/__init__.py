"""Finds contracts in a hand."""
