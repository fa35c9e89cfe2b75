"""What the commands share: reading settings, opening the database, and failing in one line."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError

from cantina.core.clock import Clock
from cantina.core.errors import Refusal
from cantina.core.settings import Settings
from cantina.services import open_hub
from cantina.store.database import Unavailable, Unusable
from cantina.streams.hub import Hub
from cantina.streams.runtime import ChanceSource, secret_chance

DatabaseOption = Annotated[
    str | None, typer.Option("--db", help="sqlite:///FILE or postgresql://…  \\[default: a file in your data folder]")
]


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def read_settings(**flags: Any) -> Settings:
    """Flags that were given win over variables."""
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        source = f"--{name}" if name in given else f"CANTINA_{name.upper()}"
        fail(f"{source}: {fault['msg'].removeprefix('Value error, ').rstrip('.')}.")


@asynccontextmanager
async def hub_for(
    settings: Settings, clock: Clock | None = None, chance: ChanceSource = secret_chance, *, create: bool = False
) -> AsyncIterator[Hub]:
    try:
        hub = await open_hub(settings, clock, chance, create=create)
    except Unusable as error:
        fail(str(error))
    try:
        yield hub
    except Unavailable as error:
        fail(f"The database at {hub.database.place} is unavailable: {error}.")
    except Refusal as refusal:
        fail(refusal.message)
    finally:
        await hub.close()
