"""Takes the notices that are due from the queue, and sends each once. Any process may do it."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from cantina.core.clock import DAY, SECOND
from cantina.core.errors import Refusal
from cantina.push import queue
from cantina.push.delivery import Delivery
from cantina.push.queue import Outcome, Queued
from cantina.store.database import Unavailable, Work
from cantina.streams.hub import Hub

log = logging.getLogger(__name__)

SECOND_LOOK = 16 * SECOND
"""For somebody who seemed to be looking. By then a page that vanished unheard no longer counts."""
HELD = 10 * SECOND
"""How long a process that has died keeps the notices that it had taken."""
_FIRST_RETRY = 3 * SECOND
_GOODBYE_SECONDS = 3
_AT_ONCE = 500


@dataclass(slots=True)
class _Attempt:
    task: asyncio.Task[None]
    held: list[int]


class Sender:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._delivery = Delivery(hub)
        self._attempts: dict[tuple[int, str], _Attempt] = {}
        """One for each subscription and stream at most, so that the newer notice arrives last."""
        self._held_at = 0
        self._changing = asyncio.Lock()

    async def send_due(self) -> None:
        """Starts the requests, and waits for none."""
        database, now = self._hub.database, self._hub.clock.now()
        await self._keep_hold(now)
        due = set(await database.read(partial(queue.due, now=now, most=_AT_ONCE - len(self._attempts))))
        if not (due := due - self._held()):
            return
        batches = defaultdict(list)
        for queued in await database.write(partial(queue.take, ids=due, now=now, until=now + HELD)):
            batches[queued.subscription, queued.stream].append(queued)
        for key, batch in batches.items():
            ids = [each.id for each in batch]
            if key in self._attempts:
                await database.write(partial(queue.put_off, ids=ids, until=now + SECOND))
            else:
                self._attempts[key] = _Attempt(asyncio.create_task(self._attempt(key, batch)), ids)

    async def finish(self) -> None:
        """A request that is cut off is made again after the restart, so each gets a moment."""
        if tasks := [attempt.task for attempt in self._attempts.values()]:
            await asyncio.wait(tasks, timeout=_GOODBYE_SECONDS)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        await self._delivery.close()

    def _held(self) -> set[int]:
        return {each for attempt in self._attempts.values() for each in attempt.held}

    async def _keep_hold(self, now: int) -> None:
        """Keep other processes off the notices that a slow service has yet to answer for."""
        if self._attempts and abs(now - self._held_at) >= HELD // 4:
            async with self._changing:
                await self._hub.database.write(partial(queue.put_off, ids=self._held(), until=now + HELD))
            self._held_at = now

    async def _attempt(self, key: tuple[int, str], batch: Sequence[Queued]) -> None:
        try:
            change = self._afterwards(batch, await self._outcome(batch))
            async with self._changing:
                await self._hub.database.write(change)
                self._attempts[key].held.clear()
        except Unavailable as error:
            self._hub.runtime.report_outage(error)
        finally:
            del self._attempts[key]

    async def _outcome(self, batch: Sequence[Queued]) -> Outcome:
        try:
            return await self._delivery.send_newest(batch)
        except Refusal as refusal:
            return Outcome.FAILED if refusal.code in ("unavailable", "rate_limited") else Outcome.STALE
        except Unavailable:
            raise
        except Exception:
            log.exception("A notice could not be sent.")
            return Outcome.STALE

    def _afterwards(self, batch: Sequence[Queued], outcome: Outcome) -> Work[None]:
        ids, newest, now = [each.id for each in batch], batch[-1], self._hub.clock.now()
        age = now - newest.raised_at
        match outcome:
            case Outcome.SENT:
                return partial(queue.remove_up_to, newest=newest)
            case Outcome.GONE:
                return partial(queue.drop_subscription, queued=newest)
            case Outcome.LOOKING if age < SECOND_LOOK:
                return partial(queue.put_off, ids=ids, until=newest.raised_at + SECOND_LOOK)
            case Outcome.FAILED if age < DAY:
                return partial(queue.put_off, ids=ids, until=now + max(_FIRST_RETRY, age // 2))
            case _:
                return partial(queue.remove, ids=ids)
