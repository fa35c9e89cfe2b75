"""Comparing people's names: which are the same, which one was meant, and in what order they are listed."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from cantina.core.inputs import name_key

T = TypeVar("T")

# Only these marks are accents. Those of Devanagari or Thai, for example, are a name's vowels.
_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters that Unicode does not take apart.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})


def unaccented(name: str) -> str:
    """Equal for a name and for what is typed by somebody who leaves its accents out."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", name_key(name))).translate(_PLAIN)


def name_order(name: str) -> tuple[str, str, str]:
    """A sort key that is the same in every language.

    >>> sorted(["Zoe", "Éric", "fay", "Ana", "Øystein", "Eric"], key=name_order)
    ['Ana', 'Eric', 'Éric', 'fay', 'Øystein', 'Zoe']
    """
    return unaccented(name), name_key(name), name


def meant_by(typed: str, people: Iterable[T], name_of: Callable[[T], str]) -> T | None:
    """The one with that name, or else the only one whose name differs from it in accents alone.

    >>> [meant_by(typed, ["Seán", "Rene", "René", "Zoë", "Zoé"], str) for typed in ("sean", "René", "Zoe", "Sam")]
    ['Seán', 'René', None, None]
    """
    plain = unaccented(typed)
    alike = [person for person in people if unaccented(name_of(person)) == plain]
    same = [person for person in alike if name_key(name_of(person)) == name_key(typed)]
    return same[0] if same else alike[0] if len(alike) == 1 else None
