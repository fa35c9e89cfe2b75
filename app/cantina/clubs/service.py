"""A running club: its frames, and what its rooms ask of it."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from operator import attrgetter
from typing import Any, TypeVar

from pydantic import TypeAdapter

from cantina.clubs import frames, room_sync
from cantina.clubs.aggregate import ClubAggregate
from cantina.clubs.commands import results
from cantina.clubs.commands.results import News, NightReport
from cantina.clubs.model import MOST_UNFINISHED, ROOM, Club, People
from cantina.clubs.projections import LedgerQueries
from cantina.core.errors import Refusal
from cantina.core.names import meant_by
from cantina.rooms.commands.roster import FollowRoster
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.parent import House, Report, RoomParent
from cantina.streams.connection import Connection
from cantina.streams.hooks import FrameBuilder, FrameInputs
from cantina.streams.hub import Hub
from cantina.streams.service import Service
from cantina.streams.stream import Stream
from cantina_engine.core.text import t

T = TypeVar("T")


_REPORTS: TypeAdapter[Report | NightReport] = TypeAdapter(Report | NightReport)
_EVERY_ENTRY = 2**31 - 1


class ClubService(Service[Club], RoomParent):
    aggregate = ClubAggregate()
    name = aggregate.name
    path = "/c/{}"
    not_found = t("There is no such club. Check that the link is whole, or ask for a new one.")

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.exporting = asyncio.Lock()
        """Long exports take turns, since each takes a core."""
        self.founding = asyncio.Lock()
        """Rooms become clubs one at a time, so that two taps cannot both post a room's games."""

    def frame_builder(self, inputs: FrameInputs[Club]) -> FrameBuilder:
        return frames.frame_builder(self.hub, inputs)

    async def handle(self, stream: Stream[Club], connection: Connection, message: dict[str, Any]) -> None:
        raise Refusal("malformed", t("A club’s socket only shows it. Change it through the HTTP routes."))

    def follows(self, state: Club) -> Iterable[tuple[str, str]]:
        return [(ROOM, room) for room in frames.followed(state)]

    async def prepare_message(self, recipient: str, sender: str, body: Any) -> News:
        report = _REPORTS.validate_python(body)

        def look_up(queries: LedgerQueries) -> News:
            return News(report, queries.has_source(sender), queries.last_of_game(sender, results.game_no_of(report)))

        news = await self.read(recipient, look_up)
        if isinstance(report, Report) and report.winners is None:
            return replace(news, room=await self.hub.find(ROOM, sender).current())
        return news

    async def read(self, club: str, work: Callable[[LedgerQueries], T], up_to: int = _EVERY_ENTRY) -> T:
        return await self.hub.database.read(lambda connection: work(LedgerQueries(connection, club, up_to)))

    async def _people(self, club: str) -> People:
        return (await self.hub.stream(self, club).current()).people

    async def must_admit(self, parent: str, device: str) -> FollowRoster:
        people = await self._people(parent)
        people.writer(device)
        return room_sync.roster(people)

    async def member_with(self, parent: str, device: str) -> JoinRequest:
        member = (await self._people(parent)).writer(device)
        return JoinRequest(member.name, member.id)

    async def member_named(self, parent: str, name: str) -> JoinRequest:
        member = meant_by(name, (await self._people(parent)).members.values(), attrgetter("name"))
        if member is None:
            raise Refusal("illegal", t("{name} is not in this club. Add them on the club’s page first.", name=name))
        if member.retired:
            raise Refusal(
                "illegal", t("{name} is retired from this club. An admin can bring them back.", name=member.name)
            )
        return JoinRequest(member.name, member.id)

    async def must_have_space(self, club: str, source: str) -> None:
        """Asked before a room or a night with that id is opened in the club."""
        await self.hub.relay.deliver(club)
        unfinished = (await self.hub.stream(self, club).current()).unfinished
        if len(unfinished) >= MOST_UNFINISHED and source not in unfinished:
            why = t("A club keeps {most} unfinished games at most. End one, or put one away.", most=MOST_UNFINISHED)
            raise Refusal("illegal", why)

    async def house(self, parent: str, game: str) -> House:
        charter = (await self.hub.stream(self, parent).current()).charter
        return House(charter.name, charter.currency, charter.rules.get(game))
