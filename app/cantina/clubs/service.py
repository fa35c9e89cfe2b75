"""A club as a kind of stream, and as the patron of its rooms."""

from collections.abc import Callable, Iterable, Sequence, Set
from typing import Any, TypeVar

from pydantic import TypeAdapter

from cantina.clubs import frames, projections
from cantina.clubs.commands import ledger, results
from cantina.clubs.commands.results import News, NightReport
from cantina.clubs.decision import deciding
from cantina.clubs.events import Event
from cantina.clubs.evolve import evolve
from cantina.clubs.model import Club, People
from cantina.clubs.projections import LedgerQueries
from cantina.clubs.room_sync import keep_in_step
from cantina.core.errors import Refusal
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.parent import House, Report, RoomParent
from cantina.store.club_schema import club_entries, club_sources, club_transfers
from cantina.store.writer import Row
from cantina.streams.service import FrameBuilder, FrameInputs, Moment, Service, Stamp

T = TypeVar("T")

COMMITS_BETWEEN_SNAPSHOTS = 32

_EVENTS: TypeAdapter[Event] = TypeAdapter(Event)
_REPORTS: TypeAdapter[Report | NightReport] = TypeAdapter(Report | NightReport)
_STATES = TypeAdapter(Club)
_EVERY_ENTRY = 2**31 - 1


class ClubService(Service[Club, Event], RoomParent):
    name = "club"
    path = "/c/{}"
    books = (club_entries, club_transfers, club_sources)

    @classmethod
    def path_with_key(cls, club: str, secret: str) -> str:
        """In the fragment, which no browser or link preview sends to a server."""
        return f"{cls.path.format(club)}#key={secret}"

    def blank(self) -> Club:
        return Club()

    def read_event(self, state: Club, json: dict[str, Any], version: int) -> Event:
        return _EVENTS.validate_python(json)

    def evolve(self, state: Club, event: Event, stamp: Stamp) -> Club:
        return evolve(state, event, stamp.seq)

    def devices(self, state: Club) -> Set[str]:
        return state.people.devices

    def frame_builder(self, inputs: FrameInputs[Club]) -> FrameBuilder:
        return frames.frame_builder(self.hub, inputs)

    def follows(self, state: Club) -> Iterable[tuple[str, str]]:
        return [(results.ROOM, room) for room in frames.followed(state)]

    def rows(self, before: Club, after: Club, events: Sequence[Event], stamp: Stamp) -> Iterable[Row]:
        return projections.rows(stamp.stream, events)

    async def prepare_message(self, recipient: str, sender: str, body: Any) -> News:
        report = _REPORTS.validate_python(body)

        def look_up(kept: LedgerQueries) -> News:
            return News(report, kept.has_source(sender), kept.last_of_game(sender, results.game_no_of(report)))

        news = await self.read(recipient, look_up)
        if news.known and isinstance(report, Report) and report.winners is None:
            # While its game was over, the room was not told of changes to the roster.
            await keep_in_step(self.hub, sender, await self._people(recipient))
        return news

    def receive(self, state: Club, sender: str, body: News, moment: Moment) -> Sequence[Event]:
        return deciding(lambda decision: results.take_in(decision, sender, body))(state, moment)

    def snapshot(self, state: Club, events: Sequence[Event], stamp: Stamp) -> bytes | None:
        return _STATES.dump_json(state) if stamp.seq % COMMITS_BETWEEN_SNAPSHOTS == 0 else None

    def restore(self, snapshot: str) -> Club:
        return _STATES.validate_json(snapshot)

    def audit(self, state: Club) -> Iterable[str]:
        if total := sum(state.balances.values()):
            yield f"the balances add up to {total}, not 0"
        if strays := sorted(state.balances.keys() - state.people.members.keys()):
            yield f"there is a balance for {', '.join(strays)}, who is not on the roster"
        if not ledger.clears(state):
            yield "the suggested payments do not clear the balances"

    async def read(self, club: str, work: Callable[[LedgerQueries], T], up_to: int = _EVERY_ENTRY) -> T:
        return await self.hub.database.read(lambda connection: work(LedgerQueries(connection, club, up_to)))

    async def _people(self, club: str) -> People:
        return (await self.hub.stream(self, club).current()).people

    async def roster(self, club: str, device: str) -> list[JoinRequest]:
        people = await self._people(club)
        people.writer(device)
        return [JoinRequest(member.name, member.id) for member in people.active]

    async def member_with(self, parent: str, device: str) -> JoinRequest:
        member = (await self._people(parent)).writer(device)
        return JoinRequest(member.name, member.id)

    async def member_named(self, parent: str, name: str) -> JoinRequest:
        member = (await self._people(parent)).named(name)
        if member is None:
            raise Refusal("illegal", f"{name} is not in this club. Add them on the club’s page first.")
        if member.retired:
            raise Refusal("illegal", f"{member.name} is retired from this club. An admin can bring them back.")
        return JoinRequest(member.name, member.id)

    async def house(self, parent: str, game: str) -> House:
        charter = (await self.hub.stream(self, parent).current()).charter
        return House(charter.name, charter.currency, charter.rules.get(game))
