"""Stores the notices that a commit raises in the outbox, and moves them on to the queue. No move waits for more."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import orjson
from sqlalchemy import Connection

from cantina.core.clock import SECOND
from cantina.push import notices, queue, subscriptions
from cantina.push.notices import Notice
from cantina.push.queue import Raised
from cantina.push.sender import Sender
from cantina.push.subscriptions import Subscription
from cantina.store.schema import outbox
from cantina.store.writer import Change
from cantina.streams.aggregate import AnyAggregate
from cantina.streams.consumer import Consumer, IsLooking, StoredMessage
from cantina.streams.folding import Step
from cantina.streams.hub import Hub

FIRST_LOOK = 2 * SECOND
"""A notice waits this long, since its page may only be reloading."""
_TICK_SECONDS = 0.5
_RELOAD_SECONDS = 60

_POST = outbox.insert()


class Notifier(Consumer):
    name = queue.OUTBOX

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._sender = Sender(hub)
        self._subscribed: set[str] = set()
        """Devices. It spares the moves of all others a write. With several processes, it may be a minute behind."""

    async def load(self) -> None:
        self._subscribed |= await self._hub.database.read(subscriptions.devices)

    def start(self) -> None:
        self._hub.every(_TICK_SECONDS, self._tick)
        if self._hub.database.shared:
            self._hub.every(_RELOAD_SECONDS, self.load)

    async def finish(self) -> None:
        await self._sender.finish()

    async def subscribe(self, subscription: Subscription) -> None:
        await self._hub.database.upsert(partial(subscriptions.add, new=subscription))
        self._subscribed.add(subscription.device)

    def on_commit(self, aggregate: AnyAggregate, step: Step[Any], is_looking: IsLooking) -> Iterable[Change]:
        if not self._in_use:
            return ()
        stream, seq, at, actor = step.stamp
        raised = [
            tuple(Raised(aggregate.name, stream, notice.id, notice.devices, at))
            for notice in notices.raised(step.before, step.after, actor)
            if self._may_reach(notice, is_looking)
        ]
        if not raised:
            return ()
        address = {"sender": stream, "command": str(seq), "kind": self.name, "recipient": self.name}
        return [Change(_POST, {**address, "body": orjson.dumps(raised).decode()})]

    async def consume(self, message: StoredMessage) -> bool:
        def move(connection: Connection) -> None:
            # Of two processes, only the one that removes the message queues it.
            if connection.execute(outbox.delete().where(outbox.c.id == message.id)).rowcount:
                for raised in map(Raised._make, orjson.loads(message.body)):
                    queue.add(connection, raised, raised.at + FIRST_LOOK)

        await self._hub.database.write(move)
        return True

    async def nudge(self, kind: str, stream: str, notice: Notice, nudger: str) -> bool:
        """Send a standing notice again. Says whether there is anywhere to send it."""
        now = self._hub.clock.now()
        raised = Raised(kind, stream, notice.id, notice.devices, now, nudger)
        return await self._hub.database.write(partial(queue.add, raised=raised, due_at=now))

    @property
    def _in_use(self) -> bool:
        return bool(self._subscribed) or self._hub.database.shared

    def _may_reach(self, notice: Notice, is_looking: IsLooking) -> bool:
        if not self._subscribed.isdisjoint(notice.devices):
            return True
        return self._hub.database.shared and bool(notice.devices) and not is_looking(notice.devices)

    async def _tick(self) -> None:
        if self._in_use:
            await self._sender.send_due()
