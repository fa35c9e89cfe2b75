"""The table's own actions: penalties, clocks, and people who come and go."""

from typing import assert_never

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
from cantina_engine.core.text import t
from cantina_engine.core.values import Seat
from cantina_engine.poker import events, rounds, rules, scoring
from cantina_engine.poker.actions import Discard
from cantina_engine.poker.bots import casual
from cantina_engine.poker.evolve import evolve
from cantina_engine.poker.penalties import may_give_more
from cantina_engine.poker.state import SEATS, PokerState
from cantina_engine.poker.view import views


def obey(state: PokerState, order: TableCommand, chance: Chance) -> list[events.PokerEvent]:
    if state.to_move is None:
        raise IllegalMove(t("The game is over."))
    decision: rounds.PokerDecision = Decision(state, evolve)
    match order:
        case Penalise(seat, reason):
            _check_in_game(state, seat)
            decision.emit(rules.penalty(state, seat, "host", reason.strip()))
        case Pardon(number):
            decision.emit(pardon(state.book, number))
        case FinishTurn(timed_out):
            if timed_out and may_give_more(state.book.penalties):
                decision.emit(rules.penalty(state, state.to_move, "timed_out"))
            decision.emit(events.MovedFor(seat=state.to_move, timed_out=timed_out))
            _finish_turn(decision, state.to_move, chance)
        case Join(seat, brings):
            decision.emit(_join(state, seat, brings))
        case Leave(seat):
            _leave(decision, seat, chance)
        case LastRound():
            if state.final_deal:
                raise IllegalMove(t("This deal is already the last."))
            decision.emit(events.LastDealCalled())
        case EndEarly():
            _end_early(decision)
        case _:
            assert_never(order)
    return decision.events


def pardon(book: scoring.Book, number: int) -> events.Pardoned:
    penalty = next((each for each in book.penalties if each.number == number), None)
    if penalty is None:
        raise IllegalMove(t("There is no such penalty."))
    if penalty.pardoned:
        raise IllegalMove(t("That penalty has been taken back already."))
    return events.Pardoned(penalty=penalty)


def _check_in_game(state: PokerState, seat: Seat) -> None:
    if seat not in state.staying:
        raise IllegalMove(t("Nobody is playing in that seat."))


def _finish_turn(decision: rounds.PokerDecision, seat: Seat, chance: Chance) -> None:
    action = None
    while not isinstance(action, Discard):
        action, _ = casual.casual(views(decision.state)(seat))
        decision.adopt(rules.decide(decision.state, seat, action, chance))


def _join(state: PokerState, seat: Seat, brings: tuple[int | None, ...]) -> events.Joined:
    book = state.book
    if seat in book.left:
        contract = book.contracts[seat]
    elif seat != len(state.hands):
        raise IllegalMove(t("That seat is not free."))
    elif seat >= SEATS[-1]:
        raise IllegalMove(t("The table is full: Mexican Poker seats {most}.", most=SEATS[-1]))
    else:
        contract = state.round if state.rules.advance == "everyone" else 1
    if state.final_deal or (state.rules.advance == "everyone" and state.round == state.rules.contracts):
        raise IllegalMove(t("This is the last deal: join the next game."))
    brought = dict(enumerate(brings, 1))
    missed = (
        None if seat < len(marks) and marks[seat] else rounds.missed(contract, marks, brought.get(deal))
        for deal, marks in enumerate(book.deals, 1)
    )
    return events.Joined(seat=seat, contract=contract, missed=tuple(missed), brought_now=brought.get(state.round))


def _leave(decision: rounds.PokerDecision, seat: Seat, chance: Chance) -> None:
    _check_in_game(decision.state, seat)
    decision.emit(events.Left(seat=seat))
    if len(decision.state.staying) < 2:
        _end_early(decision)
    elif len(decision.state.playing) < 2:
        rounds.end_deal(decision, "deserted", chance)
    elif seat == decision.state.to_move:
        rounds.pass_turn(decision, seat, chance)


def _end_early(decision: rounds.PokerDecision) -> None:
    decision.emit(events.GameEnded(result=scoring.result(decision.state.book, early=True)))
