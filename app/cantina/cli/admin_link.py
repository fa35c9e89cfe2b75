"""`cantina admin-link`"""

import asyncio
import re
from typing import Annotated, Any

import typer

from cantina.cli.common import DatabaseOption, fail, hub_for, read_settings
from cantina.clubs.commands.door import make_admin_link
from cantina.clubs.decision import ClubDecision
from cantina.clubs.model import Club
from cantina.clubs.service import ClubService
from cantina.core import network, tokens
from cantina.core.inputs import name_key
from cantina.core.settings import Settings
from cantina.nights.commands.door import make_spare_key
from cantina.nights.decision import NightDecision
from cantina.nights.model import Night
from cantina.nights.service import NightService
from cantina.store.schema import streams
from cantina.streams.decision import SERVER, Command
from cantina.streams.hub import Hub
from cantina.streams.stream import Stream


def admin_link(
    of: Annotated[str, typer.Argument(metavar="CLUB_OR_NIGHT", help="Its id, link or name.")],
    db: DatabaseOption = None,
    port: Annotated[int | None, typer.Option(help="The port that the server listens on.")] = None,
) -> None:
    """Print a link that makes whoever opens it an admin of a club, or the host of a night."""
    asyncio.run(_print_link(read_settings(db=db, port=port), of.strip()))


async def _print_link(settings: Settings, wanted: str) -> None:
    secret = tokens.new_token()
    key, command_id = tokens.digest(secret), f"admin link {tokens.new_token()}"
    async with hub_for(settings) as hub:
        stream = await _find(hub, wanted)
        if isinstance(stream.state, Night):
            await stream.submit(
                Command(SERVER, command_id, NightDecision.of(lambda decision: make_spare_key(decision, key)))
            )
            host, title = stream.state.hosts[0].name, stream.state.plan.shown_title
            effect = f"This is now {host}’s personal link, as host of {title}:"
        else:
            await stream.submit(
                Command(SERVER, command_id, ClubDecision.of(lambda decision: make_admin_link(decision, key)))
            )
            effect = f"Whoever opens this first, within a day, becomes an admin of {stream.state.charter.name}:"
    machine = network.reachable_host(settings.host) or "localhost"
    address = settings.public_url or network.http_address(machine, settings.port)
    typer.echo(effect, err=True)
    typer.echo(f"{address}{stream.service.path.format(stream.id)}#key={secret}")


async def _find(hub: Hub, wanted: str) -> Stream[Any]:
    rows = await hub.database.rows(streams.select().where(streams.c.kind.in_([ClubService.name, NightService.name])))
    by_id = [row for row in rows if row.id in re.split(r"[/#?]", wanted)]
    found = []
    for row in by_id or rows:
        stream = hub.stream(hub.services[row.kind], row.id)
        name, people = _name_and_people(await stream.current())
        if by_id or name_key(name) == name_key(wanted):
            found.append((stream, f"{row.id}  a {row.kind} with {', '.join(people[:4])}"))
    if not found:
        fail(f"No club or night in {hub.database.place} has the id, link or name “{wanted}”.")
    if len(found) > 1:
        fail("\n".join([f"{len(found)} are called “{wanted}”. Give the id of one:", *(line for _, line in found)]))
    return found[0][0]


def _name_and_people(state: Club | Night) -> tuple[str, list[str]]:
    if isinstance(state, Night):
        return state.plan.shown_title, [guest.name for guest in state.guests.values()]
    return state.charter.name, [member.name for member in state.people.active]
