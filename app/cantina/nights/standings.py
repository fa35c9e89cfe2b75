"""One ranking across tables. Tables of different sizes deal different hands, so places count, not points."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from cantina.core.inputs import name_key
from cantina.nights.commands.correcting import corrected
from cantina.nights.model import Night, Sitting, Table
from cantina.rooms.model import Room
from cantina.rooms.parent import Report, report
from cantina_engine.core.scores import Standing
from cantina_engine.core.values import places

FOR_A_WIN = 100

Live = Mapping[str, Room]
"""Rooms by id, which are further on than their last letters."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Finish:
    """How a guest ended a sitting, or stands in it."""

    table: int
    place: int
    out_of: int
    score: Fraction
    total: int
    """Points, or net money."""
    share: Fraction
    """`total`, as if a shared pot had left no odd cent."""
    rounds: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Rank:
    guest: str
    place: int
    score: Fraction
    total: int
    average: Fraction | None
    """`total` per round. `None` before their first is over."""
    finishes: tuple[Finish | None, ...]
    """By sitting."""


def scaled(place: int, table_places: Sequence[int]) -> Fraction:
    """100 for the first at a table and 0 for the last, in even steps. Those who tie share their steps.

    >>> [int(scaled(place, (1, 2, 2, 4, 5))) for place in (1, 2, 4, 5)]
    [100, 62, 25, 0]
    """
    behind = sum(other > place for other in table_places)
    level = table_places.count(place) - 1
    return FOR_A_WIN * (behind + Fraction(level, 2)) / (len(table_places) - 1)


def latest_report(table: Table, live: Live) -> Report | None:
    latest = report(live[table.room]) if table.room in live else table.report
    return corrected(table, latest) if latest else None


def standings(night: Night, live: Live) -> list[Rank]:
    """Everyone with a result, the best first. A sitting that a guest missed scores nothing."""
    finishes: dict[str, list[Finish | None]] = defaultdict(lambda: [None] * len(night.sittings))
    for number, sitting in enumerate(night.sittings):
        found = dict(_finishes(sitting, live, night.plan.definition.for_money))
        if any(finish.rounds for finish in found.values()):
            for guest, finish in found.items():
                finishes[guest][number] = finish
    guests = sorted(finishes, key=lambda guest: name_key(night.guests[guest].name))
    sums = [_sums(finishes[guest]) for guest in guests]
    better = -1 if night.plan.definition.for_money else 1
    ranked = places([(-score, average is None, better * (average or 0)) for score, _, average in sums])
    ranks = (
        Rank(guest=guest, place=place, score=score, total=total, average=average, finishes=tuple(finishes[guest]))
        for guest, place, (score, total, average) in zip(guests, ranked, sums, strict=True)
    )
    return sorted(ranks, key=lambda rank: rank.place)


def _sums(finishes: Sequence[Finish | None]) -> tuple[Fraction, int, Fraction | None]:
    played = [finish for finish in finishes if finish]
    total, rounds = sum(each.total for each in played), sum(each.rounds for each in played)
    average = Fraction(sum(each.share for each in played), rounds) if rounds else None
    return sum((each.score for each in played), Fraction()), total, average


def _finishes(sitting: Sitting, live: Live, for_money: bool) -> Iterator[tuple[str, Finish]]:
    for table in sitting.tables:
        latest = latest_report(table, live)
        if latest is None or (standing := latest.standing) is None:
            continue
        for player, place, total in zip(latest.players, standing.places, standing.totals, strict=True):
            if player.member in table.guests:
                finish = Finish(
                    table=table.number,
                    place=place,
                    out_of=len(standing.places),
                    score=scaled(place, standing.places),
                    total=total,
                    share=_share(place, total, standing) if for_money else Fraction(total),
                    rounds=standing.rounds_done,
                )
                yield player.member, finish


def _share(place: int, total: int, standing: Standing) -> Fraction:
    """The odd cent goes by seat, which must not decide a night."""
    seats = zip(standing.places, standing.totals, strict=True)
    level = [theirs for other, theirs in seats if other == place and abs(theirs - total) <= 1]
    return Fraction(sum(level), len(level))


def method(for_money: bool) -> str:
    """For the pages to say."""
    tie_break = "the most money won per round" if for_money else "the fewest points per round"
    return (
        f"Each sitting scores your place, scaled to your table’s size: {FOR_A_WIN} for first, 0 for last. "
        f"A missed sitting scores 0. Ties go to {tie_break}."
    )
