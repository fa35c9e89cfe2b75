"""Keeping score from several phones, over real sockets."""

import csv
import signal
from collections import Counter

import pytest

from tests.serving import Server, accepted, cantina, refused


def real_table(server, game="mexico", **body):
    return server.table(game, mode="score", **body)


def lost(loser, round_no, replaces=None):
    return {"type": "lost", "loser": loser, "round": round_no, "replaces": replaces, "game_no": 1}


def score(player, points, round_no=1, replaces=None):
    return {"type": "score", "round": round_no, "player": player, "points": points, "replaces": replaces, "game_no": 1}


def at_once(table, *entries):
    """Every entry has left its phone before any answer is read."""
    message_id = f"after-{table.frame['seq']}"
    for phone, entry in zip(table, entries, strict=False):
        phone.send({"type": "act", "id": f"{message_id}-{phone.frame['seat']}", "action": entry})
    answers = [phone.answer(f"{message_id}-{phone.frame['seat']}") for phone in table[: len(entries)]]
    table.sync()
    return answers


def balances(server, table):
    sums = Counter()
    for transfer in server.get(f"/api/rooms/{table.room}/ledger").json()["transfers"]:
        sums[transfer["from"]] -= transfer["amount"]
        sums[transfer["to"]] += transfer["amount"]
    return {account: amount for account, amount in sums.items() if amount}


def test_three_phones_recording_one_round_count_once(server):
    table = real_table(server)
    for round_no in range(1, 6):
        for answer in at_once(table, *[lost(1, round_no)] * 3):
            accepted(answer)
    assert table.frame["view"]["round"] == 6
    assert balances(server, table) == {"seat:1": -2500, "pot": 2500}


def test_of_two_that_disagree_one_stands_and_the_other_is_told_whose(server):
    table = real_table(server)
    answers = at_once(table, lost(2, 1), lost(0, 1))
    first = table.frame["view"]["entries"][0]["by"]
    accepted(answers[first])
    told = [
        "Ana had already recorded round 1 as lost by Marta.",
        "Luis had already recorded round 1 as lost by you.",
    ]
    assert refused(answers[1 - first], "overtaken") == told[first]
    assert table.frame["view"]["pot"] == 500


def test_two_undos_in_one_instant_take_back_one_round(server):
    table = real_table(server)
    table[0].act(lost(0, 1))
    table[0].act(lost(1, 2), id="second")
    for answer in at_once(table.sync(), *[{"type": "undo", "replaces": "second"}] * 2):
        accepted(answer)
    assert table.frame["view"]["money"] == [2500, 3000, 3000]


@pytest.mark.parametrize("game", ["train", "poker"])
def test_everyone_enters_their_own_in_one_instant(server, game):
    table = real_table(server, game)
    for answer in at_once(table, score(0, 0), score(1, 25), score(2, 40)):
        accepted(answer)
    assert table.frame["view"]["scores"] == [[0, 25, 40]]


def test_an_entry_sent_again_after_its_correction_changes_nothing(server):
    ana, luis, _ = real_table(server, "train")
    ana.act(score(2, 31), id="typo")
    luis.act(score(2, 13, replaces="typo"))
    ana.reconnect()
    assert ana.act(score(2, 31), id="typo")["view"]["entries"][0][2]["figures"]["points"] == 13


def test_the_exported_sheet_says_who_corrected_what(server):
    table = real_table(server, "train")
    at_once(table, score(0, 0), score(1, 25), score(2, 40))
    table[1].act({"type": "score", "round": 1, "player": 2, "points": 14})
    _, first, total = csv.reader(server.get(f"/api/rooms/{table.room}/scores.csv").text.splitlines())
    assert first[:4] == ["Round 1", "0", "25", "14"]
    assert "Marta: corrected from 40 by Luis" in first[4]
    assert total[:4] == ["Total", "0", "25", "14"]


def test_a_watcher_enters_nothing(server):
    table = real_table(server)
    refused(server.connect(table.room).try_act(lost(0, 1)), "forbidden")


def test_an_entry_for_the_last_game_is_overtaken_by_a_rematch(server):
    ana, luis, _ = real_table(server)
    ana.room("end")
    ana.room("rematch")
    refused(luis.try_act(lost(0, 1)), "overtaken")
    ana.room("start")
    refused(luis.try_act(lost(0, 1)), "overtaken")


def test_a_latecomer_to_mexico_keeps_score_and_plays_the_next_game(server):
    table = real_table(server)
    sam = server.connect(table.room, server.created(f"/api/rooms/{table.room}/seats", {"name": "Sam"})["token"])
    assert sam.act(lost(0, 1))["view"]["money"] == [2500, 3000, 3000]
    refused(sam.try_act(lost(3, 2)), "illegal")
    table[0].room("end")
    table[0].room("rematch")
    assert table[0].room("start")["view"]["money"] == [3000] * 4


@pytest.mark.parametrize("game", ["train", "poker"])
def test_a_latecomer_and_a_leaver_take_the_highest_score(server, game):
    table = real_table(server, game)
    at_once(table, score(0, 0), score(1, 25), score(2, 40))
    table[0].room("add_seat", name="Sam")
    table[2].room("resign")
    at_once(table.sync(), score(0, 5, 2), score(1, 0, 2), score(3, 10, 2))
    assert table.frame["view"]["scores"] == [[0, 25, 40, 40], [5, 0, 10, 10]]


def test_the_host_alone_takes_back_an_early_end_and_the_payout_goes_back_into_the_pot(server):
    table = real_table(server)
    table[1].act(lost(1, 1))
    assert "not ended early" in refused(table[0].try_room("undo_end"), "illegal")
    table[0].room("end", pot="share")
    refused(table[1].try_room("undo_end"), "forbidden")
    assert table[0].room("undo_end")["room"]["phase"] == "playing"
    assert balances(server, table) == {"seat:1": -500, "pot": 500}
    assert table[1].act(lost(2, 2))["view"]["money"] == [3000, 2500, 2500]


@pytest.mark.parametrize("way_back", ["undo_end", "undo"])
def test_whoever_left_after_the_end_is_back_in_a_game_that_goes_on(server, way_back):
    host, luis, _, sam = real_table(server, names=("Ana", "Luis", "Marta", "Sam"), rules={"rounds": 1})
    sam.room("remove", seat=3)
    host.room("end") if way_back == "undo_end" else host.act(lost(2, 1))
    luis.room("remove", seat=1)
    frame = host.room("undo_end") if way_back == "undo_end" else host.act({"type": "undo"})
    assert [seat.get("status") for seat in frame["room"]["seats"]] == [None, None, None, "removed"]
    assert (frame["view"]["money"], frame["you"]["seats"]) == ([3000, 3000, 3000, 0], [0, 1])
    assert host.room("remove", seat=1)["view"]["money"] == [3000, 0, 3000, 0]


def test_a_game_on_screen_stays_ended(server):
    table = server.table()
    table[0].room("end")
    assert "real table" in refused(table[0].try_room("undo_end"), "illegal")


def test_a_finished_game_is_reopened_after_a_crash_and_the_ledger_agrees(tmp_path):
    with Server(tmp_path) as server:
        table = real_table(server, names=("Ana", "Luis"), rules={"stake": 500})
        assert table[0].act(lost(0, 1), id="wrong")["room"]["phase"] == "over"
        poker = real_table(server, "poker", rules={"contracts": 1})
        at_once(poker, score(0, 0) | {"down": True}, score(1, 25) | {"penalties": 1}, score(2, None))
        poker[0].act({"type": "score", "round": 1, "player": 1, "points": 30})

        server.restart(signal.SIGKILL)
        luis = server.connect(table.room, table[1].token)
        assert luis.act({"type": "undo", "replaces": "wrong"})["room"]["phase"] == "playing"
        assert balances(server, table) == {}
        luis.act(lost(1, 1))
        assert balances(server, table) == {"seat:0": 500, "seat:1": -500}
        assert server.connect(poker.room).frame["view"]["result"]["totals"] == [0, 30, 30]
    checked = cantina("check", "--db", server.db)
    assert checked.returncode == 0, checked.stdout + checked.stderr
