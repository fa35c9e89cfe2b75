"""A club as it is stored: its events, its state, and what each commit writes beside them."""

from collections.abc import Iterable, Sequence, Set
from typing import Any

from pydantic import TypeAdapter

from cantina.clubs import projections, room_sync
from cantina.clubs.commands import ledger, results
from cantina.clubs.commands.results import News
from cantina.clubs.decision import ClubDecision
from cantina.clubs.events import Event
from cantina.clubs.evolve import evolve
from cantina.clubs.model import ROOM, Club
from cantina.store.club_schema import club_entries, club_sources, club_transfers
from cantina.store.writer import Row
from cantina.streams.aggregate import Aggregate, OutboxMessage, Stamp
from cantina.streams.decision import Decide

COMMITS_BETWEEN_SNAPSHOTS = 32
_EVENTS: TypeAdapter[Event] = TypeAdapter(Event)
_STATES = TypeAdapter(Club)


class ClubAggregate(Aggregate[Club, Event]):
    name = "club"
    snapshot_format = 2
    projections = (club_entries, club_transfers, club_sources)

    def blank(self) -> Club:
        return Club()

    def read_event(self, state: Club, json: dict[str, Any], version: int) -> Event:
        return _EVENTS.validate_python(json)

    def evolve(self, state: Club, event: Event, stamp: Stamp) -> Club:
        return evolve(state, event, stamp.seq)

    def devices(self, state: Club) -> Set[str]:
        return state.people.devices

    def rows(self, before: Club, after: Club, events: Sequence[Event], stamp: Stamp) -> Iterable[Row]:
        return projections.rows(stamp.stream, events)

    def outbox(self, before: Club, after: Club, events: Sequence[Event], stamp: Stamp) -> Iterable[OutboxMessage]:
        return [OutboxMessage(ROOM, *each) for each in room_sync.instructions(before, after, events)]

    def receive(self, sender: str, body: News) -> Decide[Club]:
        return ClubDecision.of(lambda decision: results.take_in(decision, sender, body))

    def snapshot(self, state: Club, events: Sequence[Event], stamp: Stamp) -> bytes | None:
        return _STATES.dump_json(state) if stamp.seq % COMMITS_BETWEEN_SNAPSHOTS == 0 else None

    def restore(self, snapshot: str) -> Club:
        return _STATES.validate_json(snapshot)

    def audit(self, state: Club) -> Iterable[str]:
        if total := sum(state.balances.values()):
            yield f"the balances add up to {total}, not 0"
        if strays := sorted(state.balances.keys() - state.people.members.keys()):
            yield f"there is a balance for {', '.join(strays)}, who is not on the roster"
        if not ledger.clears(state):
            yield "the suggested payments do not clear the balances"
