"""What the table is told to show."""

import random

import pytest

from cantina_engine import Match, ScriptedChance, SeededChance
from cantina_engine.core.table_commands import FinishTurn, Leave
from cantina_engine.mexico import BOX, Roll, Stand

GAME = BOX.modes["play"]


def led_by_ana(seats=3):
    match = Match(GAME, BOX.rules(changes={"real_dice": True}), seats, ScriptedChance())
    for seat in range(seats):
        match.act(seat, Roll(dice=(1 if seat else 6,)))
    return match


def roll(match, *rolls):
    for each in rolls:
        match.act(match.state.to_move, Roll(dice=divmod(each, 10)))
    return match


def test_a_leaders_66_is_no_reason_to_roll_again():
    match = roll(led_by_ana(), 66)
    assert (match.view(0).best_move, match.view(0, coach=True).best_move) == (None, "stand")


@pytest.mark.parametrize("preset", ["classic", "mexen"])
def test_no_move_is_better_than_the_one_called_best(preset):
    rng, called = random.Random(0), set()
    match = Match(GAME, BOX.rules(preset, {"stake": 10_000}), 3, SeededChance(preset))
    while (seat := match.state.to_move) is not None:
        plain, coached = match.view(seat), match.view(seat, coach=True)
        if odds := coached.odds:
            risks = {"stand": odds.stand, "roll": odds.roll, "keep": odds.keep}
            least = min(risk for risk in risks.values() if risk is not None)
            assert all(risks[move] == pytest.approx(least) for move in (plain.best_move, coached.best_move) if move)
            called.add(plain.best_move)
        match.act(seat, rng.choice(match.legal(seat)))
    assert called == {"stand", "roll", None}


def test_a_mexico_is_never_lowest():
    match = roll(led_by_ana(), 21)
    assert (match.view().lowest, match.view().to_beat) == ((), 21)
    assert roll(match, 66).view().lowest == (1,)


def test_the_view_says_how_the_last_rolls_came_out_until_somebody_rolls():
    match = roll(led_by_ana(), 21, 43, 65)
    assert match.view().after_round == "lost"
    assert roll(match, 21).view().after_round is None
    assert roll(match, 21, 21).view().after_round == "all_mexico"
    roll(match, 54).order(Leave(2))
    assert match.view().after_round is None


@pytest.mark.parametrize(("timed_out", "by"), [(True, "clock"), (False, "host")])
def test_each_move_of_a_turn_that_was_taken_over_says_so(timed_out, by):
    match = led_by_ana()
    match.chance = ScriptedChance(3, 2, 6, 6)
    match.order(FinishTurn(timed_out))
    assert [(seen.taken_over, seen.you["0"]) for seen in match.view().recent[1:]] == [
        (by, "The app rolled 32 for you."),
        (by, "The app rolled 66 for you."),
        (by, "The app stood on 66 for you."),
    ]
    roll(match, 43).act(1, Stand())
    assert [seen.says for seen in match.view().recent[2:]] == [
        "{seat:1} rolled 43 (typed in).",
        "{seat:1} stood on 43.",
    ]
