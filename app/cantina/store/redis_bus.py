"""The bus over Valkey or Redis: a channel for each stream that is awake."""

import asyncio
import contextlib
import logging
import secrets
import time
from collections import deque

import orjson
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from cantina.store.bus import RECONNECTED, Bus, Listener, Note

log = logging.getLogger(__name__)

WAIT_SECONDS = 2
RETRY_SECONDS = 0.5
MOST_UNSENT = 10_000
_MISSED_PINGS = 2
_PREFIX = "cantina:"


class RedisBus(Bus):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._redis = Redis.from_url(
            url, socket_connect_timeout=WAIT_SECONDS, socket_timeout=WAIT_SECONDS, retry=Retry(NoBackoff(), 0)
        )
        self._process = secrets.token_hex(8)
        self._listeners: dict[str, Listener] = {}
        self._changed: set[str] = set()
        self._unsent: deque[tuple[str, Note]] = deque(maxlen=MOST_UNSENT)
        self._work = asyncio.Event()
        self._connected: bool | None = None
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._task = asyncio.create_task(self._stay_connected())

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        with contextlib.suppress(RedisError, OSError):
            await self._publish()
        await self._redis.aclose()

    def listen(self, stream: str, listener: Listener) -> None:
        self._listeners[stream] = listener
        self._change(stream)

    def stop_listening(self, stream: str) -> None:
        self._listeners.pop(stream, None)
        self._change(stream)

    def publish(self, stream: str, note: Note) -> None:
        if self._connected:
            self._unsent.append((stream, note))
            self._work.set()

    async def count(self, key: str, seconds: int, add: int = 1) -> int:
        own = await super().count(key, seconds, add)
        if not self._connected:
            return own
        name = f"{_PREFIX}count:{key}:{int(time.time()) // seconds}"
        pipeline = self._redis.pipeline()
        pipeline.incrby(name, add)
        pipeline.expire(name, seconds)
        try:
            total, _ = await pipeline.execute()
        except (RedisError, OSError):
            return own
        return max(own, int(total))

    def _change(self, stream: str) -> None:
        if self._connected:
            self._changed.add(stream)
            self._work.set()

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._serve()
            except* (RedisError, OSError) as errors:
                if self._connected is not False:
                    log.warning("Redis is out of reach (%s). Play goes on, by polling.", errors.exceptions[0])
                self._connected = False
            await asyncio.sleep(RETRY_SECONDS)

    async def _serve(self) -> None:
        async with self._redis.pubsub() as pubsub, asyncio.TaskGroup() as tasks:
            await pubsub.subscribe(_PREFIX)
            if self._connected is False:
                log.warning("Redis is back.")
            self._connected = True
            self._changed = set(self._listeners)
            tasks.create_task(self._receive(pubsub))
            while True:
                self._work.clear()
                await self._subscribe(pubsub)
                await self._publish()
                await self._work.wait()

    async def _subscribe(self, pubsub: PubSub) -> None:
        changed, self._changed = self._changed, set()
        wanted = [_PREFIX + stream for stream in changed if stream in self._listeners]
        unwanted = [_PREFIX + stream for stream in changed if stream not in self._listeners]
        if wanted:
            await pubsub.subscribe(*wanted)
        if unwanted:
            await pubsub.unsubscribe(*unwanted)

    async def _publish(self) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        while self._unsent:
            stream, note = self._unsent.popleft()
            pipeline.publish(_PREFIX + stream, orjson.dumps({**note, "process": self._process}))
        await pipeline.execute()

    async def _receive(self, pubsub: PubSub) -> None:
        unanswered = 0
        while True:
            message = await pubsub.get_message(timeout=WAIT_SECONDS)
            if message is None:
                # A connection that a firewall has forgotten takes all that is written to it, and never closes.
                if unanswered == _MISSED_PINGS:
                    raise TimeoutError("it answers no ping")
                unanswered += 1
                await pubsub.ping()
                continue
            unanswered = 0
            if message["type"] not in ("subscribe", "message"):
                continue
            note = RECONNECTED if message["type"] == "subscribe" else orjson.loads(message["data"])
            listener = self._listeners.get(message["channel"].decode().removeprefix(_PREFIX))
            if listener and note.get("process") != self._process:
                asyncio.get_running_loop().call_soon(listener, note)
