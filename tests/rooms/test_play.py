import csv
import io
import json
import re
import sqlite3
from collections import Counter

import pytest

from tests.serving import accepted, refused
from tests.test_spreadsheets import worksheet_of

ROLL = {"type": "roll"}
SHORT = {"stake": 1000}


def ledger_nets(server, room, game_no=None):
    nets = Counter()
    for transfer in server.get(f"/api/rooms/{room}/ledger").json()["transfers"]:
        if game_no in (None, transfer["game_no"]):
            nets[transfer["from"]] -= transfer["amount"]
            nets[transfer["to"]] += transfer["amount"]
    return nets


def test_a_game_is_played_to_the_payout_with_every_move_and_coin_stored(server):
    table = server.table()
    frame = table.play_out()
    totals = frame["view"]["result"]["totals"]
    assert sorted(totals) == [-3000, -3000, 6000]
    assert ledger_nets(server, table.room) == {"pot": 0, **{f"seat:{n}": total for n, total in enumerate(totals)}}
    assert [seat["net"] for seat in frame["room"]["seats"]] == totals
    stored = sqlite3.connect(server.file).execute("select count(*) from entries where stream = ?", [table.room])
    assert stored.fetchone() == (frame["seq"],)


@pytest.mark.parametrize(("game", "rules"), [("train", {"rounds": 2, "set": 6}), ("poker", {"contracts": 1})])
def test_scores_are_rows_written_with_the_move_that_ends_the_round(server, game, rules):
    table = server.table(game, ["Ana", "Luis", "=Marta", "Iñaki"], rules=rules, coach=True)
    frame = table.play_until(lambda frame: frame["view"]["scores"])
    query = "select seq, points from scores where stream = ? order by seat"
    rows = sqlite3.connect(server.file).execute(query, [table.room]).fetchall()
    assert rows == [(frame["seq"], points) for points in frame["view"]["scores"][0]]
    totals = table.play_out()["view"]["result"]["totals"]
    sheet = list(csv.reader(io.StringIO(server.get(f"/api/rooms/{table.room}/scores.csv").content.decode("utf-8-sig"))))
    assert sheet[0][1:5] == ["Ana", "Luis", "'=Marta", "Iñaki"]
    assert sheet[-1][:5] == ["Total", *map(str, totals)]
    first, *_, last = worksheet_of(server.get(f"/api/rooms/{table.room}/scores.xlsx").content).values
    assert (first[1:5], last[1:5]) == (("Ana", "Luis", "=Marta", "Iñaki"), tuple(totals))


def test_a_double_tap_rolls_once(server):
    ana, *_ = server.table(names=["Ana"], players=["Sam"])
    turn = ana.frame["turn"]
    for tap in "first", "second":
        ana.send({"type": "act", "id": tap, "turn": turn, "action": ROLL})
    accepted(ana.answer("first"))
    refused(ana.answer("second"), "stale")
    assert ana.sync()["turn"] == turn + 1


def test_a_message_sent_again_is_acknowledged_and_does_nothing(server):
    table = server.table(rules=SHORT)
    message = {"type": "act", "id": "once", "turn": table.frame["turn"], "action": ROLL}
    seq = accepted(table[0].ask(message))["seq"]
    table[0].reconnect()
    assert accepted(table[0].ask(message))["seq"] == seq
    table.sync().play_out()
    seq = table[0].room("rematch")["seq"]
    assert accepted(table[0].ask(message))["seq"] == seq


def test_a_repeated_id_does_nothing_even_where_its_action_would_be_allowed_again(server):
    ana, luis, _ = server.table(start=False)
    message = {"type": "room", "id": "bot", "action": {"type": "add_bot", "level": "casual"}}
    assert accepted(ana.ask(message))["seq"] == accepted(ana.ask(message))["seq"]
    other = accepted(luis.ask({**message, "action": {"type": "add_seat", "name": "Sam"}}))
    assert len(other["room"]["seats"]) == 5, "ids are per device"


def test_an_action_made_offline_is_stale_a_turn_later(server):
    table = server.table()
    turn = table.frame["turn"]
    table.move()
    refused(table[1].try_act(ROLL, turn=turn), "stale")


def test_turn_changes_with_moves_alone(server):
    table = server.table("poker", ["Ana", "Luis", "Marta", "Sam"])
    ana, turn = table[0], table.frame["turn"]
    ana.room("rename", seat=0, name="Anita")
    ana.room("pause")
    ana.room("resume")
    assert ana.room("penalty", seat=1, reason="Peeking")["turn"] == turn
    table.sync().move()
    assert table.frame["turn"] > turn


def test_a_refusal_goes_to_its_sender_alone_and_changes_nothing(server):
    ana, luis, _ = server.table()
    seq, heard = ana.frame["seq"], len(ana.heard)
    assert "Ana" in refused(luis.try_act(ROLL), "illegal")
    refused(luis.try_act(ROLL, seat=0), "forbidden")
    refused(luis.try_act({"type": "juggle"}), "malformed")
    refused(luis.ask({"type": "act", "action": ROLL}), "malformed")
    assert ana.sync()["seq"] == seq
    assert ana.heard[heard:] == [{"type": "pong"}]


def test_a_paused_game_takes_no_moves(server):
    ana, *_ = server.table()
    assert ana.room("pause")["legal"] == []
    assert "paused" in refused(ana.try_act(ROLL), "illegal")
    ana.room("resume")
    ana.act(ROLL)


@pytest.mark.parametrize("pot", ["refund", "share"])
def test_a_game_ended_early_leaves_an_empty_pot(server, pot):
    table = server.table(rules={"stake": 3000, "increment": 1000})
    table.play_until(lambda frame: frame["view"]["pot"])
    totals = table[0].room("end", pot=pot)["view"]["result"]["totals"]
    assert sorted(totals) == ([0, 0, 0] if pot == "refund" else [-750, 375, 375])
    assert ledger_nets(server, table.room)["pot"] == 0


def test_a_rematch_keeps_seats_rules_watchers_and_the_ledger_and_nothing_else(server):
    table = server.table(rules=SHORT)
    watcher = server.connect(table.room)
    table[2].room("resign")
    first = table.sync().play_out()
    lobby = table[0].room("rematch")
    assert (lobby["view"], lobby["room"]["phase"], lobby["room"]["game_no"]) == (None, "lobby", 2)
    table[0].room("reorder", order=[2, 1, 0])
    second = table[0].room("start")
    assert (second["view"]["money"], second["view"]["pot"], second["view"]["last_round"]) == ([1000] * 3, 0, None)
    assert second["turn"] > first["turn"]
    assert watcher.until(lambda frame: frame["seq"] == second["seq"])["room"]["game_no"] == 2
    over = table.sync().play_out()
    both = zip(reversed(first["view"]["result"]["totals"]), over["view"]["result"]["totals"], strict=True)
    assert [seat["net"] for seat in over["room"]["seats"]] == list(map(sum, both))
    assert ledger_nets(server, table.room, 1)["seat:2"] == -1000
    sheet = server.get(f"/api/rooms/{table.room}/sheet?game_no=1").json()
    assert (sheet["players"], sheet["totals"]) == (["Ana", "Luis", "Marta"], first["view"]["result"]["totals"])


def test_a_removed_player_resigns_and_is_gone_from_the_rematch(server):
    table = server.table(rules=SHORT)
    frame = table[0].room("remove", seat=1)
    assert (frame["view"]["money"][1], frame["view"]["pot"], table[1].sync()["seat"]) == (0, 1000, None)
    table.sync().play_out()
    assert [seat["name"] for seat in table[0].room("rematch")["room"]["seats"]] == ["Ana", "Marta"]


def test_a_latecomer_to_mexico_joins_the_next_game(server):
    table = server.table(rules=SHORT)
    sam = server.connect(table.room, server.created(f"/api/rooms/{table.room}/seats", {"name": "Sam"})["token"])
    assert (sam.frame["room"]["seats"][3]["status"], sam.frame["legal"]) == ("waiting", [])
    assert "next game" in refused(sam.try_act(ROLL), "illegal")
    table.sync().play_out()
    table[0].room("rematch")
    assert len(table[0].room("start")["view"]["money"]) == 4


def test_a_latecomer_to_dominoes_is_dealt_in_at_the_next_round(server):
    table = server.table("train", rules={"rounds": 2, "set": 6})
    table.append(server.connect(table.room, server.created(f"/api/rooms/{table.room}/seats", {"name": "Sam"})["token"]))
    view = table.sync().play_until(lambda frame: frame["view"]["round"] == 2)["view"]
    assert view["scores"][0][3] == max(view["scores"][0][:3])
    assert len(table[3].frame["view"]["hand"]) == 6


def pieces_in(text):
    text = re.sub(r'"(open_trains|yet_to_start)": ?\[[^]]*\]', "", text)  # pairs of seats, not tiles
    text = re.sub(r"Round \d+<b>\d+–\d+</b>", "", text)  # a paper sheet names every round's engine
    text = re.sub("Down to 0–0|0–0 left in hand|0–0 costs", "", text)  # the house rules on offer
    tiles = re.findall(r"\[(\d+), ?(\d+)\]", text) + re.findall(r"\b(\d+)–(\d+)\b", text)
    return {frozenset(tile) for tile in tiles} | set(re.findall(r'"((?:10|[2-9AJQK])[CDHS]|JK)"', text))


@pytest.mark.parametrize("game", ["train", "poker"])
def test_nothing_that_a_player_or_watcher_can_get_holds_another_hand_or_a_token(server, game):
    table = server.table(game, ["Ana", "Luis", "Marta", "Sam"], coach=True)
    watcher = server.connect(table.room)
    while table.frame["turn"] <= 10:
        # A hint is asked for but not followed: it can end a deal at once, which opens every hand.
        mover = table.mover()
        assert mover.ask({"type": "hint"})["action"]
        mover.act(mover.frame["legal"][0])
        table.sync()
    watcher.sync()
    pages = ["", "/tv", "/replay", "/print"]
    routes = ["ledger", "sheet", "scores.csv", "games/1/replay?seat=1", "games/1/transcript.txt", "games/1/recap"]
    paths = [*(f"/r/{table.room}{page}" for page in pages), *(f"/api/rooms/{table.room}/{route}" for route in routes)]
    for client in table[0], watcher:
        frames = [frame for frame in client.heard if frame.get("view")]
        got = json.dumps(frames, ensure_ascii=False) + "".join(server.get(path, client.token).text for path in paths)
        shown = [[frame["view"].get(part) for part in ("hand", "trains", "melds", "discard")] for frame in frames]
        hidden = pieces_in(json.dumps([other.frame["view"]["hand"] for other in table])) - pieces_in(json.dumps(shown))
        assert hidden
        assert hidden & pieces_in(got) == set()
        assert not any(other.token in got for other in table)


def test_a_reaction_reaches_everyone_and_is_not_stored(server):
    ana, luis, _ = server.table()
    seq = ana.frame["seq"]
    luis.send({"type": "react", "reaction": "cheers"})
    assert ana.read() == {"type": "reaction", "seat": 1, "reaction": "cheers"}
    assert ana.sync()["seq"] == seq


def test_a_hint_needs_the_coach(server):
    ana, luis, _ = server.table()
    refused(ana.ask({"type": "hint"}), "forbidden")
    ana.room("configure", coach=True)
    hint = ana.ask({"type": "hint"})
    assert hint["action"] in ana.frame["legal"]
    assert hint["why"].endswith(".")
    refused(luis.ask({"type": "hint"}), "illegal")
