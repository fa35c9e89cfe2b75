import sqlite3
import stat
from contextlib import closing
from datetime import UTC, datetime
from types import SimpleNamespace

from cantina.store import backups
from cantina.store.sqlite import Sqlite
from tests.serving import Server, cantina, eventually
from tests.stored.test_stored import unpack

HOUR = 3600


def names(folder):
    return sorted(file.name for file in folder.iterdir())


def read(file, query):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchall()


def test_a_week_of_daily_backups_is_kept_and_one_that_fails_stops_no_game(tmp_path):
    folder = tmp_path / "cantina-backups"
    with Server(tmp_path) as server:
        server.clock.freeze()
        server.clock.advance(HOUR)
        assert not folder.exists(), "an empty database is not worth a copy"
        table = server.table()
        folder.write_text("in the way")
        server.clock.advance(HOUR)
        assert f"ERROR The backup to {folder}" in server.log
        assert "cantina_failed_backups_total 1.0" in server.get("/metrics").text
        table.play_out()

        folder.unlink()
        server.clock.advance(HOUR)
        assert stat.S_IMODE(folder.stat().st_mode) == 0o700
        (folder / "mine.db").touch()
        (folder / "daily-2001-01-01.db.partial").touch()
        days = []
        for _ in range(8):
            server.clock.advance(24 * HOUR)
            days.append(f"daily-{datetime.fromtimestamp(server.clock.now() / 1000, UTC):%Y-%m-%d}.db")
        assert names(folder) == [*days[1:], "mine.db"]
    assert "1 room" in cantina("check", db=f"sqlite:///{folder / days[-1]}").stdout


def test_the_database_is_copied_as_it_was_before_a_migration(tmp_path):
    unpack("0.1.0-notes", tmp_path)
    schema, folder = "SELECT sql FROM sqlite_master", tmp_path / "cantina-backups"
    [(revision,)] = read(tmp_path / "cantina.db", "SELECT version_num FROM alembic_version")
    before = read(tmp_path / "cantina.db", schema)
    with Server(tmp_path) as server:
        eventually(lambda: list(folder.glob("daily-*.db")))
        server.restart()
    assert list(folder.glob("schema-*")) == [folder / f"schema-{revision}.db"]
    assert read(folder / f"schema-{revision}.db", schema) == before != read(server.file, schema)


def test_three_schemas_are_kept_and_no_copy_fills_the_disk(tmp_path, monkeypatch, caplog):
    unpack("0.1.0-notes", tmp_path)
    database = Sqlite(str(tmp_path / "cantina.db"))
    for revision in "0002", "0003", "0004", "0005", "0001":
        backups.back_up_before_migration(database, revision)
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=database.file.stat().st_size))
    backups.back_up_before_migration(database, "0006")
    assert names(tmp_path / "cantina-backups") == ["schema-0001.db", "schema-0004.db", "schema-0005.db"]
    assert "too little free space" in caplog.text
