"""The facts that change a tab, as they are stored."""

from dataclasses import dataclass
from typing import Literal

from cantina_engine.core.values import Event
from cantina_engine.mexico.events import GameEnded, LastRoundCalled
from cantina_engine.mexico.scorekeeping.state import Amendment, Step
from cantina_engine.mexico.state import Payment


@dataclass(frozen=True, kw_only=True)
class Opened(Event):
    type: Literal["opened"] = "opened"

    @property
    def is_logged(self) -> bool:
        return False


@dataclass(frozen=True, kw_only=True)
class Recorded(Event):
    type: Literal["recorded"] = "recorded"
    step: Step


@dataclass(frozen=True, kw_only=True)
class Amended(Event):
    """A round is corrected or undone, and the steps from there on are worked out afresh."""

    type: Literal["amended"] = "amended"
    amendment: Amendment
    kept: int
    """How many steps come before it."""
    steps: tuple[Step, ...]
    refunded: tuple[Payment, ...]
    charged: tuple[Payment, ...]


@dataclass(frozen=True, kw_only=True)
class CalledOff(Event):
    """The host ends the game, and no correction will reopen it."""

    type: Literal["called_off"] = "called_off"
    pot: Literal["refund", "share"]

    @property
    def is_logged(self) -> bool:
        return False


@dataclass(frozen=True, kw_only=True)
class Reopened(Event):
    """The payout goes back into the pot."""

    type: Literal["reopened"] = "reopened"
    payout: tuple[Payment, ...]


@dataclass(frozen=True, kw_only=True)
class EndUndone(Event):
    """The host takes back an early end."""

    type: Literal["end_undone"] = "end_undone"
    final_round: int | None


TabEvent = Opened | Recorded | Amended | LastRoundCalled | CalledOff | GameEnded | Reopened | EndUndone
