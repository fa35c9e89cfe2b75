"""Small helpers for pictures and for lists of points."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def sample(picture: Array, points: Array) -> Array:
    """The picture's values at points (x, y), or at its edge for those outside it."""
    cells = np.minimum(np.maximum(points + 0.5, 0), (picture.shape[1] - 1, picture.shape[0] - 1)).astype(int)
    values: Array = picture[cells[..., 1], cells[..., 0]].astype(np.float32)
    return values


def project(homography: Array, points: Array) -> Array:
    moved = points @ homography[:, :2].T + homography[:, 2]
    flat: Array = moved[..., :2] / moved[..., 2:]
    return flat


def distances(these: Array, those: Array) -> Array:
    apart: Array = np.hypot(these[..., None, 0] - those[:, 0], these[..., None, 1] - those[:, 1])
    return apart


def within(picture: Array, points: Array) -> Array:
    x, y = points[..., 0], points[..., 1]
    inside: Array = (x >= 0) & (y >= 0) & (x <= picture.shape[1] - 1) & (y <= picture.shape[0] - 1)
    return inside


def quantile(values: Array, share: float) -> float:
    """Without interpolation, and on a short list ten times as fast as NumPy's."""
    return float(np.sort(values)[int(share * len(values))])


def blur(picture: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(picture, (0, 0), sigma)


def disc(diameter: float) -> Array:
    odd = int(diameter) | 1
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (odd, odd))


def unrivalled(rivals: Array) -> Array:
    """Of things in order of merit, the indexes that stay when each that stays knocks out its rivals."""
    out = np.zeros(len(rivals), bool)
    kept = []
    for index, row in enumerate(rivals):
        if not out[index]:
            kept.append(index)
            out |= row
    return np.array(kept, int)
