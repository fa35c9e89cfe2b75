"""What people and programs send: the strict model, and the kinds of text and number that recur."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from cantina_engine.core.values import MAX_AMOUNT

MOST_NAME = 24
MOST_TITLE = 60

# Persian, the Indic scripts, and emoji for families and flags cannot be spelled without these.
_JOINERS = frozenset({"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))})
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
# A phone's keyboard chooses the apostrophe, and whether a heart carries the selector that colours it.
_ALIKE = str.maketrans("‘’ʼ", "'''", "\u200c\u200d\ufe0e\ufe0f" + "".join(_BLANK_LETTERS))


class Input(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


def _unprintable(char: str) -> bool:
    # An unassigned character is let through: phones know newer emoji than Python does.
    return unicodedata.category(char) in {"Cc", "Cf", "Cs", "Zl", "Zp"} and char not in _JOINERS


def _visible(char: str) -> bool:
    return unicodedata.category(char) not in {"Zs", "Cf", "Mn", "Me"} and char not in _BLANK_LETTERS


def tidy(text: str, what: str, most: int) -> str:
    """One line that somebody typed, with its spaces and accents in one form.

    >>> tidy("  Ine\\u0301s   María ", "A name", 24)
    'Inés María'
    """
    text = text.strip(" ")
    if odd := next(filter(_unprintable, text), None):
        raise ValueError(f"{what} cannot hold the invisible character U+{ord(odd):04X}.")
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if not any(map(_visible, text)):
        raise ValueError(f"{what} cannot be empty.")
    if len(text) > most:
        raise ValueError(f"{what} can have {most} characters at most, and this has {len(text)}.")
    return text


def name_key(name: str) -> str:
    """Equal for names that people would take for the same."""
    return " ".join(unicodedata.normalize("NFKC", name).translate(_ALIKE).casefold().split())


def _command_id(text: str) -> str:
    if not text.isprintable():
        raise ValueError("An id must be printable text.")
    return text


Name = Annotated[str, AfterValidator(lambda text: tidy(text, "A name", MOST_NAME))]
Title = Annotated[str, AfterValidator(lambda text: tidy(text, "A title", MOST_TITLE))]
Reason = Annotated[str, AfterValidator(lambda text: tidy(text, "A reason", MOST_TITLE))]
CommandId = Annotated[str, Field(min_length=1, max_length=128), AfterValidator(_command_id)]
Amount = Annotated[int, Field(gt=0, le=MAX_AMOUNT)]
