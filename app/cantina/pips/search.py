"""Looks for each kind of tile in turn, the commonest first, and takes the slower looks only when the need shows."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2

from cantina.pips.arrays import Array, blur
from cantina.pips.marks import Bar, Marks, find_lines, find_marks
from cantina.pips.strays import face_colour, find_strays, of_one_colour
from cantina.pips.tiles import Tile, find_tiles

_LEAST_EVIDENCE = 1.5  # a bare rug or weave has chance patterns with less


@dataclass(frozen=True)
class _Look:
    colours: Array
    tone: Array
    """The picture in one channel, in which the kind of tile that is looked for is light and its pips are dark."""
    spots: Marks
    tiles: list[Tile]

    @cached_property
    def strays(self) -> list[Array]:
        return find_strays(self.colours, self.tone, self.spots, self.tiles) if self.tiles else []

    @property
    def merit(self) -> float:
        return sum(tile.evidence * (1 if tile.proven or tile.sure else 0.2) for tile in self.tiles)

    @property
    def convincing(self) -> bool:
        return sum(tile.evidence * (1 if tile.proven or tile.sure else -1) for tile in self.tiles) > 3.5

    @property
    def tinted(self) -> bool:
        face = face_colour(self.colours, self.tone, max(self.tiles, key=lambda tile: tile.evidence))
        return bool(face.min() < 0.45 * face.max())


def search(colours: Array) -> tuple[list[Tile], list[Array]]:
    """The tiles in an RGB picture, and the corners of a box round each stray."""
    red, green, blue = cv2.split(colours)
    grey = cv2.cvtColor(colours, cv2.COLOR_RGB2GRAY)
    white = _look(colours, cv2.min(cv2.min(red, green), blue))  # even a yellow pip is dark in one channel
    looks = [white]
    if not white.convincing:
        looks.append(_look(colours, cv2.bitwise_not(grey)))  # black tiles
    if not looks[-1].convincing or (white.convincing and white.tinted):
        looks.append(_look(colours, grey))  # amber or wooden tiles
    best = max(looks, key=lambda look: look.merit)
    if best.strays or not best.convincing:
        best = _with_bars(best, find_lines(best.tone, best.spots))
    if all(tile.evidence < _LEAST_EVIDENCE for tile in best.tiles):
        return [], []
    return best.tiles, best.strays


def _look(colours: Array, picture: Array) -> _Look:
    tone = blur(picture, 1)
    spots, bars = find_marks(tone)
    return _with_bars(_Look(colours, tone, spots, []), bars)


def _with_bars(look: _Look, bars: list[Bar]) -> _Look:
    return replace(
        look, tiles=of_one_colour(look.colours, look.tone, find_tiles(look.tone, look.spots, bars, look.tiles))
    )
