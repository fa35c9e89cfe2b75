"""Runs a stream's next timer, such as a bot's move or the end of a turn's clock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Generic

from cantina.core.clock import SECOND
from cantina.core.errors import Refusal
from cantina.streams.decision import SERVER, Command, Decide
from cantina.streams.runtime import Runtime
from cantina_engine.core.decision import S

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1


@dataclass(frozen=True, slots=True)
class Timer(Generic[S]):
    """What the server is to do at a set time. Any process may do it: `id` makes it happen once."""

    id: str
    at: int
    prepare: Callable[[], Awaitable[Decide[S]]]
    grounds: object = None
    """What it was planned on. When that changes, it is planned afresh."""


class Scheduler(Generic[S]):
    def __init__(self, runtime: Runtime, submit: Callable[[Command[S]], Awaitable[object]]) -> None:
        self._runtime = runtime
        self._submit = submit
        self._planned: object = None
        self._task: asyncio.Task[None] | None = None

    @property
    def is_set(self) -> bool:
        return self._task is not None and not self._task.done()

    def plan(self, timer: Timer[S] | None) -> None:
        """This timer takes the place of the last, unless it is the same."""
        planned = (timer.id, timer.at, timer.grounds) if timer else None
        if planned != self._planned:
            if self._task:
                self._task.cancel()
            self._planned = planned
            self._task = asyncio.create_task(self._run(timer)) if timer else None

    async def _run(self, timer: Timer[S]) -> None:
        clock = self._runtime.clock
        await clock.sleep((timer.at - clock.now()) / SECOND)
        # It is tried until a change of state plans another in its place.
        while not self._runtime.closing:
            try:
                await self._submit(Command(SERVER, timer.id, await timer.prepare()))
            except Refusal:
                pass
            except Exception:
                log.exception("A timer failed.")
            else:
                return
            await asyncio.sleep(_RETRY_SECONDS)
