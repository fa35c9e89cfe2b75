"""Finds where the tile that a bar divides would lie: its frame, a homography from tile widths to pixels.

The bar gives the middle and the angle, and the spots' ovals show the slant. Makers differ in the rest, so a range of
sizes is tried, and the one in which the spots best fall into known layouts is refined.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np

from cantina.pips.arrays import Array, distances, project, quantile, sample, within
from cantina.pips.layouts import COUNTS, LAYOUTS, MIDDLE, SPREAD
from cantina.pips.marks import Bar, Marks

USUAL_WIDTH = 1.22  # of a tile, in lengths of its bar
RIM = [(x, y) for x in (-0.5, 0.5) for y in np.linspace(0.1, 0.85, 6)] + [(x, 1) for x in np.linspace(-0.33, 0.33, 6)]
_CELL = 0.02
_TOLERANCE = 0.1
_MISSING = 0.6  # what a place of a layout costs when no spot is on it, where a spot that is on one earns 1

# Each trial is a width, a stretch and a shear.
_TRIALS = np.array(list(product(1.1 ** np.arange(-3, 5), 1.08 ** np.arange(-3, 4), np.arange(-2, 3) * 0.08)))
_ODDNESS = (np.column_stack([np.log(_TRIALS[:, :2]), _TRIALS[:, 2]]) ** 2) @ (10, 16, 16)
_STIFFNESS = np.diag([0.03, 0.03, 0.01, 0.03, 0.03, 0.01, 0.4, 0.12, 0.1, 0.1, 0.1, 0.1])


@dataclass(frozen=True)
class Frame:
    homography: Array
    fit: float
    """Roughly the number of spots that lie as pips would, less those that are astray or missing."""
    spots: Array
    """The place (x, y) and radius of each spot on the tile, in tile widths."""


def in_pip_area(places: Array, margin: float) -> Array:
    inside: Array = np.maximum(np.abs(places[..., 0]), np.abs(np.abs(places[..., 1]) - MIDDLE)) < SPREAD + margin
    return inside


def _worth_table() -> Array:
    """What a spot in each cell of a half is worth to each layout."""
    cells = np.stack(np.meshgrid(np.arange(-25, 26), np.arange(52), indexing="ij"), axis=-1).reshape(-1, 2) * _CELL
    astray = np.where(in_pip_area(cells, 0.1), -0.8, 0)
    misses = [distances(cells, layout).min(axis=1, initial=9) for layout in LAYOUTS]
    worth = [np.maximum((1 + _MISSING) * (1 - (miss / _TOLERANCE) ** 2), astray) for miss in misses]
    return np.array(worth, np.float32).T.reshape(51, 52, -1).copy()


_WORTH = _worth_table()


def _best_layouts(places: Array) -> tuple[Array, Array]:
    """For spots of one half in any number of trials, the best layout of each trial and its score."""
    cells = np.minimum(np.maximum(places / _CELL + (25.5, 0.5), 0), (50, 51)).astype(int)
    scores = _WORTH[cells[..., 0], cells[..., 1]].sum(axis=0) - _MISSING * COUNTS
    return scores.argmax(axis=-1), scores.max(axis=-1)


def _slant(bar: Bar, spots: Marks) -> Array:
    """The vector that on the table is square to the bar and as long as it, given that pips are round."""
    square = bar.span[::-1] * (-1, 1)
    spots = spots[spots.fill > 0.95]
    if not len(spots):
        return square
    oval = np.log(spots.length / spots.width)
    x, y = spots.axis.T
    c, s = quantile(oval * (x * x - y * y), 0.5), quantile(oval * 2 * x * y, 0.5)
    amount = max(np.hypot(c, s), 1e-6)
    shape = np.cosh(amount) * np.eye(2) + np.sinh(amount) / amount * np.array([[c, s], [s, -c]])
    slanted: Array = shape @ square
    return slanted


def usual_frame(bar: Bar, spots: Marks) -> Array:
    near = spots[np.hypot(*(spots.centre - bar.centre).T) < 1.3 * np.hypot(*bar.span)]
    return frame_at(bar, USUAL_WIDTH * np.column_stack([bar.span, _slant(bar, near)]))


def frame_at(bar: Bar, axes: Array) -> Array:
    return np.vstack([np.column_stack([axes, bar.centre]), (0, 0, 1)])


def spots_for(bar: Bar, spots: Marks) -> Marks:
    """The spots that are near enough, and of the size, to be pips of the bar's tile."""
    length = np.hypot(*bar.span)
    near = np.hypot(*(spots.centre - bar.centre).T) < 2.2 * length
    return spots[near & (spots.radius > 0.045 * length) & (spots.radius < 0.24 * length)]


def find_frame(bar: Bar, spots: Marks, picture: Array, guess: Array, reach: float) -> Frame:
    """The best frame near the guess, heeding the spots that lie on the guessed tile made `reach` times as large."""
    places = project(np.linalg.inv(guess), spots.centre)
    near = (np.abs(places) < (reach / 2, reach)).all(axis=1) & (np.abs(places[:, 1]) > 0.08)
    spots, places = spots[near], places[near]

    width, stretch, shear = _TRIALS.T
    scores = -_ODDNESS
    for side in (1, -1):
        x, y = places[places[:, 1] * side > 0].T[:, :, None]
        scores = scores + _best_layouts(np.stack([(x - shear * y) / width, side * y / width / stretch], axis=-1))[1]
    if len(spots) < 4:
        scores = scores + _outline_scores(bar, picture, guess)
    best = scores.argmax()
    width, stretch, shear = _TRIALS[best]
    homography = guess @ [[width, width * stretch * shear, 0], [0, width * stretch, 0], [0, 0, 1]]
    for _ in range(2):
        homography, fit = _refine(homography, bar, spots, picture)
    places = project(np.linalg.inv(homography), spots.centre)
    radius = spots.radius / np.sqrt(
        abs(np.linalg.det(homography) / (places @ homography[2, :2] + homography[2, 2]) ** 3)
    )
    return Frame(homography, fit - _ODDNESS[best], np.column_stack([places, radius])[in_pip_area(places, 0.1)])


def _outline_scores(bar: Bar, picture: Array, guess: Array) -> Array:
    """How well each trial's outline has the face just inside it, and something else just outside it."""
    width, stretch, shear = _TRIALS.T
    x, y = np.multiply.outer((0.86, 1.1), RIM + [(x, -y) for x, y in RIM]).T[..., None]
    places = np.stack([width * (x + shear * stretch * y), width * stretch * y], axis=-1)
    like_face = np.abs(sample(picture, project(guess, places)) + 6 - bar.face) < 0.2 * bar.face
    scores: Array = 4 * like_face[:, 0].mean(axis=0) - 1.5 * like_face[:, 1].mean(axis=0)
    return scores


def _refine(homography: Array, bar: Bar, spots: Marks, picture: Array) -> tuple[Array, float]:
    """Moves the frame so that the layouts' places meet their spots, and the bar stays in the middle."""
    inverse = np.linalg.inv(homography)
    places = project(inverse, spots.centre)
    ends = project(inverse, bar.centre + np.outer((-0.5, 0.5), bar.span))
    seen, wanted, fit = [ends], [np.outer((-0.5, 0.5), (ends[1, 0] - ends[0, 0], 0))], 0.0
    for side in (1, -1):
        half = places[places[:, 1] * side > 0]
        index, score = _best_layouts(half * (1, side))
        layout = LAYOUTS[index] * (1, side)
        fit += float(score + _MISSING * np.count_nonzero(~within(picture, project(homography, layout))))
        if len(layout):
            apart = distances(layout, half)
            met = apart.min(axis=1) < 1.2 * _TOLERANCE
            seen.append(half[apart.argmin(axis=1)[met]])
            wanted.append(layout[met])
    target = np.concatenate(wanted)
    x, y = target.T
    one, zero = np.ones_like(x), np.zeros_like(x)
    up, down = y > 0, y < 0
    # How x and y of each place move with the eight numbers of a homography that is close to none. Each half's pips may
    # also spread a little more or less, which says nothing of the frame.
    slopes = np.hstack(
        [
            [x, y, one, zero, zero, zero, -x * x, -x * y, x * up, x * down, zero, zero],
            [zero, zero, zero, x, y, one, -x * y, -y * y, zero, zero, (y - MIDDLE) * up, (y + MIDDLE) * down],
        ]
    )
    step = np.linalg.solve(slopes @ slopes.T + _STIFFNESS, slopes @ (np.concatenate(seen) - target).T.ravel())
    return homography @ (np.eye(3) + np.append(step[:8], 0).reshape(3, 3)), fit
