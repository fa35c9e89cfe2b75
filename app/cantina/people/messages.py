"""What is still to be done about a device. Each is an outbox message, so that a crash leaves nothing half done."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

KIND = "device"
"""Its recipient is the device, so what concerns one device is done in order."""


@dataclass(frozen=True, slots=True)
class Follow:
    """It is let in wherever `leader` is."""

    leader: str
    by_key: bool
    """It has shown the leader's key, which also gets it back in where it was signed out."""
    type: Literal["follow"] = "follow"


@dataclass(frozen=True, slots=True)
class Arrived:
    """It has come into the stream that sent this, and its person's other devices follow."""

    type: Literal["arrived"] = "arrived"


@dataclass(frozen=True, slots=True)
class SignOut:
    """It is signed out wherever it is the same person as one of `others`."""

    others: tuple[str, ...]
    type: Literal["sign_out"] = "sign_out"


@dataclass(frozen=True, slots=True)
class LeftClub:
    """The club that sent this has signed it out, and so do the club's rooms and nights."""

    type: Literal["left_club"] = "left_club"


Message = Annotated[Follow | Arrived | SignOut | LeftClub, Field(discriminator="type")]

read = TypeAdapter[Message](Message).validate_json
