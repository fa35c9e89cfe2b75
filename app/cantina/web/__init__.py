"""Pages, JSON routes and sockets: parse, call down, render."""
