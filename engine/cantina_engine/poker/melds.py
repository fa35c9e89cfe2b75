"""Sets and runs: what makes one, and what it takes once it is on the table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import Text, joined, listed, plural, t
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
)
from cantina_engine.poker.options import House

Kind = Literal["set", "straight", "straight_flush"]
End = Literal["low", "high"]

KINDS: tuple[Kind, ...] = ("set", "straight_flush", "straight")
SET_SIZE = 3
LONGEST_RUN = 13

_TOO_LONG = t("A run holds {most} cards at most.", most=LONGEST_RUN)


@dataclass(frozen=True, kw_only=True)
class Meld:
    kind: Kind
    cards: tuple[Card, ...]
    """For a run, from low to high."""
    low: int | None
    faces: tuple[Face, ...]
    """What each card counts as, which tells what a wild stands for."""
    owner: Seat


def spelled(kind: Kind, cards: Sequence[Card]) -> Text:
    """As an item in a list of melds."""
    written = joined(map(named, cards))
    match kind:
        case "set":
            return t("a set ({cards})", cards=written)
        case "straight":
            return t("a straight ({cards})", cards=written)
        case "straight_flush":
            return t("a straight flush ({cards})", cards=written)


def smallest(kind: Kind, rules: House) -> int:
    """The fewest cards in a further meld."""
    return SET_SIZE if kind == "set" else rules.min_straight


def lows(cards: Sequence[Card], size: int, rules: House) -> list[int]:
    """The ranks, rising, on which a run of `size` that holds these cards could start."""
    ranks = [RANK[card] for card in naturals(cards)]
    return [
        low for low in range(rules.lowest_rank, HIGH_ACE + 2 - size) if all((rank - low) % 13 < size for rank in ranks)
    ]


def fault(kind: Kind, cards: Sequence[Card], size: int, low: int | None, rules: House) -> Text | None:
    """Why these cards cannot be all or part of a meld of this size, if they cannot."""
    plain = naturals(cards)
    if reason := _set_fault(plain, low) if kind == "set" else _run_fault(kind, plain, size, low, rules):
        return reason
    if len(cards) > size:
        return _too_many(kind, size, len(cards))
    wilds = len(cards) - len(plain)
    if wilds == size:
        return t("A meld needs at least one card that is not wild.")
    if wilds > size - rules.fewest_naturals(size):
        return t(
            "At this table a new meld holds no more wilds than other cards, and this has {wilds} in {size}.",
            wilds=wilds,
            size=size,
        )
    return None


def _too_many(kind: Kind, size: int, held: int) -> Text:
    match kind:
        case "set":
            return t("This set needs exactly {size} cards, and has {held}.", size=size, held=held)
        case "straight":
            return t("This straight needs exactly {size} cards, and has {held}.", size=size, held=held)
        case "straight_flush":
            return t("This straight flush needs exactly {size} cards, and has {held}.", size=size, held=held)


def _too_few(kind: Kind, least: int, held: int) -> Text:
    cards = plural("{count} card", "{count} cards", held)
    match kind:
        case "set":
            return t("A set needs at least {least} cards, and this has {cards}.", least=least, cards=cards)
        case "straight":
            return t("A straight needs at least {least} cards, and this has {cards}.", least=least, cards=cards)
        case "straight_flush":
            return t("A straight flush needs at least {least} cards, and this has {cards}.", least=least, cards=cards)


def _wrong_suit(card: Card) -> Text:
    rank = named(card[:-1])
    match card[-1]:
        case "S":
            return t("A straight flush needs one suit, and the {rank} is a spade.", rank=rank)
        case "H":
            return t("A straight flush needs one suit, and the {rank} is a heart.", rank=rank)
        case "D":
            return t("A straight flush needs one suit, and the {rank} is a diamond.", rank=rank)
    return t("A straight flush needs one suit, and the {rank} is a club.", rank=rank)


def _odd_one(cards: Sequence[Card], traits: Sequence[str]) -> Card | None:
    """A card that differs from most."""
    counts = Counter(traits)
    usual = max(counts, key=counts.__getitem__, default=None)
    return next((card for card, trait in zip(cards, traits, strict=True) if trait != usual), None)


def _set_fault(plain: Sequence[Card], low: int | None) -> Text | None:
    if odd := _odd_one(plain, [card[:-1] for card in plain]):
        return t("A set needs one rank, and the {card} does not match.", card=named(odd))
    return None if low is None else t("A set has no low end: only a run starts on a rank.")


def _run_fault(kind: Kind, plain: Sequence[Card], size: int, low: int | None, rules: House) -> Text | None:
    if size > LONGEST_RUN:
        return _TOO_LONG
    if kind == "straight_flush" and (odd := _odd_one(plain, [card[-1] for card in plain])):
        return _wrong_suit(odd)
    for rank, times in Counter(card[:-1] for card in plain).items():
        if times == 2:
            return t("A run takes each rank once, and the {rank} is there twice.", rank=named(rank))
        if times > 2:
            return t(
                "A run takes each rank once, and the {rank} is there {times} times.", rank=named(rank), times=times
            )
    starts = lows(plain, size, rules)
    if not starts:
        return _gap_fault(plain, size, rules)
    if low is not None and low not in starts:
        ranks = listed((named(face(start)) for start in starts), "or")
        return t("This run cannot start on the {rank}, only on the {ranks}.", rank=named(face(low)), ranks=ranks)
    return None


def _gap_fault(plain: Sequence[Card], size: int, rules: House) -> Text:
    ranks = [RANK[card] for card in plain]
    if 1 in ranks and rules.aces == "high" and max(ranks) <= size:
        return t("At this table an ace is only high.")
    if any(all((rank - low) % 13 < size for rank in ranks) for low in ranks):
        return t("A run does not wrap round: an ace is at one end or the other.")
    ace_high = sorted(HIGH_ACE if rank == 1 else rank for rank in ranks)
    spreads = [ace_high] if rules.aces == "high" else [ace_high, sorted(ranks)]
    spread = min(spreads, key=lambda spread: spread[-1] - spread[0])
    gaps = [named(face(rank)) for rank in range(spread[0], spread[-1]) if rank not in spread]
    return t(
        "A run of {size} cannot reach from the {low} to the {high}: it skips the {gaps}.",
        size=size,
        low=named(face(spread[0])),
        high=named(face(spread[-1])),
        gaps=listed(gaps),
    )


def arrange(
    kind: Kind, cards: Sequence[Card], size: int, low: int | None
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


def make(kind: Kind, cards: Sequence[Card], low: int | None, owner: Seat, rules: House) -> Meld:
    """A meld of exactly these cards, given in any order. Raises `IllegalMove`."""
    size = len(cards)
    if size < (least := smallest(kind, rules)):
        raise IllegalMove(_too_few(kind, least, size))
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


def misfit(meld: Meld, card: Card, end: End | None, rules: House) -> Text:
    """Why a card does not go there."""
    if meld.low is None and end is not None:
        return t("A set has no ends: add the card without one.")
    if meld.low is not None and end is None:
        return t("Say which end of the run the card goes on: low or high.")
    wanted = openings(meld, rules).get(end)
    if wanted is None:
        if len(meld.cards) == LONGEST_RUN:
            return _TOO_LONG
        return t("That run can go no lower.") if end == "low" else t("That run can go no higher.")
    given = named(card)
    if end is None:
        return t("That set takes {wanted} or a wild, not the {card}.", wanted=one(wanted), card=given)
    if end == "high":
        return t("The high end of that run takes {wanted} or a wild, not the {card}.", wanted=one(wanted), card=given)
    if wanted[0] == "2":
        return t("The low end of that run takes only a wild, as the 2, not the {card}.", card=given)
    return t("The low end of that run takes {wanted} or a wild, not the {card}.", wanted=one(wanted), card=given)


def extended(meld: Meld, card: Card, counts_as: Face, end: End | None) -> Meld:
    if end == "low" and meld.low is not None:
        return replace(meld, cards=(card, *meld.cards), faces=(counts_as, *meld.faces), low=meld.low - 1)
    return replace(meld, cards=(*meld.cards, card), faces=(*meld.faces, counts_as))
