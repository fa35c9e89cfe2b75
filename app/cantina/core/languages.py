"""The languages that this server speaks, each from a gettext catalogue, and writing JSON in one of them."""

import dataclasses
import io
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, partial
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter
from typing import Any, TypeVar, cast

import orjson
from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from cantina.core.paths import LOCALES
from cantina_engine.core.text import ENGLISH, Language, Text

T = TypeVar("T")

TEMPLATE = LOCALES / "messages.pot"
"""Every message, and the files that use it."""

_SAMPLE_COUNTS = (*range(200), 1_000_000)


class Catalogue(Language):
    """A language from a file such as `es_MX.po`. A message that it lacks, or has wrong, is in English."""

    def __init__(self, file: Path) -> None:
        locale = str(Locale.parse(file.stem.replace("-", "_")))
        self._file, messages = file, read_catalogue(file, locale)
        for message in [each for each in messages if each.id and not is_usable(each)]:
            messages.delete(message.id, message.context)
        compiled = io.BytesIO()
        write_mo(compiled, messages)
        super().__init__(locale, GNUTranslations(io.BytesIO(compiled.getvalue())))

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (self._file,)

    @cached_property
    def for_browsers(self) -> dict[str, str | dict[str, str]]:
        """The messages that scripts use, by key. A plural has a form for each category of `Intl.PluralRules`."""
        category_of = Locale.parse(self.locale).plural_form
        counts = {category_of(count): count for count in _SAMPLE_COUNTS}
        found: dict[str, str | dict[str, str]] = {}
        for message in read_catalogue(TEMPLATE):
            if not any(file.endswith(".js") for file, _ in message.locations):
                continue
            if not isinstance(message.id, str):
                one, many = message.id
                found[one] = {name: self.translations.ngettext(one, many, count) for name, count in counts.items()}
            elif message.context:
                found[f"{message.context}\x04{message.id}"] = self.translations.pgettext(message.context, message.id)
            else:
                found[message.id] = self.translations.gettext(message.id)
        return found


@cache
def _load(file: Path) -> Catalogue:
    return Catalogue(file)


def read_catalogue(file: Path, locale: str | None = None) -> Catalog:
    with file.open("rb") as opened:
        return read_po(opened, locale, abort_invalid=True)


def placeholders(pattern: str) -> set[str]:
    """Raises `ValueError` for a brace that is not closed."""
    fields = Formatter().parse(pattern)
    return {name + (spec or "") + (conversion or "") for _, name, spec, conversion in fields if name is not None}


def forms_of(text: str | Iterable[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def is_usable(message: Message) -> bool:
    """Whether it is translated, and names no parameter that the English lacks."""
    known = set().union(*map(placeholders, forms_of(message.id)), ["count"] if message.pluralizable else [])
    try:
        return not message.fuzzy and all(form and placeholders(form) <= known for form in forms_of(message.string))
    except ValueError:
        return False


class Languages:
    """English, Cantina's own catalogues, and then those of the server's owner."""

    def __init__(self, folder: Path | None = None) -> None:
        self.files = [file for each in (LOCALES, folder) if each for file in sorted(each.glob("*.po"))]
        self.by_tag: dict[str, Language] = {each.tag.lower(): each for each in (ENGLISH, *map(_load, self.files))}
        self.names = {each.tag: _own_name(each) for each in self.by_tag.values()}

    def best(self, wanted: Iterable[str]) -> Language:
        """The first that is spoken here, in that region's form or else in any."""
        for tag in (each.strip().lower() for each in wanted):
            alike = (each for known, each in self.by_tag.items() if known.split("-")[0] == tag.split("-")[0])
            if found := self.by_tag.get(tag) or next(alike, None):
                return found
        return ENGLISH


def _own_name(language: Language) -> str:
    name = Locale.parse(language.locale).display_name or language.tag
    return name[0].upper() + name[1:]


def localised(value: T, language: Language) -> T:
    """The same value, with every `Text` inside it written in the language."""
    return value if language is ENGLISH else cast("T", _localised(value, language))


def _localised(value: Any, language: Language) -> Any:
    if isinstance(value, Text):
        return language.write(value)
    if isinstance(value, Mapping):
        return {key: _localised(each, language) for key, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_localised(each, language) for each in value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        names = (field.name for field in dataclasses.fields(value) if field.init)
        return dataclasses.replace(value, **{name: _localised(getattr(value, name), language) for name in names})
    return value


def to_json(value: object, language: Language) -> bytes:
    if language is ENGLISH:
        return orjson.dumps(value)
    return orjson.dumps(value, partial(_plain, language), orjson.OPT_PASSTHROUGH_SUBCLASS)


def _plain(language: Language, value: object) -> object:
    if isinstance(value, str):
        return language.write(value)
    if isinstance(value, dict):
        return dict(value)
    if isinstance(value, list):
        return list(value)
    raise TypeError(type(value))


class SharedJson:
    """A part of a frame that many viewers get. It is written once for each language."""

    __slots__ = ("_written", "value")

    def __init__(self, value: object) -> None:
        self.value = value
        self._written: dict[Language, orjson.Fragment] = {}

    def written_in(self, language: Language) -> orjson.Fragment:
        if language not in self._written:
            self._written[language] = orjson.Fragment(to_json(self.value, language))
        return self._written[language]
