"""The tab of a game with real dice: what was entered, and the facts that change it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from cantina_engine.core.log import LoggedState
from cantina_engine.core.values import Event, Seat
from cantina_engine.mexico import scoring
from cantina_engine.mexico.events import GameEnded, LastRoundCalled
from cantina_engine.mexico.options import SEATS, MexicoRules
from cantina_engine.mexico.state import Bank, PayIn, Payment
from cantina_engine.scorepad.entries import RECENT, Entry, RoundNumber

MOST_INCREMENTS = 2 ** SEATS[-1]
"""More than any round can cost, even when every Mexico doubles the loss."""


class Lost(Entry):
    type: Literal["lost"] = "lost"
    loser: StrictInt | Annotated[tuple[StrictInt, ...], Field(min_length=1, max_length=SEATS[-1])]
    increments: Annotated[StrictInt, Field(ge=1, le=MOST_INCREMENTS)] = 1
    round: RoundNumber | None = None


class Undo(Entry):
    type: Literal["undo"] = "undo"
    round: RoundNumber | None = None


TabAction = Annotated[Lost | Undo, Field(discriminator="type")]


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
    was: Loss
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


TabEvent = Opened | Recorded | Amended | LastRoundCalled | CalledOff | GameEnded | Reopened


def booked(bank: Bank, steps: Iterable[Step]) -> Bank:
    for step in steps:
        if step.paid:
            reason: Literal["lost", "resigned"] = "lost" if isinstance(step.cause, Loss) else "resigned"
            bank = scoring.pay_in(bank, PayIn(step.round, reason, step.paid, step.out))
    return bank


def bank_after(tab: Tab, steps: Iterable[Step]) -> Bank:
    return booked(Bank.opened(tab.rules, len(tab.bank.money)), steps)


def evolve(tab: Tab, event: TabEvent) -> Tab:
    tab = replace(tab, **_changes(tab, event), log=tab.log.after(event, RECENT))
    done = len(tab.losses)
    return replace(tab, round=max(done, 1) if tab.result else done + 1)


def _changes(tab: Tab, event: TabEvent) -> dict[str, Any]:
    match event:
        case Opened():
            return {}
        case Recorded():
            return {"steps": (*tab.steps, event.step), "bank": booked(tab.bank, [event.step])}
        case Amended():
            steps = (*tab.steps[: event.kept], *event.steps)
            return {"steps": steps, "bank": bank_after(tab, steps), "amendments": (*tab.amendments, event.amendment)}
        case LastRoundCalled():
            return {"final_round": event.round}
        case CalledOff():
            return {"called_off": event.pot}
        case GameEnded():
            return {"bank": scoring.pay_out(tab.bank, event.ending, event.payout), "result": event.result}
        case Reopened():
            return {"bank": bank_after(tab, tab.steps), "result": None}
