"""Checks a photo by its header, and decodes it."""

from io import BytesIO

from PIL import Image, ImageOps

from cantina.pips.limits import MOST_PHOTO_BYTES, MOST_PHOTO_PIXELS, BadPhoto


def check(data: bytes) -> Image.Image:
    """Reads the header alone, so that a small file that claims to be a vast picture costs nothing."""
    if len(data) > MOST_PHOTO_BYTES:
        raise BadPhoto("too_many_bytes")
    try:
        image = Image.open(BytesIO(data), formats=["JPEG", "PNG"])
    except Image.DecompressionBombError:
        raise BadPhoto("too_many_pixels") from None
    except (OSError, ValueError):
        raise BadPhoto("not_a_picture") from None
    if image.width * image.height > MOST_PHOTO_PIXELS:
        raise BadPhoto("too_many_pixels")
    return image


def decode(data: bytes, side: int) -> tuple[Image.Image, tuple[int, int]]:
    """The photo upright and in RGB, and its full upright size. A JPEG may come smaller, down to `side` pixels long."""
    image = check(data)
    width, height = image.size
    shrink = max(width, height) / side
    try:
        image.draft("RGB", (max(1, int(width / shrink)), max(1, int(height / shrink))))
        upright = ImageOps.exif_transpose(image)
        if upright.mode == "I;16":  # converting would clip it to white
            upright = upright.point(lambda value: value / 256)
        return upright.convert("RGB"), (width, height) if upright.size == image.size else (height, width)
    except Exception:  # Pillow has no one kind of error for bad data
        raise BadPhoto("damaged") from None
