"""Applies a night's events. Nothing is checked here."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, assert_never

from cantina.core.clock import MINUTE
from cantina.nights import events as e
from cantina.nights.model import EarlierPayment, Night, Sitting
from cantina.nights.table import Table


def evolve(night: Night, event: e.Event) -> Night:
    match event:
        case e.Opened(plan, club, language):
            return Night(plan=plan, club=club, language=language)
        case e.Planned(plan):
            return replace(night, plan=plan)
        case e.Arrived(guest):
            return replace(night, guests={**night.guests, guest.id: guest}, arrivals=night.arrivals + 1)
        case e.GuestChanged(guest):
            return replace(night, guests={**night.guests, guest.id: guest})
        case e.StruckOff(gone):
            guests = {key: guest for key, guest in night.guests.items() if key != gone}
            knocks = tuple(each for each in night.knocks if each.guest != gone)
            wishes = (wish.renamed(lambda each: None if each == gone else each) for wish in night.wishes)
            return replace(night, guests=guests, knocks=knocks, wishes=tuple(filter(None, wishes)))
        case e.KnocksChanged(knocks):
            return replace(night, knocks=knocks)
        case e.Locked(locked):
            return replace(night, locked=locked)
        case e.Arranged(tables):
            return replace(night, seating=tables)
        case e.Drafted(draft):
            return replace(night, draft=draft)
        case e.SeatingPlanned(sittings, for_print):
            planned = dict(enumerate(sittings, len(night.sittings) + 1))
            return replace(night, planned=planned, printed=planned if for_print else night.printed)
        case e.Wished(added, dropped):
            kept = (wish for wish in night.wishes if wish not in dropped)
            return replace(night, wishes=tuple(dict.fromkeys((*kept, *added))))
        case e.JoinedClub(club):
            return replace(night, club=club)
        case e.SittingStarted(rules, rounds, at):
            sitting = Sitting(rules, rounds=rounds, started_at=at)
            return replace(night, sittings=(*night.sittings, sitting), seating=None, draft=False)
        case e.TimeAdded(minutes):
            return _with_sitting(night, added=night.sittings[-1].added + minutes * MINUTE)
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
        case e.Called("pause", at):
            return night if night.paused else replace(night, paused=True, paused_at=at)
        case e.Called(_, at):
            if night.paused and night.paused_at and night.phase == "playing":
                night = _with_sitting(night, paused_for=night.sittings[-1].paused_for + max(0, at - night.paused_at))
            return replace(night, paused=False, paused_at=0)
        case e.FoundOnPaper(rounds):
            return _with_sitting(night, on_paper=rounds)
        case e.TableCalled():
            return night
        case e.Reported(room, report, at):
            night = _with_table(night, room, lambda table: replace(table, report=report.as_read()))
            ends = night.sittings and not (night.sittings[-1].in_play or night.sittings[-1].ended_at)
            return _with_sitting(night, ended_at=at) if ends else night
        case e.TotalsEntered(room, totals, rounds):
            return _with_table(night, room, lambda table: replace(table, paper=totals, paper_rounds=rounds))
        case e.Corrected(room, totals):
            return _with_table(night, room, lambda table: replace(table, corrections=totals))
        case e.RoundAwaited(room, round_no):
            return _with_table(night, room, lambda table: replace(table, awaited_round=round_no))
        case e.Ended(ended):
            return replace(night, ended=ended, seating=None, draft=False)
        case e.MoneyChanged(at, debts, envelopes):
            earlier = (*night.earlier_payments, *(EarlierPayment(it.payer, it.payee, it.amount) for it in debts))
            envelopes = envelopes or night.earlier_envelopes
            return replace(night, earlier_payments=earlier, earlier_envelopes=envelopes, money_changed_at=at)
        case e.PaymentsTicked(some, paid):
            ticked = (replace(it, paid=paid) if at in some else it for at, it in enumerate(night.earlier_payments))
            return replace(night, earlier_payments=tuple(ticked))
        case _:
            assert_never(event)


def without(table: Table, *guests: str) -> Table:
    def others(some: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(guest for guest in some if guest not in guests)

    kept = others(table.guests)
    return table if kept == table.guests else replace(table, guests=kept, gone=others(table.gone))


def _with_guest(table: Table, guest: str, rounds: int) -> Table:
    return replace(table, guests=(*table.guests, guest), brought={**table.brought, guest: rounds})


def _with_sitting(night: Night, **changes: Any) -> Night:
    return replace(night, sittings=(*night.sittings[:-1], replace(night.sittings[-1], **changes)))


def _with_table(night: Night, room: str, change: Callable[[Table], Table]) -> Night:
    def changed(sitting: Sitting) -> Sitting:
        return replace(sitting, tables=tuple(change(each) if each.room == room else each for each in sitting.tables))

    return replace(night, sittings=tuple(changed(each) if room in each.rooms else each for each in night.sittings))
