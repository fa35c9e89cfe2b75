"""Who sits where once the tables are drawn: moving people, latecomers and leavers."""

from dataclasses import replace
from typing import Literal

from cantina.core.errors import Refusal
from cantina.nights import actions as a
from cantina.nights import events as e
from cantina.nights.commands.correcting import end_if_handed_in
from cantina.nights.commands.planning import must_have_mode
from cantina.nights.decision import NightDecision
from cantina.nights.evolve import without
from cantina.nights.model import Guest, Night
from cantina.nights.results import table_result
from cantina.nights.room_sync import visitor
from cantina.nights.table import Table
from cantina.rooms.commands.instructions import SeatLatecomer, Vacate
from cantina_engine.core.text import Text, t


def find_a_place(decision: NightDecision, guest: str) -> None:
    """While tables are drawn but not started, a newcomer goes to the smallest that the game lets grow."""
    night = decision.night
    roomy = [each for each in night.seating or () if 0 < len(each.guests) < night.plan.seat_range(each.mode)[-1]]
    if roomy and night.guests[guest].to_seat and not night.table_of(guest):
        _put(decision, guest, min(roomy, key=lambda table: len(table.guests)))


def welcome(decision: NightDecision, guest: str) -> None:
    """Somebody who was expected is here."""
    if not decision.night.guests[guest].arrived:
        decision.change(guest, arrived=True)
        find_a_place(decision, guest)


def give_up_place(decision: NightDecision, guest: str) -> None:
    if (tables := decision.night.seating) and decision.night.table_of(guest):
        decision.emit(e.Arranged(tuple(without(table, guest) for table in tables)))


def _put(decision: NightDecision, guest: str, wanted: Table) -> None:
    tables = {table.number: without(table, guest) for table in (*decision.night.tables, wanted)}
    tables[wanted.number] = replace(wanted, guests=(*tables[wanted.number].guests, guest))
    decision.emit(e.Arranged(tuple(tables.values())))


def _table(night: Night, number: int) -> Table:
    table = next((table for table in night.tables if table.number == number), None)
    if table is None:
        raise Refusal("illegal", t("There is no table {number}.", number=number))
    return table


def must_be_drawn(decision: NightDecision, otherwise: Text) -> tuple[Table, ...]:
    if decision.night.seating is None:
        raise Refusal("illegal", otherwise)
    return decision.night.seating


def move(decision: NightDecision, action: a.Move) -> None:
    decision.must_be_host(t("Only a host can move a guest."))
    night, guest = decision.night, decision.guest(action.guest)
    if night.phase == "playing":
        _seat_late(decision, guest, _table(night, action.table))
    else:
        _seat_early(decision, guest, action.table)
    decision.change(guest.id, playing=True, arrived=True)


def _seat_early(decision: NightDecision, guest: Guest, number: int) -> None:
    night = decision.night
    tables = must_be_drawn(
        decision, t("The time to move a guest is after the tables are drawn, and before they start.")
    )
    if number == len(tables) + 1 <= a.MOST_GUESTS:
        _put(decision, guest.id, Table(number=number, mode=night.plan.mode, guests=()))
        return
    table = _table(night, number)
    most = night.plan.seat_range(table.mode)[-1]
    if len(without(table, guest.id).guests) >= most:
        full = t("Table {number} is full: this game seats {most}. Swap two guests instead.", number=number, most=most)
        raise Refusal("illegal", full)
    _put(decision, guest.id, table)


def _seat_late(decision: NightDecision, guest: Guest, table: Table) -> None:
    old = decision.night.table_of(guest.id)
    if old and old.over and guest.id in table_result(old).finishes:
        raise Refusal(
            "illegal", t("{name} has finished this sitting at table {number}.", name=guest.name, number=old.number)
        )
    counts_at = decision.night.counting_table(guest.id)
    brings = decision.points_by_round(counts_at).get(guest.id, ()) if counts_at and counts_at is not table else ()
    decision.rehearse(table, SeatLatecomer(visitor(guest), brings))
    if old and old is not table and not old.over:
        decision.emit(e.Vacated(guest.id, old.room, "leave"))
    decision.emit(e.SatDown(guest.id, table.room, brings))
    if old:
        end_if_handed_in(decision, old.room)


def swap(decision: NightDecision, action: a.Swap) -> None:
    decision.must_be_host(t("Only a host can swap two guests."))
    tables = must_be_drawn(
        decision, t("The time to swap two guests is after the tables are drawn, and before they start.")
    )
    one, other = decision.guest(action.guest).id, decision.guest(action.other).id
    instead = {one: other, other: one}
    swapped = (replace(table, guests=tuple(instead.get(guest, guest) for guest in table.guests)) for table in tables)
    decision.emit(e.Arranged(tuple(swapped)))
    for guest in filter(decision.night.table_of, instead):
        decision.change(guest, playing=True, arrived=True)


def set_mode(decision: NightDecision, action: a.SetMode) -> None:
    decision.must_be_host(t("Only a host can choose how a table plays."))
    tables = must_be_drawn(
        decision, t("The time to choose how a table plays is after the tables are drawn, and before they start.")
    )
    must_have_mode(decision.night.plan.definition, action.mode)
    chosen = _table(decision.night, action.table)
    decision.emit(e.Arranged(tuple(replace(table, mode=action.mode) if table is chosen else table for table in tables)))


def excuse(decision: NightDecision, action: a.Excuse) -> None:
    guest = decision.own_or_host(action.guest, t("Only a host can excuse another guest."))
    decision.must_be_going()
    table = decision.night.table_of(guest.id)
    if action.bot:
        hand_to_bot(decision, guest.id, "give")
    elif table and table.room and not table.over:
        decision.emit(e.Vacated(guest.id, table.room, "leave"))
        end_if_handed_in(decision, table.room)
    give_up_place(decision, guest.id)
    decision.change(guest.id, playing=False)


def rejoin(decision: NightDecision, action: a.Rejoin) -> None:
    guest = decision.own_or_host(action.guest, t("Only a host can bring another guest back."))
    decision.must_be_going()
    decision.change(guest.id, playing=True)
    find_a_place(decision, guest.id)


def hand_to_bot(decision: NightDecision, guest: str, how: Literal["give", "lend"]) -> None:
    decision.must_be_host(t("Only a host can hand a seat to a bot."))
    name, table = decision.guest(guest).name, decision.night.table_of(guest)
    if not (table and table.room):
        raise Refusal("illegal", t("{name} is not in a game.", name=name))
    decision.rehearse(table, Vacate(guest, how))
    decision.emit(e.Vacated(guest, table.room, how))
