"""The table's own actions: resigning, finishing somebody's turn, and ending early."""

from cantina_engine.core.chance import Chance
from cantina_engine.core.decision import Decided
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
from cantina_engine.core.text import t
from cantina_engine.core.values import Seat
from cantina_engine.mexico import scoring
from cantina_engine.mexico.bots.advice import by_tradition
from cantina_engine.mexico.events import LastRoundCalled, MexicoEvent, Resigned, TurnEnded, TurnTakenOver
from cantina_engine.mexico.evolve import evolve
from cantina_engine.mexico.rounds import MexicoDecision, begin_opening, begin_round
from cantina_engine.mexico.rules import play, why_nobody_moves
from cantina_engine.mexico.state import MexicoState
from cantina_engine.mexico.view import view


def obey(state: MexicoState, order: TableCommand, chance: Chance) -> Decided[MexicoState, MexicoEvent]:
    if state.to_move is None:
        raise IllegalMove(why_nobody_moves(state))
    decision = MexicoDecision(state, evolve)
    match order:
        case Leave(seat):
            _resign(decision, seat)
        case FinishTurn(timed_out):
            _finish_turn(decision, state.to_move, timed_out, chance)
        case EndEarly(pot):
            decision.emit(scoring.end(state.bank, pot, early=True))
        case LastRound():
            this_round = max(state.round, 1)
            if state.final_round == this_round:
                raise IllegalMove(t("This is already the last round."))
            decision.emit(LastRoundCalled(round=this_round))
        case Join():
            raise IllegalMove(t("The stakes are already on the table. A latecomer joins the next game."))
        case Penalise() | Pardon():
            raise IllegalMove(t("Mexico has no penalties."))
    return decision.events


def _resign(decision: MexicoDecision, seat: Seat) -> None:
    state = decision.state
    if seat not in range(len(state.bank.money)):
        raise IllegalMove(t("Nobody sits there."))
    left = state.bank.money[seat]
    if not left:
        return  # somebody who is out may go home without disturbing the round
    decision.emit(Resigned(seat=seat, amount=left))
    bank = decision.state.bank
    if len(bank.still_in()) == 1:
        decision.emit(scoring.end(bank, "won"))
    elif state.leader is None:
        decision.emit(begin_opening(bank, bank.still_in(), "resigned"))
    else:
        decision.emit(begin_round(bank, state.round, state.leader, "resigned"))


def _finish_turn(decision: MexicoDecision, seat: Seat, timed_out: bool, chance: Chance) -> None:
    decision.emit(TurnTakenOver(seat=seat, timed_out=timed_out))
    while not any(isinstance(event, TurnEnded) for event in decision.events):
        play(decision, seat, by_tradition(view(decision.state))[0], chance, "clock" if timed_out else "host")
