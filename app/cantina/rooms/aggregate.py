"""A room as it is stored: its events, its state, and what each commit writes beside them."""

from collections.abc import Iterable, Sequence, Set
from typing import Any

from pydantic import TypeAdapter

from cantina.rooms import parent as room_parent
from cantina.rooms import projections, snapshots
from cantina.rooms.commands import instructions
from cantina.rooms.events import Event, Played
from cantina.rooms.evolve import evolve
from cantina.rooms.model import Room, Summary
from cantina.rooms.setup import RoomSetup
from cantina.store import schema
from cantina.store.writer import Row
from cantina.streams.aggregate import Aggregate, OutboxMessage, Stamp
from cantina.streams.decision import Decide

_EVENTS: TypeAdapter[Event] = TypeAdapter(Event)


class RoomAggregate(Aggregate[Room, Event]):
    name = "room"
    projections = (schema.games, schema.transfers, schema.scores)
    snapshot_format = snapshots.IN_GAME_FORMAT
    kept_snapshot_format = snapshots.LOBBY_FORMAT
    summaries = TypeAdapter(Summary)

    def blank(self) -> Room:
        return Room(RoomSetup())

    def read_event(self, state: Room, json: dict[str, Any], version: int) -> Event:
        if json["type"] == "played":
            return Played(state.setup.game.read_events(json["events"]), json.get("by"))
        return _EVENTS.validate_python(json)

    def evolve(self, state: Room, event: Event, stamp: Stamp) -> Room:
        return evolve(state, event, stamp.at)

    def devices(self, state: Room) -> Set[str]:
        return state.setup.devices

    def rows(self, before: Room, after: Room, events: Sequence[Event], stamp: Stamp) -> Iterable[Row]:
        return projections.rows(after, events, stamp)

    def outbox(self, before: Room, after: Room, events: Sequence[Event], stamp: Stamp) -> Iterable[OutboxMessage]:
        parent = after.setup.parent
        if parent and room_parent.is_news(before, after):
            return [OutboxMessage(parent.kind, parent.id, room_parent.report(after, stamp.actor, events).as_stored())]
        if parent and room_parent.is_resumed_at_a_night(before, after, stamp.actor):
            return [OutboxMessage(parent.kind, parent.id, room_parent.Resumed("resumed"))]
        return ()

    def is_opened_by(self, body: Any) -> bool:
        return isinstance(instructions.read(body), instructions.Open)

    def receive(self, sender: str, body: Any) -> Decide[Room]:
        return instructions.obeying(instructions.read(body))

    def snapshot(self, state: Room, events: Sequence[Event], stamp: Stamp) -> bytes | None:
        return snapshots.dump(state) if snapshots.is_due(state, events) else None

    def keeps_snapshot(self, state: Room) -> bool:
        return state.play is None

    def restore(self, snapshot: str) -> Room:
        return snapshots.load(snapshot)

    def summary(self, state: Room) -> Summary:
        return state.summary

    def audit(self, state: Room) -> Iterable[str]:
        if total := sum(state.nets().values()):
            # untranslated: for the server's owner
            yield f"the players' money adds up to {total}, not 0"
        if state.play and state.play.state.result and (pot := state.setup.game.standing(state.play.state).pot):
            # untranslated: for the server's owner
            yield f"its game is over with {pot} left in the pot"
