"""Amounts as spreadsheets show them: signed or in brackets, with a currency, and with either decimal mark."""

import contextlib
import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from babel import Locale, numbers

from cantina.core.currencies import signs_of

Mark = Literal["point", "comma"]

_LOCALES: Mapping[Mark, tuple[Locale, ...]] = {"point": (Locale("en"), Locale("en", "IN")), "comma": (Locale("de"),)}
_LOOKALIKES = str.maketrans({"’": "'", "\u2212": "-", "–": "-", "—": "-", "\u066b": "."})
_PARTS = re.compile(
    r"(?P<before>\D*?(?:(?<=[^\W\d])\. ?)?)(?P<figures>[.,]?\d(?:[\d.,' ]*\d)?(?:[eE][-+]?\d\d?)?)"
    r"(?:[.,]--?|[.,])?(?P<after>\D*)"
)
_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '](?=\d{3}(?!\d))")
_SIGNS = {"": 1, "+": 1, "-": -1, "()": -1}
_LONGEST = 40


class Amount(NamedTuple):
    readings: Mapping[Mark, Decimal]
    """Its value under each decimal mark that it can be read with."""
    sign: str
    """Of its currency, if it has one."""


@lru_cache(32768)
def amount_in(cell: str, currency: str) -> Amount | None:
    """
    >>> amount_in("(€1.234,50)", "EUR")
    Amount(readings={'comma': Decimal('-1234.50')}, sign='€')
    >>> amount_in("5 beers", "EUR"), len(amount_in("1,200", "EUR").readings)
    (None, 2)
    """
    # An apostrophe or ="…" is how a spreadsheet is told to leave a number alone.
    text = unicodedata.normalize("NFKC", cell).translate(_LOOKALIKES).lstrip("'=").strip('" ')
    if len(text) > _LONGEST or any(char.isnumeric() and not char.isdecimal() for char in cell):
        return None
    # Accountants write zero as a dash.
    parts = _PARTS.fullmatch(text.replace("-", "0") if text.count("-") == 1 and not re.search(r"\d", text) else text)
    if parts is None:
        return None
    around = parts["before"] + parts["after"]
    direction, sign = _SIGNS.get(re.sub(r"[^-+()]", "", around)), re.sub(r"[-+() ]", "", around)
    if direction is None or (sign and not is_currency_sign(sign, currency)):
        return None
    figures, readings = _SPACED_THOUSANDS.sub("", parts["figures"]), {}
    for mark, locales in _LOCALES.items():
        for locale in locales if " " not in figures else ():
            with contextlib.suppress(numbers.NumberFormatError):
                readings[mark] = direction * numbers.parse_decimal(figures, locale, strict=True)
                break
    return Amount(readings, sign) if readings else None


def is_own_sign(sign: str, currency: str) -> bool:
    return unicodedata.normalize("NFKC", sign).rstrip(".").casefold() in signs_of(currency)


def is_currency_sign(sign: str, currency: str) -> bool:
    """The club's own, or another."""
    symbol = 0 < len(sign) <= 3 and unicodedata.category(sign[-1]) == "Sc"  # untranslated: a category
    return symbol or is_own_sign(sign, currency) or (len(sign) == 3 and numbers.is_currency(sign))
