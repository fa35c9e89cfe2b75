"""The key in a person's link. It is short enough to type, and has no letters that look alike."""

import re
import unicodedata
from urllib.parse import unquote

from cantina.core import tokens
from cantina.core.errors import Refusal
from cantina_engine.core.text import t

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # untranslated: Crockford's base 32
_LENGTH = 20
"""That makes 100 bits."""
_GROUP = 4
_MISREAD = str.maketrans("OIL", "011")  # untranslated: letters
_IN_A_LINK = re.compile(r"#KEY=([\w-]+)")  # untranslated: a pattern


def key_for(token: str, salt: str) -> str:
    """The same each time, so that looking at a link does not end the copy that was kept. No token is stored.

    >>> key_for("token", "salt") == key_for("token", "salt") != key_for("token", "pepper")
    True
    """
    bits = int(tokens.digest(tokens.derived_token(token, "link", salt)), 16)
    return _grouped("".join(_ALPHABET[bits >> 5 * place & 31] for place in range(_LENGTH)))


def read_key(text: str) -> str:
    """A key as people type it, or in its link as they paste that.

    >>> read_key(" k7qm 2xhd–o1lb 9TVW a3c4\\n"), read_key("Mine: https://cards.example/me#key=K7QM-2XHD-011B-9TVW-A3C4.")
    ('K7QM-2XHD-011B-9TVW-A3C4', 'K7QM-2XHD-011B-9TVW-A3C4')
    """
    plain = unicodedata.normalize("NFKC", unquote(text)).upper()
    in_link = _IN_A_LINK.search(plain)
    letters = "".join(filter(str.isalnum, in_link[1] if in_link else plain)).translate(_MISREAD)
    if len(letters) != _LENGTH:
        why = t("A key has {length} letters and digits, and this has {count}.", length=_LENGTH, count=len(letters))
        raise Refusal("forbidden", why)
    return _grouped(letters)


def _grouped(letters: str) -> str:
    return "-".join(letters[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))
