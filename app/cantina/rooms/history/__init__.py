"""A room's games, read back from its log."""
