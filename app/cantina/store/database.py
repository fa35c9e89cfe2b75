"""What the rest of the app asks of a database. Work is a plain function of a connection, run off the event loop."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypeVar

from sqlalchemy import URL, Connection, Executable, Row
from sqlalchemy.exc import IntegrityError

T = TypeVar("T")
Work = Callable[[Connection], T]


class Unavailable(Exception):
    """The database is full, locked or gone. A write that meets this may or may not have been stored."""


class Unusable(Exception):
    """The database cannot be opened. The message is one line for the server's owner."""


def printable(url: URL) -> str:
    """Without its password, and without its parameters, which may hold one."""
    return url.set(query={}).render_as_string(hide_password=True)


class Database(ABC):
    shared: ClassVar[bool]
    """Whether other servers may be writing to it."""
    place: str
    """Where it is, fit to print."""

    @abstractmethod
    async def read(self, work: Work[T]) -> T: ...

    @abstractmethod
    async def write(self, work: Work[T]) -> T:
        """Run `work` in one transaction, which is on disk when this returns."""

    async def upsert(self, work: Work[T]) -> T:
        """A write that inserts a row unless it is there. If another writer gets in between, it runs again."""
        try:
            return await self.write(work)
        except IntegrityError:
            return await self.write(work)

    async def migrate(self, work: Work[T]) -> T:
        """A write that may take as long as it needs."""
        return await self.write(work)

    @abstractmethod
    async def close(self) -> None: ...

    async def rows(self, query: Executable) -> Sequence[Row[*tuple[Any, ...]]]:
        return await self.read(lambda connection: connection.execute(query).all())

    async def change(self, statement: Executable) -> int:
        """Run one statement, and count the rows that it touched."""
        return await self.write(lambda connection: connection.execute(statement).rowcount)
