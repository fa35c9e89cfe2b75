import pytest

from cantina_engine import Match, SeededChance
from cantina_engine.train import BOX
from tests.engine.train.tables import ANA, GAME, LUIS, MEXICAN, Table, spoken

LONG_HAND = "11-1 11-2 11-3 11-4 11-6 11-7 11-8 10-1 10-2 10-3"


def advised(table, level="expert"):
    advice = table.advice(level)
    train = MEXICAN if advice.action.train == table.state.seats else advice.action.train
    return "{}-{}".format(*advice.action.tile), train, spoken(advice.why)


def test_casual_plays_its_heaviest_tile():
    assert advised(Table("12-1 12-9 1-2 2-3", "4-4"), "casual")[:2] == ("12-9", ANA)


def test_the_expert_sheds_a_spare_and_keeps_its_chain():
    table = Table("5-9 9-8 8-7 3-0", LONG_HAND, trains={ANA: "12-5", MEXICAN: "12-3"}, yard="1-0")
    assert advised(table) == (
        "3-0",
        MEXICAN,
        "Play 3–0 on the Mexican train. That keeps a chain of 3 tiles for your own train.",
    )


def test_the_expert_opens_with_its_longest_chain():
    table = Table("12-11 12-1 1-2 2-3", "4-4", first_turn="chain", yard="1-0")
    assert advised(table) == ("12-1", ANA, "Lay the chain that leaves you the best hand: 3 tiles from here.")


def test_the_expert_goes_out_through_a_double():
    table = Table("5-5 5-9", LONG_HAND, trains={ANA: "12-9", MEXICAN: "12-5"}, yard="1-0")
    assert advised(table) == ("5-5", MEXICAN, "Play 5–5 on the Mexican train. With 9–5 after it, you can go out.")


@pytest.mark.parametrize(("opponent", "tile"), [(LONG_HAND, "5-0"), ("4-4", "12-5")])
def test_the_expert_gives_up_its_chain_for_pips_when_an_opponent_is_about_to_go_out(opponent, tile):
    table = Table("5-0 1-0 2-1 12-5", opponent, trains={ANA: "12-9 9-5", MEXICAN: "12-6 6-7"}, yard="3-0")
    assert advised(table)[0] == tile


def test_the_expert_leaves_a_stuck_opponent_stuck():
    trains = {ANA: "12-1", LUIS: "12-5", MEXICAN: "12-6 6-5"}
    table = Table("5-9 0-0", LONG_HAND, trains=trains, markers=[LUIS], yard="3-0")
    assert advised(table)[:2] == ("9-5", MEXICAN)


def test_no_advice_out_of_turn():
    table = Table("12-1", "4-4")
    assert table.refusal(GAME.advise, table.view(LUIS), [], "expert", table.chance) == "It is not your turn."


@pytest.mark.parametrize("preset", ["classic", "common"])
def test_the_expert_plays_out_a_hand_of_thirty(preset):
    match = Match(GAME, BOX.rules(preset, {"hand_size": 30, "rounds": 1}), 2, SeededChance(0))
    match.play_out(["expert", "casual"])
    assert match.state.result.winners == (0,)


@pytest.mark.parametrize("doubles", ["free", "cover", "strict"])
def test_the_expert_beats_three_casual_players(doubles):
    match = Match(GAME, BOX.rules(changes={"doubles": doubles}), 4, SeededChance(doubles))
    match.play_out(["casual", "casual", "expert", "casual"])
    assert match.state.result.winners == (2,)


@pytest.mark.parametrize(("double_blank", "first"), [(0, "12-9"), (50, "12-0")])
def test_the_opening_chain_is_the_one_that_leaves_the_cheapest_hand(double_blank, first):
    table = Table("12-9 9-8 12-0 0-0", "1-1", first_turn="chain", double_blank=double_blank)
    assert advised(table)[0] == first
