"""A clock that runs with the system's until a test moves or freezes it."""

import asyncio
import time
from concurrent.futures import Future

from cantina.core.clock import SECOND, Clock

_MOST_SECONDS_TO_SETTLE = 20
_ROUNDING = 1e-5


class MovableClock(Clock):
    def __init__(self, ahead=0.0, stepped=0.0, frozen_at=None):
        self.ahead, self.stepped, self.frozen_at = ahead, stepped, frozen_at
        self.loop = Future()
        """The server's, from its first sleep, which may come just after it has said that it is open."""
        self._sleepers = {}

    def __reduce__(self):
        return MovableClock, (self.ahead, self.stepped, self.frozen_at)

    def _seconds(self):
        return (self.frozen_at or time.time()) + self.ahead

    def monotonic(self):
        return round(self._seconds() * SECOND)

    def now(self):
        return self.monotonic() + round(self.stepped * SECOND)

    async def sleep(self, seconds):
        loop, task, until = asyncio.get_running_loop(), asyncio.current_task(), self._seconds() + seconds
        if not self.loop.done():
            self.loop.set_result(loop)
        await asyncio.sleep(0)
        while (left := until - self._seconds()) > _ROUNDING:
            moved = self._sleepers[task] = asyncio.Event()
            timer = loop.call_later(3600 if self.frozen_at else max(left, 0.001), moved.set)
            try:
                await moved.wait()
            finally:
                timer.cancel()
                self._sleepers.pop(task, None)

    async def advance(self, seconds):
        """Returns once each task that slept has ended or sleeps again, so that what did not happen is known too."""
        # A task that was made a moment ago has yet to begin its sleep.
        await asyncio.sleep(0.005)
        self.ahead += seconds
        woken = self._wake()
        async with asyncio.timeout(_MOST_SECONDS_TO_SETTLE):
            while woken := [task for task in woken if not task.done() and task not in self._sleepers]:  # noqa: ASYNC110
                await asyncio.sleep(0.002)

    async def step(self, seconds):
        self.stepped += seconds

    async def freeze(self):
        self.frozen_at = self.frozen_at or time.time()

    async def reset(self):
        """The time of day is the system's again, and runs. The monotonic time does not go back."""
        self.ahead, self.frozen_at = self._seconds() - time.time(), None
        self.stepped = -self.ahead
        self._wake()

    async def read(self):
        return self.now()

    def _wake(self):
        sleepers, self._sleepers = self._sleepers, {}
        for moved in sleepers.values():
            moved.set()
        return list(sleepers)
