"""Who sits where: drawing the tables, moving people, latecomers and leavers."""

from dataclasses import replace
from random import SystemRandom
from typing import Literal

from cantina.core.errors import Refusal
from cantina.nights import actions as a
from cantina.nights import events as e
from cantina.nights import seating
from cantina.nights.commands.planning import must_have_mode
from cantina.nights.decision import Draft
from cantina.nights.evolve import without
from cantina.nights.model import Guest, Night, Reseat, Table
from cantina.nights.room_sync import visitor
from cantina.nights.standings import standings
from cantina.rooms.commands.instructions import SeatLatecomer, Vacate


def draw_tables(draft: Draft, reseat: Reseat | None) -> None:
    draft.must_be_host("seat the guests")
    draft.must_be_going()
    night, plan = draft.night, draft.night.plan
    if night.phase == "playing":
        raise Refusal("illegal", "Some tables are still playing. Wait for them, or end the sitting.")
    if len(night.sittings) >= a.MOST_SITTINGS:
        raise Refusal("illegal", f"A night has {a.MOST_SITTINGS} sittings at most.")
    people = [guest.id for guest in night.guests.values() if guest.playing]
    fits = plan.seat_range(plan.mode)
    if len(people) < fits[0]:
        raise Refusal("illegal", f"{plan.box.title} needs {fits[0]} players, and the night has {len(people)}.")
    # A table that had real tiles still has them.
    modes = {table.number: table.mode for table in night.tables}
    groups = _groups(night, people, seating.table_sizes(len(people), plan.table_size, fits), reseat or plan.reseat)
    tables = (Table(number=n, mode=modes.get(n, plan.mode), guests=tuple(group)) for n, group in enumerate(groups, 1))
    draft.tell(e.Arranged(tuple(tables)))


def _groups(night: Night, people: list[str], sizes: list[int], reseat: Reseat) -> seating.Tables:
    luck = SystemRandom()
    if reseat == "standing" and (ranks := standings(night, {})):
        places = {rank.guest: rank.place for rank in ranks}
        luck.shuffle(people)
        return seating.in_order(sorted(people, key=lambda guest: places.get(guest, len(ranks) + 1)), sizes)
    phoneless = {guest for guest in people if not night.guests[guest].devices}
    return seating.mixed(people, sizes, (table.guests for table in night.started_tables()), phoneless, luck)


def find_a_place(draft: Draft, guest: str) -> None:
    """While tables are drawn but not started, a newcomer goes to the smallest that the game lets grow."""
    night = draft.night
    roomy = [each for each in night.seating or () if 0 < len(each.guests) < night.plan.seat_range(each.mode)[-1]]
    if roomy and night.guests[guest].playing and not night.table_of(guest):
        _put(draft, guest, min(roomy, key=lambda table: len(table.guests)))


def give_up_place(draft: Draft, guest: str) -> None:
    if (tables := draft.night.seating) and draft.night.table_of(guest):
        draft.tell(e.Arranged(tuple(without(table, guest) for table in tables)))


def _put(draft: Draft, guest: str, wanted: Table) -> None:
    tables = {table.number: without(table, guest) for table in (*draft.night.tables, wanted)}
    tables[wanted.number] = replace(wanted, guests=(*tables[wanted.number].guests, guest))
    draft.tell(e.Arranged(tuple(tables.values())))


def _table(night: Night, number: int) -> Table:
    table = next((table for table in night.tables if table.number == number), None)
    if table is None:
        raise Refusal("illegal", f"There is no table {number}.")
    return table


def must_be_drawn(draft: Draft, to: str) -> tuple[Table, ...]:
    draft.must_be_host(to)
    if draft.night.seating is None:
        raise Refusal("illegal", f"The time to {to} is after the tables are drawn, and before they start.")
    return draft.night.seating


def move(draft: Draft, action: a.Move) -> None:
    draft.must_be_host("move a guest")
    night, guest = draft.night, draft.guest(action.guest)
    if night.phase == "playing":
        _seat_late(draft, guest, _table(night, action.table))
    elif action.table == len(must_be_drawn(draft, "move a guest")) + 1 <= a.MOST_GUESTS:
        _put(draft, guest.id, Table(number=action.table, mode=night.plan.mode, guests=()))
    else:
        table = _table(night, action.table)
        most = night.plan.seat_range(table.mode)[-1]
        if len(without(table, guest.id).guests) >= most:
            raise Refusal("illegal", f"Table {table.number} is full: this game seats {most}. Swap two guests instead.")
        _put(draft, guest.id, table)
    draft.change(guest.id, playing=True)


def _seat_late(draft: Draft, guest: Guest, table: Table) -> None:
    old = draft.night.table_of(guest.id)
    if old and old.over:
        raise Refusal("illegal", f"{guest.name} has finished this sitting at table {old.number}.")
    draft.rehearse(table, SeatLatecomer(visitor(guest)))
    if old and old is not table:
        draft.tell(e.Vacated(guest.id, old.room, "leave"))
    draft.tell(e.SatDown(guest.id, table.room))


def swap(draft: Draft, action: a.Swap) -> None:
    tables = must_be_drawn(draft, "swap two guests")
    one, other = draft.guest(action.guest).id, draft.guest(action.other).id
    instead = {one: other, other: one}
    swapped = (replace(table, guests=tuple(instead.get(guest, guest) for guest in table.guests)) for table in tables)
    draft.tell(e.Arranged(tuple(swapped)))
    for guest in filter(draft.night.table_of, instead):
        draft.change(guest, playing=True)


def set_mode(draft: Draft, action: a.SetMode) -> None:
    tables = must_be_drawn(draft, "choose how a table plays")
    must_have_mode(draft.night.plan.box, action.mode)
    chosen = _table(draft.night, action.table)
    draft.tell(e.Arranged(tuple(replace(table, mode=action.mode) if table is chosen else table for table in tables)))


def excuse(draft: Draft, action: a.Excuse) -> None:
    guest = draft.own_or_host(action.guest, "excuse another guest")
    draft.must_be_going()
    table = draft.night.table_of(guest.id)
    if action.bot:
        hand_to_bot(draft, guest.id, "give")
    elif table and table.room and not table.over:
        draft.tell(e.Vacated(guest.id, table.room, "leave"))
    give_up_place(draft, guest.id)
    draft.change(guest.id, playing=False)


def rejoin(draft: Draft, action: a.Rejoin) -> None:
    guest = draft.own_or_host(action.guest, "bring another guest back")
    draft.must_be_going()
    draft.change(guest.id, playing=True)
    find_a_place(draft, guest.id)


def hand_to_bot(draft: Draft, guest: str, how: Literal["give", "lend"]) -> None:
    draft.must_be_host("hand a seat to a bot")
    name, table = draft.guest(guest).name, draft.night.table_of(guest)
    if not (table and table.room):
        raise Refusal("illegal", f"{name} is not in a game.")
    draft.rehearse(table, Vacate(guest, how))
    draft.tell(e.Vacated(guest, table.room, how))
