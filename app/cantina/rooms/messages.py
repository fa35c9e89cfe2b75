"""What a room's socket receives. `{"type": "ping"}` is common to all sockets, and is answered before these."""

from typing import Annotated, Any, Literal

from pydantic import Field

from cantina.inputs import CommandId, Input
from cantina.rooms.actions import RoomAction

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
