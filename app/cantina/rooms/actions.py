"""Room actions: what is asked of the room rather than of its game."""

from typing import Annotated, Any, Literal

from pydantic import Field

from cantina.core.call_links import CallLink
from cantina.core.inputs import Input, Name, Reason, Title
from cantina.core.money import Currency
from cantina_engine.core.values import Level

MOST_PLANNED_MOVES = 64

Pace = Literal["relaxed", "brisk", "instant"]
TurnSeconds = Annotated[int, Field(ge=1, le=7 * 24 * 3600)]


class InGame(Input):
    game_no: int | None = None
    """The game that the sender saw. If the room is on another by now, the action is stale."""


class OnSeat(InGame):
    seat: int
    player: str | None = None
    """Who the sender saw in that seat. If it is someone else by now, the action is stale."""


class AddSeat(InGame):
    """A player with no phone, played on the sender's."""

    type: Literal["add_seat"]
    name: Name


class AddBot(InGame):
    type: Literal["add_bot"]
    level: Level = "casual"


class Rename(OnSeat):
    type: Literal["rename"]
    name: Name


class Remove(OnSeat):
    """The host removes anyone; others, their own seats. In a game under way the seat resigns."""

    type: Literal["remove"]
    in_lobby: bool = False
    """The sender saw the lobby, where leaving costs nothing. If the game has started since, the action is stale."""


class Reorder(InGame):
    type: Literal["reorder"]
    order: list[int]
    """The present seat numbers, in their new order."""


class Configure(InGame):
    """Changes what it names. `rules` alone alters the present rules; with `preset`, that preset's."""

    type: Literal["configure"]
    preset: str | None = None
    rules: dict[str, Any] | None = None
    currency: Currency | None = None
    cash: bool | None = None
    title: Title | None = None
    coach: bool | None = None
    turn_seconds: TurnSeconds | None = None
    """Null switches the clock off."""
    pace: Pace | None = None
    take_backs: bool | None = None
    call_link: CallLink | None = None
    """Null unpins it."""


class Start(InGame):
    type: Literal["start"]


class Pause(InGame):
    type: Literal["pause"]


class Resume(InGame):
    type: Literal["resume"]


class End(InGame):
    type: Literal["end"]
    pot: Literal["refund", "share"] = "refund"


class UndoEnd(InGame):
    type: Literal["undo_end"]


class CallLastRound(InGame):
    type: Literal["last_round"]


class Rematch(InGame):
    type: Literal["rematch"]


class Lock(InGame):
    type: Literal["lock"]
    locked: bool = True


class MakeHost(OnSeat):
    type: Literal["make_host"]


class TakeHost(InGame):
    type: Literal["take_host"]


class Resign(InGame):
    type: Literal["resign"]
    seat: int | None = None


class PlayFor(InGame):
    """The host has the turn of an absent player finished with a sensible move."""

    type: Literal["play_for"]
    turn: int


class GivePenalty(OnSeat):
    type: Literal["penalty"]
    reason: Reason | None = None
    """Without one, the game shows it as the host's call."""


class GivePardon(InGame):
    type: Literal["pardon"]
    penalty: int


class LendSeat(OnSeat):
    """A bot plays for someone who is away, until they return."""

    type: Literal["lend_seat"]
    level: Level = "casual"


class GiveSeat(OnSeat):
    """The seat goes for good, with its hand and score, to `name` (played on the host's phone) or else to a bot."""

    type: Literal["give_seat"]
    name: Name | None = None
    level: Level = "casual"


class MoveToPhone(OnSeat):
    """A player with no phone is played on another from here on."""

    type: Literal["move_to_phone"]
    to: int | None = None
    """The seat of that phone's owner. By default it is the host's own phone."""


class SkipToEnd(InGame):
    """With only bots left in the game, they play the rest without pausing."""

    type: Literal["skip_to_end"]


class TakeBack(InGame):
    """The sender's last move."""

    type: Literal["take_back"]
    turn: int | None = None
    """The turn that the sender saw. Under another, the action is stale."""


class Autoplay(OnSeat):
    """Whether the app makes the moves in which this player has no choice."""

    type: Literal["autoplay"]
    forced: bool


class Plan(OnSeat):
    """Game actions for the app to make, one each time that it is this seat's move, for as long as they fit."""

    type: Literal["plan"]
    moves: list[dict[str, Any]] = Field(max_length=MOST_PLANNED_MOVES)
    round: int | None = None
    """The round that the sender saw. In another, the action is stale."""


class Knock(OnSeat):
    """A device with no seat asks the host for one: as its player on a new phone or, with `name`, in their place."""

    type: Literal["knock"]
    name: Name | None = None


class AnswerKnock(InGame):
    type: Literal["answer_knock"]
    knock: str
    admit: bool
    sign_out: bool = True
    """Whether letting the new phone in signs out the old ones, and ends the personal link."""


RoomAction = Annotated[
    AddSeat
    | AddBot
    | Rename
    | Remove
    | Reorder
    | Configure
    | Start
    | Pause
    | Resume
    | End
    | UndoEnd
    | CallLastRound
    | Rematch
    | Lock
    | MakeHost
    | TakeHost
    | Resign
    | PlayFor
    | GivePenalty
    | GivePardon
    | LendSeat
    | GiveSeat
    | MoveToPhone
    | SkipToEnd
    | TakeBack
    | Autoplay
    | Plan
    | Knock
    | AnswerKnock,
    Field(discriminator="type"),
]
