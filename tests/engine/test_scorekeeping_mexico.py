"""Mexico with real dice, rule by rule."""

import pytest
from pydantic import ValidationError

from cantina_engine import IllegalMove, Match, ScriptedChance
from cantina_engine.core.game import Overtaken
from cantina_engine.core.scores import Transfer
from cantina_engine.core.table_commands import EndEarly, FinishTurn, Join, LastRound, Leave, Pardon, Penalise
from cantina_engine.core.values import HOST
from cantina_engine.mexico.definition import DEFINITION as BOX

GAME = BOX.modes["score"]


def table(*losers, seats=3, lives=2, **rules):
    """The entry for round N has the id `rN`. Nothing may ask chance for anything."""
    match = Match(GAME, BOX.rules(None, {"stake": lives * 500, **rules}), seats, ScriptedChance())
    for round_no, loser in enumerate(losers, 1):
        lost(match, loser, id=f"r{round_no}")
    return match


def lost(match, loser, by=0, **more):
    return match.act(by, {"type": "lost", "loser": loser, **more})


def undo(match, by=0, **more):
    return match.act(by, {"type": "undo", **more})


def transfers(events):
    return [transfer for event in events for transfer in GAME.transfers(event)]


def test_it_starts_at_round_one_with_no_leader():
    view = table().view()
    assert (view.round, view.leader, view.to_move, view.money, view.pot) == (1, None, None, (1000,) * 3, 0)


def test_the_loser_pays_and_leads():
    match = table()
    assert transfers(lost(match, 1, by=HOST)) == [Transfer(1, None, 500)]
    view = match.view()
    assert (view.round, view.leader, view.money, view.pot) == (2, 1, (1000, 500, 1000), 500)
    assert view.last_round.by == HOST


def test_a_loser_who_is_out_neither_leads_nor_loses_again():
    match = table(2, 2)
    assert (match.view().leader, match.view().out_in) == (0, (None, None, 2))
    with pytest.raises(IllegalMove, match="already out"):
        lost(match, 2)


def test_nobody_pays_more_than_they_have():
    assert transfers(lost(table(0, lives=3), 0, increments=8)) == [Transfer(0, None, 1000)]


def test_several_losers_each_pay_and_the_earliest_roller_leads():
    match = table(2, seats=4, lives=3)
    lost(match, [1, 3])
    assert (match.view().money, match.view().leader) == ((1500, 1000, 1000, 1000), 3)


def test_a_round_cannot_put_everyone_out():
    with pytest.raises(IllegalMove, match="everyone out"):
        lost(table(seats=2, lives=1), [0, 1])


def test_the_last_with_money_takes_the_pot():
    match = table(0, 0, 1, 2, 1)
    view = match.view()
    assert (view.result.winners, view.result.totals, view.pot) == ((2,), (-1000, -1000, 2000), 0)
    with pytest.raises(IllegalMove, match="over"):
        lost(match, 2)


def test_undoing_the_last_loss_reopens_the_game_and_reverses_the_payout():
    match = table(0, 1, 0, seats=2)
    assert transfers(undo(match)) == [Transfer(1, None, 1500), Transfer(None, 0, 500)]
    view = match.view()
    assert (view.result, view.round, view.leader, view.money, view.pot) == (None, 3, 1, (500, 500), 1000)


def test_undo_goes_back_to_the_start_and_no_further():
    match = table(0, 1)
    undo(match), undo(match)
    assert (match.view().round, match.view().leader, match.view().pot) == (1, None, 0)
    with pytest.raises(IllegalMove, match="nothing to undo"):
        undo(match)


@pytest.mark.parametrize("guard", [{}, {"replaces": None}])
def test_a_second_entry_for_a_round_counts_once_or_is_overtaken(guard):
    match = table([1, 2])
    assert lost(match, [2, 1], by=1, round=1, **guard) == []
    for other in {"loser": 1}, {"loser": [1, 2], "increments": 2}:
        with pytest.raises(Overtaken, match=r"\{seat:0\} had already recorded round 1 as lost by \{seat:1\} and"):
            lost(match, by=1, round=1, **other, **guard)


def test_two_undos_of_one_entry_take_back_one_round():
    match = table(0, 1)
    undo(match, replaces="r2", round=2)
    assert undo(match, by=1, replaces="r2", round=2) == undo(match, by=1, round=2) == []
    lost(match, 2)
    assert undo(match, by=2, replaces="r2") == []
    assert match.view().money == (500, 1000, 500)


def test_an_undo_is_overtaken_by_a_later_round():
    with pytest.raises(Overtaken, match="round 2"):
        undo(table(0, 1), replaces="r1")


@pytest.mark.parametrize("entry", [{"round": 3, "replaces": None}, {"round": 2, "replaces": "r2"}, {"replaces": "r2"}])
def test_an_entry_that_builds_on_an_undone_round_is_overtaken(entry):
    match = table(0, 1)
    undo(match, by=2)
    with pytest.raises(Overtaken, match=r"\{seat:2\} had taken back round 2"):
        lost(match, 2, **entry)


def test_a_past_round_is_corrected_by_moving_only_the_money_that_differs():
    match = table(0, 1, 2, lives=3)
    assert transfers(lost(match, 2, by=1, round=1, replaces="r1")) == [Transfer(None, 0, 500), Transfer(2, None, 500)]
    assert (match.view().money, match.view().round) == ((1500, 1000, 500), 4)
    struck, in_force, *_ = GAME.sheet(match.state)
    assert (struck.label, struck.detail, struck.cells[0].note) == (
        "Round 1",
        "Corrected by {seat:1}",
        "had lost 1 life",
    )
    assert [cell.value for cell in in_force.cells] == [0, 0, -500]
    with pytest.raises(Overtaken):
        lost(match, 1, round=1, replaces="r1")


@pytest.mark.parametrize(
    ("match", "why"),
    [(table(0, 1, 1), "Round 3 cannot go against"), (table(0, 1, 0, seats=2), "over before round 3")],
)
def test_a_correction_that_later_rounds_contradict_is_refused(match, why):
    with pytest.raises(IllegalMove, match=why):
        lost(match, 1, round=1, replaces="r1")


def test_a_correction_can_change_the_winner():
    match = table(0, 1, 0, seats=2)
    lost(match, 1, round=3, replaces="r3")
    assert match.view().result.totals == (1000, -1000)


def test_a_resignation_pays_all_and_outlasts_an_undo():
    match = table(1)
    assert transfers(match.order(Leave(1))) == [Transfer(1, None, 500)]
    assert (match.view().round, match.view().leader) == (2, 2)
    undo(match)
    assert (match.view().round, match.view().money, match.view().pot) == (1, (1000, 0, 1000), 1000)


def test_someone_who_went_home_when_out_is_not_brought_back_by_an_undo():
    match = table(1, 1)
    match.order(Leave(1))
    undo(match)
    assert match.view().money == (1000, 0, 1000)


@pytest.mark.parametrize(("pot", "totals"), [("refund", (0, 0, 0)), ("share", (-400, 200, 200))])
def test_the_host_ends_it_early(pot, totals):
    match = table(0)
    match.order(EndEarly(pot))
    assert (match.view().result.totals, match.view().result.early) == (totals, True)
    undo(match)
    assert match.view().result.totals == (0, 0, 0)


def test_the_pot_is_shared_after_the_last_round():
    by_rule, called = table(0, 1, rounds=2), table(0)
    called.order(LastRound())
    lost(called, 1)
    assert by_rule.view().result.totals == called.view().result.totals == (-250, -250, 500)
    assert (by_rule.view().result.early, called.view().result.early) == (False, True)


@pytest.mark.parametrize("order", [Join(3), Penalise(0, "Late"), Pardon(1), FinishTurn(False), Leave(3)])
def test_orders_that_make_no_sense_here(order):
    with pytest.raises(IllegalMove):
        table().order(order)


@pytest.mark.parametrize("entry", [{"loser": -1}, {"loser": 3}, {"loser": [1, 1]}, {"loser": 0, "round": 2}])
def test_entries_that_name_nothing_at_this_table(entry):
    with pytest.raises(IllegalMove):
        lost(table(), **entry)


@pytest.mark.parametrize(
    "entry", [{"loser": []}, {"loser": True}, {"loser": "1"}, {"loser": 0, "increments": 0}, {"loser": 0, "round": 0}]
)
def test_malformed_entries(entry):
    with pytest.raises(ValidationError):
        lost(table(), **entry)


def test_a_missed_round_goes_in_before_the_one_that_followed_it():
    match = Match(GAME, BOX.rules(None, {"stake": 1000}), 3, ScriptedChance())
    for name, loser in ("a", 0), ("b", 2), ("c", 2):
        match.act(0, {"type": "lost", "id": name, "loser": loser})
    (amended,) = match.act(1, {"type": "lost", "id": "x", "loser": 1, "before": "b"})
    assert [(each.id, each.round, each.corrected) for each in match.view().entries] == [
        ("a", 1, False),
        ("x", 2, False),
        ("b", 3, False),
        ("c", 4, False),
    ]
    assert (amended.refunded, [(each.seat, each.amount) for each in amended.charged]) == ((), [(1, 500)])
    assert match.view().out_in == (None, None, 4)
    with pytest.raises(IllegalMove, match="does not fit what came later"):
        match.act(1, {"type": "lost", "loser": 2, "before": "a"})
    with pytest.raises(IllegalMove, match="changed since"):
        match.act(1, {"type": "lost", "loser": 1, "before": "gone"})
