"""Dividing people among tables."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate
from operator import add, sub
from random import Random
from typing import TypeVar

T = TypeVar("T")

_MEETING_AGAIN = 8
"""Weighed against 1 for two people with no phone at one table."""
_MOST_PASSES = 8

Tables = list[list[str]]


def table_sizes(people: int, wanted: int, fits: range) -> list[int]:
    """The fewest tables of `wanted` or fewer, as even as can be. The game's limits come before the host's wish.

    >>> table_sizes(14, 6, range(2, 9))
    [5, 5, 4]
    >>> table_sizes(5, 2, range(2, 9))
    [3, 2]
    >>> table_sizes(5, 6, range(2, 3))
    [2, 2]
    """
    least, most = fits[0], fits[-1]
    tables = min(math.ceil(people / min(wanted, most)), people // least)
    seated = min(people, tables * most)
    return [seated // tables + (number < seated % tables) for number in range(tables)]


def in_order(people: Sequence[T], sizes: Sequence[int]) -> list[list[T]]:
    """The first people at the first table, and so on.

    >>> in_order("abcde", [3, 2])
    [['a', 'b', 'c'], ['d', 'e']]
    """
    return [list(people[end - size : end]) for size, end in zip(sizes, accumulate(sizes), strict=True)]


def mixed(
    people: Sequence[str], sizes: Sequence[int], past: Iterable[Sequence[str]], phoneless: Collection[str], luck: Random
) -> Tables:
    """Tables at which few have shared one of the `past` tables, with those who have no phone spread among them.

    From a random draw, any two people change places while that makes matters better.
    """
    drawn = luck.sample(people, len(people))[: sum(sizes)]
    cost = _costs(drawn, past, phoneless)
    where = [number for number, size in enumerate(sizes) for _ in range(size)]
    # By table and person: what it costs for that person to sit with everyone there.
    burden = [list(map(sum, zip(*rows, strict=True))) for rows in in_order(cost, sizes)]
    for _ in range(_MOST_PASSES):
        improved = False
        for one, costs in enumerate(cost):
            own = [table[one] for table in burden]
            here = where[one]
            home = burden[here]
            for other in range(one + 1, len(drawn)):
                there = where[other]
                if here != there and own[there] + home[other] - 2 * costs[other] < own[here] + burden[there][other]:
                    change = list(map(sub, cost[other], costs))
                    burden[here], burden[there] = list(map(add, home, change)), list(map(sub, burden[there], change))
                    own[here], own[there] = burden[here][one], burden[there][one]
                    where[one], where[other], improved = there, here, True
                    here, home = there, burden[there]
        if not improved:
            break
    return [[person for person, at in zip(drawn, where, strict=True) if at == number] for number in range(len(sizes))]


def _costs(people: Sequence[str], past: Iterable[Sequence[str]], phoneless: Collection[str]) -> list[list[int]]:
    """For each two people, by their places in the list: how bad it is for them to share a table."""
    index = {person: at for at, person in enumerate(people)}
    met: list[list[int]] = [[] for _ in people]
    for table in past:
        sat = [index[person] for person in table if person in index]
        for one in sat:
            met[one] += sat
    no_phone = [int(person in phoneless) for person in people]
    cost = []
    for one, others in enumerate(met):
        row = no_phone.copy() if no_phone[one] else [0] * len(people)
        for other, times in Counter(others).items():
            row[other] += _MEETING_AGAIN * times * times
        row[one] = 0
        cost.append(row)
    return cost
