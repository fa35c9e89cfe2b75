"""Clubs: standing groups with a roster, a ledger and a history."""
