"""One ranking across tables: by totals or, since tables of different sizes deal different hands, by places."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cantina.core.names import name_order
from cantina.nights.model import Night, Plan
from cantina.nights.results import FOR_A_WIN, Finish, Live, SittingResult
from cantina.nights.totals import Counted, counted
from cantina_engine.core.text import Text, joined, t


@dataclass(frozen=True, slots=True, kw_only=True)
class Rank:
    guest: str
    place: int
    score: Fraction
    total: int
    counted: int
    """`total`, as a night that is ranked by totals counts it."""
    made_up: int
    """The part of `counted` that stands for rounds not played, in the sittings that have finished."""
    average: Fraction | None
    """`total` per round. `None` before their first is over."""
    finishes: tuple[Finish | None, ...]
    """By sitting."""


class _Sums(NamedTuple):
    score: Fraction = Fraction()
    total: int = 0
    share: Fraction | int = 0
    rounds: int = 0


_RUNNING_SUMS: WeakKeyDictionary[SittingResult, tuple[Sequence[SittingResult], Mapping[str, _Sums]]] = (
    WeakKeyDictionary()
)
"""For a sitting's result: the results before it, and the sums over them all. A finished sitting is added up once."""


def standings(night: Night, live: Live) -> list[Rank]:
    """Everyone with a result, the best first."""
    counts = [counted(each, each.table_results(live), live) for each in night.sittings if night.by_points]
    return ranked(night, [sitting.result(live) for sitting in night.sittings], counts)


def ranked(night: Night, results: Sequence[SittingResult], counts: Sequence[Counted]) -> list[Rank]:
    """`counts` are by sitting, where the lowest total wins."""
    if night.by_points and not any(each.rounds for each in counts):
        return []
    sums = _sums(results)
    totals = {
        guest: sum(each.points.get(guest, each.missed) for each in counts) if night.by_points else its.total
        for guest, its in sums.items()
    }
    finished = [each for each in zip(counts, results, strict=False) if each[0].final]
    averages = {guest: Fraction(each.share, each.rounds) if each.rounds else None for guest, each in sums.items()}
    better = -1 if night.plan.definition.for_money else 1

    def merit(guest: str) -> tuple[float, ...]:
        """Equal fractions give equal floats, and floats are far quicker to compare."""
        if night.plan.ranking == "totals":
            return (totals[guest] if night.by_points else -float(sums[guest].share),)
        return -float(sums[guest].score), averages[guest] is None, better * float(averages[guest] or 0)

    merits = {guest: merit(guest) for guest in sums}
    ranks: list[Rank] = []
    for guest in sorted(sums, key=lambda guest: (merits[guest], name_order(night.guests[guest].name))):
        tied = ranks and merits[ranks[-1].guest] == merits[guest]
        rank = Rank(
            guest=guest,
            place=ranks[-1].place if tied else len(ranks) + 1,
            score=sums[guest].score,
            total=sums[guest].total,
            counted=totals[guest],
            made_up=sum(count.points.get(guest, count.missed) - its.totals.get(guest, 0) for count, its in finished),
            average=averages[guest],
            finishes=tuple(result.finishes.get(guest) for result in results),
        )
        ranks.append(rank)
    return ranks


def _sums(results: Sequence[SittingResult]) -> Mapping[str, _Sums]:
    if not results:
        return {}
    *before, last = results
    if (kept := _RUNNING_SUMS.get(last)) and kept[0] == before:
        return kept[1]
    sums = dict(_sums(before))
    for guest, total in last.totals.items():
        old, finish = sums.get(guest, _Sums()), last.finishes.get(guest)
        if finish is None:
            sums[guest] = old._replace(total=old.total + total, share=old.share + total)
        else:
            share = old.share + finish.share + (total - finish.total)
            sums[guest] = _Sums(old.score + finish.score, old.total + total, share, old.rounds + finish.rounds)
    _RUNNING_SUMS[last] = (before, sums)
    return sums


def method(plan: Plan) -> Text:
    """How the standings are worked out, for the pages to say."""
    for_money = plan.definition.for_money
    if plan.ranking == "totals" and for_money:
        return t("The most money won wins, and ties share a place. A missed sitting wins and loses nothing.")
    if plan.ranking == "totals":
        return joined(
            [
                t("The lowest total wins, and ties share a place."),
                t("A round that you miss counts as its highest score, and a whole sitting as its highest total."),
                t("A round that your table did not reach counts as that sitting’s average."),
            ]
        )
    return joined(
        [
            t(
                "Each sitting scores your place, scaled to your table’s size: {most} for first, 0 for last.",
                most=FOR_A_WIN,
            ),
            t("A missed sitting scores 0."),
            t("Ties go to the most money won per round.")
            if for_money
            else t("Ties go to the fewest points per round."),
        ]
    )
