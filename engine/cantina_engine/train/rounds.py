"""What happens by itself: deals, markers, passing the turn, and the end of a round."""

from collections.abc import Sequence
from dataclasses import replace

from cantina_engine.core.chance import Chance
from cantina_engine.core.decision import Decision
from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import plural, t
from cantina_engine.core.values import Seat
from cantina_engine.train import events as ev
from cantina_engine.train import scoring
from cantina_engine.train.evolve import evolve
from cantina_engine.train.position import Position, opens_with_chain, position
from cantina_engine.train.state import RoundResult, TrainState
from cantina_engine.train.tiles import full_set, hand_size, head_counts

TrainDecision = Decision[TrainState, ev.TrainEvent]


def check_head_count(highest: int, chosen_size: int | None, seats: int) -> None:
    fits = head_counts(highest, chosen_size)
    if seats < fits.start:
        raise IllegalMove(t("Mexican Train needs at least two players."))
    if seats in fits:
        return
    if seats in head_counts(highest, None):
        raise IllegalMove(
            plural(
                "A double-{highest} set seats at most {most} players with {count} tile each.",
                "A double-{highest} set seats at most {most} players with {count} tiles each.",
                chosen_size or 0,
                highest=highest,
                most=fits[-1],
            )
        )
    raise IllegalMove(t("A double-{highest} set seats at most {most} players.", highest=highest, most=fits[-1]))


def start(state: TrainState, chance: Chance) -> Sequence[ev.TrainEvent]:
    check_head_count(state.rules.set, state.rules.hand_size, state.seats)
    decision = Decision(state, evolve)
    deal(decision, 1, chance.pick(range(state.seats)), chance)
    return decision.events


def clockwise_from(seat: Seat, among: Sequence[Seat]) -> Seat:
    """The first of these seats at or after `seat`, going round the table."""
    return next((other for other in among if other >= seat), among[0])


def deal(decision: TrainDecision, round_no: int, starter: Seat, chance: Chance) -> None:
    rules, present = decision.state.rules, decision.state.present
    engine = rules.first_engine - round_no + 1
    pile = [tile for tile in full_set(rules.set) if rules.dealt_engine or tile != (engine, engine)]
    size = hand_size(rules.set, len(present), rules.hand_size)
    hands = tuple(
        tuple(sorted(chance.deal(pile, size), reverse=True)) if seat in present else ()
        for seat in range(decision.state.seats)
    )
    starter = clockwise_from(starter, present)
    decision.emit(ev.Dealt(round=round_no, engine=engine, starter=starter, hands=hands, shuffled_in=rules.dealt_engine))
    first = _lay_engine(decision, starter, chance) if rules.dealt_engine else starter
    if not _begin_turn(decision, first):
        end_turn(decision, first, chance)


def _lay_engine(decision: TrainDecision, drawer: Seat, chance: Chance) -> Seat:
    """Players draw one each in turn until somebody holds it. Gives that seat."""
    number, playing = decision.state.engine, decision.state.playing
    while (number, number) in decision.state.boneyard:
        decision.emit(ev.Drew(seat=drawer, tile=chance.pick(decision.state.boneyard)))
        drawer = clockwise_from(drawer + 1, playing)
    holder = next(seat for seat in playing if (number, number) in decision.state.hands[seat])
    decision.emit(ev.EngineLaid(seat=holder, engine=number))
    return holder


def _begin_turn(decision: TrainDecision, seat: Seat) -> bool:
    """Whether the player has something to do. One who has not gets a marker."""
    decision.emit(ev.TurnBegan(seat=seat, chain=opens_with_chain(decision.state, seat)))
    if not (can_move := has_move(decision.state, seat)):
        mark(decision, seat)
    return can_move


def has_move(state: TrainState, seat: Seat) -> bool:
    """Whether the player to move can play, or else may still draw."""
    may_draw = bool(state.boneyard) and state.drawn is None
    return may_draw or position(state, seat).can_play(state.hands[seat])


def mark(decision: TrainDecision, seat: Seat) -> None:
    decision.emit(ev.Passed(seat=seat, newly_marked=not decision.state.trains[seat].marker))


def end_turn(decision: TrainDecision, seat: Seat, chance: Chance) -> None:
    """Move on to the next player who has something to do, or end the round."""
    while not _round_is_over(decision.state):
        seat = clockwise_from(seat + 1, decision.state.playing)
        if _begin_turn(decision, seat):
            return
    _end_round(decision, chance)


def _round_is_over(state: TrainState) -> bool:
    if state.rules.first_turn == "chain" and state.yet_to_start:
        return False
    return not all(state.hands[seat] for seat in state.playing) or _blocked(state)


def _blocked(state: TrainState) -> bool:
    # A duty that has not lapsed can be met, since with no boneyard somebody holds the tile.
    if state.boneyard or state.uncovered:
        return False
    playing = state.playing
    trains = tuple(replace(train, marker=True) if seat in playing else train for seat, train in enumerate(state.trains))
    return not any(
        Position(seat, trains, "one", None, None, state.rules).can_play(state.hands[seat]) for seat in playing
    )


def _with_abandoned_hands(state: TrainState, row: scoring.Row) -> tuple[int, ...]:
    """Under `leaver_scores_hand`, leaving is no way to be rid of a heavy hand."""
    points = list(row.points)
    for seat, hand in state.abandoned if state.rules.leaver_scores_hand else ():
        if seat in row.missed:
            points[seat] = max(points[seat], scoring.hand_points(hand, state.rules.double_blank))
    return tuple(points)


def _end_round(decision: TrainDecision, chance: Chance) -> None:
    state, playing = decision.state, decision.state.playing
    points = [scoring.hand_points(hand, state.rules.double_blank) for hand in state.hands]
    brought = dict(state.brought)
    row = scoring.row_of([each if seat in playing else brought.get(seat) for seat, each in enumerate(points)])
    out = tuple(seat for seat in playing if not state.hands[seat])
    result = RoundResult(
        round=state.round,
        engine=state.engine,
        out=out,
        blocked=not out,
        hands=tuple(tuple(sorted(hand, reverse=True)) for hand in state.hands),
        points=_with_abandoned_hands(state, row),
        missed=row.missed,
    )
    decision.emit(ev.RoundEnded(result=result))
    if state.round < state.rounds:
        deal(decision, state.round + 1, state.starter + 1, chance)
    else:
        decision.emit(ev.GameEnded(result=scoring.result(decision.state.rows, state.seats, forfeited=state.left)))
