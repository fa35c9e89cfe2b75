"""Copies of a SQLite database: one a day, one before each migration, and any that its owner asks for."""

import asyncio
import errno
import logging
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import select

from cantina.core import metrics
from cantina.core.clock import SECOND, Clock
from cantina.store.schema import streams
from cantina.store.sqlite import Sqlite

log = logging.getLogger(__name__)

DAILY_KEPT = 7
BEFORE_MIGRATION_KEPT = 3


def copy_database(source: Path, file: Path) -> None:
    """Writers go on meanwhile. An earlier copy is replaced only by a whole one."""
    unfinished = file.with_name(f"{file.name}.partial")
    unfinished.write_bytes(b"")
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(unfinished)) as copy:
            # This gives up on a locked database, for which `backup` would wait for ever.
            live.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)


async def back_up_daily(database: Sqlite, clock: Clock) -> None:
    """Call it often: it makes today's copy if there is none. Copies of an empty database would push out better ones."""
    if await database.rows(select(streams.c.id).limit(1)):
        today = datetime.fromtimestamp(clock.now() / SECOND, UTC).date().isoformat()
        await asyncio.to_thread(_back_up, database.file, "daily", today, DAILY_KEPT, replace=False)


def back_up_before_migration(database: Sqlite, revision: str) -> None:
    """It is named for the schema that it has, so a migration that fails at every start pushes out no other copy."""
    _back_up(database.file, "schema", revision, BEFORE_MIGRATION_KEPT, replace=True)


def _back_up(source: Path, series: str, label: str, kept: int, *, replace: bool) -> None:
    """A failure is reported, and never raised."""
    folder = source.with_name(f"{source.stem}-backups")
    file = folder / f"{series}-{label}.db"
    try:
        if file.exists() and not replace:
            return
        folder.mkdir(0o700, exist_ok=True)
        for left_by_a_crash in folder.glob(f"{series}-*.db.partial*"):
            left_by_a_crash.unlink()
        # A copy that filled the disk would stop every game.
        if shutil.disk_usage(folder).free < 2 * source.stat().st_size:
            raise OSError(errno.ENOSPC, "the disk has too little free space")
        copy_database(source, file)
        for old in sorted(set(folder.glob(f"{series}-*.db")) - {file}, reverse=True)[kept - 1 :]:
            old.unlink()
    except (OSError, sqlite3.Error) as error:
        metrics.FAILED_BACKUPS.inc()
        log.error("The backup to %s failed: %s. Play goes on.", file, getattr(error, "strerror", None) or error)
