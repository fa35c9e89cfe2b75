"""Wishes about who sits where at a night. A club remembers those that concern its members."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

MOST_WISHES = 128

WishKind = Literal["apart", "together", "stay"]


@dataclass(frozen=True, slots=True)
class Wish:
    kind: WishKind
    people: tuple[str, ...]
    """Sorted. One alone for `stay`."""
    table: int | None = None
    """The number of the table at which they stay."""

    @property
    def id(self) -> str:
        return " ".join([self.kind, *self.people])

    def renamed(self, known_as: Callable[[str], str | None]) -> "Wish | None":
        """For the same people under other ids, less those who have none. `None` if too few are left."""
        people = tuple(sorted(set(filter(None, map(known_as, self.people)))))
        return replace(self, people=people) if len(people) > (self.kind != "stay") else None

    def is_met(self, tables: Sequence[Collection[str]]) -> bool:
        """`tables` are in order, from table 1. Somebody with no seat breaks no wish.

        >>> Wish("apart", ("a", "b")).is_met(["ab", "cd"]), Wish("stay", ("c",), 2).is_met(["ab", "cd"])
        (False, True)
        """
        seats = [number for number, table in enumerate(tables, 1) for each in self.people if each in table]
        if self.kind == "stay":
            return all(number == self.table for number in seats)
        return len(set(seats)) == len(seats) if self.kind == "apart" else len(set(seats)) <= 1
