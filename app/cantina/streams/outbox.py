"""Delivers letters between streams. The recipient's log keeps each letter's id, so a second delivery does nothing."""

from __future__ import annotations

import asyncio
import contextlib
import logging
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import orjson
from sqlalchemy import select

from cantina.core.errors import Refusal
from cantina.store.database import Unavailable
from cantina.store.schema import letters
from cantina.streams.service import Command, Moment

if TYPE_CHECKING:
    from cantina.streams.hub import Hub

log = logging.getLogger(__name__)

_MOST_AT_ONCE = 1000


class Post:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._waiting = asyncio.Event()

    def wake(self) -> None:
        self._waiting.set()

    async def run(self) -> None:
        """Also looks now and then, for what a crash or an outage left behind."""
        while True:
            self._waiting.clear()
            with contextlib.suppress(Unavailable):
                await self.deliver()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._hub.settings.poll_seconds):
                    await self._waiting.wait()

    async def deliver(self) -> None:
        """Deliver what is waiting now."""
        bags = defaultdict(list)
        for letter in await self._hub.database.rows(select(letters).order_by(letters.c.id).limit(_MOST_AT_ONCE)):
            bags[letter.recipient].append(letter)
        delivered = await asyncio.gather(*map(self._deliver_in_order, bags.values()))
        if done := [letter_id for ids in delivered for letter_id in ids]:
            await self._hub.database.change(letters.delete().where(letters.c.id.in_(done)))
            if len(done) == _MOST_AT_ONCE:
                self.wake()

    async def _deliver_in_order(self, bag: Sequence[Any]) -> list[int]:
        done = []
        for letter in bag:
            try:
                await self._hand_over(letter)
            except Refusal as refusal:
                if refusal.code != "not_found":
                    break
            except Unavailable:
                raise
            except Exception as error:
                # It waits, with those behind it, for a version that can read it. Other recipients get theirs.
                log.error("Letter %s, to a %s, could not be read (%s).", letter.id, letter.kind, type(error).__name__)
                break
            done.append(letter.id)
        return done

    async def _hand_over(self, letter: Any) -> None:
        kind = self._hub.kinds[letter.kind]
        body = await kind.open_letter(letter.recipient, letter.sender, orjson.loads(letter.body))
        opens = kind.is_opened_by(body)

        def decide(state: Any, moment: Moment) -> Sequence[Any]:
            try:
                return kind.receive(state, letter.sender, body, moment)
            except Refusal as refusal:
                log.info("A %s declined a letter: %s", kind.name, refusal.code)
                if opens:
                    raise Refusal("not_found", refusal.message) from None
                # Stored as received all the same, so that it cannot take effect later and out of order.
                return ()

        command = Command(f"from {letter.sender}", letter.command, decide, opens)
        await self._hub.stream(kind, letter.recipient).submit(command)
