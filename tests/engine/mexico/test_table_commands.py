"""Resigning, finishing a turn for somebody, and ending early."""

import pytest

from cantina_engine import IllegalMove
from cantina_engine.core.table_commands import EndEarly, FinishTurn, Join, LastRound, Leave, Penalise
from tests.engine.mexico.tables import lose, one_roll_each, opening, roll, table


def test_a_player_who_resigns_pays_all_they_have_and_the_round_starts_again():
    match = table(mexico_raises="double")
    roll(match, 21, 43)
    match.order(Leave(1))
    view = match.view()
    assert (view.money, view.pot, view.round, view.order) == ((3000, 0, 3000), 3000, 1, (0, 2))
    assert (view.rolls, view.loss, view.rolls_allowed) == ((None,) * 3, 500, 3)


def test_the_lead_passes_clockwise_from_a_leader_who_resigns_even_in_a_tie_break():
    match = table(4, leader=3)
    one_roll_each(match, 66, 65, 43, 43)
    match.order(Leave(3))
    assert (match.view().phase, match.view().order) == ("round", (0, 1, 2))


def test_resigning_during_the_opening_starts_it_again():
    match = opening()
    roll(match, 6)
    match.order(Leave(0))
    assert (match.view().opening, match.view().order) == ((None,) * 3, (1, 2))


def test_the_last_opponent_to_resign_hands_over_the_pot():
    match = table(2)
    match.order(Leave(0))
    assert match.state.result.totals == (-3000, 3000)


def test_somebody_who_is_out_leaves_without_disturbing_the_round():
    match = table(stake=500)
    lose(match, 0)
    before = roll(match, 43)
    match.order(Leave(0))
    assert match.view() == before


def test_a_refund_hands_back_what_each_paid_and_nobody_wins():
    match = table()
    lose(match, 1)
    match.order(Leave(2))
    match.order(EndEarly("refund"))
    view = match.view()
    assert (view.money, view.pot, view.result.winners, view.result.early) == ((3000,) * 3, 0, (), True)


def test_a_pot_of_ten_shared_three_ways_adds_up_to_ten():
    match = table(4, stake=1000)
    match.order(Leave(1))
    match.order(EndEarly("share"))
    assert match.state.result.totals == (334, -1000, 333, 333)
    assert match.state.result.winners == (0, 2, 3)


def test_the_odd_coin_goes_to_the_largest_remainder():
    match = table(2, stake=3, increment=1)
    lose(match, 0)
    match.order(EndEarly("share"))
    assert match.view().money == (2, 4)


def test_the_last_round_is_played_out_and_then_the_pot_is_shared():
    match = table(2)
    one_roll_each(match, 43)
    match.order(LastRound())
    with pytest.raises(IllegalMove, match="already the last round"):
        match.order(LastRound())
    assert roll(match, 43).result is None
    result = roll(match, 65, 31).result
    assert (result.totals, result.early) == ((273, -273), True)


def test_the_table_plays_a_turn_out_sensibly_and_rolls_even_under_real_dice():
    match = table(real_dice=True)
    match.chance.outcomes.extend([3, 2, 5, 5])
    match.order(FinishTurn(timed_out=True))
    view = match.view()
    assert (view.rolls[0], view.to_move, view.typed) == (55, 1, False)


def test_the_table_plays_one_turn_even_if_that_player_leads_the_next_round():
    match = table(2)
    one_roll_each(match, 66)
    match.chance.outcomes.extend([3, 2])
    match.order(FinishTurn(timed_out=False))
    assert (match.view().round, match.view().to_move, match.view().roll) == (2, 1, None)


@pytest.mark.parametrize(
    ("order", "cause"),
    [(Join(3), "joins the next game"), (Penalise(0, "Talking"), "no penalties"), (Leave(-1), "Nobody")],
)
def test_orders_that_do_not_fit_are_refused(order, cause):
    with pytest.raises(IllegalMove, match=cause):
        table().order(order)
