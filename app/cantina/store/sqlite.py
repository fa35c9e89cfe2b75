"""SQLite: one thread that writes, and two that read beside it."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sqlalchemy import URL, create_engine, event
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError

from cantina.store.database import Database, T, Unavailable, Work

LOCK_WAIT_SECONDS = 2


class Sqlite(Database):
    shared = False

    def __init__(self, file: str) -> None:
        self.file = Path(file).expanduser().absolute()
        self.place = str(self.file)
        url = URL.create("sqlite", database=self.place)
        self._engine = create_engine(url, connect_args={"timeout": LOCK_WAIT_SECONDS}, hide_parameters=True)
        event.listen(self._engine, "connect", _configure)
        self._writer = ThreadPoolExecutor(1, "sqlite-writer")
        self._readers = ThreadPoolExecutor(2, "sqlite-reader")

    async def read(self, work: Work[T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, self._run, "BEGIN", work)

    async def write(self, work: Work[T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, self._run, "BEGIN IMMEDIATE", work)

    async def close(self) -> None:
        for threads in self._writer, self._readers:
            await asyncio.to_thread(threads.shutdown)
        self._engine.dispose()

    def _run(self, begin: str, work: Work[T]) -> T:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                return work(connection)
        except (IntegrityError, DataError):
            raise
        except DBAPIError as error:
            raise Unavailable(str(error.orig)) from error


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # The driver would begin transactions late, and never for a change of schema.
    connection.isolation_level = None
    # Without fullfsync, macOS leaves a commit in the drive's cache.
    for pragma in "fullfsync=ON", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON":
        connection.execute(f"PRAGMA {pragma}")
