"""Text for people. Each message is a whole English sentence, which is its key in the catalogue, and its parameters.

The engine knows no names and no currency, so it leaves marks for a reader to fill.

>>> line = t("{player} paid {amount}.", player=who(1), amount=money(500)).you(1, "You paid {amount}.")
>>> line
'{seat:1} paid {money:500}.'
>>> [fill(line, ["Ana", "Luis"], lambda amount: f"${amount // 100}", you) for you in (0, 1)]
['Luis paid $5.', 'You paid $5.']
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property, partial
from gettext import NullTranslations
from typing import Literal

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

_MARK = re.compile(r"\{\{|\{seat:(-?\d+)('s)?\}|\{money:(-?\d+)\}")
_POSSESSIVE = re.compile(r"(?<!\{)(\{seat:-?\d+)\}’s")

_parsed = cache(Locale.parse)

ListStyle = Literal["and", "or"]


class Language:
    """A catalogue, and the locale whose lists, numbers and dates go with it."""

    def __init__(self, locale: str, translations: NullTranslations) -> None:
        self.locale = locale
        self.translations = translations

    def __reduce__(self) -> str | tuple[object, ...]:
        return "ENGLISH"

    @property
    def tag(self) -> str:
        """As in `<html lang>`."""
        return self.locale.replace("_", "-")

    def write(self, value: object, you: int | None = None) -> str:
        """A `Text` in this language, for the reader in seat `you`. Anything else is written as it is."""
        return value.writer(self, you) if isinstance(value, Text) else str(value)


ENGLISH = Language("en", NullTranslations())

Writer = Callable[[Language, int | None], str]


class Text(str):
    """As a string it is the English. It keeps what it was made from, so that it can be written in any language.

    Whatever makes a new string of it, such as `+`, `join` or an f-string, leaves only the English.
    """

    writer: Writer
    seats: frozenset[int] = frozenset()
    """Those for whom it has a "you" form."""

    def you(self, seat: int | None, key: str, /, **params: object) -> "Text":
        """Add the message that this seat reads instead. It has the same parameters, and these."""
        return self._with_form(seat, key, None, params)

    def you_plural(self, seat: int | None, key: str, plural_key: str, /, **params: object) -> "Text":
        return self._with_form(seat, key, plural_key, params)

    def _with_form(self, seat: int | None, key: str, plural_key: str | None, params: Mapping[str, object]) -> "Text":
        message = self.writer
        assert isinstance(message, _Message), "only a message has forms"
        if seat is None:
            return self
        theirs = _Message(key, {**message.params, **params}, plural_key)
        text = Text(self)
        text.writer, text.seats = message.with_form(seat, theirs), self.seats | {seat}
        return text

    def read_by(self, seat: int) -> "Text":
        """The same text as that seat reads it, whoever is asking."""
        return text_from(partial(_write_for, self.writer, seat))

    @cached_property
    def you_forms(self) -> Mapping[str, "Text"]:
        """By seat, written as a key in JSON is."""
        return {str(seat): self.read_by(seat) for seat in sorted(self.seats)}


def _write_for(writer: Writer, seat: int, language: Language, _: object) -> str:
    return writer(language, seat)


def text_from(writer: Writer, parts: Iterable[object] = ()) -> Text:
    """Text that `writer` makes of these parts. It must be picklable, to come back from a worker process."""
    text = Text(writer(ENGLISH, None))
    text.writer = writer
    for part in parts:
        if isinstance(part, Text) and part.seats:
            text.seats |= part.seats
    return text


@dataclass(slots=True)
class _Message:
    key: str
    params: Mapping[str, object]
    plural_key: str | None = None
    context: str | None = None
    forms: Mapping[int | None, "_Message"] = field(default_factory=dict)

    def __call__(self, language: Language, you: int | None) -> str:
        if you in self.forms:
            return self.forms[you](language, you)
        params = self.params
        if language is not ENGLISH or (you is not None and any(map(_has_forms, params.values()))):
            params = {name: language.write(value, you) for name, value in params.items()}
        written = self._pattern(language.translations).format_map(params)
        # Programs know the possessive as a mark of its own.
        return _POSSESSIVE.sub(r"\1's}", written) if "}’s" in written else written

    def with_form(self, seat: int, theirs: "_Message") -> "_Message":
        """A seat keeps the first form that it is given."""
        return _Message(self.key, self.params, self.plural_key, self.context, {seat: theirs, **self.forms})

    def _pattern(self, translations: NullTranslations) -> str:
        if self.plural_key is not None:
            count = self.params["count"]
            assert isinstance(count, int)
            return translations.ngettext(self.key, self.plural_key, abs(count))
        return translations.pgettext(self.context, self.key) if self.context else translations.gettext(self.key)


def _has_forms(value: object) -> bool:
    return isinstance(value, Text) and bool(value.seats)


def t(key: str, /, **params: object) -> Text:
    return text_from(_Message(key, params), params.values())


def tc(context: str, key: str, /, **params: object) -> Text:
    """For English that means two things, such as "Draw": `context` tells a translator which."""
    return text_from(_Message(key, params, context=context), params.values())


def plural(key: str, plural_key: str, count: int, /, **params: object) -> Text:
    """
    >>> plural("{count} life", "{count} lives", 3)
    '3 lives'
    """
    return text_from(_Message(key, {**params, "count": count}, plural_key), params.values())


def listed(items: Iterable[object], style: ListStyle = "and") -> Text:
    """
    >>> listed(["Ana", "Luis", "Sam"]), listed([1, 2, 3], "or")
    ('Ana, Luis and Sam', '1, 2 or 3')
    """
    parts = tuple(items)
    return text_from(partial(_write_list, parts, style), parts)


def _write_list(items: Sequence[object], style: ListStyle, language: Language, you: int | None) -> str:
    # Cantina's English puts no comma before "and".
    locale = "en_GB" if language is ENGLISH else language.locale
    written = [language.write(item, you) for item in items]
    return format_list(written, "standard" if style == "and" else "or", _parsed(locale))


def joined(parts: Iterable[object], between: str = " ") -> Text:
    """Whole sentences, lines or labels, one after another. Those that are empty or `None` are left out."""
    kept = tuple(part for part in parts if part not in (None, ""))
    return text_from(partial(_write_joined, kept, between), kept)


def _write_joined(parts: Sequence[object], between: str, language: Language, you: int | None) -> str:
    return between.join(language.write(part, you) for part in parts)


def number(value: float) -> Text:
    """With the language's own decimal mark and grouping."""
    return text_from(partial(_write_number, value))


def _write_number(value: float, language: Language, you: int | None) -> str:
    return format_decimal(value, locale=language.locale)


def percent(share: float, decimals: int = 0) -> Text:
    """
    >>> percent(0.4149), percent(0.4149, 1)
    ('41%', '41.5%')
    """
    return text_from(partial(_write_percent, Decimal(f"{share:.{decimals + 2}f}")))


def _write_percent(share: Decimal, language: Language, you: int | None) -> str:
    return format_percent(share, locale=language.locale, decimal_quantization=False)


def who(seat: int) -> str:
    return f"{{seat:{seat}}}"


def named_seats(seats: Iterable[int], but: int | None = None) -> Text:
    """
    >>> named_seats([0, 2, 3], but=2)
    '{seat:0} and {seat:3}'
    """
    return listed(who(seat) for seat in seats if seat != but)


def money(amount: int) -> str:
    return f"{{money:{amount}}}"


def quoted(text: str) -> str:
    """Something that a person typed, made safe from being read as a mark."""
    return text.replace("{", "{{")


def fill(text: str, names: Sequence[str], show_money: Callable[[int], str] = str, you: int | None = None) -> Text:
    """The text as the reader in seat `you` has it, with names and amounts in place of its marks."""
    return text_from(partial(_write_filled, text, names, show_money, you))


def _write_filled(
    text: str, names: Sequence[str], show_money: Callable[[int], str], you: int | None, language: Language, _: object
) -> str:
    sentence = language.write(text, you)

    def filled(mark: re.Match[str]) -> str:
        seat, possessive, amount = mark.groups()
        if amount:
            return language.write(show_money(int(amount)))
        if seat is None:
            return "{"
        if 0 <= int(seat) < len(names):
            name = names[int(seat)]
        else:
            opens = mark.start() == 0 or sentence.endswith((". ", "! ", "? "), 0, mark.start())
            name = language.write(t("The host") if opens else t("the host"))
        return name + ("’s" if possessive else "")

    return _MARK.sub(filled, sentence)
