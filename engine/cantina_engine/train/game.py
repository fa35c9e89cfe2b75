"""Mexican Train, played on the screens."""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Any, ClassVar

from cantina_engine.core.chance import Chance
from cantina_engine.core.game import Game
from cantina_engine.core.scores import Line, Score, Standing, up_to_last_played
from cantina_engine.core.values import Advice, Level, Seat
from cantina_engine.train import narration, questions, rounds, scoring, table_commands
from cantina_engine.train.actions import Play, TrainAction
from cantina_engine.train.bots import advice as bots
from cantina_engine.train.events import DutyLapsed, Joined, Played, RoundEnded, TrainEvent, TurnBegan
from cantina_engine.train.evolve import evolve
from cantina_engine.train.options import TrainRules
from cantina_engine.train.rules import decide, legal
from cantina_engine.train.state import TrainState, set_up
from cantina_engine.train.tiles import head_counts, upright
from cantina_engine.train.view import TrainView, views

_STANDS_ON = attrgetter("rows", "presence", "rounds", "result")


class TrainGame(Game[TrainRules, TrainState, TrainAction, TrainEvent, TrainView]):
    action_type = TrainAction
    event_type = TrainEvent
    state_type = TrainState
    browser_types: ClassVar[Mapping[str, Any]] = {
        "View": TrainView,
        "VisibleEvent": narration.TrainVisibleEvent,
        "Action": TrainAction,
        "Question": questions.Question,
        "Answer": questions.Answer,
    }
    # Not `Passed`, which tells what a player does not hold.
    harmless_events = (Played, DutyLapsed, TurnBegan)
    suggests_take_backs = True
    has_autoplay = True

    set_up = staticmethod(set_up)
    start = staticmethod(rounds.start)
    decide = staticmethod(decide)
    obey = staticmethod(table_commands.obey)
    evolve = staticmethod(evolve)
    legal = staticmethod(legal)
    witness = staticmethod(narration.witness)
    answer = staticmethod(questions.answer)

    def seat_range(self, rules: TrainRules) -> range:
        return head_counts(rules.set, rules.hand_size)

    def view(self, state: TrainState, viewer: Seat | None, coach: bool = False) -> TrainView:
        return views(state)(viewer)

    def views(self, state: TrainState, coach: bool = False) -> Callable[[Seat | None], TrainView]:
        return views(state)

    def forced_move(self, state: TrainState, seat: Seat) -> TrainAction | None:
        moves = legal(state, seat)
        return moves[0] if len(moves) == 1 else None

    def follows_plan(self, state: TrainState, seat: Seat, action: TrainAction) -> bool:
        """A planned tile names its inner number first, so that it is never laid the other way round."""
        if not isinstance(action, Play):
            return action in legal(state, seat)
        is_legal = Play(tile=upright(action.tile), train=action.train) in legal(state, seat)
        return is_legal and state.trains[action.train].end == action.tile[0]

    def standing(self, state: TrainState) -> Standing:
        waiting_for = () if state.to_move is None else (state.to_move,)
        return scoring.standing(state.rows, state.seats, state.rounds, waiting_for, state.result, state.left)

    def same_standing(self, before: TrainState, after: TrainState) -> bool:
        return _STANDS_ON(before) == _STANDS_ON(after)

    def sheet(self, state: TrainState) -> Sequence[Line]:
        return scoring.sheet(state.rows, state.rules.first_engine)

    def points_by_round(self, state: TrainState, seat: Seat) -> tuple[int | None, ...]:
        finished = (None if seat in row.missed else row.points[seat] for row in state.rows)
        return up_to_last_played([*finished, dict(state.brought).get(seat)])

    def scores(self, event: TrainEvent) -> Sequence[Score]:
        match event:
            case RoundEnded(result=result):
                return scoring.scores_of(result.round, scoring.Row(result.points, result.missed))
            case Joined():
                missed = (Score(number, event.seat, points, "missed") for number, points in enumerate(event.missed, 1))
                return [*missed, *(change for change in event.brought if change.points)]
        return ()

    def advise(self, view: TrainView, legal: Sequence[TrainAction], level: Level, chance: Chance) -> Advice:
        return bots.advise(view, legal, level)
