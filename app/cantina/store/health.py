"""Whether the database takes writes."""

import asyncio
import secrets
import time

from sqlalchemy import Connection

from cantina.store.database import Database
from cantina.store.schema import server

_FRESH_SECONDS = 1


class WriteProbe:
    """However often it is asked, it writes once a second at most, so that it holds up no move."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._latest: asyncio.Task[None] | None = None
        self._started = 0.0

    async def check(self) -> None:
        """Raises `Unavailable`."""
        if self._latest is None or (self._latest.done() and time.monotonic() > self._started + _FRESH_SECONDS):
            self._latest, self._started = asyncio.create_task(self._database.write(_write_and_erase)), time.monotonic()
        await asyncio.shield(self._latest)


def _write_and_erase(connection: Connection) -> None:
    name = secrets.token_hex(8)
    connection.execute(server.insert().values(name=name, value=""))
    connection.execute(server.delete().where(server.c.name == name))
