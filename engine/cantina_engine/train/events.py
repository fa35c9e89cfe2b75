"""The facts of a game, as they are stored."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from cantina_engine.core.scores import Score
from cantina_engine.core.values import Event, Result, Seat
from cantina_engine.train.state import Owner, RoundResult
from cantina_engine.train.tiles import Tile


@dataclass(frozen=True, kw_only=True)
class Dealt(Event):
    type: Literal["dealt"] = "dealt"
    round: int
    engine: int
    starter: Seat
    hands: tuple[tuple[Tile, ...], ...]
    """Empty for a seat that was left."""
    shuffled_in: bool = False
    """The engine is in a hand or the boneyard, until it is laid."""


@dataclass(frozen=True, kw_only=True)
class EngineLaid(Event):
    """By the player who was dealt it or drew it, who takes the first turn."""

    type: Literal["engine_laid"] = "engine_laid"
    seat: Seat
    engine: int


@dataclass(frozen=True, kw_only=True)
class TurnBegan(Event):
    begins_turn: ClassVar[bool] = True
    type: Literal["turn_began"] = "turn_began"
    seat: Seat
    chain: bool

    @property
    def is_logged(self) -> bool:
        return False


@dataclass(frozen=True, kw_only=True)
class Played(Event):
    type: Literal["played"] = "played"
    seat: Seat
    tile: Tile
    """Inner number first."""
    owner: Owner
    unmarks: bool
    needs_second: bool
    needs_cover: bool


@dataclass(frozen=True, kw_only=True)
class Drew(Event):
    type: Literal["drew"] = "drew"
    seat: Seat
    tile: Tile

    @property
    def confidant(self) -> Seat:
        return self.seat


@dataclass(frozen=True, kw_only=True)
class Passed(Event):
    """The player could not play, and their train has a marker."""

    type: Literal["passed"] = "passed"
    seat: Seat
    newly_marked: bool


@dataclass(frozen=True, kw_only=True)
class DutyLapsed(Event):
    type: Literal["duty_lapsed"] = "duty_lapsed"
    owner: Owner
    number: int


@dataclass(frozen=True, kw_only=True)
class RoundEnded(Event):
    type: Literal["round_ended"] = "round_ended"
    result: RoundResult


@dataclass(frozen=True, kw_only=True)
class GameEnded(Event):
    type: Literal["game_ended"] = "game_ended"
    result: Result


@dataclass(frozen=True, kw_only=True)
class Joined(Event):
    is_move: ClassVar[bool] = False
    type: Literal["joined"] = "joined"
    seat: Seat
    missed: tuple[int, ...]
    """A new seat's points for each round finished before it came."""
    brought: tuple[Score, ...] = ()
    """What changes in the finished rounds that the seat missed here and played at another table."""
    brought_now: int | None = None
    """Its points from another table for the round under way, which it sits out."""


@dataclass(frozen=True, kw_only=True)
class Left(Event):
    is_move: ClassVar[bool] = False
    type: Literal["left"] = "left"
    seat: Seat


@dataclass(frozen=True, kw_only=True)
class MovedFor(Event):
    """The rest of this turn was played by the table."""

    type: Literal["moved_for"] = "moved_for"
    seat: Seat
    timed_out: bool


@dataclass(frozen=True, kw_only=True)
class LastRoundCalled(Event):
    is_move: ClassVar[bool] = False
    type: Literal["last_round_called"] = "last_round_called"
    round: int


TrainEvent = Annotated[
    Dealt
    | EngineLaid
    | TurnBegan
    | Played
    | Drew
    | Passed
    | DutyLapsed
    | RoundEnded
    | GameEnded
    | Joined
    | Left
    | MovedFor
    | LastRoundCalled,
    Field(discriminator="type"),
]
