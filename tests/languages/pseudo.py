"""A made-up language, from the catalogue alone. It has no Latin letter, so English that is left shows."""

import re
import string

from babel.messages import Catalog
from babel.messages.pofile import write_po

from cantina.core.languages import TEMPLATE, forms_of, read_catalogue

# It poses as Russian, for which Babel and Intl write lists and dates in Cyrillic too, and which has three plurals.
TAG = "ru"
_CYRILLIC = "абцдефгхийклмнопярстувшжыз"
_LETTERS = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_KEPT = re.compile(r"(\{\w+\}|<[^>]+>|&\w+;)")


def pseudo(english):
    return "".join(part if index % 2 else part.translate(_LETTERS) for index, part in enumerate(_KEPT.split(english)))


def write_catalogue(folder, changes=None):
    """A plural ends in the number of its form."""
    catalog = Catalog(locale=TAG, fuzzy=False)
    for message in filter(lambda each: each.id, read_catalogue(TEMPLATE)):
        key, *_, last = forms_of(message.id) * 2
        forms = tuple(pseudo(last if form else key) + "¹²³"[form] for form in range(3))
        translation = (changes or {}).get(key, forms if message.pluralizable else pseudo(key))
        catalog.add(message.id, translation, context=message.context)
    with (folder / f"{TAG}.po").open("wb") as file:
        write_po(file, catalog)
    return folder / f"{TAG}.po"


def english_in(text, names=()):
    """The Latin words that are not somebody's name, an address or a code."""
    for name in sorted(["Cantina", *names], key=len, reverse=True):
        text = text.replace(name, " ")
    text = re.sub(r"\{(seat|money):[^}]*\}|\S*(://|cantina\.test|127\.0\.0\.1)\S*", " ", text)
    return re.findall(r"[A-Za-z]*[a-z][A-Za-z]+|[A-Za-z]+[a-z]", text)
