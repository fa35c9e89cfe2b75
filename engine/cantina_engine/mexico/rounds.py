"""What follows when everyone has rolled: the lead, a tie-break, a payment, the next round or the end."""

from cantina_engine.core.values import Seat, changed
from cantina_engine.mexico import scoring
from cantina_engine.mexico.dice import MEXICO, MOST_ROLLS
from cantina_engine.mexico.events import Began, Cause, MexicoEvent, RoundLost, TurnEnded
from cantina_engine.mexico.state import Bank, Bout, MexicoState, RoundResult


def begin_opening(bank: Bank, order: tuple[Seat, ...], cause: Cause) -> Began:
    return Began(round=0, phase="opening", order=order, allowed=1, loss=bank.increment, cause=cause)


def begin_round(bank: Bank, round_no: int, leader: Seat, cause: Cause) -> Began:
    """A round led by `leader` or, if they are out, by the next player clockwise with money."""
    order = bank.still_in(leader)
    return Began(round=round_no, phase="round", order=order, allowed=MOST_ROLLS, loss=bank.increment, cause=cause)


def end_turn(state: MexicoState, seat: Seat, roll: int, used: int, stood: bool) -> list[MexicoEvent]:
    bout = state.bout
    loss = bout.loss
    if roll == MEXICO and bout.phase == "round":
        loss += {"off": 0, "double": loss, "add": state.bank.increment}[state.rules.mexico_raises]
    allowed = used if seat == bout.order[0] else bout.allowed
    ended = TurnEnded(seat=seat, roll=roll, stood=stood, allowed=allowed, loss=loss, to_move=bout.after(seat))
    if ended.to_move is not None:
        return [ended]
    bout = changed(bout, {"rolls": (*bout.rolls[:seat], roll, *bout.rolls[seat + 1 :]), "loss": loss})
    return [ended, *(_choose_leader(state, bout) if bout.phase == "opening" else _settle(state, bout))]


def _choose_leader(state: MexicoState, bout: Bout) -> list[MexicoEvent]:
    best = max(face or 0 for face in bout.rolls)
    highest = tuple(seat for seat in bout.order if bout.rolls[seat] == best)
    if len(highest) > 1:
        return [begin_opening(state.bank, highest, "tie")]
    return [begin_round(state.bank, 1, highest[0], "highest_die")]


def _settle(state: MexicoState, bout: Bout) -> list[MexicoEvent]:
    lowest = bout.lowest()
    if bout.phase == "round" and bout.rolls[lowest[0]] == MEXICO:
        return [begin_round(state.bank, state.round, bout.order[0], "all_mexico")]

    entry = scoring.charge(state.bank, state.round, lowest, bout.loss)
    bank = scoring.pay_in(state.bank, entry)
    all_pay = state.rules.ties == "all_pay" and bout.phase == "round" and bank.still_in()
    if len(lowest) > 1 and not all_pay:
        return [_break_tie(state, lowest, bout.loss)]

    outcome = RoundResult(
        round=state.round,
        rolls=bout.round_rolls or bout.rolls,
        tie_break=bout.rolls if bout.round_rolls else None,
        paid=entry.paid,
        out=entry.out,
    )
    lost = RoundLost(outcome=outcome)
    if len(bank.still_in()) == 1:
        return [lost, scoring.end(bank, "won")]
    if state.round == state.final_round:
        return [lost, scoring.end(bank, "share", early=state.round != state.rules.rounds)]
    return [lost, begin_round(bank, state.round + 1, lowest[0], "lost")]


def _break_tie(state: MexicoState, tied: tuple[Seat, ...], loss: int) -> Began:
    if state.rules.ties == "subround":
        return Began(round=state.round, phase="subround", order=tied, allowed=MOST_ROLLS, loss=loss, cause="tie")
    return Began(round=state.round, phase="rolloff", order=tied, allowed=1, loss=loss, cause="tie")
