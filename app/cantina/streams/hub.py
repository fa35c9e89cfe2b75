"""Holds the streams that are awake, and what they share: the database, the writer, the bus and the post."""

import asyncio
import contextlib
import logging
import re
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from cantina.core import metrics, tokens
from cantina.core.clock import SECOND, now
from cantina.core.errors import Refusal
from cantina.core.settings import Settings
from cantina.store import log as stored
from cantina.store.bus import Bus
from cantina.store.database import Database, Unavailable
from cantina.store.schema import streams
from cantina.store.writer import Writer
from cantina.streams import memory
from cantina.streams.connection import Closing
from cantina.streams.outbox import OutboxRelay
from cantina.streams.presence import HEARTBEAT
from cantina.streams.service import AnyService, S, Service
from cantina.streams.stream import Stream
from cantina.streams.workers import Workers

log = logging.getLogger(__name__)

K = TypeVar("K", bound=AnyService)

_STREAM_ID = re.compile(r"[a-z0-9]{20}")
_POLLED_AT_ONCE = 500
_QUIET_AFTER_AN_OUTAGE = 10 * SECOND


class Hub:
    def __init__(
        self, settings: Settings, database: Database, bus: Bus, key: str, services: Iterable[type[AnyService]]
    ) -> None:
        self.settings = settings
        self.database = database
        self.bus = bus
        self.key = key
        self.writer = Writer(database)
        self.workers = Workers(settings.bot_workers)
        self.relay = OutboxRelay(self)
        self.services = {kind.name: kind(self) for kind in services}
        self.closing = False
        self.awake: dict[tuple[str, str], Stream[Any]] = {}
        self._tasks: list[asyncio.Task[None]] = []
        self._outage_reported = 0

    def kind(self, wanted: type[K]) -> K:
        kind = self.services[wanted.name]
        assert isinstance(kind, wanted)
        return kind

    def stream(self, kind: Service[S, Any], stream_id: str) -> Stream[S]:
        """It loads itself when first asked for something, and leaves memory when idle: do not keep it."""
        stream = self.awake.get((kind.name, stream_id))
        if stream is None:
            if not _STREAM_ID.fullmatch(stream_id):
                raise Refusal("not_found", f"There is no such {kind.name}. Check that the link is whole.")
            stream = self.awake[kind.name, stream_id] = Stream(self, kind, stream_id)
            self.bus.listen(stream.channel, stream.on_bus_message)
            metrics.AWAKE.set(len(self.awake))
        stream.used_at = now()
        return stream

    def new_id(self, kind: AnyService, actor: str, command_id: str) -> str:
        """The same for a retry of the same command, which therefore finds the stream made already."""
        return tokens.stream_id(self.key, kind.name, actor, command_id)

    async def streams_of(self, kind: Service[S, Any], device: str | None, most: int) -> list[Stream[S]]:
        """Those that a device belongs to, loaded, the latest changed first."""
        if device is None:
            return []
        found = []
        for stream_id in await self.database.read(lambda db: stored.streams_of(db, device, kind.name, most)):
            stream = self.stream(kind, stream_id)
            try:
                await stream.current()
            except Refusal as refusal:
                if refusal.code == "unavailable":
                    raise
            else:
                found.append(stream)
        return found

    async def erase(self, kind: AnyService, stream_id: str) -> None:
        """Remove a stream and all its rows for good, and close its sockets."""
        stream = self.stream(kind, stream_id)
        await self.database.change(streams.delete().where(streams.c.id == stream_id, streams.c.kind == kind.name))
        stream.in_doubt = True
        stream.catch_up_soon()
        stream.publish({"type": "seq", "seq": stream.seq + 1})

    def report_outage(self, error: Unavailable) -> None:
        if now() - self._outage_reported > _QUIET_AFTER_AN_OUTAGE:
            self._outage_reported = now()
            log.error("The database is unavailable (%s). Play resumes when it is back.", error)

    def start(self) -> None:
        self.bus.start()
        self._tasks.append(asyncio.create_task(self.relay.run()))
        self.every(self.settings.poll_seconds, self._poll)
        self.every(min(HEARTBEAT / SECOND, self.settings.idle_seconds), self._make_rounds)

    def every(self, seconds: float, duty: Callable[[], Awaitable[None]]) -> None:
        """Run `duty` now, and again after each such wait, until the hub closes."""

        async def repeat() -> None:
            while True:
                try:
                    await duty()
                except Unavailable as error:
                    self.report_outage(error)
                except Exception:
                    log.exception("A regular duty failed.")
                await asyncio.sleep(seconds)

        self._tasks.append(asyncio.create_task(repeat()))

    async def finish(self) -> None:
        """Take no more commands, store and acknowledge those in hand, and tell every phone to reconnect."""
        self.closing = True
        for task in self._tasks:
            task.cancel()
        if in_hand := [*self._tasks, *(stream.task for stream in self.awake.values() if stream.task)]:
            await asyncio.wait(in_hand)
        for stream in self.awake.values():
            for connection in stream.subscribers.connections:
                connection.close(Closing.RESTARTING)

    async def close(self) -> None:
        await self.finish()
        self.workers.close()
        await self.bus.close()
        with contextlib.suppress(Unavailable):
            await self.database.close()

    async def _poll(self) -> None:
        """Covers a lost notice from another process, and a write whose outcome was lost."""
        watched = [each for each in self.awake.values() if each.subscribers.connections or each.subscribers.followers]
        unsure = [each for each in watched if self.database.shared or each.in_doubt]
        for start in range(0, len(unsure), _POLLED_AT_ONCE):
            some = unsure[start : start + _POLLED_AT_ONCE]
            seqs = await self.database.read(partial(stored.last_seqs, among=[stream.id for stream in some]))
            for stream in some:
                if stream.in_doubt or not 0 < seqs.get(stream.id, 0) <= stream.seq:
                    stream.catch_up_soon()

    async def _make_rounds(self) -> None:
        idle_since = now() - self.settings.idle_seconds * SECOND
        were_awake = len(self.awake)
        for key, stream in list(self.awake.items()):
            if stream.subscribers.connections:
                if self.settings.redis_url:
                    stream.subscribers.heartbeat()
            elif not (stream.task or stream.subscribers.followers) and (stream.used_at < idle_since or not stream.seq):
                del self.awake[key]
                self.bus.stop_listening(stream.channel)
        if len(self.awake) < were_awake / 2:
            memory.give_back()
        metrics.AWAKE.set(len(self.awake))
