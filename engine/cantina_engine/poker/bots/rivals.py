"""What the expert reads from the other players: how soon the deal may end, and which cards the next one wants.

The chances were counted in four-player games between casual bots.
"""

from collections.abc import Iterable
from functools import cached_property
from math import exp, log

from cantina_engine.core.values import Seat
from cantina_engine.poker.bots import casual
from cantina_engine.poker.cards import DECK, Card, naturals, points
from cantina_engine.poker.contracts import CONTRACTS
from cantina_engine.poker.narration import VisibleDiscard, VisibleDraw
from cantina_engine.poker.view import PokerView

MEAN_POINTS = points(DECK) / len(DECK)

_GOES_OUT = {1: -3.6, 2: -3.0, 3: -4.1, 4: -5.0, 5: -4.1, 6: -5.6, 7: -5.7, 8: -3.9, 9: -6.0, 10: -6.3}
"""By contract: the log odds of going down and out in one turn, with no melds on the table and no spare cards dealt."""
_WANTED_FOR_A_SET = 0.23
_WANTED_FOR_A_RUN = {"A": 0.13, "3": 0.09, "4": 0.14, "10": 0.25, "Q": 0.17, "K": 0.14}
_WANTED_MID_RUN = 0.2


class Rivals:
    def __init__(self, view: PokerView, seat: Seat) -> None:
        self.view, count = view, len(view.hand_sizes)
        clockwise = ((seat + later) % count for later in range(1, count))
        self.seats = [other for other in clockwise if view.hand_sizes[other]]
        self.next = self.seats[0]
        building = (view.hand_sizes[other] for other in self.seats if not view.down[other])
        self.exposure = MEAN_POINTS * sum(building) / len(self.seats)
        """What each would score on average, if the deal ended now."""

    @cached_property
    def danger(self) -> float:
        """The chance that somebody goes out before this seat's next turn."""
        mover = self.view.to_move
        return self._any_goes_out(self.seats[self.seats.index(mover) :] if mover in self.seats else self.seats)

    def danger_after(self, discard: Card) -> float:
        """The same, when the next player is offered this card."""
        view = self.view
        lets_them_out = view.down[self.next] and view.hand_sizes[self.next] == 1 and casual.addition(view, [discard])
        return 1 if lets_them_out else self.danger

    def _any_goes_out(self, seats: Iterable[Seat]) -> float:
        view, safe, melds = self.view, 1.0, len(self.view.melds)
        for seat in seats:
            size, contract = view.hand_sizes[seat], view.contracts[seat]
            if view.down[seat]:
                odds = -1 - 2.56 * log(size) + 0.17 * min(melds, 12)
            else:
                odds = _GOES_OUT[contract] + 0.15 * (size - 10 - contract) + 0.2 * min(melds, 8)
                odds += 0.28 * len(view.taken[seat])
            safe /= 1 + exp(odds)
        return 1 - safe

    def wants(self, card: Card) -> float:
        """The chance that this card, which is not wild, brings the next player's contract closer."""
        view, rank = self.view, card[:-1]
        taken = naturals(view.taken[self.next])
        if all(slot.kind == "set" for slot in CONTRACTS[view.contracts[self.next]]):
            if any(each[:-1] == rank for each in self._refused):
                return 0
            return _WANTED_FOR_A_SET * (1.1 if any(each[:-1] == rank for each in taken) else 1)
        if card in self._refused:
            return 0
        in_their_suit = any(each[-1] == card[-1] for each in taken)
        return _WANTED_FOR_A_RUN.get(rank, _WANTED_MID_RUN) * (1.15 if in_their_suit else 1)

    @cached_property
    def _refused(self) -> set[Card]:
        """The cards that the next player has lately discarded, or left on the pile."""
        refused: set[Card] = set()
        top: Card | None = None
        for line in self.view.recent:
            match line:
                case VisibleDiscard(seat=seat, card=top) if seat == self.next:
                    refused.add(top)
                case VisibleDiscard(card=top):
                    pass
                case VisibleDraw(seat=seat, source="stock") if top and seat == self.next:
                    refused.add(top)
        return refused
