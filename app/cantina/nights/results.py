"""What a table's game means for the night: who is ranked there, in which place, and whether it counts yet."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from itertools import pairwise

from cantina.nights.table import Table
from cantina.rooms.model import Room
from cantina.rooms.parent import Report, report
from cantina_engine import SeededChance, definitions
from cantina_engine.core.scores import Standing
from cantina_engine.core.table_commands import EndEarly
from cantina_engine.core.values import Seat, places

FOR_A_WIN = 100

Live = Mapping[str, Room]
"""Rooms by id, which are further on than their last reports."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Finish:
    """How a guest ended a sitting, or stands in it."""

    table: int
    place: int
    out_of: int
    score: Fraction
    total: int
    """Points, or net money."""
    share: Fraction | int
    """`total`, as if a shared pot had left no odd cent."""
    rounds: int


@dataclass(frozen=True, slots=True, kw_only=True)
class TableResult:
    report: Report | None
    totals: tuple[int, ...] = ()
    """By seat, with the host's corrections."""
    places: tuple[int | None, ...] = ()
    """By seat. `None` for a guest who has moved to another table."""
    rounds: int = 0
    """How many it has finished."""
    unentered: bool = False
    """It is a real table that was stopped before its scores were in."""
    counts: bool = False
    finishes: Mapping[str, Finish] = field(default_factory=dict)
    """By guest. At a table that is playing its first round, all are level."""
    unplaced: Mapping[str, int] = field(default_factory=dict)
    """The totals of guests with no place here: 0 if the table does not count, and the money that a mover lost."""


@dataclass(frozen=True, eq=False)
class SittingResult:
    finishes: Mapping[str, Finish]
    totals: Mapping[str, int]
    """Points or net money, by guest."""


def scaled(place: int, table_places: Sequence[int]) -> Fraction:
    """100 for the first at a table and 0 for the last, in even steps. Those who tie share their steps.

    >>> [int(scaled(place, (1, 2, 2, 4, 5))) for place in (1, 2, 4, 5)]
    [100, 62, 25, 0]
    """
    if len(table_places) == 1:
        return Fraction(FOR_A_WIN)
    behind = sum(other > place for other in table_places)
    level = table_places.count(place) - 1
    return _part_of_a_win(2 * behind + level, 2 * (len(table_places) - 1))


@cache
def _part_of_a_win(steps: int, out_of: int) -> Fraction:
    return Fraction(FOR_A_WIN * steps, out_of)


def sitting_result(tables: Iterable[TableResult]) -> SittingResult:
    """A sitting is empty until one of its tables counts."""
    finishes: dict[str, Finish] = {}
    totals: Counter[str] = Counter()
    counts = False
    for table in tables:
        finishes.update(table.finishes)
        totals.update({guest: finish.total for guest, finish in table.finishes.items()})
        totals.update(table.unplaced)
        counts |= table.counts
    return SittingResult(finishes, totals) if counts else SittingResult({}, {})


def table_result(table: Table, room: Room | None = None) -> TableResult:
    latest = report(room) if room else table.report
    if latest is None or (standing := latest.standing) is None:
        return TableResult(report=latest)
    for_money, over = definitions()[latest.game].for_money, latest.winners is not None
    members = [player.member for player in latest.players]
    if table.has_totals:
        standing = _from_paper(table, latest, standing)
    totals = tuple(
        table.corrections.get(guest or "", total) for guest, total in zip(members, standing.totals, strict=True)
    )
    order = standing.places
    if table.corrections:
        leavers = [seat for seat, player in enumerate(latest.players) if player.left or player.member in table.gone]
        order = corrected_places(standing, totals, leavers)
    seats = [seat for seat, guest in enumerate(members) if guest is None or guest in table.guests]
    ranked = places([order[seat] for seat in seats])
    place_of = dict(zip(seats, ranked, strict=True))

    played = standing.rounds_done > 0 or (for_money and any(totals))
    unentered = _is_unentered(table, standing, over, played) and not (table.has_totals or (over and not latest.early))
    only_bots = not (for_money or any(members[seat] for seat in seats))
    counts = played and not (unentered or only_bots)
    walkover = over and bool(latest.winners) and len(seats) > 1 and not (played or unentered or for_money)
    nets = _with_pot_shared(room) if room and standing.pot else totals
    finishes = {
        guest: Finish(
            table=table.number,
            place=place,
            out_of=len(seats),
            score=scaled(place, ranked),
            total=nets[seat],
            share=_share(seat, nets, order) if for_money else nets[seat],
            rounds=standing.rounds_done,
        )
        for seat, place in place_of.items()
        if (guest := members[seat]) and (counts or walkover or not (over or unentered))
    }
    movers = {guest: nets[seat] for seat, guest in enumerate(members) if guest and seat not in place_of}
    return TableResult(
        report=latest,
        totals=totals,
        places=tuple(map(place_of.get, range(len(members)))),
        rounds=standing.rounds_done,
        unentered=unentered,
        counts=counts,
        finishes=finishes,
        unplaced=movers if for_money and counts else dict.fromkeys(set(table.guests) - finishes.keys(), 0),
    )


def _from_paper(table: Table, latest: Report, standing: Standing) -> Standing:
    """A leaver is placed last, and takes the highest total unless the sheet gives theirs."""
    totals = tuple(table.paper.get(player.member or "", max(table.paper.values())) for player in latest.players)
    left = (player.left or player.member in table.gone for player in latest.players)
    order = places(list(zip(left, totals, strict=True)))
    return replace(standing, rounds_done=table.paper_rounds, totals=totals, places=order)


def _is_unentered(table: Table, standing: Standing, over: bool, played: bool) -> bool:
    if table.awaited_round is not None:
        return standing.rounds_done < table.awaited_round or (table.awaited_round > 0 and not over)
    return table.mode == "score" and over and not played and len(table.present) > 1


def _with_pot_shared(room: Room) -> tuple[int, ...]:
    """Each seat's net money if the sitting ended now. Sharing a pot takes no luck."""
    assert room.play
    game, state = room.setup.game, room.play.state
    return game.standing(game.after(state, game.obey(state, EndEarly("share"), SeededChance(0)))).totals


def _share(seat: Seat, nets: Sequence[int], order: Sequence[int]) -> Fraction:
    """The odd cent goes by seat, which must not decide a night."""
    level = [net for net, place in zip(nets, order, strict=True) if place == order[seat] and abs(net - nets[seat]) <= 1]
    return Fraction(sum(level), len(level))


def corrected_places(standing: Standing, totals: Sequence[int], leavers: Collection[Seat] = ()) -> tuple[int, ...]:
    """By the new totals, and then the game's tie-break. Leavers stay last, and so does whoever the game put behind a
    worse total.

    >>> played = Standing(stage="", rounds_done=1, totals=(10, 30, 30, 5), places=(1, 3, 2, 4), waiting_for=())
    >>> corrected_places(played, (40, 30, 30, 5))
    (3, 2, 1, 4)
    """
    in_order = sorted(zip(standing.places, standing.totals, strict=True))
    drops = [place for (_, ahead), (place, total) in pairwise(in_order) if total < ahead]
    seats = enumerate(zip(standing.places, totals, strict=True))
    return places(
        [(seat in leavers, sum(drop <= place for drop in drops), total, place) for seat, (place, total) in seats]
    )
