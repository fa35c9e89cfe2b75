"""A night's state. Its guests sit at tables, each table is a room, and a sitting is one game at every table."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from segno.helpers import make_wifi_data

from cantina.clubs.night_stage import NightStage, Phase
from cantina.clubs.wishes import Wish
from cantina.nights.results import Live, SittingResult, TableResult, sitting_result, table_result
from cantina.nights.table import Table
from cantina.rooms.setup import night_title
from cantina_engine import definitions
from cantina_engine.core.definition import AnyDefinition
from cantina_engine.core.values import Mode, Rules

Reseat = Literal["mix", "standing"]
Ranking = Literal["places", "totals"]
Tables = tuple[tuple[str, ...], ...]
"""The guests at each table, from table 1."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Guest:
    """Anyone at the night, its hosts included."""

    id: str
    name: str
    devices: tuple[str, ...] = ()
    key: str | None = None
    """The digest of their personal link's secret."""
    member: str | None = None
    """Who they are in the night's club."""
    may_be_member: bool = False
    """They typed a member's name, and no host has said yet whether they are that member."""
    host: bool = False
    playing: bool = True
    """They are to be seated at each sitting, once they have arrived."""
    arrived: bool = True
    """False for somebody who is only expected."""
    paid: bool = False
    """Their entry fee."""

    @property
    def to_seat(self) -> bool:
        return self.playing and self.arrived


@dataclass(frozen=True, slots=True)
class Knock:
    """A phone that asks the hosts to let it in as a guest."""

    id: str
    device: str
    guest: str


@dataclass(frozen=True, slots=True)
class Club:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class EarlierPayment:
    """Cash that was listed before the result changed. It counts as paid unless a host says that it was not."""

    payer: str
    payee: str
    amount: int
    paid: bool = True


@dataclass(frozen=True, slots=True)
class Wifi:
    name: str
    password: str

    @property
    def as_code(self) -> str:
        """What a QR code holds for a phone to join it."""
        return make_wifi_data(self.name, self.password or None, "WPA" if self.password else None)


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """What the host has chosen. A change holds from the next sitting."""

    title: str = ""
    """Empty until the host gives one."""
    game: str = ""
    rules: Mapping[str, Any] = field(default_factory=dict)
    currency: str = "USD"
    rounds: int = 4
    """In each sitting."""
    sittings: int = 3
    table_size: int = 6
    """The most at one table, as far as the game allows."""
    mode: Mode = "play"
    """Of a table, until the host sets its own."""
    reseat: Reseat = "mix"
    ranking: Ranking = "places"
    """It holds for the whole night, whenever it is chosen."""
    debts: bool = False
    """What members win and lose goes into the club's ledger."""
    starts_at: str | None = None
    ends_at: str | None = None
    """In ISO 8601, with the offset of the host's clock. Without it the night has no clock."""
    break_minutes: int = 0
    break_after: int = 0
    """The number of a sitting, or 0 for halfway."""
    fee: int = 0
    hall: int = 0
    """The part of the fees that is not given out as prizes."""
    prizes: tuple[int, ...] = (50, 30, 20)
    """Percentages, by place."""
    note: int = 0
    """Prizes are multiples of this, or with 0 of the currency's whole unit."""
    wifi: Wifi | None = None

    @property
    def definition(self) -> AnyDefinition:
        return definitions()[self.game]

    @property
    def shown_title(self) -> str:
        return night_title(self.title, self.game)

    def sitting_rules(self, rounds_before: int) -> Rules:
        rules: Rules = self.definition.sitting_rules(
            self.definition.rules(None, self.rules), self.rounds, rounds_before
        )
        return rules

    def seat_range(self, mode: Mode) -> range:
        return self.definition.modes[mode].seat_range(self.definition.rules(None, self.rules))


@dataclass(frozen=True)
class Sitting:
    """Events leave a finished sitting alone, so what is worked out from it is worked out once."""

    rules: Mapping[str, Any]
    tables: tuple[Table, ...] = ()
    last_round: bool = False
    """The host, or the clock, has called it."""
    rounds: int = 0
    """As planned. This and the times are 0 in a sitting of release 0.1.0."""
    started_at: int = 0
    ended_at: int = 0
    paused_for: int = 0
    added: int = 0
    """The time that the host has added."""
    on_paper: Mapping[str, int] = field(default_factory=dict)
    """As at its last pause, which restarts each room's own clock."""

    @cached_property
    def rounds_done(self) -> int:
        """At the table that got furthest."""
        return max((table.rounds_reported for table in self.tables), default=0)

    @property
    def cut_short(self) -> bool:
        """Its real tables may have played fewer rounds than were planned."""
        return self.last_round or any(table.awaited_round is not None for table in self.tables)

    @property
    def lacks_scores(self) -> bool:
        """A real table was stopped before they were in."""
        return any(result.unentered for result in self._reported)

    @cached_property
    def rooms(self) -> Mapping[str, Table]:
        return {table.room: table for table in self.tables}

    @cached_property
    def guests(self) -> frozenset[str]:
        return frozenset(guest for table in self.tables for guest in table.guests)

    @cached_property
    def in_play(self) -> tuple[Table, ...]:
        return tuple(table for table in self.tables if not table.over)

    def table_results(self, live: Live) -> list[TableResult]:
        return [table_result(table, live.get(table.room)) for table in self.tables] if self.in_play else self._reported

    def result(self, live: Live) -> SittingResult:
        return sitting_result(self.table_results(live)) if self.in_play else self._final

    @cached_property
    def _reported(self) -> list[TableResult]:
        return [table_result(table) for table in self.tables]

    @cached_property
    def _final(self) -> SittingResult:
        return sitting_result(self._reported)


@dataclass(frozen=True, kw_only=True)
class Night:
    plan: Plan = field(default_factory=Plan)
    club: Club | None = None
    guests: Mapping[str, Guest] = field(default_factory=dict)
    knocks: tuple[Knock, ...] = ()
    sittings: tuple[Sitting, ...] = ()
    """Those that have started."""
    seating: tuple[Table, ...] | None = None
    """The tables of the next sitting, once they are drawn."""
    draft: bool = False
    """Only hosts are shown `seating` yet."""
    planned: Mapping[int, Tables] = field(default_factory=dict)
    """The tables of sittings to come, by number."""
    printed: Mapping[int, Tables] = field(default_factory=dict)
    """The same, as they were planned for the print pack."""
    wishes: tuple[Wish, ...] = ()
    """They name guests or, where the club remembered them, members, who may not have come."""
    arrivals: int = 0
    """How many guests there have ever been, so that no id is used twice."""
    locked: bool = False
    paused: bool = False
    paused_at: int = 0
    language: str = ""
    """The tag of the language that its host opened it in, if they named one."""
    ended: bool = False
    earlier_payments: tuple[EarlierPayment, ...] = ()
    earlier_envelopes: Mapping[str, int] = field(default_factory=dict)
    """The prizes that may have been handed out before the result changed, by guest."""
    money_changed_at: int = 0

    @cached_property
    def owners(self) -> Mapping[str, Guest]:
        return {device: guest for guest in self.guests.values() for device in guest.devices}

    @cached_property
    def devices(self) -> frozenset[str]:
        return frozenset(self.owners)

    def owner(self, device: str | None) -> Guest | None:
        return self.owners.get(device or "")

    @cached_property
    def wishes_here(self) -> Mapping[Wish, Wish]:
        """Each wish that concerns people on the list, with those people as guests."""
        ids = {key: guest.id for guest in self.guests.values() for key in (guest.id, guest.member)}
        return {wish: here for wish in self.wishes if (here := wish.renamed(ids.get))}

    @property
    def into_the_books(self) -> bool:
        return self.plan.debts and self.club is not None and self.plan.definition.for_money

    @property
    def by_points(self) -> bool:
        """The lowest total wins."""
        return self.plan.ranking == "totals" and not self.plan.definition.for_money

    @property
    def next_guest_id(self) -> str:
        return f"g{self.arrivals + 1}"

    @property
    def hosts(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if guest.host]

    @property
    def phase(self) -> Phase:
        if self.ended:
            return "finished"
        if self.seating is not None:
            return "seating"
        if not self.sittings:
            return "check_in"
        return "playing" if self.sittings[-1].in_play else "break"

    @property
    def sitting_no(self) -> int:
        """The sitting being seated or played, or else the last one."""
        return len(self.sittings) + (self.seating is not None)

    @property
    def stage(self) -> NightStage:
        sittings = max(self.plan.sittings, self.sitting_no)
        return NightStage(phase=self.phase, sitting=self.sitting_no, sittings=sittings, paused=self.paused)

    @property
    def next_rules(self) -> Rules:
        """Printed sheets cannot know that a sitting was cut short, so a night that has them goes by the plan."""
        on_paper = bool(self.printed)
        return self.plan.sitting_rules(sum((on_paper and each.rounds) or each.rounds_done for each in self.sittings))

    @property
    def rules(self) -> Rules:
        """Of the sitting under way, or else of the next."""
        return self.plan.definition.rules(None, self.sittings[-1].rules) if self.phase == "playing" else self.next_rules

    @property
    def tables(self) -> tuple[Table, ...]:
        """Those of `sitting_no`."""
        if self.seating is not None:
            return self.seating
        return self.sittings[-1].tables if self.sittings else ()

    def table_of(self, guest: str) -> Table | None:
        return next((table for table in self.tables if guest in table.present), None)

    def counting_table(self, guest: str) -> Table | None:
        """Where their result in this sitting comes from, even if they have been excused."""
        return next((table for table in self.tables if guest in table.guests), None)

    def table_in(self, room: str) -> tuple[int, Table] | None:
        """With the number of its sitting."""
        sittings = enumerate(self.sittings, 1)
        return next(((number, each.rooms[room]) for number, each in sittings if room in each.rooms), None)

    def started_tables(self) -> Iterator[Table]:
        """Of every sitting."""
        return (table for sitting in self.sittings for table in sitting.tables)

    def tables_in_play(self) -> list[Table]:
        """An earlier sitting's too, if its end was undone."""
        return [table for sitting in self.sittings for table in sitting.in_play]

    def live_tables(self) -> list[Table]:
        """Those whose rooms the standings read. Totals compare a finished table's early rounds with the others'."""
        if not self.by_points:
            return self.tables_in_play()
        return [table for sitting in self.sittings if sitting.in_play for table in sitting.tables]
