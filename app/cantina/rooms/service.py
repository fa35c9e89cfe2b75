"""A room as a kind of stream."""

from collections.abc import Iterable, Sequence, Set
from typing import Any

from pydantic import TypeAdapter

from cantina.rooms import frames, handlers, projections, timers
from cantina.rooms import parent as room_parent
from cantina.rooms.commands import instructions
from cantina.rooms.events import Event, Played, Reopened
from cantina.rooms.evolve import evolve
from cantina.rooms.model import Room, Table
from cantina.store import schema
from cantina.store.writer import Row
from cantina.streams.connection import Watcher
from cantina.streams.presence import Presence
from cantina.streams.service import Chore, Kind, Letter, Moment, Painter, Scene, Stamp
from cantina.streams.stream import Stream

_EVENTS: TypeAdapter[Event] = TypeAdapter(Event)
_LOBBIES = TypeAdapter(tuple[Table, int])


class Rooms(Kind[Room, Event]):
    name = "room"
    path = "/r/{}"
    books = (schema.games, schema.transfers, schema.scores)
    keeps_old_snapshots = True

    def blank(self) -> Room:
        return Room(Table())

    def read_event(self, state: Room, json: dict[str, Any], version: int) -> Event:
        if json["type"] == "played":
            return Played(state.table.game.read_events(json["events"]))
        return _EVENTS.validate_python(json)

    def evolve(self, state: Room, event: Event, stamp: Stamp) -> Room:
        return evolve(state, event, stamp.at)

    def devices(self, state: Room) -> Set[str]:
        return state.table.devices

    def painter(self, scene: Scene[Room]) -> Painter:
        parent = scene.state.table.parent
        return frames.painter(scene, self.hub.kinds[parent.kind].path.format(parent.id) if parent else None)

    async def hear(self, stream: Stream[Room], watcher: Watcher, message: dict[str, Any]) -> None:
        await handlers.hear(stream, watcher, message)

    def rows(self, before: Room, after: Room, events: Sequence[Event], stamp: Stamp) -> Iterable[Row]:
        return projections.rows(after, events, stamp)

    def letters(self, before: Room, after: Room, events: Sequence[Event], stamp: Stamp) -> Iterable[Letter]:
        parent = after.table.parent
        if parent and room_parent.is_news(before, after):
            return [Letter(parent.kind, parent.id, room_parent.report(after, stamp.actor))]
        return ()

    def is_opened_by(self, body: Any) -> bool:
        return isinstance(instructions.read(body), instructions.Open)

    def receive(self, state: Room, sender: str, body: Any, moment: Moment) -> Sequence[Event]:
        return instructions.obeying(instructions.read(body))(state, moment)

    def snapshot(self, state: Room, events: Sequence[Event], stamp: Stamp) -> bytes | None:
        """One at each rematch, so that waking folds the present game only."""
        return _LOBBIES.dump_json((state.table, state.turn)) if events and isinstance(events[-1], Reopened) else None

    def restore(self, snapshot: str) -> Room:
        table, turn = _LOBBIES.validate_json(snapshot)
        return Room(table, None, turn)

    def attended(self, state: Room, presence: Presence) -> bool:
        return presence.online(state.table.attendants)

    def chore(self, state: Room, attended_since: int, presence: Presence) -> Chore[Room] | None:
        return timers.next_chore(self.hub, state, attended_since, presence)

    def audit(self, state: Room) -> Iterable[str]:
        if total := sum(state.nets().values()):
            yield f"the players' money adds up to {total}, not 0"
        if state.play and state.play.state.result and (pot := state.table.game.standing(state.play.state).pot):
            yield f"its game is over with {pot} left in the pot"
