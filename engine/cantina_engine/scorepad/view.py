"""What every game's score pad shows. A real table has no secrets, so everyone sees the same."""

from dataclasses import dataclass

from cantina_engine.core.values import Result, Seat
from cantina_engine.scorepad.entries import Note
from cantina_engine.scorepad.state import Mark, Tally


@dataclass(frozen=True)
class RoundScores:
    round: int
    tally: Tally


@dataclass(frozen=True, kw_only=True)
class PadView:
    round: int
    most_rounds: int
    """The game ends with this round at the latest."""
    closed: int
    """How many rounds have had every score."""
    final_round: int | None
    """The round that the host called the last."""
    called_off: bool
    """The host ended the game, so no correction reopens it."""
    to_move: None
    starter: Seat
    left: tuple[Seat, ...]
    waiting_for: tuple[Seat, ...]
    entries: tuple[tuple[Mark | None, ...], ...]
    """The entries in force, by round and seat, as far as any has been made."""
    scores: tuple[tuple[int | None, ...], ...]
    """A row for each round that counts."""
    totals: tuple[int, ...]
    last_round: RoundScores | None
    recent: tuple[Note, ...]
    result: Result | None
    may_undo_end: bool
    """The game was ended early, and the host may take that back."""
