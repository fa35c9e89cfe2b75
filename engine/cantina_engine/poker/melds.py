"""Sets and runs: what makes one, and what it takes once it is on the table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import counted, listed
from cantina_engine.core.values import Seat
from cantina_engine.poker.cards import (
    HIGH_ACE,
    RANK,
    WILDS,
    Card,
    Face,
    face,
    named,
    naturals,
    one,
    rank_name,
    suit_name,
)
from cantina_engine.poker.options import House

Service = Literal["set", "straight", "straight_flush"]
End = Literal["low", "high"]

SERVICES: tuple[Service, ...] = ("set", "straight_flush", "straight")
SET_SIZE = 3
LONGEST_RUN = 13


@dataclass(frozen=True, kw_only=True)
class Meld:
    kind: Service
    cards: tuple[Card, ...]
    """For a run, from low to high."""
    low: int | None
    faces: tuple[Face, ...]
    """What each card counts as, which tells what a wild stands for."""
    owner: Seat


def kind_name(kind: Service) -> str:
    return kind.replace("_", " ")


def times(count: int) -> str:
    return "twice" if count == 2 else f"{count} times"


def smallest(kind: Service, rules: House) -> int:
    """The fewest cards in a further meld."""
    return SET_SIZE if kind == "set" else rules.min_straight


def lows(cards: Sequence[Card], size: int, rules: House) -> list[int]:
    """The ranks, rising, on which a run of `size` that holds these cards could start."""
    ranks = [RANK[card] for card in naturals(cards)]
    return [
        low for low in range(rules.lowest_rank, HIGH_ACE + 2 - size) if all((rank - low) % 13 < size for rank in ranks)
    ]


def fault(kind: Service, cards: Sequence[Card], size: int, low: int | None, rules: House) -> str | None:
    """Why these cards cannot be all or part of a meld of this size, if they cannot."""
    plain = naturals(cards)
    if reason := _set_fault(plain, low) if kind == "set" else _run_fault(kind, plain, size, low, rules):
        return reason
    if len(cards) > size:
        return f"This {kind_name(kind)} needs exactly {size} cards, and has {len(cards)}."
    wilds = len(cards) - len(plain)
    if wilds == size:
        return "A meld needs at least one card that is not wild."
    if wilds > size - rules.fewest_naturals(size):
        return f"At this table a new meld holds no more wilds than other cards, and this has {wilds} in {size}."
    return None


def _odd_one(cards: Sequence[Card], traits: Sequence[str]) -> Card | None:
    """A card that differs from most."""
    counts = Counter(traits)
    usual = max(counts, key=counts.__getitem__, default=None)
    return next((card for card, trait in zip(cards, traits, strict=True) if trait != usual), None)


def _set_fault(plain: Sequence[Card], low: int | None) -> str | None:
    if odd := _odd_one(plain, [card[:-1] for card in plain]):
        return f"A set needs one rank, and the {named(odd)} does not match."
    return None if low is None else "A set has no low end: only a run starts on a rank."


def _run_fault(kind: Service, plain: Sequence[Card], size: int, low: int | None, rules: House) -> str | None:
    if size > LONGEST_RUN:
        return f"A run holds {LONGEST_RUN} cards at most."
    if kind == "straight_flush" and (odd := _odd_one(plain, [card[-1] for card in plain])):
        return f"A straight flush needs one suit, and the {rank_name(odd)} is a {suit_name(odd)}."
    for name, count in Counter(map(rank_name, plain)).items():
        if count > 1:
            return f"A run takes each rank once, and the {name} is there {times(count)}."
    starts = lows(plain, size, rules)
    if not starts:
        return _gap_fault(plain, size, rules)
    if low is not None and low not in starts:
        ranks = listed((named(face(start)) for start in starts), "or")
        return f"This run cannot start on the {named(face(low))}, only on the {ranks}."
    return None


def _gap_fault(plain: Sequence[Card], size: int, rules: House) -> str:
    ranks = [RANK[card] for card in plain]
    if 1 in ranks and rules.aces == "high" and max(ranks) <= size:
        return "At this table an ace is only high."
    if any(all((rank - low) % 13 < size for rank in ranks) for low in ranks):
        return "A run does not wrap round: an ace is at one end or the other."
    ace_high = sorted(HIGH_ACE if rank == 1 else rank for rank in ranks)
    spreads = [ace_high] if rules.aces == "high" else [ace_high, sorted(ranks)]
    spread = min(spreads, key=lambda spread: spread[-1] - spread[0])
    gaps = [named(face(rank)) for rank in range(spread[0], spread[-1]) if rank not in spread]
    reach = f"from the {named(face(spread[0]))} to the {named(face(spread[-1]))}"
    return f"A run of {size} cannot reach {reach}: it skips the {listed(gaps)}."


def arrange(
    kind: Service, cards: Sequence[Card], size: int, low: int | None
) -> tuple[tuple[Card | None, ...], tuple[Face, ...]]:
    """Cards without a `fault` in their places, with `None` for the gaps, and what each place calls for."""
    plain = naturals(cards)
    wilds = [card for card in cards if card in WILDS]
    if low is None:
        return (*plain, *wilds, *[None] * (size - len(cards))), (plain[0][:-1] if plain else "",) * size
    suit = plain[0][-1] if plain and kind == "straight_flush" else ""
    placed = {(RANK[card] - low) % 13: card for card in plain}
    first, last = min(placed, default=0), max(placed, default=0)
    # A wild is worth most as the 2, which nothing else can be, and then between two cards.
    gaps = sorted(
        set(range(size)) - set(placed), key=lambda gap: (low + gap != 2, max(first - gap, gap - last, 0), gap)
    )
    placed.update(zip(sorted(gaps[: len(wilds)]), wilds, strict=True))
    return tuple(map(placed.get, range(size))), tuple(face(low + place, suit) for place in range(size))


def make(kind: Service, cards: Sequence[Card], low: int | None, owner: Seat, rules: House) -> Meld:
    """A meld of exactly these cards, given in any order. Raises `IllegalMove`."""
    size = len(cards)
    if size < (least := smallest(kind, rules)):
        raise IllegalMove(f"A {kind_name(kind)} needs at least {least} cards, and this has {counted(size, 'card')}.")
    if reason := fault(kind, cards, size, low, rules):
        raise IllegalMove(reason)
    if kind != "set" and low is None:
        low = lows(cards, size, rules)[-1]
    places, faces = arrange(kind, cards, size, low)
    return Meld(kind=kind, cards=tuple(filter(None, places)), low=low, faces=faces, owner=owner)


def openings(meld: Meld, rules: House) -> dict[End | None, Face]:
    """What a meld would take next: at each open end of a run, or under `None` for a set."""
    if meld.low is None:
        return {None: meld.faces[0]}
    if len(meld.cards) == LONGEST_RUN:
        return {}
    suit = meld.faces[0][-1] if meld.kind == "straight_flush" else ""
    ends: dict[End, int] = {"low": meld.low - 1, "high": meld.low + len(meld.cards)}
    return {end: face(rank, suit) for end, rank in ends.items() if rules.lowest_rank <= rank <= HIGH_ACE}


def misfit(meld: Meld, card: Card, end: End | None, rules: House) -> str:
    """Why a card does not go there."""
    if meld.low is None and end is not None:
        return "A set has no ends: add the card without one."
    if meld.low is not None and end is None:
        return "Say which end of the run the card goes on: low or high."
    wanted = openings(meld, rules).get(end)
    if wanted is None:
        full = len(meld.cards) == LONGEST_RUN
        return f"A run holds {LONGEST_RUN} cards at most." if full else f"That run can go no {end}er."
    place = f"The {end} end of that run" if end else "That set"
    takes = "only a wild, as the 2" if wanted[0] == "2" else f"{one(named(wanted))} or a wild"
    return f"{place} takes {takes}, not the {named(card)}."


def extended(meld: Meld, card: Card, counts_as: Face, end: End | None) -> Meld:
    if end == "low" and meld.low is not None:
        return replace(meld, cards=(card, *meld.cards), faces=(counts_as, *meld.faces), low=meld.low - 1)
    return replace(meld, cards=(*meld.cards, card), faces=(*meld.faces, counts_as))
