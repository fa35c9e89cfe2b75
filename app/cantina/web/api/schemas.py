"""The bodies and answers of the JSON routes for rooms."""

from typing import Any

from pydantic import BaseModel, Field, computed_field

from cantina.core import network
from cantina.core.inputs import CommandId, Input, Name, Percent, Title
from cantina.core.money import Currency
from cantina.rooms.actions import TurnSeconds
from cantina.rooms.protocol import Phase
from cantina_engine.core.definition import Option, Preset
from cantina_engine.core.scores import Line
from cantina_engine.core.values import Level, Mode


class NewRoom(Input):
    """POST /api/rooms"""

    id: CommandId | None = None
    game: str
    name: Name
    mode: Mode = "play"
    preset: str | None = None
    rules: dict[str, Any] | None = None
    coach: bool = False
    take_backs: bool = False
    turn_seconds: TurnSeconds | None = None
    club: str | None = None
    currency: Currency | None = None
    cash: bool = False
    kitty: Percent = 0
    title: Title | None = None
    players: list[Name] = Field(default_factory=list, max_length=64)
    """More seats, played on the creator's device."""
    bots: list[Level] = Field(default_factory=list, max_length=64)
    start: bool = False


class OpenedRoom(BaseModel):
    room: str
    code: str
    seat: int | None
    token: str


class NewSeat(Input):
    """POST /api/rooms/{room}/seats"""

    id: CommandId | None = None
    name: Name


class TakenSeat(BaseModel):
    seat: int | None
    token: str


class Address(BaseModel):
    """GET /api/address"""

    link: str

    @computed_field  # type: ignore[prop-decorator]
    @property
    def reach(self) -> network.Reach:
        return network.reach(self.link)


class Invite(Address):
    """POST /api/rooms/{room}/invite. The code lasts two days from the latest such call."""

    code: str
    qr: str
    """An SVG image of the link, as a data URL."""


class PersonalLink(BaseModel):
    link: str
    """The room's link, with `#key=…`."""
    qr: str


class Destination(BaseModel):
    """GET /api/codes/{code}"""

    path: str


class OtherPlayer(BaseModel):
    seat: int
    name: str
    colour: int
    bot: bool
    awaited: bool
    """The game waits for them, so they can be nudged."""


class TableSummary(BaseModel):
    """GET /api/tables gives a list of these: the device's rooms, the latest first."""

    room: str
    game: str
    mode: Mode
    title: str | None
    phase: Phase
    paused: bool
    stage: str
    players: list[str]
    your_name: str
    your_turn: bool
    others: list[OtherPlayer]
    """The players but this device's owner."""
    standing: str | None
    """How the owner stands, such as "You lead by 11"."""
    pot: str | None
    last_played: int
    """Unix time."""


class GameInfo(BaseModel):
    """GET /api/games gives a list of these."""

    name: str
    title: str
    subtitle: str
    modes: list[Mode]
    for_money: bool
    hidden_hands: bool
    has_penalties: bool
    take_backs: bool
    """Whether a new room should ask for `take_backs`."""
    best_with: int
    short_game: dict[str, Any]
    """The `rules` that shorten the default game, and change nothing else."""
    usual_rules: dict[str, Any]
    """The rules in full that a browser starts from."""
    options: list[Option]
    presets: list[Preset]
    """Each with its rules in full."""


class SetUpChoice(BaseModel):
    label: str
    detail: str
    rules: dict[str, Any]
    """In full, once this is chosen."""
    chosen: bool


class SetUpQuestion(BaseModel):
    name: str
    text: str
    phrase: str
    """The present answer, as it reads without the question."""
    answers: list[SetUpChoice]
    """Yes, then no. Neither is chosen where the rules mix the two."""


class GameSetUp(BaseModel):
    """GET /api/games/{game}/set-up"""

    rules: dict[str, Any]
    currency: str
    digits: int
    seats: int
    """The head count that the times are for."""
    questions: list[SetUpQuestion]
    lengths: list[SetUpChoice]
    presets: list[SetUpChoice]
    """As a browser plays them, and for the same stake."""
    more: list[str]
    """The rest of the rules, in short."""


class CurrencyInfo(BaseModel):
    code: str
    name: str
    digits: int


class Currencies(BaseModel):
    """GET /api/currencies"""

    suggested: str
    """By the browser's language."""
    currencies: list[CurrencyInfo]


class ReadAmount(BaseModel):
    """GET /api/amount?text=…&currency=…. An `ambiguous` refusal carries `choices`, in minor units."""

    amount: int


class LedgerTransfer(BaseModel):
    game_no: int
    payer: str = Field(serialization_alias="from")
    payee: str = Field(serialization_alias="to")
    amount: int
    from_name: str | None
    to_name: str | None


class Ledger(BaseModel):
    """GET /api/rooms/{room}/ledger"""

    currency: str
    transfers: list[LedgerTransfer]


class ScoreSheet(BaseModel):
    """GET /api/rooms/{room}/sheet, or with ?game_no=. Its marks are filled in."""

    game_no: int
    players: list[str]
    lines: list[Line]
    totals: list[int]
    places: list[int]
    currency: str | None
    """Null where the values are points."""


class TableView(BaseModel):
    """GET /api/rooms/{room}/view, and …/games/{game_no}/finished-table"""

    view: Any
