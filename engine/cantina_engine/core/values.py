"""The values that every game builds on.

The engine's dataclasses have no slots: orjson writes them several times faster without.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, TypeVar

from pydantic import BaseModel, ConfigDict

T = TypeVar("T")

Seat = int
Level = Literal["casual", "expert"]
Mode = Literal["play", "score"]

HOST: Seat = -1
"""Stands for a host with no seat, who may still keep score."""

MAX_AMOUNT = 10**12


class Rules(BaseModel):
    """A game's options. They are stored in full, so a later change of default alters no game."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


class Action(BaseModel):
    """What a player asks to do. Numbers are declared as `StrictInt`, so that `"3"` and `true` are refused."""

    model_config = ConfigDict(frozen=True, extra="forbid", validate_by_name=True, serialize_by_alias=True)

    answers_offer: ClassVar[bool] = False
    """It is made out of turn, and is good through other moves until an event `begins_offer` again."""

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)


@dataclass(frozen=True, kw_only=True)
class Event:
    """A fact, with its outcome. Events are stored for good: a new field needs a default, and none is ever dropped."""

    is_move: ClassVar[bool] = True
    """False for what leaves the position alone, such as a penalty: actions on their way stay good."""
    begins_turn: ClassVar[bool] = False
    begins_offer: ClassVar[bool] = False
    """It puts something on offer to the seats that may act out of turn, in place of what was on offer before."""

    @property
    def is_logged(self) -> bool:
        """False for mere book-keeping, of which `Game.witness` shows nothing."""
        return True

    @property
    def confidant(self) -> Seat | None:
        """The one seat, if any, that may know more of it than a spectator."""
        return None


@dataclass(frozen=True, kw_only=True)
class VisibleEvent:
    """What one viewer may know of an event."""

    says: str
    """A sentence for the log, with the marks of `cantina_engine.core.text`."""
    no: int = 0
    """Its line in the game's log, from 1 and with no gaps. The log fills this in, and `you`."""
    you: Mapping[str, str] = field(default_factory=dict, hash=False)
    """By seat: the sentence that this seat reads in place of `says`."""


@dataclass(frozen=True, kw_only=True)
class Result:
    winners: tuple[Seat, ...]
    totals: tuple[int, ...]
    """Points, or net money."""
    places: tuple[int, ...]
    """From 1; players who tie share the better place."""
    early: bool = False


@dataclass(frozen=True, kw_only=True)
class State:
    round: int
    """The round, or deal, being played."""
    to_move: Seat | None
    result: Result | None


@dataclass(frozen=True)
class Advice:
    """A bot's move, and its reason in one sentence."""

    action: Action
    why: str


def changed(value: T, changes: Mapping[str, Any]) -> T:
    """As `dataclasses.replace`, which would be half the cost of waking a long game.

    >>> changed(State(round=1, to_move=0, result=None), {"round": 2})
    State(round=2, to_move=0, result=None)
    """
    fields = {**vars(value), **changes}
    assert len(fields) == len(vars(value)), "a change names no field"
    copy = object.__new__(type(value))
    object.__setattr__(copy, "__dict__", fields)
    return copy


def places(keys: Sequence[Any]) -> tuple[int, ...]:
    """Each seat's place, where the lowest key is best.

    >>> places([40, 12, 40, 55])
    (2, 1, 2, 4)
    """
    return tuple(1 + sum(other < key for other in keys) for key in keys)
