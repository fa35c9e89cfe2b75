"""How often a hand of dominoes is read rightly from a photo, how honest the doubt is, and the CPU time it takes.

    python -m bench.pips FOLDER [--set 12] [--repeats 1] [--seed 0] [--variants turned slanted] [--only NAME]

The folder holds the photos and a `tiles.json` that lists each one's tiles: {"a.jpg": [[10, 7], [0, 0]]}. Each photo is
read as it is, and then spoilt in several ways. A hand is right when every tile is, with none missing or added.
"""

import argparse
import json
import random
from collections.abc import Callable, Iterable, Sequence
from math import cos, radians, sin
from pathlib import Path
from statistics import median
from time import process_time

import cv2
import numpy as np

from cantina.pips.arrays import Array, blur, project
from cantina.pips.reader import read


def _warped(photo: Array, about_centre: Array) -> Array:
    """The whole photo through a homography, on a ground of the colour of its edge."""
    height, width = photo.shape[:2]
    centred = about_centre @ [[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, 1]]
    corners = project(centred, np.array([(0, 0), (width, 0), (width, height), (0, height)]))
    left, top = corners.min(axis=0)
    ground = np.median(np.concatenate([photo[0], photo[-1], photo[:, 0], photo[:, -1]]), axis=0)
    homography = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ centred
    return cv2.warpPerspective(
        photo, homography, np.ptp(corners, axis=0).astype(int).tolist(), borderValue=ground.tolist()
    )


def _rotation(degrees: float) -> Array:
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return np.array([[c, -s, 0], [s, c, 0], [0, 0, 1]])


def turned(photo: Array, chance: random.Random) -> Array:
    return _warped(photo, _rotation(chance.uniform(0, 360)))


def dimmed(photo: Array, chance: random.Random) -> Array:
    """To between 30% and 50% of the light, with a sensor's noise."""
    noise = np.random.default_rng(chance.getrandbits(32)).standard_normal(photo.shape, np.float32)
    dim: Array = np.clip(photo * np.float32(chance.uniform(0.3, 0.5)) + 3 * noise, 0, 255).astype(np.uint8)
    return dim


def blurred(photo: Array, chance: random.Random) -> Array:
    """By a Gaussian with a deviation of 2 to 3.5 pixels in 1,600."""
    return blur(photo, chance.uniform(2, 3.5) * max(photo.shape) / 1600)


def halved(photo: Array, chance: random.Random) -> Array:
    return cv2.resize(photo, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def slanted(photo: Array, chance: random.Random, degrees: float | None = None) -> Array:
    """As a phone's main camera would see it from 20 to 35 degrees further over, from any side."""
    tilt, side = radians(degrees or chance.uniform(20, 35)), chance.uniform(0, 360)
    lean = np.array([[1, 0, 0], [0, cos(tilt), 0], [0, sin(tilt) / max(photo.shape), 1]])
    return _warped(photo, _rotation(side) @ lean @ _rotation(-side))


VARIANTS: dict[str, Callable[[Array, random.Random], Array]] = {
    spoil.__name__: spoil for spoil in (turned, dimmed, blurred, halved, slanted)
}


def hand(tiles: Iterable[Sequence[int]]) -> list[list[int]]:
    return sorted(sorted(tile) for tile in tiles)


def spoilt(path: Path, variant: str, seed: str) -> bytes:
    if variant == "original":
        return path.read_bytes()
    photo = VARIANTS[variant](np.asarray(cv2.imread(str(path))), random.Random(f"{seed} {path.name} {variant}"))
    return cv2.imencode(".jpg", photo, [cv2.IMWRITE_JPEG_QUALITY, 88])[1].tobytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--set", type=int, default=12)
    parser.add_argument("--repeats", type=int, default=1, help="how many times each variant is drawn")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--variants", nargs="+", choices=["original", *VARIANTS], default=["original", *VARIANTS])
    parser.add_argument("--only", default="", help="only the photos with this in their names")
    options = parser.parse_args()
    labels = json.loads((options.folder / "tiles.json").read_text())
    photos = {name: hand(tiles) for name, tiles in labels.items() if options.only in name}

    print("variant   photos  right  right but flagged  wrong, flagged  wrong, no flag  CPU median  CPU most")
    for variant in options.variants:
        outcomes, times, notes = [], [], []
        for repeat in range(1 if variant in ("original", "halved") else options.repeats):
            for name, tiles in photos.items():
                data = spoilt(options.folder / name, variant, f"{options.seed} {repeat}")
                started = process_time()
                reading = read(data, options.set)
                times.append(process_time() - started)
                seen = hand(tile.pips for tile in reading.tiles)
                outcomes.append((seen == tiles, reading.sure))
                if seen != tiles:
                    missed, added = [t for t in tiles if t not in seen], [t for t in seen if t not in tiles]
                    notes.append(f"  {name} ({repeat}): missed {missed}, added {added}")
        count = outcomes.count
        print(
            f"{variant:9} {len(times):6} {count((True, True)) + count((True, False)):6} {count((True, False)):18}"
            f" {count((False, False)):15} {count((False, True)):15} {median(times):9.2f} s {max(times):7.2f} s",
            *notes,
            sep="\n",
            flush=True,
        )


if __name__ == "__main__":
    main()
