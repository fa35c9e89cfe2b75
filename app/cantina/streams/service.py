"""The running part of a kind of stream: its frames, its timers and its sockets' messages."""

from abc import abstractmethod
from typing import Any

from cantina.streams.connection import Connection
from cantina.streams.hooks import StreamHooks
from cantina.streams.hub import Hub
from cantina.streams.stream import Stream
from cantina_engine.core.decision import S


class Service(StreamHooks[S]):
    def __init__(self, hub: Hub) -> None:
        self.hub = hub

    @abstractmethod
    async def handle(self, stream: Stream[S], connection: Connection, message: dict[str, Any]) -> None:
        """Take a message from a socket."""
