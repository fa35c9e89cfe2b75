"""A test can choose a server's luck and time, and nobody can choose those of `cantina serve`."""

import re

import psutil

from cantina.core.settings import Settings
from tests.launcher.control import luck_of
from tests.serving import ROOT, Server, cantina


def hand(server):
    return server.table("train", ["Ana", "Luis"]).frame["view"]["hand"]


def test_a_tests_luck_repeats_whatever_ran_before_and_goes_on_after_a_restart(server, tmp_path):
    hand(server)
    with luck_of("a test"):
        first, second = hand(server), hand(server)
        played = server.table(rules={"stake": 1000}).play_out()["view"]
    assert first != second
    with luck_of("a test"), Server(tmp_path) as other:
        assert hand(other) == first
        other.restart()
        assert hand(other) == second
        table = other.table(rules={"stake": 1000})
        table.play_until(lambda frame: frame["view"]["round"] == 2)
        other.restart()
        for client in table:
            client.reconnect()
        assert table.sync().play_out()["view"] == played


def test_a_seed_or_a_script_goes_to_the_next_stream_or_a_named_one(server):
    server.chance.seed(7)
    seven = hand(server)
    assert hand(server) != seven
    table = server.table("train", ["Ana", "Luis"], start=False)
    server.chance.seed(7, table.room)
    assert table[0].room("start")["view"]["hand"] == seven
    server.chance.script(1, 6)
    table = server.table()
    server.chance.script(2, stream=table.room)
    assert [table.sync().mover().act({"type": "roll"})["view"]["dice"] for _ in table] == [[1], [6], [2]]


def test_timers_go_by_the_time_that_passes_and_not_by_the_time_of_day(server):
    server.clock.freeze()
    table = server.table(turn_seconds=30)
    turn = table.frame["turn"]
    server.clock.advance(29)
    server.clock.step(3600)
    assert table.sync().frame["turn"] == turn
    server.clock.step(-3600)
    server.clock.advance(1)
    assert table.sync().frame["turn"] > turn


def test_cantina_serve_offers_no_way_to_choose_luck_or_time(tmp_path):
    choosing = re.compile(r"seed|chance|luck|random|\bscript|clock", re.IGNORECASE)
    assert not choosing.search(" ".join(Settings.model_fields))
    assert not choosing.search(cantina("serve", "--help").stdout)
    with luck_of("a test"), Server(tmp_path, controlled=False, seed=7) as server:
        assert not choosing.search(" ".join(server.get("/openapi.json").json()["paths"]))
        listening = [each for each in psutil.Process(server.process.pid).net_connections("all") if each.laddr]
        assert {each.laddr.port for each in listening} == {server.port}
        first = hand(server)
        server.stop()
        server.file.unlink()
        assert hand(server.start()) != first
    for source in (ROOT / "app").rglob("*.py"):
        assert not re.search(r"^\s*(from|import) tests\b", source.read_text(encoding="utf-8"), re.MULTILINE)
