"""Finds the columns in a paste that comes from a spreadsheet, and which of them hold the names."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

MOST_COLUMNS = 64

NO_NAME = re.compile(r"[\d\s.,:/()+$€£#*=_`—–-]*|\S+@\S+\.\w+")
"""Numbers, dates, rules drawn with dashes, and e-mail addresses."""
NAME_HEADING = re.compile(
    r"(?:(?:full|first|given|player|member)[ _]?)?names?|players?|members?|guests?|nombres?|(?:voor)?naam", re.I
)
TOTAL = re.compile(r"(?:grand |sub)?tota(?:ls?|al|les)\b[\W\d]*", re.I)

_SURNAME_HEADING = re.compile(r"(?:last|family|sur)[ _]?names?|apellidos?|achternaam", re.I)
_ASKS_FOR_A_NAME = re.compile(r"\b(?:your|tu|je|uw) (?:full |first )?(?:name|nombre|naam)\b", re.I)
_DELIMITERS = "\t;|,，；"
_ROWS_ABOVE_HEADINGS = 4


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def is_total(self) -> bool:
        return bool(TOTAL.fullmatch(next(filter(None, self.cells))))


@dataclass(frozen=True, slots=True)
class PastedTable:
    """Its rows are all of one length, and no row or column is empty."""

    rows: list[Row]
    top: int
    """The index of the row that holds the headings, if it has any. Rows above that are titles."""
    headed: bool
    named: list[int] | None
    """The columns of a name, in its order, where the headings or the contents leave no doubt."""

    def names(self, columns: Sequence[int], headed: bool) -> Iterator[tuple[int, str]]:
        """Each with its line's number. With no columns, every cell is a name."""
        for row in self.rows[self.top + 1 if headed else 0 :]:
            name = " ".join(row.cells[column] for column in columns).strip()
            if not (row.is_total or TOTAL.fullmatch(name) or (headed and row.cells == self.rows[self.top].cells)):
                yield from ((row.line, each) for each in ([name] if columns else row.cells))


def find_table(text: str) -> PastedTable | None:
    for delimiter in _DELIMITERS:
        rows = _rows(text, delimiter) if delimiter in text else []
        wide = [index for index, row in enumerate(rows) if sum(map(bool, row.cells)) > 1]
        for top in (index for index in wide if index <= _ROWS_ABOVE_HEADINGS and index + 1 < len(rows)):
            if named := _named_by(rows[top].cells):
                return PastedTable(rows, top, True, named)
        if len(wide) > 1 and 2 * len(wide) >= len(rows):
            return _with_unknown_headings(rows, wide[0])
    return None


def _rows(text: str, delimiter: str) -> list[Row]:
    # The reader would take an unclosed quote to the end of the text.
    quoting: Literal[0, 3] = csv.QUOTE_NONE if text.count('"') % 2 else csv.QUOTE_MINIMAL
    lines = io.StringIO("\n".join(text.splitlines()))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, quoting=quoting)
    rows = [Row(reader.line_num, [" ".join(cell.split()) for cell in cells]) for cells in reader]
    rows = [row for row in rows if any(row.cells) and not _is_title(row.cells)]
    used = sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})
    if len(used) > MOST_COLUMNS:
        return []
    return [Row(line, [cells[column] if column < len(cells) else "" for column in used]) for line, cells in rows]


def _is_title(cells: Sequence[str]) -> bool:
    first, *others = filter(None, cells)
    return not others and (first.endswith(":") or first.startswith(("# ", "sep=")))


def _named_by(headings: Sequence[str]) -> list[int]:
    plain = [heading.rstrip(":*? ") for heading in headings]
    named = [column for column, heading in enumerate(plain) if NAME_HEADING.fullmatch(heading)]
    asked = [column for column, heading in enumerate(plain) if _ASKS_FOR_A_NAME.search(heading)]
    surname = [column for column, heading in enumerate(plain) if _SURNAME_HEADING.fullmatch(heading)]
    return (named or asked)[:1] + surname[:1] if named or asked else []


def _with_unknown_headings(rows: list[Row], top: int) -> PastedTable:
    def holds_words(column: int, among: Sequence[Row]) -> bool:
        return any(not NO_NAME.fullmatch(row.cells[column]) for row in among if not TOTAL.fullmatch(row.cells[column]))

    columns, below = range(len(rows[0].cells)), rows[top + 1 :]
    # A word above a column of numbers, dates or addresses is a heading.
    numeric = [
        column for column in columns if not holds_words(column, below) and any(row.cells[column] for row in below)
    ]
    headed = any(holds_words(column, [rows[top]]) for column in numeric)
    wordy = [column for column in columns if holds_words(column, below if headed else rows)]
    return PastedTable(rows, top, headed, wordy if len(wordy) == 1 else None)
