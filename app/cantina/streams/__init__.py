"""The one mechanism behind rooms, clubs and nights: a log, a task that adds to it, and its connections."""
