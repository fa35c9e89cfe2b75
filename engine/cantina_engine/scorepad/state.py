"""A score pad with a row for each round and a column for each seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from pydantic import BeforeValidator

from cantina_engine.core.log import LoggedState
from cantina_engine.core.values import Seat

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
        """Whoever has left is placed behind all who stayed, and cannot win."""
        return self.left

    @property
    def may_undo_end(self) -> bool:
        return self.result is not None and self.result.early and len(self.present) > 1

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
