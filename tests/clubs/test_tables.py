"""A club's tables follow its roster."""

import signal
import sqlite3
from contextlib import closing

import pytest

from cantina.clubs.model import MOST_UNFINISHED
from cantina.core.tokens import digest
from tests.clubs.regulars import Regulars, refusal
from tests.serving import Server, eventually, refused


@pytest.fixture
def club(server):
    return Regulars(server)


def names(frame):
    return [seat["name"] for seat in frame["room"]["seats"]]


def retire(club, name):
    club.do(f"/members/{club.ids[name]}", {"retired": True})


def merge(club, gone, kept):
    club.do(f"/members/{club.ids[gone]}/merge", {"into": club.ids[kept]})


def resume(club, table, name, by=None):
    """As the club's page does. Gives the seats that the phone then plays."""
    token = club.tokens[by or name]
    club.server.created(f"/api/rooms/{table.stream}/seats", {"name": name}, token)
    return club.server.connect(table.stream, token).frame["you"]["seats"]


def test_a_retired_member_is_left_out_of_a_rematch(club):
    table = club.mexico("Ana", "Luis", "Sam")
    retire(club, "Luis")
    assert names(table.room("rematch")) == ["Ana", "Sam"]
    table.room("start")
    table.act({"type": "lost", "loser": 1})
    assert club.balances() == {"Ana": 1500, "Luis": -500, "Marta": 0, "Sam": -1000}


def test_a_member_retired_in_a_game_finishes_it_and_no_more(club):
    table = club.table("Ana", "Luis", "Sam", rules={"stake": 500, "increment": 500})
    retire(club, "Luis")
    for loser in 1, 2:
        table.act({"type": "lost", "loser": loser})
    assert (club.balances()["Luis"], names(table.room("rematch"))) == (-500, ["Ana", "Sam"])


def test_a_retired_host_leaves_the_lobby_and_its_phoneless_players_to_another(club):
    table = club.join("Luis").table("Luis", "Ana", "Sam", by="Luis", start=False)
    resume(club, table, "Ana")
    retire(club, "Luis")
    frame = club.server.connect(table.stream, club.tokens["Ana"]).frame
    assert (names(frame), frame["you"]["host"], frame["you"]["seats"]) == (["Ana", "Sam"], True, [0, 1])


def test_a_lobby_that_was_put_away_starts_without_a_retired_member(club):
    table = club.table("Ana", "Luis", "Sam", start=False)
    club.do(f"/unfinished/{table.stream}/put-away")
    retire(club, "Luis")
    assert names(table.room("start")) == ["Ana", "Sam"]


@pytest.mark.parametrize("phone", ["Luis", "Sam"])
def test_a_member_merged_while_seated_resumes_their_seat(club, phone):
    table = club.join(phone).table("Ana", "Sam", game="train", mode="play")
    merge(club, "Sam", "Luis")
    assert resume(club, table, "Luis", by=phone) == [1]
    assert (names(table.sync()), table.frame["you"]["seats"]) == (["Ana", "Luis"], [0])


def test_two_merged_members_at_one_table_play_on_one_phone_and_then_in_one_seat(club):
    table = club.join("Luis", "Sam").table("Ana", "Sam", "Luis", rules={"stake": 500, "increment": 500})
    assert [resume(club, table, name) for name in ("Sam", "Luis")] == [[1], [2]]
    merge(club, "Sam", "Luis")
    assert [resume(club, table, "Luis", by=phone) for phone in ("Sam", "Luis")] == [[2, 1]] * 2
    for loser in 1, 2:
        table.act({"type": "lost", "loser": loser})
    assert club.balances() == {"Ana": 1000, "Luis": -1000, "Marta": 0}
    assert names(table.room("rematch")) == ["Ana", "Luis"]


def test_a_signed_out_phone_cannot_claim_its_name_again(club):
    table = club.join("Luis").table("Luis", "Ana", by="Luis", game="train", mode="play")
    lost, key = club.tokens["Luis"], club.key()
    club.do(f"/members/{club.ids['Luis']}/sign-out")
    assert table.sync()["view"]["hand"] is None
    for member in "Luis", "Sam":
        if member == "Sam":
            merge(club, "Luis", "Sam")
        answer = club.knock(key, lost, member=club.ids[member]).json()
        assert (answer["member"], answer["waiting"]) == (None, True)


def test_a_sign_out_reaches_its_rooms_across_a_crash(tmp_path):
    with Server(tmp_path) as server:
        club = Regulars(server).join("Luis")
        table = club.table("Luis", "Ana", by="Luis", game="train", mode="play")
        club.read()
        with closing(sqlite3.connect(server.file, isolation_level=None)) as db:
            # The overflow fails the room's commit as a broken disk would, once the club's is stored.
            failing = f"WHEN NEW.stream = '{table.stream}' BEGIN SELECT abs(-9223372036854775808); END"
            db.execute(f"CREATE TRIGGER stop BEFORE INSERT ON entries {failing}")
            club.post(f"/members/{club.ids['Luis']}/sign-out")
            server.stop(signal.SIGKILL)
            waiting = db.execute("SELECT kind, recipient FROM letters ORDER BY id").fetchall()
            assert waiting == [("room", table.stream), ("device", digest(club.tokens["Luis"]))]
            db.execute("DROP TRIGGER stop")
        server.start()
        refusal(club.get(by="Luis"), 403)
        table.reconnect()
        assert table.until(lambda frame: frame["seat"] is None)["view"]["hand"] is None


def test_reading_a_club_delivers_only_its_own_messages(tmp_path):
    with Server(tmp_path, poll_seconds=3600) as server, closing(sqlite3.connect(server.file)) as db:
        ours, theirs = Regulars(server), Regulars(server)
        # The relay's own round, which opening a club sets off, must be over.
        eventually(lambda: theirs.read() and not db.execute("SELECT id FROM letters").fetchall())
        report = '{"type": "night", "title": "Left over", "game": "train", "stage": "Checking in", "finishers": null}'
        with db:
            rows = [("n" * 20, "1:0", "club", club.id, report) for club in (ours, theirs)]
            db.executemany("INSERT INTO letters (sender, command, kind, recipient, body) VALUES (?, ?, ?, ?, ?)", rows)
        assert [(each["title"], each["stage"]) for each in ours.read()["unfinished"]] == [("Left over", "Checking in")]
        assert db.execute("SELECT recipient FROM letters").fetchall() == [(theirs.id,)]


def test_a_name_typed_without_its_accents_finds_the_one_member(server):
    table = Regulars(server, ("Ana", "Seán", "Zoë", "Zoé")).table("Ana", start=False)
    assert names(table.room("add_seat", name="sean")) == ["Ana", "Seán"]
    assert "not in this club" in refused(table.try_room("add_seat", name="Zoe"), "illegal")


def test_a_club_keeps_a_limited_number_of_unfinished_games(club):
    def open_one(kind, command):
        body = {"id": f"{command}", "game": "train", "name": "Ana", "club": club.id}
        return club.server.post(f"/api/{kind}", body, club.tokens["Ana"])

    rooms = [open_one("rooms", command).json()["room"] for command in range(MOST_UNFINISHED)]
    for kind in "rooms", "nights":
        assert f"{MOST_UNFINISHED} unfinished games at most" in refusal(open_one(kind, "one more"), 422)
    assert open_one("rooms", 0).json()["room"] == rooms[0]
    club.do(f"/unfinished/{rooms[0]}/put-away")
    assert open_one("nights", "one more").status_code == 201
