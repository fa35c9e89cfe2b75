"""Reads a list of names as people paste it: from a chat, a note or a spreadsheet."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cantina.clubs.imports.preview import has_balances
from cantina.clubs.roster_table import NAME_HEADING, NO_NAME, TOTAL, PastedTable, find_table
from cantina.core.errors import Refusal, clipped
from cantina.core.inputs import UNSEEN, name_key, tidy_name
from cantina_engine.core.text import t

_DROPPED = UNSEEN | dict.fromkeys([0x202D, 0x202E])
_SEPARATOR = re.compile(r"[;\t|，、；،]")
_MARKER = re.compile(
    r"(?:[-*+>]\s+|[-–—•◦▪●○·‣☐☑✓✔✅]\ufe0f?|\[[ xX]?\]|[(#]?\d{1,3}(?:[.):](?!\d)|\s[-–]\s)|#\d+\s)\s*"
)
_RUN_ON_NUMBER = re.compile(r"\s(?=\d{1,3}[.)]\s)")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")
_ROWS_SHOWN = 4


@dataclass(frozen=True, slots=True)
class Roster:
    names: list[str]
    repeated: list[str]
    """Given more than once, and kept once."""


@dataclass(frozen=True, slots=True)
class Columns:
    """What a form shows, so that the user can say where the names are."""

    rows: list[list[str]]
    """The first few."""
    headed: bool
    """Whether the first of them seems to hold headings."""
    columns: list[int] | None
    """Those that hold the name. `None` where only the user can tell."""
    amounts: bool
    """Whether it also has what may be balances, which a roster does not take."""


def columns_in(text: str) -> Columns | None:
    """`None` for a plain list."""
    if (table := _table_in(text)) is None:
        return None
    shown = [row for row in table.rows[table.top :] if not row.is_total][:_ROWS_SHOWN] or table.rows[:1]
    return Columns(
        [[clipped(cell) for cell in row.cells] for row in shown], table.headed, table.named, has_balances(table.rows)
    )


def read_roster(text: str, columns: Sequence[int] | None = None, headed: bool | None = None) -> Roster:
    """In a table, `columns` are joined to make a name. With none to go by, every cell is a name.

    >>> read_roster("Tonight:\\n1. Ana\\n2) Luis, Marta and Sam\\n• ana")
    Roster(names=['Ana', 'Luis', 'Marta', 'Sam'], repeated=['Ana'])
    >>> read_roster("Ruiz, Ana\\nHale, Tom", columns=[1, 0]).names
    ['Ana Ruiz', 'Tom Hale']
    """
    names: dict[str, str] = {}
    repeated: dict[str, None] = {}
    for line, cell in _candidates(text, columns, headed):
        if NO_NAME.fullmatch(typed := _unmarked(cell)):
            continue
        try:
            name = tidy_name(typed)
        except ValueError as error:
            message = t("Line {line}, “{typed}”: {fault}", line=line, typed=clipped(typed), fault=error.args[0])
            raise Refusal("malformed", message) from None
        if name_key(name) in names:
            repeated[names[name_key(name)]] = None
        names.setdefault(name_key(name), name)
    return Roster(list(names.values()), list(repeated))


def _table_in(text: str) -> PastedTable | None:
    return find_table(text.translate(_DROPPED))


def _candidates(text: str, columns: Sequence[int] | None, headed: bool | None) -> Iterator[tuple[int, str]]:
    """Each with its line's number."""
    table = _table_in(text)
    if columns and (table is None or max(columns) >= len(table.rows[0].cells)):
        raise Refusal("malformed", t("The list has no column {number}.", number=max(columns) + 1))
    if table and columns is None and table.headed:
        columns = table.named
    if table and (columns or headed):
        return table.names(columns or [], table.headed if headed is None else headed)
    return _listed(text.translate(_DROPPED))


def _listed(text: str) -> Iterator[tuple[int, str]]:
    rows = [(line, cells) for line, cells in enumerate(map(_cells, text.splitlines()), 1) if any(cells)]
    if len(rows) > 1 and NAME_HEADING.fullmatch(" ".join(filter(None, rows[0][1]))):
        rows = [row for row in rows if row[1] != rows[0][1]]
    if len(rows) > 1 and TOTAL.fullmatch(" ".join(rows[-1][1]).strip()):
        del rows[-1]
    for line, cells in rows:
        for cell in [*cells[:-1], *_AND.split(cells[-1])] if len(cells) > 1 else cells:
            yield line, cell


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
