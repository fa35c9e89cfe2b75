"""The sockets: `/ws/{room}`, and `/ws/{kind}/{id}` for other streams.

They speak ASGI directly. FastAPI's layers would cost every frame time, and every open socket memory.
"""

import asyncio
import contextlib
from collections import Counter
from typing import Any

from pydantic import ValidationError
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from cantina.core import metrics
from cantina.core.errors import Refusal, malformed
from cantina.rooms.service import Rooms
from cantina.streams.connection import Watcher
from cantina.streams.hub import Hub
from cantina.streams.stream import Stream
from cantina.web import limits, ws_protocol
from cantina.web.identity import device_of
from cantina.web.middleware import must_be_same_origin

_GOODBYE_SECONDS = 2


class Sockets:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._open: Counter[str] = Counter()
        self._total = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        try:
            must_be_same_origin(HTTPConnection(scope), self._hub)
        except Refusal:
            await send({"type": "websocket.close"})
            return
        # Other refusals come after the handshake, since a browser is not told why one failed.
        await send({"type": "websocket.accept"})
        address, watcher = _visitor(HTTPConnection(scope))
        self._count(address, 1)
        sending = asyncio.create_task(_send_frames(watcher, send))
        listening = asyncio.create_task(self._listen(scope["path"], address, watcher, receive))
        try:
            either: list[asyncio.Future[Any]] = [listening, watcher.closed]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            listening.cancel()
            if watcher.closed.done():
                # One that has stopped reading never takes its last frames.
                await asyncio.wait([sending], timeout=_GOODBYE_SECONDS)
        finally:
            listening.cancel()
            sending.cancel()
            self._count(address, -1)

    def _count(self, address: str, change: int) -> None:
        self._total += change
        self._open[address] += change
        if not self._open[address]:
            del self._open[address]
        metrics.SOCKETS.set(self._total)

    async def _listen(self, path: str, address: str, watcher: Watcher, receive: Receive) -> None:
        try:
            stream = await self._admit(path, address, watcher)
        except Refusal as refusal:
            watcher.dismiss(refusal)
            return
        allowance = limits.Allowance() if self._hub.settings.rate_limits else None
        try:
            while (message := await receive())["type"] == "websocket.receive":
                await _hear(stream, watcher, message.get("text"), allowance)
        finally:
            stream.audience.release(watcher)

    async def _admit(self, path: str, address: str, watcher: Watcher) -> Stream[Any]:
        hub = self._hub
        if self._total > hub.settings.max_sockets:
            raise Refusal("rate_limited", "This server is full. Try again in a while.")
        if hub.settings.rate_limits and self._open[address] > limits.MOST_SOCKETS_FROM_ONE_ADDRESS:
            raise Refusal("rate_limited", "Too many screens are open from your network.")
        kind, _, stream_id = path.removeprefix("/ws/").rpartition("/")
        if not path.startswith("/ws/") or (kind or Rooms.name) not in hub.kinds:
            raise Refusal("not_found", "There is no socket at this address.")
        stream = hub.stream(hub.kinds[kind or Rooms.name], stream_id)
        await stream.current()
        stream.audience.admit(watcher)
        return stream


def _visitor(connection: HTTPConnection) -> tuple[str, Watcher]:
    """`?watch=1` sets the cookie aside, so that a TV on a player's laptop shows no hand."""
    device = None if "watch" in connection.query_params else device_of(connection)
    return limits.address_of(connection), Watcher(
        device, connection.scope["extensions"][ws_protocol.EXTENSION]["send_now"]
    )


async def _hear(stream: Stream[Any], watcher: Watcher, text: str | None, allowance: limits.Allowance | None) -> None:
    message_id = None
    try:
        message = _read(text)
        if isinstance(message.get("id"), str):
            message_id = message["id"]
        if allowance:
            allowance.spend()
        if message.get("type") == "ping":
            watcher.send({"type": "pong"})
        else:
            await stream.kind.hear(stream, watcher, message)
    except Refusal as refusal:
        watcher.refuse(message_id, refusal)
    except ValidationError as error:
        watcher.refuse(message_id, malformed(error))


def _read(text: str | None) -> dict[str, Any]:
    if text is None:
        raise Refusal("malformed", "Send JSON in text frames, not binary ones.")
    message = limits.read_json(text)
    if not isinstance(message, dict):
        raise Refusal("malformed", "A message is a JSON object with a “type”.")
    return message


async def _send_frames(watcher: Watcher, send: Send) -> None:
    # The peer may go, or the server close the socket, between any two frames.
    with contextlib.suppress(OSError, RuntimeError):
        while (frame := await watcher.next_frame()) is not None:
            await send({"type": "websocket.send", "text": frame})
        await send({"type": "websocket.close", "code": watcher.closed.result()})
