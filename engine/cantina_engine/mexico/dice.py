"""How two dice are read and ranked."""

from collections.abc import Sequence

Dice = tuple[int, ...]
"""Faces, the higher first."""

LADDER = (31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21)
"""Every roll, from worst to best."""
RANK = {roll: rank for rank, roll in enumerate(LADDER)}
MEXICO = 21
FREE_ROLL = 31
MOST_ROLLS = 3
FACES = range(1, 7)
KEEPABLE = (1, 2)


def read(dice: Sequence[int]) -> int:
    """Two dice as two digits, the higher first.

    >>> read((3, 4)), read((1, 2))
    (43, 21)
    """
    return 10 * max(dice) + min(dice)


def is_double(roll: int) -> bool:
    return roll % 11 == 0


def spoken(roll: int, hundreds: bool) -> int:
    """What a roll is called.

    >>> spoken(44, hundreds=True), spoken(44, hundreds=False), spoken(65, hundreds=True)
    (400, 44, 65)
    """
    return roll // 11 * 100 if hundreds and is_double(roll) else roll


def keepable(dice: Sequence[int], held: int | None) -> int | None:
    """The face that `hold` lets a player keep, given the one kept for this roll.

    >>> keepable((5, 2), None), keepable((5, 2), 2), keepable((2, 2), 2)
    (2, None, 2)
    """
    fresh = list(dice)
    if held is not None:
        fresh.remove(held)
    return min(fresh) if min(fresh) in KEEPABLE else None
