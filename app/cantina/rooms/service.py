"""A running room: its frames, its timers and its socket."""

from typing import Any

from cantina.rooms import frames, handlers, timers
from cantina.rooms.aggregate import RoomAggregate
from cantina.rooms.model import Room
from cantina.rooms.questions import Questions
from cantina.streams.connection import Connection
from cantina.streams.hooks import FrameBuilder, FrameInputs
from cantina.streams.hub import Hub
from cantina.streams.presence import Presence
from cantina.streams.scheduler import Timer
from cantina.streams.service import Service
from cantina.streams.stream import Stream
from cantina_engine.core.text import t


class RoomService(Service[Room]):
    aggregate = RoomAggregate()
    name = aggregate.name
    path = "/r/{}"
    not_found = t("There is no such room. Check that the link is whole, or ask for a new one.")
    shows_moves = True

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._questions = Questions(hub)

    def frame_builder(self, inputs: FrameInputs[Room]) -> FrameBuilder:
        parent = inputs.state.setup.parent
        return frames.frame_builder(inputs, self.hub.services[parent.kind].path.format(parent.id) if parent else None)

    async def handle(self, stream: Stream[Room], connection: Connection, message: dict[str, Any]) -> None:
        await handlers.handle(self.hub, self._questions, stream, connection, message)

    def attended(self, state: Room, presence: Presence) -> bool:
        return presence.online(state.setup.attendants)

    def timer(self, stream: str, state: Room, attended_since: int, presence: Presence) -> Timer[Room] | None:
        return timers.next_timer(self.hub, stream, state, attended_since, presence)
