"""One hand as the expert reads it: the nearest contract, the ways to go down, and the cards still to be seen."""

from collections import Counter
from functools import cached_property
from itertools import chain, islice
from math import fsum
from typing import NamedTuple

from cantina_engine.poker.bots.rivals import Rivals
from cantina_engine.poker.bots.shedding import Shed, shed
from cantina_engine.poker.cards import DECK, JOKER, WILDS, Card, Face, without
from cantina_engine.poker.melds import Meld
from cantina_engine.poker.solver.search import Choice, Planned, Search, cards_for
from cantina_engine.poker.view import PokerView

MOST_CHOICES = 150
MOST_CONTRACTS = 16
EFFORT = 250
"""Positions searched for each way of going down."""
GLANCE = 40
"""Positions searched for each card that might be drawn."""


class Opening(NamedTuple):
    """A way to go down, and how the rest of the turn would go."""

    contract: tuple[Planned, ...]
    rest: tuple[Card, ...]
    table: tuple[Meld, ...]
    then: Shed


class Reading:
    """Each part is worked out when it is first needed."""

    def __init__(self, view: PokerView) -> None:
        assert view.seat is not None
        self.view, self.seat, self.hand = view, view.seat, view.hand or ()
        self.rivals = Rivals(view, view.seat)

    @cached_property
    def _search(self) -> Search:
        return Search(self.hand, self.view.slots, self.view.rules)

    @cached_property
    def nearest(self) -> Choice:
        return self._search.best()

    @cached_property
    def ways(self) -> list[tuple[set[Card], set[Face]]]:
        """For each nearest way to the contract, the cards that it can spare and its gaps."""
        return [self._search.needs(choice) for choice in islice(self._search.within(self.nearest.short), MOST_CHOICES)]

    def is_helped_by(self, card: Card) -> bool:
        return any(Search([*self.hand, card], self.view.slots, self.view.rules).within(self.nearest.short - 1))

    @cached_property
    def odds(self) -> dict[Card, float]:
        """The chance of each card coming off the stock, from all that has been seen. The joker is any wild."""
        view = self.view
        unseen = Counter(DECK * view.decks)
        unseen.subtract(chain(self.hand, view.buried, filter(None, [view.discard])))
        unseen.subtract(chain(*(meld.cards for meld in view.melds), *(view.taken[seat] for seat in self.rivals.seats)))
        unseen[JOKER] += sum(unseen.pop(wild) for wild in WILDS - {JOKER})
        total = sum(count for count in unseen.values() if count > 0)
        return {card: count / total for card, count in unseen.items() if count > 0}

    def share(self, gaps: set[Face]) -> float:
        """The share of the unseen cards, wilds apart, that would fill one of these gaps."""
        return fsum(self.odds.get(card, 0) for card in frozenset[Card]().union(*map(cards_for, gaps)))

    def opening(self, choice: Choice, effort: int) -> Opening:
        contract = self._search.fill(choice)
        rest = without(self.hand, (card for meld in contract for card in meld.cards if card))
        laid = (
            Meld(kind=m.kind, cards=tuple(card or JOKER for card in m.cards), low=m.low, faces=m.faces, owner=self.seat)
            for m in contract
        )
        table = (*self.view.melds, *laid)
        return Opening(contract, rest, table, shed(rest, table, self.view.rules, effort))

    def best_opening(self) -> Opening:
        """For a hand that holds its contract."""
        choices = sorted(islice(self._search.within(0), MOST_CHOICES), key=lambda choice: -choice.placed)
        chosen = self.opening(self.nearest, EFFORT)
        for choice in choices[:MOST_CONTRACTS]:
            if chosen.then.cost and choice != self.nearest:
                chosen = min(chosen, self.opening(choice, EFFORT), key=lambda each: each.then.cost)
        return chosen
