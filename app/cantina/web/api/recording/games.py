"""The routes for a game that was scored with no signal, or is recorded afterwards."""

import contextlib
import hashlib
from collections.abc import Iterator, Sequence
from functools import partial

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from cantina.clubs.decision import ClubDecision
from cantina.clubs.entries import Finish, LedgerEntry, Recording, Result
from cantina.clubs.model import ROOM, Club, Member, Unfinished
from cantina.clubs.recorded import alike, commands, scoring
from cantina.clubs.reports import history
from cantina.clubs.service import ClubService
from cantina.core.errors import Refusal, malformed
from cantina.core.moments import read_moment
from cantina.core.money import show_amount
from cantina.rooms.commands.opening import definition_named
from cantina.rooms.service import RoomService
from cantina.streams.decision import Command
from cantina.web.api.club_ledger import ANY_MEMBER, first_recorded
from cantina.web.api.club_schemas import Recorded
from cantina.web.api.recording import schemas
from cantina.web.api.rooms import create_room
from cantina.web.api.schemas import NewRoom
from cantina.web.club_dependencies import Writing
from cantina_engine import IllegalMove, Match
from cantina_engine.core.text import fill, t

router = APIRouter(prefix="/api/clubs/{club}/games")


@router.post("", status_code=201)
async def record_game(body: schemas.NewGame, response: Response, visit: Writing) -> Recorded:
    fingerprint = _fingerprint(body)
    # A repeat is not judged again, since the roster and the house rules may have changed.
    repeated = bool(await visit.read(lambda queries, _: queries.requested(body.id)))
    if not repeated:
        club, no = visit.club, body.replaces
        played_at = read_moment(body.played_at, club.charter.time_zone, visit.hub.clock.now())
        result = await _result(club, body, fingerprint)
        replaces = None if no is None else await visit.read(lambda queries, _: history.numbered(queries, no))

        def record(decision: ClubDecision) -> None:
            commands.must_be_current(decision, body.seq)
            commands.record(decision, result, body.id, played_at, body.kitty, replaces)

        command = Command(ANY_MEMBER, body.id, ClubDecision.of(record, visit.device))
        repeated = (await visit.stream.submit(command)).repeated

    def is_same(_: Club, first: LedgerEntry) -> bool:
        return bool(first.result and first.result.recorded and first.result.recorded.fingerprint == fingerprint)

    response.status_code = 200 if repeated else 201
    return Recorded(entry=await first_recorded(visit, body.id, is_same), seq=visit.stream.seq)


@router.post("/alike")
async def find_alike(body: schemas.Search, visit: Writing) -> alike.Alike:
    """It changes nothing."""
    hub, club, seq = visit.hub, visit.club, visit.stream.seq
    played_at = read_moment(body.played_at, club.charter.time_zone, hub.clock.now())
    wanted = alike.Wanted(body.game, {club.people.known_as(each) for each in body.players}, played_at)
    entries = await visit.read(lambda queries, _: alike.finished(queries, club, wanted, body.after))
    finished = [await alike.of_entry(hub, club, entry) for entry in entries]
    return alike.Alike(seq=seq, games=[*finished, *await alike.unfinished(hub, club, wanted)])


@router.post("/table", status_code=201)
async def open_table(
    body: schemas.NewTable, request: Request, response: Response, visit: Writing
) -> schemas.OpenedTable:
    """A room for a game that began with no signal and is still going on. Its entries follow by the room's socket."""
    hub, club = visit.hub, visit.stream.id
    players = commands.players_of(visit.club.people, body.players)
    with _in_words(visit.club, players):
        _begin(visit.club, body)
    first, *others = [(await hub.service(ClubService).member_named(club, each.name)).name for each in players]
    room = hub.new_id(hub.service(RoomService), visit.device, body.id)
    await hub.service(ClubService).must_have_space(club, room)
    members = tuple(player.id for player in players)
    table = Unfinished(kind=ROOM, id=room, game=body.game, started=False, mode="score", members=members)

    def announce(decision: ClubDecision) -> None:
        commands.must_be_current(decision, body.seq)
        commands.announce(decision, table)

    # untranslated: a command's id
    await visit.decide(announce, f"table {body.id}")
    terms = body.model_dump(include={"id", "game", "rules", "cash", "kitty"})
    wanted = NewRoom(**terms, club=club, mode="score", name=first, players=others, start=True)
    return schemas.OpenedTable(room=(await create_room(wanted, request, response, hub)).room)


def _fingerprint(body: schemas.NewGame) -> str:
    try:
        contents = orjson.dumps(body.model_dump(exclude={"seq"}), option=orjson.OPT_SORT_KEYS)
    except orjson.JSONEncodeError:
        raise Refusal("malformed", t("That holds a number or a character that no game has.")) from None
    return hashlib.blake2b(contents, digest_size=12).hexdigest()


async def _result(club: Club, body: schemas.NewGame, fingerprint: str) -> Result:
    definition, players = definition_named(body.game), commands.players_of(club.people, body.players)
    with _in_words(club, players):
        match = _begin(club, body)
        if body.entries is not None:
            outcome = await scoring.from_entries(match, body.entries)
        elif body.winner is not None:
            outcome = scoring.from_winner(definition, match, len(players), _seat_of(club, players, body.winner))
        else:
            outcome = scoring.from_totals(definition, _by_seat(club, players, body.totals or []))
    ended = outcome.result
    finishes = tuple(
        Finish(player.name, player.id, ended.totals[seat], ended.places[seat], seat in ended.winners)
        for seat, player in enumerate(players)
    )
    recording = Recording(fingerprint, outcome.rounds)
    cash = body.cash and definition.for_money
    return Result(game=body.game, finishes=finishes, mode="score", cash=cash, early=ended.early, recorded=recording)


def _begin(club: Club, body: schemas.NewTable) -> Match:
    definition = definition_named(body.game)
    rules = definition.rules(None, {**club.charter.rules.get(body.game, {}), **(body.rules or {})})
    return scoring.begin(definition, rules, len(body.players))


def _seat_of(club: Club, players: Sequence[Member], member_id: str) -> int:
    member = club.people.member(member_id)
    if member not in players:
        raise Refusal("illegal", t("{name} is not in this game.", name=member.name))
    return players.index(member)


def _by_seat(club: Club, players: Sequence[Member], totals: list[int] | dict[str, int]) -> list[int]:
    given = enumerate(totals) if isinstance(totals, list) else ((_seat_of(club, players, m), totals[m]) for m in totals)
    by_seat = dict(given)
    if not len(totals) == len(by_seat) == len(players):
        raise Refusal("malformed", t("Give one total for each of the {count} players.", count=len(players)))
    return [by_seat[seat] for seat in range(len(players))]


@contextlib.contextmanager
def _in_words(club: Club, players: Sequence[Member]) -> Iterator[None]:
    """The engine's refusals, with these players' names and the club's currency."""
    names, amount = [each.name for each in players], partial(show_amount, currency=club.charter.currency)
    try:
        yield
    except IllegalMove as error:
        raise Refusal("illegal", fill(error.text, names, amount)) from None
    except ValidationError as error:
        fault, message = error.errors()[0], malformed(error).message
        # Only a check of the rules as a whole writes marks. The others quote what was sent.
        raise Refusal("malformed", message if fault["loc"] else fill(message, names, amount)) from None
    except scoring.Rejected as rejected:
        raise Refusal("illegal", fill(rejected.text, names, amount), entry=rejected.entry) from None
