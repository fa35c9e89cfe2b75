"""A player's own moves: which are legal, and what follows from each."""

from functools import cache
from itertools import starmap

from cantina_engine.core.chance import Chance
from cantina_engine.core.decision import Decided, Decision
from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import Text, t, who
from cantina_engine.core.values import Seat
from cantina_engine.train import events as ev
from cantina_engine.train.actions import Done, Draw, Play, TrainAction
from cantina_engine.train.evolve import evolve
from cantina_engine.train.position import position
from cantina_engine.train.rounds import TrainDecision, end_turn, has_move, mark
from cantina_engine.train.state import TrainState
from cantina_engine.train.tiles import Tile, is_double, laid_on, named, upright

GAME_OVER = t("The game is over.")


def legal(state: TrainState, seat: Seat) -> list[TrainAction]:
    if seat != state.to_move:
        return []
    plays: list[TrainAction] = list(starmap(_play_of, position(state, seat).plays(state.hands[seat])))
    if not plays:
        return [Draw()]
    return plays if _cannot_stop(state, seat) else [*plays, Done()]


@cache
def _play_of(tile: Tile, train: int) -> Play:
    return Play(tile=tile, train=train)


def out_of_turn(to_move: Seat | None) -> Text:
    return GAME_OVER if to_move is None else t("It is {player}’s turn.", player=who(to_move))


def not_held(tile: Tile) -> Text:
    return t("{tile} is not in your hand.", tile=named(tile))


def decide(state: TrainState, seat: Seat, action: TrainAction, chance: Chance) -> Decided[TrainState, ev.TrainEvent]:
    if seat != state.to_move:
        raise IllegalMove(out_of_turn(state.to_move))
    decision = Decision(state, evolve)
    match action:
        case Play():
            _after_play(decision, _play(decision, seat, upright(action.tile), action.train), chance)
        case Draw():
            _draw(decision, seat, chance)
        case Done():
            if reason := _cannot_stop(state, seat):
                raise IllegalMove(reason)
            end_turn(decision, seat, chance)
    return decision.events


def _play(decision: TrainDecision, seat: Seat, tile: Tile, index: int) -> ev.Played:
    state, here = decision.state, position(decision.state, seat)
    if tile not in state.hands[seat]:
        raise IllegalMove(not_held(tile))
    if not 0 <= index <= state.seats:
        raise IllegalMove(
            t("There is no train {index}: they are numbered from 0 to {last}.", index=index, last=state.seats)
        )
    if reason := here.refusal(tile, index):
        raise IllegalMove(reason)
    train = state.trains[index]
    goes_out = len(state.hands[seat]) == 1 and (state.rules.out_on_double or not state.boneyard)
    played = ev.Played(
        seat=seat,
        tile=laid_on(train.end, tile),
        owner=here.owner(index),
        unmarks=index == seat and train.marker,
        needs_second=is_double(tile) and state.step != "chain" and not goes_out,
        needs_cover=is_double(tile) and state.rules.doubles != "free",
    )
    decision.emit(played)
    _lapse_duties(decision)
    return played


def _lapse_duties(decision: TrainDecision) -> None:
    state = decision.state
    for owner in state.uncovered:
        number = state.trains[state.index_of(owner)].end
        on_table = sum(number in tile for train in state.trains for tile in train.tiles)
        if on_table == state.rules.set + 1:
            decision.emit(ev.DutyLapsed(owner=owner, number=number))


def _after_play(decision: TrainDecision, played: ev.Played, chance: Chance) -> None:
    state, seat = decision.state, played.seat
    if played.needs_second:
        _pass_if_stuck(decision, seat, chance)
    elif state.step != "chain" or not position(state, seat).can_play(state.hands[seat]):
        end_turn(decision, seat, chance)


def _draw(decision: TrainDecision, seat: Seat, chance: Chance) -> None:
    state, here = decision.state, position(decision.state, seat)
    for tile, index in here.plays(state.hands[seat]):
        raise IllegalMove(here.why_not_draw(tile, index))
    decision.emit(ev.Drew(seat=seat, tile=chance.pick(state.boneyard)))
    _pass_if_stuck(decision, seat, chance)


def _pass_if_stuck(decision: TrainDecision, seat: Seat, chance: Chance) -> None:
    if not has_move(decision.state, seat):
        mark(decision, seat)
        end_turn(decision, seat, chance)


def _cannot_stop(state: TrainState, seat: Seat) -> Text | None:
    """Why the player to move may not say `done`. A chain that nothing more fits has already ended by itself."""
    if state.step != "chain":
        return t("You cannot pass: play a tile, or draw if none fits.")
    laid = state.trains[seat].tiles
    if not laid:
        return t("Start your train first: play a tile, or draw if none fits.")
    if is_double(laid[-1]):
        return t("You cannot stop on {tile} while you hold a tile that covers it.", tile=named(laid[-1]))
    return None
