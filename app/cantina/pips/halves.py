"""Counts the pips on the two halves of a tile, in a straightened picture of it.

Pips are counted as peaks of ink, whatever their colour. The count is sure only when the peaks are alike, lie in a known
layout, agree with the spots that were found by their outlines, and leave the rest of the half clean.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from cantina.pips.arrays import Array, blur, disc, distances, project, quantile, sample, unrivalled, within
from cantina.pips.frames import Frame, in_pip_area
from cantina.pips.layouts import COUNTS, LAYOUTS, MIDDLE, PADDED
from cantina.pips.marks import Bar

SCALE = 48  # pixels to a tile's width
_FAINTEST = 0.06  # the least share of the light that a pip takes away
_SIZE = (int(1.25 * SCALE), int(1.25 * SCALE))
_TO_PLACES = np.array([[1 / SCALE, 0, -0.625], [0, 1 / SCALE, -0.125], [0, 0, 1]])
_TO_PIXELS = np.linalg.inv(_TO_PLACES)
_PLACES = project(_TO_PLACES, np.stack(np.meshgrid(*map(np.arange, _SIZE)), axis=-1))
_INNER = in_pip_area(_PLACES, 0.05) & (_PLACES[..., 1] > 0)
_WIDE = in_pip_area(_PLACES, 0.09) & (_PLACES[..., 1] > 0)
_GRID = LAYOUTS[int(np.argmax(COUNTS == 9))]
_REAL = np.arange(15) < COUNTS[:, None]
_TERMS = np.dstack([PADDED - (0, MIDDLE), _REAL]) * _REAL[..., None]
_STIFFNESS = np.diag([0.04, 0.04, 0.3])


@dataclass(frozen=True)
class Half:
    counts: list[int]
    """Every count, likeliest first."""
    fit: float
    """The number of peaks that lie in the best layout, less those that are astray or missing."""
    sure: bool
    cut_off: bool
    dirt: float
    """How uneven the face is between the pips, as a share of its brightness."""
    brightness: float
    dimmest: float
    burnt: bool
    """Whether a place that may have a pip is pure white."""
    radius: float
    """Of a pip, in tile widths."""


_UNSEEN = Half(list(range(16)), 0, False, True, 0, 0, 0, False, 0.085)


def read_half(tone: Array, bar: Bar, frame: Frame, side: int) -> Half:
    """The half at positive y for a `side` of 1, and the other for -1."""
    to_photo = frame.homography @ np.diag([1, side, 1])
    seen = within(tone, project(to_photo, _PLACES))
    inner = _INNER & seen
    if not inner.any():
        return _UNSEEN
    spots = frame.spots[frame.spots[:, 1] * side > 0] * (1, side, 1)
    radius = min(max(quantile(spots[:, 2], 0.5), 0.055), 0.14) if len(spots) else _UNSEEN.radius
    face, ink = _straighten(tone, to_photo)
    past_bar = _PLACES[..., 1] > min(0.13, 0.03 + bar.thickness / 2 / np.hypot(*frame.homography[:2, 1]))
    ink = (ink - quantile(ink[inner], 0.25)) * (in_pip_area(_PLACES, min(radius + 0.03, 0.13)) & past_bar & seen)

    peaks, strength = _peaks(ink, radius)
    level = max(quantile(strength[strength >= 0.5 * strength[0]], 0.5), _FAINTEST) if len(peaks) else _FAINTEST
    noise = max(0.03, 0.11 * bar.contrast)  # even a grey pip takes a fair share of what the bar does
    weight = np.clip((strength - noise) / max(0.6 * level - noise, 0.06), 0, 1)
    outlined = distances(peaks, spots[:, :2]).min(axis=1, initial=9) < 0.7 * radius
    if not outlined.any():
        weight *= 0.3  # a smudge or a shadow, more likely than not
    peaks, strength, outlined, weight = (each[weight > 0.12] for each in (peaks, strength, outlined, weight))
    scores, layout = _match(peaks, weight, to_photo, tone)
    fit = float(scores.max())

    placed = distances(layout, peaks).min(axis=0, initial=9) < 0.06
    clear = strength > 0.45 * level
    exact = placed.sum() == len(layout) and clear[placed].all() and (weight[~placed] < 0.45).all()
    if not exact and len(peaks) >= 10 and outlined.all() and strength.min() > 0.75 * level:
        scores[min(len(peaks), 15)] = fit + 1  # a layout of the maker's own
    agreed = outlined[placed].sum() >= len(layout) / 2

    bare = inner & ~_under_pips(layout, radius)
    clean = blur(ink * bare, 0.045 * SCALE).max() < max(0.25 * level, 0.05)
    grain = float(np.abs(ink[bare]).mean()) if bare.sum() > 0.25 * _INNER.sum() else 0
    low, brightness, high = (quantile(face[inner], share) for share in (0.03, 0.5, 0.97))
    empty = _GRID[distances(_GRID, layout).min(axis=1, initial=9) > 0.13]
    hidden = _may_hide_pips(face, empty) or (len(layout) < 2 and low < 0.7 * high)
    # Pips that stay dark on white show that the tile is only overexposed.
    bold = len(peaks) and strength.min() > max(0.45, 0.85 * level) and _at(face, peaks).max() > 235
    return Half(
        counts=np.argsort(-scores, kind="stable").tolist(),
        fit=fit,
        sure=bool(exact and agreed and clean and not hidden),
        cut_off=not seen[_INNER].all(),
        dirt=grain + max(0, 0.75 - (low + 6) / (high + 6)) / 5,
        brightness=brightness,
        dimmest=low,
        burnt=bool((_at(face, empty) > 249).any() and not bold),
        radius=radius,
    )


def _straighten(tone: Array, to_photo: Array) -> tuple[Array, Array]:
    """The half as it would look without pips, and the share of that light which each pixel lacks."""
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    patch = cv2.warpPerspective(tone, to_photo @ _TO_PLACES, _SIZE, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    patch = patch.astype(np.float32)
    face: Array = cv2.morphologyEx(blur(patch, 0.8), cv2.MORPH_CLOSE, disc(0.36 * SCALE))
    return face, 1 - (patch + np.float32(6)) / (face + 6)


def _at(patch: Array, places: Array) -> Array:
    return sample(patch, project(_TO_PIXELS, places))


def _under_pips(layout: Array, radius: float) -> Array:
    mask = np.zeros(_SIZE, np.uint8)
    for centre in np.rint(project(_TO_PIXELS, layout) * 16).astype(int).tolist():
        cv2.circle(mask, centre, int((1.25 * radius + 0.02) * SCALE * 16), 1, cv2.FILLED, shift=4)
    return mask.view(bool)


def _may_hide_pips(face: Array, empty: Array) -> bool:
    """Whether a patch of glare, or something dark such as a fingertip, lies where a pip could be."""
    wide = np.ones((int(0.6 * SCALE),) * 2, np.uint8)
    darker, lighter = (_at(cv2.morphologyEx(face, way, wide), empty) for way in (cv2.MORPH_OPEN, cv2.MORPH_CLOSE))
    here = _at(face, empty)
    return bool(((here > 1.1 * darker + 3) | (here < 0.75 * lighter)).any())


def _peaks(ink: Array, radius: float) -> tuple[Array, Array]:
    """The places where the ink is heaped as for a pip of this radius, and how much ink each has, strongest first."""
    smooth = blur(ink, 0.5 * radius * SCALE)
    heap = smooth - 0.7 * blur(ink, 1.1 * radius * SCALE)
    tops = (heap == cv2.dilate(heap, np.ones((3, 3), np.uint8))) & (heap > 0.01) & (smooth > 0.03) & _WIDE
    order = np.argsort(-smooth[tops])[:40]
    places, strength = _PLACES[tops][order], smooth[tops][order]
    kept = unrivalled(distances(places, places) < 1.5 * radius)
    return places[kept], strength[kept]


def _match(peaks: Array, weight: Array, to_photo: Array, tone: Array) -> tuple[Array, Array]:
    """A score for each count from 0 to 15, and the best layout, moved and stretched a little to meet the peaks."""
    if not len(peaks):
        return -np.arange(16.0), LAYOUTS[0]
    apart = distances(PADDED, peaks)
    used = (_TERMS * (apart.min(axis=2) < 0.1)[..., None]).swapaxes(1, 2)
    moved = PADDED + _TERMS @ np.linalg.solve(used @ _TERMS + _STIFFNESS, used @ (peaks[apart.argmin(axis=2)] - PADDED))
    apart = distances(moved, peaks)
    nearest = apart == apart.min(axis=1, keepdims=True)  # a peak fills one place only
    found = (np.clip(1.2 - (apart / 0.08) ** 2, 0, 1) * weight * nearest).max(axis=2)
    missing = np.maximum(0, 1 - 2 * found) * np.where(within(tone, project(to_photo, moved)), 0.7, 0.05) * _REAL
    each = (2 * found - missing).sum(axis=1) - weight.sum()
    scores = np.full(16, -99.0)
    np.maximum.at(scores, COUNTS, each)
    best = each.argmax()
    return scores, moved[best, : COUNTS[best]]
