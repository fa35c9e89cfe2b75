"""What Cantina knows of each currency: its code, its decimals, and what people write beside an amount of it."""

import re
import unicodedata
from functools import cache
from typing import Annotated

from babel import Locale, UnknownLocaleError, numbers
from pydantic import AfterValidator

from cantina.core.errors import clipped
from cantina_engine.core.text import t

CHIPS = "chips"

# Amounts are stored in minor units, so these must never change, though Babel's do. They are those of Babel 2.19.
_CODES_BY_DIGITS = {
    0: (
        "ADP AFN ALL BIF BYR CLP COP DJF ESP GNF HUF IDR IQD IRR ISK ITL JPY KMF KPW KRW LAK LBP LUF MGA MGF MMK "
        "MRO PYG RWF SLL SOS STD SYP TMM TRL UGX UYI VND VUV XAF XOF XPF YER ZMK ZWD"
    ),
    3: ("BHD JOD KWD LYD OMR TND"),
    4: ("CLF UYW"),
}
_DIGITS = {CHIPS: 0} | {code: count for count, codes in _CODES_BY_DIGITS.items() for code in codes.split()}

_ENGLISH = Locale("en")
_RUPEES = ("rs", "re")
_ALSO_WRITTEN = {
    "CNY": ("元", "块", "rmb"),
    "TWD": ("元",),
    "JPY": ("円",),
    "KRW": ("원",),
    **dict.fromkeys(("INR", "LKR", "MUR", "NPR", "PKR"), _RUPEES),
}


def _known(currency: str) -> str:
    if currency.lower() == CHIPS:
        return CHIPS
    if not numbers.is_currency(currency.upper()):
        typed = clipped(currency)
        raise ValueError(
            t("“{typed}” is not a currency. Use a code such as USD or EUR, or “{chips}”.", typed=typed, chips=CHIPS)
        )
    return currency.upper()


Currency = Annotated[str, AfterValidator(_known)]


def digits(currency: str) -> int:
    """How many decimals its minor unit has."""
    return _DIGITS.get(currency, 2)


@cache
def signs_of(currency: str) -> frozenset[str]:
    """What people write beside an amount of it: the code, its symbols at home and abroad, and its name."""
    if currency == CHIPS:
        return frozenset({"chip", "chips"})
    signs = {currency, numbers.get_currency_symbol(currency, _ENGLISH), *_ALSO_WRITTEN.get(currency, ())}
    signs.update(numbers.get_currency_name(currency, count, _ENGLISH).split()[-1] for count in (1, 2))
    signs.update([re.sub("[A-Z]", "", sign) for sign in signs if not sign.isalpha()])
    if "$" in signs:
        signs.add(f"{currency[:2]}$")
    if home := _home_locale(currency):
        signs.add(numbers.get_currency_symbol(currency, home))
    return frozenset(unicodedata.normalize("NFKC", sign).rstrip(".").casefold() for sign in signs)


def _home_locale(currency: str) -> Locale | None:
    try:
        # An ISO 4217 code starts with its country's.
        return Locale.parse(f"und_{currency[:2]}")
    except (ValueError, UnknownLocaleError):
        return None
