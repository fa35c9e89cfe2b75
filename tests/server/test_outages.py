"""The database fails: players get `unavailable`, see nothing that was not stored, and play on afterwards."""

import asyncio
import contextlib
import resource
import socket
import sqlite3
import sys
import threading

import pytest
from websockets.exceptions import ConnectionClosed

from tests.clubs.regulars import Regulars
from tests.services import Postgres
from tests.serving import Server, accepted, cantina, eventually, refused


def next_move(table):
    mover = table.mover()
    return mover, {"type": "act", "id": "unlucky", "turn": mover.frame["turn"], "action": mover.frame["legal"][0]}


def assert_refused_and_unseen(table):
    mover, message = next_move(table)
    seq = table.frame["seq"]
    refused(mover.ask(message), "unavailable")
    assert [client.sync()["seq"] for client in table] == [seq] * len(table)
    return mover, message, seq


def assert_resumes(server, table, mover, message, seq):
    eventually(lambda: mover.ask(message)["type"] == "state")
    assert mover.frame["seq"] == seq + 1
    table.sync().play_out()
    assert cantina("check", db=server.db).returncode == 0


def test_a_locked_database(tmp_path):
    with Server(tmp_path) as server:
        table = server.table(rules={"stake": 500})
        with contextlib.closing(sqlite3.connect(server.file, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            unlucky = assert_refused_and_unseen(table)
            response = server.post("/api/rooms", {"game": "mexico", "name": "Ana"})
            assert (response.status_code, response.json()["code"]) == (503, "unavailable")
        assert_resumes(server, table, *unlucky)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_full_disk(tmp_path):
    with Server(tmp_path) as server:
        table = server.table(rules={"stake": 500})
        full = server.file.with_name("cantina.db-wal").stat().st_size
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, resource.RLIM_INFINITY))
        unlucky = assert_refused_and_unseen(table)
        assert server.get("/healthz").status_code == 503
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
        eventually(lambda: server.get("/healthz").status_code == 200)
        assert_resumes(server, table, *unlucky)


def test_postgres_gone_and_back(tmp_path):
    with Postgres() as postgres, Server(tmp_path, postgres.new_database(), bot_delay=0.2) as server:
        table = server.table(rules={"stake": 500})
        (alone,) = server.table(names=["Ana"], bots=["casual"])
        turn = alone.act({"type": "roll"})["turn"]
        postgres.stop()
        unlucky = assert_refused_and_unseen(table)
        assert server.get("/healthz").status_code == 503
        postgres.start()
        assert_resumes(server, table, *unlucky)
        assert alone.until(lambda frame: frame["turn"] > turn and frame["legal"]), "the bot moves by itself"


class LossyProxy:
    """Passes PostgreSQL's traffic on. When armed, it cuts the line after passing on the commit of an entry."""

    def __init__(self, port):
        self.armed = False
        self._upstream = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._server = self._loop.run_until_complete(asyncio.start_server(self._relay, sock=self._listener))
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._server.close)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    async def _relay(self, from_app, to_app):
        from_database, to_database = await asyncio.open_connection("127.0.0.1", self._upstream)

        async def answers():
            while data := await from_database.read(65536):
                to_app.write(data)
            to_app.close()

        answering, writing = asyncio.create_task(answers()), False
        while data := await from_app.read(65536):
            writing = writing or (self.armed and b"unlucky" in data)
            to_database.write(data)
            if writing and b"COMMIT" in data:
                self.armed = False
                break
        answering.cancel()
        to_app.close()
        to_database.close()


def test_a_commit_whose_outcome_is_unknown_is_found_shown_and_counted_once(tmp_path, postgres):
    with LossyProxy(postgres.port) as proxy:
        url = postgres.new_database().replace(str(postgres.port), str(proxy.port))
        with Server(tmp_path, url, poll_seconds=0.2) as server:
            table = server.table(rules={"stake": 500})
            (mover, message), seq = next_move(table), table.frame["seq"]
            proxy.armed = True
            refused(mover.ask(message), "unavailable")
            assert table[1].until(lambda frame: frame["seq"] > seq)["seq"] == seq + 1
            assert accepted(mover.ask(message))["seq"] == seq + 1
            table.sync().play_out()


def test_sigterm_acknowledges_all_that_it_stores(tmp_path):
    with Server(tmp_path) as server:
        (ana,) = server.table(names=["Ana"], start=False)
        for number in range(100):
            ana.send({"type": "room", "id": f"r{number}", "action": {"type": "rename", "seat": 0, "name": str(number)}})
        ana.answer("r0")
        assert server.stop() == 0
        with pytest.raises(ConnectionClosed) as closed:
            ana.until(lambda _: False)
        assert closed.value.rcvd.code == 1012
        stored = sqlite3.connect(server.file).execute("select command from entries where seq > 1 order by seq")
        assert [frame["ack"] for frame in ana.heard if "ack" in frame] == [command for (command,) in stored]


def test_a_letter_that_cannot_be_read_waits_and_holds_up_no_other(tmp_path):
    with Server(tmp_path) as server, contextlib.closing(sqlite3.connect(server.file)) as database:
        with database:
            database.execute("insert into letters values (null, 'x', '1:0', 'tournament', 'y', '{}')")
        club = Regulars(server)
        body = {"game": "mexico", "name": "Ana", "players": ["Luis"], "club": club.id, "start": True}
        ana = server.connect(server.created("/api/rooms", body, club.tokens["Ana"])["room"], club.tokens["Ana"])
        ana.room("resign")
        eventually(lambda: club.balances()["Luis"] == 3000)
        assert database.execute("select kind from letters where sender = 'x'").fetchall() == [("tournament",)]
