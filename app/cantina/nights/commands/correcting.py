"""A host's ruling on a table that played on screen. The game's own record stays as it was played."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cantina.core.errors import Refusal
from cantina.nights import actions as a
from cantina.nights import events as e
from cantina.nights.decision import NightDecision
from cantina.nights.model import Table
from cantina.rooms.parent import Report
from cantina_engine.core.scores import Standing
from cantina_engine.core.text import t
from cantina_engine.core.values import places


def correct(decision: NightDecision, action: a.Correct) -> None:
    decision.must_be_host(t("Only a host can correct a score."))
    table = next((table for table in decision.night.started_tables() if table.room == action.room), None)
    if table is None:
        raise Refusal("illegal", t("That room is not a table of this night."))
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
    totals = {**table.corrections, **action.totals}
    decision.emit(e.Corrected(table.room, {guest: total for guest, total in totals.items() if total != played[guest]}))


def corrected(table: Table, report: Report) -> Report:
    if not (table.corrections and (standing := report.standing)):
        return report
    played = zip(report.players, standing.totals, strict=True)
    totals = tuple(table.corrections.get(player.member or "", total) for player, total in played)
    return replace(report, standing=replace(standing, totals=totals, places=new_places(standing, totals)))


def new_places(standing: Standing, totals: Sequence[int]) -> tuple[int, ...]:
    """By the new totals, and then the game's tie-break. Whoever it put behind a worse total, as a leaver, stays there.

    >>> played = Standing(stage="", rounds_done=1, totals=(10, 30, 30, 5), places=(1, 3, 2, 4), waiting_for=())
    >>> new_places(played, (40, 30, 30, 5))
    (3, 2, 1, 4)
    """
    in_order = sorted(zip(standing.places, standing.totals, strict=True))
    drops = [place for (_, ahead), (place, total) in pairwise(in_order) if total < ahead]
    seats = zip(standing.places, totals, strict=True)
    return places([(sum(drop <= place for drop in drops), total, place) for place, total in seats])
