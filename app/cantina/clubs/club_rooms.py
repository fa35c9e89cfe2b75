"""Reading a club's rooms, and erasing them with it."""

import contextlib
from typing import Protocol, runtime_checkable

from cantina.clubs.frames import followed
from cantina.clubs.model import NIGHT, ROOM, Club
from cantina.clubs.service import ClubService
from cantina.core.errors import Refusal
from cantina.rooms.model import Room
from cantina.rooms.service import RoomService
from cantina.store.schema import streams
from cantina.streams.hub import Hub

_ERASED_AT_ONCE = 100


@runtime_checkable
class HasRooms(Protocol):
    async def erase(self, stream: str, /) -> None:
        """Erase one such stream, and its rooms."""


async def live_rooms(hub: Hub, club: Club) -> dict[str, Room]:
    rooms = {}
    for room in followed(club):
        with contextlib.suppress(Refusal):
            rooms[room] = await hub.stream(hub.service(RoomService), room).current()
    return rooms


async def erase_club(hub: Hub, club: str) -> None:
    """The club goes last, so that an erasure that is cut short can be asked for again."""
    clubs = hub.service(ClubService)
    await hub.relay.deliver(club)
    nights, rooms = await clubs.read(club, lambda queries: (queries.sources(NIGHT), queries.sources(ROOM)))
    if isinstance(kind := hub.services.get(NIGHT), HasRooms):
        for night in nights:
            await kind.erase(night)
    for start in range(0, len(rooms), _ERASED_AT_ONCE):
        some = rooms[start : start + _ERASED_AT_ONCE]
        await hub.database.change(streams.delete().where(streams.c.id.in_(some)))
        for room in some:
            if (ROOM, room) in hub.awake:
                await hub.erase(hub.service(RoomService), room)
    await hub.erase(clubs, club)
