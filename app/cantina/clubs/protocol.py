"""What a club's socket sends, and what its routes answer."""

from typing import Any, Literal

from typing_extensions import TypedDict

from cantina.clubs.entries import EntryKind, Result
from cantina_engine.core.values import Mode

Payment = TypedDict("Payment", {"from": str, "to": str, "amount": int})


class MemberInfo(TypedDict):
    id: str
    name: str
    balance: int
    """Above zero is owed money. It counts finished games only."""
    in_play: int
    """Won less paid in, so far, in games that are still running."""
    colour: int
    admin: bool
    retired: bool
    claimed: bool
    """A phone has had this name, so another needs an admin's approval."""
    phone: bool
    """One is signed in now."""
    pay_link: str | None


class UnfinishedInfo(TypedDict):
    kind: str
    """`room` or `night`."""
    id: str
    path: str
    game: str
    mode: Mode | None
    title: str
    stage: str
    started: bool
    cash: bool
    kitty: int
    pot: int
    next: str | None
    """The one member whom the game waits for: to lead, to move, or for a score."""
    members: list[str]


class Lineup(TypedDict):
    game: str
    mode: Mode | None
    cash: bool
    kitty: int
    """The percentage of the winnings that goes to the kitty."""
    members: list[str]


class KittyInfo(TypedDict):
    keeper: str
    total: int
    goal: int | None
    purpose: str | None


class NextNightInfo(TypedDict):
    number: int
    at: int
    """Unix time."""
    local: str
    """The same by the club's clock, as 2026-11-19T20:00."""
    over_at: int
    """Unix time, at six on the next morning."""
    place: str | None
    coming: list[str]


class KnockInfo(TypedDict):
    id: str
    member: str


class ClubInfo(TypedDict):
    """GET /api/clubs/{club}"""

    seq: int
    name: str
    currency: str
    digits: int
    time_zone: str
    rules: dict[str, Any]
    you: str | None
    """Null for somebody with the read-only link."""
    members: list[MemberInfo]
    aliases: dict[str, str]
    """For each member who was merged into another, who they are now."""
    settle_up: list[Payment]
    unfinished: list[UnfinishedInfo]
    last_game: Lineup | None
    knocks: list[KnockInfo]
    """Shown to admins only."""
    entries: int
    nights: int
    kitty: KittyInfo | None
    next_night: NextNightInfo | None
    """It stays once it is over, so that it can be repeated."""


class StateFrame(ClubInfo):
    type: Literal["state"]


class WaitingFrame(TypedDict):
    """For a device that awaits an admin's approval."""

    type: Literal["waiting"]
    knock: str
    name: str


class EntryInfo(TypedDict):
    no: int
    at: int
    """Unix time."""
    night: str
    kind: EntryKind
    says: str
    by: str | None
    note: str | None
    changes: dict[str, int]
    """To each member's balance. They add up to zero."""
    reverses: int | None
    reversed: bool
    may_reverse: bool
    source: str | None
    game_no: int | None
    result: Result | None
    kitty: int
    """What it put into the kitty, or below zero took out."""


class Entries(TypedDict):
    entries: list[EntryInfo]
    more: bool


class Evening(TypedDict):
    games: int
    nets: dict[str, int]
    """Each player's money over the night's games, those for cash included."""


class History(Entries):
    nights: dict[str, Evening]


class Point(TypedDict):
    night: str
    balance: int


class Chart(TypedDict):
    start: int
    """The balance before the first point."""
    points: list[Point]


class Record(TypedDict):
    member: str
    played: int
    wins: int
    total: int
    """Of net money, points, or scores at nights."""
    streak: int
    """Wins in a row, up to their last game."""
    best_streak: int


class RecordTable(TypedDict):
    game: str
    title: str
    for_money: bool
    season: str | None
    """The year, for a table of nights."""
    records: list[Record]
    """The best first."""


BROWSER_TYPES = {
    "Frame": StateFrame | WaitingFrame,
    "ClubInfo": ClubInfo,
    "History": History,
    "Entries": Entries,
    "Chart": Chart,
    "RecordTable": RecordTable,
}
