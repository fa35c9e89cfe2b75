"""The table's own actions: arrivals, departures, an absent player's turn, and stopping early."""

from collections.abc import Sequence

from cantina_engine.core.chance import Chance
from cantina_engine.core.decision import Decision
from cantina_engine.core.game import IllegalMove
from cantina_engine.core.scores import Score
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
from cantina_engine.core.text import t, who
from cantina_engine.core.values import Seat
from cantina_engine.train import events as ev
from cantina_engine.train import scoring
from cantina_engine.train.bots.advice import casual
from cantina_engine.train.evolve import evolve
from cantina_engine.train.rounds import TrainDecision, check_head_count, deal, end_turn
from cantina_engine.train.rules import GAME_OVER, decide, legal
from cantina_engine.train.state import TrainState
from cantina_engine.train.view import views


def obey(state: TrainState, order: TableCommand, chance: Chance) -> Sequence[ev.TrainEvent]:
    if state.to_move is None:
        raise IllegalMove(GAME_OVER)
    decision = Decision(state, evolve)
    match order:
        case Join():
            decision.emit(_join(state, order.seat, order.brings))
        case Leave():
            _leave(decision, order.seat, chance)
        case FinishTurn():
            decision.emit(ev.MovedFor(seat=state.to_move, timed_out=order.timed_out))
            _finish_turn(decision, state.to_move, chance)
        case LastRound():
            if state.round == state.rounds:
                raise IllegalMove(t("This is already the last round."))
            decision.emit(ev.LastRoundCalled(round=state.round))
        case EndEarly():
            _end_early(decision)
        case Penalise() | Pardon():
            raise IllegalMove(t("Mexican Train has no penalties."))
    return decision.events


def _join(state: TrainState, seat: Seat, brings: Sequence[int | None]) -> ev.Joined:
    if not 0 <= seat <= state.seats:
        raise IllegalMove(t("A latecomer takes seat {seat}, or one that was left.", seat=state.seats))
    if seat in state.present:
        raise IllegalMove(t("{player}’s seat is taken.", player=who(seat)).you(seat, "Your seat is taken."))
    if state.round == state.rounds:
        raise IllegalMove(t("This is the last round, so there is no deal left to join."))
    is_new = seat == state.seats
    if is_new:
        check_head_count(state.rules.set, state.rules.hand_size, state.seats + 1)
    charged = tuple(row.highest if is_new else row.points[seat] for row in state.rows)
    brought = tuple(
        Score(number, seat, points - was, "correction")
        for number, (row, was, points) in enumerate(zip(state.rows, charged, brings, strict=False), 1)
        if points is not None and (is_new or seat in row.missed)
    )
    now = brings[state.round - 1] if state.round <= len(brings) else None
    return ev.Joined(seat=seat, missed=charged if is_new else (), brought=brought, brought_now=now)


def _leave(decision: TrainDecision, seat: Seat, chance: Chance) -> None:
    if not 0 <= seat < decision.state.seats:
        raise IllegalMove(t("There is no seat {seat}.", seat=seat))
    if seat not in decision.state.present:
        raise IllegalMove(t("{player} already left.", player=who(seat)).you(seat, "You already left."))
    decision.emit(ev.Left(seat=seat))
    state = decision.state
    if len(state.present) < 2:
        _end_early(decision)
    elif len(state.playing) < 2:
        # Nobody plays a round alone while latecomers look on.
        deal(decision, state.round, state.starter, chance)
    elif seat == state.to_move:
        end_turn(decision, seat, chance)


def _end_early(decision: TrainDecision) -> None:
    state = decision.state
    decision.emit(ev.GameEnded(result=scoring.result(state.rows, state.seats, early=True, forfeited=state.left)))


def _finish_turn(decision: TrainDecision, seat: Seat, chance: Chance) -> None:
    while not any(isinstance(event, ev.TurnBegan | ev.GameEnded) for event in decision.events):
        action, _ = casual(views(decision.state)(seat), legal(decision.state, seat))
        decision.adopt(decide(decision.state, seat, action, chance))
