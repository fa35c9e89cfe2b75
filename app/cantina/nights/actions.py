"""What a night's socket receives."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from cantina.core.errors import clipped
from cantina.core.inputs import CommandId, Input, Name, Title
from cantina.core.money import Currency
from cantina.nights.model import Ranking, Reseat
from cantina_engine.core.text import t
from cantina_engine.core.values import MAX_AMOUNT, Mode

MOST_GUESTS = 128
MOST_SITTINGS = 20
MOST_ROUNDS = 100
MOST_POINTS = 99_999
MOST_MINUTES = 240
MOST_PRIZES = 20
MOST_WIFI_NAME = 32
MOST_WIFI_PASSWORD = 64

_YEARS = range(2000, 3000)


def _time(text: str) -> str:
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        time = None
    if time is None or time.tzinfo is None or time.year not in _YEARS:
        raise ValueError(
            t("“{typed}” is not a time with its offset, such as 2027-03-05T22:00:00-06:00.", typed=clipped(text))
        )
    return time.isoformat()


def _whole_pool(percentages: list[int]) -> list[int]:
    if sum(percentages) != 100:
        raise ValueError(t("The prizes add up to {total}%, and must add up to 100%.", total=sum(percentages)))
    return percentages


Time = Annotated[str, AfterValidator(_time)]
Money = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Prizes = Annotated[
    list[Annotated[int, Field(ge=1, le=100)]], Field(max_length=MOST_PRIZES), AfterValidator(_whole_pool)
]
Rounds = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]


class WifiChoice(Input):
    """Exactly as typed, since a space is part of either."""

    name: str = Field(min_length=1, max_length=MOST_WIFI_NAME)
    password: str = Field("", max_length=MOST_WIFI_PASSWORD)


class Choices(Input):
    """The host's plan, as far as it is named. `rules` alone alters the present rules; with `preset`, that preset's."""

    title: Title | None = None
    preset: str | None = None
    rules: dict[str, Any] | None = None
    currency: Currency | None = None
    rounds: Rounds | None = None
    sittings: Annotated[int, Field(ge=1, le=MOST_SITTINGS)] | None = None
    table_size: Annotated[int, Field(ge=2, le=MOST_GUESTS)] | None = None
    mode: Mode | None = None
    reseat: Reseat | None = None
    ranking: Ranking | None = None
    debts: bool | None = None
    starts_at: Time | None = None
    ends_at: Time | None = None
    """Null takes it away, as it does `starts_at` and `wifi`."""
    break_minutes: Annotated[int, Field(ge=0, le=MOST_MINUTES)] | None = None
    break_after: Annotated[int, Field(ge=0, le=MOST_SITTINGS)] | None = None
    fee: Money | None = None
    hall: Money | None = None
    prizes: Prizes | None = None
    note: Money | None = None
    wifi: WifiChoice | None = None


class Configure(Choices):
    type: Literal["configure"]


class OnGuest(Input):
    guest: str


class AddGuests(Input):
    """People with no phone."""

    type: Literal["add_guests"]
    names: list[Name] = Field(min_length=1, max_length=MOST_GUESTS)
    arrived: bool = True
    """Otherwise they are only expected, and are not seated until they are ticked."""


class Tick(Input):
    """Whether these guests have arrived, and whether they have paid the entry fee."""

    type: Literal["tick"]
    guests: list[str] = Field(min_length=1, max_length=MOST_GUESTS)
    arrived: bool | None = None
    paid: bool | None = None


class TickPayments(Input):
    """Whether cash that was listed before the result changed had been paid."""

    type: Literal["tick_payments"]
    payments: list[int] = Field(min_length=1, max_length=MOST_GUESTS * MOST_SITTINGS)
    """Places in `earlier_payments`, from 0."""
    paid: bool


class KeepSeats(Input):
    type: Literal["keep_apart", "keep_together"]
    guests: list[str] = Field(min_length=2, max_length=MOST_GUESTS)


class Stay(OnGuest):
    """At one table all night."""

    type: Literal["stay"]
    table: Annotated[int, Field(ge=1, le=MOST_GUESTS)]


class DropWish(Input):
    type: Literal["drop_wish"]
    wish: str
    """Its `id` in a frame."""


class Rename(OnGuest):
    """In a club, a member's name given by a host makes the guest that member."""

    type: Literal["rename"]
    name: Name


class Remove(OnGuest):
    type: Literal["remove"]


class Excuse(OnGuest):
    """They leave their table, or with `bot` hand their seat on, and are not seated again."""

    type: Literal["excuse"]
    bot: bool = False


class Rejoin(OnGuest):
    type: Literal["rejoin"]


class LendSeat(OnGuest):
    """A bot plays for someone who is away, until they return."""

    type: Literal["lend_seat"]


class MakeHost(OnGuest):
    type: Literal["make_host"]
    host: bool = True


class MarkMember(OnGuest):
    """Whether the guest is the club's member of the same name."""

    type: Literal["mark_member"]
    member: bool = True


class Knock(OnGuest):
    type: Literal["knock"]


class AnswerKnock(Input):
    type: Literal["answer_knock"]
    knock: str
    admit: bool
    sign_out: bool = True
    """Whether letting the new phone in signs out the old ones, and ends the personal link."""


class Lock(Input):
    type: Literal["lock"]
    locked: bool = True


class DrawTables(Input):
    """Seats everyone for the next sitting, or seats them afresh."""

    type: Literal["draw_tables"]
    reseat: Reseat | None = None
    draft: bool = False
    """Pages show the tables to hosts alone, until `show_seating`."""


class PlanSeating(Input):
    """Plans the sittings to come for everyone on the list, arrived or not, so that they can be printed."""

    type: Literal["plan_seating"]


class AddMinutes(Input):
    """To the sitting under way."""

    type: Literal["add_minutes"]
    minutes: Annotated[int, Field(ge=1, le=MOST_MINUTES)]


class EnterTotals(Input):
    """A real table's totals by guest, as added up on paper. Null takes one back."""

    type: Literal["enter_totals"]
    room: str
    totals: dict[str, Annotated[int, Field(ge=0, le=MOST_POINTS)] | None] = Field(max_length=MOST_GUESTS)
    rounds: Rounds | None = None
    """How many the table played, if not all."""


class Move(OnGuest):
    """Before a sitting starts, the number after the last table's makes a new one."""

    type: Literal["move"]
    table: int


class Swap(OnGuest):
    type: Literal["swap"]
    other: str


class SetMode(Input):
    type: Literal["set_mode"]
    table: int
    mode: Mode


class OpenTable(Input):
    """One more table in a sitting under way, for latecomers."""

    type: Literal["open_table"]
    guests: list[str] = Field(max_length=MOST_GUESTS)
    mode: Mode | None = None


class Correct(Input):
    """Totals by guest, for a table that has finished on screen. The game's own total takes a correction back."""

    type: Literal["correct"]
    room: str
    totals: dict[str, Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS)]] = Field(max_length=MOST_GUESTS)


class OnStoppedTable(Input):
    """A real table that was stopped is opened again for its missing scores, or counts as it stands."""

    type: Literal["reopen_table", "count_table"]
    room: str


class Stop(Input):
    type: Literal["end_sitting", "finish"]
    unentered: Literal["wait", "leave_out"] | None = None
    """Whether the real tables that it stops have scores still to enter. Unless it says, those do that have entered no
    round, or part of one."""


class Step(Input):
    type: Literal["start", "last_round", "pause", "resume", "reopen", "show_seating"]


NightAction = Annotated[
    Configure
    | AddGuests
    | Tick
    | TickPayments
    | KeepSeats
    | Stay
    | DropWish
    | PlanSeating
    | AddMinutes
    | EnterTotals
    | Rename
    | Remove
    | Excuse
    | Rejoin
    | LendSeat
    | MakeHost
    | MarkMember
    | Knock
    | AnswerKnock
    | Lock
    | DrawTables
    | Move
    | Swap
    | SetMode
    | OpenTable
    | Correct
    | OnStoppedTable
    | Stop
    | Step,
    Field(discriminator="type"),
]


class NightMessage(Input):
    type: Literal["night"]
    id: CommandId
    action: NightAction
