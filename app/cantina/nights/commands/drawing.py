"""Drawing the tables. All the sittings to come are planned together, and the plan is mended as people come and go."""

from collections.abc import Sequence
from random import Random

from cantina.core.errors import Refusal
from cantina.nights import actions as a
from cantina.nights import events as e
from cantina.nights import seating
from cantina.nights.commands.placing import must_be_drawn
from cantina.nights.decision import NightDecision
from cantina.nights.model import Night, Reseat, Tables
from cantina.nights.standings import standings
from cantina.nights.table import Table
from cantina_engine.core.text import t


def draw_tables(decision: NightDecision, action: a.DrawTables) -> None:
    night, plan = decision.night, decision.night.plan
    if night.phase == "playing" and not night.ended:
        decision.must_be_host(t("Only a host can seat the guests."))
        raise Refusal("illegal", t("Some tables are still playing. Wait for them, or end the sitting."))
    people = _people(decision, [guest.id for guest in night.guests.values() if guest.to_seat])
    sittings = _planned(night, people, action.reseat or plan.reseat, Random(decision.moment.chance.seed()))
    # A table that had real tiles still has them.
    modes = {table.number: table.mode for table in night.tables}
    tables = (Table(number=n, mode=modes.get(n, plan.mode), guests=group) for n, group in enumerate(sittings[0], 1))
    decision.emit(e.SeatingPlanned(sittings), e.Arranged(tuple(tables)))
    if action.draft != night.draft:
        decision.emit(e.Drafted(action.draft))


def plan_for_print(decision: NightDecision) -> None:
    night = decision.night
    people = _people(decision, [guest.id for guest in night.guests.values() if guest.playing])
    sittings = _planned(night, people, night.plan.reseat, Random(decision.moment.chance.seed()))
    decision.emit(e.SeatingPlanned(sittings, for_print=True))


def show_seating(decision: NightDecision) -> None:
    decision.must_be_host(t("Only a host can show the seating."))
    must_be_drawn(decision, t("The time to show the seating is after the tables are drawn, and before they start."))
    decision.emit(e.Drafted(False))


def _people(decision: NightDecision, people: list[str]) -> list[str]:
    decision.must_be_host(t("Only a host can seat the guests."))
    decision.must_be_going()
    plan = decision.night.plan
    if len(decision.night.sittings) >= a.MOST_SITTINGS:
        raise Refusal("illegal", t("A night has {most} sittings at most.", most=a.MOST_SITTINGS))
    if len(people) < (least := plan.seat_range(plan.mode)[0]):
        too_few = t(
            "{game} needs {least} players, and the night has {count}.",
            game=plan.definition.title,
            least=least,
            count=len(people),
        )
        raise Refusal("illegal", too_few)
    return people


def _planned(night: Night, people: list[str], reseat: Reseat, luck: Random) -> tuple[Tables, ...]:
    plan = night.plan
    sizes = seating.table_sizes(len(people), plan.table_size, plan.seat_range(plan.mode))
    if reseat == "standing" and (ranks := standings(night, {})):
        places = {rank.guest: rank.place for rank in ranks}
        luck.shuffle(people)
        return (_tables(seating.in_order(sorted(people, key=lambda guest: places.get(guest, len(ranks) + 1)), sizes)),)
    phoneless = {guest for guest in people if not night.guests[guest].devices}
    return (_tables(seating.mixed(people, sizes, (table.guests for table in night.started_tables()), phoneless, luck)),)


def _tables(groups: Sequence[Sequence[str]]) -> Tables:
    return tuple(map(tuple, groups))
