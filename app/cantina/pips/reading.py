"""What a photo was read as. Places are in pixels of the upright photo, from its top left corner."""

from dataclasses import dataclass
from typing import Literal

Pips = tuple[int, int]
Corners = list[tuple[float, float]]
Doubt = Literal["unclear", "cut_off", "not_in_set", "twice", "engine", "near_stray"]


@dataclass(frozen=True)
class SeenTile:
    pips: Pips
    corners: Corners
    """In order round the tile. The first two are at the end that shows `pips[0]`, which is the left or top one."""
    doubt: Doubt | None
    alternatives: list[Pips]
    """What else a tile in doubt may be, likeliest first."""


@dataclass(frozen=True)
class Reading:
    width: int
    height: int
    tiles: list[SeenTile]
    strays: list[Corners]
    """Boxes round pips, or pieces of a tile, that belong to none of `tiles`."""

    @property
    def total(self) -> int:
        return sum(sum(tile.pips) for tile in self.tiles)

    @property
    def sure(self) -> bool:
        return bool(self.tiles) and not any(tile.doubt for tile in self.tiles)
