"""Applies a night's events. Nothing is checked here."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, assert_never

from cantina.nights import events as e
from cantina.nights.model import Night, Sitting
from cantina.nights.table import Table


def evolve(night: Night, event: e.Event) -> Night:
    match event:
        case e.Opened(plan, club):
            return Night(plan=plan, club=club)
        case e.Planned(plan):
            return replace(night, plan=plan)
        case e.Arrived(guest):
            return replace(night, guests={**night.guests, guest.id: guest}, arrivals=night.arrivals + 1)
        case e.GuestChanged(guest):
            return replace(night, guests={**night.guests, guest.id: guest})
        case e.StruckOff(gone):
            guests = {key: guest for key, guest in night.guests.items() if key != gone}
            return replace(night, guests=guests, knocks=tuple(each for each in night.knocks if each.guest != gone))
        case e.KnocksChanged(knocks):
            return replace(night, knocks=knocks)
        case e.Locked(locked):
            return replace(night, locked=locked)
        case e.Arranged(tables):
            return replace(night, seating=tables)
        case e.SittingStarted(rules):
            return replace(night, sittings=(*night.sittings, Sitting(rules)), seating=None)
        case e.TableOpened(table):
            others = (without(other, *table.guests) for other in night.sittings[-1].tables)
            return _with_sitting(night, tables=(*others, table))
        case e.SatDown(who, room, brings):
            night = _with_sitting(night, tables=tuple(without(table, who) for table in night.sittings[-1].tables))
            return _with_table(night, room, lambda table: _with_guest(table, who, len(brings)))
        case e.Vacated(who, room, how):
            leavers = () if how == "lend" else (who,)
            return _with_table(night, room, lambda table: replace(table, gone=table.gone + leavers))
        case e.Called("last_round"):
            return _with_sitting(night, last_round=True)
        case e.Called(call):
            return replace(night, paused=call == "pause")
        case e.TableCalled():
            return night
        case e.Reported(room, report):
            return _with_table(night, room, lambda table: replace(table, report=report.as_read()))
        case e.Corrected(room, totals):
            return _with_table(night, room, lambda table: replace(table, corrections=totals))
        case e.RoundAwaited(room, round_no):
            return _with_table(night, room, lambda table: replace(table, awaited_round=round_no))
        case e.Ended(ended):
            return replace(night, ended=ended, seating=None)
        case _:
            assert_never(event)


def without(table: Table, *guests: str) -> Table:
    def others(some: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(guest for guest in some if guest not in guests)

    kept = others(table.guests)
    return table if kept == table.guests else replace(table, guests=kept, gone=others(table.gone))


def _with_guest(table: Table, guest: str, rounds: int) -> Table:
    return replace(
        table, guests=(*table.guests, guest), brought={**table.brought, guest: rounds} if rounds else table.brought
    )


def _with_sitting(night: Night, **changes: Any) -> Night:
    return replace(night, sittings=(*night.sittings[:-1], replace(night.sittings[-1], **changes)))


def _with_table(night: Night, room: str, change: Callable[[Table], Table]) -> Night:
    def changed(sitting: Sitting) -> Sitting:
        return replace(sitting, tables=tuple(change(each) if each.room == room else each for each in sitting.tables))

    return replace(night, sittings=tuple(changed(each) if room in each.rooms else each for each in night.sittings))
