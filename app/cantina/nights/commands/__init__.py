"""What can be asked of a night, and the events that each request leads to."""
