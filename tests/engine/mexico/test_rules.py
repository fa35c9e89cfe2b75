"""The rules of play, one by one."""

from itertools import pairwise

import pytest
from pydantic import ValidationError

from cantina_engine import IllegalMove
from cantina_engine.mexico import BOX, Roll, Stand
from cantina_engine.mexico.state import Payment
from tests.engine.mexico.tables import GAME, lose, one_roll_each, opening, roll, stand, table

WORST_TO_BEST = (31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21)


def test_everyone_starts_with_the_stake_and_rolls_one_die_in_seat_order():
    match = opening()
    view = match.view()
    assert (view.round, view.to_move, view.leader, view.dice) == (0, 0, None, None)
    assert (view.money, view.lives, view.pot) == ((3000,) * 3, (6,) * 3, 0)
    view = roll(match, 4)
    assert (view.opening, view.dice, view.to_move, view.lowest) == ((4, None, None), (4,), 1, ())


def test_only_those_tied_for_the_highest_die_roll_again():
    match = opening(4)
    assert roll(match, 2, 5, 2, 5).order == (1, 3)
    view = roll(match, 1, 2)
    assert (view.round, view.leader, view.order, view.opening) == (1, 3, (3, 0, 1, 2), None)


@pytest.mark.parametrize(("worse", "better"), list(pairwise(WORST_TO_BEST)))
def test_each_roll_beats_the_one_before(worse, better):
    assert one_roll_each(table(2), worse, better).money == (2500, 3000)
    assert one_roll_each(table(2), better, worse).money == (3000, 2500)


def test_the_higher_die_is_read_first():
    view = roll(table(), 34)
    assert (view.roll, view.dice) == (43, (4, 3))


def test_the_others_may_roll_as_often_as_the_leader_did_and_the_last_roll_counts():
    match = table()
    roll(match, 41, 52)
    assert stand(match).rolls_allowed == 2
    view = roll(match, 66)
    assert (view.to_move, view.rolls_used, view.safe) == (1, 1, True)
    view = roll(match, 32)
    assert (view.to_move, view.rolls, view.lowest, view.to_beat) == (2, (52, 32, None), (1,), 32)


def test_a_follower_who_stands_early_leaves_the_allowance_alone():
    match = table()
    assert roll(match, 41, 42, 43).to_move == 1
    roll(match, 65)
    assert stand(match).rolls_allowed == 3


def test_a_mexico_ends_the_turn():
    view = roll(table(), 41, 12)
    assert (view.to_move, view.rolls[0], view.rolls_allowed) == (1, 21, 2)


def test_the_lowest_pays_one_increment_and_leads():
    view = one_roll_each(table(), 54, 11, 43)
    assert (view.money, view.pot, view.round, view.order) == ((3000, 3000, 2500), 500, 2, (2, 0, 1))
    assert (view.last_round.rolls, view.last_round.paid) == ((54, 11, 43), (Payment(2, 500),))
    assert view.rolls == (None,) * 3


def test_a_round_of_mexicos_is_played_again_with_the_same_leader():
    view = roll(table(leader=1), 21, 21, 21)
    assert (view.round, view.to_move, view.pot, view.rolls_allowed, view.last_round) == (1, 1, 0, 3, None)


def test_the_tied_roll_off_in_the_order_they_rolled_until_one_is_lowest():
    match = table(4, leader=2)
    view = one_roll_each(match, 43, 65, 43, 43)
    assert (view.phase, view.order, view.round_rolls) == ("rolloff", (2, 0, 1), (43, 43, 43, 65))
    assert roll(match, 51, 66, 51).order == (2, 1)
    assert roll(match, 21, 21).order == (2, 1)
    view = roll(match, 32, 31)
    assert (view.money, view.leader, view.round) == ((3000, 2500, 3000, 3000), 1, 2)
    assert (view.last_round.rolls, view.last_round.tie_break) == ((43, 43, 43, 65), (None, 31, 32, None))


def test_a_loser_who_pays_their_last_increment_neither_leads_nor_rolls_again():
    match = table(4, stake=500)
    lose(match, 2)
    view = lose(match, 1)
    assert (view.order, view.out_in, view.last_round.out) == ((3, 0), (None, 2, 1, None), (1,))
    assert match.legal(1) == []
    with pytest.raises(IllegalMove, match="you are out"):
        match.act(1, Roll())


def test_the_last_player_with_money_takes_the_pot():
    match = table(stake=1000)
    for loser in (0, 1, 1, 2, 2):
        view = lose(match, loser)
    assert (view.result.winners, view.result.totals, view.result.places) == ((0,), (2000, -1000, -1000), (1, 3, 2))
    assert (view.money, view.lives, view.pot, view.to_move) == ((3000, 0, 0), (1, 0, 0), 0, None)
    assert [[cell.value for cell in line.cells] for line in GAME.sheet(match.state)[-2:]] == [
        [0, None, -500],
        [2500, None, None],
    ]
    with pytest.raises(IllegalMove, match="The game is over"):
        match.act(0, Roll())


@pytest.mark.parametrize(
    ("seat", "action", "cause"),
    [
        (1, Roll(), "It is {seat:0's} turn"),
        (99, Roll(), "It is {seat:0's} turn"),
        (0, Stand(), "nothing to stand on"),
        (0, Roll(keep=1), "not a rule at this table"),
        (0, Roll(dice=(2, 1)), "The app rolls the dice"),
    ],
)
def test_a_refusal_names_its_cause(seat, action, cause):
    with pytest.raises(IllegalMove, match=cause):
        table().act(seat, action)


@pytest.mark.parametrize("fields", [{"dice": ["2", 1]}, {"dice": [True, 2]}, {"keep": 1.5}, {"luck": 1}])
def test_a_malformed_roll_is_not_read(fields):
    with pytest.raises(ValidationError):
        GAME.read_action({"type": "roll", **fields})


@pytest.mark.parametrize(
    "changes",
    [{"stake": 1250}, {"stake": 250}, {"stake": 50_500}, {"increment": 0}, {"stake": "3000"}, {"ties": "x"}, {"x": 1}],
)
def test_impossible_options_are_refused(changes):
    with pytest.raises(ValidationError):
        BOX.rules(changes=changes)
