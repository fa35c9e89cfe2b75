import csv
import io
from decimal import Decimal

import openpyxl
import pytest

from cantina.web.spreadsheets import spreadsheet_bytes

TYPED = [
    "=1+1",
    "{=A1}",
    "+44 7700",
    "007",
    "1-2",
    "TRUE",
    "<r>Ana</r>",
    "<r><t>x</t></r>",
    "a&b<",
    "李雷 🎲",
    "http://x.test",
]


def worksheet_of(contents):
    return openpyxl.load_workbook(io.BytesIO(contents)).active


@pytest.mark.parametrize("text", TYPED)
def test_in_a_workbook_text_stays_text(text):
    cell = worksheet_of(spreadsheet_bytes("xlsx", [["Name"], [text]]))["A2"]
    assert (cell.value, cell.data_type, cell.hyperlink) == (text, "s", None)


def test_in_a_workbook_numbers_are_numbers_with_their_currencys_decimals():
    (_, cells) = worksheet_of(spreadsheet_bytes("xlsx", [["A"], [Decimal("-12.50"), None, 0, Decimal(10**12)]])).rows
    assert [cell.value for cell in cells] == [-12.5, None, 0, 10**12]
    assert cells[0].number_format == "0.00"


def test_in_csv_no_text_starts_a_formula():
    text = spreadsheet_bytes("csv", [["=1+1", "Ana", -3]]).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text))) == [["'=1+1", "Ana", "-3"]]
