"""`cantina backup`"""

import sqlite3
from pathlib import Path
from typing import Annotated

import typer

from cantina.cli.common import DatabaseOption, fail, read_settings
from cantina.store.address import connect
from cantina.store.backups import copy_database
from cantina.store.database import Unusable
from cantina.store.sqlite import Sqlite

_SQLITE_HEADER = b"SQLite format 3\0"


def backup(file: Annotated[Path, typer.Argument(help="Where to put the copy.")], db: DatabaseOption = None) -> None:
    """Make a consistent copy of a SQLite database, also while serving. It migrates nothing."""
    try:
        database = connect(read_settings(db=db).db)
    except Unusable as error:
        fail(str(error))
    if not isinstance(database, Sqlite):
        fail("This copies SQLite only. Back PostgreSQL up with pg_dump.")
    if not database.file.is_file():
        fail(f"There is no database at {database.file}.")
    try:
        _must_be_replaceable(file, database.file)
        copy_database(database.file, file)
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.")
    except sqlite3.Error as error:
        fail(f"Cannot copy {database.file} to {file}: {error}.")
    typer.echo(f"Copied {database.file} to {file}.")


def _must_be_replaceable(file: Path, source: Path) -> None:
    if not file.exists():
        return
    if file.samefile(source) or Path(f"{file}-wal").exists():
        fail(f"{file} is a database in use. Choose another name for the copy.")
    with file.open("rb") as old:
        if old.read(len(_SQLITE_HEADER)) not in (b"", _SQLITE_HEADER):
            fail(f"{file} exists and is not an earlier backup. Choose another name.")
