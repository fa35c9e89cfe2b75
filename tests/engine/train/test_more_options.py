"""A dealt engine, more doubles in a turn, and what a leaver scores."""

import pytest

from cantina_engine import Match, ScriptedChance
from cantina_engine.core.table_commands import Join, Leave
from cantina_engine.train import BOX
from tests.engine.train.tables import ANA, GAME, LUIS, MEXICAN, SAM, Table, held, spoken


def dealt(script, **options):
    """Three hands of two. Luis is the usual starter, and then these tiles are dealt and drawn."""
    rules = BOX.rules(None, {"engine": "dealt", "hand_size": 2, **options})
    return Match(GAME, rules, 3, ScriptedChance(LUIS, *held(script)))


def log(match):
    return [spoken(line.says) for line in match.view().recent]


def test_whoever_is_dealt_the_engine_lays_it_and_starts():
    match = dealt("1-0 2-0 3-0 4-0 12-12 12-5")
    view = match.view(SAM)
    assert (view.to_move, view.hand, view.hand_sizes, view.boneyard) == (SAM, held("12-5"), (2, 2, 1), 85)
    assert log(match) == ["Round 1 was dealt, with 12–12 shuffled in.", "Sam laid 12–12, and had the start."]


def test_players_draw_in_turn_from_the_usual_starter_for_an_engine_that_nobody_was_dealt():
    match = dealt("1-0 2-0 3-0 4-0 5-0 6-0 7-0 8-0 9-0 10-0 12-12")
    assert match.state.hands == (held("2-0 1-0 9-0"), held("4-0 3-0 7-0 10-0"), held("6-0 5-0 8-0"))
    assert [line.split()[0] for line in log(match)[1:]] == ["Luis", "Sam", "Ana", "Luis", "Sam", "Sam"]
    assert (match.view(SAM).drawn, [each.type for each in match.legal(SAM)]) == (None, ["draw"])


def test_the_usual_start_moves_on_one_seat_whoever_laid_the_engine():
    match = dealt("12-12 12-5 3-0 4-0 5-0 6-0   1-0 2-0 3-0 4-0 5-0 6-0 11-11")
    match.act(ANA, {"type": "play", "tile": [12, 5], "train": ANA})
    assert (match.view().round, match.view().to_move) == (2, SAM)


def doubles_table(hand="5-5 7-7 3-3 5-1 9-9", **options):
    trains = {ANA: "12-5", LUIS: "12-3", MEXICAN: "12-7"}
    return Table(hand, "7-2 5-2 3-2", "7-4 3-4 0-0", yard="11-10", trains=trains, markers=[LUIS], **options)


@pytest.mark.parametrize("options", [{}, {"doubles": "strict", "more_doubles": True}])
def test_no_double_follows_a_double_by_default_or_where_it_is_covered_at_once(options):
    table = doubles_table(**options)
    table.play("5-5")
    assert table.offered() == {("5-1", ANA)}


def test_each_double_earns_another_tile_and_those_left_open_are_covered_oldest_first():
    table = doubles_table(doubles="cover", more_doubles=True)
    table.play("7-7", MEXICAN)
    table.play("3-3", LUIS)
    table.play("5-5")
    table.play("5-1")
    assert table.offered() == {("7-2", MEXICAN)}
    table.play("7-2", MEXICAN)
    assert table.offered() == {("4-3", LUIS)}


@pytest.mark.parametrize("out_on_double", [True, False])
def test_a_last_double_after_a_double_goes_out_as_any_last_double_does(out_on_double):
    table = doubles_table("5-5 7-7", more_doubles=True, out_on_double=out_on_double)
    table.play("5-5")
    table.play("7-7", MEXICAN)
    assert (table.view().round == 2) if out_on_double else (table.offered() == {"draw"})


def test_the_coach_sees_a_way_out_through_several_doubles():
    table = doubles_table("5-5 7-7 3-3 5-1", more_doubles=True)
    assert "you can go out" in table.advice().why
    while table.view().round == 1:
        table.act(ANA, table.advice().action)
    assert table.view().last_round.out == (ANA,)


@pytest.mark.parametrize(("scores_hand", "points"), [(False, 18), (True, 65)])
def test_leaving_is_no_way_to_be_rid_of_a_heavy_hand_and_costs_a_latecomer_nothing(scores_hand, points):
    table = Table("12-1", "12-11 11-11 10-10", "10-8", leaver_scores_hand=scores_hand)
    table.order(Leave(LUIS))
    table.play("12-1")
    table.order(Join(3))
    assert table.view().scores == ((0, points, 18, 18),)
