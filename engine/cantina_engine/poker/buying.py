"""Buying, or "May I?": asking out of turn for a discard. Turn order decides between askers, so nobody waits."""

from cantina_engine.core.chance import Chance
from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import Text, t
from cantina_engine.core.values import Seat
from cantina_engine.poker import events
from cantina_engine.poker.actions import BUY, WITHDRAW, Buy, PokerAction, Withdraw
from cantina_engine.poker.state import PokerState

_NO_BUYING = t("There is no buying at this table.")
_TAKEN = t("That discard has been taken.")
_TO_MOVE = t("It is your turn, so you need not ask.")
_DOWN = t("You are down, so you cannot buy.")
_OWN_DISCARD = t("You cannot buy your own discard.")
_NONE_LEFT = t("You have no buys left in this deal.")


def _bar_to_asking(state: PokerState, seat: Seat) -> Text | None:
    if not state.rules.buys:
        return _NO_BUYING
    if state.offer is None:
        return _TAKEN
    if seat == state.to_move:
        return _TO_MOVE
    if state.down[seat]:
        return _DOWN
    if seat == state.offer.discarder:
        return _OWN_DISCARD
    return None if state.buys_left(seat) else _NONE_LEFT


def may_answer(state: PokerState) -> tuple[Seat, ...]:
    """The seats that may ask for the discard, or have asked and may withdraw."""
    return tuple(seat for seat in state.playing if not _bar_to_asking(state, seat)) if state.offer else ()


def legal(state: PokerState, seat: Seat) -> list[PokerAction]:
    if seat not in may_answer(state):
        return []
    return [WITHDRAW if seat in state.askers else BUY]


def decide(state: PokerState, seat: Seat, action: Buy | Withdraw) -> events.Asked | events.Withdrew:
    if reason := _bar_to_asking(state, seat):
        raise IllegalMove(reason)
    asked, card = seat in state.askers, state.discards[-1]
    if isinstance(action, Buy):
        if asked:
            raise IllegalMove(t("You have asked for it already."))
        return events.Asked(seat=seat, card=card)
    if not asked:
        raise IllegalMove(t("You have not asked for it."))
    return events.Withdrew(seat=seat, card=card)


def settle(state: PokerState, chance: Chance) -> events.Bought:
    """Gives the discard to the first of its askers in turn order."""
    buyer, *others = state.askers
    extra = chance.pick(state.stock) if state.stock else None
    return events.Bought(seat=buyer, card=state.discards[-1], extra=extra, ahead_of=tuple(others))


def lapse(state: PokerState) -> list[events.AsksLapsed]:
    return [events.AsksLapsed(seats=state.askers, card=state.discards[-1])] if state.askers else []
