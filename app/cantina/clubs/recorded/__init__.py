"""Games that reach a club whole, with no room: scored with no signal, or recorded afterwards."""
