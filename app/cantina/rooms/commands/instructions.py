"""What a night or a club tells its rooms through the outbox, and how they obey. It names members, never seats."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from cantina.core.errors import Refusal
from cantina.rooms import actions as a
from cantina.rooms import events as e
from cantina.rooms.commands import hosting, roster, seating
from cantina.rooms.commands.opening import open_room
from cantina.rooms.commands.roster import FollowRoster
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.decision import RoomDecision
from cantina.rooms.model import Room
from cantina.rooms.setup import Parent, Person, RoomSettings
from cantina.streams.decision import Decide
from cantina_engine.core.table_commands import Join
from cantina_engine.core.text import t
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
    terms: RoomSettings
    parent: Parent
    players: tuple[Visitor, ...]
    stewards: tuple[Visitor, ...]
    language: str = ""
    type: Literal["open"] = "open"


@dataclass(frozen=True, slots=True)
class Update:
    """Somebody has a new name, phone or power."""

    visitor: Visitor
    type: Literal["update"] = "update"


@dataclass(frozen=True, slots=True)
class SeatLatecomer:
    visitor: Visitor
    brings: tuple[int | None, ...] = ()
    """Their points in the rounds that they finished at another table."""
    type: Literal["seat"] = "seat"


@dataclass(frozen=True, slots=True)
class Vacate:
    """A seat is given up, or passes to a bot for good or until its player is back."""

    member: str
    how: Literal["leave", "give", "lend"]
    type: Literal["vacate"] = "vacate"


@dataclass(frozen=True, slots=True)
class Call:
    """What a night calls out to a table."""

    call: Literal["last_round", "pause", "resume", "end", "reopen"]
    type: Literal["call"] = "call"


Instruction = Annotated[Open | Update | SeatLatecomer | Vacate | Call | FollowRoster, Field(discriminator="type")]

read = TypeAdapter[Instruction](Instruction).validate_python


def obeying(instruction: Instruction) -> Decide[Room]:
    return RoomDecision.of(partial(_obey, instruction))


def _obey(instruction: Instruction, decision: RoomDecision) -> None:
    match instruction:
        case FollowRoster():
            # A club's table chooses its own host, and whose phone each seat is on.
            roster.follow(decision, instruction)
            return
        case Open():
            _open(decision, instruction)
        case Update(visitor):
            _admit(decision, visitor)
        case SeatLatecomer(visitor, brings):
            _seat_latecomer(decision, visitor, brings)
        case Vacate():
            _vacate(decision, instruction)
        case Call("last_round"):
            hosting.call_last_round(decision)
        case Call("end"):
            # Handing the pot back would wipe out how the players stand.
            hosting.end(decision, a.End(type="end", pot="share"))
        case Call("reopen"):
            hosting.undo_end(decision)
        case Call(call):
            hosting.pause(decision, call == "pause")
    _keep_a_host(decision)
    _find_keepers(decision)


def _open(decision: RoomDecision, opening: Open) -> None:
    open_room(
        decision,
        opening.game,
        opening.mode,
        opening.terms,
        parent=opening.parent,
        usual_rules=opening.rules,
        language=opening.language,
    )
    for player in opening.players:
        seating.seat(decision, _admit(decision, player))
    for steward in opening.stewards:
        _admit(decision, steward)
    hosting.start(decision)


def _admit(decision: RoomDecision, visitor: Visitor) -> Person:
    request = JoinRequest(visitor.name, visitor.member)
    known = seating.member_here(decision, request)
    if known is None:
        return seating.arrive(decision, request, devices=visitor.devices, steward=visitor.steward)
    person = replace(known, name=visitor.name, devices=visitor.devices, steward=visitor.steward)
    if person != known:
        # Arriving again under the same id replaces all that the room knew of them.
        decision.emit(e.Arrived(person))
    return person


def _seat_latecomer(decision: RoomDecision, visitor: Visitor, brings: tuple[int | None, ...]) -> None:
    decision.must_be_playing()
    person, seats = _admit(decision, visitor), decision.setup.seats
    number = next((number for number, seat in enumerate(seats) if seat.player == person.id), len(seats))
    if decision.setup.seat_of(person.id) is not None:
        decision.emit(e.Seated(number, person.id, "removed"))
    if not any(seat.player == person.id for seat in seats):
        taken = {player.colour for player in decision.setup.players}
        decision.emit(e.Arrived(replace(person, colour=min(set(range(len(taken) + 1)) - taken))))
    # A night's table has no next game to wait for, so the game's reason for refusing them is wanted.
    seating.seat(decision, person, join=partial(Join, brings=brings))


def _vacate(decision: RoomDecision, instruction: Vacate) -> None:
    person = seating.member_here(decision, JoinRequest("", instruction.member))
    seat = decision.setup.seat_of(person.id) if person else None
    if seat is None:
        raise Refusal("stale", t("They have left that table already."))
    decision.must_be_playing()
    match instruction.how:
        case "leave":
            seating.remove(decision, a.Remove(type="remove", seat=seat))
        case "give":
            seating.give_seat(decision, a.GiveSeat(type="give_seat", seat=seat), None)
        case "lend":
            seating.lend_seat(decision, a.LendSeat(type="lend_seat", seat=seat))


def _keep_a_host(decision: RoomDecision) -> None:
    stewards = [person.id for person in decision.setup.people.values() if person.steward]
    if stewards and decision.setup.host not in stewards:
        decision.emit(e.HostChanged(stewards[0]))


def _find_keepers(decision: RoomDecision) -> None:
    """Whoever has no phone plays on the least shared one at the table or, if there is none, on the host's."""
    setup = decision.setup
    here = [each for each, seat in zip(setup.players, setup.seats, strict=True) if seat.status != "removed"]
    phones = [player.id for player in here if player.devices]
    shared = Counter(player.keeper for player in here)
    for player in here:
        if player.devices or player.bot:
            keeper = None
        elif player.keeper in phones:
            continue
        else:
            keeper = min(phones, key=shared.__getitem__, default=setup.host)
            shared[keeper] += 1
        if keeper != player.keeper:
            decision.emit(e.PhonesChanged(player.id, player.devices, keeper))
