"""Mexican Poker, dealt by the app."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field

from cantina_engine.core.chance import Chance
from cantina_engine.core.decision import decided
from cantina_engine.core.game import Game
from cantina_engine.core.scores import Line, Score, Standing, up_to_last_played
from cantina_engine.core.turns import Waiting
from cantina_engine.core.values import Advice, Level, Seat
from cantina_engine.poker import buying, events, narration, questions, rounds, rules, scoring, table_commands, view
from cantina_engine.poker import state as model
from cantina_engine.poker.actions import BUY, PokerAction
from cantina_engine.poker.bots import advice as bots
from cantina_engine.poker.events import PokerEvent
from cantina_engine.poker.evolve import evolve
from cantina_engine.poker.options import House, PokerRules
from cantina_engine.poker.state import PokerState
from cantina_engine.poker.view import PokerView


class PokerGame(Game[PokerRules, PokerState, PokerAction, PokerEvent, PokerView]):
    action_type = Annotated[PokerAction, Field(discriminator="type")]
    event_type = Annotated[PokerEvent, Field(discriminator="type")]
    state_type = PokerState
    browser_types: ClassVar[Mapping[str, Any]] = {
        "View": PokerView,
        "VisibleEvent": narration.PokerVisibleEvent,
        "Action": action_type,
        "Question": questions.Question,
        "Answer": questions.Answer,
    }
    harmless_events = (events.Laid, events.Added, events.Discarded, events.TurnBegan)
    suggests_take_backs = True

    decide = staticmethod(rules.decide)
    legal = staticmethod(rules.legal)
    obey = staticmethod(table_commands.obey)
    evolve = staticmethod(evolve)
    witness = staticmethod(narration.witness)
    answer = staticmethod(questions.answer)

    def seat_range(self, rules: PokerRules) -> range:
        return model.SEATS

    def set_up(self, rules: PokerRules, seats: int) -> PokerState:
        return model.set_up(House.of(rules), seats)

    def start(self, state: PokerState, chance: Chance) -> Sequence[PokerEvent]:
        return decided(state, evolve, rounds.start(state, chance))

    def view(self, state: PokerState, viewer: Seat | None, coach: bool = False) -> PokerView:
        return view.views(state)(viewer)

    def views(self, state: PokerState, coach: bool = False) -> Callable[[Seat | None], PokerView]:
        return view.views(state)

    def waiting(self, state: PokerState) -> Waiting:
        return Waiting() if state.to_move is None else Waiting((state.to_move,), buying.may_answer(state))

    def standing(self, state: PokerState) -> Standing:
        return scoring.standing(state.book, state.round, [] if state.to_move is None else [state.to_move], state.result)

    def same_standing(self, before: PokerState, after: PokerState) -> bool:
        return before.book is after.book and before.round == after.round and before.result is after.result

    def sheet(self, state: PokerState) -> Sequence[Line]:
        return scoring.sheet(state.book)

    def points_by_round(self, state: PokerState, seat: Seat) -> tuple[int | None, ...]:
        return up_to_last_played([*scoring.played_points(state.book, seat), dict(state.brought).get(seat)])

    def scores(self, event: PokerEvent) -> Sequence[Score]:
        match event:
            case events.DealEnded(deal=deal, marks=marks):
                return [_score(deal, seat, mark) for seat, mark in enumerate(marks) if mark]
            case events.Joined(seat=seat, missed=missed):
                return [_score(deal, seat, mark) for deal, mark in enumerate(missed, 1) if mark]
            case events.Penalised(penalty=penalty):
                return [Score(penalty.deal, penalty.seat, penalty.points, "penalty")]
            case events.Pardoned(penalty=penalty):
                return [Score(penalty.deal, penalty.seat, -penalty.points, "pardon")]
        return ()

    def advise(self, view: PokerView, legal: Sequence[PokerAction], level: Level, chance: Chance) -> Advice:
        return bots.advise(view, level)

    def advise_out_of_turn(
        self, view: PokerView, legal: Sequence[PokerAction], level: Level, chance: Chance
    ) -> Advice | None:
        return bots.advise_buying(view, level) if BUY in legal else None


def _score(deal: int, seat: Seat, mark: scoring.Mark) -> Score:
    return Score(deal, seat, mark.points, "missed" if mark.missed else "hand")
