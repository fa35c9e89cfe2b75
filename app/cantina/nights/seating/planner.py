"""Plans all the sittings that are still to come."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from cantina.nights.seating.designs import Tables, design
from cantina.nights.seating.parties import Party, form_parties, seat
from cantina.nights.seating.search import BOTH_PHONELESS, KEPT_APART, MEETING_AGAIN, MOVED, MOVED_FROM_PRINT, Search
from cantina.nights.seating.sizes import in_order
from cantina.nights.seating.wishes import Unmet, Wishes

_CASTING_PASSES = 12


@dataclass(frozen=True, slots=True)
class Plan:
    sittings: Sequence[Sequence[Sequence[str]]]
    """The guests at each table of each sitting."""
    unmet: tuple[Unmet, ...] = ()
    repeats: int = 0
    """How often two people share a table again in these sittings, other than by a wish."""
    printed: bool = False
    """People hold it on paper, so it is not changed just to bring new opponents."""


def plan(
    sittings: Sequence[Sequence[int]],
    guests: Sequence[str],
    past: Sequence[Sequence[str]],
    wishes: Wishes,
    phoneless: Collection[str],
    luck: Random,
    keep: Plan | None = None,
) -> Plan:
    """Meets the wishes, then has as few people as it can meet twice, then spreads those who have no phone.

    `sittings` are the sizes of each sitting's tables, which may come back in another order. Guests for whom there is no
    seat sit out. `past` are the tables played so far. `keep` is an earlier plan for these same sittings, from which few
    are moved. It can take a second, so a server calls it in a worker.
    """
    if not guests or not sittings:
        return Plan([[] for _ in sittings])
    number = {guest: index for index, guest in enumerate(guests)}
    wishes = wishes.of(number)

    def numbered(groups: Iterable[Iterable[str]]) -> Tables:
        return [[number[guest] for guest in group if guest in number] for group in groups]

    # Those who sit out are at a table of their own until the end.
    all_sizes = [(*sizes, *filter(None, [len(guests) - sum(sizes)])) for sizes in sittings]
    apart = set(_pairs(numbered(wishes.apart)))
    staying = {number[guest]: table for guest, table in wishes.staying.items()}
    parties = form_parties(len(guests), set(all_sizes), apart, numbered(wishes.together), staying)
    without_phone = sorted(number[guest] for guest in phoneless if guest in number)
    met = Counter(_pairs(numbered(past)))
    costs = _costs(len(guests), apart, met, without_phone)

    kept = [numbered(tables) for tables in keep.sittings[: len(sittings)]] if keep else []
    drafts = kept or _designed(all_sizes, parties, costs, luck)
    drafts = drafts + [in_order(luck.sample(range(len(guests)), len(guests)), s) for s in all_sizes[len(drafts) :]]
    seated = [seat(parties, sizes, draft) for sizes, draft in zip(all_sizes, drafts, strict=True)]
    earlier = [{person: at for at, table in enumerate(tables) for person in table} for tables in kept]
    moved = MOVED_FROM_PRINT if keep and keep.printed else MOVED
    search = Search(seated, parties, costs, earlier + [{}] * (len(seated) - len(kept)), luck, moved)
    search.remove_faults()
    search.settle(range(len(guests)) if kept else without_phone)

    played = [_without_bench(tables, sizes) for tables, sizes in zip(seated, sittings, strict=True)]
    named = [[[guests[person] for person in sorted(table)] for table in tables] for tables in played]
    wished = set(_pairs(party.people for party in parties))
    meetings = Counter(_pairs(table for tables in played for table in tables))
    repeats = sum(times - (pair not in met) for pair, times in meetings.items() if pair not in wished)
    return Plan(named, wishes.unmet_by(named), repeats)


def _pairs(groups: Iterable[Iterable[int]]) -> Iterable[frozenset[int]]:
    return (frozenset(pair) for group in groups for pair in combinations(group, 2))


def _without_bench(tables: Tables, sizes: Sequence[int]) -> Tables:
    if len(tables) == len(sizes):
        return tables
    bench = next(table for table in reversed(tables) if len(table) == sum(map(len, tables)) - sum(sizes))
    return [table for table in tables if table is not bench]


def _costs(
    count: int, apart: Collection[frozenset[int]], met: Counter[frozenset[int]], phoneless: Sequence[int]
) -> list[list[int]]:
    """What it costs for each two people to share a table, before anything is planned."""
    costs = [[0] * count for _ in range(count)]
    priced = [
        *((pair, KEPT_APART) for pair in apart),
        *((pair, MEETING_AGAIN * times) for pair, times in met.items()),
        *((pair, BOTH_PHONELESS) for pair in combinations(phoneless, 2)),
    ]
    for (one, other), cost in priced:
        costs[one][other] = costs[other][one] = costs[one][other] + cost
    return costs


def _designed(
    all_sizes: Sequence[Sequence[int]], parties: Sequence[Party], costs: Sequence[Sequence[int]], luck: Random
) -> list[Tables]:
    """Drafts of the first sittings, from a schedule in which nobody meets twice. It has no part for a party of two."""
    if len(parties) < len(costs):
        return []
    schedule = design(len(all_sizes[0]), max(all_sizes[0]))[: len(all_sizes)]
    company: dict[int, list[int]] = {part: [] for table in schedule[0] for part in table}
    for one, other in _pairs(table for tables in schedule for table in tables):
        company[one].append(other)
        company[other].append(one)
    # The empty chairs are never at one table, if that can be helped.
    empty: set[int] = set()
    while len(company) - len(empty) > len(costs):
        empty.add(min(company.keys() - empty, key=lambda part: (len(empty.intersection(company[part])), part)))
    stays_at = {party.people[0]: party.table for party in parties if party.table is not None}
    costs = [list(row) for row in costs]
    for one, other in combinations(stays_at, 2):
        costs[one][other] = costs[other][one] = KEPT_APART
    cast = _cast({part: [n for n in company[part] if n not in empty] for part in company.keys() - empty}, costs, luck)
    drafts = [[[cast[part] for part in table if part in cast] for table in tables] for tables in schedule]
    for tables in drafts:
        tables.sort(key=len, reverse=True)
        for person, wanted in stays_at.items():
            found = next(at for at, table in enumerate(tables) if person in table)
            if wanted < len(tables):
                tables[found], tables[wanted] = tables[wanted], tables[found]
    return drafts


def _cast(company: dict[int, list[int]], costs: Sequence[Sequence[int]], luck: Random) -> dict[int, int]:
    """Which person takes each part of a schedule, given whom each part meets. Two change parts if that costs less."""
    parts = sorted(company)
    cast = dict(zip(parts, luck.sample(range(len(parts)), len(parts)), strict=True))

    def cost(part: int) -> int:
        return sum(map(costs[cast[part]].__getitem__, map(cast.__getitem__, company[part])))

    # Large halls have room enough for the search to do this instead.
    for _ in range(max(1, _CASTING_PASSES * 40**2 // max(40, len(parts)) ** 2)):
        for part in (part for part in parts if cost(part) >= MEETING_AGAIN):
            for other in luck.sample(parts, min(len(parts), 40)):
                before = cost(part) + cost(other)
                cast[part], cast[other] = cast[other], cast[part]
                if cost(part) + cost(other) > before:
                    cast[part], cast[other] = cast[other], cast[part]
                elif cost(part) < MEETING_AGAIN:
                    break
    return cast
