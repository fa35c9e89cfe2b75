import signal
import sqlite3
from contextlib import closing

import pytest

from cantina_engine import definitions
from tests.nights.hosting import Night, score, seated
from tests.serving import Server, Table, accepted, cantina, eventually, refused


@pytest.mark.parametrize("game", definitions())
def test_each_game_plays_on_screen_beside_a_real_table(server, game):
    with Night(server, 9, game=game, rounds=2, table_size=4, playing=False) as night:
        on_screen = [player["name"] for player in night.do("draw_tables")["tables"][0]["players"]]
        night.do("set_mode", table=2, mode="score")
        assert [table["mode"] for table in night.start()] == ["play", "score"]
        night.do("last_round")
        night.at(1).room("configure", coach=True)
        table = Table(night.at(1, name) for name in on_screen)
        winners = table.play_out()["view"]["result"]["winners"]
        info = night.until(lambda info: info["tables"][0]["over"])
        assert info["phase"] == "playing"
        assert "still playing" in night.refusal("illegal", "draw_tables")
        night.do("finish")
        night.until(lambda info: all(table["over"] for table in info["tables"]))
        assert night.ranks()[0][0] in [seated(table[0])[seat] for seat in winners]
        assert "belongs to a night" in refused(night.at(1).try_room("rematch"), "illegal")
        assert night.do("reopen")["phase"] == "break"
        assert [table["mode"] for table in night.do("draw_tables")["tables"]] == ["play", "score"]


def test_the_host_moves_and_swaps_within_the_games_limits(server):
    with Night(server, 6, rules={"set": 6}) as night:
        night.do("draw_tables")
        night.do("move", "Ana", table=3)
        assert "table 3 has 1" in night.refusal("illegal", "start")
        assert "no table 5" in night.refusal("illegal", "move", "Ana", table=5)
        for name in ("Marta", "Luis", "Sam"):
            night.do("move", name, table=3)
        assert "Table 3 is full" in night.refusal("illegal", "move", "Tom", table=3)
        night.do("swap", "Tom", other=night.guest("Ana")["id"])
        for name in ("Ana", "Priya"):
            night.do("move", name, table=1)
        night.check_in("Omar")
        tables = {table["number"]: {each["name"] for each in table["players"]} for table in night.start()}
        assert tables == {1: {"Ana", "Priya", "Omar"}, 3: {"Marta", "Luis", "Sam", "Tom"}}


def test_a_guest_changes_table_leaves_and_comes_back_in_mid_sitting(server):
    with Night(server, 6, table_size=3) as night:
        night.start("Marta Ana Luis", "Sam Priya Tom")
        one, two = night.at(1), night.at(2)
        night.do("move", "Ana", table=2)
        one.until(lambda _: seated(one) == ["Marta", "Luis"])
        two.until(lambda _: "Ana" in seated(two))
        assert "seat is taken" in night.refusal("illegal", "move", "Ana", table=2)
        night.do("excuse", "Tom", by=night.connect("Tom"))
        two.until(lambda _: "Tom" not in seated(two))
        assert (night.guest("Tom")["table"], night.guest("Tom")["playing"]) == (None, False)
        night.do("move", "Tom", table=2)
        two.until(lambda _: "Tom" in seated(two))
        assert night.at(2, "Tom").frame["seat"] == 2

        night.at(2, "Sam").room("resign")
        night.until(lambda info: info["tables"][1]["players"][0]["status"] == "gone")
        night.do("move", "Sam", table=2)
        two.until(lambda _: seated(two) == ["Sam", "Priya", "Tom", "Ana"])


def test_a_bot_takes_a_seat_for_a_while_or_for_good(server):
    with Night(server, 3) as night:
        night.start("Marta Ana Luis")
        table = night.at(1)
        assert "Marta is here" in night.refusal("illegal", "lend_seat", "Marta")
        night.do("lend_seat", "Ana")
        night.do("excuse", "Luis", bot=True)
        table.until(lambda frame: all("level" in seat for seat in frame["room"]["seats"][1:]))
        players = night.until(lambda info: info["tables"][0]["players"][2]["guest"] is None)["tables"][0]["players"]
        assert [each["status"] for each in players] == ["here", "lent", "here"]


def test_bots_never_play_for_money_and_latecomers_get_a_table_of_their_own(server):
    with Night(server, 3, game="mexico") as night:
        night.start()
        assert "Bots never play" in night.refusal("illegal", "excuse", "Ana", bot=True)
        assert "Bots never play" in night.refusal("illegal", "lend_seat", "Ana")
        night.do("add_guests", names=["Sam", "Tom"])
        assert "stakes are already on the table" in night.refusal("illegal", "move", "Sam", table=1)
        night.do("open_table", guests=[night.guest(name)["id"] for name in ("Sam", "Tom")], mode="score")
        night.until(lambda info: info["tables"][1]["room"])
        assert seated(night.at(2)) == ["Sam", "Tom"]


def test_a_guest_can_neither_seat_nor_promote_themselves_at_a_table(server):
    with Night(server, 4, table_size=2) as night:
        night.start("Marta Ana", "Luis Sam")
        luis = night.at(2, "Luis")
        assert server.post(f"/api/rooms/{luis.stream}/seats", {"name": "Ana"}, night.tokens["Ana"]).status_code == 403
        refused(luis.try_room("add_seat", name="Ana"), "forbidden")
        assert "belongs to a night" in refused(luis.try_room("take_host"), "illegal")


def test_a_night_survives_crashes_with_its_outbox_undelivered_or_delivered_twice(tmp_path):
    def sql(script):
        with closing(sqlite3.connect(server.file, timeout=60)) as db:
            db.executescript(script)

    def waiting():
        with closing(sqlite3.connect(server.file, timeout=60)) as db:
            return db.execute("SELECT count(*) FROM letters").fetchone()[0]

    with Server(tmp_path) as server, Night(server, 4, mode="score", rounds=3, table_size=2) as night:
        # Every outbox message is kept, so that all can be delivered again after the crash.
        sql(
            "CREATE TABLE kept AS SELECT * FROM letters;"
            "CREATE TRIGGER keep AFTER INSERT ON letters "
            "BEGIN INSERT INTO kept SELECT * FROM letters WHERE id=new.id; END"
        )
        night.start("Marta Ana", "Luis Sam")
        table = night.at(1)
        score(table, 1, Marta=0, Ana=12)
        night.check_in("Tom")
        night.do("move", "Tom", table=1)
        table.until(lambda _: "Tom" in seated(table))
        night.do("excuse", "Tom")
        stop = {"type": "night", "id": "stop", "action": {"type": "pause"}}
        accepted(night.host.ask(stop))
        server.stop(signal.SIGKILL)
        sql("DROP TRIGGER keep; INSERT OR IGNORE INTO letters SELECT * FROM kept; DROP TABLE kept")
        assert waiting() >= 8
        server.start()
        eventually(lambda: waiting() == 0)

        night.host.reconnect()
        table.reconnect()
        assert (table.frame["room"]["paused"], seated(table)) == (True, ["Marta", "Ana"])
        assert night.do("resume")["stage"] == "Sitting 1 of 3"
        assert not accepted(night.host.ask(stop))["night"]["paused"]
        table.until(lambda frame: not frame["room"]["paused"])
        score(table, 2, Marta=0, Ana=3)
        night.until(lambda info: info["tables"][0]["stage"] == "Round 3 of 3")
        assert night.ranks("score")[0] == ("Marta", 100)
        checked = cantina("check", "--db", server.db)
        assert checked.returncode == 0, checked.stdout + checked.stderr


def test_a_table_opened_after_the_last_round_is_called_plays_one_round(server):
    with Night(server, 2, mode="score") as night:
        night.start()
        night.do("last_round")
        night.do("add_guests", names=["Sam", "Tom"])
        night.do("open_table", guests=[night.guest(name)["id"] for name in ("Sam", "Tom")])
        night.until(lambda info: info["tables"][1]["stage"] == "Round 1 of 1")


def test_only_a_host_can_change_a_score_under_the_podium(server):
    with Night(server, 2, mode="score", rounds=1) as night:
        night.start()
        score(night.at(1), 1, Marta=3, Ana=9)
        night.do("finish")
        ana = night.at(1, "Ana")
        lowered = {"type": "score", "round": 1, "player": seated(ana).index("Ana"), "points": 0}
        assert "Only a host" in refused(ana.try_act(lowered), "forbidden")
        night.at(1).act(lowered)
        night.until(lambda info: info["standings"][0]["guest"] == "g2")


def test_a_tables_tv_takes_the_language_of_the_nights_host(server):
    made = server.post("/api/nights", {"game": "train", "name": "Marta"}, headers={"Accept-Language": "nl"}).json()
    with Night(server, 2, made["token"], opened=made["night"]) as night:
        (table,) = night.start()
        assert server.get(f"/r/{table['room']}/tv").headers["location"] == "?lang=nl"
