"""Dealing, turns, and how deals and games end."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

from cantina_engine.poker import BOX
from tests.engine.poker.tables import STOCK, TAKE, change, discard, go_out, pass_turn, refusal, table


@pytest.mark.parametrize(("seats", "decks"), [(4, 4), (5, 4), (6, 5), (7, 5), (8, 6), (12, 8)])
def test_the_decks_follow_the_head_count(seats, decks):
    view = table(seats=seats).view()
    assert (view.hand, view.hand_sizes, view.stock) == (None, (11,) * seats, decks * 54 - 11 * seats - 1)


def test_hands_grow_to_20_and_the_first_player_moves_round():
    match, seen = table(), []
    for _ in range(12):
        seen.append((match.view().hand_sizes[1], match.state.to_move))
        go_out(match, down=())
    assert seen == [(min(20, 11 + deal), deal % 4) for deal in range(12)]


def test_by_contract_deals_each_player_their_own_number():
    match = table(deal_size="by_contract")
    go_out(match, down=(0, 2))
    assert match.view().hand_sizes == (12, 11, 12, 11)


def test_a_turn_is_one_draw_and_one_discard():
    match = table("7S 8S", drawn=False)
    top = match.view().discard
    assert "Draw first" in refusal(match, discard("7S"))
    assert refusal(match, STOCK, seat=1) == "It is {seat:0's} turn."
    match.act(0, TAKE)
    assert (match.view(0).new_card, match.view(1).new_card, match.view(1).drawn) == (top, None, True)
    assert (match.view().taken[0], match.view().discard) == ((top,), None)
    assert "drawn already" in refusal(match, STOCK)
    assert refusal(match, discard("JK")) == "You hold no joker."
    match.act(0, discard(top))
    view = match.view()
    assert (view.to_move, view.drawn, view.discard, view.taken[0]) == (1, False, top, ())
    assert [seen.type for seen in view.recent] == ["dealt", "drew", "discarded"]


def test_the_last_discard_scores_the_deal_and_whoever_was_down_moves_on():
    match = table()
    go_out(match, down=(0, 2), others="AS KH QD JC 10S 9S 3H 2D JK")
    view = match.view(1)
    assert (view.deal, view.scores, view.contracts) == (2, ((0, 180, 180, 180),), (2, 1, 2, 1))
    assert (view.melds, view.down) == ((), (False,) * 4)
    assert view.needs[:2] == ("a straight of 5 and a set", "2 sets")
    last = view.last_round
    assert (last.went_out, last.moved_on, len(last.cards_left[3])) == (0, (0, 2), 9)
    assert [cell.note for cell in match.game.sheet(match.state)[0].cells[:2]] == ["Contract 1, down", "Contract 1"]


def test_the_stock_is_made_anew_twice_and_the_third_time_ends_the_deal():
    match = table()
    pass_turn(match)
    pass_turn(match)
    for reshuffles in (1, 2):
        change(match, stock=("9H",))
        buried = sorted(match.state.discards)
        pass_turn(match)
        assert (list(match.state.stock), match.state.discards) == (buried, ("9H",))
        assert (match.view().deal, match.view().reshuffles) == (1, reshuffles)
    change(match, stock=("9H",))
    pass_turn(match)
    last = match.view().last_round
    assert (last.ending, last.went_out, match.view().contracts) == ("stock", None, (1, 1, 1, 1))


def test_a_deal_ends_when_there_is_nothing_to_shuffle():
    match = table()
    change(match, stock=("9H",), discards=())
    assert "no discard to take" in refusal(match, TAKE)
    pass_turn(match)
    assert match.view().last_round.ending == "stock"


def test_a_deal_ends_after_50_turns_running_that_take_the_discard():
    match = table()
    for draw in [TAKE] * 49 + [STOCK] + [TAKE] * 49:
        pass_turn(match, draw)
    assert match.view().deal == 1
    pass_turn(match, TAKE)
    assert match.view().last_round.ending == "stalled"


def test_a_game_ends_after_40_deals():
    match = table()
    while not match.state.result:
        go_out(match, down=())
    assert (len(match.view().scores), match.state.result.finishers) == (40, ())
    assert refusal(match, STOCK) == "The game is over."


@pytest.mark.parametrize(("winner", "winners", "losers"), [("points", (1,), (2, 3)), ("finisher", (0,), (2, 3))])
def test_the_game_ends_with_the_deal_in_which_the_last_contract_is_laid(winner, winners, losers):
    match = table(winner=winner)
    go_out(match, seat=1, down=(1,), others="JK JK")
    change(match, book=replace(match.state.book, contracts=(10, 2, 1, 1)))
    go_out(match, seat=0, down=(0,))
    result = match.view().result
    assert (result.totals, result.finishers) == ((80, 25, 105, 105), (0,))
    assert (result.winners, result.losers, match.view().contracts) == (winners, losers, (10, 2, 1, 1))


@pytest.mark.parametrize(("down", "winners"), [((1,), (1,)), ((0, 1), (0, 1))])
def test_a_tie_goes_to_the_higher_contract_and_is_then_shared(down, winners):
    match = table(contracts=2)
    go_out(match, seat=0, down=(0, 1))
    go_out(match, seat=1, down=down)
    assert (match.state.result.totals, match.state.result.winners) == ((25, 25, 50, 50), winners)


def test_a_quick_game_is_four_deals_whoever_is_down():
    match = table(**BOX.rules("quick").model_dump())
    for deal in range(1, 5):
        assert (match.view().contracts, match.state.result) == ((deal,) * 4, None)
        go_out(match, down=())
    assert match.state.result.winners == (0,)


@pytest.mark.parametrize("rules", [{"contracts": 0}, {"contracts": 11}, {"min_straight": 2}, {"strict": 1}, {"x": 1}])
def test_a_bad_option_is_refused(rules):
    with pytest.raises(ValidationError):
        BOX.rules(None, rules)


def test_a_finished_deal_shows_the_contracts_that_were_played_in_it():
    match = table("4C", down=True)
    before = match.state
    discarded, ended, _ = match.act(0, discard("4C"))
    closing = match.game.view(match.game.fold(before, [discarded, ended]), 0)
    assert (closing.contracts, closing.needs[0], len(closing.slots)) == ((1, 1, 1, 1), "2 sets", 2)
    assert match.view().contracts == (2, 1, 1, 1)
