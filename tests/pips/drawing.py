"""Draws photos of dominoes. The pips are placed here afresh, so that a slip in the reader's layouts is caught."""

from dataclasses import dataclass, field
from math import cos, radians, sin

import cv2
import numpy as np

from cantina.pips.arrays import blur

WIDTH, HEIGHT = 1000, 750
FINE = 160  # pixels to a tile's width while it is drawn
COLOURS = [
    (0, 0, 0),
    (40, 150, 200),
    (60, 160, 50),
    (215, 40, 45),
    (140, 80, 45),
    (25, 70, 170),
    (245, 195, 40),
    (190, 40, 140),
    (30, 160, 140),
    (85, 40, 130),
    (245, 120, 40),
    (125, 35, 50),
    (150, 150, 148),
    (235, 140, 165),
    (110, 120, 40),
    (30, 30, 35),
]


def column(x, count, reach=1):
    return [(x, y) for y in np.linspace(-reach, reach, count)]


def sides(count):
    return column(-1, count) + column(1, count)


CENTRE = [(0, 0)]
RING = sides(4) + column(-1 / 3, 2) + column(1 / 3, 2)
INSIDE = column(-1 / 3, 2, 1 / 3) + column(1 / 3, 2, 1 / 3)
IN_COLUMNS = {
    0: [],
    1: CENTRE,
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: sides(2),
    5: sides(2) + CENTRE,
    6: sides(3),
    7: sides(3) + CENTRE,
    8: sides(3) + column(0, 2),
    9: sides(3) + column(0, 3),
    10: sides(4) + column(0, 2),
    11: sides(4) + column(0, 3),
    12: sides(4) + column(0, 4),
    13: sides(5) + column(0, 3),
    14: sides(5) + column(0, 4),
    15: sides(5) + column(0, 5),
}
IN_SQUARES = IN_COLUMNS | {
    10: sides(4) + column(0, 2, 1 / 3),
    12: RING,
    13: RING + CENTRE,
    14: RING + INSIDE[::3],
    15: RING + INSIDE[:3],
}


@dataclass
class Maker:
    face: tuple = (238, 232, 215)
    pips: tuple | None = None  # one colour for all, in place of one for each number
    bar: tuple = (25, 25, 25)
    bar_length: float = 0.8
    bar_thickness: float = 0.06
    spinner: bool = False
    spread: float = 0.28
    radius: float = 0.095
    layouts: dict = field(default_factory=lambda: IN_COLUMNS)


MAKERS = {
    "coloured": Maker(),
    "squares": Maker(layouts=IN_SQUARES, spread=0.3, bar=(40, 90, 170)),
    "black pips": Maker(
        pips=(20, 20, 20), bar_thickness=0.025, bar_length=0.72, spread=0.25, radius=0.08, spinner=True
    ),
    "grey": Maker(face=(245, 245, 245), pips=(150, 150, 150), bar=(150, 150, 150), bar_length=0.88, bar_thickness=0.04),
    "embossed": Maker(bar=(195, 189, 172), bar_thickness=0.03),
    "dark": Maker(face=(28, 26, 28), pips=(235, 235, 230), bar=(225, 225, 220), bar_thickness=0.03, spread=0.26),
    "amber": Maker(face=(225, 170, 60), pips=(25, 20, 15), bar=(40, 30, 20), bar_thickness=0.035, spinner=True),
}


def _dot(picture, x, y, radius, colour):
    cv2.circle(picture, (round(x * 16), round(y * 16)), round(radius * 16), colour, cv2.FILLED, cv2.LINE_AA, 4)


def _face(pips, maker):
    face = np.full((2 * FINE, FINE, 3), maker.face, np.uint8)
    half, thick = maker.bar_length / 2 * FINE, maker.bar_thickness / 2 * FINE
    face[round(FINE - thick) : round(FINE + thick), round(FINE / 2 - half) : round(FINE / 2 + half)] = maker.bar
    if maker.spinner:
        _dot(face, FINE / 2, FINE, 0.06 * FINE, (190, 150, 70))
        _dot(face, FINE / 2 - 2, FINE - 1, 0.03 * FINE, (250, 240, 205))
    for count, middle in zip(pips, (0.485, 1.515), strict=True):
        radius = maker.radius * FINE * (1 if count < 10 else 0.78 if count < 13 else 0.6)
        for x, y in maker.layouts[count]:
            x, y = (0.5 + x * maker.spread) * FINE, (middle + y * maker.spread) * FINE
            _dot(face, x, y, radius, maker.pips or COLOURS[count])
            _dot(face, x - radius / 3, y - radius / 3, radius / 5, (250, 250, 250))
    return face


def table(kind, seed=0):
    chance = np.random.default_rng(seed)

    def noise(across, down):
        return cv2.resize(
            chance.standard_normal((down, across), np.float32), (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC
        )[..., None]

    if kind == "wood":
        ground = (1 + 0.13 * noise(6, 160) + 0.08 * noise(3, 9)) * np.float32((150, 100, 60))
        ground[HEIGHT // 5 :: HEIGHT // 4] *= 0.2
    elif kind == "cloth":
        ground = (1 + 0.15 * noise(300, 220)) * np.float32((40, 110, 70))
    elif kind == "white":
        ground = (1 + 0.02 * noise(5, 4)) * np.float32((230, 226, 216))
    else:
        rug = np.full((HEIGHT, WIDTH, 3), (130, 35, 40), np.uint8)
        dyes = [(225, 205, 160), (25, 35, 80), (20, 20, 20), (200, 140, 50), (60, 100, 90)]
        for _ in range(420):
            x, y, dye = int(chance.integers(WIDTH)), int(chance.integers(HEIGHT)), dyes[chance.integers(5)]
            size = [(9, 9), (14, 11), (45, 4), (36, 26)][chance.integers(4)]
            cv2.ellipse(rug, (x, y), size, chance.uniform(0, 180), 0, 360, dye, cv2.FILLED, cv2.LINE_AA)
        ground = rug * (1 + 0.08 * noise(330, 250))
    return ground


class Scene:
    def __init__(self, ground="wood", maker=MAKERS["coloured"], size=100, seed=0):
        self.picture, self.maker, self.size = table(ground, seed), maker, size
        self.chance = np.random.default_rng(seed)

    def lay(self, pips, x, y, degrees=0):
        """Lays a tile upright, `pips[0]` on top, and then turns it clockwise."""
        c, s = (self.size / FINE * turn(radians(degrees)) for turn in (cos, sin))
        place = np.array([[c, -s, x - c * FINE / 2 + s * FINE], [s, c, y - s * FINE / 2 - c * FINE]])
        shape = np.zeros((2 * FINE, FINE), np.uint8)
        shape[14:-14, 14:-14] = 255
        shape = cv2.dilate(shape, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (27, 27)))
        cover = cv2.warpAffine(shape, place, (WIDTH, HEIGHT))
        face = cv2.warpAffine(
            blur(_face(pips, self.maker), 0.7), place, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REPLICATE
        )
        left, top, width, height = cv2.boundingRect(cover)
        box = np.s_[max(0, top - 9) : top + height + 9, max(0, left - 9) : left + width + 9]
        cover = np.float32(cover[box] / 255)
        shadow = 1 - 0.6 * blur(cover, 2.5)
        self.picture[box] = self.picture[box] * (shadow * (1 - cover))[..., None] + face[box] * cover[..., None]
        return self

    def scatter(self, tiles):
        """Up to six tiles, at any angle."""
        for n, pips in enumerate(tiles):
            self.lay(pips, 240 + n % 3 * 260, 235 + n // 3 * 280, self.chance.uniform(0, 360))
        return self

    def pack(self, tiles, across, degrees=0):
        """Tiles in rows, touching at their sides and ends."""
        c, s = cos(radians(degrees)), sin(radians(degrees))
        for n, pips in enumerate(tiles):
            x = (n % across - (across - 1) / 2) * self.size
            y = (n // across - (len(tiles) - 1) // across / 2) * 2 * self.size
            self.lay(pips, WIDTH / 2 + c * x - s * y, HEIGHT / 2 + s * x + c * y, degrees)
        return self

    def _patch(self, x, y, radius, softness):
        patch = np.zeros((HEIGHT, WIDTH), np.uint8)
        _dot(patch, x, y, radius, 255)
        return np.float32(blur(patch, softness) / 255)[..., None]

    def glare(self, x, y, radius, strength=1):
        self.picture += (275 - self.picture) * strength * self._patch(x, y, radius, min(radius / 3, 12))
        return self

    def shadow(self, x, y, radius):
        self.picture *= 1 - 0.5 * self._patch(x, y, radius, 8)
        return self

    def cover(self, x, y, radius, colour=(200, 140, 115)):
        """Hides a spot, as a thumb would."""
        self.picture += (np.float32(colour) - self.picture) * self._patch(x, y, radius, 1)
        return self

    def slant(self, degrees):
        tilt = radians(degrees)
        centred = np.array([[1, 0, -WIDTH / 2], [0, 1, -HEIGHT / 2], [0, 0, 1]])
        lean = np.linalg.inv(centred) @ [[1, 0, 0], [0, cos(tilt), 0], [0, -sin(tilt) / WIDTH, 1]] @ centred
        self.picture = cv2.warpPerspective(self.picture, lean, (WIDTH, HEIGHT), borderValue=(70, 60, 50))
        return self

    def photo(self, kind=".jpg"):
        grain = 2 * self.chance.standard_normal((HEIGHT, WIDTH, 1), np.float32)
        return cv2.imencode(kind, np.clip(self.picture + grain, 0, 255).astype(np.uint8)[..., ::-1])[1].tobytes()
