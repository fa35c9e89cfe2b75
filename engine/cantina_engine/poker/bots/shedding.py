"""How a player who is down gets rid of the most: a bounded search over further melds and additions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from cantina_engine.poker.cards import HIGH_ACE, JOKER, POINTS, RANK, WILDS, Card, naturals
from cantina_engine.poker.melds import LONGEST_RUN, SET_SIZE, End, Kind, Meld
from cantina_engine.poker.options import House

CARD_COST = 10
"""What a card in hand costs beyond its points, since it stands in the way of going out."""


class NewMeld(NamedTuple):
    kind: Kind
    cards: tuple[Card, ...]
    low: int | None


class Extension(NamedTuple):
    meld: int
    card: Card
    end: End


Play = NewMeld | Extension
"""In a play, the joker stands for any wild."""


class Shed(NamedTuple):
    cost: float
    """Of the cards that are stuck, after the costliest is discarded: 0 is going out."""
    stuck: tuple[Card, ...]
    first: Play | None
    """`None` when all that remains is to add to sets, and to put spare wilds anywhere."""


class _Run(NamedTuple):
    meld: int
    low: int
    high: int
    suit: str


class _Position(NamedTuple):
    cards: tuple[Card, ...]
    wilds: int
    sets: frozenset[int]
    runs: tuple[_Run, ...]


def shed(hand: Sequence[Card], table: Sequence[Meld], rules: House, effort: int = 400) -> Shed:
    """The best way found to play this hand, which has drawn, in `effort` positions or a few more."""
    plain = naturals(hand)
    copies = Counter(RANK[card] for card in plain)
    # Odd cards come first: three of a kind can look after themselves.
    plain.sort(key=lambda card: (min(copies[RANK[card]], SET_SIZE), -POINTS[card], card))
    sets = frozenset(RANK[meld.faces[0] + "S"] for meld in table if meld.low is None)
    runs = tuple(
        _Run(index, meld.low, meld.low + len(meld.cards) - 1, meld.faces[0][-1] * (meld.kind == "straight_flush"))
        for index, meld in enumerate(table)
        if meld.low is not None
    )
    search = _Shedding(rules, effort)
    search.explore(_Position(tuple(plain), sum(card in WILDS for card in hand), sets, runs), (), None)
    return search.best


class _Shedding:
    def __init__(self, rules: House, effort: int) -> None:
        self.rules, self.effort = rules, effort
        self.best = Shed(inf, (), None)
        self.seen: dict[tuple[_Position, bool], float] = {}

    def explore(self, at: _Position, stuck: tuple[Card, ...], first: Play | None) -> None:
        """Settles one card that no set takes, in each way that it can be settled, and goes on to the next."""
        costs = [POINTS[card] + CARD_COST for card in stuck]
        cost = sum(costs) - max(costs, default=0)
        if cost >= min(self.best.cost, self.seen.get((at, bool(stuck)), inf)):
            return
        if len(self.seen) > self.effort and self.best.cost < inf:
            return
        self.seen[at, bool(stuck)] = cost
        card = next((card for card in at.cards if RANK[card] not in at.sets), None)
        if card is None:
            if stuck or at.cards or at.wilds:  # something must be left to discard
                self.best = Shed(cost, stuck, first)
            return
        ways = [*self._extensions(at, card), *self._sets(at, card), *self._straights(at, card)]
        for play, then in sorted(ways, key=lambda way: -way[1].wilds):
            self.explore(then, stuck, first or play)
        index = at.cards.index(card)
        self.explore(_Position(at.cards[:index] + at.cards[index + 1 :], *at[1:]), (*stuck, card), first)

    def _sets(self, at: _Position, card: Card) -> Iterator[tuple[Play, _Position]]:
        used, rest, wilds = _take(at, card, [RANK[card]] * SET_SIZE, "")
        if wilds >= 0 and SET_SIZE - used.count(JOKER) >= self.rules.fewest_naturals(SET_SIZE):
            yield NewMeld("set", used, None), _Position(rest, wilds, at.sets | {RANK[card]}, at.runs)

    def _straights(self, at: _Position, card: Card) -> Iterator[tuple[Play, _Position]]:
        size = self.rules.min_straight
        held = {place for each in at.cards for place in _places(each)}
        least = max(size - at.wilds, self.rules.fewest_naturals(size), 2)
        for place in _places(card) if len(held) >= least else ():
            for low in range(max(self.rules.lowest_rank, place - size + 1), min(place, HIGH_ACE - size + 1) + 1):
                ranks = range(low, low + size)
                if len(held.intersection(ranks)) >= least:
                    used, rest, wilds = _take(at, card, ranks, "")
                    runs = (*at.runs, _Run(-1, low, ranks[-1], ""))
                    yield NewMeld("straight", used, low), _Position(rest, wilds, at.sets, runs)

    def _extensions(self, at: _Position, card: Card) -> Iterator[tuple[Play, _Position]]:
        for index, (meld, low, high, suit) in enumerate(at.runs):
            for place in _places(card) if suit in ("", card[-1]) else ():
                ranks = range(low - 1, place - 1, -1) if place < low else range(high + 1, place + 1)
                if place < self.rules.lowest_rank or not 0 < len(ranks) < LONGEST_RUN - (high - low):
                    continue
                used, rest, wilds = _take(at, card, ranks, suit)
                if wilds >= 0:
                    longer = _Run(meld, min(low, place), max(high, place), suit)
                    runs = (*at.runs[:index], longer, *at.runs[index + 1 :])
                    play = Extension(meld, used[0], "low" if place < low else "high")
                    yield play, _Position(rest, wilds, at.sets, runs)


def _places(card: Card) -> tuple[int, ...]:
    return (1, HIGH_ACE) if RANK[card] == 1 else (RANK[card],)


def _take(at: _Position, card: Card, ranks: Sequence[int], suit: str) -> tuple[tuple[Card, ...], tuple[Card, ...], int]:
    """Fills these ranks, with `card` among them: the cards used, those left, and the wilds left, perhaps below 0."""
    rest, used = list(at.cards), []
    for place in ranks:
        rank = 1 if place == HIGH_ACE else place
        fitting = [each for each in rest if RANK[each] == rank and suit in ("", each[-1])]
        used.append(card if card in fitting else fitting[0] if fitting else JOKER)
        if fitting:
            rest.remove(used[-1])
    return tuple(used), tuple(rest), at.wilds - used.count(JOKER)
