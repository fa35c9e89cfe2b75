"""Comparing people's names: which are the same, which one was meant, and in what order they are listed."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import TypeVar

from cantina.core.inputs import MOST_NAME, name_key

T = TypeVar("T")

# Only these marks are accents. Those of Devanagari or Thai, for example, are a name's vowels.
_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters that Unicode does not take apart.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})
_AFTER_N = "n\U0010ffff"


def unaccented(name: str) -> str:
    """Equal for a name and for what is typed by somebody who leaves its accents out."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", name_key(name))).translate(_PLAIN)


def name_order(name: str) -> tuple[str, str, str]:
    """A sort key that is the same in every language. Ñ comes after N, as in the one language that has it.

    >>> sorted(["Zoe", "Éric", "fay", "Ana", "Øystein", "Eric"], key=name_order)
    ['Ana', 'Eric', 'Éric', 'fay', 'Øystein', 'Zoe']
    >>> sorted(["Olga", "Ñeco", "Nuria", "Iñaki", "Inés"], key=name_order)
    ['Inés', 'Iñaki', 'Nuria', 'Ñeco', 'Olga']
    """
    return unaccented(name_key(name).replace("ñ", _AFTER_N)), name_key(name), name


def told_apart(names: Sequence[str]) -> list[str]:
    """The first to have a name keeps it, and the others get a number.

    >>> told_apart(["Tom", "tom", "Tom 2", "Tom", "x" * 24, "x" * 24])
    ['Tom', 'tom 3', 'Tom 2', 'Tom 4', 'xxxxxxxxxxxxxxxxxxxxxxxx', 'xxxxxxxxxxxxxxxxxxxxxx 2']
    """
    taken, apart = set(map(name_key, names)), dict[str, str]()
    for name in names:
        if name_key(name) in apart:
            numbered = (f"{name[: MOST_NAME - 1 - len(str(no))].rstrip()} {no}" for no in count(2))
            name = next(each for each in numbered if name_key(each) not in taken and name_key(each) not in apart)
        apart[name_key(name)] = name
    return list(apart.values())


def meant_by(typed: str, people: Iterable[T], name_of: Callable[[T], str]) -> T | None:
    """The one with that name, or else the only one whose name differs from it in accents alone.

    >>> [meant_by(typed, ["Seán", "Rene", "René", "Zoë", "Zoé"], str) for typed in ("sean", "René", "Zoe", "Sam")]
    ['Seán', 'René', None, None]
    """
    plain = unaccented(typed)
    alike = [person for person in people if unaccented(name_of(person)) == plain]
    same = [person for person in alike if name_key(name_of(person)) == name_key(typed)]
    return same[0] if same else alike[0] if len(alike) == 1 else None
