"""A room as a kind of stream."""

from collections.abc import Iterable, Sequence, Set
from typing import Any

from pydantic import TypeAdapter

from cantina.rooms import frames, handlers, projections, timers
from cantina.rooms import parent as room_parent
from cantina.rooms.commands import instructions
from cantina.rooms.events import Event, Played, Reopened
from cantina.rooms.evolve import evolve
from cantina.rooms.model import Room, RoomSetup
from cantina.store import schema
from cantina.store.writer import Row
from cantina.streams.connection import Connection
from cantina.streams.presence import Presence
from cantina.streams.service import FrameBuilder, FrameInputs, Moment, OutboxMessage, Service, Stamp, Timer
from cantina.streams.stream import Stream

_EVENTS: TypeAdapter[Event] = TypeAdapter(Event)
_LOBBIES = TypeAdapter(tuple[RoomSetup, int])


class RoomService(Service[Room, Event]):
    name = "room"
    path = "/r/{}"
    books = (schema.games, schema.transfers, schema.scores)
    keeps_old_snapshots = True

    def blank(self) -> Room:
        return Room(RoomSetup())

    def read_event(self, state: Room, json: dict[str, Any], version: int) -> Event:
        if json["type"] == "played":
            return Played(state.setup.game.read_events(json["events"]))
        return _EVENTS.validate_python(json)

    def evolve(self, state: Room, event: Event, stamp: Stamp) -> Room:
        return evolve(state, event, stamp.at)

    def devices(self, state: Room) -> Set[str]:
        return state.setup.devices

    def frame_builder(self, inputs: FrameInputs[Room]) -> FrameBuilder:
        parent = inputs.state.setup.parent
        return frames.frame_builder(inputs, self.hub.services[parent.kind].path.format(parent.id) if parent else None)

    async def handle(self, stream: Stream[Room], connection: Connection, message: dict[str, Any]) -> None:
        await handlers.handle(stream, connection, message)

    def rows(self, before: Room, after: Room, events: Sequence[Event], stamp: Stamp) -> Iterable[Row]:
        return projections.rows(after, events, stamp)

    def letters(self, before: Room, after: Room, events: Sequence[Event], stamp: Stamp) -> Iterable[OutboxMessage]:
        parent = after.setup.parent
        if parent and room_parent.is_news(before, after):
            return [OutboxMessage(parent.kind, parent.id, room_parent.report(after, stamp.actor))]
        return ()

    def is_opened_by(self, body: Any) -> bool:
        return isinstance(instructions.read(body), instructions.Open)

    def receive(self, state: Room, sender: str, body: Any, moment: Moment) -> Sequence[Event]:
        return instructions.obeying(instructions.read(body))(state, moment)

    def snapshot(self, state: Room, events: Sequence[Event], stamp: Stamp) -> bytes | None:
        """One at each rematch, so that waking folds the present game only."""
        return _LOBBIES.dump_json((state.setup, state.turn)) if events and isinstance(events[-1], Reopened) else None

    def restore(self, snapshot: str) -> Room:
        setup, turn = _LOBBIES.validate_json(snapshot)
        return Room(setup, None, turn)

    def attended(self, state: Room, presence: Presence) -> bool:
        return presence.online(state.setup.attendants)

    def timer(self, state: Room, attended_since: int, presence: Presence) -> Timer[Room] | None:
        return timers.next_timer(self.hub, state, attended_since, presence)

    def audit(self, state: Room) -> Iterable[str]:
        if total := sum(state.nets().values()):
            yield f"the players' money adds up to {total}, not 0"
        if state.play and state.play.state.result and (pot := state.setup.game.standing(state.play.state).pot):
            yield f"its game is over with {pot} left in the pot"
