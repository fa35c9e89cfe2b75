"""The table's own actions: resigning, finishing somebody's turn, and ending early."""

from cantina_engine.core.chance import Chance
from cantina_engine.core.decision import Decision
from cantina_engine.core.game import IllegalMove
from cantina_engine.core.table_commands import (
    EndEarly,
    FinishTurn,
    Join,
    LastRound,
    Leave,
    Pardon,
    Penalise,
    TableCommand,
)
from cantina_engine.core.values import Seat
from cantina_engine.mexico import scoring
from cantina_engine.mexico.bots.advice import by_tradition
from cantina_engine.mexico.events import LastRoundCalled, MexicoEvent, Resigned, TurnEnded, TurnTakenOver
from cantina_engine.mexico.evolve import evolve
from cantina_engine.mexico.rounds import begin_opening, begin_round
from cantina_engine.mexico.rules import play
from cantina_engine.mexico.state import MexicoState
from cantina_engine.mexico.view import view


def obey(state: MexicoState, order: TableCommand, chance: Chance) -> list[MexicoEvent]:
    if state.to_move is None:
        raise IllegalMove("The game is over." if state.result else "The game has not started.")
    match order:
        case Leave(seat):
            return _resign(state, seat)
        case FinishTurn(timed_out):
            return _finish_turn(state, state.to_move, timed_out, chance)
        case EndEarly(pot):
            return [scoring.end(state.bank, pot, early=True)]
        case LastRound():
            this_round = max(state.round, 1)
            if state.final_round == this_round:
                raise IllegalMove("This is already the last round.")
            return [LastRoundCalled(round=this_round)]
        case Join():
            raise IllegalMove("The stakes are already on the table. A latecomer joins the next game.")
        case Penalise() | Pardon():
            raise IllegalMove("Mexico has no penalties.")


def _resign(state: MexicoState, seat: Seat) -> list[MexicoEvent]:
    if seat not in range(len(state.bank.money)):
        raise IllegalMove("Nobody sits there.")
    left = state.bank.money[seat]
    if not left:
        return []  # somebody who is out may go home without disturbing the round
    resigned = Resigned(seat=seat, amount=left)
    bank = evolve(state, resigned).bank
    if len(bank.still_in()) == 1:
        return [resigned, scoring.end(bank, "won")]
    if state.leader is None:
        return [resigned, begin_opening(bank, bank.still_in(), "resigned")]
    return [resigned, begin_round(bank, state.round, state.leader, "resigned")]


def _finish_turn(state: MexicoState, seat: Seat, timed_out: bool, chance: Chance) -> list[MexicoEvent]:
    decision = Decision[MexicoState, MexicoEvent](state, evolve)
    decision.emit(TurnTakenOver(seat=seat, timed_out=timed_out))
    while not any(isinstance(event, TurnEnded) for event in decision.events):
        decision.emit(*play(decision.state, seat, by_tradition(view(decision.state))[0], chance))
    return decision.events
