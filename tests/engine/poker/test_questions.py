"""What the table script may ask."""

import random

import orjson
import pytest
from pydantic import ValidationError

from cantina_engine import IllegalMove
from tests.engine.poker.tables import GAME, change, lay, meld, refusal, table


def check(match, *melds):
    return GAME.answer(match.view(0), {"type": "check", "melds": list(melds)}, coach=False)


def test_each_meld_set_aside_is_good_or_could_be_or_says_why_not():
    match = table("5H 6H 8H JK 9C JS JD 8S 8C 8D", contract=4)
    answer = check(match, meld("straight_flush", "8H 5H JK 6H"), meld("set", "JS JD"), meld("set", "8S 8C 8D"))
    run, jacks, eights = answer.melds
    assert (run.status, run.cards, run.lows) == ("partial", ("5H", "6H", "JK", "8H", None), (4, 5))
    assert (run.faces[2], jacks.why, eights.status) == ("7H", "The set still needs 1 more jack.", "good")
    assert (answer.ready, answer.why) == (False, "The straight flush still needs a 4♥ or a 9♥.")
    (bad,) = check(match, meld("straight_flush", "5H 6H 9C")).melds
    assert (bad.status, bad.why) == ("bad", "A straight flush needs one suit, and the 9 is a club.")
    assert "with no straight" in check(match, meld("straight", "5H 6H")).why
    assert "exactly 3 cards" in check(match, meld("set", "8H 8S 8C 8D")).why
    assert "Contract 4 is exactly" in check(match, meld("set", "8S 8C 8D")).why


def test_the_whole_is_ready_off_turn_and_can_be_laid_after_drawing():
    match = table("7S 7H 7D 9S 9H JK KC")
    melds = [meld("set", "7S 7H 7D"), meld("set", "9S 9H JK")]
    assert check(match, *melds).can_lay
    for fields, why in [({"drawn": None}, "Draw first"), ({"to_move": 1}, "Wait for your turn")]:
        change(match, **fields)
        answer = check(match, *melds)
        assert (answer.ready, answer.can_lay, why in answer.why) == (True, False, True)
    assert not check(match, melds[0], melds[0]).ready


def test_the_player_chooses_where_a_wild_stands():
    match = table("JK 6H 7H 8H 9H KC", down=True)
    (free,) = check(match, {"cards": ["JK", "6H", "7H", "8H", "9H"]}).melds
    assert (free.kinds, free.lows, free.low) == (("straight_flush", "straight"), (5, 6), 6)
    (pinned,) = check(match, meld("straight", "JK 6H 7H 8H 9H", 5)).melds
    assert (pinned.cards[0], pinned.faces[0], pinned.lows) == ("JK", "5", (5, 6))
    assert check(match, {"cards": ["JK", "6H"], "low": 5}).melds[0].kind == "straight_flush"


def test_a_further_run_may_be_as_long_as_its_gaps_need():
    match = table("4S 5H 6H 7H 9H KC", down=True)
    (run,) = check(match, {"cards": ["4S", "5H", "6H", "7H", "9H"]}).melds
    assert (run.kind, run.status, run.why) == ("straight", "partial", "The straight still needs an 8.")


def test_a_player_who_is_down_learns_off_turn_where_their_cards_fit():
    match = table("6H 7H 8H 9H 10H 5H JK KC", down=True)
    match.act(0, lay(meld("straight_flush", "6H 7H 8H 9H 10H")))
    change(match, to_move=1, drawn=None)
    fits = GAME.answer(match.view(0), {"type": "fits"}, coach=False).fits
    assert {(fit.meld, fit.card, fit.end) for fit in fits} == {(0, "5H", "low"), (0, "JK", "low"), (0, "JK", "high")}
    change(match, down=(False,) * 4)
    assert GAME.answer(match.view(0), {"type": "fits"}, coach=False).fits == ()


def test_empty_slots_and_wilds_alone_could_become_anything():
    match = table("JK 2C KC", contract=2)
    empty, wilds = check(match, meld("straight", ""), {"cards": ["JK", "2C"]}).melds
    assert (empty.status, wilds.status, wilds.kinds, wilds.faces) == ("partial", "partial", ("set", "straight"), ())


def test_the_coach_fills_the_slots_and_names_what_would_help():
    match = table("4H 5H 6H 7H JS JD 8S 8C 8D KC", contract=4)
    plan = GAME.answer(match.view(0), {"type": "plan"}, coach=True)
    assert [meld.cards for meld in plan.melds] == [
        ("4H", "5H", "6H", "7H", None),
        ("8S", "8C", "8D"),
        ("JS", "JD", None),
    ]
    assert plan.says == "You are 2 cards short. Look for a 3♥, an 8♥, a jack or a wild."
    with pytest.raises(IllegalMove, match="coach is off"):
        GAME.answer(match.view(0), {"type": "plan"}, coach=False)


def test_a_complete_plan_can_be_sent_as_it_comes():
    match = table("4H 5H 6S JK 8D JS JD JC KC", contract=2)
    plan = orjson.loads(orjson.dumps(GAME.answer(match.view(0), {"type": "plan"}, coach=True)))
    match.act(0, lay(*({key: meld[key] for key in ("kind", "cards", "low")} for meld in plan["melds"])))
    assert match.view(0).hand == ("KC",)


def test_without_the_coach_a_player_learns_only_of_a_whole_contract():
    def holds(match):
        return GAME.answer(match.view(0), {"type": "holds"}, coach=False).melds

    assert holds(table("9S 9H 9D 4C 4D KD")) == holds(table("9S 9H 9D 4C 4D JK KD", down=True)) == ()
    match = table("9S 5H 7D JK 8C 8H 8S 8D KD", contract=2)
    melds = holds(match)
    sent = orjson.loads(orjson.dumps(melds))
    assert [each.kind for each in melds] == [slot.kind for slot in match.view(0).slots]
    match.act(0, lay(*({key: each[key] for key in ("kind", "cards", "low")} for each in sent)))
    assert match.view(0).hand == ("KD",)


def test_spectators_and_nonsense_get_no_answer():
    with pytest.raises(IllegalMove, match="no cards"):
        GAME.answer(table().view(), {"type": "plan"}, coach=True)
    for question in ({}, {"type": "peek"}, {"type": "check", "melds": [{"cards": ["ZZ"]}]}):
        with pytest.raises(ValidationError):
            GAME.answer(table().view(0), question, coach=True)


def test_the_check_agrees_with_the_rules_on_any_cards():
    rng, outcomes = random.Random(0), set()
    pool = ["JK", "2C", "AS", "3S", "4S", "4H", "4D", "5S", "6S", "7H", "QS", "KS"]
    for _ in range(1500):
        cards = rng.sample(pool, rng.randint(1, 6))
        offer = meld(rng.choice(["set", "straight", "straight_flush"]), " ".join(cards), rng.choice([0, 0, 1, 3, 13]))
        rules = {"aces": rng.choice(["either", "high"]), "wilds": rng.choice(["any", "half"]), "min_straight": 3}
        match = table(" ".join([*cards, "9D"]), down=True, **rules)
        answer = check(match, offer)
        outcomes.add(answer.melds[0].status)
        assert answer.can_lay == (answer.melds[0].status == "good") == (not answer.why)
        if answer.can_lay:
            match.act(0, lay(offer))
            assert match.view().melds[0].cards == answer.melds[0].cards
        else:
            assert refusal(match, lay(offer))
    assert outcomes == {"good", "partial", "bad"}
