"""Keeping score at a real table, in games where every player scores in every round."""
