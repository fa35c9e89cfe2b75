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
    """For each guest who sat down after its start, how many rounds they came with."""
    awaited_round: int | None = None
    """A real table counts for nothing until it has ended with this round entered. 0 if a host says none is missing."""
    paper: Mapping[str, int] = field(default_factory=dict)
    """A real table's totals as they were added up on its sheet, by guest, as far as a host has entered them."""
    paper_rounds: int = 0
    """How many rounds those totals cover."""

    @property
    def has_totals(self) -> bool:
        """Then they stand in place of whatever rounds its room holds."""
        return bool(self.paper) and all(guest in self.paper for guest in self.present)

    @property
    def rounds_reported(self) -> int:
        if self.has_totals:
            return self.paper_rounds
        return self.report.standing.rounds_done if self.report and self.report.standing else 0

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(guest for guest in self.guests if guest not in self.gone)

    @property
    def over(self) -> bool:
        return self.report is not None and self.report.winners is not None
