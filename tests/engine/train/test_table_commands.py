"""Coming late, leaving, time-outs and stopping early."""

import pytest

from cantina_engine.core.table_commands import EndEarly, FinishTurn, Join, LastRound, Leave, Penalise
from tests.engine.train.tables import ANA, GAME, LUIS, MEXICAN, SAM, Table


def in_round_two(*others):
    table = Table("12-5", *others)
    table.play("12-5")
    return table


def finish_round(table):
    number = table.state.round
    while table.state.round == number and not table.state.result:
        table.order(FinishTurn(timed_out=False))


def test_a_latecomer_takes_each_missed_rounds_highest_score_and_is_dealt_in_next():
    table = in_round_two("9-8")
    table.order(Join(SAM))
    view = table.view(SAM)
    assert (view.presence[SAM], view.hand, view.open_trains, view.scores) == ("waiting", (), (), ((0, 17, 17),))
    assert (view.last_round.points, view.last_round.missed) == ((0, 17, 17), (SAM,))
    finish_round(table)
    view = table.view(SAM)
    assert view.scores[1][SAM] == max(view.scores[1][:SAM])
    assert (view.presence[SAM], view.hand_sizes) == ("playing", (16, 16, 16))
    assert [line.cells[SAM].note for line in GAME.sheet(table.state)] == ["missed", "missed"]


def test_the_mexican_train_and_its_duty_move_up_for_a_latecomer():
    table = Table("5-5 5-1 2-2", "4-4", trains={MEXICAN: "12-5"}, doubles="strict", yard="1-0")
    table.play("5-5", MEXICAN)
    table.order(Join(SAM))
    view = table.view()
    assert (view.duty, view.trains[SAM].tiles, view.trains[3].tiles) == (3, (), ((12, 5), (5, 5)))
    assert table.offered() == {("5-1", MEXICAN)}


def test_a_latecomers_empty_train_does_not_hold_off_a_block():
    table = Table("12-9", "4-4", trains={ANA: "12-1", LUIS: "12-2", MEXICAN: "12-3"}, yard="8-7")
    table.order(Join(SAM))
    table.draw()
    assert table.view().last_round.blocked


def test_joins_that_cannot_be():
    table = Table("1-1", "2-2", "3-3", "4-4", set=6)
    assert table.refusal(table.order, Join(4)) == "A double-6 set seats at most 4 players."
    assert table.refusal(table.order, Join(LUIS)) == "Luis’s seat is taken."
    assert table.refusal(table.order, Join(9)) == "A latecomer takes seat 4, or one that was left."
    table.order(LastRound())
    table.order(Leave(LUIS))
    assert table.refusal(table.order, Join(LUIS)) == "This is the last round, so there is no deal left to join."


def test_a_leavers_tiles_go_back_their_train_opens_and_they_score_the_highest():
    table = Table("12-11 9-9", "12-3", "4-4")
    table.order(Leave(ANA))
    assert (table.view().boneyard, table.offered()) == (2, {("12-3", ANA), ("12-3", LUIS), ("12-3", MEXICAN)})
    assert table.refusal(table.order, Leave(ANA)) == "Ana already left."
    table.play("12-3", ANA)
    assert (table.view().scores, table.view().hand_sizes) == (((8, 0, 8),), (0, 16, 16))
    table.order(Join(ANA))
    finish_round(table)
    assert table.view().hand_sizes == (16, 16, 16)


def test_a_drawn_tile_must_still_be_played_when_a_departure_opens_a_train():
    table = Table("6-1", "4-4", "3-3", trains={SAM: "12-6"}, yard="12-7")
    table.draw()
    table.order(Leave(SAM))
    assert table.refusal(table.play, "6-1", SAM) == "You drew 12–7, and must play it."


def test_walking_out_on_the_last_opponent_loses_the_game():
    table = in_round_two("9-8")
    table.order(Leave(ANA))
    result = table.view().result
    assert (result.winners, result.totals, result.early) == ((LUIS,), (0, 17), True)


def test_a_round_with_one_player_left_is_dealt_again_for_a_latecomer():
    table = Table("12-5", "4-4")
    table.order(Join(SAM))
    table.order(Leave(ANA))
    view = table.view()
    assert (view.round, view.scores, view.hand_sizes, view.to_move) == (1, (), (0, 16, 16), LUIS)


def test_the_table_finishes_one_whole_turn_and_no_more():
    table = Table("3-1", "12-4 4-4", trains={ANA: "12-5"}, yard="5-5")
    events = table.order(FinishTurn(timed_out=True))
    assert [event.type for event in events] == ["moved_for", "drew", "played", "passed", "turn_began"]


def test_the_last_round_is_played_out():
    table = in_round_two("9-8")
    table.order(LastRound())
    assert GAME.standing(table.state).stage == "Round 2 of 2"
    assert table.refusal(table.order, LastRound()) == "This is already the last round."
    finish_round(table)
    assert (len(table.view().scores), table.state.to_move) == (2, None)


def test_ending_early_counts_the_finished_rounds():
    table = in_round_two("9-8")
    table.order(EndEarly())
    assert (table.state.result.winners, table.state.result.totals) == ((ANA,), (0, 17))
    assert table.refusal(table.order, EndEarly()) == "The game is over."


def test_a_game_ended_in_its_first_round_has_no_winner():
    table = Table("12-5", "4-4")
    assert table.refusal(table.order, Penalise(ANA, "Talking")) == "Mexican Train has no penalties."
    table.order(EndEarly())
    assert table.state.result.winners == ()


def test_whoever_resigns_with_a_heavy_hand_takes_the_highest_score_and_the_last_place():
    heavy = "12-11 11-11 11-10 10-10 10-9 9-9 9-8 8-8 8-7 7-6"
    table = Table(heavy, "12-3", "10-8", rounds=1)
    assert sum(map(sum, table.view(ANA).hand)) == 184
    table.order(Leave(ANA))
    table.play("12-3")
    result = table.state.result
    assert (result.totals, result.places, result.winners) == ((18, 0, 18), (3, 1, 2), (LUIS,))


def leader_leaves_in_round_two():
    table = Table(
        "12-5", "11-11 11-10 10-10 10-9 9-9 9-8 8-8 8-7", "12-12 12-11 12-10 12-9 12-8 12-7 12-6 12-4", rounds=2
    )
    table.play("12-5")
    table.order(Leave(ANA))
    return table


@pytest.mark.parametrize("end", [finish_round, lambda table: table.order(EndEarly())], ids=["played out", "early"])
def test_a_leader_who_leaves_is_last_at_once_and_cannot_win(end):
    table = leader_leaves_in_round_two()
    assert GAME.standing(table.state).places == (3, 1, 2)
    end(table)
    result = table.state.result
    assert result.totals[ANA] == min(result.totals)
    assert (result.places[ANA], ANA in result.winners) == (3, False)


def test_a_leaver_who_comes_back_is_placed_by_points_again():
    table = in_round_two("9-8", "4-4")
    table.order(Leave(ANA))
    table.order(Join(ANA))
    assert GAME.standing(table.state).places == (1, 3, 2)


def test_a_stored_result_in_which_a_leaver_won_stays_as_it_is():
    stored = {"winners": [ANA], "totals": [0, 148, 163], "places": [1, 2, 3], "early": True}
    state = GAME.fold(leader_leaves_in_round_two().state, GAME.read_events([{"type": "game_ended", "result": stored}]))
    assert (state.result.winners, GAME.standing(state).places) == ((ANA,), (1, 2, 3))


def test_one_leaver_makes_no_winner_of_a_game_ended_in_its_first_round():
    table = Table("12-5", "4-4", "3-3")
    table.order(Leave(SAM))
    table.order(EndEarly())
    assert (table.state.result.winners, table.state.result.places) == ((), (1, 1, 3))
