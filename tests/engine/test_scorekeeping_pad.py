"""Mexican Train and Mexican Poker at a real table, rule by rule."""

import pytest
from pydantic import ValidationError

from cantina_engine import IllegalMove, Match, ScriptedChance, boxes
from cantina_engine.core.game import Overtaken
from cantina_engine.core.scores import Score
from cantina_engine.core.table_commands import EndEarly, FinishTurn, Join, LastRound, Leave, Pardon, Penalise
from cantina_engine.train.scoring import tile_points
from cantina_engine.train.tiles import full_set


def table(game, seats=3, **rules):
    box = boxes()[game]
    return Match(box.modes["score"], box.rules(None, rules), seats, ScriptedChance(1))


def score(match, round_no, player, points, by=0, **more):
    return match.act(by, {"type": "score", "round": round_no, "player": player, "points": points, **more})


def play(match, *points, down=()):
    """Scores the present round. The entry for seat S in round R has the id `R-S`."""
    round_no = match.state.round
    for seat, each in enumerate(points):
        score(match, round_no, seat, each, id=f"{round_no}-{seat}", **({"down": True} if seat in down else {}))
    return match


def booked(match, events):
    return [each for event in events for each in match.game.scores(event)]


@pytest.fixture(params=["train", "poker"])
def pad(request):
    return table(request.param)


def test_a_round_closes_when_everyone_has_a_score(pad):
    score(pad, 1, 2, 15)
    score(pad, 1, 0, 0)
    assert (pad.view().scores, pad.view().to_move, pad.game.standing(pad.state).waiting_for) == ((), None, (1,))
    assert [cell.note for cell in pad.game.sheet(pad.state)[0].cells] == ["0", "", "15"]
    assert booked(pad, score(pad, 1, 1, 40))[1] == Score(1, 1, 40, "hand")
    assert (pad.view().round, pad.view().scores) == (2, ((0, 40, 15),))


def test_the_start_moves_clockwise_past_anyone_who_has_left(pad):
    assert pad.view().starter == 1
    assert play(pad, 0, 5, 5).view().starter == 2
    pad.order(Leave(2))
    assert pad.view().starter == 0
    assert play(pad, 0, 5).view().starter == 1


def test_a_missed_round_takes_the_highest_score_and_follows_its_correction(pad):
    play(pad, 0, None, 30)
    assert pad.view().scores == ((0, 30, 30),)
    corrected = booked(pad, score(pad, 1, 2, 20, by=1))
    assert corrected == [Score(1, 1, -10, "correction"), Score(1, 2, -10, "correction")]
    assert pad.game.sheet(pad.state)[0].cells[2].note.endswith("corrected from 30 by {seat:1}")


def test_a_guarded_entry_counts_once_corrects_what_it_names_or_is_overtaken(pad):
    score(pad, 1, 2, 15, by=1, id="first", replaces=None)
    assert score(pad, 1, 2, 15, id="twin", replaces=None) == []
    with pytest.raises(Overtaken, match=r"\{seat:1\} had already entered 15 for \{seat:2\}"):
        score(pad, 1, 2, 20, replaces=None)
    score(pad, 1, 2, 25, id="second", replaces="first")
    with pytest.raises(Overtaken):
        score(pad, 1, 2, 30, replaces="first")
    assert pad.view().entries[0][2].id == "second"


def test_one_players_scores_may_run_ahead_but_not_skip_a_round(pad):
    score(pad, 1, 2, 5)
    score(pad, 2, 2, 10)
    with pytest.raises(IllegalMove, match="3 first"):
        score(pad, 4, 2, 10)
    play(play(pad, 0, 5), 0, 20)
    assert pad.view().scores == ((0, 5, 5), (0, 20, 10))


def test_a_latecomer_takes_the_highest_of_each_round_before(pad):
    play(pad, 0, 10, 30)
    assert booked(pad, pad.order(Join(3))) == [Score(1, 3, 30, "missed")]
    assert pad.view().waiting_for == (0, 1, 2, 3)
    score(pad, 1, 3, 5, replaces=None)
    assert pad.view().scores == ((0, 10, 30, 5),)


def test_nobody_waits_for_a_leaver_who_may_come_back(pad):
    play(pad, 0, 10)
    pad.order(Leave(2))
    assert play(pad, 25, 0).view().scores == ((0, 10, 10), (25, 0, 25))
    pad.order(Join(2))
    assert pad.view().waiting_for == (0, 1, 2)


def test_walking_out_while_ahead_does_not_win(pad):
    play(pad, 0, 5, 50)
    pad.order(Leave(0)), pad.order(Leave(1))
    assert pad.view().result.winners == (2,)


def test_the_last_round_ends_it_and_a_correction_gives_a_new_result(pad):
    pad.order(LastRound())
    with pytest.raises(IllegalMove, match="already the last"):
        pad.order(LastRound())
    result = play(pad, 5, 10, 15).view().result
    assert (result.winners, result.early) == ((0,), True)
    score(pad, 1, 0, 50)
    assert pad.view().result.winners == (1,)
    with pytest.raises(Overtaken, match="ended without"):
        score(pad, 2, 0, 5, replaces=None)


def test_ending_early_leaves_out_an_unfinished_round_and_says_so(pad):
    play(play(pad, 5, 10, 15), 90)
    pad.order(EndEarly())
    assert pad.view().result.totals == (5, 10, 15)
    assert pad.game.sheet(pad.state)[-1].detail == "Not counted"


def test_an_early_end_is_taken_back_with_the_unfinished_round_as_it_was(pad):
    play(play(pad, 5, 10, 15), 90, 0)
    with pytest.raises(IllegalMove, match="not ended early"):
        pad.undo_end()
    pad.order(LastRound()), pad.order(EndEarly())
    assert (pad.view().result.winners, pad.view().may_undo_end) == ((0,), True)
    pad.undo_end()
    assert (pad.view().result, pad.view().waiting_for, pad.view().most_rounds) == (None, (2,), 2)
    score(pad, 2, 2, 5)
    assert pad.view().result.winners == (1,)


def test_a_last_round_that_was_called_by_mistake_is_taken_back_with_the_end(pad):
    pad.order(LastRound())
    play(pad, 5, 10, 15).undo_end()
    assert play(pad, 0, 5, 5).view().round == 3


def test_nobody_plays_on_alone(pad):
    pad.order(Leave(0)), pad.order(Leave(1))
    assert not pad.view().may_undo_end
    with pytest.raises(IllegalMove, match="Only one player"):
        pad.undo_end()


def test_a_leaver_is_placed_behind_all_who_finished(pad):
    play(pad, 0, 50, 60)
    pad.order(Leave(0))
    assert pad.game.standing(pad.state).places == (3, 1, 2)
    pad.order(LastRound())
    result = play(pad, None, 5, 5).view().result
    assert (result.totals, result.places, result.winners) == ((5, 55, 65), (3, 1, 2), (1,))


def test_a_leaver_who_came_back_can_win(pad):
    play(pad, 0, 50, 60)
    pad.order(Leave(0)), pad.order(Join(0)), pad.order(EndEarly())
    assert pad.view().result.winners == (0,)


def test_nobody_wins_for_a_leaver_when_no_round_was_finished(pad):
    pad.order(Leave(0)), pad.order(EndEarly())
    assert pad.view().result.winners == ()


def test_each_reader_has_a_whole_sentence_of_their_own():
    match = table("poker")
    score(match, 1, 2, 15, by=1)
    score(match, 1, 0, 5, by=0)
    assert [(line.no, line.you) for line in match.view().recent] == [
        (1, {"1": "You entered 15 for {seat:2} in deal 1.", "2": "{seat:1} entered 15 for you in deal 1."}),
        (2, {"0": "You entered 5 for yourself in deal 1."}),
    ]


@pytest.mark.parametrize("order", [Join(1), Join(4), Leave(3), Leave(-1), FinishTurn(False), Pardon(1)])
def test_orders_that_make_no_sense_here(pad, order):
    with pytest.raises(IllegalMove):
        pad.order(order)


@pytest.mark.parametrize("entry", [(1, 3, 5), (1, -1, 5), (2, 0, 5), (99, 0, 5), (1, 0, 10**30)])
def test_entries_that_cannot_be_right(pad, entry):
    with pytest.raises(IllegalMove):
        score(pad, *entry)


@pytest.mark.parametrize("entry", [(0, 0, 5), (1, 0, -5), (1, 0, 5.5), (1, 0, "5"), (1, True, 5)])
def test_malformed_entries(pad, entry):
    with pytest.raises(ValidationError):
        score(pad, *entry)


@pytest.mark.parametrize(("game", "most"), [("train", 8), ("poker", 12)])
def test_from_two_players_to_a_full_table(game, most):
    assert table(game, 2).view().waiting_for == (0, 1)
    with pytest.raises(IllegalMove, match=f"2 to {most} players"):
        table(game, most).order(Join(most))


def test_train_counts_its_engines_down_and_breaks_a_tie_by_rounds_of_zero():
    match = table("train", 2, first_engine=1)
    assert (match.view().engine, match.view().hand_size) == (1, 16)
    assert play(match, 10, 0).view().engine == 0
    result = play(match, 10, 20).view().result
    assert (result.totals, result.winners, result.early) == ((20, 20), (1,), False)


@pytest.mark.parametrize("highest", [6, 9, 12, 15])
@pytest.mark.parametrize("double_blank", [0, 25, 50])
def test_train_takes_exactly_the_totals_that_some_hand_holds(highest, double_blank):
    for engine in highest, 1, 0:
        held = {0}
        for tile in set(full_set(highest)) - {(engine, engine)}:
            held |= {total + tile_points(tile, double_blank) for total in held}
        assert held == set(range(max(held) + 1))
        match = table("train", set=highest, double_blank=double_blank, first_engine=engine)
        assert match.view().tile_points[0][0] == double_blank
        assert score(match, 1, 0, max(held))
        with pytest.raises(IllegalMove, match="No hand holds"):
            score(match, 1, 1, max(held) + 1)


def test_poker_says_what_to_deal():
    view = play(table("poker", 6, deal_size="by_contract"), 0, 5, 5, 5, 5, 5, down=[0]).view()
    assert (view.deal, view.decks, view.hand_sizes) == (2, 5, (12, 11, 11, 11, 11, 11))
    assert view.needs[1] == "a straight of 5 and a set"
    assert [view.card_points[rank] for rank in ("A", "2", "9", "10", "K", "JK")] == [20, 40, 5, 10, 20, 40]


def test_poker_contracts_follow_a_correction():
    match = play(play(table("poker"), 0, 5, 50, down=[0, 1]), 0, 5, 50, down=[0])
    assert match.view().contracts == (3, 2, 1)
    score(match, 1, 2, 50, down=True)
    score(match, 1, 1, 5)
    assert match.view().contracts == (3, 1, 2)


def test_poker_goes_on_if_the_last_contract_was_not_laid_after_all():
    match = play(table("poker", contracts=1), 10, 5, 50, down=[0])
    result = match.view().result
    assert (result.winners, result.losers, result.finishers) == ((1,), (2,), (0,))
    score(match, 1, 0, 10, down=False)
    assert (match.view().result, match.view().deal) == (None, 2)


def test_poker_deals_beyond_a_corrected_end_are_kept_but_do_not_count():
    match = play(play(table("poker", contracts=1), 5, 10, 15), 0, 20, 30, down=[0])
    score(match, 1, 1, 10, down=True)
    assert (match.view().result.totals, match.game.sheet(match.state)[-1].detail) == ((5, 10, 15), "Not counted")
    score(match, 1, 1, 10, down=False)
    assert match.view().result.totals == (5, 30, 45)


def test_poker_with_everyone_moving_on_is_as_long_as_its_contracts():
    match = play(table("poker", contracts=2, advance="everyone"), 5, 10, 15)
    assert (match.view().contracts, match.view().result) == ((2, 2, 2), None)
    assert play(match, 5, 10, 15).view().result.early is False


def test_poker_penalties_come_with_a_score_or_from_the_host():
    match = table("poker")
    match.order(Penalise(0, "Peeking"))
    score(match, 1, 2, 10, penalties=2)
    assert play(match, 0, None).view().scores == ((40, 10, 90),)
    match.order(EndEarly())
    assert booked(match, match.order(Pardon(1))) == [Score(1, 0, -40, "pardon")]
    assert match.view().result.winners == (0,)
    with pytest.raises(IllegalMove, match="no such penalty"):
        match.order(Pardon(0))


def test_poker_refuses_down_in_a_missed_deal():
    with pytest.raises(IllegalMove, match="missed"):
        score(table("poker"), 1, 0, None, down=True)
