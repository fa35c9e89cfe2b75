"""Drawing the tables. All the sittings to come are planned together, and the plan is mended as people come and go.

The search is too slow for a decision. So `request` says what to search for, a worker does it, and the decision is
handed what it found.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from cantina.core.errors import Refusal
from cantina.nights import actions as a
from cantina.nights import events as e
from cantina.nights import seating
from cantina.nights.commands.placing import find_a_place, must_be_drawn
from cantina.nights.decision import NightDecision
from cantina.nights.model import Night, Tables
from cantina.nights.standings import standings
from cantina.nights.table import Table
from cantina_engine.core.text import t

Drawing = a.DrawTables | a.PlanSeating


@dataclass(frozen=True, slots=True)
class Request:
    known: tuple[Tables, ...]
    """The first sittings, as far as they need no search."""
    search: Callable[[], seating.Plan] | None = None
    """For the rest. It can be sent to a worker."""

    def with_found(self, found: seating.Plan | None) -> tuple[Tables, ...]:
        return (*self.known, *map(_frozen, found.sittings if found else ()))


def request(decision: NightDecision, action: Drawing) -> Request:
    night, plan, luck = decision.night, decision.night.plan, Random(decision.moment.chance.seed())
    people = _people(decision, action)
    sizes = seating.table_sizes(len(people), plan.table_size, plan.seat_range(plan.mode))
    reseat, wishes = (isinstance(action, a.DrawTables) and action.reseat) or plan.reseat, _wishes(night)
    drawn = (_frozen([table.guests for table in night.seating]),) if night.seating else ()
    known = drawn if isinstance(action, a.PlanSeating) else ()
    # Who will lead is not known ahead, so those sittings are planned one at a time.
    count = (max(1, plan.sittings - len(night.sittings)) if reseat == "mix" else 1) - len(known)
    if not count or sizes == [len(people)]:
        return Request(known + ((tuple(people),),) * count)
    if reseat == "standing" and (ranks := standings(night, {})):
        places = {rank.guest: rank.place for rank in ranks}
        order = sorted(luck.sample(people, len(people)), key=lambda guest: places.get(guest, len(ranks) + 1))
        tables = _frozen(seating.in_order(order, sizes))
        if not wishes.unmet_by([tables]):
            return Request((tables,))
        return Request((), partial(seating.plan, [sizes], people, [], wishes, (), luck, seating.Plan([tables])))

    first = len(night.sittings) + len(known) + 1
    on_paper, afresh = first in night.printed, bool(drawn) and not known
    earlier = {} if afresh else night.printed if on_paper else night.planned
    kept = [earlier[number] for number in range(first, first + count) if number in earlier]
    if on_paper and len(kept) == count and not wishes.unmet_by(kept) and all(_fits(it, people, sizes) for it in kept):
        return Request(known + tuple(kept))
    past = [*(table.guests for table in night.started_tables()), *(table for tables in known for table in tables)]
    phoneless = {guest for guest in people if not night.guests[guest].devices}
    keep = seating.Plan(kept, printed=on_paper and isinstance(action, a.DrawTables)) if kept else None
    return Request(known, partial(seating.plan, [sizes] * count, people, past, wishes, phoneless, luck, keep))


def draw_tables(decision: NightDecision, action: a.DrawTables) -> None:
    night, sittings = decision.night, _planned(decision, action)
    if night.seating and night.printed:
        decision.emit(e.SeatingPlanned((), for_print=True))
    # A table that had real tiles still has them.
    modes = {table.number: table.mode for table in night.tables}
    # People may have come and gone during the search.
    here = [guest.id for guest in night.guests.values() if guest.to_seat]
    tables = (
        Table(number=n, mode=modes.get(n, night.plan.mode), guests=tuple(guest for guest in group if guest in here))
        for n, group in enumerate(sittings[0], 1)
    )
    decision.emit(e.SeatingPlanned(sittings), e.Arranged(tuple(tables)))
    for guest in set(here).difference(*sittings[0]):
        find_a_place(decision, guest)
    if action.draft != night.draft:
        decision.emit(e.Drafted(action.draft))


def plan_for_print(decision: NightDecision, action: a.PlanSeating) -> None:
    decision.emit(e.SeatingPlanned(_planned(decision, action), for_print=True))


def show_seating(decision: NightDecision) -> None:
    decision.must_be_host(t("Only a host can show the seating."))
    must_be_drawn(decision, t("The time to show the seating is after the tables are drawn, and before they start."))
    decision.emit(e.Drafted(False))


def _planned(decision: NightDecision, action: Drawing) -> tuple[Tables, ...]:
    _people(decision, action)
    if not (sittings := decision.found.get(len(decision.night.sittings))):
        raise Refusal("stale", t("The night has moved on. Seat everyone again."))
    return sittings


def _people(decision: NightDecision, action: Drawing) -> list[str]:
    """Those to be seated. It refuses if nobody can be."""
    decision.must_be_host(t("Only a host can seat the guests."))
    decision.must_be_going()
    night, plan, ahead = decision.night, decision.night.plan, isinstance(action, a.PlanSeating)
    if night.phase == "playing" and not ahead:
        raise Refusal("illegal", t("Some tables are still playing. Wait for them, or end the sitting."))
    if len(night.sittings) >= a.MOST_SITTINGS:
        raise Refusal("illegal", t("A night has {most} sittings at most.", most=a.MOST_SITTINGS))
    people = [guest.id for guest in night.guests.values() if (guest.playing if ahead else guest.to_seat)]
    if len(people) < (least := plan.seat_range(plan.mode)[0]):
        too_few = t(
            "{game} needs {least} players, and the night has {count}.",
            game=plan.definition.title,
            least=least,
            count=len(people),
        )
        raise Refusal("illegal", too_few)
    return people


def _wishes(night: Night) -> seating.Wishes:
    here = night.wishes_here.values()
    return seating.Wishes(
        apart=[wish.people for wish in here if wish.kind == "apart"],
        together=[wish.people for wish in here if wish.kind == "together"],
        staying={wish.people[0]: wish.table - 1 for wish in here if wish.table},
    )


def _fits(tables: Tables, people: Sequence[str], sizes: Sequence[int]) -> bool:
    return sorted(map(len, tables)) == sorted(sizes) and set(people).issuperset(set().union(*tables))


def _frozen(tables: Sequence[Sequence[str]]) -> Tables:
    return tuple(map(tuple, tables))
