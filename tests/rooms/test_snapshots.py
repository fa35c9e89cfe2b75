"""Snapshots and summaries: short cuts that must give what the log does."""

import json
import lzma
import sqlite3
from contextlib import closing

from cantina.rooms.snapshots import IN_GAME_FORMAT, LOBBY_FORMAT, MOVES_APART
from tests.serving import Server, cantina
from tests.stored.make import FOLDER

AWAKE = "cantina_streams_awake "


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.file)) as db, db:
        return db.execute(statement, values).fetchall()


def awake(server):
    return next(float(line.split()[1]) for line in server.get("/metrics").text.splitlines() if line.startswith(AWAKE))


def shown(client):
    return [client.frame[part] for part in ("seq", "turn", "view", "legal", "waiting_for")]


def test_a_room_wakes_from_a_recent_move_and_keeps_each_rematch(tmp_path):
    with Server(tmp_path) as server:
        table = server.table(names=["Ana"], players=["Luis"], rules={"stake": 10_000})
        (ana,) = table
        ana.room("end")
        rematch = ana.room("rematch")["seq"]
        ana.room("start")
        first = table.play_until(lambda frame: frame["turn"] == MOVES_APART)["seq"]
        table.move()
        kept = sql(server, "SELECT seq, format FROM snapshots ORDER BY seq")
        assert kept == [(rematch, LOBBY_FORMAT), (first, IN_GAME_FORMAT)]
        before = shown(ana)

        # One that another release wrote is passed over.
        sql(server, "UPDATE snapshots SET format = format - 1, state = '[' WHERE seq = ?", first)
        server.restart()
        ana.reconnect()
        assert shown(ana) == before

        second = table.play_until(lambda frame: frame["turn"] == 2 * MOVES_APART)["seq"]
        assert sql(server, "SELECT seq FROM snapshots ORDER BY seq") == [(rematch,), (second,)]
        table.move()
        before = shown(ana)
        sql(server, "UPDATE entries SET events = '[' WHERE seq <= ?", second)
        server.restart()
        ana.reconnect()
        assert shown(ana) == before


def test_a_list_of_tables_wakes_no_game_and_stores_no_sentence(tmp_path, database_url):
    with Server(tmp_path, db=database_url) as server:
        table = server.table(names=["Ana", "Luis"], rules={"stake": 10_000})
        table.play_until(lambda frame: frame["view"]["round"] == 2)
        mover = table.mover().frame["seat"]
        server.created("/api/rooms", {"game": "train", "name": "Anita"}, table[0].token)
        server.restart()
        (lobby, anas), (luiss,) = (server.get("/api/tables", client.token).json() for client in table)
        assert awake(server) == 0
    assert (lobby["stage"], lobby["your_name"], lobby["phase"]) == ("In the lobby", "Anita", "lobby")
    assert (anas["stage"], anas["pot"], anas["players"]) == ("Round 2", "$5", ["Ana", "Luis"])
    assert [anas["your_turn"], luiss["your_turn"]] == [mover == 0, mover == 1]
    if server.file.exists():
        assert "Round" not in str(sql(server, "SELECT summary FROM streams"))


def test_the_first_releases_rooms_get_their_summaries_when_first_listed(tmp_path):
    (tmp_path / "cantina.db").write_bytes(lzma.decompress((FOLDER / "0.1.0.db.xz").read_bytes()))
    *rooms, _, _, _ = json.loads(lzma.decompress((FOLDER / "0.1.0.json.xz").read_bytes()))
    with Server(tmp_path) as server:
        for room in (each for each in rooms if each["frame"]["seat"] is not None):
            listed = {each["room"]: each for each in server.get("/api/tables", room["token"]).json()}[room["stream"]]
            assert (listed["phase"], listed["paused"]) == (room["room"]["phase"], room["room"]["paused"])
            assert sql(server, "SELECT summary IS NOT NULL FROM streams WHERE id = ?", room["stream"]) == [(1,)]
        assert awake(server) == 0
        assert sql(server, "SELECT DISTINCT format FROM snapshots JOIN games USING (stream)") == [(LOBBY_FORMAT,)]
        assert cantina("check", db=server.db).returncode == 0
