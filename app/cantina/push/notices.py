"""What there is to tell people about a room, a club or a night. It names no piece and no money."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cantina.access.interface import Person
from cantina.clubs.model import NIGHT, Club
from cantina.nights.model import Night
from cantina.rooms.model import Room
from cantina_engine.core.text import joined, listed, t

State = Room | Club | Night

_TURN = "turn:"


class Notice(NamedTuple):
    """It is raised by the commit that first leaves its `id` standing, and is sent only while that stands."""

    id: str
    devices: tuple[str, ...]
    """All of one person's. If any of them is looking, none is told."""
    text: str
    room: str | None = None
    """The table that a night's notice is about. A tap opens it, and whoever looks at it needs no telling."""
    bot_plays_for: frozenset[str] = frozenset()
    """The seat is lent. While any of these devices is at the table, a bot takes the turn and nobody need be told."""


def standing(state: State) -> list[Notice]:
    """The one that matters most comes last."""
    match state:
        case Room():
            return list(_of_room(state))
        case Club(people=people):
            asked = [(each.id, member.name) for each in people.knocks if (member := people.members.get(each.member))]
            return list(_knocks(asked, (member for member in people.active if member.admin)))
        case Night():
            asked = [(each.id, guest.name) for each in state.knocks if (guest := state.guests.get(each.guest))]
            return [*_knocks(asked, state.hosts), *_tables_ready(state)]


def raised(before: State, after: State, actor: str | None) -> list[Notice]:
    """Nobody is told of what they did themselves, unless the game then waits for them."""
    if _grounds(before) == _grounds(after):
        return []
    old = {notice.id for notice in standing(before)}
    new = (notice for notice in standing(after) if notice.id not in old)
    return [notice for notice in new if actor not in notice.devices or notice.id.startswith(_TURN)]


def title(state: State) -> str:
    match state:
        case Room(setup=setup):
            name = joined([setup.title, setup.parent_name], " · ")
            return name or t("{game}: {names}", game=setup.definition.title, names=listed(_seated(state)))
        case Club():
            return state.charter.name
        case Night():
            return state.plan.shown_title


def turn_notice(room: Room, seat: int) -> Notice | None:
    """`None` unless the game waits for a person in that seat."""
    setup = room.setup
    if seat not in room.awaited or setup.mode != "play" or setup.paused:
        return None
    player = setup.players[seat]
    text = t("It is {name}’s turn.", name=player.name) if player.keeper else t("It is your turn.")
    company = setup.attendants if setup.seats[seat].lent_to else frozenset()
    # Whoever ends a round may lead the next, and has often put their phone away by then.
    return Notice(f"{_TURN}{player.id}:{_round(room)}", setup.phones(player), text, bot_plays_for=company)


def _round(room: Room) -> int:
    return room.play.state.round if room.play else 0


def _grounds(state: State) -> tuple[object, ...]:
    """Most commits leave these alone, and so raise nothing."""
    match state:
        case Room():
            return state.setup, state.awaited, state.phase, _round(state)
        case Club():
            return (state.people.knocks,)
        case Night():
            return state.knocks, state.draft, state.tables


def _of_room(room: Room) -> Iterator[Notice]:
    setup = room.setup
    here = [player for player, seat in zip(setup.players, setup.seats, strict=True) if seat.status == "playing"]
    asked = [(knock.id, knock.name or setup.people[knock.player].name) for knock in setup.knocks]
    yield from _knocks(asked, (person for person in setup.people.values() if setup.is_host(person)))
    if setup.game_no > 1 and room.phase != "over":
        for player in here:
            yield Notice(f"rematch:{setup.game_no}:{player.id}", setup.phones(player), t("A rematch is on."))
    # At a real table everybody has seen the end, and a night has its own next thing to tell.
    if room.phase == "over" and setup.mode == "play" and not (setup.parent and setup.parent.kind == NIGHT):
        for player in here:
            yield Notice(f"over:{setup.game_no}:{player.id}", setup.phones(player), t("The game is over. See who won."))
    yield from filter(None, (turn_notice(room, seat) for seat in room.awaited))


def _tables_ready(night: Night) -> Iterator[Notice]:
    """From when a guest is shown their table, and again if they are moved."""
    if night.ended or (night.seating is not None and night.draft):
        return
    for table in (each for each in night.tables if not each.over):
        text = t("Your table is ready: table {number}.", number=table.number)
        for guest in filter(None, map(night.guests.get, table.present)):
            room = table.room if table.report else None
            yield Notice(f"ready:{night.sitting_no}:{table.number}:{guest.id}", guest.devices, text, room)


def _knocks(asked: list[tuple[str, str]], hosts: Iterable[Person]) -> Iterator[Notice]:
    for host in hosts if asked else ():
        for knock, name in asked:
            yield Notice(f"knock:{knock}:{host.id}", host.devices, t("{name} asks to be let in.", name=name))


def _seated(room: Room) -> list[str]:
    return [name for name, seat in zip(room.setup.names, room.setup.seats, strict=True) if seat.status != "removed"]
