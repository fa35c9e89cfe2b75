"""`cantina admin-link`"""

import asyncio
import re
from typing import Annotated

import typer

from cantina import network, tokens
from cantina.clubs.door import make_admin_link
from cantina.clubs.kind import Clubs
from cantina.clubs.minutes import minuted
from cantina.commands.common import DatabaseOption, fail, hub_for, read_settings
from cantina.inputs import name_key
from cantina.settings import Settings
from cantina.store.tables import streams
from cantina.streams.hub import Hub
from cantina.streams.kind import SERVER, Command


def admin_link(
    club: Annotated[str, typer.Argument(help="The club's id, link or name.")],
    db: DatabaseOption = None,
    port: Annotated[int | None, typer.Option(help="The port that the server listens on.")] = None,
) -> None:
    """Print a link that makes whoever opens it an admin of a club. It works once, within a day."""
    asyncio.run(_print_link(read_settings(db=db, port=port), club.strip()))


async def _print_link(settings: Settings, wanted: str) -> None:
    secret = tokens.new_token()
    async with hub_for(settings) as hub:
        stream = hub.stream(hub.kind(Clubs), await _find(hub, wanted))
        decide = minuted(lambda minutes: make_admin_link(minutes, tokens.digest(secret)))
        club = (await stream.submit(Command(SERVER, f"admin link {tokens.new_token()}", decide))).state
    host = network.reachable_host(settings.host) or "localhost"
    address = settings.public_url or network.http_address(host, settings.port)
    typer.echo(f"Whoever opens this first, within a day, becomes an admin of {club.charter.name}:", err=True)
    typer.echo(address + Clubs.path_with_key(stream.id, secret))


async def _find(hub: Hub, wanted: str) -> str:
    ids = [row.id for row in await hub.database.rows(streams.select().where(streams.c.kind == Clubs.name))]
    if found := set(ids).intersection(re.split(r"[/#?]", wanted)):
        return str(found.pop())
    clubs = {each: await hub.stream(hub.kind(Clubs), each).current() for each in ids}
    named = {each: club for each, club in clubs.items() if name_key(club.charter.name) == name_key(wanted)}
    if not named:
        fail(f"No club in {hub.database.place} has the id, link or name “{wanted}”.")
    if len(named) > 1:
        choices = (f"{each}  {', '.join(m.name for m in club.people.active[:4])}" for each, club in named.items())
        fail("\n".join([f"{len(named)} clubs are called “{wanted}”. Give the id of one:", *choices]))
    return str(next(iter(named)))
