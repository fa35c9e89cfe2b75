"""When the expert stays on its contract on purpose.

The fewest points wins, not the furthest contract. A deal that is given up early costs little, because hands are small.
It is repaid later, when the others need long straight flushes and this seat, on easier contracts, goes out and catches
them with up to twenty cards.
"""

from cantina_engine.core.text import joined, t
from cantina_engine.core.values import Seat
from cantina_engine.poker.actions import DRAW_STOCK, TAKE_DISCARD, Discard
from cantina_engine.poker.bots import casual
from cantina_engine.poker.bots.casual import Move
from cantina_engine.poker.cards import POINTS, named, points, without
from cantina_engine.poker.view import PokerView

SHORTEST_GAME = 6
"""In contracts: a game that stops before the straight flush of 7 has too little to repay it."""
TIME_TO_REPAY = 4
"""The fewest contracts that must follow the front runner's."""
TOO_DEAR = 225
"""A hand of so many points costs more than staying behind is worth."""
CHEAP = 10
"""A card of up to so many points is cheaper than the stock's is on average."""


def may_linger(view: PokerView) -> bool:
    """Whether a contract that is missed is tried again, with no harm to the player's place but its points."""
    rules = view.rules
    return rules.advance == "made" and rules.winner == "points" and not view.final_deal


def harder_contracts_follow(view: PokerView, seat: Seat) -> bool:
    """Whether making their contract brings the hard ones nearer, which takes something off its worth."""
    last = view.rules.contracts
    return may_linger(view) and last >= SHORTEST_GAME and last - view.contracts[seat] >= 2


def stays_behind(view: PokerView) -> bool:
    """Whether a seat that is not down does better to give up the deal. The answer holds for the whole turn."""
    rules = view.rules
    if rules.must_lay or not may_linger(view) or rules.contracts < SHORTEST_GAME:
        return False
    # Only once somebody is down, who will end the deal and move on: so a table of experts cannot stall.
    if not any(view.down) or rules.contracts - max(view.contracts) < TIME_TO_REPAY:
        return False
    return points(without(view.hand or (), filter(None, [view.new_card]))) < TOO_DEAR


def lighten(view: PokerView) -> Move:
    """Swaps the costliest card for a cheap one."""
    why = t(
        "At this table nobody has to lay down, and fewest points wins. Stay on your easy contract, and you can go out "
        "quickly later while the others hold big hands: so sit this deal out."
    )
    if view.drawn:
        card = max(view.hand or (), key=POINTS.__getitem__)
        return Discard(card=card), joined([why, t("Shed the {card}.", card=named(card))])
    top = casual.on_offer(view)
    if top and POINTS[top] <= CHEAP:
        return TAKE_DISCARD, joined([why, t("Take the cheap {card}.", card=named(top))])
    return DRAW_STOCK, joined([why, t("Try the stock for a cheap card.")])
