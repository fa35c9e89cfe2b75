"""What the table sees happen."""

from dataclasses import dataclass
from typing import Literal

from cantina_engine.core.values import Seat, VisibleEvent
from cantina_engine.train.tiles import Tile


@dataclass(frozen=True, kw_only=True)
class VisiblePlay(VisibleEvent):
    type: Literal["played"] = "played"
    seat: Seat
    tile: Tile
    """Inner number first."""
    owner: Seat | None
    """Whose train it went on; `None` is the Mexican train."""


@dataclass(frozen=True, kw_only=True)
class VisibleDraw(VisibleEvent):
    type: Literal["drew"] = "drew"
    seat: Seat
    tile: Tile | None
    """Only for the one who drew it."""


@dataclass(frozen=True, kw_only=True)
class VisiblePlayer(VisibleEvent):
    """Something else that befell one player. `passed` is a turn missed with the marker already on."""

    type: Literal["marked", "passed", "joined", "left", "moved_for"]
    seat: Seat


@dataclass(frozen=True, kw_only=True)
class VisibleTable(VisibleEvent):
    type: Literal["dealt", "lapsed", "round_ended", "last_round", "game_ended"]


TrainVisibleEvent = VisiblePlay | VisibleDraw | VisiblePlayer | VisibleTable
