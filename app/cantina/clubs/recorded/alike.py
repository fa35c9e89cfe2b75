"""Finds what a phone's game or payment may be a second record of."""

import contextlib
from collections.abc import Sequence, Set
from dataclasses import dataclass

from typing_extensions import TypedDict

from cantina.clubs.commands.ledger import paid_meanwhile
from cantina.clubs.entries import LedgerEntry, RoundRows
from cantina.clubs.model import ROOM, Club, Unfinished
from cantina.clubs.projections import LedgerQueries
from cantina.clubs.recorded.scoring import rounds_of
from cantina.core.clock import SECOND
from cantina.core.errors import Refusal
from cantina.core.settling import Debt
from cantina.rooms.history.record import room_at
from cantina.rooms.model import Room
from cantina.store.club_schema import club_entries
from cantina.streams.hub import Hub

_SAME_EVENING = 18 * 3600 * SECOND
"""Long enough for a result that is typed in on the morning after."""


class AlikeGame(TypedDict):
    key: str
    """The `id` that it was recorded under, or its room and number with a space between."""
    entry: int | None
    """Null while it is unfinished."""
    room: str | None
    game_no: int | None
    by: str | None
    players: list[str]
    totals: list[int]
    winners: list[int]
    rounds: RoundRows


class Alike(TypedDict):
    seq: int
    games: list[AlikeGame]


@dataclass(frozen=True, slots=True)
class Wanted:
    game: str
    players: Set[str]
    played_at: int

    def fits(self, club: Club, game: str, players: Sequence[str | None]) -> bool:
        theirs = {club.people.known_as(member) for member in players if member}
        return game == self.game and 2 * len(theirs & self.players) > max(len(theirs), len(self.players))


def finished(queries: LedgerQueries, club: Club, wanted: Wanted, after: int) -> list[LedgerEntry]:
    """Among the entries that the phone has not seen, the nearest in time first."""
    entry = club_entries.c
    near = entry.at.between(wanted.played_at - _SAME_EVENING, wanted.played_at + _SAME_EVENING)
    found = [
        each
        for each in queries.entries(entry.entry_no > after, entry.kind == "game", entry.reverses.is_(None), near)
        if each.result
        and each.result.mode == "score"
        and each.no not in club.reversed
        and wanted.fits(club, each.result.game, [finish.member for finish in each.result.finishes])
    ]
    return sorted(found, key=lambda each: abs(each.at - wanted.played_at))


async def of_entry(hub: Hub, club: Club, entry: LedgerEntry) -> AlikeGame:
    result = entry.result
    assert result
    rounds = result.recorded.rounds if result.recorded else ()
    if entry.source:
        with contextlib.suppress(Refusal):
            rounds = _rounds(await room_at(hub.find(ROOM, entry.source), entry.game_no))
    return AlikeGame(
        key=entry.request or f"{entry.source} {entry.game_no}",
        entry=entry.no,
        room=entry.source,
        game_no=entry.game_no,
        by=entry.by and club.people.known_as(entry.by),
        players=[club.people.known_as(finish.member or "") for finish in result.finishes],
        totals=[finish.total for finish in result.finishes],
        winners=[seat for seat, finish in enumerate(result.finishes) if finish.won],
        rounds=rounds,
    )


async def unfinished(hub: Hub, club: Club, wanted: Wanted) -> list[AlikeGame]:
    tables = [each for each in club.unfinished.values() if (each.mode, each.game) == ("score", wanted.game)]
    found = [await _of_table(hub, club, table, wanted) for table in tables if table.kind == ROOM]
    return [game for game in found if game and wanted.fits(club, wanted.game, game["players"])]


async def _of_table(hub: Hub, club: Club, table: Unfinished, wanted: Wanted) -> AlikeGame | None:
    game_no, members, totals, by = 1, list(table.members), [0] * len(table.members), None
    rounds: RoundRows = ()
    try:
        room: Room = await hub.find(ROOM, table.id).current()
    except Refusal as refusal:
        # Another phone has announced it, and is opening it at this moment.
        if refusal.code != "not_found":
            raise
    else:
        setup = room.setup
        if room.play is None or room.play.moved_at < wanted.played_at - _SAME_EVENING:
            return None
        game_no, rounds, totals = setup.game_no, _rounds(room), list(setup.game.standing(room.play.state).totals)
        members = [player.member or "" for player in setup.players[: len(totals)]]
        by = setup.people[setup.host].member if setup.host else None
    return AlikeGame(
        key=f"{table.id} {game_no}",
        entry=None,
        room=table.id,
        game_no=game_no,
        by=by and club.people.known_as(by),
        players=[club.people.known_as(member) for member in members],
        totals=totals,
        winners=[],
        rounds=rounds,
    )


def _rounds(room: Room) -> RoundRows:
    return rounds_of(room.setup.game, room.play.state) if room.play else ()


@dataclass(frozen=True, slots=True)
class LatePayment:
    request: str
    debt: Debt
    paid_at: int
    after: int
    """How many entries its phone had seen."""
    apart: Set[int]


def must_be_no_other(queries: LedgerQueries, club: Club, late: LatePayment) -> None:
    """Refuses it with the likeliest payment that it may repeat, so that a person can decide."""
    if queries.requested(late.request):
        return
    entry, known_as, debt = club_entries.c, club.people.known_as, late.debt
    payments = entry.kind == "payment", entry.reverses.is_(None), entry.source.is_(None)
    rivals = [
        (handed.amount != debt.amount, each.no, handed.amount)
        for each in queries.entries(*payments, entry.entry_no > late.after, entry.at >= late.paid_at - _SAME_EVENING)
        for handed in each.transfers
        if each.no not in club.reversed
        and each.no not in late.apart
        and (known_as(handed.credit), known_as(handed.debit)) == (known_as(debt.payer), known_as(debt.payee))
    ]
    if rivals:
        _, no, amount = min(rivals)
        raise paid_meanwhile(club, debt, no, amount)
