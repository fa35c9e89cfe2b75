"""Penalties, clocks, and people who come and go."""

import pytest

from cantina_engine import IllegalMove, Match, SeededChance
from cantina_engine.core.table_commands import EndEarly, FinishTurn, Join, LastRound, Leave, Pardon, Penalise
from cantina_engine.core.text import fill
from cantina_engine.poker import BOX
from cantina_engine.poker.penalties import MOST_PENALTIES_IN_A_GAME
from tests.engine.poker.tables import STOCK, discard, go_out, pass_turn, refusal, table


def test_a_penalty_is_40_points_on_the_sheet_with_its_reason_until_it_is_taken_back():
    match = table()
    (event,) = match.order(Penalise(2, "Peeking at {seat:1}"))
    assert not event.is_move
    go_out(match)
    assert (match.view().scores, match.view().penalties[0].number) == (((0, 25, 65, 25),), 1)
    cell = match.game.sheet(match.state)[1].cells[2]
    assert (cell.value, fill(cell.note, "ABCD")) == (40, "Peeking at {seat:1}")
    assert "Peeking at {seat:1}" in fill(match.game.witness(event, None).says, "ABCD")
    match.order(Pardon(1))
    assert (match.view().scores, match.view().totals) == (((0, 25, 25, 25),), (0, 25, 25, 25))
    for order in (Pardon(1), Pardon(2), Penalise(4, "Nobody"), Penalise(-1, "Nobody")):
        with pytest.raises(IllegalMove):
            match.order(order)


@pytest.mark.parametrize("mode", ["play", "score"])
def test_the_host_can_give_only_so_many_penalties(mode):
    match = Match(BOX.modes[mode], BOX.rules(), 4, SeededChance(0))
    for _ in range(MOST_PENALTIES_IN_A_GAME):
        match.order(Penalise(1, ""))
    with pytest.raises(IllegalMove, match="200 penalties"):
        match.order(Penalise(1, ""))


def test_past_that_limit_a_foul_is_refused_and_the_clock_still_finishes_a_turn():
    match = table(strict=True)
    for _ in range(MOST_PENALTIES_IN_A_GAME):
        match.order(Penalise(2, ""))
    assert "turn" in refusal(match, STOCK, seat=1)
    match.order(FinishTurn(timed_out=True))
    assert (match.state.to_move, len(match.view().penalties)) == (1, MOST_PENALTIES_IN_A_GAME)


def test_a_strict_table_gives_one_penalty_a_turn_and_leaves_the_cards_alone():
    match = table("7S 8S", drawn=False, strict=True)
    hands = match.state.hands
    for seat, action in [(1, STOCK), (0, discard("7S"))]:
        assert not any(event.is_move for event in match.act(seat, action))
        assert refusal(match, action, seat)
    assert (match.state.hands, match.view().totals) == (hands, (40, 40, 0, 0))
    pass_turn(match)
    match.act(0, discard("7S"))
    reasons = [penalty.reason for penalty in match.view().penalties]
    assert reasons == ["Drawing out of turn", "Discarding before drawing", "Discarding out of turn"]
    match.act(1, STOCK)
    assert "drawn already" in refusal(match, STOCK, seat=1)


@pytest.mark.parametrize(("timed_out", "points"), [(True, 40), (False, 0)])
def test_the_table_finishes_a_turn_sensibly_and_the_clock_costs_a_penalty(timed_out, points):
    match = table("7S 7H 7D 9S 9H 9D 7C KC", drawn=True)
    match.order(FinishTurn(timed_out))
    assert match.view().scores == ((points, 25, 25, 25),)


def test_a_latecomer_plays_from_the_next_deal_and_scores_the_highest_for_those_missed():
    match = table(seats=5)
    go_out(match, others="JK")
    match.order(Join(5))
    assert (match.view(5).waiting, match.view(5).hand, match.view(5).totals[5]) == ((5,), (), 40)
    assert refusal(match, STOCK, seat=5) == "You play from the next deal."
    go_out(match)
    view = match.view(5)
    assert (view.waiting, len(view.hand), view.contracts[5], view.totals[5], view.decks) == ((), 13, 1, 65, 5)


def test_a_latecomer_joins_the_common_contract_when_everyone_moves_on():
    match = table(advance="everyone")
    go_out(match)
    match.order(Join(4))
    go_out(match)
    assert match.view().contracts == (3,) * 5


@pytest.mark.parametrize(
    ("match", "seat", "reason"),
    [
        (table(), 2, "not free"),
        (table(), 5, "not free"),
        (table(seats=12), 12, "full"),
        (table(contracts=1, advance="everyone"), 4, "last deal"),
    ],
)
def test_there_is_not_always_room_to_join(match, seat, reason):
    with pytest.raises(IllegalMove, match=reason):
        match.order(Join(seat))


def test_play_goes_on_without_a_leaver_whose_seat_can_be_taken_again():
    match = table()
    match.act(0, STOCK)
    match.order(Leave(0))
    assert (match.view().to_move, match.view().drawn, match.view().hand_sizes) == (1, False, (0, 11, 11, 11))
    for _ in range(3):
        pass_turn(match)
    assert match.view().to_move == 1
    go_out(match, seat=1, down=(1,))
    assert match.view().scores == ((None, 0, 25, 25),)
    match.order(Join(0))
    assert (match.view().scores, match.view().left, match.view().waiting) == (((25, 0, 25, 25),), (), (0,))


def test_the_last_player_at_the_table_wins_whatever_the_points():
    match = table()
    go_out(match)
    for seat in (0, 1, 2):
        match.order(Leave(seat))
    assert (match.state.result.winners, match.state.result.early) == ((3,), True)


def test_a_lone_player_is_dealt_in_again_with_a_latecomer():
    match = table()
    for order in (Join(4), Leave(0), Leave(1), Leave(2)):
        match.order(order)
    assert (match.view().last_round.ending, match.view().hand_sizes) == ("deserted", (0, 0, 0, 12, 12))


def test_a_game_can_end_with_this_deal_or_at_once():
    match = table()
    match.order(LastRound())
    assert match.view().final_deal
    go_out(match)
    assert match.state.result.totals == (0, 25, 25, 25)

    match = table()
    go_out(match)
    match.order(EndEarly())
    assert (match.state.result.totals, match.state.result.early) == ((0, 25, 25, 25), True)

    match = table()
    match.order(EndEarly())
    assert (match.state.result.winners, match.state.result.losers) == ((), ())


def test_a_leader_who_leaves_is_last_at_once_and_cannot_win():
    match = table(contracts=2, advance="everyone")
    go_out(match)
    match.order(Leave(0))
    assert match.game.standing(match.state).places == (4, 1, 1, 1)
    go_out(match, seat=1, down=(1,))
    result = match.state.result
    assert (result.totals, result.places, result.winners) == ((0, 25, 50, 50), (4, 1, 2, 2), (1,))


def test_a_penalty_stores_a_code_or_what_was_typed_and_shows_words():
    match = table()
    events = [match.order(order)[0] for order in (Penalise(1, " "), Penalise(1, "Talking"), FinishTurn(True))]
    stored = [(event.penalty.cause, event.penalty.reason) for event in events]
    assert stored == [("host", ""), ("host", "Talking"), ("timed_out", "")]
    shown = ["Host’s call", "Talking", "Running out of time"]
    assert [penalty.reason for penalty in match.view().penalties] == shown
    assert [line.cells[seat].note for line, seat in zip(match.game.sheet(match.state), (1, 1, 0), strict=True)] == shown


def test_a_penalty_that_was_stored_in_english_still_shows():
    match = table()
    penalty = {"number": 1, "deal": 1, "seat": 2, "points": 40, "reason": "Given by the host", "pardoned": False}
    state = match.game.fold(match.state, match.game.read_events([{"type": "penalised", "penalty": penalty}]))
    view = match.game.view(state, None)
    assert view.penalties[0].reason == match.game.sheet(state)[0].cells[2].note == "Given by the host"
    assert fill(view.recent[-1].says, "ABCD") == "C got a penalty of 40 points: “Given by the host”."
