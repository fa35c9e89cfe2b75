"""Cantina: three table games, played together from phones."""
