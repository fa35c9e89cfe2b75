import random

import pytest

from cantina_engine import Match, SeededChance
from cantina_engine.core.table_commands import FinishTurn
from cantina_engine.mexico import BOX, LADDER, Roll, Stand
from cantina_engine.mexico.bots.odds import MOST_REPLAYED, Contest, odds_grid
from cantina_engine.mexico.bots.turns import rolling
from cantina_engine.mexico.options import House
from tests.engine.mexico import brute_force
from tests.engine.mexico.tables import GAME, roll, table


def odds(match):
    return match.view(match.state.to_move, coach=True).odds


@pytest.mark.parametrize(
    ("players", "pays", "stands_from"), [(2, 0.4098, (54, 61)), (3, 0.2376, (52, 54)), (4, 0.16, (52, 53))]
)
def test_the_leaders_classic_figures(players, pays, stands_from):
    assert round(odds_grid(Contest(House()), players).at_start[0], 4) == pays
    for earlier, least in enumerate(stands_from):
        stood_on = []
        for rolled in LADDER[:-1]:
            match = table(players)
            roll(match, *[31] * earlier, rolled)
            if match.advice().action == Stand():
                stood_on.append(rolled)
        assert stood_on == list(LADDER[LADDER.index(least) : -1])


TWO_UNDER_EVERY_RULE = [
    (2, ties, free_31, hold, last_lives)
    for ties, last_lives in [("rolloff", False), ("subround", False), ("all_pay", False), ("all_pay", True)]
    for free_31 in (False, True)
    for hold in (False, True)
]
THREE = [(3, "rolloff", False, False, False), (3, "subround", False, True, False), (3, "all_pay", False, False, True)]


@pytest.mark.parametrize(("players", "ties", "free_31", "hold", "last_lives"), TWO_UNDER_EVERY_RULE + THREE)
def test_the_coach_agrees_with_brute_force(players, ties, free_31, hold, last_lives):
    slow = brute_force.solved(players, ties, free_31, hold, last_lives)
    fast = odds_grid(Contest(House(ties, free_31, hold), last_lives=last_lives), players)
    assert fast.at_start == pytest.approx(slow.replay, abs=1e-9)

    rules = BOX.rules(changes={"ties": ties, "free_31": free_31, "hold": hold, "stake": 500 if last_lives else 1000})
    rng, chance, compared = random.Random(1), SeededChance(1), 0
    while compared < 300:
        match = Match(GAME, rules, players, chance)
        while match.state.round < 2 and (seat := match.state.to_move) is not None:
            view = match.view(seat, coach=True)
            assert (view.odds is not None) == (len(match.legal(seat)) > 1)
            if view.odds:
                contest = slow
                if view.phase != "round":
                    most = 1 if view.phase == "rolloff" else 3
                    contest = brute_force.solved(len(view.order), "subround", free_31, hold, False, most)
                assert_agrees(view, contest)
                compared += 1
            match.act(seat, rng.choice(match.legal(seat)))


def assert_agrees(view, contest):
    me = view.order.index(view.to_move)
    position = (tuple(view.rolls[seat] for seat in view.order[:me]), view.rolls_allowed, view.rolls_used)
    rolls = contest.throw(*position)
    assert view.odds.exact
    assert (view.odds.stand, view.odds.roll, view.odds.keep) == pytest.approx(
        (
            contest.stand(*position, view.roll)[me] if view.can_stand else None,
            rolls[None][me],
            rolls[view.keepable][me] if view.keepable else None,
        ),
        abs=1e-9,
    )


@pytest.mark.parametrize("players", [5, MOST_REPLAYED, MOST_REPLAYED + 1, 20])
def test_exactly_one_player_pays_at_any_classic_table(players):
    in_full = odds_grid(Contest(House()), players, replays=True)
    assert sum(in_full.at_start) == pytest.approx(1, abs=1e-12)
    usual = odds_grid(Contest(House()), players)
    assert rolling(House(), usual.leading())[0][0] == pytest.approx(in_full.at_start[0], abs=1e-8)


@pytest.mark.parametrize("house", [House(), House("subround", True, True)])
def test_play_borrowed_from_a_smaller_table_is_still_the_best(house):
    solved = odds_grid(Contest(house), 12)
    for (allowed, lowest), positions in solved._positions.items():
        for tied, (follow, tie_risk, _) in enumerate(positions, 1):
            least = rolling(house, solved.following(allowed, lowest, tied))[0][0]
            assert follow.lower_risk + follow.tied * tie_risk == pytest.approx(least, rel=1e-9, abs=0)


def test_a_tie_of_twenty_is_counted_in_full():
    match = table(20)
    roll(match, *[31, 31, 43] * 19, 31, 43)
    below, level = 8 / 36, 2 / 36
    assert (odds(match).stand, odds(match).roll) == pytest.approx((1 / 20, below + level / 20))
    assert odds(match).exact


def test_a_replay_is_counted_in_full_when_a_big_table_comes_close_to_one():
    match = table(10)
    roll(match, *[31, 21] * 9, 66)
    replay = odds_grid(Contest(House()), 10, replays=True).at_start[-1]
    assert replay != pytest.approx(1 / 10, abs=1e-3)
    assert (odds(match).stand, odds(match).roll) == pytest.approx((1, 34 / 36 + 2 / 36 * replay))


def test_a_big_table_that_plays_subrounds_gets_a_labelled_estimate():
    match = table(MOST_REPLAYED + 1, ties="subround")
    roll(match, 43)
    assert not odds(match).exact
    assert "estimated" in match.advice().why


def test_odds_are_for_the_coached_seat_with_a_choice():
    match = table()
    assert odds(match) is None
    roll(match, 43)
    assert odds(match).stand > odds(match).roll
    assert [view.odds for view in (match.view(0), match.view(1, True), match.view(None, True))] == [None] * 3


def test_the_expert_gives_its_reason_in_figures():
    match = table(2)
    roll(match, 31, 43)
    match.act(0, Stand())
    roll(match, 42)
    advice = match.advice("expert")
    assert (advice.action, advice.why) == (
        Roll(),
        "Roll again: your chance of paying is 25%, against 100% if you stand.",
    )


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_bots_stand_once_above_the_lowest(level):
    match = table()
    roll(match, 31, 31, 32, 41)
    assert match.advice(level).action == Stand()


def test_the_casual_bot_keeps_a_double_unless_that_is_sure_to_lose():
    for seats, action in [(3, Stand()), (2, Roll())]:
        match = table(seats)
        roll(match, 31, 31, 66, 22)
        assert match.advice("casual").action == action


def test_the_recap_parts_luck_from_skill():
    match = table(2, stake=500)
    roll(match, 31, 43)
    leader_stands = odds(match)
    match.act(0, Stand())
    roll(match, 42)
    match.act(1, Stand())
    leader, follower = GAME.recap(GAME.set_up(match.state.rules, 2), match.events).players
    assert (leader.choices, leader.slips) == (2, 1)
    assert leader.cost == pytest.approx(leader_stands.stand - leader_stands.roll)
    assert (follower.lost, follower.fair_share, follower.cost, follower.luck) == pytest.approx((1, 0.5, 0.75, 0.25))
    assert follower.worst_slip.says == (
        "In round 1, on 42, {seat:1} chose to stand: a chance of paying of 100%, against 25% by choosing to roll again."
    )


def test_the_recap_counts_only_dice_that_were_rolled():
    match = table(2, stake=500, hold=True)
    roll(match, 52)
    roll(match, 1, keep=2)
    roll(match, 33, 66)
    recap = GAME.recap(GAME.set_up(match.state.rules, 2), match.events)
    assert (recap.faces, recap.fair_faces) == ((2, 1, 2, 0, 1, 3), 1.5)
    assert (recap.players[0].faces, recap.players[0].mexicos) == ((1, 1, 0, 0, 1, 1), 1)


def test_the_recap_blames_neither_the_expert_nor_a_player_whose_turn_the_table_finished():
    match = Match(GAME, BOX.rules("mexen"), 3, SeededChance(3))
    while (seat := match.state.to_move) is not None:
        if seat == 2:
            match.order(FinishTurn(timed_out=True))
        else:
            match.act(seat, match.advice("casual" if seat else "expert").action)
    expert, casual, absent = GAME.recap(GAME.set_up(match.state.rules, 3), match.events).players
    assert (expert.cost, absent.choices) == (0, 0)
    assert expert.choices > 0 < casual.cost
