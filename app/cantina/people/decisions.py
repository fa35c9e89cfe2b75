"""Letting a linked device into one room, club or night, and signing it out of one."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from cantina.access import devices
from cantina.access.interface import Access
from cantina.clubs.commands import door
from cantina.clubs.commands.access import ClubAccess
from cantina.clubs.decision import ClubDecision
from cantina.clubs.model import NIGHT, ROOM
from cantina.clubs.service import ClubService
from cantina.nights.commands.access import NightAccess
from cantina.nights.decision import NightDecision
from cantina.rooms.commands.recovery import RoomAccess
from cantina.rooms.decision import RoomDecision
from cantina.streams.decision import Decide, StreamDecision

AnyAccess = Access[Any, Any]
Work = Callable[[AnyAccess], None]

_KINDS: Mapping[str, tuple[type[StreamDecision[Any, Any]], Callable[[Any], AnyAccess]]] = {
    ROOM: (RoomDecision, RoomAccess),
    ClubService.name: (ClubDecision, ClubAccess),
    NIGHT: (NightDecision, NightAccess),
}


def deciding(kind: str, work: Work) -> Decide[Any]:
    decision, access = _KINDS[kind]
    return decision.of(lambda taken: work(access(taken)))


def nothing(access: AnyAccess) -> None:
    """It is stored all the same, which marks the stream as done."""


def follow(device: str, leader: str, access: AnyAccess) -> None:
    """A device that takes part as somebody else stays who it is, so that it loses nothing."""
    person, present = access.owner(leader), access.owner(device)
    if present and access.takes_part(present):
        return
    if person:
        if len(person.devices) >= devices.MOST_DEVICES:
            # Not the leader, even if it came first: its link would open nothing here from then on.
            devices.release(access, next(other for other in person.devices if other != leader))
        devices.sign_in(access, person, device)
    elif isinstance(access, ClubAccess) and leader in access.decision.people.viewers:
        door.admit_viewer(access.decision, device)


def sign_out(device: str, others: Collection[str], access: AnyAccess) -> None:
    """Where it is somebody else, it is not this person's to sign out."""
    person = access.owner(device)
    if person and any(other in person.devices for other in others):
        dismiss(device, access)
    elif isinstance(access, ClubAccess) and device in access.decision.people.viewers:
        door.dismiss_viewers(access.decision, (device,))


def dismiss(device: str, access: AnyAccess) -> None:
    """With any link that it could have made."""
    if person := access.owner(device):
        devices.cancel_links(access, person)
        devices.release(access, device)
