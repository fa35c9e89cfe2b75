"""Amounts as people read and type them. Everywhere else money is an integer of minor units."""

import re
import unicodedata
from copy import copy
from decimal import Decimal
from functools import partial

from babel import Locale, numbers

from cantina.core.currencies import CHIPS, Currency, digits, signs_of
from cantina.core.errors import Refusal, clipped
from cantina_engine.core.text import Language, Text, listed, number, plural, t, text_from
from cantina_engine.core.values import MAX_AMOUNT

__all__ = ["CHIPS", "Currency", "digits", "in_major_units", "read_amount", "show_amount"]

_MOST_TYPED = 40
_FORMAT = "Cf"  # untranslated: one of Unicode's categories
_TYPED = re.compile(
    r"(?P<before>[^\d.,]*(?:(?<=[^\W\d])\. ?)?)(?P<number>(?:\d|[.,]\d)(?:[\d.,' ]*\d)?)"
    r"(?:[.,:/]--?|[.,])?(?P<after>\D*)"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(?:_\d{3})*|(?:_\d{2})*_\d{3})(?<=_\d{3})")
# Unicode's rule, which browsers follow and Babel does not, parts a currency's letters from the figures.
_LETTER_AT_FIGURE = re.compile(r"(?:(?<=[^\W\d])|(?<=[^\W\d]\.))(?=\d)|(?<=\d)(?=[^\W\d])")
_LOOKALIKES = str.maketrans({"’": "'", "\u066b": ".", "\u066c": "'", "\u2212": "-", "–": "-", "—": "-"})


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
    text = numbers.format_currency(in_major_units(amount, currency), currency, pattern, locale, currency_digits=False)
    return _LETTER_AT_FIGURE.sub("\xa0", text)


def read_amount(text: str, currency: str) -> int:
    """The minor units in something typed. Where it can be read two ways, the refusal lists them as `choices`.

    >>> [read_amount(text, "USD") for text in ("5", "5.00", "5,50", "$5", "1 000", "1.234,56")]
    [500, 500, 550, 500, 100000, 123456]
    """
    shown, figures = clipped(text.strip()), _figures(text, currency)
    readings = _readings(figures)
    if not readings:
        raise _malformed(t("“{typed}” is not an amount: its dots, commas or spaces are out of place.", typed=shown))
    if len(readings) > 1:
        in_doubt = digits(currency) > 0
    elif in_doubt := _has_decimals_to_spare(figures, digits(currency)):
        readings.add(Decimal(re.sub(r"\D", "", figures)))
    exact = sorted({int(units) for each in readings if (units := each.scaleb(digits(currency))) == int(units)})
    if not exact:
        least = show_amount(1, currency)
        raise _malformed(t("“{typed}” is finer than {least}, the smallest amount there is.", typed=shown, least=least))
    choices = [amount for amount in exact if amount <= MAX_AMOUNT]
    if not choices or (choices != exact and not in_doubt):
        most = show_amount(MAX_AMOUNT, currency)
        raise _malformed(t("“{typed}” is over the limit of {most}.", typed=shown, most=most))
    if in_doubt:
        either = listed((show_amount(amount, currency) for amount in choices), "or")
        raise Refusal("ambiguous", t("Does “{typed}” mean {either}?", typed=shown, either=either), choices=choices)
    return choices[-1]


def _malformed(message: Text) -> Refusal:
    return Refusal("malformed", message)


def _figures(text: str, currency: str) -> str:
    """The number alone, in ASCII digits, with the marks between them."""
    shown = clipped(text.strip())
    # Amounts copied from a chat or a bank's page come with unseen marks of direction.
    seen = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != _FORMAT)
    typed = _TYPED.fullmatch(" ".join(seen.translate(_LOOKALIKES).split())) if len(text) <= _MOST_TYPED else None
    if not typed or any(char.isnumeric() and not char.isdecimal() for char in text):
        raise _malformed(t("“{typed}” is not an amount. Type a number, such as 5 or 5.50.", typed=shown))
    for sign in typed["before"].strip(), typed["after"].strip():
        if "-" in sign or "(" in sign:
            raise _malformed(t("“{typed}” is below zero. Type the amount without its sign.", typed=shown))
        if sign and sign.rstrip(".").casefold() not in signs_of(currency):
            raise _malformed(
                t(
                    "“{typed}” is not an amount in {currency}: “{sign}” does not belong.",
                    typed=shown,
                    currency=currency,
                    sign=sign,
                )
            )
    return "".join(str(unicodedata.decimal(char, char)) for char in typed["number"])


def _has_decimals_to_spare(figures: str, decimals: int) -> bool:
    """Such as 1,0000, which in China is ten thousand. No grouping gives 0,500 or 2.5."""
    found = re.fullmatch(r"[1-9].*([.,])(\d+)", figures)
    if not found or figures.count(found[1]) > 1 or len(found[2]) <= decimals:
        return False
    return len(found[2]) >= 3 or not int(found[2])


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
