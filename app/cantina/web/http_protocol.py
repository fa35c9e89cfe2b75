"""uvicorn's HTTP, with new connections let in one at a time. A handshake costs as much as a move or two."""

from functools import partial
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from cantina.streams.pacer import Pacer


class PacedProtocol(HttpToolsProtocol):
    def __init__(self, pacer: Pacer, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._pacer: Pacer | None = pacer

    def data_received(self, data: bytes) -> None:
        if self._pacer is None:
            super().data_received(data)
            return
        pacer, self._pacer = self._pacer, None
        self.transport.pause_reading()
        pacer.call(partial(self._begin, data))

    def _begin(self, data: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.resume_reading()
            super().data_received(data)

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        # It and its parser hold each other, and would wait for the collector, whose pauses hold up every room.
        del self.parser
