"""The facts of a game of Mexico, as they are stored."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from cantina_engine.core.values import Event, Result, Seat
from cantina_engine.mexico.dice import Dice
from cantina_engine.mexico.state import Ending, Payment, Phase, RoundResult, TakenOver

Cause = Literal["start", "highest_die", "lost", "tie", "all_mexico", "resigned"]


@dataclass(frozen=True, kw_only=True)
class Began(Event):
    """The opening dice, a round or a tie-break begins."""

    begins_turn: ClassVar[bool] = True
    type: Literal["began"] = "began"
    round: int
    phase: Phase
    order: tuple[Seat, ...]
    allowed: int
    loss: int
    cause: Cause


@dataclass(frozen=True, kw_only=True)
class Rolled(Event):
    type: Literal["rolled"] = "rolled"
    seat: Seat
    dice: Dice
    """As they lie, a held die included."""
    roll: int
    """What they are read as; in the opening, the one face."""
    used: int
    held: int | None = None
    free: bool = False
    typed: bool = False
    taken_over: TakenOver | None = None
    hundreds: bool = False
    """Doubles are called 100 to 600."""


@dataclass(frozen=True, kw_only=True)
class TurnEnded(Event):
    type: Literal["turn_ended"] = "turn_ended"
    seat: Seat
    roll: int
    stood: bool
    """By choice, with a roll to spare."""
    allowed: int
    loss: int
    to_move: Seat | None
    taken_over: TakenOver | None = None
    hundreds: bool = False

    @property
    def is_logged(self) -> bool:
        return self.stood


@dataclass(frozen=True, kw_only=True)
class TurnTakenOver(Event):
    """The table plays the rest of this turn."""

    type: Literal["turn_taken_over"] = "turn_taken_over"
    seat: Seat
    timed_out: bool


@dataclass(frozen=True, kw_only=True)
class RoundLost(Event):
    type: Literal["round_lost"] = "round_lost"
    outcome: RoundResult
    hundreds: bool = False


@dataclass(frozen=True, kw_only=True)
class Resigned(Event):
    type: Literal["resigned"] = "resigned"
    seat: Seat
    amount: int


@dataclass(frozen=True, kw_only=True)
class LastRoundCalled(Event):
    is_move: ClassVar[bool] = False
    type: Literal["last_round_called"] = "last_round_called"
    round: int


@dataclass(frozen=True, kw_only=True)
class GameEnded(Event):
    type: Literal["game_ended"] = "game_ended"
    ending: Ending
    payout: tuple[Payment, ...]
    result: Result


MexicoEvent = Annotated[
    Began | Rolled | TurnEnded | TurnTakenOver | RoundLost | Resigned | LastRoundCalled | GameEnded,
    Field(discriminator="type"),
]
