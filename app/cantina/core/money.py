"""Currencies, and amounts as people read and type them. Everywhere else money is an integer of minor units."""

import re
import unicodedata
from copy import copy
from decimal import Decimal
from functools import cache, partial
from typing import Annotated

from babel import Locale, UnknownLocaleError, numbers
from pydantic import AfterValidator

from cantina.core.errors import Refusal, clipped
from cantina_engine.core.text import Language, Text, number, plural, text_from
from cantina_engine.core.values import MAX_AMOUNT

CHIPS = "chips"

_ENGLISH = Locale("en")
_TYPED = re.compile(
    r"(?P<before>[^\d.,]*(?:(?<=[^\W\d])\. ?)?)(?P<number>(?:\d|[.,]\d)(?:[\d.,' ]*\d)?)(?:[.,]-?)?(?P<after>\D*)"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(?:_\d{3})*|(?:_\d{2})*_\d{3})(?<=_\d{3})")
_LOOKALIKES = str.maketrans({"’": "'", "\u066b": ".", "\u066c": "'", "\u2212": "-", "–": "-"})


def _known(currency: str) -> str:
    if currency.lower() == CHIPS:
        return CHIPS
    if not numbers.is_currency(currency.upper()):
        raise ValueError(f"“{clipped(currency)}” is not a currency. Use a code such as USD or EUR, or “{CHIPS}”.")
    return currency.upper()


Currency = Annotated[str, AfterValidator(_known)]


@cache
def digits(currency: str) -> int:
    """How many decimals its minor unit has."""
    return 0 if currency == CHIPS else numbers.get_currency_precision(currency)


def in_major_units(amount: int, currency: str) -> Decimal:
    return Decimal(amount).scaleb(-digits(currency))


def show_amount(amount: int, currency: str) -> Text:
    """
    >>> show_amount(500, "USD"), show_amount(550, "EUR"), show_amount(1200, "chips")
    ('$5', '€5.50', '1,200 chips')
    """
    if currency == CHIPS:
        return plural("{amount} chip", "{amount} chips", amount, amount=number(amount))
    return text_from(partial(_write_amount, amount, currency))


def _write_amount(amount: int, currency: str, language: Language, you: int | None) -> str:
    locale, decimals = Locale.parse(language.locale), digits(currency)
    pattern = copy(locale.currency_formats["standard"])
    shown = decimals if amount % 10**decimals else 0
    pattern.frac_prec = (shown, shown)
    return numbers.format_currency(in_major_units(amount, currency), currency, pattern, locale, currency_digits=False)


def read_amount(text: str, currency: str) -> int:
    """The minor units in something typed. Where it can be read two ways, the refusal lists them as `choices`.

    >>> [read_amount(text, "USD") for text in ("5", "5.00", "5,50", "$5", "1 000", "1.234,56")]
    [500, 500, 550, 500, 100000, 123456]
    """
    quote = f"“{clipped(text.strip())}”"
    # Amounts copied from a chat or a bank's page come with unseen marks of direction.
    seen = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    typed = _TYPED.fullmatch(" ".join(seen.translate(_LOOKALIKES).split()))
    if not typed or len(text) > 40 or any(char.isnumeric() and not char.isdecimal() for char in text):
        raise Refusal("malformed", f"{quote} is not an amount. Type a number, such as 5 or 5.50.")
    for sign in typed["before"].strip(), typed["after"].strip():
        if "-" in sign or "(" in sign:
            raise Refusal("malformed", f"{quote} is below zero. Type the amount without its sign.")
        if sign and sign.rstrip(".").casefold() not in _signs(currency):
            raise Refusal("malformed", f"{quote} is not an amount in {currency}: “{sign}” does not belong.")
    readings = _readings("".join(str(unicodedata.decimal(char, char)) for char in typed["number"]))
    if not readings:
        raise Refusal("malformed", f"{quote} is not an amount: its dots, commas or spaces are out of place.")
    exact = sorted({int(units) for each in readings if (units := each.scaleb(digits(currency))) == int(units)})
    if not exact:
        raise Refusal("malformed", f"{quote} is finer than {show_amount(1, currency)}, the smallest amount there is.")
    if exact[-1] > MAX_AMOUNT:
        raise Refusal("malformed", f"{quote} is over the limit of {show_amount(MAX_AMOUNT, currency)}.")
    if len(readings) > 1 and digits(currency) > 0:
        either = " or ".join(show_amount(amount, currency) for amount in exact)
        raise Refusal("ambiguous", f"Does {quote} mean {either}?", choices=exact)
    return exact[-1]


def _readings(typed: str) -> set[Decimal]:
    """Its value with the last dot or comma as the decimal point, and with every mark as a thousands separator."""
    splits = [(typed, "0")]
    point = max(typed.rfind("."), typed.rfind(","))
    if point >= 0 and typed.count(typed[point]) == 1:
        splits.append((typed[:point] or "0", typed[point + 1 :]))
    return {
        Decimal(f"{re.sub(r'[^0-9]', '', whole)}.{fraction}")
        for whole, fraction in splits
        if fraction.isdigit() and (whole.isdigit() or _well_grouped(whole))
    }


def _well_grouped(whole: str) -> bool:
    return len(set(re.findall(r"\D", whole))) == 1 and bool(_GROUPED.fullmatch(re.sub(r"\D", "_", whole)))


@cache
def _signs(currency: str) -> frozenset[str]:
    """What people write beside an amount of it: the code, its symbols at home and abroad, and its name."""
    if currency == CHIPS:
        return frozenset({"chip", "chips"})
    signs = {currency, numbers.get_currency_symbol(currency, _ENGLISH)}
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
