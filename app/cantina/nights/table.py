"""One table of one sitting."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cantina.rooms.parent import Report
from cantina_engine.core.values import Mode


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    number: int
    mode: Mode
    guests: tuple[str, ...]
    """Those whose result in this sitting is this table's."""
    gone: tuple[str, ...] = ()
    """Those of them who have been excused."""
    room: str = ""
    """Empty until its sitting starts."""
    report: Report | None = None
    """The room's last report. `None` until the room exists."""
    corrections: Mapping[str, int] = field(default_factory=dict)
    """The totals that a host has put in place of the game's, by guest."""
    brought: Mapping[str, int] = field(default_factory=dict)
    """For each guest who moved here, how many rounds they came with."""
    awaited_round: int | None = None
    """A real table counts for nothing until it has ended with this round entered. 0 if a host says none is missing."""

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(guest for guest in self.guests if guest not in self.gone)

    @property
    def over(self) -> bool:
        return self.report is not None and self.report.winners is not None
