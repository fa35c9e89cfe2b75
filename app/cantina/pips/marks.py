"""Finds the dark marks of a picture that could be pips (spots) or a tile's dividing line (bars).

The picture is cut at several levels of darkness, since a grey pip shows only at a light level, and blurred pips come
apart only at a dark one. Of the outlines that one mark has, the sharpest is kept.
"""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from cantina.pips.arrays import Array, disc, distances, quantile, sample, unrivalled

LEVELS = (0.92, 0.85, 0.77, 0.68, 0.58, 0.48, 0.39, 0.3, 0.2)  # shares of the brightness round about
LINE_LEVELS = (0.93, 0.82, 0.65)
# These bound the work that a busy rug can cause.
MOST_SPOTS = 1200
MOST_PIECES = 200
MOST_BARS = 70


@dataclass(frozen=True)
class Marks:
    """Outlines, each as the ellipse with its moments. Every field has one row for each."""

    centre: Array
    axis: Array
    """The unit vector along its length."""
    length: Array
    width: Array
    fill: Array
    """Its area over that of its ellipse: 1 for an ellipse, 0.95 for a rectangle, and less for a ragged shape."""
    sharpness: Array

    def __len__(self) -> int:
        return len(self.centre)

    def __getitem__(self, which: Array | slice) -> Self:
        return type(self)(*(column[which] for column in vars(self).values()))

    def __add__(self, other: Self) -> Self:
        return type(self)(*map(np.concatenate, zip(vars(self).values(), vars(other).values(), strict=True)))

    @property
    def radius(self) -> Array:
        radius: Array = np.sqrt(self.length * self.width) / 2
        return radius

    @property
    def normal(self) -> Array:
        return self.axis[:, ::-1] * (-1, 1)


@dataclass(frozen=True, eq=False)
class Bar:
    centre: Array
    span: Array
    """The vector from one end to the other."""
    thickness: float
    contrast: float
    """How much of the light beside it the bar takes away, from 0 to 1."""
    face: float
    """The brightness beside it."""
    closed: bool
    """Whether the face goes on past both ends, as it does not for the crack between two tiles."""


def find_marks(tone: Array) -> tuple[Marks, list[Bar]]:
    """The spots and bars of a one-channel picture in which tiles are light."""
    outlines = _outlines(tone)
    spots = _spots(outlines, tone)
    return spots, _bars(outlines, spots, tone)


def find_lines(tone: Array, spots: Marks) -> list[Bar]:
    """Bars that are fine, or that run out to the tile's edge and so have no outline apart from a dark table's."""
    light = cv2.morphologyEx(tone, cv2.MORPH_CLOSE, np.ones((11, 11), np.uint8))
    shade = cv2.divide(tone, light, scale=255)
    shade[light < 0.4 * _brightest(tone)] = 255
    return _bars(_trace(shade, LINE_LEVELS, tone), spots, tone)


def _brightest(tone: Array) -> float:
    return quantile(tone[::8, ::8].ravel(), 0.995)


def _outlines(tone: Array) -> Marks:
    # A weave has tens of thousands of outlines. It is smoothed away where the picture is too dark for a well-lit tile.
    dim = cv2.dilate(tone, np.ones((7, 7), np.uint8)) < 0.65 * _brightest(tone)
    smooth = np.maximum(np.where(dim, cv2.medianBlur(tone, 5), tone), 20)
    reach = max(tone.shape) // 8 | 1  # wider than a pip, even when one tile fills the picture
    light = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    return _trace(cv2.divide(smooth, light, scale=255), LEVELS, tone)


def _trace(shade: Array, levels: tuple[float, ...], tone: Array) -> Marks:
    longest = max(tone.shape)
    slope = cv2.morphologyEx(tone, cv2.MORPH_GRADIENT, disc(3))
    cuts = ((shade < int(255 * level)).view(np.uint8) for level in levels)
    contours = [
        contour
        for cut in cuts
        for contour in cv2.findContours(cut, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
        if 16 <= len(contour) <= longest
    ]
    return _measure(contours or [np.zeros((1, 1, 2), int)], slope)


def _measure(contours: list[Array], slope: Array) -> Marks:
    """The moments of all the polygons at once, by Green's theorem. Holes wind the other way, and are dropped."""
    counts = np.array([len(contour) for contour in contours])
    starts = np.cumsum(counts) - counts
    points = np.concatenate(contours)[:, 0]
    origin = points[starts]
    x, y = np.ascontiguousarray((points - np.repeat(origin, counts, axis=0)).T, np.float32)
    x1, y1 = np.roll(x, -1), np.roll(y, -1)  # every contour starts at (0, 0), so the next one closes this one
    cross = x1 * y - x * y1

    def total(values: Array) -> Array:
        sums: Array = np.add.reduceat(values, starts).astype(float)
        return sums

    signed = total(cross) / 2
    area = np.maximum(signed, 1)
    cx, cy = total((x + x1) * cross) / (6 * area), total((y + y1) * cross) / (6 * area)
    xx = total((x * x + x * x1 + x1 * x1) * cross) / (12 * area) - cx * cx
    yy = total((y * y + y * y1 + y1 * y1) * cross) / (12 * area) - cy * cy
    xy = total((x * (2 * y + y1) + x1 * (y + 2 * y1)) * cross) / (24 * area) - cx * cy
    spread = np.hypot((xx - yy) / 2, xy)
    length, width = (4 * np.sqrt(np.maximum((xx + yy) / 2 + sign * spread, 0.01)) for sign in (1, -1))
    angle = np.arctan2(2 * xy, xx - yy) / 2
    marks = Marks(
        centre=origin + np.column_stack([cx, cy]),
        axis=np.column_stack([np.cos(angle), np.sin(angle)]),
        length=length + 1,  # a contour runs through the middles of the outermost pixels
        width=width + 1,
        fill=area / (np.pi / 4 * length * width),
        sharpness=total(slope[points[:, 1], points[:, 0]].astype(np.float32)) / counts,
    )
    return marks[signed >= 10]


def ring(spots: Marks, reach: float) -> Array:
    """Twelve points round each spot, at `reach` times its own size."""
    along, across = (spots.axis * (spots.length[:, None] + 2), spots.normal * (spots.width[:, None] + 2))
    turns = np.arange(12) * np.pi / 6
    points: Array = spots.centre + reach / 2 * (
        np.multiply.outer(np.cos(turns), along) + np.multiply.outer(np.sin(turns), across)
    )
    return points


def _spots(outlines: Marks, tone: Array) -> Marks:
    spots = outlines[(outlines.fill > 0.8) & (outlines.length < 2 * outlines.width) & (outlines.width > 4.5)]
    merit = spots.sharpness * spots.fill**4 * np.sqrt(spots.width / spots.length * spots.radius)
    order = np.argsort(-merit)
    # Most are one spot at another level. Dropping those first leaves room for the faint ones.
    cells = np.rint(spots.centre[order] / 4) @ (1, 4096) * 64 + np.rint(np.log2(spots.radius[order]))
    spots = spots[order[np.sort(np.unique(cells, return_index=True)[1])]]
    # A pip has a fairly even face round most of it, which a knot in a weave has not.
    around, inside = np.sort(sample(tone, ring(spots, 1.15)), axis=0), np.sort(sample(tone, ring(spots, 0.45)), axis=0)
    depth = around[7] - inside[5]
    spots = spots[(depth > 0.06 * around[7] + 2) & (around[9] - around[4] < 0.8 * depth)][:MOST_SPOTS]
    centre, radius = spots.centre.astype(np.float32), spots.radius.astype(np.float32)
    out = np.zeros(len(spots), bool)
    for index, size in enumerate(radius):
        if not out[index]:
            rest = slice(index + 1, None)
            overlap = np.hypot(*(centre[rest] - centre[index]).T) < np.maximum(radius[rest], size)
            smallest = 0 if spots.fill[index] > 0.985 else size / 2.8  # a squarish one may be pips blurred together
            out[rest] |= overlap & (smallest < radius[rest]) & (radius[rest] < 2.3 * size)
    return spots[~out]


def _bars(outlines: Marks, spots: Marks, tone: Array) -> list[Bar]:
    """The likeliest come first."""
    pieces = outlines[(outlines.length > 2.2 * outlines.width) & (outlines.fill > 0.55) & (outlines.length > 10)]
    pieces = pieces[np.argsort(-_clarity(pieces, tone)[1])[: 3 * MOST_PIECES]]
    pieces = _distinct(pieces[np.argsort(-pieces.sharpness * pieces.fill)])
    pieces = pieces[np.argsort(-_clarity(pieces, tone)[1])[:MOST_PIECES]]
    bars = pieces + _joined(pieces)
    bars = bars[(bars.length > 3.8 * bars.width) & (bars.length > 22)]
    contrast, clarity, face = _clarity(bars, tone)
    ends = bars.centre + np.multiply.outer((1, -1), bars.axis * (0.47 * bars.length + 1.5)[:, None])
    closed = (1 - contrast * 0.6) * face < sample(tone, ends).min(axis=0) + 6
    size = spots.radius / bars.length[:, None]
    step = spots.centre - bars.centre[:, None]
    along, aside = (np.abs(step @ direction[..., None])[..., 0] for direction in (bars.axis, bars.normal))
    width = bars.width[:, None]
    beads = (along < bars.length[:, None] / 2) & (aside < width / 3) & (spots.radius > width / 3)
    clarity[beads.sum(axis=1) > 2] = 0  # a row of pips that have run together
    pips = (distances(bars.centre, spots.centre) < bars.length[:, None]) & (size > 0.06) & (size < 0.17)
    promise = clarity * face * (1 + closed) * (2 + np.minimum(pips.sum(axis=1), 4))
    # A rectangle is 0.87 of the size of the ellipse with its moments.
    return [
        Bar(
            bars.centre[n],
            bars.axis[n] * bars.length[n] * 0.87,
            bars.width[n] * 0.87,
            contrast[n],
            face[n],
            bool(closed[n]),
        )
        for n in np.argsort(-promise)[:MOST_BARS]
        if clarity[n] > 1.2
    ]


def _beside(bars: Marks) -> Array:
    offset: Array = bars.normal * (0.45 * bars.width + 0.025 * bars.length + 1)[:, None]
    return offset


def _clarity(bars: Marks, tone: Array) -> tuple[Array, Array, Array]:
    """Each bar's contrast, how far it stands out from the unevenness on either side, and the brightness there."""
    line = bars.centre + np.multiply.outer(np.linspace(-0.36, 0.36, 13), bars.axis * bars.length[:, None])
    sides = np.array([sample(tone, line + _beside(bars)), sample(tone, line - _beside(bars))]) + 6
    dark = np.min([sample(tone, line + _beside(bars) * off) for off in (-0.25, 0, 0.25)], axis=0) + 6
    contrast = np.sort(1 - dark / sides.min(axis=0), axis=0)[4]
    face = np.sort(sides.mean(axis=0), axis=0)[7]
    # The largest steps are left out, since a shadow's edge may cross the bar.
    steps = np.sort(np.abs(np.diff(np.log(sides), axis=1)), axis=1)[:, 7].mean(axis=0)
    lopsided = np.sort(np.abs(np.log(sides[0] / sides[1])), axis=0)[4]
    return contrast, contrast / (1.5 * steps + lopsided / 4 + 0.02 + 1 / face), face


def _distinct(bars: Marks) -> Marks:
    near = distances(bars.centre, bars.centre) < 0.1 * bars.length
    return bars[unrivalled(near & (np.abs(np.log(bars.length[:, None] / bars.length)) < 0.2))]


def _joined(pieces: Marks) -> Marks:
    """Bars made of two pieces in line, as when a spinner or a gleam cuts one in two."""
    one, other = np.nonzero(np.triu(pieces.axis @ pieces.axis.T) ** 2 > 0.97)
    a, b = pieces[one], pieces[other]
    step = b.centre - a.centre
    apart = np.maximum(np.hypot(*step.T), 1e-6)
    reach = 0.87 * (a.length + b.length) / 2
    aside = np.maximum(np.abs((step * a.normal).sum(axis=1)), np.abs((step * b.normal).sum(axis=1)))
    alike = (np.abs(np.log(a.width / b.width)) < 0.4) & (np.abs(np.log(a.length / b.length)) < 0.7)
    axis = step / apart[:, None]
    joined = Marks(
        centre=(a.centre + b.centre) / 2 + axis * (0.87 * (b.length - a.length) / 4)[:, None],
        axis=axis,
        length=(apart + reach) / 0.87,
        width=(a.width + b.width) / 2,
        fill=a.fill,
        sharpness=a.sharpness,
    )
    return _distinct(joined[alike & (apart > reach) & (apart < 2 * reach) & (aside < 0.1 * apart)][:MOST_PIECES])
