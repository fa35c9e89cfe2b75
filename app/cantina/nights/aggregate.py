"""A night as it is stored: its events, its state, and what each commit writes beside them."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from cantina.clubs.aggregate import ClubAggregate
from cantina.nights import club, room_sync
from cantina.nights.commands.sittings import resume
from cantina.nights.decision import NightDecision
from cantina.nights.events import Event, Reported
from cantina.nights.evolve import evolve
from cantina.nights.model import Night
from cantina.rooms.aggregate import RoomAggregate
from cantina.rooms.parent import Report, Resumed
from cantina.rooms.setup import Parent
from cantina.streams.aggregate import Aggregate, OutboxMessage, Stamp
from cantina.streams.decision import Decide

_EVENTS: TypeAdapter[Event] = TypeAdapter(Event)
_REPORTS: TypeAdapter[Report | Resumed] = TypeAdapter(Report | Resumed)


class NightAggregate(Aggregate[Night, Event]):
    name = "night"

    def blank(self) -> Night:
        return Night()

    def read_event(self, state: Night, json: dict[str, Any], version: int) -> Event:
        return _EVENTS.validate_python(json)

    def evolve(self, state: Night, event: Event, stamp: Stamp) -> Night:
        return evolve(state, event)

    def devices(self, state: Night) -> Set[str]:
        return state.devices

    def outbox(self, before: Night, after: Night, events: Sequence[Event], stamp: Stamp) -> Iterator[OutboxMessage]:
        parent = Parent(self.name, stamp.stream, after.plan.title)
        for room, instruction in room_sync.instructions(before, after, events, parent):
            yield OutboxMessage(RoomAggregate.name, room, instruction)
        if after.club:
            news = club.report(after)
            wished, unwished = club.changed_wishes(before, after)
            if before.club is None or wished or unwished or news != club.report(before):
                news = replace(news, wished=wished, unwished=unwished)
                yield OutboxMessage(ClubAggregate.name, after.club.id, news)

    def receive(self, sender: str, body: Any) -> Decide[Night]:
        report = _REPORTS.validate_python(body)
        if isinstance(report, Resumed):
            return NightDecision.of(resume)
        stored = [report.as_stored()] if report.game_no == 1 else []
        return NightDecision.of(
            lambda decision: decision.emit(*(Reported(sender, each, decision.moment.now) for each in stored))
        )
