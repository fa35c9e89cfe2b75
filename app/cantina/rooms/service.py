"""A running room: its frames, its timers and its socket."""

import contextlib
from typing import Any

from cantina.core.errors import Refusal
from cantina.rooms import frames, handlers, timers
from cantina.rooms.aggregate import RoomAggregate
from cantina.rooms.history.listing import rooms_that_play_on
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

    async def wake_rooms_that_play_on(self) -> None:
        """After a restart, or the end of another process, nobody may come to wake a room in which a bot is to move."""
        for room in await rooms_that_play_on(self.hub.runtime):
            with contextlib.suppress(Refusal):
                await self.hub.stream(self, room).current()

    def attended(self, state: Room, presence: Presence) -> bool:
        return presence.online(state.setup.attendants)

    def timer(self, stream: str, state: Room, attended_since: int | None, presence: Presence) -> Timer[Room] | None:
        return timers.next_timer(self.hub, stream, state, attended_since, presence)
