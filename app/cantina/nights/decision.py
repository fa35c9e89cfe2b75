"""A night's decision in the making: who asks, the events so far, and the checks that most decisions share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import ValidationError

from cantina.core.errors import Refusal, malformed
from cantina.nights.events import Event, GuestChanged
from cantina.nights.evolve import evolve
from cantina.nights.model import Guest, Night, Table
from cantina.rooms.commands.instructions import Instruction, obeying
from cantina.rooms.model import Room
from cantina.streams.service import Decide, Moment
from cantina.streams.stream import Stream
from cantina_engine import IllegalMove


@dataclass(slots=True)
class NightDecision:
    night: Night
    moment: Moment
    device: str
    rooms: Mapping[str, Stream[Room]]
    """The rooms in play, where the decision concerns one."""
    events: list[Event] = field(default_factory=list)

    @property
    def asker(self) -> Guest | None:
        return self.night.owner(self.device)

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.night = evolve(self.night, event)

    def change(self, guest: str, **changes: Any) -> None:
        old = self.night.guests[guest]
        if (new := replace(old, **changes)) != old:
            self.emit(GuestChanged(new))

    def guest(self, guest: str) -> Guest:
        if guest not in self.night.guests:
            raise Refusal("stale", "That guest is not on the list.")
        return self.night.guests[guest]

    def must_be_host(self, to: str) -> None:
        if not (self.asker and self.asker.host):
            raise Refusal("forbidden", f"Only a host can {to}.")

    def own_or_host(self, guest: str, to: str) -> Guest:
        if not (self.asker and self.asker.id == guest):
            self.must_be_host(to)
        return self.guest(guest)

    def must_be_going(self) -> None:
        if self.night.ended:
            raise Refusal("illegal", "This night is over.")

    def rehearse(self, table: Table, instruction: Instruction) -> None:
        """A letter that a room declines is never heard of again, so its reason is sought before it is sent."""
        room = self.rooms.get(table.room)
        if room is None:
            raise Refusal("illegal", f"Table {table.number} {'has finished' if table.over else 'is still opening'}.")
        obeying(instruction)(room.state, Moment(self.moment.now, room.seq, room.subscribers.presence))


def deciding(
    work: Callable[[NightDecision], object], device: str, rooms: Mapping[str, Stream[Room]] | None = None
) -> Decide[Night]:
    def decide(night: Night, moment: Moment) -> Sequence[Event]:
        decision = NightDecision(night, moment, device, rooms or {})
        try:
            work(decision)
        except IllegalMove as error:
            raise Refusal("illegal", str(error)) from None
        except ValidationError as error:
            raise malformed(error) from None
        return decision.events

    return decide
