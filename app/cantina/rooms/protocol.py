"""What a room's socket receives, then what it sends. Pings are common to all sockets, and are answered before these."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from cantina.core.errors import Code
from cantina.core.inputs import CommandId, Input
from cantina.rooms.actions import Pace, RoomAction
from cantina_engine.core.values import Level, Mode

Reaction = Literal["cheers", "laugh", "wow", "ouch", "clap", "hurry"]


class ActMessage(Input):
    type: Literal["act"]
    id: CommandId
    turn: int | None = None
    """The frame's `turn`. Only score-keeping may leave it out."""
    action: dict[str, Any]
    seat: int | None = None


class RoomMessage(Input):
    type: Literal["room"]
    id: CommandId
    action: RoomAction


class HintMessage(Input):
    type: Literal["hint"]
    id: CommandId


class AskMessage(Input):
    """A question for the game, such as whether a meld is good. It changes nothing."""

    type: Literal["ask"]
    id: CommandId
    question: dict[str, Any]
    seat: int | None = None


class ReactMessage(Input):
    type: Literal["react"]
    reaction: Reaction


Message = Annotated[ActMessage | RoomMessage | HintMessage | AskMessage | ReactMessage, Field(discriminator="type")]

Phase = Literal["lobby", "playing", "over"]


class SeatInfo(TypedDict):
    player: str
    """Permanent within the room, whatever the seat number."""
    name: str
    colour: int
    """From 0. It stays the same while they keep their seat."""
    bot: bool
    online: bool
    net: NotRequired[int]
    """In a game for money: won less lost, over the room's finished games."""
    level: NotRequired[Level]
    """For a bot, or for a seat that is lent to one."""
    away_since: NotRequired[int]
    """Unix time."""
    hidden_since: NotRequired[int]
    """Unix time, for a player who is `online` only through pages in the background, and so counts as away."""
    keeper: NotRequired[str]
    """For a player with no phone, the name of the one whose phone they use."""
    status: NotRequired[Literal["left", "removed", "waiting"]]
    """Resigned, gone for good, or seated for the next game. A waiting seat is beyond the end of the view's lists."""


class Parent(TypedDict):
    kind: str
    """`club` or `night`."""
    path: str
    name: str


class Net(TypedDict):
    player: str
    name: str
    colour: int
    seat: int | None
    """Null for someone who has gone."""
    net: int
    """Won less lost, over the room's finished games."""


Payment = TypedDict("Payment", {"from": str, "to": str, "amount": int})
"""Between two `player`s."""


class RoomInfo(TypedDict):
    game: str
    mode: Mode
    title: str | None
    phase: Phase
    game_no: int
    host: int | None
    host_name: str | None
    host_online: bool
    host_hidden: NotRequired[bool]
    """The host is online only through pages in the background."""
    rules: dict[str, Any]
    seats: list[SeatInfo]
    currency: str
    digits: int
    """The decimals of the currency."""
    cash: bool
    """Played with cash on the table, so that it leaves no debt."""
    kitty: int
    """The percentage of the winnings that goes to the club's kitty."""
    coach: bool
    turn_seconds: int | None
    pace: Pace
    take_backs: bool
    paused: bool
    locked: bool
    watchers: int
    nets: list[Net]
    """Everyone who has finished a game for money here, seated or gone, the best first. They add up to zero."""
    payments: list[Payment]
    """Who pays whom to settle them. Games for cash are left out, and a club or night settles its own rooms."""
    only_bots_left: bool
    """The game goes on and every person is out of it, so the host may `skip_to_end`."""
    skipping: bool
    parent: NotRequired[Parent]
    preset: NotRequired[str | None]
    """In the lobby: the preset that the rules equal."""
    answers: list[str]
    """This table's answers to the questions that tables disagree on."""
    minutes: NotRequired[int]
    """In the lobby: about how long the game will take."""
    summary: NotRequired[list[str]]
    """In the lobby: the house rules in plain words."""
    seat_range: NotRequired[tuple[int, int]]
    """In the lobby: the fewest and most players."""


class KnockInfo(TypedDict):
    knock: str
    seat: int
    name: str | None


class You(TypedDict):
    seats: list[int]
    """Every seat that this device plays, its own first."""
    own: int | None
    """The seat of this device's owner."""
    host: bool
    knocks: NotRequired[list[KnockInfo]]
    """For the host, all who wait for an answer; for a device that knocked, its own."""
    autoplay: NotRequired[list[int]]
    """In a game that has forced moves: those of its seats for which the app makes them."""
    call_link: NotRequired[str]
    """The pinned video call. Spectators are not given it."""


class StateFrame(TypedDict):
    type: Literal["state"]
    seq: int
    turn: int
    waiting_for: Sequence[int]
    """The seats on turn. Nobody is on turn in the lobby, at a real table or after the end."""
    out_of_turn: NotRequired[Sequence[int]]
    """The seats that may act although it is not their turn, if there are any."""
    seat: int | None
    room: RoomInfo
    you: You
    view: Any
    legal: list[dict[str, Any]]
    events: list[Any]
    """What this commit did, each with its `type` and a sentence, `says`. Empty on connecting."""
    take_back: NotRequired[int]
    """The seat of this device's whose last move can be taken back now."""
    plan: NotRequired[Sequence[Mapping[str, Any]]]
    """The moves that the app is still to make for `seat`."""
    automatic: NotRequired[bool]
    """The app is about to make the move of the player on turn, who is on this device."""
    seconds_left: NotRequired[float]
    """While the turn clock runs."""
    ack: NotRequired[str]


class ErrorFrame(TypedDict):
    type: Literal["error"]
    id: str | None
    code: Code
    message: str


class HintFrame(TypedDict):
    type: Literal["hint"]
    id: str
    turn: int
    seat: int
    """It was asked under that turn, for this seat. The game may have moved on since."""
    action: dict[str, Any]
    why: str


class AnswerFrame(TypedDict):
    type: Literal["answer"]
    id: str
    answer: Any


class ReactionFrame(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: Reaction


class PongFrame(TypedDict):
    type: Literal["pong"]


Frame = StateFrame | ErrorFrame | HintFrame | AnswerFrame | ReactionFrame | PongFrame
