"""The house rules, one by one."""

import pytest

from cantina_engine import IllegalMove, SeededChance
from cantina_engine.mexico import BOX, Roll, Stand
from tests.engine.mexico.tables import GAME, lose, one_roll_each, opening, roll, stand, table


def test_a_subround_is_a_whole_round_led_by_the_earliest_roller():
    match = table(leader=1, ties="subround")
    view = one_roll_each(match, 65, 43, 43)
    assert (view.phase, view.order, view.rolls_allowed) == ("subround", (2, 0), 3)
    roll(match, 41, 54)
    stand(match)
    assert roll(match, 32, 54).phase == "subround"
    assert one_roll_each(match, 61, 42).money == (2500, 3000, 3000)


def test_under_all_pay_each_pays_and_the_earliest_roller_leads():
    view = one_roll_each(table(leader=1, ties="all_pay"), 65, 43, 43)
    assert (view.money, view.leader) == ((2500, 3000, 2500), 2)


def test_players_who_go_out_together_share_a_place():
    view = one_roll_each(table(ties="all_pay", stake=500), 43, 65, 43)
    assert view.result.places == (2, 1, 2)


def test_all_pay_rolls_off_rather_than_put_everyone_out():
    match = table(ties="all_pay", stake=500)
    assert one_roll_each(match, 43, 43, 43).phase == "rolloff"
    assert roll(match, 51, 51, 66).order == (0, 1)
    assert roll(match, 62, 61).money == (500, 0, 500)


@pytest.mark.parametrize(("raises", "loss"), [("off", 500), ("add", 1500), ("double", 2000)])
def test_mexicos_raise_the_loss_for_one_round(raises, loss):
    match = table(mexico_raises=raises)
    assert roll(match, 21, 21).loss == loss
    view = roll(match, 66)
    assert (view.pot, view.loss) == (loss, 500)


def test_nobody_pays_more_than_they_have():
    view = roll(table(mexico_raises="double", stake=1500), 21, 21, 66)
    assert (view.money, view.pot) == ((1500, 1500, 0), 1500)


def test_a_replayed_round_starts_afresh():
    assert roll(table(mexico_raises="double"), 21, 21, 21).loss == 500


@pytest.mark.parametrize("ties", ["rolloff", "subround"])
def test_a_tie_break_keeps_the_raise_and_adds_none(ties):
    assert roll(table(mexico_raises="double", ties=ties), 21, 43, 43, 21, 65).money == (3000, 3000, 2000)


def test_a_free_31_must_be_rolled_again_and_does_not_count():
    match = table(free_31=True)
    view = roll(match, 42, 43, 31)
    assert (view.to_move, view.rolls_used, match.legal(0)) == (0, 2, [Roll()])
    with pytest.raises(IllegalMove, match="A 31 is free"):
        stand(match)
    assert roll(match, 31, 54).rolls == (54, None, None)


def test_a_31_is_free_in_a_roll_off_and_its_1_may_be_kept():
    match = table(2, free_31=True, hold=True)
    one_roll_each(match, 43, 43)
    assert roll(match, 31).to_move == 0
    assert roll(match, 2, keep=1).rolls == (21, None)


def test_the_same_die_is_not_kept_twice_running():
    match = table(hold=True)
    roll(match, 52)
    assert match.legal(0) == [Roll(), Roll(keep=2), Stand()]
    view = roll(match, 4, keep=2)
    assert (view.roll, view.held, view.keepable) == (42, 2, None)
    with pytest.raises(IllegalMove, match="twice running"):
        roll(match, 1, keep=2)


def test_the_new_die_may_be_kept_when_both_show_that_face():
    match = table(hold=True)
    roll(match, 51)
    assert roll(match, 1, keep=1).keepable == 1


def test_a_free_31_counts_as_rolling_again_under_hold():
    match = table(hold=True, free_31=True)
    roll(match, 51)
    roll(match, 3, keep=1)
    assert match.legal(0) == [Roll()]


@pytest.mark.parametrize(("face", "cause"), [(5, "Only a die showing 1 or 2"), (1, "Neither die"), (0, "Only a die")])
def test_only_a_1_or_2_on_the_table_may_be_kept(face, cause):
    match = table(hold=True)
    roll(match, 52)
    with pytest.raises(IllegalMove, match=cause):
        match.act(0, Roll(keep=face))


def test_the_last_players_die_cannot_be_kept():
    match = table(hold=True)
    one_roll_each(match, 52)
    with pytest.raises(IllegalMove, match="no die to keep"):
        match.act(1, Roll(keep=2))


def test_real_dice_are_typed_in_and_marked_so():
    match = table(real_dice=True, hold=True)
    assert match.legal(0) == [Roll()]
    roll(match, 15)
    view = roll(match, 2, keep=1)
    assert (view.rolls[0], view.typed) == (21, True)
    assert view.recent[-1].says == "{seat:0} kept a 1 and rolled a Mexico (typed in)."


@pytest.mark.parametrize(
    ("start", "dice", "cause"),
    [
        (opening, (3, 4), "one real die"),
        (opening, (0,), "1 to 6"),
        (table, None, "both faces"),
        (table, (3,), "both faces"),
        (table, (3, 7), "1 to 6"),
    ],
)
def test_real_dice_must_be_the_right_number_of_real_faces(start, dice, cause):
    with pytest.raises(IllegalMove, match=cause):
        start(real_dice=True).act(0, Roll(dice=dice))


def test_bots_bring_their_own_real_dice():
    match = opening(real_dice=True, hold=True)
    match.chance = SeededChance(1)
    match.play_out(["expert", "casual", "expert"])
    assert sorted(match.state.result.totals) == [-3000, -3000, 6000]


def test_a_game_of_so_many_rounds_shares_the_pot():
    match = table(2, rounds=2)
    lose(match, 0)
    assert GAME.standing(match.state).stage == "Round 2 of 2"
    result = lose(match, 0).result
    assert (result.totals, result.winners, result.early) == ((-600, 600), (1,), False)


def test_mexen_is_twelve_lives_unless_a_stake_is_given():
    rules = BOX.rules("mexen")
    assert (rules.ties, rules.mexico_raises, rules.free_31, rules.hold) == ("subround", "double", True, True)
    assert rules.lives == BOX.rules("mexen", {"increment": 7}).lives == 12
    assert BOX.rules("mexen", {"increment": 7, "stake": 21}).lives == 3


@pytest.mark.parametrize(("hundreds", "low", "high"), [(False, 11, 44), (True, 100, 400)])
def test_doubles_as_hundreds_change_the_words_and_not_the_order(hundreds, low, high):
    match = table(seats=2, hundreds=hundreds)
    roll(match, 65, 11)
    stand(match)
    assert roll(match, 44).roll == 44
    assert match.advice().why == f"Stand: {high} beats {low}, and you need only not be lowest."
    stand(match)
    assert [line.says for event in match.events if (line := GAME.witness(event, None))][-6:-1] == [
        f"{{seat:0}} rolled {low}.",
        f"{{seat:0}} stood on {low}.",
        f"{{seat:1}} rolled {high}.",
        f"{{seat:1}} stood on {high}.",
        f"{{seat:0}} lost round 1 with {low} and paid {{money:500}}.",
    ]
