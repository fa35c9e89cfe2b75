"""Runs a stream's next chore, such as a bot's move or a clock's end, while somebody is there to see it."""

from __future__ import annotations

import asyncio
import logging
from typing import TYPE_CHECKING, Generic

from cantina.core.clock import SECOND, now
from cantina.core.errors import Refusal
from cantina.streams.service import SERVER, Command, S, Timer

if TYPE_CHECKING:
    from cantina.streams.stream import Stream

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1


class Scheduler(Generic[S]):
    def __init__(self, stream: Stream[S]) -> None:
        self._stream = stream
        self._attended_since: int | None = None
        self._planned: object = None
        self._task: asyncio.Task[None] | None = None

    def plan(self) -> None:
        """Call after any change of state or presence."""
        timer = self._next()
        planned = (timer.id, timer.at, timer.grounds) if timer else None
        if planned != self._planned:
            if self._task:
                self._task.cancel()
            self._planned = planned
            self._task = asyncio.create_task(self._do(timer)) if timer else None

    def _next(self) -> Timer[S] | None:
        stream = self._stream
        presence = stream.subscribers.presence
        if not stream.seq or not stream.kind.attended(stream.state, presence):
            self._attended_since = None
            return None
        self._attended_since = self._attended_since or now()
        if not stream.subscribers.connections or stream.hub.closing:
            return None
        return stream.kind.timer(stream.state, self._attended_since, presence)

    async def _do(self, timer: Timer[S]) -> None:
        await asyncio.sleep((timer.at - now()) / SECOND)
        # It is tried until a change of state plans another in its place.
        while not self._stream.hub.closing:
            try:
                await self._stream.submit(Command(SERVER, timer.id, await timer.prepare()))
            except Refusal:
                pass
            except Exception:
                log.exception("A chore of a %s failed.", self._stream.kind.name)
            else:
                return
            await asyncio.sleep(_RETRY_SECONDS)
