"""What can be asked of a room, and the events that each request leads to."""
