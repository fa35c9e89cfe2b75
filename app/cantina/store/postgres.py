"""PostgreSQL, through asyncpg."""

from typing import Any

import asyncpg
from sqlalchemy import URL, NullPool, event
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, DisconnectionError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from cantina.store.database import Database, T, Unavailable, Unusable, Work, printable
from cantina.store.postgres_address import driver_arguments

WAIT_SECONDS = 5

# A pooler such as PgBouncer gives each transaction another connection, so no prepared statement may outlive one.
_NO_KEPT_STATEMENTS = {"statement_cache_size": 0, "prepared_statement_cache_size": 0}


class Postgres(Database):
    shared = True

    def __init__(self, url: URL) -> None:
        self.place = printable(url)
        address, given = driver_arguments(url)
        keeps_statements = address.query.get("prepared_statement_cache_size", "0") != "0"
        arguments = {"timeout": WAIT_SECONDS, **({} if keeps_statements else _NO_KEPT_STATEMENTS), **given}
        try:
            self._patient = create_async_engine(
                address, connect_args=arguments, poolclass=NullPool, hide_parameters=True
            )
        except (ArgumentError, ValueError):
            raise Unusable("In the database's address, a host, a port or a number cannot be read.") from None
        self._engine = create_async_engine(
            address,
            connect_args=arguments | {"command_timeout": WAIT_SECONDS},
            pool_timeout=WAIT_SECONDS,
            hide_parameters=True,
        )
        event.listen(self._engine.sync_engine, "checkout", _replace_if_closed)

    async def read(self, work: Work[T]) -> T:
        return await _run(self._engine, work)

    async def write(self, work: Work[T]) -> T:
        return await _run(self._engine, work)

    async def migrate(self, work: Work[T]) -> T:
        return await _run(self._patient, work)

    async def close(self) -> None:
        await self._engine.dispose()


def _replace_if_closed(connection: Any, *_: object) -> None:
    # The driver has seen it close already, so this needs none of the round trips of `pool_pre_ping`.
    if connection.driver_connection.is_closed():
        raise DisconnectionError


async def _run(engine: AsyncEngine, work: Work[T]) -> T:
    try:
        async with engine.begin() as connection:
            return await connection.run_sync(work)
    except (IntegrityError, DataError):
        raise
    except DBAPIError as error:
        raise Unavailable(str(error.orig)) from error
    except (OSError, PoolTimeout, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise Unavailable(str(error) or "it did not answer in time") from error
