"""Finds the columns in text that comes from a spreadsheet, and which of them hold the names."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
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
_NAME_AND_AMOUNT = re.compile(
    r"(?:[-*•] |\d+[.)] )?([^\d\t,;|]*?[^\W\d]\.?)(?: *[:=] *| +)([-+−–(]?[$€£¥]? ?[-+−–]?\d(?:[\d.,]*\d)?\)? ?[$€£¥]?)"
)
_LONGEST_TYPED = 80

Fits = Callable[[int, int], bool]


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
    for rows in splittings(text, lambda _, columns: columns <= MOST_COLUMNS):
        wide = wide_rows(rows)
        for top in (index for index in wide if index <= _ROWS_ABOVE_HEADINGS and index + 1 < len(rows)):
            if named := name_columns(rows[top].cells):
                return PastedTable(rows, top, True, named)
        if is_table(rows):
            return _with_unknown_headings(rows, wide[0])
    return None


def is_table(rows: Sequence[Row]) -> bool:
    wide = wide_rows(rows)
    return len(wide) > 1 and 2 * len(wide) >= len(rows)


def wide_rows(rows: Sequence[Row]) -> list[int]:
    return [index for index, row in enumerate(rows) if sum(map(bool, row.cells)) > 1]


def splittings(text: str, fits: Fits) -> Iterator[list[Row]]:
    """The rows under each way of parting the cells, the likeliest first."""
    lines = text.splitlines()
    if rows := _names_with_amounts(lines):
        yield evened(rows, fits)
    for delimiter in _DELIMITERS:
        if delimiter in text:
            yield evened(_delimited(lines, delimiter), fits)
    # Columns that are lined up with spaces cannot show which cell of a short row is the empty one.
    aligned = [Row(line, re.split(r"\s{2,}", each.strip())) for line, each in enumerate(lines, 1)]
    if len({len(row.cells) for row in aligned} - {1}) == 1:
        yield evened(aligned, fits)


def _names_with_amounts(lines: Sequence[str]) -> list[Row]:
    """As typed in a chat: “Ana +12,50”. Without a sign or a currency, “Player 2” is a name."""
    filled = [(line, each.strip()) for line, each in enumerate(lines, 1) if re.search(r"\d", each)]
    found = [(line, len(each) <= _LONGEST_TYPED and _NAME_AND_AMOUNT.fullmatch(each)) for line, each in filled]
    rows = [Row(line, list(match.groups())) for line, match in found if match]
    is_money = any(not row.cells[1].isdigit() for row in rows)
    return rows if is_money and len(rows) == len(filled) and 2 * len(rows) >= sum(map(bool, lines)) else []


def _delimited(lines: Sequence[str], delimiter: str) -> list[Row]:
    text = "\n".join(lines)
    # The reader would take an unclosed quote to the end of the text.
    quoting: Literal[0, 3] = csv.QUOTE_NONE if text.count('"') % 2 else csv.QUOTE_MINIMAL
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, quoting=quoting)
    return [Row(reader.line_num, [" ".join(cell.split()) for cell in cells]) for cells in reader]


def evened(rows: Sequence[Row], fits: Fits) -> list[Row]:
    """All of one length, with no empty row or column. None are left if that many rows and columns do not fit."""
    rows = [row for row in rows if any(row.cells) and not _is_title(row.cells)]
    used = sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})
    if not fits(len(rows), len(used)):
        return []
    return [Row(line, [cells[column] if column < len(cells) else "" for column in used]) for line, cells in rows]


def _is_title(cells: Sequence[str]) -> bool:
    first, *others = filter(None, cells)
    return not others and (first.endswith(":") or first.startswith(("# ", "sep=")))


def name_columns(headings: Sequence[str]) -> list[int]:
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
