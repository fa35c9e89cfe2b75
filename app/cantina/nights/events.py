"""What a night's log holds. Events are stored for good: a new field needs a default, and none is ever dropped."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from cantina.clubs.wishes import Wish
from cantina.core.settling import Debt
from cantina.nights.model import Club, Guest, Knock, Plan, Tables
from cantina.nights.table import Table
from cantina.rooms.parent import Report


@dataclass(frozen=True, slots=True)
class Opened:
    plan: Plan
    club: Club | None
    language: str = ""
    type: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Planned:
    plan: Plan
    type: Literal["planned"] = "planned"


@dataclass(frozen=True, slots=True)
class Arrived:
    guest: Guest
    type: Literal["arrived"] = "arrived"


@dataclass(frozen=True, slots=True)
class GuestChanged:
    guest: Guest
    type: Literal["guest_changed"] = "guest_changed"


@dataclass(frozen=True, slots=True)
class StruckOff:
    """A guest who never sat down."""

    guest: str
    type: Literal["struck_off"] = "struck_off"


@dataclass(frozen=True, slots=True)
class KnocksChanged:
    knocks: tuple[Knock, ...]
    type: Literal["knocks_changed"] = "knocks_changed"


@dataclass(frozen=True, slots=True)
class Locked:
    locked: bool
    type: Literal["locked"] = "locked"


@dataclass(frozen=True, slots=True)
class Arranged:
    """The next sitting's tables are now these."""

    tables: tuple[Table, ...] | None
    type: Literal["arranged"] = "arranged"


@dataclass(frozen=True, slots=True)
class Drafted:
    """Whether the tables that are drawn are kept from all but the hosts."""

    draft: bool
    type: Literal["drafted"] = "drafted"


@dataclass(frozen=True, slots=True)
class SeatingPlanned:
    """The tables of the sittings to come, from the next on."""

    sittings: tuple[Tables, ...]
    for_print: bool = False
    type: Literal["seating_planned"] = "seating_planned"


@dataclass(frozen=True, slots=True)
class Wished:
    added: tuple[Wish, ...] = ()
    dropped: tuple[Wish, ...] = ()
    type: Literal["wished"] = "wished"


@dataclass(frozen=True, slots=True)
class JoinedClub:
    club: Club
    type: Literal["joined_club"] = "joined_club"


@dataclass(frozen=True, slots=True)
class TimeAdded:
    """To the sitting under way."""

    minutes: int
    type: Literal["time_added"] = "time_added"


@dataclass(frozen=True, slots=True)
class TotalsEntered:
    """All of that real table's totals from paper are now these."""

    room: str
    totals: Mapping[str, int]
    rounds: int
    type: Literal["totals_entered"] = "totals_entered"


@dataclass(frozen=True, slots=True)
class SittingStarted:
    rules: Mapping[str, Any]
    rounds: int = 0
    at: int = 0
    type: Literal["sitting_started"] = "sitting_started"


@dataclass(frozen=True, slots=True)
class TableOpened:
    table: Table
    type: Literal["table_opened"] = "table_opened"


@dataclass(frozen=True, slots=True)
class SatDown:
    """In a sitting under way. Their result no longer comes from any other table of it."""

    guest: str
    room: str
    brings: tuple[int | None, ...] = ()
    """Their points in each round that they finished at the other table."""
    type: Literal["sat_down"] = "sat_down"


@dataclass(frozen=True, slots=True)
class Vacated:
    """In a sitting under way. A seat that is lent stays the guest's."""

    guest: str
    room: str
    how: Literal["leave", "give", "lend"]
    type: Literal["vacated"] = "vacated"


@dataclass(frozen=True, slots=True)
class Called:
    """To every table in play."""

    call: Literal["last_round", "pause", "resume", "end"]
    at: int = 0
    but: tuple[str, ...] = ()
    """The rooms that are not told of the last round."""
    type: Literal["called"] = "called"


@dataclass(frozen=True, slots=True)
class TableCalled:
    """To one table."""

    room: str
    call: Literal["reopen", "end"]
    type: Literal["table_called"] = "table_called"


@dataclass(frozen=True, slots=True)
class Reported:
    room: str
    report: Report
    at: int = 0
    type: Literal["reported"] = "reported"


@dataclass(frozen=True, slots=True)
class Corrected:
    """All of that table's corrections are now these."""

    room: str
    totals: Mapping[str, int]
    type: Literal["corrected"] = "corrected"


@dataclass(frozen=True, slots=True)
class RoundAwaited:
    """A real table counts for nothing until it has ended with this round entered. With 0 it counts as it stands."""

    room: str
    round: int
    type: Literal["round_awaited"] = "round_awaited"


@dataclass(frozen=True, slots=True)
class Ended:
    ended: bool
    """False takes the end back."""
    type: Literal["ended"] = "ended"


@dataclass(frozen=True, slots=True)
class FoundOnPaper:
    rounds: Mapping[str, int]
    """By room, those that were entered."""
    type: Literal["found_on_paper"] = "found_on_paper"


@dataclass(frozen=True, slots=True)
class MoneyChanged:
    """At the podium, and after. It holds what was listed until now, as far as people may have acted on it."""

    at: int
    payments: tuple[Debt, ...]
    envelopes: Mapping[str, int]
    type: Literal["money_changed"] = "money_changed"


@dataclass(frozen=True, slots=True)
class PaymentsTicked:
    payments: tuple[int, ...]
    """Places in the list of earlier payments, from 0."""
    paid: bool
    type: Literal["payments_ticked"] = "payments_ticked"


Event = Annotated[
    Opened
    | Planned
    | Arrived
    | GuestChanged
    | StruckOff
    | KnocksChanged
    | Locked
    | Arranged
    | Drafted
    | SeatingPlanned
    | Wished
    | JoinedClub
    | TimeAdded
    | TotalsEntered
    | SittingStarted
    | TableOpened
    | SatDown
    | Vacated
    | Called
    | TableCalled
    | Reported
    | Corrected
    | RoundAwaited
    | Ended
    | FoundOnPaper
    | MoneyChanged
    | PaymentsTicked,
    Field(discriminator="type"),
]
