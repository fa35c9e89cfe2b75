"""Dates as spreadsheets show them, with every way in which each can be read."""

import contextlib
import re
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache
from typing import Literal

from babel import Locale
from dateutil import parser

Order = Literal["dmy", "mdy", "ymd"]
ORDERS: tuple[Order, ...] = ("dmy", "mdy", "ymd")

NO_YEAR = 4
"""The year of a date that has none. It has a 29th of February."""

_LANGUAGES = ("it", "pt", "fr", "de", "nl", "es", "en")
_FIGURES = re.compile(r"(?:[^\W\d]+\.?,? )?(\d{1,4}) ?([-/.]) ?(\d\d?)(?: ?\2 ?(\d{4}|\d\d?))?\.?(?:[T, ]+\d\d?:.*)?")
_SERIAL = re.compile(r"[345]\d{4}(?:[.,]\d+)?")
_COMPACT = re.compile(r"(19\d\d|20\d\d)(\d\d)(\d\d)")
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_LONGEST = 60


@lru_cache(32768)
def dates_in(cell: str) -> Mapping[Order, date]:
    """What it is under each order of day, month and year. Empty if it is no date.

    >>> [len(set(dates_in(cell).values())) for cell in ("3/4/2025", "13/4/2025", "4 maart 2025", "March", "31/2/25")]
    [2, 1, 1, 0, 0]
    """
    cell = cell.lstrip("'=").strip('"')
    if figures := _FIGURES.fullmatch(cell):
        return _of_figures(*figures.groups())
    with contextlib.suppress(ValueError, OverflowError):
        if _SERIAL.fullmatch(cell):
            return dict.fromkeys(ORDERS, _SPREADSHEET_DAY_ZERO + timedelta(int(cell[:5])))
        if _COMPACT.fullmatch(cell):
            return dict.fromkeys(ORDERS, date.fromisoformat(cell))
        if len(cell) <= _LONGEST and re.search(r"[^\W\d]{3}", cell) and re.search(r"\d", cell):
            return _of_words(cell)
    return {}


def _of_figures(first: str, between: str, second: str, third: str | None) -> Mapping[Order, date]:
    if len(first) == 4:
        ways = dict.fromkeys(ORDERS, (first, second, third or "0"))
    else:
        ways = {"dmy": (third or "", second, first), "mdy": (third or "", first, second)}
        if between == "-" and third and len(third) == len(first) == 2:
            ways["ymd"] = (first, second, third)
    found = {}
    for order, (year, month, day) in ways.items():
        with contextlib.suppress(ValueError):
            found[order] = date(int(year.rjust(3, "0").rjust(4, "2")) if year else NO_YEAR, int(month), int(day))
    return found


def _of_words(cell: str) -> Mapping[Order, date]:
    # Whatever the two readings differ in was not in the cell.
    defaults = datetime(2000, 1, 1, tzinfo=UTC), datetime(2004, 3, 3, tzinfo=UTC)
    one, other = (parser.parse(cell, _months(), default=each, dayfirst=True, ignoretz=True).date() for each in defaults)
    if (one.month, one.day) != (other.month, other.day):
        return {}
    return dict.fromkeys(ORDERS, one if one == other else one.replace(year=NO_YEAR))


@cache
def _months() -> parser.parserinfo:
    locales = [Locale(language) for language in _LANGUAGES]

    def names(kind: str, key: int) -> set[str]:
        forms = (getattr(locale, kind)["format"][width] for locale in locales for width in ("wide", "abbreviated"))
        return {form[key].rstrip(".").lower() for form in forms}

    months = [tuple(names("months", month)) for month in range(1, 13)]
    weekdays = {name for day in range(7) for name in names("days", day)}.difference(*months)

    class Words(parser.parserinfo):
        MONTHS = months  # type: ignore[assignment]  # The stub allows only two or three names.
        WEEKDAYS = []  # noqa: RUF012
        # untranslated: what dateutil is to skip
        JUMP = [*parser.parserinfo.JUMP, "de", "del", "thur", "thurs", "tues", *weekdays]  # noqa: RUF012

    return Words()
