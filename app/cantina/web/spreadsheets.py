"""Exports that open rightly in a spreadsheet, as CSV or as an Excel workbook."""

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Literal

from starlette.responses import Response
from xlsxwriter import Workbook

Extension = Literal["csv", "xlsx"]
Cell = str | int | Decimal | None
Rows = Iterable[Sequence[Cell]]

MEDIA_TYPES: dict[Extension, str] = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠", "\t", "\r")
_WIDEST_COLUMN_PIXELS = 400


def spreadsheet(name: str, extension: Extension, rows: Rows) -> Response:
    """The first row holds the headings. Give numbers as numbers, and text in the reader's language."""
    return download(name, extension, spreadsheet_bytes(extension, rows))


def download(name: str, extension: Extension, contents: bytes) -> Response:
    """`name` must not come from a user."""
    headers = {"Content-Disposition": f'attachment; filename="{name}.{extension}"'}
    return Response(contents, media_type=MEDIA_TYPES[extension], headers=headers)


def spreadsheet_bytes(extension: Extension, rows: Rows) -> bytes:
    """For a long export, which a worker process makes. Text never runs as a formula."""
    return _csv(rows) if extension == "csv" else _workbook(rows)


def _csv(rows: Rows) -> bytes:
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits on semicolons cannot start a cell in the middle of a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([_as_text(value) for value in row] for row in rows)
    # Excel reads accents rightly only after a byte order mark.
    return text.getvalue().encode("utf-8-sig")


def _as_text(value: Cell) -> Cell:
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS) else value


def _workbook(rows: Rows) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        worksheet, bold = workbook.add_worksheet(), workbook.add_format({"bold": True})
        with_decimals = {places: workbook.add_format({"num_format": f"{0:.{places}f}"}) for places in range(1, 5)}
        for row, cells in enumerate(rows):
            for column, value in enumerate(cells):
                if isinstance(value, Decimal):
                    worksheet.write_number(row, column, value, with_decimals.get(-int(value.as_tuple().exponent)))
                elif isinstance(value, int):
                    worksheet.write_number(row, column, value)
                elif value:
                    worksheet.write_string(row, column, str(value), None if row else bold)
        worksheet.freeze_panes(1, 0)
        worksheet.autofit(_WIDEST_COLUMN_PIXELS)
    return file.getvalue()
