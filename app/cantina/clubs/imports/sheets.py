"""From the bytes of a paste, a CSV file or a workbook to rows of text."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime

import chardet

from cantina.clubs.roster_table import Row, evened, is_table, splittings, wide_rows
from cantina.core.errors import Refusal
from cantina.core.inputs import UNSEEN
from cantina_engine.core.text import number, t

MOST_IMPORT_BYTES = 5_000_000
MOST_UNPACKED_BYTES = 40_000_000
MOST_IMPORT_ROWS = 20_000
MOST_IMPORT_COLUMNS = 256
MOST_IMPORT_CELLS = 300_000

_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_CODE_PAGES = ["cp1252", "mac-roman", "cp1250", "cp1251", "cp1253", "cp1254", "cp932", "cp949", "gb18030"]
_DROPPED = UNSEEN | {0: None, 0x1A: None}
_RULE = re.compile(r"|:?[-=_]{2,}:?")
_ZIP = b"PK\x03\x04"
_FLOAT_NOISE = 9


def read_sheets(data: bytes, expected: str) -> dict[str, list[Row]]:
    """By name, without those that are hidden. `expected` has the club's names and its currency's sign."""
    refuse_if_too_large(data)
    return _workbook(data) if data.startswith(_ZIP) else {"": _table(_text(data, expected))}


def refuse_if_too_large(data: bytes) -> None:
    """By what can be told without reading it."""
    if not data.startswith(_ZIP):
        _must_fit(max(data.count(b"\n"), data.count(b"\r")))
        return
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise _unreadable() from None
    if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
        raise Refusal("too_large", t("That workbook is too large to open. Save the one sheet as CSV."))


def _text(data: bytes, expected: str) -> str:
    # A few lines are too little to tell code pages apart, but the club's own letters rule most of them out.
    spelled = {page: len(expected.encode(page, "ignore").decode(page)) for page in _CODE_PAGES[:-1]}
    pages = [page for page in _CODE_PAGES if spelled.get(page, len(expected)) >= max(spelled.values())]
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=[*_UNICODE, *pages], no_match_encoding=None)
    if found["encoding"] is None:
        raise _unreadable()
    return data.decode(found["encoding"], "replace").translate(_DROPPED)


def _table(text: str) -> list[Row]:
    try:
        tried = []
        for rows in splittings(text, _must_be_small):
            rows = [row for row in rows if not all(map(_RULE.fullmatch, row.cells))]
            if is_table(rows):
                return rows
            tried.append(rows)
    except csv.Error:
        raise _unreadable() from None
    # A short table may have more titles and footnotes than rows.
    return next((rows for rows in tried if len(wide_rows(rows)) > 1), [])


def _must_be_small(rows: int, columns: int) -> bool:
    _must_fit(rows, columns)
    return True


def _must_fit(rows: int, columns: int = 1) -> None:
    if rows > MOST_IMPORT_ROWS or columns > MOST_IMPORT_COLUMNS or rows * columns > MOST_IMPORT_CELLS:
        why = t(
            "A sheet can have {rows} rows, {columns} columns and {cells} cells at most. Bring it in parts.",
            rows=number(MOST_IMPORT_ROWS),
            columns=number(MOST_IMPORT_COLUMNS),
            cells=number(MOST_IMPORT_CELLS),
        )
        raise Refusal("too_large", why)


def _workbook(data: bytes) -> dict[str, list[Row]]:
    import openpyxl  # It loads NumPy, which the server otherwise leaves to its workers.

    try:
        sheets = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
        found = {}
        for sheet in (each for each in sheets if each.sheet_state == "visible"):
            # Some programs state a wrong size, past which nothing would be read.
            sheet.reset_dimensions()
            found[sheet.title] = evened(list(_filled(sheet.values)), _must_be_small)
    except Refusal:
        raise
    except Exception:
        # A damaged workbook fails in the zip, XML or number readers, each with errors of its own.
        raise _unreadable() from None
    return found


def _filled(values: Iterator[tuple[object, ...]]) -> Iterator[Row]:
    count = 0
    for line, row in enumerate(values, 1):
        if last := max((column for column, value in enumerate(row, 1) if value is not None), default=0):
            _must_fit(count := count + 1, last)
            yield Row(line, [_cell(value) for value in row[:last]])


def _cell(value: object) -> str:
    """
    >>> _cell(0.1 + 0.2), _cell(1.234), _cell(12.0), _cell(datetime(2025, 3, 4, 20, 15))
    ('0.3', '1.2340', '12', '2025-03-04')
    """
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, float):
        whole, _, fraction = f"{value:.{_FLOAT_NOISE}f}".rstrip("0").partition(".")
        # Three decimals could be taken for thousands.
        return f"{whole}.{fraction}{'0' * (len(fraction) == 3)}".rstrip(".")
    return "" if value is None else " ".join(str(value).translate(_DROPPED).split())


def _unreadable() -> Refusal:
    return Refusal("malformed", t("That is not a CSV file or an .xlsx workbook, or it is damaged. Save it as one."))
