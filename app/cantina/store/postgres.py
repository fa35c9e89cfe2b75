"""PostgreSQL, through asyncpg."""

import asyncpg
from sqlalchemy import URL
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import create_async_engine

from cantina.store.database import Database, T, Unavailable, Work

WAIT_SECONDS = 5


class Postgres(Database):
    shared = True

    def __init__(self, url: URL) -> None:
        self.place = url.render_as_string(hide_password=True)
        arguments: dict[str, object] = {"timeout": WAIT_SECONDS, "command_timeout": WAIT_SECONDS}
        if ssl := url.query.get("sslmode"):
            arguments["ssl"] = ssl
        self._engine = create_async_engine(
            url.set(drivername="postgresql+asyncpg").difference_update_query(["sslmode"]),
            connect_args=arguments,
            pool_timeout=WAIT_SECONDS,
            hide_parameters=True,
        )

    async def read(self, work: Work[T]) -> T:
        return await self.write(work)

    async def write(self, work: Work[T]) -> T:
        try:
            async with self._engine.begin() as connection:
                return await connection.run_sync(work)
        except (IntegrityError, DataError):
            raise
        except DBAPIError as error:
            raise Unavailable(str(error.orig)) from error
        except (OSError, PoolTimeout, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
            raise Unavailable(str(error) or "it did not answer in time") from error

    async def close(self) -> None:
        await self._engine.dispose()
