"""The tab of a game with real dice: what was entered, and the money that followed."""

from dataclasses import dataclass
from typing import Literal

from cantina_engine.core.log import LoggedState
from cantina_engine.core.values import Seat
from cantina_engine.mexico.options import MexicoRules
from cantina_engine.mexico.state import Bank, Payment


@dataclass(frozen=True, kw_only=True)
class Loss:
    """A round's loser, as somebody entered it."""

    id: str
    by: Seat
    losers: tuple[Seat, ...]
    increments: int


@dataclass(frozen=True, kw_only=True)
class Departure:
    seat: Seat


@dataclass(frozen=True, kw_only=True)
class Step:
    """A loss or a departure, with what came of it."""

    cause: Loss | Departure
    round: int
    paid: tuple[Payment, ...]
    out: tuple[Seat, ...]
    leader: Seat | None
    """Who leads afterwards."""


@dataclass(frozen=True, kw_only=True)
class Amendment:
    by: Seat
    round: int
    was: Loss | None
    """`None` when a round that had been missed was put in."""
    now: Loss | None
    """`None` when it was undone."""


@dataclass(frozen=True, kw_only=True)
class Tab(LoggedState):
    rules: MexicoRules
    bank: Bank
    steps: tuple[Step, ...] = ()
    amendments: tuple[Amendment, ...] = ()
    final_round: int | None = None
    called_off: Literal["refund", "share"] | None = None

    @property
    def losses(self) -> list[Loss]:
        """By round."""
        return [step.cause for step in self.steps if isinstance(step.cause, Loss)]

    @property
    def leader(self) -> Seat | None:
        return self.steps[-1].leader if self.steps else None
