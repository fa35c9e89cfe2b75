"""A night: many guests, several tables, one set of standings."""
