"""The expert while it lacks its contract: what to draw, discard and buy. Everything is weighed in points."""

from dataclasses import replace
from functools import cache, cached_property
from math import fsum

from cantina_engine.core.text import plural, t
from cantina_engine.poker.actions import BUY, DRAW_STOCK, TAKE_DISCARD, Discard
from cantina_engine.poker.bots import casual
from cantina_engine.poker.bots.casual import Move
from cantina_engine.poker.bots.outlook import Outlook, Prospect
from cantina_engine.poker.bots.pace import harder_contracts_follow
from cantina_engine.poker.bots.reading import EFFORT, GLANCE, Opening, Reading
from cantina_engine.poker.bots.rivals import MEAN_POINTS
from cantina_engine.poker.bots.shedding import CARD_COST
from cantina_engine.poker.cards import HIGH_ACE, JOKER, POINTS, RANK, WILDS, Card, named, naturals, points, without

MOVING_ON = 120
"""What an early contract is worth less than a late one, where making it brings the hard ones nearer."""
FEEDING = 20
"""Giving the next player a card for a late contract. An early one does them as much harm as good."""
FEEDING_A_WILD = 15
TAKING = 1.5
"""A card from the stock may open ways to the contract that are not yet the nearest."""
NEIGHBOUR = 3
"""For each card in hand with which a discard might yet have made a straight flush."""
NEAR = 3
"""In ranks."""


class Builder:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.view, self.hand, self.rivals = reading, reading.view, reading.hand, reading.rivals
        self.short = reading.nearest.short
        self.is_early = harder_contracts_follow(self.view, reading.seat)
        self.outlook = Outlook(
            wild_share=reading.odds.get(JOKER, 0),
            exposure=self.rivals.exposure,
            may_buy=self.view.buys_left[reading.seat] > 0,
            moving_on=MOVING_ON * self.is_early,
        )

    def draw(self) -> Move:
        top = casual.on_offer(self.view)
        if top is None:
            return DRAW_STOCK, t("Draw from the stock, to keep the deal moving.")
        helps = self.reading.is_helped_by(top)
        if helps and self.short == 1:
            return TAKE_DISCARD, t("The {card} completes your contract.", card=named(top))
        now = self._prospect()
        taking = TAKING + self._cost_with_discard(now.with_card(POINTS[top], helps, wild=top in WILDS))
        if taking >= fsum(chance * self._cost_with_discard(hand) for chance, hand in self.outlook.after_stock(now)):
            return DRAW_STOCK, plural(
                "You are {count} card short, and the stock is the better bet.",
                "You are {count} cards short, and the stock is the better bet.",
                self.short,
            )
        if helps:
            return TAKE_DISCARD, plural(
                "The {card} leaves you {count} card short.",
                "The {card} leaves you {count} cards short.",
                self.short - 1,
                card=named(top),
            )
        why = t("Few points matter more now than the stock’s chances, so take the cheap {card}.", card=named(top))
        return TAKE_DISCARD, why

    def buy(self, card: Card) -> Move | None:
        if not self.reading.is_helped_by(card):
            return None
        if self.short == 1:
            return BUY, t("The {card} completes your contract, so ask for it.", card=named(card))
        now, danger = self._prospect(), self.rivals.danger
        bought = self.outlook.after_stock(now.with_card(POINTS[card], helps=True, wild=card in WILDS))
        if fsum(chance * self.outlook.cost(hand, danger) for chance, hand in bought) >= self.outlook.cost(now, danger):
            return None
        return BUY, t("The {card} brings your contract closer, which is worth the extra points.", card=named(card))

    def discard(self) -> Move:
        left = {card: self._prospect(card) for card in self.hand}
        spare = [card for card, hand in left.items() if hand.short == self.short]
        cost_of = cache(self.outlook.cost)

        def cost(card: Card) -> float:
            return cost_of(left[card], self.rivals.danger_after(card)) + self._gift(card) + self._lost_chances(card)

        card = min(spare if spare and not self._may_give_up() else left, key=cost)
        if card in spare:
            why = t("The {card} does least for your contract, for the points that it costs.", card=named(card))
        else:
            why = t("The {card} would help, but not enough to risk holding its points.", card=named(card))
        return Discard(card=card), why

    def _may_give_up(self) -> bool:
        """Only under threat, and never to dodge an early contract that is a card away: that would be sitting out."""
        return any(self.view.down) and not (self.is_early and self.short == 1)

    @cached_property
    def _opening(self) -> Opening:
        return self.reading.opening(self.reading.nearest, EFFORT if self.view.drawn else GLANCE)

    def _prospect(self, discard: Card | None = None) -> Prospect:
        ways, gone = self.reading.ways, [discard] if discard else []
        still_open = [gaps for spare, gaps in ways if discard is None or discard in spare]
        gaps = set[str]().union(*(still_open or [gaps for _, gaps in ways]))
        hand = without(self.hand, gone)
        return Prospect(
            short=self.short + (not still_open),
            wilds=len(hand) - len(naturals(hand)),
            helps=self.reading.share(gaps if still_open else {*gaps, *naturals(gone)}),
            held=points(hand),
            spare=tuple(sorted((POINTS[each] for each in naturals(without(self._opening.rest, gone))), reverse=True)),
            stuck=sum(POINTS[each] + CARD_COST for each in without(self._opening.then.stuck, gone)),
        )

    def _cost_with_discard(self, hand: Prospect) -> float:
        """Of a hand that has drawn, and now goes down, or discards a wild or its costliest spare card."""
        if not hand.short:
            return self.outlook.cost(hand, danger=0)
        danger, costliest = self.rivals.danger, hand.spare[0] if hand.spare else MEAN_POINTS
        cost = self.outlook.cost(replace(hand, held=hand.held - costliest, spare=hand.spare[1:]), danger)
        if not hand.wilds:
            return cost
        less_a_wild = replace(hand, held=hand.held - POINTS[JOKER], short=hand.short + 1, wilds=hand.wilds - 1)
        return min(cost, self.outlook.cost(less_a_wild, danger) + self._gift(JOKER))

    def _gift(self, card: Card) -> float:
        """What it costs that the next player may take this card."""
        seat = self.rivals.next
        if self.view.down[seat] or harder_contracts_follow(self.view, seat):
            return 0
        return FEEDING_A_WILD if card in WILDS else FEEDING * self.rivals.wants(card)

    def _lost_chances(self, card: Card) -> float:
        if self.is_early or self.view.slots[0].kind != "straight_flush" or card in WILDS or self.hand.count(card) > 1:
            return 0
        suited = (other for other in set(naturals(self.hand)) if other[-1] == card[-1])
        return NEIGHBOUR * sum(0 < abs(_high_rank(card) - _high_rank(other)) <= NEAR for other in suited)


def _high_rank(card: Card) -> int:
    return HIGH_ACE if RANK[card] == 1 else RANK[card]
