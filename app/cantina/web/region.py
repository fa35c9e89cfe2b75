"""What follows from the region that a browser names with its language: its currency and its paper."""

from typing import Literal

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.numbers import get_territory_currencies
from starlette.requests import Request

from cantina.rooms.setup import RoomSettings

# The Unicode CLDR's list, which Babel does not carry.
_USING_LETTER = frozenset({"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"})


def local_currency(request: Request) -> str:
    return next(iter(get_territory_currencies(_region(request) or "")), RoomSettings().currency)


def paper_size(request: Request) -> Literal["a4", "letter"] | None:
    """`None` leaves it to the printer."""
    if (region := _region(request)) is None:
        return None
    return "letter" if region in _USING_LETTER else "a4"


def _region(request: Request) -> str | None:
    accepted = request.headers.get("accept-language", "")
    first = accepted.partition(",")[0].partition(";")[0].strip().replace("-", "_")
    try:
        return Locale.parse(get_global("likely_subtags").get(first, first)).territory
    except (ValueError, UnknownLocaleError):
        return None
