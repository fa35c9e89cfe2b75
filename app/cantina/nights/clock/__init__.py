"""A night that ends on time: its schedule, what frames show of it, and the timer that calls the last round."""
