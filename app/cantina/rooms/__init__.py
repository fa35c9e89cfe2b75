"""Rooms: who sits where, the host, and the game being played."""
