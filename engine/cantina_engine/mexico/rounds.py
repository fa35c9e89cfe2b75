"""What follows when everyone has rolled: the lead, a tie-break, a payment, the next round or the end."""

from cantina_engine.core.decision import Decision
from cantina_engine.core.values import Seat
from cantina_engine.mexico import scoring
from cantina_engine.mexico.dice import MEXICO, MOST_ROLLS
from cantina_engine.mexico.events import Began, Cause, MexicoEvent, RoundLost, TurnEnded
from cantina_engine.mexico.state import Bank, MexicoState, RoundResult, TakenOver

MexicoDecision = Decision[MexicoState, MexicoEvent]


def begin_opening(bank: Bank, order: tuple[Seat, ...], cause: Cause) -> Began:
    return Began(round=0, phase="opening", order=order, allowed=1, loss=bank.increment, cause=cause)


def begin_round(bank: Bank, round_no: int, leader: Seat, cause: Cause) -> Began:
    """A round led by `leader` or, if they are out, by the next player clockwise with money."""
    order = bank.still_in(leader)
    return Began(round=round_no, phase="round", order=order, allowed=MOST_ROLLS, loss=bank.increment, cause=cause)


def end_turn(decision: MexicoDecision, seat: Seat, roll: int, stood: bool, taken_over: TakenOver | None) -> None:
    state, bout = decision.state, decision.state.bout
    loss = bout.loss
    if roll == MEXICO and bout.phase == "round":
        loss += {"off": 0, "double": loss, "add": state.bank.increment}[state.rules.mexico_raises]
    allowed = state.turn.used if seat == bout.order[0] else bout.allowed
    decision.emit(
        TurnEnded(
            seat=seat,
            roll=roll,
            stood=stood,
            allowed=allowed,
            loss=loss,
            to_move=bout.after(seat),
            taken_over=taken_over,
            hundreds=state.rules.hundreds,
        )
    )
    if decision.state.to_move is not None:
        return
    if bout.phase == "opening":
        decision.emit(_choose_leader(decision.state))
    else:
        _settle(decision)


def _choose_leader(state: MexicoState) -> Began:
    bout = state.bout
    best = max(face or 0 for face in bout.rolls)
    highest = tuple(seat for seat in bout.order if bout.rolls[seat] == best)
    if len(highest) > 1:
        return begin_opening(state.bank, highest, "tie")
    return begin_round(state.bank, 1, highest[0], "highest_die")


def _settle(decision: MexicoDecision) -> None:
    state, bout = decision.state, decision.state.bout
    lowest = bout.lowest()
    if bout.phase == "round" and bout.rolls[lowest[0]] == MEXICO:
        decision.emit(begin_round(state.bank, state.round, bout.order[0], "all_mexico"))
        return

    charged = scoring.charge(state.bank, state.round, lowest, bout.loss)
    all_pay = state.rules.ties == "all_pay" and bout.phase == "round" and len(charged.out) < len(bout.order)
    if len(lowest) > 1 and not all_pay:
        decision.emit(_break_tie(state, lowest, bout.loss))
        return

    outcome = RoundResult(
        round=state.round,
        rolls=bout.round_rolls or bout.rolls,
        tie_break=bout.rolls if bout.round_rolls else None,
        paid=charged.paid,
        out=charged.out,
    )
    decision.emit(RoundLost(outcome=outcome, hundreds=state.rules.hundreds))
    bank = decision.state.bank
    if len(bank.still_in()) == 1:
        decision.emit(scoring.end(bank, "won"))
    elif state.round == state.final_round:
        decision.emit(scoring.end(bank, "share", early=state.round != state.rules.rounds))
    else:
        decision.emit(begin_round(bank, state.round + 1, lowest[0], "lost"))


def _break_tie(state: MexicoState, tied: tuple[Seat, ...], loss: int) -> Began:
    if state.rules.ties == "subround":
        return Began(round=state.round, phase="subround", order=tied, allowed=MOST_ROLLS, loss=loss, cause="tie")
    return Began(round=state.round, phase="rolloff", order=tied, allowed=1, loss=loss, cause="tie")
