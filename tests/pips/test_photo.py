from io import BytesIO

import numpy as np
import pytest
from PIL import ExifTags, Image

from cantina.pips.limits import MOST_PHOTO_BYTES, BadPhoto
from cantina.pips.photo import check
from cantina.pips.reader import read
from tests.pips.drawing import Scene
from tests.pips.files import claiming, saved

PHOTO = Scene().lay((9, 2), 300, 400).photo()


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", "not_a_picture"),
        (b"12-5, 7-7", "not_a_picture"),
        (PHOTO[:40], "not_a_picture"),
        (saved(Image.new("L", (9, 9)), "GIF"), "not_a_picture"),
        (PHOTO + bytes(MOST_PHOTO_BYTES), "too_many_bytes"),
        (claiming(5001, 5000), "too_many_pixels"),
        (claiming(60_000, 60_000), "too_many_pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_its_header(data, fault):
    with pytest.raises(BadPhoto, match=fault):
        check(data)


def test_half_a_file_is_not_read_as_half_a_hand():
    with pytest.raises(BadPhoto, match="damaged"):
        read(PHOTO[: len(PHOTO) // 2])


@pytest.mark.parametrize(("mode", "kind"), [("CMYK", "JPEG"), ("P", "PNG"), ("RGBA", "PNG"), ("I;16", "PNG")])
def test_each_way_of_storing_colour_is_read(mode, kind):
    image = Image.open(BytesIO(PHOTO)).crop((150, 250, 450, 550))
    if mode == "I;16":
        image = Image.fromarray(np.asarray(image.convert("L"), np.uint16) * 257)
    assert read(saved(image.convert(mode), kind)).total == 11


def test_a_photo_that_was_taken_sideways_is_measured_upright():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    reading = read(saved(Image.open(BytesIO(PHOTO)).rotate(90, expand=True), "JPEG", exif=exif))
    assert (reading.width, reading.height) == (1000, 750)
    assert np.allclose(np.mean(reading.tiles[0].corners, axis=0), (300, 400), atol=5)


@pytest.mark.parametrize("size", [(1, 1), (3, 2000), (9000, 2)])
def test_a_sliver_of_a_picture_has_no_tiles(size):
    assert read(saved(Image.effect_noise(size, 60), "PNG")).tiles == []
