"""Who a device is in its rooms, clubs and nights, and which other devices are the same person there."""

from typing import NamedTuple

from cantina.access.interface import Person
from cantina.clubs.service import ClubService
from cantina.nights.service import NightService
from cantina.rooms.history.listing import rooms_of
from cantina.streams.hub import Hub

_LATEST = 50
"""Of each kind."""


class Places(NamedTuple):
    people: list[Person]
    """Clubs first, and the latest first."""
    total: int
    """With the clubs that it only reads."""

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(person.name for person in self.people))

    @property
    def devices(self) -> list[str]:
        return list(dict.fromkeys(device for person in self.people for device in person.devices))


async def places_of(hub: Hub, device: str) -> Places:
    clubs = await hub.streams_of(hub.service(ClubService), device, _LATEST)
    nights = await hub.streams_of(hub.service(NightService), device, _LATEST)
    found: list[Person | None] = [club.state.people.owners.get(device) for club in clubs]
    found += [night.state.owner(device) for night in nights]
    found += [room.summary.setup.owner(device) for room in await rooms_of(hub.runtime, device, _LATEST)]
    return Places([person for person in found if person], len(found))
