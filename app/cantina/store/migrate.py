"""Opens a database and brings its schema up to date."""

import os

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from cantina.core.paths import MIGRATIONS
from cantina.store.address import connect
from cantina.store.backups import back_up_before_migration
from cantina.store.database import Database, Unavailable, Unusable
from cantina.store.sqlite import Sqlite

_MIGRATION_LOCK = 0x63616E74


async def open_database(address: str, *, create: bool = True) -> Database:
    """Raises `Unusable`. Without `create`, a SQLite file must be there already."""
    database = connect(address)
    try:
        if isinstance(database, Sqlite):
            _prepare_file(database, create)
        await database.migrate(lambda connection: _upgrade(connection, database))
    except (Unavailable, Unusable) as error:
        await database.close()
        if isinstance(error, Unusable):
            raise
        raise Unusable(
            f"Cannot open the database at {database.place}: {str(error).splitlines()[0].rstrip('.')}."
        ) from None
    return database


def _prepare_file(database: Sqlite, create: bool) -> None:
    folder = database.file.parent
    if not create and not database.file.is_file():
        raise Unusable(f"There is no database at {database.file}.")
    try:
        # The database holds hands and links, which are not for this machine's other users.
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Unusable(f"Cannot write to the folder {folder}: {error.strerror}. Choose another with --db.") from None
    for path in folder, database.file:
        if path.exists() and not os.access(path, os.W_OK):
            raise Unusable(f"Cannot write to {path}: permission denied. Choose another place with --db.")


def _upgrade(connection: Connection, database: Database) -> None:
    if connection.dialect.name == "postgresql":
        # Hosted databases often set a limit of their own.
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        # Processes that start together migrate one after the other.
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_heads()
    if set(current) - set(known):
        raise Unusable(
            f"The database at {database.place} is from a newer version of Cantina. Upgrade Cantina to open it."
        )
    if isinstance(database, Sqlite) and current and current[0] != known[0]:
        back_up_before_migration(database, current[0])
    command.upgrade(config, "head")
