"""The casual bot: it keeps its best partial melds, lays down when it can, and plays whatever fits."""

from collections.abc import Sequence

from cantina_engine.core.text import Text, t
from cantina_engine.poker.actions import BUY, DRAW_STOCK, TAKE_DISCARD, Add, Discard, Lay, PokerAction
from cantina_engine.poker.cards import POINTS, WILDS, Card, fits, named, naturals, without
from cantina_engine.poker.contracts import Slot
from cantina_engine.poker.melds import openings, smallest
from cantina_engine.poker.solver.search import Search
from cantina_engine.poker.view import PokerView

Move = tuple[PokerAction, Text]
"""An action, and its reason in one sentence."""


def casual(view: PokerView) -> Move:
    assert view.seat is not None
    hand, down = view.hand or (), view.down[view.seat]
    if not view.drawn:
        return _draw(view, hand, down)
    return _play_on(view, hand) if down else _build(view, hand)


def casual_buy(view: PokerView) -> Move | None:
    """It asks for a card that brings its contract closer, until somebody is down."""
    card = view.on_offer
    if card and not any(view.down) and _brings_closer(view, view.hand or (), card):
        return BUY, t("The {card} brings your contract a card closer.", card=named(card))
    return None


def on_offer(view: PokerView) -> Card | None:
    """The top discard, unless the table has been passing discards round for so long that the deal is stalling."""
    return view.discard if view.takes_running < 2 * len(view.hand_sizes) else None


def _draw(view: PokerView, hand: Sequence[Card], down: bool) -> Move:
    if top := on_offer(view):
        if top in WILDS:
            return TAKE_DISCARD, t("A wild fits anywhere.")
        if down and (addition(view, [top]) or [card[:-1] for card in naturals(hand)].count(top[:-1]) == 2 < len(hand)):
            return TAKE_DISCARD, t("The {card} can be played at once.", card=named(top))
        if not down and _brings_closer(view, hand, top):
            return TAKE_DISCARD, t("The {card} brings your contract a card closer.", card=named(top))
    return DRAW_STOCK, t("The discard is no help, so try the stock.")


def _brings_closer(view: PokerView, hand: Sequence[Card], card: Card) -> bool:
    short = Search(hand, view.slots, view.rules).best().short
    return any(Search([*hand, card], view.slots, view.rules).within(short - 1))


def _build(view: PokerView, hand: Sequence[Card]) -> Move:
    search = Search(hand, view.slots, view.rules)
    best = search.best()
    proposals = tuple(meld.proposal() for meld in search.fill(best))
    if not best.short:
        return Lay(melds=proposals), t("You hold your contract, so lay it down.")
    spare = without(hand, (card for proposal in proposals for card in proposal.cards))
    card = max(naturals(spare) or spare, key=POINTS.__getitem__)
    return Discard(card=card), t("The {card} is the costliest card that your contract does not need.", card=named(card))


def _play_on(view: PokerView, hand: Sequence[Card]) -> Move:
    # Wilds go last: they can still complete a meld, and always find a place.
    for cards in (naturals(hand), hand) if len(hand) > 1 else ():
        for kind in ("straight", "set"):
            slot = Slot(kind, smallest(kind, view.rules))
            search = Search(cards, [slot], view.rules)
            if slot.size < len(hand) and not (best := search.best()).short:
                why = t("These cards make a set.") if kind == "set" else t("These cards make a straight.")
                return Lay(melds=(search.fill(best)[0].proposal(),)), why
        if add := addition(view, cards):
            return add, t("The {card} fits a meld on the table.", card=named(add.card))
    card = max(hand, key=POINTS.__getitem__)
    if len(hand) == 1:
        return Discard(card=card), t("Discard your last card to go out.")
    return Discard(card=card), t("The {card} is your costliest card.", card=named(card))


def addition(view: PokerView, cards: Sequence[Card]) -> Add | None:
    """The costliest of these cards that fits a meld, and where."""
    places = [(index, *end) for index, meld in enumerate(view.melds) for end in openings(meld, view.rules).items()]
    for card in sorted(cards, key=POINTS.__getitem__, reverse=True):
        for index, end, wanted in places:
            if fits(card, wanted):
                return Add(meld=index, card=card, end=end)
    return None
