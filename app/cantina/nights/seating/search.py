"""Improves the sittings of a night together, by letting people change tables within a sitting."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from random import Random

from cantina.nights.seating.designs import Tables
from cantina.nights.seating.parties import Party

# What a plan pays for each thing that is wrong with it.
KEPT_APART = 1000
MEETING_AGAIN = 16
MOVED = 4
"""For someone who is not at the table that an earlier plan gave them."""
MOVED_FROM_PRINT = 300
"""The same, where their card and a named sheet say so. Only a wish is worth that."""
BOTH_PHONELESS = 1

_TEMPERATURE = 2.5
"""A change that adds one repeated meeting is sometimes taken, to get out of a dead end."""
_EFFORT = 500_000
"""How many exchanges are weighed at most. It is a count and not a time, so that the same luck gives the same plan."""
_STEPS_WITHOUT_GAIN = 50
"""For each seat in the plan."""
_GROUPS_TRIED = 6

Exchange = tuple[float, Sequence[int], Sequence[int]]
"""What it adds to the cost, and the people who go each way."""


class Search:
    def __init__(
        self,
        sittings: list[Tables],
        parties: Sequence[Party],
        costs: Sequence[Sequence[int]],
        earlier: Sequence[Mapping[int, int]],
        luck: Random,
        moved: int,
    ) -> None:
        """`costs` is what the first meeting of each two people costs.

        `earlier` is who was to sit where, and `moved` what it costs to seat one of them elsewhere.
        """
        self._sittings, self._earlier, self._luck, self._moved = sittings, earlier, luck, moved
        self._party = {person: party for party in parties for person in party.people}
        self._alone = [self._party[person] == Party((person,)) for person in range(len(costs))]
        self._next = [list(row) for row in costs]
        """What one more meeting would cost. Each makes the next dearer, so that repeats are spread."""
        self._where = [{person: at for at, table in enumerate(tables) for person in table} for tables in sittings]
        self._meetings = [[0] * len(costs) for _ in costs]
        self._faults: dict[tuple[int, int], None] = {}
        """Pairs who meet and should not."""
        self._weighed = 0
        for tables in sittings:
            for table in tables:
                for one, other in combinations(table, 2):
                    self._count(one, other, 1)

    def remove_faults(self) -> None:
        cost = lowest = 0.0
        since_lowest: list[tuple[int, Exchange]] = []
        idle, patience = 0, _STEPS_WITHOUT_GAIN * sum(map(len, self._where))
        while self._faults and idle < patience and self._weighed < _EFFORT:
            idle += 1
            pair = self._luck.choice(list(self._faults))
            sitting = self._luck.choice([n for n, at in enumerate(self._where) if at[pair[0]] == at[pair[1]]])
            exchange = self._best_exchange(sitting, self._luck.choice(pair))
            if exchange and (exchange[0] <= 0 or self._luck.random() < math.exp(-exchange[0] / _TEMPERATURE)):
                self._make(sitting, exchange)
                since_lowest.append((sitting, exchange))
                cost += exchange[0]
                if cost < lowest:
                    lowest, since_lowest, idle = cost, [], 0
        if self._faults:
            for sitting, exchange in reversed(since_lowest):
                self._make(sitting, exchange)

    def settle(self, people: Sequence[int]) -> None:
        """Makes each of these people's exchanges that is simply better."""
        self._weighed, improved = 0, True
        while improved and self._weighed < _EFFORT // 4:
            improved = False
            for sitting in range(len(self._sittings)):
                for person in people:
                    if self._weighed < _EFFORT // 4 and (best := self._best_exchange(sitting, person)) and best[0] < 0:
                        self._make(sitting, best)
                        improved = True

    def _best_exchange(self, sitting: int, person: int) -> Exchange | None:
        party = self._party[person]
        self._weighed += len(self._next) + len(self._faults) // 50
        if party.table is not None:
            return None
        found = list((self._swaps if self._alone[person] else self._group_swaps)(sitting, party.people))
        least = min((exchange[0] for exchange in found), default=0)
        return self._luck.choice([exchange for exchange in found if exchange[0] == least]) if found else None

    def _swaps(self, sitting: int, going: Sequence[int]) -> Iterator[Exchange]:
        """What `_cost` gives for one person each way, several times as fast."""
        (person,), tables, earlier = going, self._sittings[sitting], self._earlier[sitting]
        here, rows, alone = self._where[sitting][person], self._next, self._alone
        mine, left = rows[person], [rows[other] for other in tables[here] if other != person]
        joining = list(map(sum, zip(*left, strict=True))) if left else [0] * len(rows)
        leaving = joining[person] - MEETING_AGAIN * len(left)
        for there, table in enumerate(tables):
            if there == here:
                continue
            base = sum(map(mine.__getitem__, table)) - leaving + MEETING_AGAIN * (len(table) - 1)
            for other in table:
                if alone[other]:
                    cost = base - mine[other] + joining[other] - sum(map(rows[other].__getitem__, table))
                    if earlier:
                        moves = _moves(earlier, person, here, there) + _moves(earlier, other, there, here)
                        cost += self._moved * moves
                    yield cost, going, (other,)

    def _group_swaps(self, sitting: int, going: Sequence[int]) -> Iterator[Exchange]:
        tables = [table for table in self._sittings[sitting] if going[0] not in table]
        for table in self._luck.sample(tables, min(len(tables), _GROUPS_TRIED)):
            free = [party for person in table if (party := self._party[person]).people[0] == person]
            for _ in range(_GROUPS_TRIED // 2):
                coming: list[int] = []
                for party in self._luck.sample(free, len(free)):
                    if party.table is None and len(coming) + len(party.people) <= len(going):
                        coming += party.people
                self._weighed += 4 * len(table)
                if len(coming) == len(going):
                    yield self._cost(sitting, going, coming) + self._cost(sitting, coming, going), going, coming

    def _cost(self, sitting: int, going: Sequence[int], coming: Sequence[int]) -> int:
        """Of the change at the table that `going` leave."""
        here, there = self._where[sitting][going[0]], self._where[sitting][coming[0]]
        rows = [self._next[person] for person in self._sittings[sitting][here] if person not in going]
        moving = self._moved * sum(_moves(self._earlier[sitting], person, here, there) for person in going)
        return moving + sum(row[a] - row[b] + MEETING_AGAIN for row in rows for a, b in zip(coming, going, strict=True))

    def _make(self, sitting: int, exchange: Exchange) -> None:
        """Making it twice undoes it."""
        (_, one, other), where = exchange, self._where[sitting]
        for going, coming, at in (one, other, where[one[0]]), (other, one, where[other[0]]):
            table = self._sittings[sitting][at]
            table[:] = [person for person in table if person not in going]
            for person in table:
                for gone, come in zip(going, coming, strict=True):
                    self._count(person, gone, -1)
                    self._count(person, come, 1)
            table += coming
            where.update(dict.fromkeys(coming, at))
        self._weighed += 4 * len(one) * len(table)

    def _count(self, one: int, other: int, change: int) -> None:
        self._meetings[one][other] = self._meetings[other][one] = meetings = self._meetings[one][other] + change
        self._next[one][other] = self._next[other][one] = cost = self._next[one][other] + change * MEETING_AGAIN
        pair = (one, other) if one < other else (other, one)
        if meetings and cost >= 2 * MEETING_AGAIN and self._party[one] is not self._party[other]:
            self._faults[pair] = None
        else:
            self._faults.pop(pair, None)


def _moves(earlier: Mapping[int, int], person: int, here: int, there: int) -> int:
    planned = earlier.get(person)
    return (planned == here) - (planned == there)
