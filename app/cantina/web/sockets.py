"""The sockets: `/ws/{room}`, and `/ws/{kind}/{id}` for other streams.

They speak ASGI directly. FastAPI's layers would cost every frame time, and every open socket memory.
"""

import asyncio
import contextlib
from collections import Counter
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from cantina.core import metrics
from cantina.core.errors import Refusal, malformed
from cantina.core.inputs import Input
from cantina.rooms.service import RoomService
from cantina.streams.connection import Connection, Viewer
from cantina.streams.hub import Hub
from cantina.streams.pacer import Pacer
from cantina.streams.service import Service
from cantina.streams.stream import Stream
from cantina.web import limits, ws_protocol
from cantina.web.identity import device_of
from cantina.web.language import language_of
from cantina.web.middleware import must_be_same_origin
from cantina_engine.core.text import t

_GOODBYE_SECONDS = 2


class InView(Input):
    """From a page, and never answered. Nobody is sent a notice about a page that they have in view."""

    type: Literal["in_view"]
    seconds: Annotated[int, Field(ge=0, le=3600)] | None
    """For how long, if nothing more is heard: 0 for a hidden page, and null for as long as the socket lasts."""


class Sockets:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._open: Counter[str] = Counter()
        self._total = 0
        self._departures = Pacer()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        try:
            must_be_same_origin(HTTPConnection(scope), self._hub)
        except Refusal:
            await send({"type": "websocket.close"})
            return
        # Other refusals come after the handshake, since a browser is not told why one failed.
        await send({"type": "websocket.accept"})
        address, connection = _visitor(HTTPConnection(scope))
        self._count(address, 1)
        sending = asyncio.create_task(_send_frames(connection, send))
        listening = asyncio.create_task(self._listen(scope["path"], address, connection, receive))
        try:
            either: list[asyncio.Future[Any]] = [listening, connection.closed]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            listening.cancel()
            if connection.closed.done():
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

    async def _listen(self, path: str, address: str, connection: Connection, receive: Receive) -> None:
        try:
            stream = await self._admit(path, address, connection)
        except Refusal as refusal:
            connection.dismiss(refusal)
            return
        allowance = limits.Allowance() if self._hub.settings.rate_limits else None
        try:
            while (message := await receive())["type"] == "websocket.receive":
                await _handle(stream, connection, message.get("text"), allowance)
        finally:
            self._departures.call(partial(stream.subscribers.release, connection))

    async def _admit(self, path: str, address: str, connection: Connection) -> Stream[Any]:
        hub = self._hub
        if self._total > hub.settings.max_sockets:
            raise Refusal("rate_limited", t("This server is full. Try again in a while."))
        if hub.settings.rate_limits and self._open[address] > limits.MOST_SOCKETS_FROM_ONE_ADDRESS:
            raise Refusal("rate_limited", t("Too many screens are open from your network."))
        kind, _, stream_id = path.removeprefix("/ws/").rpartition("/")
        if not path.startswith("/ws/") or (kind or RoomService.name) not in hub.services:
            raise Refusal("not_found", t("There is no socket at this address."))
        stream = hub.stream(hub.services[kind or RoomService.name], stream_id)
        await stream.current()
        stream.subscribers.admit(connection)
        return stream


def _visitor(handshake: HTTPConnection) -> tuple[str, Connection]:
    """`?watch=1` sets the cookie aside, so that a TV on a player's laptop shows no hand."""
    device = None if "watch" in handshake.query_params else device_of(handshake)
    asked = handshake.query_params
    viewer = Viewer(device, language_of(handshake), asked.get("page"), "changes" in asked)
    send_now = handshake.scope["extensions"][ws_protocol.EXTENSION]["send_now"]
    return limits.address_of(handshake), Connection(viewer, send_now)


async def _handle(
    stream: Stream[Any], connection: Connection, text: str | None, allowance: limits.Allowance | None
) -> None:
    message_id = None
    try:
        message = _read(text)
        if isinstance(message.get("id"), str):
            message_id = message["id"]
        if allowance:
            allowance.spend()
        if message.get("type") == "ping":
            connection.send({"type": "pong"})
        elif message.get("type") == "in_view":
            stream.subscribers.set_in_view(connection, InView.model_validate(message).seconds)
        else:
            assert isinstance(stream.service, Service)
            await stream.service.handle(stream, connection, message)
    except Refusal as refusal:
        connection.refuse(message_id, refusal)
    except ValidationError as error:
        connection.refuse(message_id, malformed(error))


def _read(text: str | None) -> dict[str, Any]:
    if text is None:
        raise Refusal("malformed", t("Send JSON in text frames, not binary ones."))
    message = limits.read_json(text)
    if not isinstance(message, dict):
        raise Refusal("malformed", t("A message is a JSON object with a “type”."))
    return message


async def _send_frames(connection: Connection, send: Send) -> None:
    # The peer may go, or the server close the socket, between any two frames.
    with contextlib.suppress(OSError, RuntimeError):
        while (frame := await connection.next_frame()) is not None:
            await send({"type": "websocket.send", "text": frame})
        await send({"type": "websocket.close", "code": connection.closed.result()})
