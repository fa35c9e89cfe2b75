"""The store, on both databases."""

import asyncio
import importlib
import pkgutil
import re

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, select

from cantina import store
from cantina.store import codes, log, schema
from cantina.store.migrate import open_database
from cantina.store.writer import Commit, Conflict, Row, Writer
from tests.serving import ROOT


@pytest.fixture
def run(database_url):
    """Runs an async test with a migrated database."""

    async def with_database(test):
        database = await open_database(database_url)
        try:
            await test(database)
        finally:
            await database.close()

    return lambda test: asyncio.run(with_database(test))


def commit(stream, seq, command=None, *rows):
    entry = {"stream": stream, "seq": seq, "at": 2**42, "actor": "a", "command": command or str(seq)}
    opening = [Row(schema.streams, {"id": stream, "kind": "room", "opened_at": 0})] if seq == 1 else []
    return Commit(stream, [Row(schema.entries, {**entry, "format": 1, "events": '["ñ🎲"]'}), *opening, *rows])


def transfer(stream, seq, amount):
    return Row(schema.transfers, {"stream": stream, "seq": seq, "line": 0, "game_no": 1, "amount": amount})


def test_the_migrations_give_exactly_the_models_schema(run):
    for module in pkgutil.iter_modules(store.__path__, "cantina.store."):
        importlib.import_module(module.name)

    def differences(connection):
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        # Alembic does not compare primary keys.
        stored = inspect(connection).get_pk_constraint
        keys = [
            t.name
            for t in schema.metadata.sorted_tables
            if stored(t.name)["constrained_columns"] != t.primary_key.columns.keys()
        ]
        return compare_metadata(context, schema.metadata) + keys

    async def test(database):
        assert await database.read(differences) == []

    run(test)


def test_servers_that_start_together_migrate_once(postgres):
    async def test(url):
        databases = await asyncio.gather(*(open_database(url) for _ in range(3)))
        assert len({await database.read(log.server_key) for database in databases}) == 1
        await asyncio.gather(*(database.close() for database in databases))

    asyncio.run(test(postgres.new_database()))


def test_what_is_waiting_goes_in_one_transaction(run):
    async def test(database):
        writer, write, transactions = Writer(database), database.write, []
        database.write = lambda work: transactions.append(work) or write(work)
        await asyncio.gather(*(writer.store(commit(f"s{n}", 1, None, transfer(f"s{n}", 1, 10**12))) for n in range(50)))
        assert len(transactions) == 1
        assert await database.read(lambda db: log.entries_after(db, "s7", 0)) == [(1, 2**42, 1, '["ñ🎲"]')]
        assert await database.rows(select(schema.transfers.c.amount).distinct()) == [(10**12,)]

    run(test)


def test_one_commits_conflict_or_bad_row_fails_it_alone_and_whole(run):
    async def test(database):
        writer = Writer(database)
        await asyncio.gather(*(writer.store(commit(stream, 1)) for stream in "abcdef"))
        group = [
            commit("a", 2, None, transfer("a", 2, 5)),
            commit("b", 1, "seq is taken", transfer("b", 1, 5)),
            commit("c", 2, "1", transfer("c", 2, 5)),
            commit("d", 2, None, transfer("d", 2, None)),
            commit("e", 2, None, transfer("e", 2, 2**70)),
            commit("erased", 2),
            commit("f", 2),
        ]
        outcomes = await asyncio.gather(*map(writer.store, group), return_exceptions=True)
        assert [outcome is None for outcome in outcomes] == [True, False, False, False, False, False, True]
        assert isinstance(outcomes[1], Conflict)
        assert isinstance(outcomes[2], Conflict)
        assert await database.read(lambda db: log.last_seqs(db, list("abcdef"))) == dict(
            zip("abcdef", [2, 1, 1, 1, 1, 2], strict=True)
        )
        assert await database.rows(select(schema.transfers.c.stream)) == [("a",)]

    run(test)


def test_erasing_a_stream_erases_all_its_rows(run):
    async def test(database):
        await Writer(database).store(commit("a", 1, None, transfer("a", 1, 5)))
        await database.change(schema.streams.delete())
        assert await database.rows(select(schema.entries)) == await database.rows(select(schema.transfers)) == []

    run(test)


def test_a_code_is_one_streams_until_it_lapses(run, monkeypatch):
    monkeypatch.setattr(codes, "LENGTH", 1)
    monkeypatch.setattr(codes, "LETTERS", "BC")

    async def test(database):
        async def renew(stream):
            return await database.write(lambda db: codes.renew(db, stream, 1))

        await asyncio.gather(*(Writer(database).store(commit(stream, 1)) for stream in "abc"))
        first, second = await renew("a"), await renew("b")
        assert ({first, second}, await renew("a")) == ({"B", "C"}, first)
        await database.change(schema.codes.update().where(schema.codes.c.stream == "b").values(lapses_at=0))
        assert await database.read(lambda db: codes.look_up(db, second, 1)) is None
        assert await renew("c") == second
        assert await database.read(lambda db: codes.look_up(db, second, 1)) == ("room", "c")

    run(test)


def test_sqlite_has_each_commit_on_disk(tmp_path):
    async def test():
        database = await open_database(f"sqlite:///{tmp_path}/x.db")
        for pragma, value in ("journal_mode", "wal"), ("synchronous", 2), ("fullfsync", 1):
            assert await database.write(lambda db, name=pragma: db.exec_driver_sql(f"PRAGMA {name}").scalar()) == value
        await database.close()

    asyncio.run(test())


def test_no_statement_needs_more_than_the_sqlite_of_rhel_9():
    """That is 3.34, which lacks RETURNING, DROP COLUMN, the JSON arrows and outer joins to the right."""
    newer = re.compile(r"\.returning\(|\bRETURNING\b|DROP COLUMN|\bop\.drop_column\(|->>|\bfull=True")
    sources = [*(ROOT / "app").rglob("*.py"), *(ROOT / "migrations").rglob("*.py")]
    assert [source.name for source in sources if newer.search(source.read_text("utf-8"))] == []
