"""A club's room follows its roster."""

from functools import partial

from cantina.clubs.model import People
from cantina.core import tokens
from cantina.core.errors import Refusal
from cantina.core.inputs import name_key
from cantina.rooms import events as e
from cantina.rooms.decision import RoomDecision
from cantina.rooms.service import RoomService
from cantina.streams.decision import SERVER, Command
from cantina.streams.hub import Hub


async def keep_in_step(hub: Hub, room: str, people: People) -> None:
    """Sign out the devices that the club no longer knows, and use its names."""
    command = Command(SERVER, f"roster {tokens.new_token()}", RoomDecision.of(partial(_follow_roster, people)))
    try:
        await hub.stream(hub.service(RoomService), room).submit(command)
    except Refusal as refusal:
        if refusal.code not in ("stale", "not_found"):
            raise


def _follow_roster(people: People, decision: RoomDecision) -> None:
    for person in list(decision.setup.people.values()):
        if person.member is None:
            continue
        member = people.member(person.member)
        devices = tuple(device for device in person.devices if device in member.devices and not member.retired)
        if devices != person.devices:
            decision.emit(e.PhonesChanged(person.id, devices, person.keeper))
        others = (name_key(other.name) for other in decision.setup.people.values() if other.id != person.id)
        if member.name != person.name and name_key(member.name) not in others:
            decision.emit(e.Renamed(person.id, member.name))
    if not decision.events:
        raise Refusal("stale", "This room is in step already.")
