"""Applies facts to the table."""

from typing import Any

from cantina_engine.core.values import changed
from cantina_engine.mexico import scoring
from cantina_engine.mexico.events import (
    Began,
    GameEnded,
    LastRoundCalled,
    MexicoEvent,
    Resigned,
    Rolled,
    RoundLost,
    TurnEnded,
    TurnTakenOver,
)
from cantina_engine.mexico.state import Bout, MexicoState, PayIn, Throw, Turn

RECENT = 4
_NEW_TURN = Turn()


def evolve(state: MexicoState, event: MexicoEvent) -> MexicoState:
    return changed(state, {**_changes(state, event), "log": state.log.after(event, RECENT)})


def _changes(state: MexicoState, event: MexicoEvent) -> dict[str, Any]:
    match event:
        case Rolled():
            throw = Throw(event.seat, event.dice, event.held, event.typed)
            return {"throw": throw, "turn": Turn(event.roll, event.used, event.free), "after_round": None}
        case TurnEnded():
            was = state.bout
            rolls = (*was.rolls[: event.seat], event.roll, *was.rolls[event.seat + 1 :])
            bout = Bout(was.phase, was.order, rolls, event.allowed, event.loss, was.round_rolls)
            return {"bout": bout, "turn": _NEW_TURN, "to_move": event.to_move}
        case Began():
            was, first = state.bout, event.order[0]
            round_rolls = (was.round_rolls or was.rolls) if event.phase in ("rolloff", "subround") else None
            bout = Bout(event.phase, event.order, (None,) * len(was.rolls), event.allowed, event.loss, round_rolls)
            leader = first if event.phase == "round" else state.leader
            after_round = "all_mexico" if event.cause == "all_mexico" else state.after_round
            return {
                "round": event.round,
                "bout": bout,
                "leader": leader,
                "turn": _NEW_TURN,
                "to_move": first,
                "after_round": after_round,
            }
        case RoundLost(outcome=outcome):
            bank = scoring.pay_in(state.bank, PayIn(outcome.round, "lost", outcome.paid, outcome.out))
            return {"bank": bank, "last_round": outcome, "after_round": "lost"}
        case Resigned():
            return {"bank": scoring.pay_in(state.bank, scoring.resignation(state.round, event.seat, event.amount))}
        case LastRoundCalled():
            return {"final_round": event.round}
        case TurnTakenOver():
            return {}
        case GameEnded():
            bank = scoring.pay_out(state.bank, event.ending, event.payout)
            return {"bank": bank, "result": event.result, "turn": _NEW_TURN, "to_move": None}
