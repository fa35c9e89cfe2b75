"""Figures over many results: each night's nets, a table for each game, and a season table for each year of nights."""

from collections.abc import Iterator, Sequence
from typing import Any

import orjson

from cantina.clubs.books import Books
from cantina.clubs.frames import Evening, Record, RecordTable
from cantina.clubs.model import Club
from cantina_engine import boxes


def _standing(books: Books, club: Club, nights: Sequence[str] | None = None) -> Iterator[tuple[str, str, Any]]:
    """The night, kind and result of each that was not reversed. Plain JSON is read five times faster than a model."""
    for no, night, kind, result in books.results(nights):
        if no not in club.reversed:
            yield night, kind, orjson.loads(result)


def evenings(books: Books, club: Club, nights: Sequence[str]) -> dict[str, Evening]:
    found = {night: Evening(games=0, nets={}) for night in nights}
    for night, kind, result in _standing(books, club, nights):
        found[night]["games"] += kind == "game"
        if kind == "game" and boxes()[result["game"]].for_money:
            nets = found[night]["nets"]
            for finish in result["finishes"]:
                member = club.people.known_as(finish["member"])
                nets[member] = nets.get(member, 0) + finish["total"]
    return found


def tables(books: Books, club: Club) -> list[RecordTable]:
    """The games in the order of the shelf, then the seasons, the latest first."""
    tallies: dict[tuple[str | None, str], dict[str, Record]] = {}
    for night, kind, result in _standing(books, club):
        tally = tallies.setdefault((night[:4] if kind == "night" else None, result["game"]), {})
        for finish in result["finishes"]:
            if finish["member"]:
                _count(tally, club.people.known_as(finish["member"]), finish["total"], finish["won"])
    seasons = [None, *sorted({season for season, _ in tallies if season}, reverse=True)]
    return [
        _table(season, game, list(tallies[season, game].values()))
        for season in seasons
        for game in boxes()
        if (season, game) in tallies
    ]


def _count(tally: dict[str, Record], member: str, total: int, won: bool) -> None:
    record = tally.get(member)
    if record is None:
        record = tally[member] = Record(member=member, played=0, wins=0, total=0, streak=0, best_streak=0)
    record["played"] += 1
    record["total"] += total
    if won:
        record["wins"] += 1
        record["streak"] += 1
        record["best_streak"] = max(record["best_streak"], record["streak"])
    else:
        record["streak"] = 0


def _table(season: str | None, game: str, records: list[Record]) -> RecordTable:
    box = boxes()[game]

    def merit(record: Record) -> tuple[float, float]:
        if season:
            return record["total"], record["wins"]
        average = record["total"] / record["played"]
        return record["wins"], average if box.for_money else -average

    best_first = sorted(records, key=merit, reverse=True)
    for_money = box.for_money and season is None
    return RecordTable(game=game, title=box.title, for_money=for_money, season=season, records=best_first)
