"""What a host asks of the seating, and which of it a plan does not give."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True)
class Unmet:
    wish: Literal["apart", "together", "staying"]
    guests: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Wishes:
    apart: Sequence[Sequence[str]] = ()
    """Groups, of which no two share a table."""
    together: Sequence[Sequence[str]] = ()
    """Groups that always share a table."""
    staying: Mapping[str, int] = field(default_factory=dict)
    """Guests who keep to one table, by its index."""

    def of(self, guests: Collection[str]) -> "Wishes":
        """Without those who are not here."""

        def present(groups: Sequence[Sequence[str]]) -> list[tuple[str, ...]]:
            here = (tuple(guest for guest in dict.fromkeys(group) if guest in guests) for group in groups)
            return [group for group in here if len(group) > 1]

        staying = {guest: table for guest, table in self.staying.items() if guest in guests}
        return Wishes(present(self.apart), present(self.together), staying)

    def unmet_by(self, sittings: Sequence[Sequence[Sequence[str]]]) -> tuple[Unmet, ...]:
        """Each once. A wish is not held against a sitting that its guests sit out."""
        return tuple(dict.fromkeys(unmet for tables in sittings for unmet in self._unmet_at(tables)))

    def _unmet_at(self, tables: Sequence[Sequence[str]]) -> Iterator[Unmet]:
        where = {guest: index for index, table in enumerate(tables) for guest in table}
        for group in self.apart:
            seated = [where[guest] for guest in group if guest in where]
            if len(set(seated)) < len(seated):
                yield Unmet("apart", tuple(group))
        for group in self.together:
            if len({where[guest] for guest in group if guest in where}) > 1:
                yield Unmet("together", tuple(group))
        for guest, table in self.staying.items():
            if where.get(guest, table) != table:
                yield Unmet("staying", (guest,))
