"""A night's decision: who asks, and the checks that most commands share."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Self

from pydantic import ValidationError

from cantina.core.errors import Refusal, malformed
from cantina.nights.events import Event, GuestChanged
from cantina.nights.evolve import evolve
from cantina.nights.model import Guest, Night, Tables
from cantina.nights.money.changes import money_changed
from cantina.nights.results import Live
from cantina.nights.table import Table
from cantina.rooms.commands.instructions import Instruction, obeying
from cantina.rooms.model import Room
from cantina.streams.decision import Moment, StreamDecision
from cantina.streams.stream import Stream
from cantina_engine import IllegalMove
from cantina_engine.core.text import Text, t


class NightDecision(StreamDecision[Night, Event]):
    rooms: Mapping[str, Stream[Room]] = {}
    """The rooms in play, where the decision concerns one, and the room that a guest is moved from."""
    found: Mapping[int, tuple[Tables, ...]] = {}
    """The seating that a search has found, under the number of sittings that had started then."""

    @staticmethod
    def evolve(moment: Moment, state: Night, event: Event) -> Night:
        return evolve(state, event)

    def run(self, work: Callable[[Self], object]) -> None:
        before = self.night
        try:
            work(self)
        except IllegalMove as error:
            raise Refusal("illegal", error.text) from None
        except ValidationError as error:
            raise malformed(error) from None
        if change := money_changed(before, self.night, self.moment.now):
            self.emit(change)

    @property
    def night(self) -> Night:
        return self.state

    @property
    def live(self) -> Live:
        return {room: stream.state for room, stream in self.rooms.items()}

    @property
    def asker(self) -> Guest | None:
        return self.night.owner(self.device)

    def change(self, guest: str, **changes: Any) -> None:
        old = self.night.guests[guest]
        if (new := replace(old, **changes)) != old:
            self.emit(GuestChanged(new))

    def guest(self, guest: str) -> Guest:
        if guest not in self.night.guests:
            raise Refusal("stale", t("That guest is not on the list."))
        return self.night.guests[guest]

    def must_be_host(self, otherwise: Text) -> None:
        """`otherwise` is the whole refusal, such as "Only a host can add guests."."""
        if not (self.asker and self.asker.host):
            raise Refusal("forbidden", otherwise)

    def own_or_host(self, guest: str, otherwise: Text) -> Guest:
        if not (self.asker and self.asker.id == guest):
            self.must_be_host(otherwise)
        return self.guest(guest)

    def must_be_going(self) -> None:
        if self.night.ended:
            raise Refusal("illegal", t("This night is over."))

    def points_by_round(self, table: Table) -> dict[str, tuple[int | None, ...]]:
        """By guest, as the table's room has them now."""
        room = self.rooms[table.room].state if table.room in self.rooms else None
        if room is None or room.play is None:
            return {}
        game, state = room.setup.game, room.play.state
        players = room.setup.players[: len(game.standing(state).totals)]
        return {each.member: game.points_by_round(state, seat) for seat, each in enumerate(players) if each.member}

    def rehearse(self, table: Table, instruction: Instruction) -> None:
        """A message that a room declines is never heard of again, so its reason is sought before it is sent."""
        room = self.rooms.get(table.room)
        if table.over:
            raise Refusal("illegal", t("Table {number} has finished.", number=table.number))
        if room is None:
            raise Refusal("illegal", t("Table {number} is still opening.", number=table.number))
        obeying(instruction)(room.state, self.moment._replace(seq=room.seq, presence=room.subscribers.presence))
