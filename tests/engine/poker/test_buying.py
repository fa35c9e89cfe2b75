"""Buying ("May I?"), and the rule that a contract in hand must be laid."""

import pytest

from cantina_engine import Match, ScriptedChance, SeededChance
from cantina_engine.core.table_commands import FinishTurn, Leave
from cantina_engine.core.text import fill
from cantina_engine.poker import BOX
from cantina_engine.poker.actions import BUY, WITHDRAW
from tests.engine.poker.tables import GAME, STOCK, TAKE, change, discard, lay, meld, pass_turn, refusal, table

NAMES = ["Ana", "Luis", "Sam", "Inés", "Tom"]
CONTRACT = "9S 9H 9D KC KD JK 4C 6H"


def offered(**rules):
    """Seat 0 of five has discarded the 8♥, and seat 1 is to draw."""
    match = table("8H 4C 6D", seats=5, **{"buys": 1, **rules})
    match.act(0, discard("8H"))
    return match


def told(match, events, reader):
    seen = GAME.visible_events(match.state, events)(reader)
    return [fill(each.says, NAMES, you=reader) for each in seen]


def test_with_no_option_named_nobody_may_ask():
    match = offered(buys=0)
    assert (GAME.waiting(match.state).out_of_turn, match.legal(3), match.view().on_offer) == ((), [], None)
    assert refusal(match, BUY, 3) == "There is no buying at this table."


def test_who_may_ask_and_why_the_others_may_not_even_at_a_strict_table():
    match = offered(strict=True)
    change(match, down=(False, False, True, False, False), buyers=(3,))
    assert (GAME.waiting(match.state).out_of_turn, match.legal(4)) == ((4,), [BUY])
    assert [refusal(match, BUY, seat) for seat in range(4)] == [
        "You cannot buy your own discard.",
        "It is your turn, so you need not ask.",
        "You are down, so you cannot buy.",
        "You have no buys left in this deal.",
    ]


def test_the_card_turned_up_may_be_bought_by_anyone_but_the_first_player():
    match = Match(GAME, BOX.rules("may_i"), 3, SeededChance(0))
    assert set(GAME.waiting(match.state).out_of_turn) == {0, 1, 2} - {match.state.to_move}


def test_turn_order_and_not_speed_decides_between_two_askers():
    match = offered()
    match.act(4, BUY)
    match.act(1, STOCK)
    match.act(3, BUY)
    assert (match.view().asked, match.view().on_offer, match.legal(4)) == ((3, 4), "8H", [WITHDRAW])
    match.chance = ScriptedChance("QC")
    events = match.act(1, discard("KS"))
    assert match.state.hands[3:] == (("KS", "3D", "8H", "QC"), ("KS", "3D"))
    view = match.view()
    assert (view.buys_left, view.taken[3], view.asked, view.on_offer) == ((1, 1, 1, 0, 1), ("8H",), (), "KS")
    assert (view.to_move, view.drawn, "8H" in view.buried[1:]) == (2, False, False)
    assert told(match, events, 3)[0].startswith("You bought the 8♥, with a Q♣ from the stock.")
    assert told(match, events, 4)[0] == (
        "Inés bought the 8♥, with a card from the stock. "
        "You asked too, but came later in turn order, and have used no buy."
    )


def test_an_ask_is_made_once_and_may_be_withdrawn():
    match = offered()
    assert refusal(match, WITHDRAW, 3) == "You have not asked for it."
    match.act(3, BUY)
    assert refusal(match, BUY, 3) == "You have asked for it already."
    match.act(3, WITHDRAW)
    pass_turn(match)
    assert (match.view().hand_sizes[3], match.view().buys_left[3]) == (2, 1)


def test_asks_lapse_when_the_player_to_move_takes_the_card_and_the_next_one_down_is_not_on_offer():
    match = offered()
    match.act(3, BUY)
    assert told(match, match.act(1, TAKE), 3)[0] == "You did not get the 8♥, and have used no buy."
    assert refusal(match, BUY, 4) == "That discard has been taken."
    match.act(1, discard("KS"))
    assert (match.view().hand_sizes[3], match.view().buys_left[3]) == (2, 1)


@pytest.mark.parametrize("ending", ["out", "stock"])
def test_asks_lapse_when_the_discard_ends_the_deal(ending):
    match = offered()
    match.act(3, BUY)
    match.act(1, STOCK)
    if ending == "out":
        change(match, hands=tuple(("KS",) if seat == 1 else hand for seat, hand in enumerate(match.state.hands)))
    else:
        change(match, stock=(), reshuffles=2)
    match.act(1, discard("KS"))
    assert (match.view().last_round.ending, match.view().last_round.cards_left[3]) == (ending, ("KS", "3D"))


def test_with_an_empty_stock_the_buyer_gets_the_discard_alone():
    match = offered()
    match.act(3, BUY)
    match.act(1, STOCK)
    change(match, stock=())
    match.act(1, discard("KS"))
    assert (match.state.hands[3], match.state.reshuffles) == (("KS", "3D", "8H"), 1)


def test_a_leaver_buys_nothing_and_an_asker_who_inherits_the_turn_asks_no_longer():
    match = offered()
    for seat in (2, 3, 4):
        match.act(seat, BUY)
    match.order(Leave(3))
    match.order(Leave(1))
    assert (match.view().to_move, match.view().asked) == (2, (4,))
    match.order(FinishTurn(timed_out=False))
    assert match.view().buys_left[2:] == (1, 1, 0)


def test_buys_come_back_with_each_deal():
    match = offered()
    change(match, buyers=(3,), hands=(("4C",),) * 5, drawn="4C")
    match.act(1, discard("4C"))
    assert match.view().buys_left == (1,) * 5


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_bot_asks_for_the_card_that_makes_its_contract_and_not_for_a_useless_one(level):
    def answer(hand):
        match = offered()
        change(match, hands=(*match.state.hands[:3], tuple(hand.split()), ()))
        advice = GAME.advise_out_of_turn(match.view(3), match.legal(3), level, SeededChance(0))
        return advice and advice.action

    assert answer("8S 8D 5C 5D 5H 3C 9S") == BUY
    assert answer("QS QD 5C 5D 5H 3C 9S") is None


def test_a_contract_in_hand_must_be_laid_and_the_refusal_shows_it():
    assert table(CONTRACT).act(0, discard("4C"))
    match = table(CONTRACT, must_lay=True)
    assert refusal(match, discard("4C")) == (
        "You hold your contract, and must lay it down before you discard: a set (9♠ 9♥ 9♦) and a set (K♣ K♦ joker)."
    )
    [offer] = match.legal(0)
    assert GAME.decide(match.state, 0, offer, SeededChance(0)).state.down[0]
    match.act(0, lay(meld("set", "KC KD JK"), meld("set", "9S 9H 9D")))
    assert match.act(0, discard("4C"))


def test_what_must_be_laid_goes_by_the_tables_rule_on_wilds():
    hand = "9S 9H 9D KC 2D JK 4C 6H"
    assert [action.type for action in table(hand, must_lay=True).legal(0)] == ["lay"]
    assert table(hand, must_lay=True, wilds="half").act(0, discard("4C"))


@pytest.mark.parametrize(("must_lay", "move"), [(False, "discard"), (True, "lay")])
def test_the_coach_sits_a_deal_out_only_where_the_rules_allow_it_and_says_why(must_lay, move):
    match = table(CONTRACT, must_lay=must_lay)
    change(match, down=(False, True, False, False))
    advice = match.advice()
    assert advice.action.type == move
    assert ("nobody has to lay down" in advice.why) != must_lay


def test_two_or_three_play_with_two_decks_and_a_larger_table_keeps_its_four():
    for seats in (2, 3):
        match = Match(GAME, BOX.rules("quick"), seats, SeededChance(seats))
        assert (match.view().decks, match.view().stock) == (2, 108 - 11 * seats - 1)
    match = table("4C")
    match.order(Leave(3))
    match.act(0, discard("4C"))
    assert (match.view().deal, match.view().decks) == (2, 4)
