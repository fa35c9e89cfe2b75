"""The ten contracts."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from cantina_engine.core.text import Text, listed, plural
from cantina_engine.poker.melds import SET_SIZE, Kind
from cantina_engine.poker.options import House

LARGEST_HAND = 20


@dataclass(frozen=True)
class Slot:
    """One meld that a contract asks for."""

    kind: Kind
    size: int


_SET = Slot("set", SET_SIZE)
_FLUSH = Slot("straight_flush", 5)

CONTRACTS: dict[int, tuple[Slot, ...]] = {
    1: (_SET,) * 2,
    2: (Slot("straight", 5), _SET),
    3: (_SET,) * 3,
    4: (_FLUSH, _SET, _SET),
    5: (_SET,) * 4,
    6: (Slot("straight_flush", 7), _SET, _SET),
    7: (_FLUSH,) * 2,
    8: (_SET,) * 5,
    9: (_FLUSH,) * 3,
    10: (Slot("straight_flush", 10), _SET, _SET),
}
"""Runs come before sets, which the solver relies on."""


def hand_size(deal: int, contract: int, rules: House) -> int:
    """How many cards a player on this contract is dealt."""
    return min(LARGEST_HAND, 10 + (deal if rules.deal_size == "by_deal" else contract))


def described(slots: Iterable[Slot]) -> Text:
    """
    >>> described(CONTRACTS[6])
    'a straight flush of 7 and 2 sets'
    """
    return listed(_described(slot, count) for slot, count in Counter(slots).items())


def _described(slot: Slot, count: int) -> Text:
    match slot.kind:
        case "set" if slot.size == SET_SIZE:
            return plural("a set", "{count} sets", count)
        case "set":
            return plural("a set of {size}", "{count} sets of {size}", count, size=slot.size)
        case "straight":
            return plural("a straight of {size}", "{count} straights of {size}", count, size=slot.size)
        case "straight_flush":
            return plural("a straight flush of {size}", "{count} straight flushes of {size}", count, size=slot.size)
