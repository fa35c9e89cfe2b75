"""Delivers messages to streams and consumers. A stream's log keeps each id, so a second delivery does nothing."""

import asyncio
import contextlib
import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import orjson
from sqlalchemy import select

from cantina.core.errors import Refusal
from cantina.store.database import Unavailable
from cantina.store.schema import outbox
from cantina.streams.consumer import StoredMessage
from cantina.streams.decision import Command, Moment, StreamDecision
from cantina.streams.pacer import Pacer
from cantina.streams.runtime import Runtime
from cantina.streams.stream import Stream
from cantina_engine.core.decision import Decided

log = logging.getLogger(__name__)

_MOST_AT_ONCE = 1000


class OutboxRelay:
    def __init__(self, runtime: Runtime, find: Callable[[str, str], Stream[Any]]) -> None:
        self._runtime = runtime
        self._find = find
        self._pacer = Pacer()
        self._waiting = runtime.outbox_filled

    async def run(self) -> None:
        """Also looks now and then, for what a crash or an outage left behind."""
        while True:
            self._waiting.clear()
            with contextlib.suppress(Unavailable):
                await self.deliver()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._runtime.settings.poll_seconds):
                    await self._waiting.wait()

    async def deliver(self, stream: str | None = None) -> None:
        """Deliver what is waiting now: all of it, or what is to or from one stream."""
        waiting = select(outbox).order_by(outbox.c.id).limit(_MOST_AT_ONCE)
        if stream:
            waiting = waiting.where((outbox.c.recipient == stream) | (outbox.c.sender == stream))
        by_recipient = defaultdict(list)
        for message in map(StoredMessage._make, await self._runtime.database.rows(waiting)):
            by_recipient[message.kind, message.recipient].append(message)
        delivered = await asyncio.gather(*map(self._deliver_in_order, by_recipient.values()))
        if done := [message_id for ids in delivered for message_id in ids]:
            await self._runtime.database.change(outbox.delete().where(outbox.c.id.in_(done)))
            if len(done) == _MOST_AT_ONCE:
                self._waiting.set()

    async def _deliver_in_order(self, messages: Sequence[StoredMessage]) -> list[int]:
        await self._pacer.wait()
        done = []
        for message in messages:
            try:
                consumer = self._runtime.consumers.get(message.kind)
                if consumer is None:
                    await self._hand_over(message)
                elif not await consumer.consume(message):
                    self._waiting.set()
                    break
            except Refusal as refusal:
                if refusal.code != "not_found":
                    break
            except Unavailable:
                raise
            except Exception as error:
                # It waits, with those behind it, for a version that can read it. Other recipients get theirs.
                log.error(
                    "Message %s, to a %s, could not be read (%s).", message.id, message.kind, type(error).__name__
                )
                break
            done.append(message.id)
        return done

    async def _hand_over(self, message: StoredMessage) -> None:
        stream = self._find(message.kind, message.recipient)
        body = await stream.service.prepare_message(message.recipient, message.sender, orjson.loads(message.body))
        opens, receive = stream.aggregate.is_opened_by(body), stream.aggregate.receive(message.sender, body)

        def decide(state: Any, moment: Moment) -> Decided[Any, Any]:
            try:
                return receive(state, moment)
            except Refusal as refusal:
                log.info("A %s declined a message: %s", message.kind, refusal.code)
                if opens:
                    raise Refusal("not_found", refusal.message) from None
                # Stored as received all the same, so that it cannot take effect later and out of order.
                return StreamDecision[Any, Any](state, moment).events

        # untranslated: a stored actor
        command = Command(f"from {message.sender}", message.command, decide, opens)
        await stream.submit(command)
