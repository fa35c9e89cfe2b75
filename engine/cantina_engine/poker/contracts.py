"""The ten contracts."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from cantina_engine.core.text import listed
from cantina_engine.poker.melds import SET_SIZE, Service, kind_name
from cantina_engine.poker.options import House

LARGEST_HAND = 20


@dataclass(frozen=True)
class Slot:
    """One meld that a contract asks for."""

    kind: Service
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


def described(slots: Iterable[Slot]) -> str:
    """
    >>> described(CONTRACTS[6])
    'a straight flush of 7 and 2 sets'
    """
    parts = []
    for slot, count in Counter(slots).items():
        name = kind_name(slot.kind)
        melds = f"a {name}" if count == 1 else f"{count} {name}{'es' if name.endswith('h') else 's'}"
        parts.append(melds if slot == _SET else f"{melds} of {slot.size}")
    return listed(parts)
