"""The expert bot. It plans its whole turn, counts the cards that it has seen, and minds the next player.

Everything is weighed in points. The weights are estimates, fitted to four-player games between bots.
"""

from collections.abc import Sequence

from cantina_engine.core.text import Text, plural, t
from cantina_engine.poker.actions import DRAW_STOCK, TAKE_DISCARD, Add, Discard, Lay, Proposal
from cantina_engine.poker.bots import casual
from cantina_engine.poker.bots.building import Builder
from cantina_engine.poker.bots.casual import Move
from cantina_engine.poker.bots.pace import lighten, stays_behind
from cantina_engine.poker.bots.reading import GLANCE, Opening, Reading
from cantina_engine.poker.bots.shedding import NewMeld, shed
from cantina_engine.poker.cards import JOKER, WILDS, Card, named, naturals, points, without
from cantina_engine.poker.melds import Kind, Meld, openings
from cantina_engine.poker.view import PokerView

GOING_OUT = 15
CATCHING = 0.35
"""What going out is worth beyond that, as a share of the points that the others hold."""
ENDING_NOW = 0.15
"""The same, for a deal that another player ends before this seat's next turn."""
SMALL_HAND = 5


class Expert:
    """One decision."""

    def __init__(self, view: PokerView) -> None:
        self.reading = reading = Reading(view)
        self.view, self.seat, self.hand, self.rules, self.rivals = (
            view,
            reading.seat,
            reading.hand,
            view.rules,
            reading.rivals,
        )
        self._going_out = GOING_OUT + CATCHING * self.rivals.exposure

    def move(self) -> Move:
        view = self.view
        if view.down[self.seat]:
            return self._play_on() if view.drawn else self._draw_to_shed(self.hand, view.melds)
        opening = None if self.reading.nearest.short else self.reading.best_opening()
        if stays_behind(view) and not (opening and self._can_go_out(opening)):
            return lighten(view)
        if opening is None:
            return Builder(self.reading).discard() if view.drawn else Builder(self.reading).draw()
        if not view.drawn:
            return self._draw_to_shed(opening.rest, opening.table)
        kept = len(opening.then.stuck) - 1
        lay = Lay(melds=tuple(meld.proposal() for meld in opening.contract))
        if kept <= 0:
            return lay, t("Laid this way, you can go out this turn.")
        return lay, plural(
            "Laid this way, you can end the turn with only {count} card.",
            "Laid this way, you can end the turn with only {count} cards.",
            kept,
        )

    def buy(self) -> Move | None:
        """Whether to ask for the discard, out of turn."""
        card = self.view.on_offer
        if card is None or not self.reading.nearest.short or stays_behind(self.view):
            return None
        return Builder(self.reading).buy(card)

    def _can_go_out(self, opening: Opening) -> bool:
        """This turn, whatever the stock holds."""
        if self.view.drawn:
            return not opening.then.cost
        top = casual.on_offer(self.view)
        return top is not None and self._cost([*opening.rest, top], opening.table) < 0

    def _cost(self, hand: Sequence[Card], table: Sequence[Meld]) -> float:
        return shed(hand, table, self.rules, GLANCE).cost or -self._going_out

    def _cost_after_stock(self, hand: Sequence[Card], table: Sequence[Meld]) -> float:
        """The mean over what might be drawn. Suits matter only at the end of a straight flush."""
        ends = {face for meld in table for face in openings(meld, self.rules).values()}
        alike: dict[str, tuple[Card, float]] = {}
        for card, chance in self.reading.odds.items():
            key = card if card in ends or card == JOKER else card[:-1]
            alike[key] = card, chance + alike.get(key, (card, 0))[1]
        return sum(chance * self._cost([*hand, card], table) for card, chance in alike.values())

    def _draw_to_shed(self, hand: Sequence[Card], table: Sequence[Meld]) -> Move:
        if top := casual.on_offer(self.view):
            cost = self._cost([*hand, top], table)
            if cost < 0:
                return TAKE_DISCARD, t("With the {card} you can go out this turn.", card=named(top))
            if cost < self._cost_after_stock(hand, table):
                return TAKE_DISCARD, t(
                    "The {card} leaves you better off than a card from the stock is likely to.", card=named(top)
                )
        return DRAW_STOCK, t("A card from the stock is likely to do more for you than the discard.")

    def _play_on(self) -> Move:
        hand, table = self.hand, self.view.melds
        if len(hand) == 1:
            return Discard(card=hand[0]), t("Discard your last card to go out.")
        plan = shed(hand, table, self.rules)
        wilds = [card for card in hand if card in WILDS]
        if isinstance(plan.first, NewMeld):
            kind, cards, low = plan.first
            offer = Proposal(kind=kind, cards=tuple(wilds.pop() if card == JOKER else card for card in cards), low=low)
            return Lay(melds=(offer,)), _why_lay(kind, going_out=not plan.cost)
        if plan.first:
            meld, card, end = plan.first
            add: Add | None = Add(meld=meld, card=wilds.pop() if card == JOKER else card, end=end)
        else:
            playable = without(hand, plan.stuck)
            add = casual.addition(self.view, naturals(playable) or playable)
            if add and plan.cost and add.card in WILDS and len(wilds) == 1 and self._better_kept(add.card):
                card = min(dict.fromkeys(plan.stuck), key=lambda card: self._cost_of_discarding(card, hand))
                return Discard(card=card), t(
                    "Discard the {card} and keep your wild, which may make a meld of what you draw.", card=named(card)
                )
        if add and plan.cost:
            return add, t("Add the {card}, as part of the play that sheds the most.", card=named(add.card))
        if add:
            return add, t("Add the {card}, on the way to going out.", card=named(add.card))
        card = min(dict.fromkeys(hand), key=lambda card: self._cost_of_discarding(card, hand))
        return Discard(card=card), t(
            "Without the {card} you hold the best mix of few points and good chances.", card=named(card)
        )

    def _better_kept(self, wild: Card) -> bool:
        rest = without(self.hand, [wild])
        keeping, playing = (min(self._cost_of_discarding(card, hand) for card in rest) for hand in (self.hand, rest))
        return keeping < playing

    def _cost_of_discarding(self, card: Card, hand: Sequence[Card]) -> float:
        rest, danger = without(hand, [card]), self.rivals.danger_after(card)
        small = len(naturals(rest)) <= SMALL_HAND
        later = self._cost_after_stock(rest, self.view.melds) if small else points(rest)
        now = points(rest) - ENDING_NOW * self.rivals.exposure
        return danger * now + (1 - danger) * later


def _why_lay(kind: Kind, going_out: bool) -> Text:
    match kind:
        case "set" if going_out:
            return t("Lay this set, on the way to going out.")
        case "set":
            return t("Lay this set, as part of the play that sheds the most.")
        case "straight" if going_out:
            return t("Lay this straight, on the way to going out.")
        case "straight":
            return t("Lay this straight, as part of the play that sheds the most.")
        case "straight_flush" if going_out:
            return t("Lay this straight flush, on the way to going out.")
        case "straight_flush":
            return t("Lay this straight flush, as part of the play that sheds the most.")
