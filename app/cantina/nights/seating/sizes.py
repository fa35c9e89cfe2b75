"""How many tables a crowd needs, and how large they are."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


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
