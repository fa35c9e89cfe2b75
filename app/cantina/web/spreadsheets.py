"""CSV that opens rightly in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal

from starlette.responses import Response

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠", "\t", "\r")


def csv_file(file_name: str, rows: Iterable[Sequence[str | int | Decimal | None]]) -> Response:
    """Give numbers as numbers: text is kept from running as a formula. `file_name` must not come from a user."""
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits on semicolons cannot start a cell in the middle of a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([_cell(value) for value in row] for row in rows)
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    # Excel reads accents rightly only after a byte order mark.
    return Response(text.getvalue().encode("utf-8-sig"), media_type="text/csv; charset=utf-8", headers=headers)


def _cell(value: str | int | Decimal | None) -> str | int | Decimal | None:
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS) else value
