"""Finds what looks like part of a tile but is in none that was read, so that a missed tile is never missed silently."""

import cv2
import numpy as np

from cantina.pips.arrays import Array, disc, distances, project, sample
from cantina.pips.marks import Marks, ring
from cantina.pips.tiles import Tile

_SCALE = 20  # pixels to a tile's width in the map of what is astray
_BESIDE_BAR = np.array([(x, y) for x in (-0.15, 0, 0.15) for y in (-0.36, -0.11, 0.11, 0.36)])


def find_strays(colours: Array, tone: Array, spots: Marks, tiles: list[Tile]) -> list[Array]:
    """The corners of a box round each group of loose pips, and round each loose patch of a tile's face."""
    shrink = min(1, _SCALE / float(np.median([tile.width for tile in tiles])))
    small = cv2.resize(colours, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    taken = np.zeros(small.shape[:2], np.uint8)
    for tile in tiles:
        cv2.fillConvexPoly(taken, np.rint(tile.corners(1.06) * shrink).astype(np.int32), 1)
    faces = np.array([face_colour(colours, tone, tile) for tile in tiles])

    astray = _loose_faces(small, taken, faces)
    for centre in _loose_pips(colours, tone, spots[sample(taken, spots.centre * shrink) == 0], tiles, faces):
        cv2.circle(astray, np.rint(centre * shrink).astype(int).tolist(), _SCALE // 5, 1, cv2.FILLED)
    groups = cv2.morphologyEx(astray, cv2.MORPH_CLOSE, disc(0.7 * _SCALE))
    outlines = sorted(cv2.findContours(groups, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=cv2.contourArea)
    return [cv2.boxPoints(cv2.minAreaRect(outline)) / shrink for outline in outlines[::-1][:6]]


def of_one_colour(colours: Array, tone: Array, tiles: list[Tile]) -> list[Tile]:
    """Drops the doubtful tiles that are of another colour than the sure ones, as the figures in a rug are."""
    faces = np.array([face_colour(colours, tone, tile) for tile in tiles])
    sure = np.array([tile.sure and tile.frame.fit > 1 for tile in tiles])
    if not sure.any():
        return tiles
    return [tile for tile, like in zip(tiles, _like(faces, faces[sure], 0.35, 0.3), strict=True) if like or tile.proven]


def face_colour(colours: Array, tone: Array, tile: Tile) -> Array:
    points = project(tile.frame.homography, _BESIDE_BAR)
    colour: Array = sample(colours, points[np.argsort(sample(tone, points))[-4]])
    return colour


def _like(colours: Array, faces: Array, dimmest: float, tint: float) -> Array:
    """Which of the colours could be one of the faces under more or less light."""
    ratio = np.log(colours[..., None, :].astype(np.float32) + 30) - np.log(faces + 30)
    red, green, blue = np.moveaxis(ratio, -1, 0)
    same_hue = np.maximum(np.abs(red - green), np.abs(blue - green)) < tint
    like: Array = (same_hue & (np.abs(green) < -np.log(dimmest))).any(axis=-1)
    return like


def _loose_pips(colours: Array, tone: Array, spots: Marks, tiles: list[Tile], faces: Array) -> Array:
    width = np.array([tile.width for tile in tiles])
    radii = [half.radius * tile.width for tile in tiles for half in tile.halves]
    spots = spots[(spots.radius > 0.65 * min(radii)) & (spots.radius < 0.19 * width.max()) & (spots.fill > 0.93)]
    points = ring(spots, 1.2)
    around = np.sort(sample(tone, points), axis=0) + 6
    inside = np.median(sample(tone, ring(spots, 0.45)), axis=0) + 6
    depth = around[7] - inside
    distinct = (depth > 0.13 * around[7]) & (around[10] - around[4] < 0.35 * depth)
    on_face, in_shade = (
        _like(sample(colours, points), faces, dimmest, 0.13).sum(axis=0) >= 6 for dimmest in (0.75, 0.45)
    )
    # One spot on a ground darker than the tiles is a knot in the wood, but two together may be a tile in shadow.
    company = (distances(spots.centre, spots.centre[distinct & in_shade]) < 0.9 * width.max()).sum(axis=1) > 1
    centres: Array = spots.centre[distinct & (on_face | (in_shade & company))]
    return centres


def _loose_faces(small: Array, taken: Array, faces: Array) -> Array:
    """Patches of the tiles' colour with a sharp edge and no larger than a tile, such as a blank half."""
    typical = faces[np.argsort(faces[:, 1])[[0, len(faces) // 2, -1]]]
    like = _like(small, typical, 0.8, 0.1).view(np.uint8) & (1 - taken)
    # The picture's edge is drawn out, so that the sliver of a tile which it cuts off is wide enough to count.
    edge = _SCALE // 2
    patches = cv2.morphologyEx(np.pad(like, edge, "edge"), cv2.MORPH_OPEN, disc(0.45 * _SCALE))[edge:-edge, edge:-edge]
    count, labels, stats, _ = cv2.connectedComponentsWithStats(patches)
    nearly = _like(small, typical, 0.68, 0.17)
    loose = np.zeros_like(taken)
    for label in range(1, count):
        _, _, width, height, area = stats[label]
        if 0.08 < area / _SCALE**2 < 2.6 and max(width, height) < 2.5 * _SCALE:
            patch = (labels == label).view(np.uint8)
            rim = (cv2.dilate(patch, disc(7)) > cv2.dilate(patch, disc(5))) & (taken == 0) & (patches == 0)
            if rim.any() and nearly[rim].mean() < 0.3:
                loose |= patch
    return loose
