"""The line that a game's log gains when a player takes a move back. It is the same in every game."""

from dataclasses import dataclass
from typing import Literal

from cantina_engine.core.text import t, who
from cantina_engine.core.values import Event, Seat, VisibleEvent


@dataclass(frozen=True, kw_only=True)
class TakenBack(Event):
    """No `evolve` sees it: `Game.take_back` goes back to the state before the move."""

    type: Literal["taken_back"] = "taken_back"
    seat: Seat


@dataclass(frozen=True, kw_only=True)
class VisibleTakeBack(VisibleEvent):
    type: Literal["taken_back"] = "taken_back"
    seat: Seat


def told(event: TakenBack) -> VisibleTakeBack:
    says = t("{player} took that move back.", player=who(event.seat)).you(event.seat, "You took that move back.")
    return VisibleTakeBack(seat=event.seat, says=says)
