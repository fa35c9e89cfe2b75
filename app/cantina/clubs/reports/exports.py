"""The whole of a club, for spreadsheets and for other programs. No export holds a device or a secret."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple

from cantina.clubs.entries import LedgerEntry, changes, title_of
from cantina.clubs.frames import kitty_info, settle_up
from cantina.clubs.model import Club
from cantina.clubs.night_stage import stage_text
from cantina.clubs.reports.history import as_known, describe, note_of
from cantina.core.money import digits, in_major_units
from cantina_engine import definitions
from cantina_engine.core.text import t, tc

Line = Sequence[str | int | Decimal | None]
Rounds = Mapping[tuple[str, int, int], Mapping[int, int]]

_LEDGER_HEADINGS = (
    tc("column", "Entry"),
    tc("column", "When"),
    tc("column", "Night"),
    tc("column", "Kind"),
    tc("column", "What"),
    tc("column", "By"),
    tc("column", "Note"),
    tc("column", "Reverses"),
    tc("column", "From"),
    tc("column", "How"),
    tc("column", "To"),
    tc("column", "Amount"),
    tc("column", "Currency"),
)
_SCORE_HEADINGS = (
    tc("column", "Entry"),
    tc("column", "Night"),
    tc("column", "Game"),
    tc("column", "Player"),
    tc("column", "Place"),
    tc("column", "Won"),
    tc("column", "Total"),
    tc("column of units", "In"),
)
_KINDS = {
    "game": tc("kind of entry", "game"),
    "night": tc("kind of entry", "night"),
    "payment": tc("kind of entry", "payment"),
    "opening": tc("kind of entry", "opening"),
    "correction": tc("kind of entry", "correction"),
    "import": tc("kind of entry", "import"),
    "chip_in": tc("kind of entry", "into the kitty"),
    "spend": tc("kind of entry", "from the kitty"),
    "handover": tc("kind of entry", "new keeper"),
}
_PAID, _OWES, _POINTS = tc("between two names", "paid"), tc("between two names", "owes"), tc("unit", "points")


class Contents(NamedTuple):
    """What an export reads from the database."""

    entries: Sequence[LedgerEntry]
    rounds: Rounds


def ledger_lines(club: Club, contents: Contents) -> Iterator[Line]:
    """A line for each transfer, or one for an entry with none. Each member's column adds up to their balance."""
    people, currency = club.people, club.charter.currency
    kitty_heading = [tc("column", "Into the kitty")] if club.kitty else []
    yield [*_LEDGER_HEADINGS, *(member.name for member in people.members.values()), *kitty_heading]
    for entry in contents.entries:
        when = club.charter.clock_at(entry.at).strftime("%Y-%m-%d %H:%M:%S")
        by = people.member(entry.by).name if entry.by else None
        kind = tc("kind of entry", "cash game") if entry.result and entry.result.cash else _KINDS[entry.kind]
        says = describe(club, None, entry)["says"]
        head: Line = [entry.no, when, entry.night, kind, says, by, note_of(entry), entry.reverses]
        kitty: Line = [in_major_units(entry.kitty.amount, currency) if entry.kitty else None] * len(kitty_heading)
        if not entry.transfers:
            yield [*head, *[None] * (5 + len(people.members)), *kitty]
        for transfer in entry.transfers:
            paid, undone = entry.kind == "payment", entry.reverses is not None
            parties = (transfer.debit, transfer.credit) if paid == undone else (transfer.credit, transfer.debit)
            payer, payee = (people.member(each).name for each in parties)
            amount = in_major_units(-transfer.amount if undone else transfer.amount, currency)
            changed = changes([transfer], people.known_as)
            columns = (in_major_units(changed[each], currency) if each in changed else None for each in people.members)
            yield [*head, payer, _PAID if paid else _OWES, payee, amount, currency, *columns, *kitty]
            kitty = [None] * len(kitty)


def score_lines(club: Club, contents: Contents) -> Iterator[Line]:
    """A line for each player of each result that stands."""
    entries, rounds = contents
    longest = (max(_points(entry, 0, rounds), default=0) for entry in entries)
    numbers = range(1, 1 + max([0, *longest, *(max(points) for points in rounds.values())]))
    yield [*_SCORE_HEADINGS, *(t("Round {number}", number=no) for no in numbers)]
    for entry in entries:
        if entry.result is None or entry.reverses is not None or entry.no in club.reversed:
            continue
        definition, currency = definitions()[entry.result.game], club.charter.currency
        money = definition.for_money and entry.kind == "game"
        for seat, finish in enumerate(entry.result.finishes):
            who: Line = [as_known(club, finish).name, finish.place, int(finish.won)]
            total: Line = [in_major_units(finish.total, currency), currency] if money else [finish.total, _POINTS]
            points = _points(entry, seat, rounds)
            yield [
                entry.no,
                entry.night,
                title_of(entry.result.title, entry.result.game),
                *who,
                *total,
                *map(points.get, numbers),
            ]


def _points(entry: LedgerEntry, seat: int, rounds: Rounds) -> Mapping[int, int]:
    result = entry.result
    if result and result.recorded and not definitions()[result.game].for_money:
        return {no: row[seat] or 0 for no, row in enumerate(result.recorded.rounds, 1)}
    return rounds.get((entry.source or "", entry.game_no or 0, seat), {})


def everything(club: Club, contents: Contents) -> dict[str, Any]:
    charter, people = club.charter, club.people
    entries, rounds = contents
    members = [
        {
            "id": member.id,
            "name": member.name,
            "aliases": people.ids_of(member)[1:],
            "admin": member.admin,
            "retired": member.retired,
            "balance": club.balances.get(member.id, 0),
            "colour": member.colour,
            "pay_link": member.pay_link,
        }
        for member in people.members.values()
    ]
    return {
        "format": 1,
        "name": charter.name,
        "currency": charter.currency,
        "digits": digits(charter.currency),
        "time_zone": charter.time_zone,
        "rules": charter.rules,
        "members": members,
        "settle_up": settle_up(club),
        "kitty": kitty_info(club),
        "next_night": club.next_night,
        "wishes": club.wishes,
        "unfinished": [
            replace(each, stage=each.stage and stage_text(each.stage), title=_title(each.title, each.game))
            for each in club.unfinished.values()
        ],
        "entries": [_in_words(entry) for entry in entries],
        "scores": [
            {"source": room, "game_no": game_no, "seat": seat, "round": round_no, "points": points}
            for (room, game_no, seat), by_round in rounds.items()
            for round_no, points in by_round.items()
        ],
    }


def _in_words(entry: LedgerEntry) -> LedgerEntry:
    """Programs read English where a code is stored."""
    result = entry.result and replace(entry.result, title=_title(entry.result.title, entry.result.game))
    return replace(entry, note=note_of(entry), result=result)


def _title(title: str | None, game: str) -> str | None:
    return None if title is None else title_of(title, game)
