"""Two processes on one PostgreSQL and one Redis, with no sticky routing."""

import os
import signal
import subprocess
from contextlib import ExitStack

import httpx
import pytest

from tests.services import Redis, listening, program
from tests.serving import ROOT, Server, Table, accepted, cantina, eventually, free_port, refused

NEVER = 3600


@pytest.fixture
def redis():
    with Redis() as running:
        yield running


@pytest.fixture
def pair(tmp_path, postgres, redis):
    url = postgres.new_database()
    with ExitStack() as stack:
        yield lambda **settings: [
            stack.enter_context(Server(tmp_path, url, **{"redis_url": redis.url, **settings})) for _ in range(2)
        ]
    assert cantina("check", db=url).returncode == 0


def spread(servers, game="mexico", names=("Ana", "Luis", "Marta"), **body):
    room, tokens = servers[0].open_room(game, names, **body)
    table = Table(servers[seat % 2].connect(room, token) for seat, token in enumerate(tokens))
    table[0].room("start")
    return table.sync()


def all_online(frame):
    return all(seat["online"] for seat in frame["room"]["seats"])


def test_one_rooms_players_on_two_processes_need_no_poll(pair):
    servers = pair(poll_seconds=NEVER)
    ana, luis, _ = table = spread(servers, rules={"stake": 1000})
    for client in table:
        client.until(all_online)
    luis.send({"type": "react", "reaction": "wow"})
    assert eventually(lambda: ana.read().get("reaction")) == "wow"
    result = table.play_out()["view"]["result"]
    assert luis.frame["view"]["result"] == result
    luis.close()
    ana.until(lambda frame: not frame["room"]["seats"][1]["online"])

    # Each move is raced on both processes, first under two ids and then under one.
    room, (token,) = servers[0].open_room(names=["Ana"], players=["Sam"], start=True)
    twins = Table(server.connect(room, token) for server in servers)
    for number in range(30):
        before = twins.sync().frame
        ids = [f"{number}a", f"{number}b" if number % 2 else f"{number}a"]
        for twin, message_id in zip(twins, ids, strict=True):
            twin.send({"type": "act", "id": message_id, "turn": before["turn"], "action": before["legal"][0]})
        answers = sorted((twin.answer(each) for twin, each in zip(twins, ids, strict=True)), key=lambda a: a["type"])
        accepted(answers[1])
        refused(answers[0], "stale") if number % 2 else accepted(answers[0])
        assert twins.sync().frame["seq"] == before["seq"] + 1
        if twins.frame["room"]["phase"] == "over":
            break


def test_a_bots_move_and_a_deadline_happen_once(pair):
    servers = pair()
    room, (token,) = servers[0].open_room(names=["Ana"], bots=["casual"] * 3, rules={"stake": 500}, turn_seconds=1)
    twins = Table(server.connect(room, token) for server in servers)
    # A process that notes its first player only after the start would restart the clock, in a commit of its own.
    first = twins.sync()[0].room("start")
    for twin in twins:
        twin.until(lambda frame: frame["view"] and frame["view"]["round"] == 2)
    for twin in twins:
        turns = {frame["seq"]: frame["turn"] for frame in twin.heard if frame.get("seq", 0) >= first["seq"]}
        assert list(turns) == list(range(first["seq"], twin.frame["seq"] + 1))
        assert list(turns.values()) == list(range(first["turn"], twin.frame["turn"] + 1))
    seen = [{frame["seq"]: frame["view"] for frame in twin.heard if "seq" in frame} for twin in twins]
    assert all(seen[1][seq] == view for seq, view in seen[0].items() if seq in seen[1])


def test_a_game_outlives_a_process_and_then_redis(pair, redis):
    one, two = servers = pair(poll_seconds=0.1)
    table = spread(servers, "train", rules={"set": 6})
    table.play_until(lambda frame: frame["turn"] > 10)

    two.stop(signal.SIGKILL)
    table[1] = one.connect(table.room, table[1].token)
    table.sync().play_until(lambda frame: frame["turn"] > 20)
    two.start()
    table[1].close()
    table[1] = two.connect(table.room, table[1].token)

    redis.stop()
    table.sync().play_until(lambda frame: frame["turn"] > 30)
    assert one.created("/api/rooms", {"game": "mexico", "name": "Ana"})
    redis.start()
    eventually(lambda: all("Redis is back" in server.log for server in servers))
    table[0].until(all_online)
    table.sync().play_until(lambda frame: frame["turn"] > 40)
    seqs = sorted({frame["seq"] for frame in table[0].heard if "seq" in frame})
    assert seqs == list(range(seqs[0], seqs[-1] + 1))


def test_rate_limits_are_shared(pair):
    servers = pair(rate_limits="on")
    guesses = (servers[number % 2].get("/api/codes/AAAA").status_code for number in range(201))
    assert 429 in guesses


def test_the_compose_files_topology_as_plain_processes(pair, tmp_path):
    caddy = program("caddy", package="caddy")
    servers = pair(trusted_proxies="127.0.0.1")
    port = free_port()
    upstreams = " ".join(f"127.0.0.1:{server.port}" for server in servers)
    # As it is shipped, but on loopback alone.
    config = (ROOT / "Caddyfile").read_text().replace("admin off", "admin off\n\tdefault_bind 127.0.0.1")
    (tmp_path / "Caddyfile").write_text(config)
    env = os.environ | {"CANTINA_SITE": f":{port}", "CANTINA_UPSTREAMS": upstreams, "HOME": tmp_path, "NO_PROXY": "*"}
    with subprocess.Popen([caddy, "run"], cwd=tmp_path, env=env, stderr=subprocess.DEVNULL) as proxy:
        try:
            eventually(lambda: listening(port))
            front = Server(tmp_path)
            front.port, front.http = port, httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False)
            table = front.table(rules={"stake": 1000})
            assert all("cantina_sockets 0.0" not in server.get("/metrics").text for server in servers)
            assert front.get("/metrics").status_code == 404
            table.play_until(lambda frame: frame["view"]["round"] == 2)
            servers[0].stop()
            for client in table:
                client.reconnect()
            assert table.sync().play_out()["view"]["result"]
        finally:
            proxy.terminate()
