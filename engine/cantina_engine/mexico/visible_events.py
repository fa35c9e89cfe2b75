"""What the table sees happen."""

from dataclasses import dataclass
from typing import Literal

from cantina_engine.core.values import Seat, VisibleEvent
from cantina_engine.mexico.dice import Dice
from cantina_engine.mexico.events import Cause
from cantina_engine.mexico.state import Payment, Phase, TakenOver


@dataclass(frozen=True, kw_only=True)
class VisibleRoll(VisibleEvent):
    type: Literal["rolled"] = "rolled"
    seat: Seat
    dice: Dice
    taken_over: TakenOver | None


@dataclass(frozen=True, kw_only=True)
class VisibleStand(VisibleEvent):
    type: Literal["stood"] = "stood"
    seat: Seat
    taken_over: TakenOver | None


@dataclass(frozen=True, kw_only=True)
class VisibleBeginning(VisibleEvent):
    type: Literal["began"] = "began"
    phase: Phase
    cause: Cause


@dataclass(frozen=True, kw_only=True)
class VisiblePayment(VisibleEvent):
    """Money into the pot or, when the game has `ended`, out of it."""

    type: Literal["lost", "resigned", "ended"]
    paid: tuple[Payment, ...]


@dataclass(frozen=True, kw_only=True)
class VisibleNotice(VisibleEvent):
    type: Literal["notice"] = "notice"


MexicoVisibleEvent = VisibleRoll | VisibleStand | VisibleBeginning | VisiblePayment | VisibleNotice
