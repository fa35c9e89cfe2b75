"""The command line’s commands, one to a file."""
