"""The bots' judgement. How often the expert wins is measured in bench/poker.py."""

from dataclasses import replace

import pytest

from cantina_engine import Match, SeededChance
from cantina_engine.poker import BOX, CONTRACTS, PokerRules
from cantina_engine.poker.events import Discarded
from cantina_engine.poker.melds import make
from cantina_engine.poker.options import CLASSIC
from tests.engine.poker.tables import GAME, STOCK, TAKE, change, discard, table

LEVELS = ["casual", "expert"]


def on_table(match, *melds):
    change(match, melds=tuple(make(kind, cards.split(), None, 1, CLASSIC) for kind, cards in melds))
    return match


def advised(match, level="expert"):
    return match.advice(level).action.to_json()


def goes_out(match, level):
    while match.state.to_move == 0 and match.state.round == 1:
        match.act(0, match.advice(level).action)
    return match.state.round == 2


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_takes_the_discard_that_completes_its_contract_and_no_other(level):
    match = table("7S 7H 7D 9S 9H KC 4D", drawn=False)
    for top, action in [("9C", TAKE), ("QC", STOCK)]:
        change(match, discards=(top,))
        assert advised(match, level) == action


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_its_partial_melds_and_sheds_points(level):
    assert advised(table("7S 7H 7D QS QH KC 4D"), level) == discard("KC")


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_does_not_go_on_passing_discards_round(level):
    match = table("7S 7H 7D 9S 9H KC 4D", drawn=False)
    change(match, discards=("JK",), takes_running=8)
    assert advised(match, level) == STOCK


def test_the_expert_goes_out_where_playing_whatever_fits_does_not():
    def position():
        # The 9 fits the set, but is needed to carry the run on to the 10 and the jack.
        match = table("9D 10C JH KS", down=True)
        return on_table(match, ("set", "9S 9H 9C"), ("straight", "4S 5H 6C 7D 8S"))

    assert goes_out(position(), "expert")
    assert not goes_out(position(), "casual")


def test_the_expert_lays_the_contract_that_leaves_a_hand_it_can_play():
    assert goes_out(table("3S 4H 5D 6C 7S 8H 9D 10C JH QS 5S 5H 5C KD KH", contract=2), "expert")


def test_the_expert_gives_up_the_pair_whose_cards_have_all_been_seen():
    match = table("7S 7H 7D 4S 4H 9S 9H")
    for rank in "49":
        change(match, discards=tuple(rank + suit for suit in "SHDC" * 3))
        assert advised(match)["card"][0] == rank


def test_the_expert_does_not_feed_the_next_player():
    match = table("7S 7H 7D 4S 4H KC QC", advance="everyone")
    for wanted, safe in [("KD", "QC"), ("QD", "KC")]:
        change(match, taken=((), (wanted,), (), ()))
        assert advised(match) == discard(safe)


@pytest.mark.parametrize("rank", "KQ")
def test_the_expert_discards_a_rank_that_the_next_player_threw_away(rank):
    match = table("7S 7H 7D 4S 4H KC QC", advance="everyone")
    change(match, log=match.state.log.after(Discarded(seat=1, card=rank + "D"), keep=12))
    assert advised(match) == discard(rank + "C")


def test_the_expert_keeps_a_wild_back_when_it_cannot_go_out_and_nobody_else_is_near():
    match = table("JK 4C 6D 9H", down=True)
    change(match, hands=(match.state.hands[0], *[("KS",) * 19] * 3), book=replace(match.state.book, contracts=(9,) * 4))
    assert "keep your wild" in on_table(match, ("set", "QS QH QC")).advice().why


@pytest.mark.parametrize("contract", [1, 3, 5, 8])
def test_under_must_lay_the_expert_never_dodges_a_contract_that_is_a_card_away(contract):
    sets = " ".join(f"{rank}S {rank}H {rank}D" for rank in "3457"[: len(CONTRACTS[contract]) - 1])
    match = table(f"{sets} KS JK", contract=contract, must_lay=True, drawn=False)
    change(match, down=(False, True, True, False), discards=("KC",))
    assert advised(match) == TAKE
    match = table(f"{sets} JK 6C 8C 9C", contract=contract, must_lay=True)
    change(match, down=(False, True, True, False))
    assert advised(match)["card"] in ("6C", "8C", "9C")


def test_the_expert_sheds_a_wild_when_it_cannot_go_down_in_time():
    match = table("JK 3S 5H 7D 9C 4C 6D", contract=9)
    change(match, down=(False, True, True, True), book=replace(match.state.book, contracts=(9,) * 4))
    assert advised(match) == discard("JK")


@pytest.mark.parametrize("rules", [{}, {"wilds": "half", "aces": "high", "min_straight": 3}])
def test_experts_finish_every_deal_keep_their_word_and_give_one_sentence(rules):
    match = Match(GAME, PokerRules(advance="everyone", **rules), 4, SeededChance(5))
    promised = False
    while (seat := match.state.to_move) is not None:
        advice = match.advice("expert")
        assert advice.why.endswith(".")
        assert advice.why.count(".") == 1
        promised |= "go out" in advice.why or "going out" in advice.why
        events = match.act(seat, advice.action)
        if events[0].type == "discarded":
            assert (events[1].type == "deal_ended" and events[1].ending == "out") == promised
            promised = False
    assert len(match.view().scores) == BOX.rules().contracts
