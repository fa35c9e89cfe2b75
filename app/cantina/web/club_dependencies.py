"""What the routes of clubs ask for as FastAPI dependencies."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends

from cantina.clubs.club_rooms import live_rooms
from cantina.clubs.commands.door import Door
from cantina.clubs.decision import ClubDecision, Work
from cantina.clubs.frames import club_info
from cantina.clubs.model import Club, Member
from cantina.clubs.projections import LedgerQueries
from cantina.clubs.protocol import ClubInfo
from cantina.clubs.service import ClubService
from cantina.core import tokens
from cantina.streams.decision import Command
from cantina.streams.hub import Hub
from cantina.streams.stream import Outcome, Stream
from cantina.web.dependencies import Device, TheHub

T = TypeVar("T")


async def _club_stream(club: str, hub: TheHub) -> Stream[Club]:
    stream = hub.stream(hub.service(ClubService), club)
    await stream.current()
    return stream


ClubStream = Annotated[Stream[Club], Depends(_club_stream)]
"""The club named by the path's `{club}`, loaded, whoever is asking."""


def door_of(hub: Hub, stream: Stream[Club]) -> Door:
    return Door(hub.key, stream.id)


@dataclass(frozen=True, slots=True)
class Visit:
    """A request from a device that the club knows."""

    hub: Hub
    stream: Stream[Club]
    device: str

    @property
    def club(self) -> Club:
        return self.stream.state

    @property
    def member(self) -> Member | None:
        return self.club.people.reader(self.device)

    async def info(self) -> ClubInfo:
        hub, seq, club = self.hub, self.stream.seq, self.club
        return club_info(hub, seq, club, await live_rooms(hub, club), self.device)

    async def read(self, work: Callable[[LedgerQueries, Club], T]) -> T:
        club = self.club
        return await self.hub.service(ClubService).read(
            self.stream.id, lambda queries: work(queries, club), club.entries
        )

    async def decide(self, work: Work, command_id: str | None = None) -> Outcome[Club]:
        command = Command(self.device, command_id or tokens.new_token(), ClubDecision.of(work, self.device))
        return await self.stream.submit(command)

    async def change_people(self, work: Work) -> Outcome[Club]:
        """So that a phone that is signed out has lost its seats by the time that the answer says so."""
        outcome = await self.decide(work)
        await self.hub.relay.deliver(self.stream.id)
        return outcome


async def _reading(hub: TheHub, stream: ClubStream, device: Device) -> Visit:
    stream.state.people.reader(device)
    # So that whoever has seen a game end finds its money here.
    await hub.relay.deliver(stream.id)
    await stream.current()
    return Visit(hub, stream, device or "")


Reading = Annotated[Visit, Depends(_reading)]
"""By a member, or by somebody with the read-only link."""


async def _writing(visit: Reading) -> Visit:
    visit.club.people.writer(visit.device)
    return visit


Writing = Annotated[Visit, Depends(_writing)]


async def _knocking(hub: TheHub, stream: ClubStream, device: Device) -> Visit:
    if all(knock.device != device for knock in stream.state.people.knocks):
        stream.state.people.writer(device)
    return Visit(hub, stream, device or "")


Knocking = Annotated[Visit, Depends(_knocking)]
"""By a member, or by a device that is waiting to be let in."""
