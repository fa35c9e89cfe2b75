"""What a night's socket sends, besides the errors and pongs of any socket."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from cantina.clubs.night_stage import Phase
from cantina.nights.actions import NightAction
from cantina.nights.model import Reseat
from cantina_engine.core.values import Mode


class GuestInfo(TypedDict):
    id: str
    name: str
    colour: int
    host: bool
    playing: bool
    phone: bool
    member: bool
    """Of the night's club."""
    table: int | None
    """Where they sit in this sitting."""


class PlayerInfo(TypedDict):
    guest: str | None
    """Null for a bot."""
    name: str
    total: int | None
    """Points or net money, and null before the start."""
    as_played: NotRequired[int]
    """The game's own total, where a host has corrected it."""
    place: int | None
    awaited: bool
    """It is their move or, at a real table, their score is missing."""
    status: Literal["here", "away", "lent", "gone"]
    keeper: NotRequired[str]
    """The name of the one on whose phone they play."""


class TableInfo(TypedDict):
    number: int
    mode: Mode
    room: str | None
    """Null until it has opened."""
    stage: str
    over: bool
    paused: bool
    players: list[PlayerInfo]
    waiting_since: int | None
    """Unix time."""


class FinishInfo(TypedDict):
    table: int
    place: int
    out_of: int
    score: float
    total: int
    rounds: int
    """Finished at that table. Until there is one, all who sit there are level."""


class RankInfo(TypedDict):
    guest: str
    place: int
    score: float
    total: int
    average: float | None
    finishes: list[FinishInfo | None]
    """By sitting."""


class PlanInfo(TypedDict):
    title: str
    game: str
    rules: dict[str, Any]
    currency: str
    rounds: int
    sittings: int
    table_size: int
    mode: Mode
    reseat: Reseat


class ClubInfo(TypedDict):
    id: str
    name: str


class NightInfo(PlanInfo):
    digits: int
    """The decimals of the currency."""
    club: ClubInfo | None
    phase: Phase
    stage: str
    sitting: int
    """The one being seated or played, or else the last. 0 at check-in."""
    last_round: bool
    paused: bool
    locked: bool
    summary: list[str]
    """The rules of the sitting under way, or else of the next, in plain words."""
    seat_range: tuple[int, int]
    guests: list[GuestInfo]
    tables: list[TableInfo]
    earlier: list[list[TableInfo]]
    """The tables of each sitting before this one."""
    standings: list[RankInfo]
    method: str
    """How the standings are worked out, in plain words."""


class KnockInfo(TypedDict):
    knock: str
    guest: str


class You(TypedDict):
    guest: str | None
    host: bool
    knocks: list[KnockInfo]
    """For a host, all who wait for an answer; for a device that knocked, its own."""


class NightFrame(TypedDict):
    type: Literal["state"]
    seq: int
    now: int
    """The server's Unix time, to hold `waiting_since` against."""
    night: NightInfo
    you: You
    ack: NotRequired[str]


BROWSER_TYPES = {"NightFrame": NightFrame, "NightAction": NightAction}
