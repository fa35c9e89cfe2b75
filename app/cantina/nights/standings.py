"""One ranking across tables. Tables of different sizes deal different hands, so places count, not points."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cantina.core.names import name_order
from cantina.nights.model import Night
from cantina.nights.results import FOR_A_WIN, Finish, Live, SittingResult
from cantina_engine.core.text import Text, joined, t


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
    """Everyone with a result, the best first. A sitting that a guest missed scores nothing."""
    return ranked(night, [sitting.result(live) for sitting in night.sittings])


def ranked(night: Night, results: Sequence[SittingResult]) -> list[Rank]:
    sums = _sums(results)
    averages = {guest: Fraction(each.share, each.rounds) if each.rounds else None for guest, each in sums.items()}
    better = -1 if night.plan.definition.for_money else 1
    # Equal fractions give equal floats, and floats are far quicker to compare.
    merits = {
        guest: (-float(sums[guest].score), average is None, better * float(average or 0))
        for guest, average in averages.items()
    }
    ranks: list[Rank] = []
    for guest in sorted(sums, key=lambda guest: (merits[guest], name_order(night.guests[guest].name))):
        tied = ranks and merits[ranks[-1].guest] == merits[guest]
        rank = Rank(
            guest=guest,
            place=ranks[-1].place if tied else len(ranks) + 1,
            score=sums[guest].score,
            total=sums[guest].total,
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


def method(for_money: bool) -> Text:
    """How the standings are worked out, for the pages to say."""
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
