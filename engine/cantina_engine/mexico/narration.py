"""The log, in sentences. Mexico has no secrets, so everyone witnesses the same."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cantina_engine.core.text import listed, money, who, whose
from cantina_engine.core.values import Seat, VisibleEvent
from cantina_engine.mexico.dice import Dice, called
from cantina_engine.mexico.events import (
    Began,
    Cause,
    GameEnded,
    LastRoundCalled,
    MexicoEvent,
    Resigned,
    Rolled,
    RoundLost,
    TurnEnded,
    TurnTakenOver,
)
from cantina_engine.mexico.state import Payment, Phase, RoundResult


@dataclass(frozen=True, kw_only=True)
class VisibleRoll(VisibleEvent):
    type: Literal["rolled"] = "rolled"
    seat: Seat
    dice: Dice


@dataclass(frozen=True, kw_only=True)
class VisibleStand(VisibleEvent):
    type: Literal["stood"] = "stood"
    seat: Seat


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


def witness(event: MexicoEvent, viewer: Seat | None = None) -> MexicoVisibleEvent | None:
    match event:
        case Rolled():
            return VisibleRoll(says=_rolled(event), seat=event.seat, dice=event.dice)
        case TurnEnded():
            return (
                VisibleStand(says=f"{who(event.seat)} stood on {event.roll}.", seat=event.seat) if event.stood else None
            )
        case Began():
            return VisibleBeginning(says=_began(event), phase=event.phase, cause=event.cause)
        case RoundLost():
            return VisiblePayment(type="lost", says=_lost(event.outcome), paid=event.outcome.paid)
        case Resigned():
            says = f"{who(event.seat)} resigned and paid {money(event.amount)} into the pot."
            return VisiblePayment(type="resigned", says=says, paid=(Payment(event.seat, event.amount),))
        case TurnTakenOver(timed_out=True):
            return VisibleNotice(says=f"Time ran out, so the app finished {whose(event.seat)} turn.")
        case TurnTakenOver():
            return VisibleNotice(says=f"The host had the app finish {whose(event.seat)} turn.")
        case LastRoundCalled():
            return VisibleNotice(says=f"Round {event.round} is the last. Then the pot is shared by money left.")
        case GameEnded():
            return VisiblePayment(type="ended", says=ended(event), paid=event.payout)


def _names(seats: Sequence[Seat]) -> str:
    return listed(map(who, seats))


def _rolled(event: Rolled) -> str:
    typed = " (typed in)" if event.typed else ""
    if len(event.dice) == 1:
        return f"{who(event.seat)} rolled a {event.roll} for the lead{typed}."
    kept = f"kept a {event.held} and " if event.held else ""
    free = ", which is free" if event.free else ""
    return f"{who(event.seat)} {kept}rolled {called(event.roll)}{typed}{free}."


def _began(event: Began) -> str:
    first = who(event.order[0])
    match event.phase, event.cause:
        case "opening", "tie":
            return f"{_names(event.order)} tied for the lead, and roll again."
        case "opening", _:
            return "Everyone rolls one die, and the highest leads."
        case "rolloff", _:
            return f"{_names(event.order)} tied for lowest, and roll once more."
        case "subround", _:
            return f"{_names(event.order)} tied for lowest, and play a round to settle it."
        case _, "highest_die":
            return f"{first} rolled highest and took the lead."
        case _, "all_mexico":
            return f"Everyone rolled a Mexico! Nobody pays, and round {event.round} is played again."
        case _, "resigned":
            return f"Round {event.round} starts again, led by {first}."
        case _:
            return f"Round {event.round}, led by {first}."


def _lost(outcome: RoundResult) -> str:
    first = outcome.paid[0]
    roll = (outcome.tie_break or outcome.rolls)[first.seat]
    if len(outcome.paid) == 1:
        says = f"{who(first.seat)} lost round {outcome.round} with {roll} and paid {money(first.amount)}."
    else:
        payments = listed(f"{who(each.seat)} paid {money(each.amount)}" for each in outcome.paid)
        says = f"Round {outcome.round} ended in a tie on {roll}: {payments}."
    return f"{says} That put {_names(outcome.out)} out." if outcome.out else says


def ended(event: GameEnded) -> str:
    if event.ending == "won":
        pot = sum(each.amount for each in event.payout)
        return f"{_names(event.result.winners)} won the game and took the pot of {money(pot)}."
    if not event.payout:
        return "The game ended with nothing in the pot."
    if event.ending == "refund":
        return "The game ended early, and everyone got back what they had paid."
    received = listed(f"{money(each.amount)} to {who(each.seat)}" for each in event.payout)
    return f"The game ended, and the pot was shared by money left: {received}."
