"""What can be asked of a club, and the events that each request leads to."""
