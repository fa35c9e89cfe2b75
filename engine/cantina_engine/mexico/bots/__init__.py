"""The bots and the coach, which see a seat's view and nothing more."""
