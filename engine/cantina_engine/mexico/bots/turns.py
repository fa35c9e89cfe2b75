"""The best way to play one turn, given the chance of paying after each roll that it could end on.

Rolls are ranks on the ladder here. A kept die is its face, and 0 stands for keeping none.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import inf

from cantina_engine.mexico.dice import FACES, FREE_ROLL, KEEPABLE, MEXICO, RANK, keepable, read
from cantina_engine.mexico.options import House

Risks = Sequence[Sequence[float]]
"""For each roll of a turn, the chance of paying after ending on each rank. Ranks past the list's end are safe."""

_MUST_STAND = 3
_FREE_FROM_BOTH = 2 / 36
_FREE_FROM_A_ONE = 1 / 6


def better(risk: float, than: float) -> bool:
    """Whether the difference is more than rounding."""
    return risk < than * (1 - 1e-12)


@cache
def _falls(house: House, ranks: int) -> list[list[tuple[float, int, int]]]:
    """By the die kept, the ways to land below `ranks`: (chance, rank, the die that may be kept next)."""
    by_kept = []
    for kept in (None, *KEEPABLE) if house.hold else (None,):
        throws = [(first, second) for first in ([kept] if kept else FACES) for second in FACES]
        ways = Counter(
            (RANK[roll], _MUST_STAND if roll == MEXICO else (house.hold and keepable(dice, kept)) or 0)
            for dice in throws
            if RANK[roll := read(dice)] < ranks and not (house.free_31 and roll == FREE_ROLL)
        )
        by_kept.append([(count / len(throws), rank, keep) for (rank, keep), count in ways.items()])
    return by_kept


def rolling(house: House, risks: Risks) -> list[list[float]]:
    """The chance of paying on rolling and then playing best, by the rolls already used and the die kept."""
    falls = _falls(house, len(risks[0]))
    again = [inf] * 4
    by_used = []
    for standing in reversed(risks):
        by_kept = []
        for ways in falls:
            risk = 0.0
            for chance, rank, keep in ways:
                risk += chance * (standing[rank] if standing[rank] < again[keep] else again[keep])
            by_kept.append(risk)
        if house.free_31:
            _add_free_rolls(by_kept)
        by_used.append(by_kept)
        again[: len(by_kept)] = (min(by_kept[0], risk) for risk in by_kept)
    return by_used[::-1]


def _add_free_rolls(by_kept: list[float]) -> None:
    """A free 31 leads back to the same roll: with both dice or, if its 1 is new, with that kept."""
    both = by_kept[0] / (1 - _FREE_FROM_BOTH)
    if len(by_kept) > 1:
        both = min(both, (by_kept[0] + _FREE_FROM_BOTH * by_kept[1]) / (1 - _FREE_FROM_BOTH * _FREE_FROM_A_ONE))
        by_kept[1] += _FREE_FROM_A_ONE * both
    by_kept[0] = both


def endings(house: House, risks: Risks) -> list[list[float]]:
    """How a turn that is played best ends: the chance of each rank that `risks` lists, by the roll that it ends on."""
    falls = _falls(house, len(risks[0]))
    by_used = rolling(house, risks)
    throws = [1.0, 0.0, 0.0]
    by_roll = []
    for used, standing in enumerate(risks):
        if house.free_31:
            _count_free_rolls(throws, keeps_the_one=house.hold and better(by_used[used][1], by_used[used][0]))
        # By the die that may be kept: the die worth keeping, and the risk that standing has to match.
        kept, again = [0, 0, 0], [inf] * 4
        for keep, risk in enumerate(by_used[used + 1] if used + 1 < len(risks) else ()):
            kept[keep] = keep if better(risk, by_used[used + 1][0]) else 0
            again[keep] = by_used[used + 1][kept[keep]]
        ended, next_throws = [0.0] * len(standing), [0.0, 0.0, 0.0]
        for thrown, ways in zip(throws, falls, strict=False):
            for chance, rank, keep in ways if thrown else ():
                if better(again[keep], standing[rank]):
                    next_throws[kept[keep]] += thrown * chance
                else:
                    ended[rank] += thrown * chance
        by_roll.append(ended)
        throws = next_throws
    return by_roll


def _count_free_rolls(throws: list[float], keeps_the_one: bool) -> None:
    """Add the throws that free 31s bring, to those expected with both dice and with a 1 kept."""
    comes_back = _FREE_FROM_BOTH * (_FREE_FROM_A_ONE if keeps_the_one else 1)
    throws[0] = (throws[0] + _FREE_FROM_A_ONE * throws[1]) / (1 - comes_back)
    if keeps_the_one:
        throws[1] += _FREE_FROM_BOTH * throws[0]
