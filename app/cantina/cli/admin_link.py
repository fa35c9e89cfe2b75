"""`cantina admin-link`"""

import asyncio
import re
from typing import Annotated, Any

import typer

from cantina.access.links import path_with_secret
from cantina.cli.common import DatabaseOption, fail, hub_for, read_settings
from cantina.clubs.commands.door import make_admin_link
from cantina.clubs.decision import ClubDecision
from cantina.clubs.model import Club
from cantina.core import network, tokens
from cantina.core.errors import Refusal
from cantina.core.inputs import name_key
from cantina.core.settings import Settings
from cantina.nights.commands import access as night_access
from cantina.nights.decision import NightDecision
from cantina.nights.model import Night
from cantina.rooms.commands import recovery
from cantina.rooms.decision import RoomDecision
from cantina.rooms.model import Room
from cantina.rooms.service import RoomService
from cantina.store import codes
from cantina.store.schema import streams
from cantina.streams.decision import SERVER, Command, Decide
from cantina.streams.hub import Hub
from cantina.streams.stream import Stream


def admin_link(
    of: Annotated[
        str,
        typer.Argument(metavar="CLUB_NIGHT_OR_ROOM", help="Its link or id, a club's or night's name, or its code."),
    ],
    db: DatabaseOption = None,
    port: Annotated[int | None, typer.Option(help="The port that the server listens on.")] = None,
) -> None:
    """Print a link that makes whoever opens it an admin of a club, or the host of a night or a room."""
    asyncio.run(_print_link(read_settings(db=db, port=port), of.strip()))


async def _print_link(settings: Settings, wanted: str) -> None:
    secret = tokens.new_token()
    async with hub_for(settings) as hub:
        hub.runtime.runs_timers = False
        stream = await _find(hub, wanted)
        decide, effect = _storing(await stream.current(), tokens.digest(secret))
        try:
            await stream.submit(Command(SERVER, f"admin link {tokens.new_token()}", decide))
        except Refusal as refusal:
            fail(refusal.message)
    machine = network.reachable_host(settings.host) or "localhost"
    address = settings.public_url or network.http_address(machine, settings.port)
    typer.echo(effect, err=True)
    typer.echo(address + path_with_secret(stream.service.path.format(stream.id), secret))


def _storing(state: Club | Night | Room, key: str) -> tuple[Decide[Any], str]:
    """The decision that stores the link's key, and what the link will do."""
    if isinstance(state, Club):
        effect = f"Whoever opens this first, within a day, becomes an admin of {state.charter.name}:"
        return ClubDecision.of(lambda decision: make_admin_link(decision, key)), effect
    if isinstance(state, Night):
        effect = f"This is now {state.hosts[0].name}’s personal link, as host of {state.plan.shown_title}:"
        return NightDecision.of(lambda decision: night_access.make_hosts_link(decision, key)), effect
    effect = f"This is now {state.setup.people[state.setup.host or ''].name}’s personal link, as host of that room:"
    return RoomDecision.of(lambda decision: recovery.make_hosts_link(decision, key)), effect


async def _find(hub: Hub, wanted: str) -> Stream[Any]:
    if by_id := await hub.database.rows(streams.select().where(streams.c.id.in_(re.split(r"[/#?]", wanted)))):
        return hub.find(by_id[0].kind, by_id[0].id)
    found = []
    for row in await hub.database.rows(streams.select().where(streams.c.kind != RoomService.name)):
        stream = hub.find(row.kind, row.id)
        name, people = _name_and_people(await stream.current())
        if name_key(name) == name_key(wanted):
            found.append((stream, f"{row.id}  a {row.kind} with {', '.join(people[:4])}"))
    if len(found) > 1:
        fail("\n".join([f"{len(found)} are called “{wanted}”. Give the id of one:", *(line for _, line in found)]))
    if found:
        return found[0][0]
    by_code = await hub.database.read(lambda connection: codes.look_up(connection, wanted.upper(), hub.clock.now()))
    if by_code is None:
        fail(f"No club, night or room in {hub.database.place} has the link, id, name or code “{wanted}”.")
    return hub.find(*by_code)


def _name_and_people(state: Club | Night) -> tuple[str, list[str]]:
    if isinstance(state, Night):
        return state.plan.shown_title, [guest.name for guest in state.guests.values()]
    return state.charter.name, [member.name for member in state.people.active]
