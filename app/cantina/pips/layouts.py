"""The ways in which makers arrange the pips of one half of a tile.

Places are in tile widths from the middle of the tile: x runs along the bar, and y away from it.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np

from cantina.pips.arrays import Array

MIDDLE = 0.52  # from the bar to the middle of a half
SPREAD = 0.285  # from the middle of a half to its outer rows of pips

# Each word is a row of pips, evenly spaced; a dot is an empty place. Any of them may be turned or mirrored.
# untranslated: drawings
_DRAWINGS = """
    .
    o
    o.. ... ..o
    o.. .o. ..o
    o.o ... o.o
    o.o .o. o.o
    ooo ... ooo
    ooo .o. ooo
    ooo o.o ooo
    oooo ... oooo
    ooo ooo ooo
    oooo .o. oooo
    oooo o..o oooo
    oooo .oo. oooo
    ooo oooo ooo
    oooo ooo oooo
    oooo oooo oooo
    oooo o..o o..o oooo
    oooo ooooo oooo
    ooooo ooo ooooo
    ooo .o.o. ooo .o.o. ooo
    oooo o..o o o..o oooo
    oooo oo.o o..o oooo
    ooooo oooo ooooo
    ooooo oo.oo ooooo
    oooo oo.o o.oo oooo
    oooo ooo ooo oooo
    oooo o..o .o.o. o..o oooo
    ooooo ooooo ooooo
    oooo oooo oo.o oooo
    oooo oooo ooo oooo
"""


def _steps(count: int) -> Array:
    return np.linspace(-1, 1, count) if count > 1 else np.zeros(1)


def _places(drawing: str) -> Array:
    rows = drawing.split()
    # A fifth row between the inner rows of a ring of twelve leaves the ring as it is.
    heights = (-1, -1 / 3, 0, 1 / 3, 1) if len(rows) == 5 and len(rows[0]) == 4 else _steps(len(rows))
    places = [
        (x, y)
        for y, row in zip(heights, rows, strict=True)
        for x, mark in zip(_steps(len(row)), row, strict=True)
        if mark == "o"
    ]
    return np.array(places).reshape(-1, 2)


def _layouts() -> Iterator[Array]:
    seen = set()
    for drawing in _DRAWINGS.strip().splitlines():
        for swap, flip in product((1, -1), product((1, -1), repeat=2)):
            places = _places(drawing)[:, ::swap] * flip
            key = frozenset(map(tuple, places.round(2).tolist()))
            if key not in seen:
                seen.add(key)
                yield places * SPREAD + (0, MIDDLE)


LAYOUTS = list(_layouts())
COUNTS = np.array([len(layout) for layout in LAYOUTS])
# The same, filled up to one length with places that are far from any pip, so that all can be tried at once.
PADDED = np.array([np.pad(layout, ((0, 15 - len(layout)), (0, 0)), constant_values=9) for layout in LAYOUTS])
