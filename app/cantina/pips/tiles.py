"""Finds the tiles of a picture: tries each bar as one, and keeps the best set in which none overlaps another."""

import math
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain

import cv2
import numpy as np

from cantina.pips.arrays import Array, project, sample, within
from cantina.pips.frames import RIM, Frame, find_frame, frame_at, spots_for, usual_frame
from cantina.pips.halves import Half, read_half
from cantina.pips.marks import Bar, Marks

_CORNERS = np.array([(-0.5, 1), (0.5, 1), (0.5, -1), (-0.5, -1)])
_FACE = np.array([(x, y) for x in np.linspace(-0.35, 0.35, 5) for y in np.linspace(-0.85, 0.85, 10)])
_OUTWARD = np.repeat([(-1, 0), (1, 0), (0, 1.5)], 6, axis=0)
_ACROSS_RIM = RIM + np.multiply.outer(np.arange(-0.08, 0.17, 0.02), _OUTWARD)
_MOST_FAILURES = 14  # bars come clearest first, so after this many that are no tile's the rest are the table's


@dataclass(frozen=True, eq=False)
class Tile:
    bar: Bar
    frame: Frame
    halves: tuple[Half, Half]
    edges: tuple[float, float]
    """The share of each half's outline along which the picture shows an edge."""

    @property
    def edge(self) -> float:
        return sum(self.edges) / 2

    def corners(self, scale: float = 1) -> Array:
        return project(self.frame.homography, _CORNERS * scale).astype(np.float32)

    @cached_property
    def width(self) -> float:
        return float(np.sqrt(cv2.contourArea(self.corners()) / 2))

    @property
    def brightness(self) -> float:
        return max(half.brightness for half in self.halves)

    @property
    def sure(self) -> bool:
        dim, bright = sorted(self.halves, key=lambda half: half.brightness)
        covered = dim.counts[0] == 0 and dim.brightness < 0.7 * bright.brightness
        glare = (dim.burnt or bright.burnt) and min(dim.dimmest, bright.dimmest) < 228
        # A blank half with no outline may be the table.
        adrift = any(half.counts[0] == 0 and edge < 0.45 for half, edge in zip(self.halves, self.edges, strict=True))
        return dim.sure and bright.sure and not (covered or glare or adrift) and self.evidence > 2

    @property
    def proven(self) -> bool:
        """Whether its pips alone rule out a chance pattern, so that others can be measured against it."""
        return self.frame.fit > 3.5 and any(half.sure and half.counts[0] > 2 for half in self.halves)

    @cached_property
    def evidence(self) -> float:
        """How much speaks for this being a tile, in pips. It is none at all below zero."""
        bar = 1.5 * self.bar.contrast + self.bar.closed
        faces = sum(0.75 * half.sure - 25 * max(0, half.dirt - 0.015) for half in self.halves)
        return min(self.frame.fit, sum(half.fit for half in self.halves) + 1) + bar + faces + 4 * self.edge - 4.5


def find_tiles(tone: Array, spots: Marks, bars: list[Bar], known: list[Tile]) -> list[Tile]:
    """The tiles that the bars divide, along with those already known that still fit among them."""
    tiles = list(known)
    models = [tile for tile in tiles if tile.proven and tile.sure]  # beyond doubt, so they show what the rest are like
    failures = 0
    untried = list(bars)
    while bar := next((each for each in untried if _could_join(each, models)), None):
        untried.remove(bar)
        tile = _best_reading(tone, spots, bar, models)
        if tile and tile.evidence > 0:
            tiles.append(tile)
            if tile.proven and tile.sure:
                models.append(tile)
        elif (failures := failures + 1) > _MOST_FAILURES:
            break
    return _apart([tile for tile in tiles if tile in models or _could_join(tile.bar, models)])


def _nearest(bar: Bar, models: list[Tile]) -> Tile:
    return min(models, key=lambda tile: math.dist(tile.bar.centre, bar.centre))


def _could_join(bar: Bar, models: list[Tile]) -> bool:
    """Whether a bar is like that of the nearest model, and is not on it."""
    if not models:
        return True
    model = _nearest(bar, models)
    place = project(np.linalg.inv(model.frame.homography), bar.centre)
    return bool(
        0.55 < math.hypot(*bar.span) / math.hypot(*model.bar.span) < 1.75
        and 0.35 < bar.face / model.bar.face < 2.8
        and (bar.closed or bar.contrast > 0.4 * model.bar.contrast)
        and (np.abs(place) > (0.4, 0.85)).any()
    )


def _best_reading(tone: Array, spots: Marks, bar: Bar, models: list[Tile]) -> Tile | None:
    spots = spots_for(bar, spots)
    usual = usual_frame(bar, spots)
    first = find_frame(bar, spots, tone, usual, reach=1.5)
    # Too few pips may have left the frame out of true, or a neighbour's pulled it so.
    guesses = [(_frame_like(_nearest(bar, models), bar), 0.95)] if models and (bar.closed or first.fit < 3) else []
    if bar.closed and bar.contrast > 0.4 and not models:
        guesses.append((usual @ np.diag([0.9, 0.82, 1]), 0.95))
    if (
        bar.closed or not models
    ) and first.fit > 2.5:  # from close by and at a slant, one end looks larger than the other
        guesses += [(usual @ [[1, 0, 0], [0, 1, 0], [0, taper, 1]], 1.3) for taper in (0.13, -0.13, 0.26, -0.26)]
    tiles = []
    for frame in chain([first], (find_frame(bar, spots, tone, *guess) for guess in guesses)):
        if tile := _read_tile(tone, bar, frame):
            tiles.append(tile)
            if tile.sure:
                break
    return max(tiles, key=lambda tile: tile.evidence + 2 * tile.sure, default=None)


def _frame_like(model: Tile, bar: Bar) -> Array:
    """The frame that the model would have if it were slid and turned on the table to lie on this bar."""
    axes = model.frame.homography[:2, :2] - np.outer(model.bar.centre, model.frame.homography[2, :2])
    x, y = np.linalg.solve(axes, bar.span) / np.hypot(*np.linalg.solve(axes, model.bar.span))
    return frame_at(bar, axes @ [[x, -y], [y, x]])


def _read_tile(tone: Array, bar: Bar, frame: Frame) -> Tile | None:
    edges = _edge(tone, frame, 1), _edge(tone, frame, -1)
    face = np.sort(sample(tone, project(frame.homography, _FACE))) + 6
    # Reading is the slow part, so what has neither pips in order nor a plain face is turned away first.
    if frame.fit < len(frame.spots) / 2 + 1 and (
        frame.fit < -1 or sum(edges) < (0.6 if len(frame.spots) else 1.2) or face[12] < 0.8 * face[-12]
    ):
        return None
    return Tile(bar, frame, (read_half(tone, bar, frame, 1), read_half(tone, bar, frame, -1)), edges)


def _edge(tone: Array, frame: Frame, side: int) -> float:
    points = project(frame.homography, _ACROSS_RIM * (1, side))
    across = sample(tone, points) + 6
    steps = np.abs(np.log(across[2:] / across[:-2])).max(axis=0) > 0.06
    seen = within(tone, points[-1])
    return float((steps & seen).sum() + 0.5 * (~seen).sum()) / len(seen)


def _apart(tiles: list[Tile]) -> list[Tile]:
    """The set with the most evidence. Taking the best first would fall for the crack between two rich halves."""
    tiles = sorted(tiles, key=lambda tile: tile.bar.centre[0])
    cores = [tile.corners(0.75) for tile in tiles]
    clashes = [
        frozenset(n for n, other in enumerate(cores) if cv2.intersectConvexConvex(core, other)[0] > 0) for core in cores
    ]

    @cache
    def best(left: frozenset[int]) -> tuple[float, tuple[int, ...]]:
        if not left:
            return 0, ()
        first = min(left)
        evidence, rest = best(left - clashes[first] - {first})
        taken = evidence + tiles[first].evidence, (first, *rest)
        return max(taken, best(left - {first})) if len(left & clashes[first]) > 1 else taken

    return [tiles[n] for n in best(frozenset(range(len(tiles))))[1]]
