"""The one writer: it stores whatever is waiting, from all streams, in one transaction."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, Table
from sqlalchemy.exc import IntegrityError

from cantina.core import metrics
from cantina.store.database import Database, Unavailable
from cantina.store.schema import entries, streams

MOST_IN_A_GROUP = 500
_BUSY_BEAT_SECONDS = 0.003


class Conflict(Exception):
    """That `seq` is taken, that command is stored already, or the stream was erased."""


class Row(NamedTuple):
    table: Table
    values: Mapping[str, Any]


class Change(NamedTuple):
    """An update or a deletion. Those of a group that share a statement are sent together."""

    statement: Executable
    values: Mapping[str, Any]


@dataclass(slots=True)
class Commit:
    """One command's entry in the log, and all that is stored with it or not at all."""

    stream: str
    rows: Sequence[Row]
    changes: Sequence[Change] = ()


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[Commit, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    def store(self, commit: Commit) -> asyncio.Future[None]:
        """Done once it is on disk. Raises `Conflict` or `Unavailable`."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((commit, stored))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return stored

    async def _drain(self) -> None:
        try:
            while self._waiting:
                group, self._waiting = self._waiting[:MOST_IN_A_GROUP], self._waiting[MOST_IN_A_GROUP:]
                beat = time.monotonic() + _BUSY_BEAT_SECONDS
                # With every process inserting in key order, none can deadlock another.
                await self._store(sorted(group, key=lambda waiting: waiting[0].stream))
                if len(group) > 1:
                    # A transaction costs as much as a move, so a busy server lets the next group fill a little.
                    await asyncio.sleep(beat - time.monotonic())
        finally:
            self._task = None

    async def _store(self, group: Sequence[tuple[Commit, asyncio.Future[None]]]) -> None:
        failure: Exception | None = None
        try:
            with metrics.WRITE_SECONDS.time():
                await self._database.write(partial(_insert, [commit for commit, _ in group]))
            metrics.COMMITS.inc(len(group))
        except Exception as error:
            if len(group) > 1 and not isinstance(error, Unavailable):
                # Halve the group until the commit at fault fails alone.
                await self._store(group[: len(group) // 2])
                await self._store(group[len(group) // 2 :])
                return
            failure = Conflict(str(error.orig)) if isinstance(error, IntegrityError) else error
        for _, stored in group:
            if stored.cancelled():
                continue
            if failure:
                stored.set_exception(failure)
            else:
                stored.set_result(None)


@cache
def _insertion(table: Table) -> Executable:
    return table.insert()


def _insert(commits: Sequence[Commit], connection: Connection) -> None:
    tables: defaultdict[Table, list[Mapping[str, Any]]] = defaultdict(list, {streams: [], entries: []})
    for commit in commits:
        for table, values in commit.rows:
            tables[table].append(values)
    for table, rows in tables.items():
        if rows:
            connection.execute(_insertion(table), rows)
    statements: defaultdict[Executable, list[Mapping[str, Any]]] = defaultdict(list)
    for commit in commits:
        for statement, values in commit.changes:
            statements[statement].append(values)
    for statement, rows in statements.items():
        connection.execute(statement, rows)
