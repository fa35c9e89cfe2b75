"""What people and programs send: the strict model, and the kinds of text and number that recur."""

import unicodedata
from collections.abc import Callable
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from cantina_engine.core.text import t
from cantina_engine.core.values import MAX_AMOUNT

MOST_NAME = 24
MOST_TITLE = 60
MOST_ID = 128

UNSEEN = dict.fromkeys(
    [0xAD, 0x61C, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF, *range(0x202A, 0x202D), *range(0x2066, 0x206A)]
)
"""For `translate`: what chat apps and word processors slip in. It changes nothing that a name shows."""

_UNPRINTABLE = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})  # untranslated: Unicode's categories
_INVISIBLE = frozenset({"Zs", "Cf", "Mn", "Me"})  # untranslated: Unicode's categories
# Persian, the Indic scripts, and emoji for families and flags cannot be spelled without these.
_JOINERS = frozenset({"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))})
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
# A phone's keyboard chooses the apostrophe, and whether a heart carries the selector that colours it.
_ALIKE = str.maketrans("‘’ʼ", "'''", "\u200c\u200d\ufe0e\ufe0f" + "".join(_BLANK_LETTERS))


class Input(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


def _unprintable(char: str) -> bool:
    # An unassigned character is let through: phones know newer emoji than Python does.
    return unicodedata.category(char) in _UNPRINTABLE and char not in _JOINERS


def _visible(char: str) -> bool:
    return unicodedata.category(char) not in _INVISIBLE and char not in _BLANK_LETTERS


def _one_line(text: str) -> str:
    """With its spaces and accents in one form. Empty if none of it shows."""
    text = text.translate(UNSEEN).strip(" ")
    if odd := next(filter(_unprintable, text), None):
        raise ValueError(t("That holds the invisible character {code}. Type it afresh.", code=f"U+{ord(odd):04X}"))
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return text if any(map(_visible, text)) else ""


def _fitting(text: str, most: int, if_empty: str, if_long: Callable[[int], str]) -> str:
    if not (line := _one_line(text)):
        raise ValueError(if_empty)
    if len(line) > most:
        raise ValueError(if_long(len(line)))
    return line


def tidy_name(text: str) -> str:
    """
    >>> tidy_name("\\u200f  Ine\\u0301s   María ")
    'Inés María'
    """
    return _fitting(
        text,
        MOST_NAME,
        t("A name cannot be empty."),
        lambda count: t(
            "A name can have {most} characters at most, and this has {count}.", most=MOST_NAME, count=count
        ),
    )


def _tidy_title(text: str) -> str:
    return _fitting(
        text,
        MOST_TITLE,
        t("A title cannot be empty."),
        lambda count: t(
            "A title can have {most} characters at most, and this has {count}.", most=MOST_TITLE, count=count
        ),
    )


def _tidy_reason(text: str) -> str:
    return _fitting(
        text,
        MOST_TITLE,
        t("A reason cannot be empty."),
        lambda count: t(
            "A reason can have {most} characters at most, and this has {count}.", most=MOST_TITLE, count=count
        ),
    )


def name_key(name: str) -> str:
    """Equal for names that people would take for the same."""
    return " ".join(unicodedata.normalize("NFKC", name).translate(_ALIKE).casefold().split())


def _command_id(text: str) -> str:
    if not text.isprintable():
        raise ValueError(t("An id must be printable text."))
    return text


Name = Annotated[str, AfterValidator(tidy_name)]
Title = Annotated[str, AfterValidator(_tidy_title)]
Reason = Annotated[str, AfterValidator(_tidy_reason)]
CommandId = Annotated[str, Field(min_length=1, max_length=MOST_ID), AfterValidator(_command_id)]
Amount = Annotated[int, Field(gt=0, le=MAX_AMOUNT)]
Percent = Annotated[int, Field(ge=0, le=100)]
