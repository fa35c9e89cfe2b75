"""Bots, which decide from a view alone."""

from cantina_engine.core.values import Advice, Level
from cantina_engine.poker.bots.casual import casual, casual_buy
from cantina_engine.poker.bots.expert import Expert
from cantina_engine.poker.view import PokerView


def advise(view: PokerView, level: Level) -> Advice:
    return Advice(*(Expert(view).move() if level == "expert" else casual(view)))


def advise_buying(view: PokerView, level: Level) -> Advice | None:
    move = Expert(view).buy() if level == "expert" else casual_buy(view)
    return Advice(*move) if move else None
