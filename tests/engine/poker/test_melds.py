"""Laying down and adding."""

import pytest
from pydantic import ValidationError

from tests.engine.poker.tables import GAME, add, discard, lay, meld, refusal, table


def laid(kind, cards, low=None, extra="KC QD", **rules):
    match = table(f"{cards} {extra}", down=True, **rules)
    match.act(0, lay(meld(kind, cards, low)))
    return match


@pytest.mark.parametrize(
    ("kind", "cards", "low", "lies", "starts"),
    [
        ("straight", "9S 5H 7D 6C 8C", None, "5H 6C 7D 8C 9S", 5),
        ("straight", "JK 6C 7D 8C 9S", None, "6C 7D 8C 9S JK", 6),
        ("straight", "JK 6C 7D 8C 9S", 5, "JK 6C 7D 8C 9S", 5),
        ("straight", "JK AS KD QC JS", None, "JK JS QC KD AS", 10),
        ("straight_flush", "5H 4H 3H 2S AH", None, "AH 2S 3H 4H 5H", 1),
        ("straight", "2H 3H 4H 5H 6H", None, "3H 4H 5H 6H 2H", 3),
        ("straight", "AS JK JK JK JK", None, "JK JK JK JK AS", 10),
        ("straight", "AS JK JK JK JK", 1, "AS JK JK JK JK", 1),
        ("set", "JK 7H 7H 7S", None, "7H 7H 7S JK", None),
    ],
)
def test_a_meld_is_taken_in_any_order_and_lies_in_order(kind, cards, low, lies, starts):
    (made,) = laid(kind, cards, low).view().melds
    assert (made.kind, " ".join(made.cards), made.low, made.owner) == (kind, lies, starts, 0)


def test_the_view_tells_what_each_wild_stands_for():
    assert laid("straight_flush", "9S 10S JK QS KS").view().melds[0].faces == ("9S", "10S", "JS", "QS", "KS")
    assert laid("straight", "9S 10H JK QS KS").view().melds[0].faces == ("9", "10", "J", "Q", "K")
    assert laid("set", "2C QS QD").view().melds[0].faces == ("Q", "Q", "Q")


@pytest.mark.parametrize(
    ("offer", "rules", "reason"),
    [
        (meld("straight_flush", "9C 5H 6H 7H 8H"), {}, "A straight flush needs one suit, and the 9 is a club."),
        (meld("set", "8S 7H 7D"), {}, "A set needs one rank, and the 8♠ does not match."),
        (meld("set", "2S 2H JK"), {}, "at least one card that is not wild"),
        (meld("set", "7S 7H"), {}, "at least 3 cards"),
        (meld("set", "7S 7H 7D", 7), {}, "A set has no low end"),
        (meld("straight", "5S 6H 7D 8D"), {}, "at least 5 cards"),
        (meld("straight", "5S 6H 7D"), {"min_straight": 4}, "at least 4 cards"),
        (meld("straight", "5S 6H 7D 7S 8D"), {}, "each rank once, and the 7 is there twice"),
        (meld("straight", "5S 6H 7D 8S 10D"), {}, "from the 5 to the 10: it skips the 9"),
        (meld("straight", "QS KH AD JK 3D"), {}, "does not wrap"),
        (meld("straight", "AS JK 3H 4H 5D"), {"aces": "high"}, "an ace is only high"),
        (meld("straight", "JK 6C 7D 8C 9S", 4), {}, "cannot start on the 4, only on the 5 or 6"),
        (meld("straight", "AS JK 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS JK"), {}, "13 cards at most"),
        (meld("set", "7S JK 2H"), {"wilds": "half"}, "no more wilds than other cards"),
    ],
)
def test_a_refusal_names_what_is_wrong(offer, rules, reason):
    match = table(" ".join([*offer["cards"], "KC"]), down=True, **rules)
    assert reason in refusal(match, lay(offer))


def test_house_rules_allow_shorter_runs_and_as_many_wilds_as_other_cards():
    assert laid("straight", "5S 6H 7D", min_straight=3).view().melds
    match = laid("set", "7S 7H JK JK", extra="2C KC", wilds="half")
    match.act(0, add(0, "2C"))
    assert len(match.view().melds[0].cards) == 5


def test_a_contract_is_exactly_its_melds_at_their_sizes_all_at_once():
    match = table("7S 7H 7D 7C 9S 9H 9D 4S 4H 4D KC")
    sevens, nines = meld("set", "7S 7H 7D"), meld("set", "9S 9H 9D")
    for wrong in ([sevens], [meld("set", "7S 7H 7D 7C"), nines], [sevens, nines, meld("set", "4S 4H 4D")]):
        assert "Contract 1 is exactly 2 sets" in refusal(match, lay(*wrong))
    assert refusal(match, lay()) == "Choose the cards to lay down."
    assert refusal(match, lay(sevens, sevens)) == "That uses the 7♠ twice, and you hold only 1."
    assert refusal(match, lay(sevens, meld("set", "9S 9H JK"))) == "You hold no joker."
    match.act(0, lay(nines, sevens))
    match.act(0, lay(meld("set", "4S 4H 4D")))
    match.act(0, add(1, "7C"))
    assert match.view(0).hand == ("KC",)


def test_two_sets_may_share_a_rank_and_laying_down_is_never_compulsory():
    hand = "7S 7S 7S 7H 7H 7D KC"
    assert table(hand).act(0, lay(meld("set", "7S 7S 7S"), meld("set", "7H 7H 7D")))
    assert table(hand).act(0, discard("KC"))


def test_a_play_that_would_use_every_card_is_refused_with_the_reason():
    match = table("7S 7H 7D 9S 9H 9D 4S 4H 4D")
    contract, further = [meld("set", "7S 7H 7D"), meld("set", "9S 9H 9D")], meld("set", "4S 4H 4D")
    assert "the last one must be discarded" in refusal(match, lay(*contract, further))
    match.act(0, lay(*contract))
    assert "the last one must be discarded" in refusal(match, lay(further))
    match = laid("set", "7S 7H 7D", extra="7C")
    assert "the last one must be discarded" in refusal(match, add(0, "7C"))
    assert [action.to_json() for action in match.legal(0)] == [discard("7C")]


def test_a_run_grows_at_both_ends_and_a_wild_goes_where_the_player_chose():
    match = laid("straight", "6S 7S 8S 9S 10S", extra="5H 4D JK 2C JD KC")
    assert refusal(match, add(0, "4D", "low")) == "The low end of that run takes a 5 or a wild, not the 4♦."
    assert "which end" in refusal(match, add(0, "JK"))
    for card, end in [("5H", "low"), ("4D", "low"), ("JK", "high"), ("2C", "low")]:
        match.act(0, add(0, card, end))
    (run,) = match.view().melds
    assert (" ".join(run.cards), run.low) == ("2C 4D 5H 6S 7S 8S 9S 10S JK", 3)
    assert "takes a queen or a wild" in refusal(match, add(0, "JD", "high")), "the joker stays the jack"


def test_a_straight_flush_takes_only_its_suit():
    match = laid("straight_flush", "6S 7S 8S 9S 10S", extra="5H 5S KC")
    assert "takes a 5♠ or a wild" in refusal(match, add(0, "5H", "low"))
    assert match.act(0, add(0, "5S", "low"))


def test_a_run_stops_at_the_ace_and_at_13_cards():
    assert "no higher" in refusal(laid("straight", "10S JS QS KS AS", extra="JK KC"), add(0, "JK", "high"))
    assert laid("straight", "JK 3S 4S 5S 6S", 2, extra="AH KC").act(0, add(0, "AH", "low"))
    assert "no lower" in refusal(laid("straight", "JK 3S 4S 5S 6S", 2, "AH KC", aces="high"), add(0, "AH", "low"))
    match = laid("straight", "JK 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS", 2, extra="AH AD KC")
    match.act(0, add(0, "AH", "high"))
    assert "13 cards at most" in refusal(match, add(0, "AD", "low"))


def test_a_card_that_fits_two_melds_goes_where_the_player_chooses():
    match = laid("set", "5S 5H 5D", extra="6S 7S 8S 9S 10H 5C KC")
    match.act(0, lay(meld("straight", "6S 7S 8S 9S 10H")))
    offered = [action.to_json() for action in match.legal(0) if action.type == "add"]
    assert offered == [add(0, "5C"), add(1, "5C", "low")]


def test_only_a_player_who_is_down_may_add():
    match = laid("set", "KH KH KD")
    match.act(0, discard("QD"))
    match.act(1, {"type": "draw", "from": "stock"})
    assert "Lay down your contract" in refusal(match, add(0, "KS"), seat=1)


@pytest.mark.parametrize(
    "action",
    [
        discard("1H"),
        discard("as"),
        discard(7),
        {"type": "draw"},
        {"type": "draw", "from": "hand"},
        add(True, "AS"),
        add("0", "AS"),
        add(0, "AS", "middle"),
        lay(meld("flush", "AS")),
        lay(meld("straight", "AS", 15)),
        lay(meld("set", "AS " * 28)),
    ],
)
def test_a_malformed_action_is_not_read(action):
    with pytest.raises(ValidationError):
        GAME.read_action(action)
