"""Random evenings of entries, corrections and comings and goings, against plain models of the score."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from cantina_engine import IllegalMove, Match, SeededChance, boxes
from cantina_engine.core.table_commands import EndEarly, Join, LastRound, Leave, Pardon, Penalise
from tests.engine.invariants import assert_events_fold_to, assert_survives_a_snapshot, checked_step

SEEDS = range(60)
STEPS = 60


def check_totals(match, rules, seats):
    """The stored events, the rows written beside them, the sheet and the standing all tell one story."""
    game, state = match.game, match.state
    assert_events_fold_to(state, game, game.set_up(rules, seats), match.events)
    assert_survives_a_snapshot(game, state)
    standing, rows = game.standing(state), Counter()
    for event in match.events:
        for score in game.scores(event):
            rows[score.seat] += score.points
        for transfer in game.transfers(event):
            assert transfer.amount > 0
            rows[transfer.payer] -= transfer.amount
            rows[transfer.payee] += transfer.amount
            assert rows[None] >= 0
    assert rows[None] == standing.pot
    for seat, total in enumerate(standing.totals):
        assert total == rows[seat] == sum(line.cells[seat].value or 0 for line in game.sheet(state))
    assert state.result is None or (state.result.totals, standing.pot) == (standing.totals, 0)


def accepted(attempt, *arguments):
    try:
        checked_step(attempt.__self__, lambda: attempt(*arguments))
    except IllegalMove:
        return False
    return True


def lives_after(history, seats, lives):
    """None for a history that cannot have happened. A departure is a seat, and a loss is (losers, increments)."""
    left = [lives] * seats
    for happening in history:
        if isinstance(happening, int) and not left[happening]:
            continue
        losers, increments = ([happening], lives) if isinstance(happening, int) else happening
        if sum(map(bool, left)) < 2 or not all(left[loser] for loser in losers):
            return None
        left = [max(0, each - increments * (seat in losers)) for seat, each in enumerate(left)]
    return left if any(left) else None


def test_mexico_agrees_with_a_list_of_losses():
    box, reached = boxes()["mexico"], Counter()
    for seed in SEEDS:
        rng = random.Random(seed)
        seats, lives = rng.randint(2, 12), rng.randint(1, 4)
        rules = box.rules(None, {"stake": 7 * lives, "increment": 7})
        match, history = Match(box.modes["score"], rules, seats, SeededChance(seed)), []
        for _ in range(STEPS):
            was_over = match.state.result is not None
            losses = [at for at, happening in enumerate(history) if not isinstance(happening, int)]
            loss = rng.sample(range(seats), rng.choice([1, 1, 1, 2])), rng.choice([1, 1, 1, 2])
            entry, proposed = {"type": "lost", "loser": loss[0], "increments": loss[1]}, list(history)
            kind = rng.choices(["lose", "undo", "correct", "leave"], [12, 2, 4, 1])[0] if losses else "lose"
            if kind == "lose":
                proposed.append(loss)
            elif kind == "undo":
                entry = {"type": "undo"}
                del proposed[losses[-1]]
            elif kind == "correct":
                past = rng.choice(match.view().entries)
                entry |= {"round": past.round, "replaces": past.id}
                proposed[losses[past.round - 1]] = loss
            else:
                proposed.append(leaver := rng.randrange(seats))
            allowed = lives_after(proposed, seats, lives) is not None
            if kind == "leave":
                allowed &= not was_over and leaver not in history
                assert accepted(match.order, Leave(leaver)) == allowed
            else:
                assert accepted(match.act, rng.randrange(seats), entry) == allowed
            history = proposed if allowed else history
            left = lives_after(history, seats, lives)
            assert list(match.view().lives) == left
            if sum(map(bool, left)) == 1:
                assert match.state.result.totals == tuple(rules.stake * (seats - 1 if each else -1) for each in left)
            else:
                assert (match.state.result, match.view().pot) == (None, 7 * (seats * lives - sum(left)))
            reached[kind, allowed, was_over, match.state.result is not None] += 1
        before = match.state
        if accepted(match.order, EndEarly(rng.choice(["refund", "share"]))):
            assert accepted(match.undo_end)
            assert replace(match.state, log=before.log) == before
            match.order(EndEarly("share"))
        check_totals(match, rules, seats)
    wanted = {("correct", True, True, False), ("correct", True, False, True), ("correct", False, False, False)}
    assert wanted | {("undo", True, True, False), ("undo", True, True, True)} <= set(reached)


def rows_after(grid, closed, seats, last_contract):
    """The rounds that count: each closed one, until somebody has been down `last_contract` times."""
    rows, times_down = [], Counter()
    for round_no in range(1, closed + 1):
        row = [grid.get((round_no, seat), {"points": None}) for seat in range(seats)]
        highest = max(entry["points"] or 0 for entry in row)
        hands = [highest if entry["points"] is None else entry["points"] for entry in row]
        rows.append([hand + 40 * entry.get("penalties", 0) for hand, entry in zip(hands, row, strict=True)])
        times_down.update(seat for seat, entry in enumerate(row) if entry.get("down"))
        if last_contract in times_down.values():
            return rows, True
    return rows, False


@pytest.mark.parametrize("name", ["train", "poker"])
def test_a_score_pad_agrees_with_a_grid(name):
    box, reached = boxes()[name], set()
    for seed in SEEDS:
        rng = random.Random(seed)
        first_seats = seats = rng.randint(2, 4)
        length = rng.randint(1, 5)
        rules = box.rules(None, {"rounds": length} if name == "train" else {"contracts": min(length, 3)})
        match = Match(box.modes["score"], rules, seats, SeededChance(seed))
        grid, closed, away, over, rows = {}, 0, set(), False, []
        for _ in range(STEPS):
            seat = rng.randrange(seats)
            if not over and rng.random() < 0.08:
                seat = rng.randrange(min(seats + 1, 8))
                if seat in away or seat == seats:
                    match.order(Join(seat))
                    away, seats = away - {seat}, max(seats, seat + 1)
                elif seats - len(away) > 2:
                    match.order(Leave(seat))
                    away.add(seat)
            else:
                round_no = rng.randint(1, closed) if closed and (over or rng.random() < 0.3) else closed + 1
                entry = {"points": rng.choice([None, *range(0, 60, 5)])}
                if name == "poker":
                    entry["down"] = entry["points"] is not None and rng.random() < 0.25
                    entry["penalties"] = rng.choice([0, 0, 0, 1])
                assert accepted(match.act, 0, {"type": "score", "round": round_no, "player": seat, **entry})
                grid[round_no, seat] = entry
            closed += all((closed + 1, each) in grid or each in away for each in range(seats))
            before = len(rows), over
            rows, finished = rows_after(grid, closed, seats, getattr(rules, "contracts", None))
            over = finished or (name == "train" and closed == length)
            reached |= {"shortened" * (len(rows) < before[0]), "reopened" * (before[1] and not over), "over" * over}
            assert ([list(row) for row in match.view().scores], match.state.result is not None) == (rows, over)
        for order in rng.sample([Penalise(0, "Late"), Penalise(1, ""), Pardon(1), LastRound(), EndEarly()], 4):
            accepted(match.order, order)
        if rng.random() < 0.5 and accepted(match.undo_end):
            assert match.state.result is None
        check_totals(match, rules, first_seats)
    assert reached >= ({"over"} if name == "train" else {"over", "shortened", "reopened"})
