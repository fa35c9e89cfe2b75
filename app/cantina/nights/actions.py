"""What a night's socket receives."""

from typing import Annotated, Any, Literal

from pydantic import Field

from cantina.core.inputs import CommandId, Input, Name, Title
from cantina.core.money import Currency
from cantina.nights.model import Reseat
from cantina_engine.core.values import Mode

MOST_GUESTS = 128
MOST_SITTINGS = 20
MOST_ROUNDS = 100
MOST_POINTS = 99_999


class Choices(Input):
    """The host's plan, as far as it is named. `rules` alone alters the present rules; with `preset`, that preset's."""

    title: Title | None = None
    preset: str | None = None
    rules: dict[str, Any] | None = None
    currency: Currency | None = None
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = None
    sittings: Annotated[int, Field(ge=1, le=MOST_SITTINGS)] | None = None
    table_size: Annotated[int, Field(ge=2, le=MOST_GUESTS)] | None = None
    mode: Mode | None = None
    reseat: Reseat | None = None


class Configure(Choices):
    type: Literal["configure"]


class OnGuest(Input):
    guest: str


class AddGuests(Input):
    """People with no phone."""

    type: Literal["add_guests"]
    names: list[Name] = Field(min_length=1, max_length=MOST_GUESTS)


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
    type: Literal["start", "last_round", "pause", "resume", "reopen"]


NightAction = Annotated[
    Configure
    | AddGuests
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
