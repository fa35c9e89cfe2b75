"""The route that gives the questions before a game."""

import json

import pytest

from cantina_engine import boxes


def set_up(server, game, rules=None, **query):
    return server.get(f"/api/games/{game}/set-up", params={"rules": json.dumps(rules or {}), **query})


def groups(offered):
    return [*(question["answers"] for question in offered["questions"]), offered["lengths"], offered["presets"]]


@pytest.mark.parametrize("game", boxes())
def test_every_choice_leads_to_rules_under_which_it_is_the_one_chosen(server, game):
    first = set_up(server, game).json()
    assert all(question["answers"][1]["chosen"] for question in first["questions"]), "the traditional text says no"
    for group, choices in enumerate(groups(first)):
        for index, choice in enumerate(choices):
            then = groups(set_up(server, game, choice["rules"]).json())[group]
            assert [each["chosen"] for each in then] == [each == index for each in range(len(choices))]


@pytest.mark.parametrize("stake", [1, 7, 1000, 3000, 4550])
def test_no_answer_length_or_preset_changes_the_money_at_stake(server, stake):
    offered = set_up(server, "mexico", stake=stake).json()
    assert {choice["rules"]["stake"] for group in groups(offered) for choice in group} == {stake}


def test_lengths_follow_the_players_and_the_other_rules(server):
    def minutes(game, rules=None, **query):
        return [each["label"] for each in set_up(server, game, rules, **query).json()["lengths"]]

    assert minutes("train") == ["40 min", "70 min", "130 min"]
    assert minutes("train", seats=2) == ["20 min", "35 min", "70 min"]
    assert minutes("train", {"set": 6}) == ["15 min", "30 min"]
    assert (minutes("poker")[-1], minutes("poker", {"advance": "everyone"})[-1]) == ("130 min", "90 min")


def test_a_program_that_names_no_option_gets_none_of_a_browsers_additions(server):
    (ana,) = server.table("poker", ["Ana"], start=False)
    assert (ana.frame["room"]["rules"]["must_lay"], set_up(server, "poker").json()["rules"]["must_lay"]) == (
        False,
        True,
    )
    assert ana.frame["room"]["answers"] == ["No buying", "Move on when down"]


@pytest.mark.parametrize(
    ("game", "query", "says"),
    [
        ("mexico", {"stake": 0}, "The stake must be from $0.01"),
        ("mexico", {"rules": '{"stake": 700}', "currency": "EUR"}, "At €5 a life"),
        ("train", {"rules": "[1]"}, "must be a JSON object"),
        ("train", {"rules": "{"}, "must be a JSON object"),
        ("train", {"stake": 5}, "stake"),
        ("poker", {"rules": '{"buys": 4}'}, "can be 3 at most"),
    ],
)
def test_bad_rules_are_refused_with_the_cause(server, game, query, says):
    refusal = server.get(f"/api/games/{game}/set-up", params=query)
    assert refusal.status_code == 422
    assert says in refusal.json()["message"]
