"""A club's room follows the club's roster: its names, its merges, who has retired, and which phones are signed out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from cantina.core.inputs import name_key
from cantina.rooms import events as e
from cantina.rooms.decision import RoomDecision
from cantina.rooms.model import Room
from cantina.rooms.setup import Person, RoomSetup
from cantina.streams.decision import Decide


@dataclass(frozen=True, slots=True, kw_only=True)
class RosterMember:
    id: str
    aliases: tuple[str, ...]
    """The ids of those who were merged into this member."""
    name: str
    devices: tuple[str, ...]
    retired: bool


@dataclass(frozen=True, slots=True)
class FollowRoster:
    """Some or all of a club's members, as they are now."""

    members: tuple[RosterMember, ...]
    type: Literal["roster"] = "roster"


def in_step(roster: FollowRoster | None, work: Callable[[RoomDecision], object], device: str) -> Decide[Room]:
    """A club sends nothing to its thousands of finished rooms, so one catches up when somebody comes back to it."""
    if roster is None:
        return RoomDecision.of(work, device)

    def caught_up(decision: RoomDecision) -> None:
        follow(decision, roster)
        work(decision)
        # A rematch has a lobby, from which those who have retired are left out.
        follow(decision, roster)

    return RoomDecision.of(caught_up, device)


def follow(decision: RoomDecision, roster: FollowRoster) -> None:
    """It emits nothing for a room that is in step. A game under way keeps its seats, since their money is in it."""
    leaving = set()
    for member in roster.members:
        if found := _people_of(decision.setup, member):
            main, *doubles = found
            for double in doubles:
                _join(decision, main.id, double, member)
            _update(decision, decision.setup.people[main.id], member)
            leaving |= {person.id for person in (found if member.retired else doubles)}
    if decision.room.phase == "lobby":
        _unseat(decision, leaving)


def _people_of(setup: RoomSetup, member: RosterMember) -> list[Person]:
    """More than one after a merge. The first is who the member is here from now on."""
    found = [person for person in setup.people.values() if person.member in (member.id, *member.aliases)]
    return sorted(found, key=lambda person: (setup.seat_of(person.id) is None, person.member != member.id))


def _join(decision: RoomDecision, main: str, double: Person, member: RosterMember) -> None:
    """One person has come under two names. The one phone plays both seats."""
    setup = decision.setup
    _change(decision, main, devices=(*setup.people[main].devices, *double.devices))
    _change(decision, double.id, devices=(), keeper=main, member=member.aliases[0] if member.aliases else None)
    _pass_on(decision, double.id, main)


def _update(decision: RoomDecision, person: Person, member: RosterMember) -> None:
    """A new phone is not added: it takes its seat when its member comes to the table."""
    setup = decision.setup
    devices = () if member.retired else tuple(device for device in person.devices if device in member.devices)
    # Members' names differ, but a bot may have the same.
    taken = any(other.bot and name_key(other.name) == name_key(member.name) for other in setup.players)
    _change(decision, person.id, devices=devices, member=member.id, name=person.name if taken else member.name)


def _unseat(decision: RoomDecision, leaving: set[str]) -> None:
    staying = [player for player in decision.setup.players if player.id not in leaving]
    if len(staying) < len(decision.setup.players):
        decision.emit(e.Rearranged(tuple(player.id for player in staying)))
    host = decision.setup.host
    heir = host if host not in leaving else next((player.id for player in staying if player.devices), None)
    for gone in sorted(leaving):
        _pass_on(decision, gone, heir)


def _pass_on(decision: RoomDecision, gone: str, heir: str | None) -> None:
    """The host's role, and the players on their phone. With no heir, the next to sit down becomes the host."""
    if decision.setup.host == gone:
        decision.emit(e.HostChanged(heir))
    for kept in decision.setup.kept_by(decision.setup.people[gone]):
        _change(decision, kept.id, keeper=heir if heir != kept.id else None)


def _change(decision: RoomDecision, person: str, **changes: Any) -> None:
    old = decision.setup.people[person]
    if (new := replace(old, **changes)) != old:
        decision.emit(e.Arrived(new))
