"""What a night's socket sends, besides the errors and pongs of any socket."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from cantina.clubs.night_stage import Phase
from cantina.clubs.wishes import WishKind
from cantina.nights.actions import NightAction
from cantina.nights.model import Ranking, Reseat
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
    arrived: bool
    paid: bool


class PlayerInfo(TypedDict):
    guest: str | None
    """Null for a bot."""
    name: str
    total: int | None
    """Points or net money, and null before the start."""
    as_played: NotRequired[int]
    """The game's own total, where a host has corrected it."""
    place: int | None
    """Null before the start, and for a guest who has moved to another table."""
    awaited: bool
    """It is their move or, at a real table, their score is missing."""
    status: Literal["here", "away", "lent", "gone"]
    late: NotRequired[bool]
    """They sat down after the table had started."""
    money_left: NotRequired[int]
    """What leaving the game now would cost them."""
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
    pot: NotRequired[int]
    """The money in the middle, with which the totals add up to zero."""
    uncounted: NotRequired[Literal["unentered", "unplayed"]]
    """Why it counts for nothing: a real table's scores are still to be entered, or it finished no round."""
    paper: NotRequired[dict[str, int]]
    """The totals that a host has entered from its sheet, by guest."""
    paper_rounds: NotRequired[int]


class FinishInfo(TypedDict):
    table: int
    place: int
    out_of: int
    score: float
    total: int
    rounds: int
    """Finished at that table. Until there is one, all who sit there are level."""


class RankHead(TypedDict):
    guest: str
    place: int
    score: float
    total: int
    counted: int
    """`total`, with missed and uneven rounds made up, where the lowest total wins."""
    average: float | None


class RankInfo(RankHead):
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
    ranking: Ranking
    debts: bool
    starts_at: str | None
    ends_at: str | None
    break_minutes: int
    break_after: int
    fee: int
    hall: int
    prizes: list[int]
    note: int


class ClockInfo(TypedDict):
    """In Unix time."""

    counts_to: Literal["start", "sitting_end", "break_end", "next_sitting"]
    since: int
    until: int
    then: Literal["break", "sitting", "podium"]
    last_round_at: int | None
    """When the clock will call it."""
    paused_at: int | None
    finish: int | None
    """When the night would end at tonight's pace, to five minutes."""


class RoundInfo(TypedDict):
    """Of the sitting under way, or else of the next."""

    number: int
    """The one that most tables are playing."""
    of: int
    before: int
    """The rounds of earlier sittings."""
    in_all: int
    rules: dict[str, Any]


class PoolInfo(TypedDict):
    """`fees` is `hall`, the `envelopes` and `left_over` added up."""

    fees: int
    unpaid: int
    hall: int
    by_place: list[int]
    envelopes: dict[str, int]
    """By guest, as the standings are now."""
    left_over: int
    earlier_envelopes: dict[str, int]
    """As they were before the result changed, if it has."""


class PaymentInfo(TypedDict):
    payer: str
    payee: str
    amount: int


class EarlierPaymentInfo(PaymentInfo):
    paid: bool


class WishInfo(TypedDict):
    id: str
    kind: WishKind
    guests: list[str]
    table: int | None
    unmet: list[int]
    """The sittings, drawn or planned, that go against it."""


class ClubInfo(TypedDict):
    id: str
    name: str


class NightHead(PlanInfo):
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
    method: str
    """How the standings are worked out, in plain words."""
    draft: bool
    """The tables are drawn, and the host has not yet shown them."""
    clock: ClockInfo | None
    round: RoundInfo
    rounds_counted: int | None
    """How many rounds the standings cover, where the lowest total wins."""
    pool: PoolInfo | None


class NightInfo(NightHead):
    guests: list[GuestInfo]
    tables: list[TableInfo]
    earlier: list[list[TableInfo]]
    """The tables of each sitting before this one."""
    standings: list[RankInfo]
    payments: list[PaymentInfo]
    """Who hands what to whom, once a night for money has finished."""
    earlier_payments: list[EarlierPaymentInfo]
    """Those listed before the result changed. `payments` and `booked` come on top of the ones that are paid."""
    booked: dict[str, int]
    """What has gone into the club's ledger instead, by guest."""


class KnockInfo(TypedDict):
    knock: str
    guest: str


class You(TypedDict):
    guest: str | None
    host: bool
    knocks: list[KnockInfo]
    """For a host, all who wait for an answer; for a device that knocked, its own."""
    wishes: NotRequired[list[WishInfo]]
    """For a host alone."""


class NightFrame(TypedDict):
    """What a program is sent."""

    type: Literal["state"]
    seq: int
    now: int
    """The server's Unix time, to hold `waiting_since` against."""
    night: NightInfo
    you: You
    ack: NotRequired[str]


class GuestView(GuestInfo):
    played: bool
    may_be_member: bool
    card: NotRequired[int]
    """The table that the print pack gave them for this sitting, where they sit at another."""


class RankView(RankHead):
    places: list[int]
    """By sitting, with 0 for none."""
    made_up: NotRequired[int]
    """What `counted` holds for the rounds that they did not play in finished sittings."""
    tie_break: NotRequired[bool]
    """Somebody with the same score has another place, by `average`."""


class Counts(TypedDict):
    guests: int
    playing: int
    """Of those who have arrived."""
    expected: int
    tables: int
    finished: int
    ranked: int
    winners: int


class UnenteredTable(TypedDict):
    sitting: int
    table: int
    room: str


class WifiInfo(TypedDict):
    name: str
    password: str


class ViewHead(NightHead):
    wifi: WifiInfo | None
    lengths: list[int]
    """The rounds that were planned for each sitting that has started."""
    cut_short: list[int]
    """The sittings in which real tables may have played fewer rounds than were planned."""
    unsettled: bool
    """It has finished, and a table has not."""
    printed: bool
    """The print pack has named tables for the next sitting."""
    counts: Counts
    unentered: list[UnenteredTable]


class NightView(ViewHead):
    whole: bool
    """Otherwise the lists hold only what concerns this guest, and the leaders."""
    guests: list[GuestView]
    tables: list[TableInfo]
    standings: list[RankView]
    payments: list[PaymentInfo]
    earlier_payments: list[EarlierPaymentInfo]
    booked: dict[str, int]


class PageFrame(TypedDict):
    """What the night's page and its TV are sent."""

    type: Literal["state"]
    seq: NotRequired[int]
    """For a page that can open earlier sittings, so that it knows when to fetch them again."""
    now: int
    night: NightView
    you: You
    due: str | None
    """The room in which this guest should be playing. A host has other tables to see to, and so has none."""
    wifi_qr: NotRequired[str | None]
    """For the TV, as a data URL."""
    ack: NotRequired[str]


class FollowingGuest(TypedDict):
    guest: str
    host: bool
    seated: bool


class FollowedTable(TypedDict):
    sitting: int
    number: int
    over: bool


class TableFollowerFrame(TypedDict):
    """What a table's page is sent, so that it knows when to move on."""

    type: Literal["state"]
    phase: Phase
    sitting: int
    you: FollowingGuest | None
    due: str | None
    table: FollowedTable | None


BROWSER_TYPES = {
    "PlanInfo": PlanInfo,
    "PageFrame": PageFrame,
    "TableFollowerFrame": TableFollowerFrame,
    "NightAction": NightAction,
}
