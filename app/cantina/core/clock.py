"""Time. The server is handed its clock, so that a test can hand it one that moves on demand."""

import asyncio
import time

SECOND = 1000
MINUTE = 60 * SECOND
DAY = 24 * 3600 * SECOND


class Clock:
    """The system's."""

    def now(self) -> int:
        """Milliseconds of Unix time, as they are stored."""
        return time.time_ns() // 1_000_000

    def monotonic(self) -> int:
        """Milliseconds that go on evenly when somebody sets the time. Waits go by these."""
        return time.monotonic_ns() // 1_000_000

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
