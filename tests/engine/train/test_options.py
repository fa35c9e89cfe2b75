"""Each house rule."""

import pytest
from pydantic import ValidationError

from cantina_engine import IllegalMove, Match, SeededChance
from cantina_engine.train import BOX
from tests.engine.train.tables import ANA, GAME, LUIS, MEXICAN, SAM, Table

# In a double-6 set, every 5 but 5-5 and 5-0 is on the table, and Ana’s train ends in 5.
FEW_FIVES = {"set": 6, "trains": {ANA: "6-5 5-1 1-2 2-5", MEXICAN: "6-3 3-5 5-4 4-2"}}


@pytest.mark.parametrize(
    "options",
    [
        {"set": 10},
        {"set": "12"},
        {"set": 12.0},
        {"double_blank": False},
        {"first_engine": 13},
        {"first_engine": 2, "rounds": 4},
        {"rounds": 0},
        {"hand_size": 0},
        {"hand_size": 45},
        {"doubles": "any"},
        {"branches": True},
    ],
)
def test_options_that_make_no_game_are_refused(options):
    with pytest.raises(ValidationError):
        BOX.rules(changes=options)


@pytest.mark.parametrize(
    ("options", "seats", "why"),
    [
        ({"set": 6}, 5, "A double-6 set seats at most 4 players."),
        ({"hand_size": 30}, 3, "A double-12 set seats at most 2 players with 30 tiles each."),
    ],
)
def test_a_start_that_does_not_fit_says_why(options, seats, why):
    with pytest.raises(IllegalMove, match=why):
        Match(GAME, BOX.rules(changes=options), seats, SeededChance(0))


def test_the_presets():
    common = {"doubles": "strict", "first_turn": "chain", "double_blank": 50}
    assert BOX.rules().model_dump(exclude_defaults=True) == {}
    assert BOX.rules("common").model_dump(exclude_defaults=True) == common
    assert BOX.rules("quick").model_dump(exclude_defaults=True) == {**common, "rounds": 4}


def test_a_shorter_game_from_a_lower_engine():
    match = Match(GAME, BOX.rules(changes={"first_engine": 7, "rounds": 2, "hand_size": 5}), 2, SeededChance(0))
    assert match.view().hand_sizes == (5, 5)
    match.play_out(["casual"] * 2)
    assert [(line.label, line.detail) for line in GAME.sheet(match.state)] == [("Round 1", "7–7"), ("Round 2", "6–6")]


@pytest.mark.parametrize(("rounds", "before", "engine"), [(4, 0, 12), (4, 4, 8), (4, 12, 3), (4, 13, 12), (20, 3, 12)])
def test_a_nights_sittings_carry_on_down_the_engines(rounds, before, engine):
    rules = BOX.sitting_rules(BOX.rules(), rounds, before)
    assert (rules.top_engine, rules.round_count) == (engine, min(rounds, 13))


def test_cover_lets_the_second_tile_go_anywhere_and_then_binds_everyone():
    table = Table("5-5 12-1 2-2", "12-3 4-4", "5-0 12-9", trains={ANA: "12-5"}, yard="9-8 1-0", doubles="cover")
    table.play("5-5")
    table.play("12-1", MEXICAN)
    assert table.refusal(table.play, "12-3") == "The 5–5 on Ana’s train must be covered first, with a 5."
    table.draw()
    assert (table.view().duty, table.offered()) == (ANA, {("5-0", ANA)})
    table.play("5-0", ANA)
    assert (table.view().duty, table.markers) == (None, {LUIS})


def test_strict_binds_the_second_tile_and_covering_anothers_train_moves_no_marker():
    table = Table("5-5 12-1", "5-0 4-4", trains={ANA: "12-5"}, markers=[LUIS], yard="9-8 1-0", doubles="strict")
    table.play("5-5")
    assert table.offered() == {"draw"}
    table.draw()
    table.play("5-0", ANA)
    assert table.markers == {ANA, LUIS}


def test_the_duty_stands_while_the_last_other_five_is_in_a_hand():
    table = Table("5-5 2-0 1-1", "6-0 4-4", "5-0 3-3", doubles="cover", **FEW_FIVES)
    table.play("5-5")
    table.play("2-0", MEXICAN)
    assert (table.view().duty, table.markers, table.offered()) == (ANA, {LUIS}, {("5-0", ANA)})


def test_the_duty_lapses_once_the_last_other_five_is_on_the_table():
    trains = {**FEW_FIVES["trains"], MEXICAN: "6-3 3-5 5-4 4-0"}
    table = Table("5-5 5-0 1-1", "6-0 4-4", set=6, trains=trains, yard="3-3", doubles="cover")
    table.play("5-5")
    events = table.play("5-0", MEXICAN)
    assert "duty_lapsed" in [event.type for event in events]
    assert (table.view().duty, table.offered()) == (None, {("6-0", LUIS)})


def test_a_strict_double_that_cannot_be_covered_takes_its_second_tile_anywhere():
    trains = {**FEW_FIVES["trains"], LUIS: "6-0 0-5"}
    table = Table("5-5 2-0 1-1", "4-4", set=6, trains=trains, yard="3-3", doubles="strict")
    table.play("5-5")
    assert table.offered() == {("2-0", MEXICAN)}


def test_a_chain_stays_on_my_train_and_stops_when_i_say():
    table = Table("12-5 5-5 5-1 1-3 12-9", "4-4", first_turn="chain", yard="1-0")
    assert table.offered() == {("12-5", ANA), ("12-9", ANA)}
    assert table.refusal(table.done) == "Start your train first: play a tile, or draw if none fits."
    table.play("12-5 5-5")
    assert table.refusal(table.done) == "You cannot stop on 5–5 while you hold a tile that covers it."
    table.play("5-1")
    assert table.refusal(table.play, "12-9", MEXICAN) == "On your first turn you may play only on your own train."
    assert table.offered() == {("3-1", ANA), "done"}
    table.done()
    table.draw()
    assert table.offered() == {("3-1", ANA), ("12-9", LUIS), ("12-9", MEXICAN)}


def test_a_drawn_tile_starts_a_chain_which_ends_by_itself_even_on_a_double():
    table = Table("5-1 1-1 9-9", "4-4", first_turn="chain", yard="12-5 1-0")
    table.draw()
    table.play("12-5 5-1 1-1")
    assert (table.state.to_move, table.markers, table.view().boneyard) == (LUIS, set(), 1)


def test_duties_begin_oldest_first_once_all_have_had_a_turn():
    hands = "12-5 5-5 3-0 9-9", "12-3 3-3 5-2 8-8", "12-7 4-4"
    table = Table(*hands, first_turn="chain", doubles="strict", yard="1-0 2-0 6-0")
    table.play("12-5 5-5")
    table.play("12-3 3-3")
    assert table.offered() == {("12-7", SAM)}
    table.play("12-7")
    assert table.offered() == {"draw"}
    table.draw()
    table.play("5-2", ANA)
    assert table.view().duty == LUIS


def test_all_get_their_first_turn_even_if_someone_is_out():
    table = Table("12-5 5-5", "12-3", "12-7 4-4", first_turn="chain", out_on_double=False, yard="1-0")
    for chain in ("12-5 5-5", "12-3", "12-7"):
        table.play(chain)
    last = table.view().last_round
    assert (last.out, last.points) == ((ANA, LUIS), (0, 0, 8))


def test_own_train_first_except_to_cover():
    options = {"own_train_first": True, "doubles": "strict"}
    table = Table("5-5 1-1", "5-2 12-3", trains={ANA: "12-5"}, yard="9-8 1-0 2-0", **options)
    table.play("5-5")
    table.draw()
    table.play("5-2", ANA)
    table.draw()
    assert table.offered() == {("12-3", LUIS)}
    assert table.refusal(table.play, "12-3", MEXICAN) == "Start your own train before you play on another."


def test_own_train_first_counts_towards_a_block():
    table = Table("12-5 1-1", "5-2", own_train_first=True)
    table.play("12-5")
    assert table.view().last_round.blocked


@pytest.mark.parametrize(("yard", "round_after"), [("9-8 1-0", 1), ("5-1 1-0", 2), ("", 2)])
def test_without_out_on_double_a_last_double_draws_if_it_can(yard, round_after):
    table = Table("5-5", "4-4", trains={ANA: "12-5"}, yard=yard, out_on_double=False)
    table.play("5-5")
    if yard:
        table.draw()
    if yard.startswith("5-1"):
        table.play("5-1")
    assert table.view().round == round_after
    assert round_after == 1 or table.view().last_round.out == (ANA,)


@pytest.mark.parametrize("cost", [0, 25, 50])
def test_the_double_blank(cost):
    table = Table("12-5", "0-0 1-0", double_blank=cost)
    table.play("12-5")
    assert table.view().scores == ((0, cost + 1),)
