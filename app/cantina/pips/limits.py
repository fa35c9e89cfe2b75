"""What is taken as a photo."""

from typing import Literal

MOST_PHOTO_BYTES = 10_000_000
MOST_PHOTO_PIXELS = 25_000_000
SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG\r\n\x1a\n")

Fault = Literal["not_a_picture", "too_many_bytes", "too_many_pixels", "damaged"]


class BadPhoto(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault
