"""A score pad with a row for each round and a column for each seat, and the facts that fill it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from pydantic import BeforeValidator, Field, StrictInt

from cantina_engine.core.log import LoggedState
from cantina_engine.core.scores import Score
from cantina_engine.core.values import Event, Result, Seat
from cantina_engine.scorepad.entries import RECENT, Entry, RoundNumber

ResultT = TypeVar("ResultT", bound=Result)

_CORRECTIONS_KEPT = 8

RoundAndSeat = Annotated[tuple[int, Seat], BeforeValidator(lambda key: key.split(","))]
"""As a key in JSON it is written "3,0"."""


@dataclass(frozen=True)
class Figures:
    """How one player did in one round."""

    points: int | None
    """`None` for a round that they missed."""
    down: bool = False
    penalty: int = 0
    """Points on top of those for the hand."""


MISSED = Figures(None)


class ScoreEntry(Entry):
    type: Literal["score"] = "score"
    round: RoundNumber
    player: StrictInt
    points: Annotated[StrictInt, Field(ge=0)] | None

    @property
    def figures(self) -> Figures:
        return Figures(self.points)


@dataclass(frozen=True)
class Correction:
    by: Seat
    was: Figures


@dataclass(frozen=True, kw_only=True)
class Mark:
    """The entry in force for one player in one round."""

    id: str
    by: Seat
    figures: Figures
    corrections: tuple[Correction, ...]
    """The latest few, oldest first."""


@dataclass(frozen=True, kw_only=True)
class Tally:
    """A round that counts, by seat."""

    points: tuple[int, ...]
    missed: tuple[Seat, ...]
    """Those whose points are the round's highest because they did not play it."""
    down: tuple[Seat, ...]
    penalties: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Pad(LoggedState):
    seats: int
    marks: Mapping[RoundAndSeat, Mark] = field(default_factory=dict)
    entries_made: int = 0
    closed: int = 0
    """How many rounds have had every score. A round stays closed when a latecomer sits down."""
    tallies: tuple[Tally, ...] = ()
    """The closed rounds, but for any that a correction has put beyond the end of the game."""
    starter: Seat = 0
    left: tuple[Seat, ...] = ()
    final_round: int | None = None
    """The round that the host called the last."""
    called_off: bool = False

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in range(self.seats) if seat not in self.left]

    @property
    def forfeited(self) -> tuple[Seat, ...]:
        """Walking out on the last opponent while ahead must not win the game."""
        return self.left if len(self.present) < 2 else ()

    @property
    def rounds_begun(self) -> int:
        return max((round_no for round_no, _ in self.marks), default=0)

    def missing(self, round_no: int) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.present if (round_no, seat) not in self.marks)

    def row(self, round_no: int) -> tuple[Mark | None, ...]:
        return tuple(self.marks.get((round_no, seat)) for seat in range(self.seats))

    def present_from(self, seat: Seat) -> Seat:
        """The first player at or after this seat, clockwise."""
        return next((other for other in self.present if other >= seat), self.present[0])


PadT = TypeVar("PadT", bound=Pad)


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
    """Told again whenever a correction changes the result."""

    type: Literal["game_ended"] = "game_ended"
    result: ResultT


@dataclass(frozen=True, kw_only=True)
class Reopened(Event):
    type: Literal["reopened"] = "reopened"


PadEvent = Opened | Scored | Closed | Tallied | Joined | Left | LastRoundCalled | CalledOff | Reopened
"""Each game adds `GameEnded`, with its own kind of result."""


def evolve(pad: PadT, event: Event) -> PadT:
    pad = replace(pad, **_changes(pad, event), log=pad.log.after(event, RECENT))
    done = len(pad.tallies)
    return replace(pad, round=max(done, 1) if pad.result else done + 1)


def _changes(pad: Pad, event: Event) -> dict[str, Any]:
    match event:
        case Opened():
            return {"starter": event.starter}
        case Scored():
            held = pad.marks.get((event.round, event.player))
            corrections = held.corrections if held else ()
            if event.was:
                corrections = (*corrections, Correction(event.by, event.was))[-_CORRECTIONS_KEPT:]
            mark = Mark(id=event.id, by=event.by, figures=event.figures, corrections=corrections)
            return {"marks": {**pad.marks, (event.round, event.player): mark}, "entries_made": pad.entries_made + 1}
        case Closed():
            return {"closed": event.round, "starter": event.next_starter}
        case Tallied(round=round_no, tally=tally):
            before = pad.tallies[: round_no - 1]
            return {"tallies": (*before, tally, *pad.tallies[round_no:]) if tally else before}
        case Joined():
            left = tuple(seat for seat in pad.left if seat != event.seat)
            return {"seats": max(pad.seats, event.seat + 1), "left": left}
        case Left():
            return {"left": (*pad.left, event.seat)}
        case LastRoundCalled():
            return {"final_round": event.round}
        case CalledOff():
            return {"called_off": True}
        case GameEnded():
            return {"result": event.result}
        case Reopened():
            return {"result": None}
    return {}
