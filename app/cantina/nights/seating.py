"""Dividing people among tables."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, combinations, permutations
from random import Random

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


def in_order(people: Sequence[str], sizes: Sequence[int]) -> Tables:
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
    met = Counter(pair for table in past for pair in permutations(table, 2))
    tables = in_order(luck.sample(people, len(people)), sizes)
    where = {person: number for number, table in enumerate(tables) for person in table}
    cost = {
        one: {
            other: (one != other) * (_MEETING_AGAIN * met[one, other] ** 2 + (one in phoneless and other in phoneless))
            for other in where
        }
        for one in where
    }
    burden = {one: [sum(cost[one][other] for other in table) for table in tables] for one in where}
    for _ in range(_MOST_PASSES):
        improved = False
        for one, other in combinations(where, 2):
            here, there = where[one], where[other]
            staying = burden[one][here] + burden[other][there]
            if here != there and burden[one][there] + burden[other][here] - 2 * cost[one][other] < staying:
                where[one], where[other], improved = there, here, True
                for person, burdens in burden.items():
                    change = cost[person][other] - cost[person][one]
                    burdens[here] += change
                    burdens[there] -= change
        if not improved:
            break
    return [[person for person in where if where[person] == number] for number in range(len(sizes))]
