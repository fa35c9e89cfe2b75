"""Spreads out work that arrives in a heap, so that moves in other rooms get through between its pieces."""

import asyncio
from collections import deque
from collections.abc import Callable

# A gap with nothing to do, since the database's thread needs the interpreter too.
_GAP_SECONDS = 0.001


class Pacer:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()
        self._task: asyncio.Task[None] | None = None

    def call(self, work: Callable[[], object]) -> None:
        """At once, unless others have just come."""
        self._waiting.append(work)
        self._task = self._task or asyncio.create_task(self._release())

    async def wait(self) -> None:
        released = asyncio.Event()
        self.call(released.set)
        await released.wait()

    async def _release(self) -> None:
        try:
            while self._waiting:
                asyncio.get_running_loop().call_soon(self._waiting.popleft())
                # The work, and the tasks that it starts, come before the gap.
                for _ in range(4):
                    await asyncio.sleep(0)
                await asyncio.sleep(_GAP_SECONDS)
        finally:
            self._task = None
