"""Reads a list of names as people paste it: from a chat, a note or a spreadsheet."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

from cantina.core.errors import Refusal, clipped
from cantina.core.inputs import name_key, tidy_name

# Chat apps and word processors slip these in unseen.
_UNSEEN = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_SEPARATOR = re.compile(r"[;\t|，、；،]")
_MARKER = re.compile(
    r"(?:[-*+>]\s+|[-–—•◦▪●○·‣☐☑✓✔✅]\ufe0f?|\[[ xX]?\]|[(#]?\d{1,3}(?:[.):](?!\d)|\s[-–]\s)|#\d+\s)\s*"
)
_RUN_ON_NUMBER = re.compile(r"\s(?=\d{1,3}[.)]\s)")
_NO_NAME = re.compile(r"[\d\s.:/()+$€£#*=_`—–-]*|\S+@\S+\.\w+")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")
_NAME_HEADING = re.compile(
    r"(?:(?:full|first|given|player|member)[ _]?)?names?|players?|members?|guests?|nombres?", re.I
)
_SURNAME_HEADING = re.compile(r"(?:last|family|sur)[ _]?names?|apellidos?", re.I)
_ROWS_ABOVE_HEADINGS = 4


@dataclass(frozen=True, slots=True)
class Roster:
    names: list[str]
    repeated: list[str]
    """Given more than once, and kept once."""


def read_roster(text: str) -> Roster:
    """
    >>> read_roster("Tonight:\\n1. Ana\\n2) Luis, Marta and Sam\\n• ana")
    Roster(names=['Ana', 'Luis', 'Marta', 'Sam'], repeated=['Ana'])
    """
    names: dict[str, str] = {}
    repeated: dict[str, None] = {}
    for number, cell in _names([_cells(line) for line in text.translate(_UNSEEN).splitlines()]):
        try:
            name = tidy_name(cell)
        except ValueError as error:
            raise Refusal("malformed", f"Line {number}, “{clipped(cell)}”: {error}") from None
        if name_key(name) in names:
            repeated[names[name_key(name)]] = None
        names.setdefault(name_key(name), name)
    return Roster(list(names.values()), list(repeated))


def _cells(line: str) -> list[str]:
    if line.strip().endswith(":") or line.startswith(("# ", "sep=")):
        return []
    if _MARKER.match(line.lstrip()):
        line = _RUN_ON_NUMBER.sub(",", line.lstrip())
    line = _SEPARATOR.sub(",", " ".join(line.replace("\t", ",").split()))
    # The reader would take an unclosed quote to the end of the line, and join the names after it.
    cells = next(csv.reader([line], skipinitialspace=True), []) if line.count('"') % 2 == 0 else line.split(",")
    return [_unmarked(cell.strip()) for cell in cells]


def _unmarked(cell: str) -> str:
    while marker := _MARKER.match(cell):
        cell = cell[marker.end() :]
    return cell


def _names(rows: list[list[str]]) -> Iterator[tuple[int, str]]:
    """Each with its line's number. Under a spreadsheet's headings, only the name's columns count."""
    headings, columns = _headings(rows)
    for number, cells in enumerate(rows[headings:], headings + 1):
        if columns:
            found = [" ".join(cells[column] for column in columns if column < len(cells)).strip()]
        elif len(cells) > 1:
            found = [*cells[:-1], *_AND.split(cells[-1])]
        else:
            found = cells
        for cell in found:
            if not (_NO_NAME.fullmatch(cell) or (headings and cells == rows[headings - 1])):
                yield number, cell


def _headings(rows: list[list[str]]) -> tuple[int, list[int]]:
    """How many rows run to the headings, and which columns hold the name, if there are several columns."""
    for number, cells in enumerate(rows[: _ROWS_ABOVE_HEADINGS + 1], 1):
        named = [column for column, cell in enumerate(cells) if _NAME_HEADING.fullmatch(cell)][:1]
        below = any(map(any, rows[number:]))
        if named and below and (len(cells) > 1 or not any(map(any, rows[: number - 1]))):
            surname = [column for column, cell in enumerate(cells) if _SURNAME_HEADING.fullmatch(cell)][:1]
            return number, named + surname if len(cells) > 1 else []
    return 0, []
