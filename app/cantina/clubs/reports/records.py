"""Figures over many results: each night's nets, a table for each game, and a season table for each year of nights."""

from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import orjson

from cantina.clubs.entries import Transfer, changes
from cantina.clubs.model import Club
from cantina.clubs.projections import LedgerQueries
from cantina.clubs.protocol import Evening, Record, RecordTable
from cantina_engine import definitions

RESULTS_AT_ONCE = 500

Read = Callable[[Callable[[LedgerQueries], Sequence[Any]]], Awaitable[Sequence[Any]]]


def _standing(club: Club, rows: Sequence[Any]) -> Iterator[tuple[str, str, Any]]:
    """The night, kind and result of each that was not reversed. Plain JSON is read five times faster than a model."""
    for no, night, kind, result in rows:
        if no not in club.reversed:
            yield night, kind, orjson.loads(result)


def evenings(queries: LedgerQueries, club: Club, nights: Sequence[str]) -> dict[str, Evening]:
    found = {night: Evening(games=0, nets={}) for night in nights}
    for night, kind, result in _standing(club, queries.results_on(nights)):
        found[night]["games"] += kind == "game"
        if kind == "game" and definitions()[result["game"]].for_money:
            nets = found[night]["nets"]
            for finish in result["finishes"]:
                member = club.people.known_as(finish["member"])
                nets[member] = nets.get(member, 0) + finish["total"]
    others: defaultdict[str, list[Transfer]] = defaultdict(list)
    for night, transfer in queries.nets_without_games(nights):
        others[night].append(transfer)
    for night, transfers in others.items():
        nets = found[night]["nets"]
        for member, net in changes(transfers, club.people.known_as).items():
            if net:
                nets[member] = nets.get(member, 0) + net
    return found


async def _all_standing(read: Read, club: Club) -> AsyncIterator[tuple[str, str, Any]]:
    """A few at a time, so that other rooms get their turns in between."""
    last = None
    while rows := await read(partial(LedgerQueries.results_after, last=last, most=RESULTS_AT_ONCE)):
        for each in _standing(club, rows):
            yield each
        last = rows[-1]


async def tables(read: Read, club: Club) -> list[RecordTable]:
    """The games in the order of the registry, then the seasons, the latest first."""
    tallies: defaultdict[tuple[str | None, str], defaultdict[str, _Tally]] = defaultdict(lambda: defaultdict(_Tally))
    aliases = club.people.aliases
    async for night, kind, result in _all_standing(read, club):
        by_member = tallies[night[:4] if kind == "night" else None, result["game"]]
        for finish in result["finishes"]:
            if member := finish["member"]:
                tally = by_member[aliases.get(member, member)]
                tally.total += finish["total"]
                tally.outcomes.append(finish["won"])
    seasons = [None, *sorted({season for season, _ in tallies if season}, reverse=True)]
    return [
        _table(season, game, [tally.record(member) for member, tally in by_member.items()])
        for season in seasons
        for game in definitions()
        if (by_member := tallies[season, game])
    ]


@dataclass(slots=True)
class _Tally:
    total: int = 0
    outcomes: bytearray = field(default_factory=bytearray)
    """In order of play: 1 for a win, and otherwise 0."""

    def record(self, member: str) -> Record:
        streaks = [len(wins) for wins in self.outcomes.split(b"\0")]
        return Record(
            member=member,
            played=len(self.outcomes),
            wins=sum(streaks),
            total=self.total,
            streak=streaks[-1],
            best_streak=max(streaks),
        )


def _table(season: str | None, game: str, records: list[Record]) -> RecordTable:
    definition = definitions()[game]

    def merit(record: Record) -> tuple[float, float]:
        if season:
            return record["total"], record["wins"]
        average = record["total"] / record["played"]
        return record["wins"], average if definition.for_money else -average

    best_first = sorted(records, key=merit, reverse=True)
    for_money = definition.for_money and season is None
    return RecordTable(game=game, title=definition.title, for_money=for_money, season=season, records=best_first)
