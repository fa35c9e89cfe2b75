"""uvicorn's websocket, with a short cut for sending. On a busy server, waking a task for each frame delays them all."""

import asyncio
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

EXTENSION = "cantina.direct_send"
_WORTH_COMPRESSING = 1200
"""A frame of fewer bytes fits in one packet as it is, and compressing it would cost more than making it."""


class WriteBatch:
    """Makes the writes of one pass of the event loop together. Mixed in with the moves, they slow both by a tenth."""

    def __init__(self) -> None:
        self._waiting: list[tuple[WebSocketsSansIOProtocol, bytes]] = []

    def add(self, socket: WebSocketsSansIOProtocol, data: bytes) -> None:
        if not self._waiting:
            # It runs before any task that is woken later, so nothing that such a task sends can overtake.
            asyncio.get_running_loop().call_soon(self._write)
        self._waiting.append((socket, data))

    def _write(self) -> None:
        waiting, self._waiting = self._waiting, []
        for socket, data in waiting:
            if not (socket.close_sent or socket.transport.is_closing()):
                socket.transport.write(data)


class DirectSendProtocol(WebSocketsSansIOProtocol):
    def __init__(self, writes: WriteBatch, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._writes = writes

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][EXTENSION] = {"send_now": self.send_now}

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # These are cycles, which would keep its buffers until the collector runs and make that a long pause.
        self.conn.parser.close()
        self.conn.parser_exc = None
        if hasattr(self, "scope"):
            self.scope["extensions"].pop(EXTENSION, None)

    def send_now(self, text: bytes) -> bool:
        """Send a text frame if that needs no waiting, and say whether it went."""
        if self.conn.state is not State.OPEN or self.transport.is_closing() or not self.writable.is_set():
            return False
        if len(text) < _WORTH_COMPRESSING:
            self._writes.add(self, _plain_header(len(text)) + text)
        else:
            self.conn.send_text(text)
            self._writes.add(self, b"".join(self.conn.data_to_send()))
        return True


def _plain_header(length: int) -> bytes:
    """Of a whole text frame (RFC 6455, 5.2). The library compresses every message, though each may choose."""
    return bytes((0x81, length)) if length < 126 else bytes((0x81, 126, length >> 8, length & 0xFF))
