"""What a night's commit tells its rooms."""

from collections.abc import Iterator, Sequence

from cantina.nights import events as e
from cantina.nights.model import Guest, Night
from cantina.nights.table import Table
from cantina.rooms.commands.instructions import Call, Instruction, Open, SeatLatecomer, Update, Vacate, Visitor
from cantina.rooms.setup import Parent, RoomSettings


def visitor(guest: Guest) -> Visitor:
    return Visitor(guest.id, guest.name, guest.devices, guest.host)


def instructions(
    before: Night, after: Night, events: Sequence[e.Event], parent: Parent
) -> Iterator[tuple[str, Instruction]]:
    """Each with the id of the room that it is for."""
    for event in events:
        match event:
            case e.TableOpened(table):
                yield table.room, _opening(after, table, parent)
                if after.sittings[-1].last_round:
                    yield table.room, Call("last_round")
            case e.SatDown(guest, room, brings):
                yield room, SeatLatecomer(visitor(after.guests[guest]), brings)
            case e.Vacated(guest, room, how):
                yield room, Vacate(guest, how)
            case e.Called("last_round", but=untold):
                rooms = (table.room for table in before.sittings[-1].in_play)
                yield from ((room, Call("last_round")) for room in rooms if room not in untold)
            case e.Called(call):
                yield from ((table.room, Call(call)) for table in before.tables_in_play())
            case e.TableCalled(room, to_one):
                yield room, Call(to_one)
            case e.GuestChanged(guest):
                old = before.guests.get(guest.id, guest)
                if visitor(old) != visitor(guest):
                    theirs = (each for each in before.started_tables() if old.host or guest.host or _sat(guest, each))
                    yield from ((table.room, Update(visitor(guest))) for table in theirs)


def _sat(guest: Guest, table: Table) -> bool:
    return guest.id in table.guests


def _opening(night: Night, table: Table, parent: Parent) -> Open:
    return Open(
        game=night.plan.game,
        mode=table.mode,
        rules=night.sittings[-1].rules,
        terms=RoomSettings(table_no=table.number, currency=night.plan.currency),
        parent=parent,
        players=tuple(visitor(night.guests[guest]) for guest in table.guests),
        stewards=tuple(map(visitor, night.hosts)),
        language=night.language,
    )
