"""Holds the streams that are awake, and the service for each kind of them."""

import asyncio
import contextlib
import logging
import re
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from cantina.core import metrics, tokens
from cantina.core.clock import SECOND
from cantina.core.errors import Refusal
from cantina.store import log as stored
from cantina.store.database import Unavailable
from cantina.store.schema import streams
from cantina.streams import memory
from cantina.streams.connection import Closing
from cantina.streams.consumer import Consumer
from cantina.streams.hooks import StreamHooks
from cantina.streams.outbox import OutboxRelay
from cantina.streams.presence import HEARTBEAT
from cantina.streams.runtime import Runtime
from cantina.streams.stream import Stream
from cantina.streams.workers import Workers
from cantina_engine.core.decision import S

log = logging.getLogger(__name__)

AnyHooks = StreamHooks[Any]
K = TypeVar("K", bound=AnyHooks)
C = TypeVar("C", bound=Consumer)

_STREAM_ID = re.compile(r"[a-z0-9]{20}")
_POLLED_AT_ONCE = 500


class Hub:
    def __init__(self, runtime: Runtime, key: str, services: Iterable[Callable[["Hub"], AnyHooks]]) -> None:
        self.runtime = runtime
        self.settings = runtime.settings
        self.database = runtime.database
        self.bus = runtime.bus
        self.clock = runtime.clock
        self.workers = runtime.workers
        self.photo_worker = Workers(1)  # apart from the others, so that no bot waits for a photo
        self.key = key
        self.relay = OutboxRelay(runtime, self.find)
        self.services = {service.name: service for service in (make(self) for make in services)}
        self.awake: dict[tuple[str, str], Stream[Any]] = {}
        self._tasks: list[asyncio.Task[None]] = []

    def service(self, wanted: type[K]) -> K:
        service = self.services[wanted.name]
        assert isinstance(service, wanted)
        return service

    async def add_consumer(self, consumer: Consumer) -> None:
        await consumer.load()
        self.runtime.consumers[consumer.name] = consumer

    def consumer(self, wanted: type[C]) -> C:
        consumer = self.runtime.consumers[wanted.name]
        assert isinstance(consumer, wanted)
        return consumer

    def find(self, kind: str, stream_id: str) -> Stream[Any]:
        return self.stream(self.services[kind], stream_id)

    def stream(self, service: StreamHooks[S], stream_id: str) -> Stream[S]:
        """It loads itself when first asked for something, and leaves memory when idle: do not keep it."""
        stream = self.awake.get((service.name, stream_id))
        if stream is None:
            if not _STREAM_ID.fullmatch(stream_id):
                raise Refusal("not_found", service.not_found)
            stream = self.awake[service.name, stream_id] = Stream(self.runtime, service, stream_id, self.find)
            self.bus.listen(stream.channel, stream.on_bus_message)
            metrics.AWAKE.set(len(self.awake))
        stream.used_at = self.clock.now()
        return stream

    def new_id(self, service: AnyHooks, actor: str, command_id: str) -> str:
        """The same for a retry of the same command, which therefore finds the stream made already."""
        return tokens.stream_id(self.key, service.name, actor, command_id)

    async def streams_of(self, service: StreamHooks[S], device: str | None, most: int) -> list[Stream[S]]:
        """Those that a device belongs to, loaded, the latest changed first."""
        if device is None:
            return []
        found = []
        for stream_id in await self.database.read(lambda db: stored.streams_of(db, device, service.name, most)):
            stream = self.stream(service, stream_id)
            try:
                await stream.current()
            except Refusal as refusal:
                if refusal.code == "unavailable":
                    raise
            else:
                found.append(stream)
        return found

    async def erase(self, service: AnyHooks, stream_id: str) -> None:
        """Remove a stream and all its rows for good, and close its sockets."""
        stream = self.stream(service, stream_id)
        await self.database.change(streams.delete().where(streams.c.id == stream_id, streams.c.kind == service.name))
        stream.in_doubt = True
        stream.catch_up_soon()
        stream.publish({"type": "seq", "seq": stream.seq + 1})

    def start(self) -> None:
        self.bus.start()
        self._tasks.append(asyncio.create_task(self.relay.run()))
        self.every(self.settings.poll_seconds, self._poll)
        self.every(min(HEARTBEAT / SECOND, self.settings.idle_seconds), self._sweep)
        for consumer in self.runtime.consumers.values():
            consumer.start()

    def every(self, seconds: float, job: Callable[[], Awaitable[None]]) -> None:
        """Run `job` now, and again after each such wait, until the hub closes."""

        async def repeat() -> None:
            while True:
                try:
                    await job()
                except Unavailable as error:
                    self.runtime.report_outage(error)
                except Exception:
                    log.exception("A regular job failed.")
                await self.clock.sleep(seconds)

        self._tasks.append(asyncio.create_task(repeat()))

    async def finish(self) -> None:
        """Take no more commands, store and acknowledge those in hand, and tell every phone to reconnect."""
        self.runtime.closing, self.runtime.runs_timers = True, False
        for stream in self.awake.values():
            stream.subscribers.stop_timer()
        for task in self._tasks:
            task.cancel()
        if in_hand := [*self._tasks, *(stream.task for stream in self.awake.values() if stream.task)]:
            await asyncio.wait(in_hand)
        for stream in self.awake.values():
            for connection in stream.subscribers.connections:
                connection.close(Closing.RESTARTING)
        for consumer in self.runtime.consumers.values():
            await consumer.finish()

    async def close(self) -> None:
        await self.finish()
        self.workers.close()
        self.photo_worker.close()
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

    async def _sweep(self) -> None:
        idle_since = self.clock.now() - self.settings.idle_seconds * SECOND
        were_awake = len(self.awake)
        for key, stream in list(self.awake.items()):
            if stream.subscribers.connections:
                if self.settings.redis_url:
                    stream.subscribers.heartbeat()
            elif stream.task or stream.subscribers.followers or stream.subscribers.has_timer:
                continue
            elif stream.used_at < idle_since or not stream.seq:
                del self.awake[key]
                self.bus.stop_listening(stream.channel)
        if len(self.awake) < were_awake / 2:
            memory.give_back()
        metrics.AWAKE.set(len(self.awake))
