"""The table's own actions: what befalls a game without being a player's move."""

from dataclasses import dataclass
from typing import Literal

from cantina_engine.core.text import Text, t, who
from cantina_engine.core.values import Seat


@dataclass(frozen=True)
class Join:
    """A latecomer takes the next seat number, or somebody takes a seat that was left."""

    seat: Seat
    brings: tuple[int | None, ...] = ()
    """Their `points_by_round` at another table. These count for the rounds that they do not play at this one."""


@dataclass(frozen=True)
class Leave:
    """A player resigns or is removed. Seat numbers stay as they are."""

    seat: Seat


@dataclass(frozen=True)
class FinishTurn:
    """The table plays out the present turn sensibly: the clock ran out, or the host moves for someone absent."""

    timed_out: bool


def turn_finished(seat: Seat, timed_out: bool) -> Text:
    """The log's line for a `FinishTurn`."""
    if timed_out:
        says = t("Time ran out, so the app finished {player}’s turn.", player=who(seat))
        return says.you(seat, "Time ran out, so the app finished your turn.")
    says = t("The host had the app finish {player}’s turn.", player=who(seat))
    return says.you(seat, "The host had the app finish your turn.")


@dataclass(frozen=True)
class Penalise:
    seat: Seat
    reason: str


@dataclass(frozen=True)
class Pardon:
    """Takes back a penalty, by the number that the game gave it."""

    penalty: int


@dataclass(frozen=True)
class LastRound:
    """The game ends with the round being played."""


@dataclass(frozen=True)
class EndEarly:
    pot: Literal["refund", "share"] = "refund"
    """What becomes of the pot, in a game that has one."""


TableCommand = Join | Leave | FinishTurn | Penalise | Pardon | LastRound | EndEarly
