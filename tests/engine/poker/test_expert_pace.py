"""When the expert sits a deal out, to stay on an easy contract."""

from dataclasses import replace

import pytest

from cantina_engine import Match, SeededChance
from cantina_engine.poker import PokerRules
from tests.engine.poker.tables import GAME, STOCK, TAKE, change, discard, table

CONTRACT_AND_MORE = "7S 7H 7D 9S 9H 9C KC 4D 5H"


def rival_down(hand=CONTRACT_AND_MORE, rival_on=1, **settings):
    match = table(hand, **settings)
    change(match, down=(False, False, True, False), book=replace(match.state.book, contracts=(1, 1, rival_on, 1)))
    return match


def lays_down(match):
    return match.advice().action.type == "lay"


def test_it_keeps_its_contract_back_sheds_points_and_says_why():
    advice = rival_down().advice()
    assert advice.action.to_json() == discard("KC")
    assert "nobody has to lay down" in advice.why


@pytest.mark.parametrize(("top", "action"), [("10C", TAKE), ("JC", STOCK), ("JK", STOCK)])
def test_it_then_takes_only_a_cheap_discard(top, action):
    match = rival_down("7S 7H 7D 9S 9H KC 4D 5H", drawn=False)
    change(match, discards=(top,))
    assert match.advice().action.to_json() == action


def test_it_does_not_pass_cheap_discards_round_for_ever():
    match = rival_down(drawn=False)
    change(match, discards=("3C",), takes_running=8)
    assert match.advice().action.to_json() == STOCK


def test_it_is_the_first_to_go_down_if_it_can():
    assert lays_down(table(CONTRACT_AND_MORE))


def test_it_still_goes_out_if_it_can():
    match = rival_down("7S 7H 7D 9S 9H 9C KC KD QH", drawn=False)
    change(match, discards=("KS",))
    assert match.advice().action.to_json() == TAKE
    match.act(0, TAKE)
    assert lays_down(match)


@pytest.mark.parametrize("rules", [{"advance": "everyone"}, {"winner": "finisher"}, {"contracts": 5}])
def test_it_goes_down_under_rules_that_do_not_repay_staying_behind(rules):
    assert lays_down(rival_down(**rules))


def test_it_goes_down_when_the_game_is_near_its_end():
    assert not lays_down(rival_down(rival_on=6))
    assert lays_down(rival_down(rival_on=7))
    called = rival_down()
    change(called, final_deal=True)
    assert lays_down(called)


def test_the_hand_is_priced_without_the_card_just_drawn_so_that_a_turn_keeps_to_one_plan():
    worth_220 = "KS KH KD QS QH QD AS AH AD JS 3C 4C 6D 8H"
    assert not lays_down(rival_down(f"{worth_220} 7C"))
    assert lays_down(rival_down(f"{worth_220} 7C 3D"))


def test_at_a_table_of_experts_some_sit_out_but_somebody_goes_out_of_every_deal():
    match = Match(GAME, PokerRules(contracts=6), 4, SeededChance(1))
    reasons = []
    while (seat := match.state.to_move) is not None:
        advice = match.advice()
        reasons.append(advice.why)
        match.act(seat, advice.action)
    assert any("sit this deal out" in why for why in reasons)
    assert {event.ending for event in match.events if event.type == "deal_ended"} == {"out"}
    assert match.state.result.finishers
