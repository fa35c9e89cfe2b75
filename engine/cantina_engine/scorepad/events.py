"""The facts that fill a score pad, as they are stored."""

from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, TypeVar

from cantina_engine.core.scores import Score
from cantina_engine.core.values import Event, Result, Seat
from cantina_engine.scorepad.state import Figures, Tally

ResultT = TypeVar("ResultT", bound=Result)


@dataclass(frozen=True, kw_only=True)
class Opened(Event):
    type: Literal["opened"] = "opened"
    starter: Seat

    @property
    def is_logged(self) -> bool:
        return False


@dataclass(frozen=True, kw_only=True)
class Scored(Event):
    type: Literal["scored"] = "scored"
    id: str
    by: Seat
    round: int
    player: Seat
    figures: Figures
    was: Figures | None
    """What it corrects."""


@dataclass(frozen=True, kw_only=True)
class Closed(Event):
    type: Literal["closed"] = "closed"
    round: int
    next_starter: Seat


@dataclass(frozen=True, kw_only=True)
class Tallied(Event):
    """A round counts, or counts differently."""

    type: Literal["tallied"] = "tallied"
    round: int
    tally: Tally | None
    """`None` when it no longer counts."""
    scores: tuple[Score, ...]

    @property
    def is_logged(self) -> bool:
        return self.tally is None


@dataclass(frozen=True, kw_only=True)
class Joined(Event):
    is_move: ClassVar[bool] = False
    type: Literal["joined"] = "joined"
    seat: Seat


@dataclass(frozen=True, kw_only=True)
class Left(Event):
    is_move: ClassVar[bool] = False
    type: Literal["left"] = "left"
    seat: Seat


@dataclass(frozen=True, kw_only=True)
class LastRoundCalled(Event):
    is_move: ClassVar[bool] = False
    type: Literal["last_round_called"] = "last_round_called"
    round: int


@dataclass(frozen=True, kw_only=True)
class CalledOff(Event):
    """The game stops here, and no correction will reopen it."""

    type: Literal["called_off"] = "called_off"

    @property
    def is_logged(self) -> bool:
        return False


@dataclass(frozen=True, kw_only=True)
class GameEnded(Event, Generic[ResultT]):
    """Emitted again whenever a correction changes the result."""

    type: Literal["game_ended"] = "game_ended"
    result: ResultT


@dataclass(frozen=True, kw_only=True)
class Reopened(Event):
    type: Literal["reopened"] = "reopened"


@dataclass(frozen=True, kw_only=True)
class EndUndone(Event):
    """The host takes back an early end."""

    type: Literal["end_undone"] = "end_undone"
    final_round: int | None
    """A last round that was called and is still to be finished."""


PadEvent = Opened | Scored | Closed | Tallied | Joined | Left | LastRoundCalled | CalledOff | Reopened | EndUndone
"""Each game adds `GameEnded`, with its own kind of result."""
