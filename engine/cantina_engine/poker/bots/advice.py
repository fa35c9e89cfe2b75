"""Bots, which decide from a view alone."""

from cantina_engine.core.values import Advice, Level
from cantina_engine.poker.bots.casual import casual
from cantina_engine.poker.bots.expert import Expert
from cantina_engine.poker.view import PokerView


def advise(view: PokerView, level: Level) -> Advice:
    return Advice(*(Expert(view).move() if level == "expert" else casual(view)))
