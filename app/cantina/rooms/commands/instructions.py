"""What a night tells its rooms by letter, and how a room obeys. People are named by `member`, never by seat."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from cantina.core.errors import Refusal
from cantina.rooms import actions as a
from cantina.rooms import events as e
from cantina.rooms.commands import hosting, seating
from cantina.rooms.commands.opening import open_room
from cantina.rooms.commands.seating import Guest
from cantina.rooms.decision import CHANCE, Draft, drafted
from cantina.rooms.model import Parent, Person, Room, Terms
from cantina.streams.service import Decide
from cantina_engine.core.table_commands import Join
from cantina_engine.core.values import Mode


@dataclass(frozen=True, slots=True)
class Visitor:
    """A person as the parent knows them."""

    member: str
    name: str
    devices: tuple[str, ...]
    steward: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Open:
    """Makes the room, and starts its game."""

    game: str
    mode: Mode
    rules: Mapping[str, Any]
    terms: Terms
    parent: Parent
    players: tuple[Visitor, ...]
    stewards: tuple[Visitor, ...]
    type: Literal["open"] = "open"


@dataclass(frozen=True, slots=True)
class Update:
    """Somebody has a new name, phone or power."""

    visitor: Visitor
    type: Literal["update"] = "update"


@dataclass(frozen=True, slots=True)
class SeatLatecomer:
    visitor: Visitor
    type: Literal["seat"] = "seat"


@dataclass(frozen=True, slots=True)
class Vacate:
    """A seat is given up, or passes to a bot for good or until its player is back."""

    member: str
    how: Literal["leave", "give", "lend"]
    type: Literal["vacate"] = "vacate"


@dataclass(frozen=True, slots=True)
class Call:
    """What is called out to every table at once."""

    call: Literal["last_round", "pause", "resume", "end"]
    type: Literal["call"] = "call"


Instruction = Annotated[Open | Update | SeatLatecomer | Vacate | Call, Field(discriminator="type")]

read = TypeAdapter[Instruction](Instruction).validate_python


def obeying(instruction: Instruction) -> Decide[Room]:
    return drafted(partial(_obey, instruction))


def _obey(instruction: Instruction, draft: Draft) -> None:
    match instruction:
        case Open():
            _open(draft, instruction)
        case Update(visitor):
            _admit(draft, visitor)
        case SeatLatecomer(visitor):
            _seat_latecomer(draft, visitor)
        case Vacate():
            _vacate(draft, instruction)
        case Call("last_round"):
            hosting.call_last_round(draft)
        case Call("end"):
            # Handing the pot back would wipe out how the players stand.
            hosting.end(draft, a.End(type="end", pot="share"))
        case Call(call):
            hosting.pause(draft, call == "pause")
    _keep_a_host(draft)
    _find_keepers(draft)


def _open(draft: Draft, order: Open) -> None:
    open_room(draft, order.game, order.mode, order.terms, parent=order.parent, usual_rules=order.rules)
    for player in order.players:
        seating.seat(draft, _admit(draft, player))
    for steward in order.stewards:
        _admit(draft, steward)
    hosting.start(draft)


def _admit(draft: Draft, visitor: Visitor) -> Person:
    guest = Guest(visitor.name, visitor.member)
    known = seating.member_here(draft, guest)
    if known is None:
        return seating.arrive(draft, guest, devices=visitor.devices, steward=visitor.steward)
    person = replace(known, name=visitor.name, devices=visitor.devices, steward=visitor.steward)
    if person != known:
        # Arriving again under the same id replaces all that the room knew of them.
        draft.tell(e.Arrived(person))
    return person


def _seat_latecomer(draft: Draft, visitor: Visitor) -> None:
    draft.must_be_playing()
    person, seats = _admit(draft, visitor), draft.table.seats
    number = next((number for number, seat in enumerate(seats) if seat.player == person.id), len(seats))
    # A night's table has no next game to wait for, so the game's reason for refusing them is wanted.
    draft.table.game.obey(draft.game_in_hand(), Join(number), CHANCE)
    if draft.table.seat_of(person.id) is not None:
        draft.tell(e.Seated(number, person.id, "removed"))
    if not any(seat.player == person.id for seat in seats):
        taken = {player.colour for player in draft.table.players}
        draft.tell(e.Arrived(replace(person, colour=min(set(range(len(taken) + 1)) - taken))))
    seating.seat(draft, person)


def _vacate(draft: Draft, order: Vacate) -> None:
    person = seating.member_here(draft, Guest("", order.member))
    seat = draft.table.seat_of(person.id) if person else None
    if seat is None:
        raise Refusal("stale", "They have left that table already.")
    draft.must_be_playing()
    match order.how:
        case "leave":
            seating.remove(draft, a.Remove(type="remove", seat=seat))
        case "give":
            seating.give_seat(draft, a.GiveSeat(type="give_seat", seat=seat), None)
        case "lend":
            seating.lend_seat(draft, a.LendSeat(type="lend_seat", seat=seat))


def _keep_a_host(draft: Draft) -> None:
    stewards = [person.id for person in draft.table.people.values() if person.steward]
    if stewards and draft.table.host not in stewards:
        draft.tell(e.HostChanged(stewards[0]))


def _find_keepers(draft: Draft) -> None:
    """Whoever has no phone plays on the least shared one at the table or, if there is none, on the host's."""
    table = draft.table
    here = [each for each, seat in zip(table.players, table.seats, strict=True) if seat.status != "removed"]
    phones = [player.id for player in here if player.devices]
    shared = Counter(player.keeper for player in here)
    for player in here:
        if player.devices or player.bot:
            keeper = None
        elif player.keeper in phones:
            continue
        else:
            keeper = min(phones, key=shared.__getitem__, default=table.host)
            shared[keeper] += 1
        if keeper != player.keeper:
            draft.tell(e.PhonesChanged(player.id, player.devices, keeper))
