"""Keeping score when the game is played with real cards."""
