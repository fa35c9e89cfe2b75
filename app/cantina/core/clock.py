"""Time, as it is stored."""

import time

SECOND = 1000
DAY = 24 * 3600 * SECOND


def now() -> int:
    """Milliseconds of Unix time."""
    return time.time_ns() // 1_000_000
