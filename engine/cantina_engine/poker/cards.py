"""Cards, written as rank and suit ("10H", "AS") or "JK". Identical cards are interchangeable."""

from collections.abc import Iterable

from cantina_engine.core.text import Text, t, tc

Card = str
Face = str
"""What a place in a meld calls for: a card ("7H"), or a rank in any suit ("7")."""

JOKER = "JK"
SUITS = "SHDC"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
HIGH_ACE = 14
DECK: tuple[Card, ...] = (*(rank + suit for rank in RANKS for suit in SUITS), JOKER, JOKER)
WILDS = frozenset({JOKER, *("2" + suit for suit in SUITS)})
RANK = {card: RANKS.index(card[:-1]) + 1 for card in DECK if card not in WILDS}
"""The rank of each card that is not wild, from the ace's 1 to the king's 13."""
POINTS = {card: 40 if card in WILDS else {1: 20, 10: 10, 11: 20, 12: 20, 13: 20}.get(RANK[card], 5) for card in DECK}

_SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_RANK_NAMES = {"A": t("ace"), "J": t("jack"), "Q": t("queen"), "K": t("king"), JOKER: t("joker")}
_ONE_OF = {"A": t("an ace"), "J": t("a jack"), "Q": t("a queen"), "K": t("a king"), JOKER: t("a joker")}


def known(card: str) -> Card:
    if card not in POINTS:
        raise ValueError(
            t(
                "{text} is not a card: write a rank and a suit, such as 10H or AS, or JK for a joker",
                text=f"{card!r:.20}",
            )
        )
    return card


def decks_for(players: int, seats: int = 0) -> int:
    """A table that has had four `seats` keeps its four decks, however many leave.

    >>> [decks_for(players) for players in (2, 3, 4, 6, 7, 8, 12)], decks_for(3, seats=6)
    ([2, 2, 4, 5, 5, 6, 8], 4)
    """
    return 2 if max(players, seats) < 4 else 4 + max(0, players - 4) // 2


def points(cards: Iterable[Card]) -> int:
    """
    >>> points(["AS", "10H", "7C", "2D", "JK"])
    115
    """
    return sum(POINTS[card] for card in cards)


def naturals(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card not in WILDS]


def without(cards: Iterable[Card], gone: Iterable[Card]) -> tuple[Card, ...]:
    """The cards, less one copy of each in `gone` that is among them."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def face(rank: int, suit: str = "") -> Face:
    return RANKS[(rank - 1) % 13] + suit


def fits(card: Card, wanted: Face) -> bool:
    return card in WILDS or wanted in (card, card[:-1])


def named(card: Card | Face) -> str:
    """
    >>> named("10H"), named("JK"), named("Q")
    ('10♥', 'joker', 'queen')
    """
    return card[:-1] + _SUIT_SIGNS[card[-1]] if card[-1] in SUITS else _RANK_NAMES.get(card, card)


def one(card: Card | Face) -> Text:
    """
    >>> one("8H"), one("A"), one("JK")
    ('an 8♥', 'an ace', 'a joker')
    """
    if card in _ONE_OF:
        return _ONE_OF[card]
    if card[0] in "8A":
        return tc("a playing card", "an {card}", card=named(card))
    return tc("a playing card", "a {card}", card=named(card))
