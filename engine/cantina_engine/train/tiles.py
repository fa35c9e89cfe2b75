"""Dominoes, and how many each player is dealt."""

from collections.abc import Mapping
from functools import cache

from cantina_engine.core.text import Text, tc

Tile = tuple[int, int]
"""Higher number first in a hand or the boneyard; inner number first on a train."""

HAND_SIZES: Mapping[int, Mapping[int, int]] = {
    6: {2: 9, 3: 8, 4: 6},
    9: {2: 9, 3: 9, 4: 9, 5: 7, 6: 7, 7: 7, 8: 6},
    12: {2: 16, 3: 16, 4: 15, 5: 14, 6: 12, 7: 10, 8: 9},
    15: {2: 15, 3: 15, 4: 15, 5: 15, 6: 15, 7: 13, 8: 13, 9: 11, 10: 11, 11: 11, 12: 11},
}
"""Tiles each, by the set's highest number and then by the head count."""


@cache
def full_set(highest: int) -> tuple[Tile, ...]:
    """
    >>> len(full_set(12))
    91
    """
    return tuple((high, low) for high in range(highest + 1) for low in range(high + 1))


def hand_size(highest: int, players: int, chosen: int | None) -> int:
    return chosen or HAND_SIZES[highest][players]


def head_counts(highest: int, chosen_size: int | None) -> range:
    """How many can play with this set, keeping back the engine and at least one tile to draw.

    >>> head_counts(12, None), head_counts(12, 30)
    (range(2, 9), range(2, 3))
    """
    most = max(HAND_SIZES[highest])
    if chosen_size:
        most = min(most, (len(full_set(highest)) - 2) // chosen_size)
    return range(2, most + 1)


def upright(tile: Tile) -> Tile:
    return tile if tile[0] >= tile[1] else (tile[1], tile[0])


def laid_on(end: int, tile: Tile) -> Tile:
    """The tile turned so that `end` is its inner number."""
    return tile if tile[0] == end else (tile[1], tile[0])


def is_double(tile: Tile) -> bool:
    return tile[0] == tile[1]


def named(tile: Tile) -> str:
    return f"{tile[0]}–{tile[1]}"


def a_number(number: int) -> Text:
    """
    >>> a_number(0), a_number(5), a_number(11)
    ('a blank', 'a 5', 'an 11')
    """
    if number in (8, 11):
        return tc("one end of a tile", "an {number}", number=number)
    return tc("one end of a tile", "a {number}", number=number) if number else tc("one end of a tile", "a blank")
