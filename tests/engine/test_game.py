"""What `Game` does for every game, and for one that somebody else wrote."""

import pickle
from dataclasses import dataclass, replace
from gettext import NullTranslations
from typing import ClassVar

import pytest

from cantina_engine import Game, IllegalMove, Match, SeededChance, boxes
from cantina_engine.core.text import Language
from cantina_engine.core.turns import Progress, Waiting
from cantina_engine.core.values import Action, Event, State, VisibleEvent
from cantina_engine.orders import FinishTurn, Penalise


@dataclass(frozen=True, kw_only=True)
class Passed(Event):
    to: int


class PassTheParcel(Game):
    """It has only the methods that release 0.1.0 asked for."""

    def set_up(self, rules, seats):
        return State(round=1, to_move=None, result=None)

    def start(self, state, chance):
        return [Passed(to=0)]

    def decide(self, state, seat, action, chance):
        return [Passed(to=1 - seat)]

    def evolve(self, state, event):
        return replace(state, to_move=event.to)

    def witness(self, event, viewer):
        return VisibleEvent(says="It was passed.")

    seat_range = obey = legal = view = standing = sheet = None


class Buy(Action):
    answers_offer: ClassVar[bool] = True


def match_of(name, seats, seed=1):
    box = boxes()[name]
    return Match(box.modes["play"], box.rules(), seats, SeededChance(seed))


def progress_of(match, step):
    before = match.state
    events = step()
    return match.game.progress(before, events, match.state)


def test_a_game_written_for_the_first_release_still_plays():
    game = PassTheParcel()
    match = Match(game, None, 2, SeededChance(0))
    assert progress_of(match, lambda: match.act(0, Action())) == Progress(
        moved=True, turn_began=True, offer_began=False
    )
    assert game.waiting(match.state) == Waiting(on_turn=(1,))
    assert [seen.says for seen in game.visible_events(match.state, match.events[-1:])(0)] == ["It was passed."]
    with pytest.raises(IllegalMove):
        match.undo_end()


def test_a_train_turn_that_comes_straight_back_is_a_new_turn_and_a_second_tile_is_not():
    match, stayed = match_of("train", 2), set()
    while (seat := match.state.to_move) is not None:
        before = match.state
        events = match.act(seat, match.advice("casual").action)
        if (match.state.to_move, match.state.round) == (seat, before.round):
            other_passed = any(event.type == "passed" and event.seat != seat for event in events)
            assert match.game.progress(before, events, match.state).turn_began == other_passed
            stayed.add(other_passed)
    assert stayed == {True, False}


def test_a_discard_begins_an_offer_a_draw_moves_and_a_penalty_does_neither():
    match = match_of("poker", 4)
    draw = {"type": "draw", "from": "stock"}
    assert progress_of(match, lambda: match.order(Penalise(0, "Talking"))) == Progress(False, False, False)
    assert progress_of(match, lambda: match.act(match.state.to_move, draw)) == Progress(True, False, False)
    assert progress_of(match, lambda: match.order(FinishTurn(False))) == Progress(True, True, True)


def test_an_answer_to_an_offer_is_good_since_that_offer_and_a_move_only_now():
    game = boxes()["poker"].modes["play"]
    good = [[sent for sent in range(12) if not game.is_stale(action, sent, 9, 7)] for action in (Buy(), Action())]
    assert good == [[7, 8, 9], [9]]


def test_a_line_that_was_composed_once_is_still_written_in_each_readers_language():
    class Dutch(NullTranslations):
        def gettext(self, message):
            return {"You rolled a {face} for the lead.": "Je gooide een {face}."}.get(message, message)

    match = match_of("mexico", 2)
    (rolled, _) = match.act(0, {"type": "roll"})
    own = pickle.loads(pickle.dumps(match.view())).recent[-1].you["0"]
    assert own == f"You rolled a {rolled.roll} for the lead."
    assert Language("nl", Dutch()).write(own) == f"Je gooide een {rolled.roll}."


def test_only_the_drawer_is_told_the_card_under_the_same_number():
    match = match_of("poker", 4)
    seat = match.state.to_move
    events = match.act(seat, {"type": "draw", "from": "stock"})
    visible = match.game.visible_events(match.state, events)
    (own,), (others,) = visible(seat), visible((seat + 1) % 4)
    assert (own.no, own.card, others.no, others.card) == (2, events[0].card, 2, None)
    assert match.view(seat).recent[-1] == others
