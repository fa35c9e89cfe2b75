"""A host's rulings on a table's result. The game's own record stays as it was played."""

from cantina.core.errors import Refusal
from cantina.nights import actions as a
from cantina.nights import events as e
from cantina.nights.decision import NightDecision
from cantina.nights.results import table_result
from cantina.nights.table import Table
from cantina_engine.core.text import plural, t


def correct(decision: NightDecision, action: a.Correct) -> None:
    decision.must_be_host(t("Only a host can correct a score."))
    table = _table_in(decision, action.room)
    if table.mode == "score":
        raise Refusal("illegal", t("Table {number} keeps its own score. Correct it there.", number=table.number))
    if decision.night.plan.definition.for_money:
        raise Refusal("illegal", t("Money that was played for on screen cannot be corrected."))
    if not (table.over and table.report and (standing := table.report.standing) and standing.rounds_done):
        raise Refusal("illegal", t("Table {number} has no result yet.", number=table.number))
    played = {player.member: total for player, total in zip(table.report.players, standing.totals, strict=True)}
    for guest in map(decision.guest, action.totals):
        if guest.id not in table.guests or guest.id not in played:
            raise Refusal("illegal", t("{name} has no result at table {number}.", name=guest.name, number=table.number))
        if action.totals[guest.id] < 0:
            raise Refusal("illegal", t("{name}’s total cannot be below 0.", name=guest.name))
    totals = {**table.corrections, **action.totals}
    decision.emit(e.Corrected(table.room, {guest: total for guest, total in totals.items() if total != played[guest]}))


def enter_totals(decision: NightDecision, action: a.EnterTotals) -> None:
    """Whatever rounds its room holds stay there, and no longer count once every total is in."""
    decision.must_be_host(t("Only a host can enter a table’s totals."))
    night, table = decision.night, _table_in(decision, action.room)
    if table.mode != "score" or night.plan.definition.for_money:
        raise Refusal("illegal", t("Only a real table that scores points can hand in totals."))
    for guest in map(decision.guest, action.totals):
        if guest.id not in table.guests:
            raise Refusal("illegal", t("{name} has no result at table {number}.", name=guest.name, number=table.number))
    most = next(each.rounds for each in night.sittings if table.room in each.rooms) or night.plan.rounds
    if (rounds := action.rounds or table.paper_rounds or most) > most:
        raise Refusal("illegal", plural("That sitting has {count} round.", "That sitting has {count} rounds.", most))
    totals = {guest: total for guest, total in {**table.paper, **action.totals}.items() if total is not None}
    decision.emit(e.TotalsEntered(table.room, totals, rounds))
    end_if_handed_in(decision, table.room)


def end_if_handed_in(decision: NightDecision, room: str) -> None:
    """The last total that a table waits for is entered, or its guest leaves."""
    table = _table_in(decision, room)
    if table.has_totals and not table.over:
        decision.emit(e.TableCalled(room, "end"))


def reopen_table(decision: NightDecision, room: str) -> None:
    decision.must_be_host(t("Only a host can reopen a table."))
    table = _table_in(decision, room)
    result = table_result(table)
    if not (result.unentered and result.report and result.report.standing):
        raise Refusal("stale", t("Table {number} is not waiting for any scores.", number=table.number))
    if table.over:
        decision.emit(e.RoundAwaited(room, result.report.standing.rounds_done + 1), e.TableCalled(room, "reopen"))


def count_table(decision: NightDecision, room: str) -> None:
    decision.must_be_host(t("Only a host can say that a table counts."))
    table = _table_in(decision, room)
    if table.awaited_round and not table.over:
        decision.emit(e.TableCalled(room, "end"))
    decision.emit(e.RoundAwaited(room, 0))


def tick_payments(decision: NightDecision, action: a.TickPayments) -> None:
    decision.must_be_host(t("Only a host can say who has paid."))
    if not all(at in range(len(decision.night.earlier_payments)) for at in action.payments):
        raise Refusal("stale", t("That payment is not on the list."))
    decision.emit(e.PaymentsTicked(tuple(action.payments), action.paid))


def _table_in(decision: NightDecision, room: str) -> Table:
    found = decision.night.table_in(room)
    if found is None:
        raise Refusal("illegal", t("That room is not a table of this night."))
    return found[1]
