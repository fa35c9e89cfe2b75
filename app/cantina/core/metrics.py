"""What `/metrics` shows. No label names a room or a person."""

from prometheus_client import Counter, Gauge, Histogram

COMMITS = Counter("cantina_commits", "Commands stored")
REFUSALS = Counter("cantina_refusals", "Commands and requests refused", ["code"])
WRITE_SECONDS = Histogram("cantina_write_seconds", "Time to store one group of commits")
FAILED_BACKUPS = Counter("cantina_failed_backups", "Automatic backups that could not be made")
SOCKETS = Gauge("cantina_sockets", "Open sockets")
AWAKE = Gauge("cantina_streams_awake", "Rooms, clubs and nights in memory")
