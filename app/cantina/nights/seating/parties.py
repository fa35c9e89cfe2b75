"""Guests who move as one, and fitting them to the tables of a sitting."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from cantina.nights.seating.designs import Tables


@dataclass(frozen=True, slots=True)
class Party:
    """One guest, or several who are kept together."""

    people: tuple[int, ...]
    table: int | None = None
    """Where it stays, if it does."""


def form_parties(
    count: int,
    sizes: Collection[Sequence[int]],
    apart: Collection[frozenset[int]],
    together: Iterable[Sequence[int]],
    staying: Mapping[int, int],
) -> list[Party]:
    """Takes the wishes in turn, and passes over one that the tables of some sitting have no room for, or that
    contradicts another. Keeping apart comes first, then staying, then keeping together."""
    parties = [Party((person,)) for person in range(count)]

    def join(people: Collection[int], table: int | None) -> None:
        joined = [p for p in parties if not set(p.people).isdisjoint(people)]
        stays_at = {table, *(party.table for party in joined)} - {None}
        joined += [party for party in parties if party.table in stays_at and party not in joined]
        everyone = tuple(person for party in joined for person in party.people)
        if len(stays_at) > 1 or any(frozenset(pair) in apart for pair in combinations(everyone, 2)):
            return
        after = [*(party for party in parties if party not in joined), Party(everyone, next(iter(stays_at), None))]
        if all(_packed(after, each, {}) for each in sizes):
            parties[:] = after

    for person, table in staying.items():
        join([person], table)
    for group in together:
        join(group, None)
    return parties


def seat(parties: Sequence[Party], sizes: Sequence[int], draft: Tables) -> Tables:
    """Tables of these sizes, in any order, with as many people as possible where the draft has them."""
    fullest_first = sorted(range(len(sizes)), key=lambda table: -len(draft[table]) if table < len(draft) else 0)
    size_of = dict(zip(fullest_first, sorted(sizes, reverse=True), strict=True))
    drafted = {person: index for index, table in enumerate(draft[: len(sizes)]) for person in table}
    fitted = [size_of[table] for table in range(len(sizes))]
    tables = _packed(parties, fitted, drafted) or _packed(parties, sizes, drafted) or _packed(parties, sizes, {})
    assert tables, "The parties were formed to fit."
    return tables


def _packed(parties: Sequence[Party], sizes: Sequence[int], drafted: Mapping[int, int]) -> Tables | None:
    room = list(sizes)
    tables: Tables = [[] for _ in sizes]

    def fits(party: Party, table: int | None) -> bool:
        return table is not None and table < len(room) and room[table] >= len(party.people)

    def put(party: Party, table: int) -> None:
        room[table] -= len(party.people)
        tables[table] += party.people

    for party in parties:
        if party.table is not None:
            if not fits(party, party.table):
                return None
            put(party, party.table)
    free = [party for party in parties if party.table is None]
    for size in sorted({len(party.people) for party in free}, reverse=True):
        displaced = []
        for party in (party for party in free if len(party.people) == size):
            if fits(party, drafted.get(party.people[0])):
                put(party, drafted[party.people[0]])
            else:
                displaced.append(party)
        for party in displaced:
            tightest = min(((left, table) for table, left in enumerate(room) if left >= size), default=None)
            if tightest is None:
                return None
            put(party, tightest[1])
    return tables
