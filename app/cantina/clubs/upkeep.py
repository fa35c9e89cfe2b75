"""What a club does to its rooms: keeping them in step with the roster, and erasing them with it."""

import contextlib
from functools import partial
from typing import Protocol, runtime_checkable

from cantina import tokens
from cantina.clubs.kind import Clubs
from cantina.clubs.model import Club, People
from cantina.clubs.painting import followed
from cantina.clubs.reports import NIGHT, ROOM
from cantina.inputs import name_key
from cantina.refusal import Refusal
from cantina.rooms import events as e
from cantina.rooms.draft import Draft, drafted
from cantina.rooms.kind import Rooms
from cantina.rooms.model import Room
from cantina.store.tables import streams
from cantina.streams.hub import Hub
from cantina.streams.kind import SERVER, Command

_ERASED_AT_ONCE = 100


@runtime_checkable
class HasRooms(Protocol):
    async def erase(self, stream: str, /) -> None:
        """Erase one such stream, and its rooms."""


async def live_rooms(hub: Hub, club: Club) -> dict[str, Room]:
    rooms = {}
    for room in followed(club):
        with contextlib.suppress(Refusal):
            rooms[room] = await hub.stream(hub.kind(Rooms), room).current()
    return rooms


async def keep_rooms_in_step(hub: Hub, club: Club) -> None:
    """In every unfinished room, sign out the devices that the club no longer knows, and use its names."""
    for listed in club.unfinished.values():
        if listed.kind == ROOM:
            command = Command(SERVER, f"roster {tokens.new_token()}", drafted(partial(_follow_roster, club.people)))
            try:
                await hub.stream(hub.kind(Rooms), listed.id).submit(command)
            except Refusal as refusal:
                if refusal.code not in ("stale", "not_found"):
                    raise


def _follow_roster(people: People, draft: Draft) -> None:
    for person in list(draft.table.people.values()):
        if person.member is None:
            continue
        member = people.member(person.member)
        devices = tuple(device for device in person.devices if device in member.devices and not member.retired)
        if devices != person.devices:
            draft.tell(e.PhonesChanged(person.id, devices, person.keeper))
        others = (name_key(other.name) for other in draft.table.people.values() if other.id != person.id)
        if member.name != person.name and name_key(member.name) not in others:
            draft.tell(e.Renamed(person.id, member.name))
    if not draft.events:
        raise Refusal("stale", "This room is in step already.")


async def erase_club(hub: Hub, club: str) -> None:
    """The club goes last, so that an erasure that is cut short can be asked for again."""
    clubs = hub.kind(Clubs)
    await hub.post.deliver()
    nights, rooms = await clubs.read(club, lambda books: (books.sources(NIGHT), books.sources(ROOM)))
    if isinstance(kind := hub.kinds.get(NIGHT), HasRooms):
        for night in nights:
            await kind.erase(night)
    for start in range(0, len(rooms), _ERASED_AT_ONCE):
        some = rooms[start : start + _ERASED_AT_ONCE]
        await hub.database.change(streams.delete().where(streams.c.id.in_(some)))
        for room in some:
            if (ROOM, room) in hub.awake:
                await hub.erase(hub.kind(Rooms), room)
    await hub.erase(clubs, club)
