"""The expert bot. It plans its whole turn, counts the cards that it has seen, and minds the next player.

Everything is weighed in points. The weights are estimates, fitted to four-player games between bots.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, islice
from math import fsum
from typing import NamedTuple

from cantina_engine.core.text import Text, plural, t
from cantina_engine.poker.actions import DRAW_STOCK, TAKE_DISCARD, Add, Discard, Lay, Proposal
from cantina_engine.poker.bots import casual
from cantina_engine.poker.bots.casual import Move
from cantina_engine.poker.bots.pace import lighten, may_linger, stays_behind
from cantina_engine.poker.bots.shedding import CARD_COST, NewMeld, Shed, shed
from cantina_engine.poker.cards import DECK, JOKER, POINTS, WILDS, Card, Face, fits, named, naturals, points, without
from cantina_engine.poker.melds import Kind, Meld, openings
from cantina_engine.poker.rounds import after
from cantina_engine.poker.solver.search import Choice, Planned, Search, cards_for
from cantina_engine.poker.view import PokerView

GOING_OUT = 25
"""Going out catches the others with their cards."""
FEEDING = 6
"""Giving the next player a card that they can use."""
GOING_DOWN = 45
"""The least that it is worth, since only a player who is down can go out."""
MOVING_ON = 200
"""An early contract that is missed is tried again with a larger hand, and puts off the hard ones."""
LOOKS = 2.2
"""How many fresh cards a turn offers, in effect: the stock's, and the discard."""

MOST_CHOICES = 150
MOST_CONTRACTS = 16
SMALL_HAND = 5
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


class Expert:
    """One decision."""

    def __init__(self, view: PokerView) -> None:
        assert view.seat is not None
        self.view, self.seat, self.hand, self.rules = view, view.seat, view.hand or (), view.rules
        self.others = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]

    def move(self) -> Move:
        view = self.view
        if view.down[self.seat]:
            return self._play_on() if view.drawn else self._draw_to_shed(self.hand, view.melds)
        search = Search(self.hand, view.slots, self.rules)
        best = search.best()
        opening = None if best.short else self._best_opening(search, best)
        if stays_behind(view) and not (opening and self._can_go_out(opening)):
            return lighten(view)
        if opening is None:
            return self._build(search, best) if view.drawn else self._draw_to_build(search, best.short)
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
        return casual.casual_buy(self.view)

    @cached_property
    def _odds(self) -> dict[Card, float]:
        """The chance of each card coming off the stock, from all that has been seen. The joker is any wild."""
        view = self.view
        unseen = Counter(DECK * view.decks)
        unseen.subtract(chain(self.hand, view.buried, filter(None, [view.discard])))
        unseen.subtract(chain(*(meld.cards for meld in view.melds), *(view.taken[seat] for seat in self.others)))
        unseen[JOKER] += sum(unseen.pop(wild) for wild in WILDS - {JOKER})
        total = sum(count for count in unseen.values() if count > 0)
        return {card: count / total for card, count in unseen.items() if count > 0}

    @cached_property
    def _danger(self) -> float:
        """Roughly, the chance that somebody goes out before this seat's next turn."""
        safe = 1.0
        for seat in self.others:
            safe *= 1 - (0.55 / self.view.hand_sizes[seat] ** 0.8 if self.view.down[seat] else 0.04)
        return 1 - safe

    def _hope(self, short: int, helps: float) -> float:
        """The chance of going down before the deal ends, when that share of the unseen cards would help."""
        lasts = 1 - self._danger
        hope = 1.0
        for _ in range(short):
            step = min(1, LOOKS * helps)
            hope *= step * lasts / (1 - (1 - step) * lasts * 0.8)
            lasts *= 0.87  # each further card is needed later, when more players are down
        return hope

    def _outlook(self, held: float, hope: float, stuck: float = 0) -> float:
        """What the deal is likely to cost a player who is not down."""
        far_to_go = may_linger(self.view) and self.rules.contracts - self.view.contracts[self.seat] >= 5
        return held - hope * max(GOING_DOWN, held - stuck - MOVING_ON * far_to_go)

    def _gift(self, card: Card) -> float:
        """What it costs that the next player may take this card."""
        view, seat = self.view, after(self.seat, self.others)
        if card in WILDS:
            return FEEDING * (1 if view.down[seat] else 2)
        if view.down[seat]:
            return FEEDING / 2 * bool(casual.addition(view, [card]))
        return FEEDING / 2 * any(fits(card, taken[:-1]) for taken in naturals(view.taken[seat]))

    def _share(self, gaps: set[Face]) -> float:
        """The share of the unseen cards that would fill one of these gaps."""
        return fsum(self._odds.get(card, 0) for card in {JOKER}.union(*map(cards_for, gaps)))

    def _opening(self, search: Search, choice: Choice, effort: int) -> Opening:
        contract = search.fill(choice)
        rest = without(self.hand, (card for meld in contract for card in meld.cards if card))
        laid = (
            Meld(kind=m.kind, cards=tuple(card or JOKER for card in m.cards), low=m.low, faces=m.faces, owner=self.seat)
            for m in contract
        )
        table = (*self.view.melds, *laid)
        return Opening(contract, rest, table, shed(rest, table, self.rules, effort))

    def _best_opening(self, search: Search, best: Choice) -> Opening:
        choices = sorted(islice(search.within(0), MOST_CHOICES), key=lambda choice: -choice.placed)
        chosen = self._opening(search, best, EFFORT)
        for choice in choices[:MOST_CONTRACTS]:
            if chosen.then.cost and choice != best:
                chosen = min(chosen, self._opening(search, choice, EFFORT), key=lambda each: each.then.cost)
        return chosen

    def _can_go_out(self, opening: Opening) -> bool:
        """This turn, whatever the stock holds."""
        if self.view.drawn:
            return not opening.then.cost
        top = casual.on_offer(self.view)
        return top is not None and self._cost([*opening.rest, top], opening.table) < 0

    def _cost(self, hand: Sequence[Card], table: Sequence[Meld]) -> float:
        return shed(hand, table, self.rules, GLANCE).cost or -GOING_OUT

    def _cost_after_stock(self, hand: Sequence[Card], table: Sequence[Meld]) -> float:
        """The mean over what might be drawn. Suits matter only at the end of a straight flush."""
        ends = {face for meld in table for face in openings(meld, self.rules).values()}
        alike: dict[str, tuple[Card, float]] = {}
        for card, chance in self._odds.items():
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

    def _draw_to_build(self, search: Search, short: int) -> Move:
        top = casual.on_offer(self.view)
        if top is None:
            return DRAW_STOCK, t("Draw from the stock, to keep the deal moving.")
        gaps = set().union(*(search.needs(choice)[1] for choice in islice(search.within(short), MOST_CHOICES)))
        share, held = self._share(gaps), points(self.hand)
        helps = any(Search([*self.hand, top], self.view.slots, self.rules).within(short - 1))
        taking = self._outlook(held + POINTS[top], self._hope(short - helps, share))
        hope = share * self._hope(short - 1, share) + (1 - share) * self._hope(short, share)
        drawing = self._outlook(held + fsum(POINTS[card] * chance for card, chance in self._odds.items()), hope)
        if helps and short == 1:
            return TAKE_DISCARD, t("The {card} completes your contract.", card=named(top))
        if helps and taking <= drawing:
            return TAKE_DISCARD, plural(
                "The {card} leaves you {count} card short.",
                "The {card} leaves you {count} cards short.",
                short - 1,
                card=named(top),
            )
        if taking < drawing:
            return TAKE_DISCARD, t(
                "Few points matter more now than the stock’s chances, so take the cheap {card}.", card=named(top)
            )
        return DRAW_STOCK, plural(
            "You are {count} card short, and the stock is the better bet.",
            "You are {count} cards short, and the stock is the better bet.",
            short,
        )

    def _build(self, search: Search, best: Choice) -> Move:
        """Chooses a discard, before going down."""
        opening = self._opening(search, best, EFFORT)
        ways = [search.needs(choice) for choice in islice(search.within(best.short), MOST_CHOICES)]
        every_gap = set().union(*(gaps for _, gaps in ways))

        def cost_of_discarding(card: Card) -> float:
            still_open = [gaps for spare, gaps in ways if card in spare]
            share = self._share(set().union(*still_open) or every_gap)
            hope = self._hope(best.short + (not still_open), share)
            stuck = sum(POINTS[each] + CARD_COST for each in without(opening.then.stuck, [card])) / 2
            return self._outlook(points(self.hand) - POINTS[card], hope, stuck) + self._gift(card)

        card = min(dict.fromkeys(self.hand), key=cost_of_discarding)
        if card in WILDS or not any(card in spare for spare, _ in ways):
            return Discard(card=card), t(
                "The {card} would help, but not enough to risk holding its points.", card=named(card)
            )
        return Discard(card=card), t(
            "The {card} does least for your contract, for the points that it costs.", card=named(card)
        )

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
            add = casual.addition(self.view, without(hand, plan.stuck))
        if add and plan.cost:
            return add, t("Add the {card}, as part of the play that sheds the most.", card=named(add.card))
        if add:
            return add, t("Add the {card}, on the way to going out.", card=named(add.card))
        card = min(dict.fromkeys(hand), key=self._cost_of_discarding)
        return Discard(card=card), t(
            "Without the {card} you hold the best mix of few points and good chances.", card=named(card)
        )

    def _cost_of_discarding(self, card: Card) -> float:
        rest = without(self.hand, [card])
        later = self._cost_after_stock(rest, self.view.melds) if len(rest) <= SMALL_HAND else points(rest)
        return self._danger * points(rest) + (1 - self._danger) * later + self._gift(card)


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
