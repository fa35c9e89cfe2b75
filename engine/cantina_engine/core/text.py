"""Sentences for players. The engine knows no names and no currency, so it leaves marks for a reader to fill.

Write them in the past tense, or otherwise so that they read well with "you" as with a name.

>>> line = f"{who(1)} paid {money(500)} on {whose(0)} turn."
>>> line
"{seat:1} paid {money:500} on {seat:0's} turn."
>>> fill(line, ["Ana", "Luis"], lambda amount: f"${amount // 100}", you=1)
'You paid $5 on Ana’s turn.'
"""

import re
from collections.abc import Callable, Iterable, Sequence

_MARK = re.compile(r"\{\{|\{seat:(-?\d+)('s)?\}|\{money:(-?\d+)\}")


def who(seat: int) -> str:
    return f"{{seat:{seat}}}"


def whose(seat: int) -> str:
    return f"{{seat:{seat}'s}}"


def money(amount: int) -> str:
    return f"{{money:{amount}}}"


def quoted(text: str) -> str:
    """Something that a person typed, made safe from being read as a mark."""
    return text.replace("{", "{{")


def listed(items: Iterable[str], last: str = "and") -> str:
    """
    >>> listed(["Ana", "Luis", "Sam"])
    'Ana, Luis and Sam'
    """
    *rest, final = items
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(count: int, one: str, many: str | None = None) -> str:
    """
    >>> counted(1, "life", "lives"), counted(3, "tile")
    ('1 life', '3 tiles')
    """
    return f"{count} {one if count == 1 else many or one + 's'}"


def fill(sentence: str, names: Sequence[str], show_money: Callable[[int], str] = str, you: int | None = None) -> str:
    def filled(mark: re.Match[str]) -> str:
        seat, possessive, amount = mark.groups()
        if amount:
            return show_money(int(amount))
        if seat is None:
            return "{"
        if int(seat) == you:
            word = "your" if possessive else "you"
        elif 0 <= int(seat) < len(names):
            return names[int(seat)] + ("’s" if possessive else "")
        else:
            word = "the host’s" if possessive else "the host"
        opens = mark.start() == 0 or sentence.endswith((". ", "! ", "? "), 0, mark.start())
        return word.capitalize() if opens else word

    return _MARK.sub(filled, sentence)
