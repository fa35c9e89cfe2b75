"""Applies facts to the table."""

from dataclasses import replace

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
from cantina_engine.mexico.model import Bout, Entry, MexicoState, Throw, Turn
from cantina_engine.mexico.story import witness

RECENT = 4
_NEW_TURN = Turn()


def evolve(state: MexicoState, event: MexicoEvent) -> MexicoState:
    seen = witness(event)
    recent = (*state.recent[1 - RECENT :], seen) if seen else state.recent
    match event:
        case Rolled():
            throw = Throw(event.seat, event.dice, event.held, event.typed)
            return replace(state, recent=recent, throw=throw, turn=Turn(event.roll, event.used, event.free))
        case TurnEnded():
            was = state.bout
            rolls = (*was.rolls[: event.seat], event.roll, *was.rolls[event.seat + 1 :])
            bout = Bout(was.phase, was.order, rolls, event.allowed, event.loss, was.round_rolls)
            return replace(state, recent=recent, bout=bout, turn=_NEW_TURN, to_move=event.to_move)
        case Began():
            was, first = state.bout, event.order[0]
            round_rolls = (was.round_rolls or was.rolls) if event.phase in ("rolloff", "subround") else None
            bout = Bout(event.phase, event.order, (None,) * len(was.rolls), event.allowed, event.loss, round_rolls)
            leader = first if event.phase == "round" else state.leader
            return replace(
                state, recent=recent, round=event.round, bout=bout, leader=leader, turn=_NEW_TURN, to_move=first
            )
        case RoundLost(outcome=outcome):
            books = scoring.pay_in(state.books, Entry(outcome.round, "lost", outcome.paid, outcome.out))
            return replace(state, recent=recent, books=books, last_round=outcome)
        case Resigned():
            books = scoring.pay_in(state.books, scoring.resignation(state.round, event.seat, event.amount))
            return replace(state, recent=recent, books=books)
        case LastRoundCalled():
            return replace(state, recent=recent, final_round=event.round)
        case TurnTakenOver():
            return replace(state, recent=recent)
        case GameEnded():
            books = scoring.pay_out(state.books, event.ending, event.payout)
            return replace(state, recent=recent, books=books, result=event.result, turn=_NEW_TURN, to_move=None)
