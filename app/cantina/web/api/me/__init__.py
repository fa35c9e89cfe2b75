"""The JSON routes about the caller, apart from any room, club or night."""
