"""`cantina check`"""

import asyncio
from collections import Counter
from functools import partial

import typer
from sqlalchemy import select

from cantina.cli.common import DatabaseOption, fail, hub_for, read_settings
from cantina.core.settings import Settings
from cantina.store.schema import streams
from cantina.streams.audit import faults_in
from cantina_engine.core.text import listed


def check(db: DatabaseOption = None) -> None:
    """Fold every stored game and audit every ledger. Exits 0 only if all agree."""
    asyncio.run(_check(read_settings(db=db)))


async def _check(settings: Settings) -> None:
    checked: Counter[str] = Counter()
    faults = 0
    async with hub_for(settings) as hub:
        for stream, kind in await hub.database.rows(select(streams.c.id, streams.c.kind).order_by(streams.c.opened_at)):
            checked[kind] += 1
            for fault in await hub.database.read(partial(faults_in, hub.services[kind].aggregate, stream)):
                typer.echo(f"{kind} {stream}: {fault}")
                faults += 1
        everything = listed(_counted(checked[kind], kind) for kind in hub.services)
    if faults:
        fail(f"Checked {everything}, and found {_counted(faults, 'fault')}.")
    typer.echo(f"Checked {everything}: all agree.")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
