"""The classic game, rule by rule."""

import pytest
from pydantic import ValidationError

from cantina_engine import Match, SeededChance
from cantina_engine.train import BOX, scoring
from tests.engine.train.tables import ANA, GAME, LUIS, MEXICAN, SAM, Table, held, spoken, tiles


def test_thirteen_rounds_count_down_and_the_start_moves_clockwise():
    match = Match(GAME, BOX.rules(), 3, SeededChance(5))
    match.play_out(["casual"] * 3)
    deals = [event for event in match.events if event.type == "dealt"]
    assert [deal.engine for deal in deals] == list(range(12, -1, -1))
    assert [deal.starter for deal in deals] == [(deals[0].starter + later) % 3 for later in range(13)]
    view = match.view()
    assert view.result.totals == view.totals == tuple(map(sum, zip(*view.scores, strict=True)))
    assert view.result.winners == (view.totals.index(min(view.totals)),)


def test_the_first_starter_is_drawn_by_lot():
    assert {Match(GAME, BOX.rules(), 4, SeededChance(seed)).state.to_move for seed in range(20)} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("highest", "in_set", "sizes"),
    [
        (6, 28, [9, 8, 6]),
        (9, 55, [9, 9, 9, 7, 7, 7, 6]),
        (12, 91, [16, 16, 15, 14, 12, 10, 9]),
        (15, 136, [15, 15, 15, 15, 15, 13, 13, 11, 11, 11, 11]),
    ],
)
def test_tiles_each(highest, in_set, sizes):
    rules = BOX.rules(changes={"set": highest})
    assert GAME.seat_range(rules) == range(2, 2 + len(sizes))
    for seats, size in enumerate(sizes, 2):
        view = Match(GAME, rules, seats, SeededChance(0)).view()
        assert (view.hand_sizes, view.boneyard) == ((size,) * seats, in_set - 1 - seats * size)


def test_my_own_the_mexican_and_marked_trains_are_open():
    table = Table("12-5 3-1", "4-4", "2-2", markers=[SAM], yard="1-0")
    assert table.offered() == {("12-5", ANA), ("12-5", SAM), ("12-5", MEXICAN)}
    assert table.refusal(table.play, "12-5", LUIS) == "Luis’s train has no marker."
    assert table.refusal(table.play, "3-1") == "3–1 does not fit Ana’s train, which needs a 12."
    assert table.refusal(table.play, "12-6") == "12–6 is not in your hand."
    assert table.refusal(table.play, "12-5", -1) == "There is no train -1: they are numbered from 0 to 3."
    assert table.refusal(table.act, LUIS, {"type": "draw"}) == "It is Ana’s turn."


def test_a_tile_is_named_either_way_round_and_lies_inner_number_first():
    table = Table("9-3 1-1", "4-4", trains={ANA: "12-3"}, yard="1-0")
    table.play("9-3")
    assert table.view().trains[ANA].tiles == tiles("12-3 3-9")
    assert table.state.to_move == LUIS


@pytest.mark.parametrize("tile", [["12", 5], [12.0, 5], [True, 5], [12], [12, 5, 1], None])
def test_a_tile_is_two_whole_numbers(tile):
    with pytest.raises(ValidationError):
        GAME.read_action({"type": "play", "tile": tile, "train": 0})


def test_who_can_play_must():
    table = Table("12-5 3-1", "4-4", yard="1-0")
    assert table.refusal(table.draw) == "You may not draw while you can play: 12–5 fits Ana’s train."
    assert table.refusal(table.done) == "You cannot pass: play a tile, or draw if none fits."


def test_a_drawn_tile_that_fits_must_be_played():
    table = Table("3-1", "4-4", yard="12-7 1-0")
    assert table.offered() == {"draw"}
    table.draw()
    assert table.offered() == {("12-7", ANA), ("12-7", MEXICAN)}
    assert (table.view(ANA).drawn, table.view(LUIS).drawn, table.markers) == ((12, 7), None, set())


def test_a_drawn_tile_that_does_not_fit_marks_even_an_unstarted_train():
    table = Table("3-1", "4-4", yard="9-7 1-0")
    table.draw()
    assert (table.markers, table.state.to_move, table.view(ANA).hand) == ({ANA}, LUIS, held("3-1 9-7"))


def test_with_no_boneyard_the_marker_goes_on_by_itself():
    table = Table("12-5 5-1", "4-4")
    table.play("12-5")
    assert (table.markers, table.state.to_move) == ({LUIS}, ANA)


def test_only_its_owner_playing_on_the_train_takes_a_marker_off():
    table = Table("12-5 6-2 1-1", "12-6 5-0 4-4", markers=[ANA], yard="1-0")
    table.play("12-5", MEXICAN)
    table.play("12-6", ANA)
    assert table.markers == {ANA}
    table.play("6-2")
    assert table.markers == set()


def test_a_double_needs_a_second_tile_that_is_no_double_and_nobody_covers_it():
    table = Table("5-5 7-7 7-1 5-2", "12-3 5-0", trains={ANA: "12-5", MEXICAN: "12-7"}, yard="1-0")
    table.play("5-5")
    assert table.view().step == "second"
    assert table.offered() == {("5-2", ANA), ("7-1", MEXICAN)}
    assert table.refusal(table.play, "7-7", MEXICAN) == "The tile after a double cannot be another double."
    table.play("7-1", MEXICAN)
    assert table.offered() == {("12-3", LUIS)}


@pytest.mark.parametrize(("second", "markers"), [("5-2", set()), ("9-8", {ANA}), ("7-7", {ANA})])
def test_a_drawn_double_can_bring_a_second_draw(second, markers):
    table = Table("3-1", "4-4", trains={ANA: "12-5", MEXICAN: "12-7"}, yard=f"5-5 {second} 1-0")
    table.draw()
    table.play("5-5")
    assert table.offered() == {"draw"}
    table.draw()
    assert (table.markers, table.state.to_move) == (markers, LUIS if markers else ANA)


@pytest.mark.parametrize("last", ["5-2", "5-5"])
def test_going_out_scores_the_round_and_deals_the_next(last):
    table = Table(last, "4-4 12-11 0-0", trains={ANA: "12-5"}, yard="1-0")
    table.play(last)
    view = table.view()
    assert (view.round, view.engine, view.to_move, view.scores) == (2, 11, LUIS, ((0, 31),))
    assert (view.last_round.out, view.last_round.blocked) == ((ANA,), False)
    assert view.last_round.hands == ((), held("12-11 4-4 0-0"))


def test_a_blocked_round_scores_itself():
    table = Table("3-1", "4-4", yard="9-7")
    table.draw()
    last = table.view().last_round
    assert (last.blocked, last.out, last.points) == (True, (), (20, 8))


def test_a_marker_that_frees_an_earlier_player_keeps_the_round_going():
    table = Table("6-1 2-2", "4-4", "3-3", trains={SAM: "12-6"}, yard="9-7")
    table.draw()
    assert (table.view().round, table.state.to_move, table.markers) == (1, ANA, {ANA, LUIS, SAM})
    assert table.offered() == {("6-1", SAM)}


@pytest.mark.parametrize(
    ("rounds", "places"),
    [
        ([(10, 0), (0, 11)], (1, 2)),
        ([(5, 0), (5, 10)], (2, 1)),
        ([(0, 3), (4, 7), (6, 0)], (2, 1)),
        ([(0, 9), (9, 0)], (1, 1)),
    ],
)
def test_ties_go_to_most_zeros_then_the_lowest_round_and_are_then_shared(rounds, places):
    result = scoring.result([scoring.Row(points) for points in rounds], 2)
    assert result.places == places
    assert result.winners == tuple(seat for seat in (0, 1) if places[seat] == 1)


def test_nothing_is_played_once_the_game_is_over():
    table = Table("12-5", "4-4", rounds=1)
    table.play("12-5")
    assert table.refusal(table.act, LUIS, {"type": "draw"}) == "The game is over."


def test_recent_reaches_back_to_my_last_turn_and_names_no_drawn_tile():
    table = Table("12-5 5-1 1-1", "4-4", "12-2 2-0 3-3", yard="9-7 9-8 1-0")
    for first, third in (("12-5", "12-2"), ("5-1", "2-0")):
        table.play(first)
        table.draw()
        table.play(third)
    assert [spoken(seen.says) for seen in table.view(LUIS).recent] == [
        "Ana played 5–1 on their own train.",
        "Luis drew a tile.",
        "Luis could not play.",
        "Sam played 2–0 on their own train.",
    ]
