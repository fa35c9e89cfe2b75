"""Shares a hand among melds that want the same cards. A card is one bit, and a place is the mask of those that fit."""

from collections.abc import Sequence


def share_out(wants: Sequence[Sequence[int]], least: Sequence[int], only_least: bool = False) -> list[list[int]]:
    """The card for each place of each meld, or 0.

    The melds come as near as they can to their `least`, and then as many places are filled as can be. The second
    aim costs the first nothing, since a meld gives a card up only when it gets another.

    >>> share_out([[0b01, 0b10], [0b01]], [1, 1])
    [[0, 2], [1]]
    """
    held = [[0] * len(places) for places in wants]
    holder: dict[int, tuple[int, int]] = {}
    used = tried = 0

    def grow(meld: int) -> bool:
        nonlocal used, tried
        empty = [place for place, card in enumerate(held[meld]) if not card]
        for place in empty:
            if free := wants[meld][place] & ~used:
                card = free & -free
                used |= card
                held[meld][place], holder[card] = card, (meld, place)
                return True
        for place in empty:
            while untried := wants[meld][place] & ~tried:
                card = untried & -untried
                tried |= card
                other, spot = holder[card]
                held[other][spot], held[meld][place], holder[card] = 0, card, (meld, place)
                if grow(other):
                    return True
                held[meld][place], held[other][spot], holder[card] = 0, card, (other, spot)
        return False

    for quotas in [least] if only_least else [least, [len(places) for places in wants]]:
        for meld, quota in enumerate(quotas):
            for _ in range(quota):
                tried = 0
                if not grow(meld):
                    break
    return held
