import os
import socket
import sqlite3
import stat
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from cantina.core import network
from tests.serving import Server, cantina, environment, eventually


def one_line(done, cause):
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1, done.stderr
    assert cause in done.stderr


def change(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        assert database.execute(statement).rowcount


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A database with a finished game and a rematch."""
    with Server(tmp_path_factory.mktemp("played")) as server:
        table = server.table(rules={"stake": 1000})
        table.play_out()
        table[0].room("rematch")
        table[0].room("start")
    return server.file


@pytest.fixture
def copy(played, tmp_path):
    (tmp_path / "copy.db").write_bytes(played.read_bytes())
    return tmp_path / "copy.db"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a variable move the data folder")
def test_serve_keeps_games_in_the_data_folder_and_prints_a_qr_code(tmp_path):
    env = environment(host="127.0.0.1", port=0, public_url="https://games.example.org/") | {"XDG_DATA_HOME": tmp_path}
    log = tmp_path / "log"
    with log.open("w") as out, subprocess.Popen([sys.executable, "-m", "cantina", "serve"], env=env, stdout=out) as run:
        eventually(lambda: "Ctrl-C" in log.read_text() or run.poll() is not None)
        run.terminate()
    assert run.returncode == 0
    assert "open at https://games.example.org\n" in log.read_text()
    assert "█" in log.read_text()
    assert stat.S_IMODE((tmp_path / "cantina").stat().st_mode) == 0o700
    assert (tmp_path / "cantina" / "cantina.db").is_file()


def test_links_carry_the_public_address(tmp_path):
    with Server(tmp_path, public_url="https://games.example.org") as server:
        room, _ = server.open_room()
        assert server.post(f"/api/rooms/{room}/invite").json()["link"] == f"https://games.example.org/r/{room}"


def test_only_a_server_on_every_network_is_offered_under_the_machines_address():
    assert network.reachable_host("127.0.0.1") is None
    assert network.reachable_host("192.168.1.20") == "192.168.1.20"
    assert all(map(network.is_local_only, ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"]))


def test_a_taken_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        one_line(
            cantina("serve", "--host", "127.0.0.1", "--port", port, db=f"sqlite:///{tmp_path}/x"), f"{port} is taken"
        )


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"db": f"sqlite:///{os.devnull}/folder/x.db"}, "Cannot write to the folder"),
        ({"db": "games.db"}, "sqlite:///FILE"),
        ({"db": "mysql://ana:secret@127.0.0.1/x"}, "ana:***@"),
        ({"public_url": "games.example.org"}, "CANTINA_PUBLIC_URL"),
        ({"trusted_proxies": "127.0.0.1, caddy"}, "CANTINA_TRUSTED_PROXIES: “caddy” is not an address"),
        ({"trusted_proxies": "10.0.0.1/8"}, "“10.0.0.1/8” is not an address"),
        ({"bot_delay": "soon"}, "CANTINA_BOT_DELAY"),
    ],
)
def test_a_bad_setting_gets_one_line(settings, cause):
    one_line(cantina("serve", "--host", "127.0.0.1", "--port", 0, **settings), cause)


def test_a_database_from_a_newer_version_gets_one_line_and_is_left_alone(copy):
    change(copy, "update alembic_version set version_num = '9999'")
    before = copy.read_bytes()
    one_line(cantina("serve", "--host", "127.0.0.1", "--port", 0, "--db", f"sqlite:///{copy}"), "newer version")
    assert copy.read_bytes() == before


def test_a_file_that_is_no_database_gets_one_line(tmp_path):
    (tmp_path / "notes.txt").write_text("shopping list\n" * 100)
    one_line(cantina("check", "--db", f"sqlite:///{tmp_path}/notes.txt"), "not a database")
    one_line(cantina("check", "--db", f"sqlite:///{tmp_path}/none.db"), "no database")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (None, "all agree"),
        ("update transfers set amount = amount + 1 where payer is null", "transfers differs"),
        ("delete from entries where seq = 9", "entry 9 is missing"),
        ("update entries set events = '[{' where seq = 9", "entry 9 cannot be read"),
        ("update snapshots set state = replace(state, 'Luis', 'Lucho')", "snapshot"),
        ("update streams set summary = replace(summary, 'Luis', 'Lucho')", "summary"),
    ],
)
def test_check_passes_only_if_all_agree(copy, damage, cause):
    if damage:
        change(copy, damage)
    done = cantina("check", "--db", f"sqlite:///{copy}")
    assert (done.returncode, cause in done.stdout) == (1 if damage else 0, True), done.stdout + done.stderr


def test_a_backup_made_during_play_is_restored_and_played_on(tmp_path):
    (restored := tmp_path / "restored").mkdir()
    with Server(tmp_path) as server:
        table = server.table(rules={"stake": 50_000})
        table.play_until(lambda frame: frame["view"]["round"] == 3)
        done = []
        copying = threading.Thread(target=lambda: done.append(cantina("backup", restored / "cantina.db", db=server.db)))
        copying.start()
        table.play_until(lambda frame: not copying.is_alive() or frame["view"]["round"] > 40)
        copying.join()
        assert done[0].returncode == 0, done[0].stderr
        one_line(cantina("backup", server.file, db=server.db), "in use")
        one_line(cantina("backup", server.log_file, db=server.db), "not an earlier backup")
    with Server(restored) as server:
        assert cantina("check", db=server.db).returncode == 0
        ana = server.connect(table.room, table[0].token)
        then = next(frame for frame in table[0].heard if frame.get("seq") == ana.frame["seq"])
        assert (ana.frame["view"], ana.frame["view"]["round"] >= 3) == (then["view"], True)
        assert ana.room("end")["room"]["phase"] == "over"


def test_an_abandoned_lobby_expires_and_a_game_never_does(tmp_path):
    with Server(tmp_path) as server:
        (old, _), (fresh, _), game = server.open_room(), server.open_room(), server.table().room
        server.stop()
        change(server.file, "update streams set opened_at = 0")
        change(server.file, f"update entries set at = 0 where stream != '{fresh}'")
        change(server.file, "update codes set lapses_at = 0")
        server.start()
        eventually(lambda: server.get(f"/api/rooms/{old}/ledger").status_code == 404)
        assert [server.get(f"/api/rooms/{room}/ledger").status_code for room in (fresh, game)] == [200, 200]
        (code,) = sqlite3.connect(server.file).execute("select code from codes where stream = ?", [game]).fetchone()
        assert server.get(f"/api/codes/{code}").status_code == 404
        assert server.post(f"/api/rooms/{game}/invite").json()["code"] == code
        assert server.get(f"/api/codes/{code}").status_code == 200
