"""Reads a photo's bytes as a hand of tiles, and says where it is in doubt."""

from collections import Counter
from dataclasses import replace

import cv2
import numpy as np

from cantina.pips.arrays import Array
from cantina.pips.photo import decode
from cantina.pips.reading import Corners, Doubt, Pips, Reading, SeenTile
from cantina.pips.search import search
from cantina.pips.tiles import Tile

# The picture that is worked on has at most this many pixels, in all and along a side.
AREA = 900_000
SIDE = 1300

cv2.setNumThreads(1)  # the other cores belong to the games


def read(data: bytes, highest: int = 12, engine: int | None = None) -> Reading:
    """The tiles in a JPEG or PNG, of the set whose largest double is `highest`. The double `engine` is in no hand."""
    image, (width, height) = decode(data, SIDE)
    colours = _brightened(_resized(np.asarray(image)))
    tiles, strays = search(colours)
    tiles = [_left_end_first(tile) for tile in _in_rows(tiles)]
    scale = max(width, height) / max(colours.shape[:2])

    def corners(points: Array) -> Corners:
        return [(round(x * scale, 1), round(y * scale, 1)) for x, y in points.tolist()]

    guesses = [_guesses(tile, highest, engine) for tile in tiles]
    copies = Counter(frozenset(each[0]) for each in guesses)
    seen = []
    for tile, (pips, *others) in zip(tiles, guesses, strict=True):
        doubt = _doubt(tile, highest, engine, twice=copies[frozenset(pips)] > 1)
        alternatives = [other for other in others if frozenset(other) not in copies][:2] if doubt else []
        seen.append(SeenTile(pips, corners(tile.corners()), doubt, alternatives))
    for stray in strays:  # so that a program that looks only at the tiles still learns that something is amiss
        nearest = int(np.argmin([np.hypot(*(tile.bar.centre - stray.mean(axis=0))) for tile in tiles]))
        seen[nearest] = replace(seen[nearest], doubt=seen[nearest].doubt or "near_stray")
    return Reading(width, height, seen, [corners(stray) for stray in strays])


def _resized(colours: Array) -> Array:
    scale = min((AREA / colours[..., 0].size) ** 0.5, SIDE / max(colours.shape[:2]), 1.5)
    size = [max(1, round(side * scale)) for side in colours.shape[1::-1]]
    return cv2.resize(colours, size, interpolation=cv2.INTER_AREA if scale < 0.55 else cv2.INTER_LINEAR)


def _brightened(colours: Array) -> Array:
    """Undoes dim or yellow light, by raising each channel until its brightest parts are nearly white."""
    brightest = np.quantile(colours[::6, ::6], 0.995, axis=(0, 1))
    return cv2.transform(colours, np.diag(np.clip(215 / (brightest + 1), 1, 8)))


def _in_rows(tiles: list[Tile]) -> list[Tile]:
    """The tiles in the order in which a person reads a page."""
    rows: list[list[Tile]] = []
    for tile in sorted(tiles, key=lambda tile: tile.bar.centre[1]):
        if not rows or tile.bar.centre[1] - rows[-1][0].bar.centre[1] > 0.8 * tile.width:
            rows.append([])
        rows[-1].append(tile)
    return [tile for row in rows for tile in sorted(row, key=lambda tile: tile.bar.centre[0])]


def _left_end_first(tile: Tile) -> Tile:
    """Or its top end, if it stands upright, so that its numbers read as they lie."""
    first, _, _, last = tile.corners()
    if max(last - first, key=abs) > 0:
        return tile
    frame = replace(
        tile.frame, homography=tile.frame.homography @ np.diag([-1, -1, 1]), spots=tile.frame.spots * (-1, -1, 1)
    )
    return replace(tile, frame=frame, halves=tile.halves[::-1], edges=tile.edges[::-1])


def _guesses(tile: Tile, highest: int, engine: int | None) -> list[Pips]:
    """What the tile may be, likeliest first. The half that is less sure gives way first."""
    first, second = ([count for count in half.counts if count <= highest][:3] for half in tile.halves)
    firmness = [3 if half.sure and not half.cut_off and half.counts[0] <= highest else 1 for half in tile.halves]
    ranked = sorted(
        (i * firmness[0] + j * firmness[1], (a, b)) for i, a in enumerate(first) for j, b in enumerate(second)
    )
    best, *others = (pips for _, pips in ranked)
    return [best, *(pips for pips in others if pips != (engine, engine))]


def _doubt(tile: Tile, highest: int, engine: int | None, twice: bool) -> Doubt | None:
    counts = [half.counts[0] for half in tile.halves]
    if any(half.cut_off for half in tile.halves):
        return "cut_off"
    if max(counts) > highest:
        return "not_in_set"
    if counts == [engine, engine]:
        return "engine"
    if twice:
        return "twice"
    return None if tile.sure else "unclear"
