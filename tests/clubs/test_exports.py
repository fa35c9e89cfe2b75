import io

import openpyxl
import pytest

from cantina.web.api.club_exports import LONG_LEDGER
from tests.clubs.regulars import Regulars
from tests.serving import Server


@pytest.mark.parametrize(("currency", "amount"), [("USD", "12.34"), ("JPY", "1234"), ("KWD", "1.234")])
def test_the_ledger_opens_rightly_in_a_spreadsheet(server, currency, amount):
    ines, formula = 'Inés, "la jefa"', "=1+1"
    club = Regulars(server, (ines, formula), currency)
    club.mexico(ines, formula, stake=1234)
    club.pay(formula, ines, 1234, note="@home")
    club.do("/entries/2/reverse")
    assert club.get("/ledger.csv").content.startswith(b"\xef\xbb\xbf")
    columns = ("From", "How", "To", "Amount", "Note", "Reverses", ines, "'=1+1")
    assert [tuple(line[column] for column in columns) for line in club.csv("/ledger.csv")] == [
        ("'=1+1", "owes", ines, amount, "", "", amount, f"-{amount}"),
        ("'=1+1", "paid", ines, amount, "'@home", "", f"-{amount}", amount),
        ("'=1+1", "paid", ines, f"-{amount}", "", "2", amount, f"-{amount}"),
    ]


def test_score_sheets_and_the_whole_club(server):
    club = Regulars(server)
    club.mexico("Marta", "Sam")
    table = club.table("Ana", "Luis", game="train")
    for round_no, scores in enumerate([(0, 31), (12, 0)], 1):
        for player, points in enumerate(scores):
            table.act({"type": "score", "round": round_no, "player": player, "points": points})
    table.room("end")
    columns = ("Game", "Player", "Place", "Total", "In", "Round 1", "Round 2")
    assert [tuple(line[column] for column in columns) for line in club.csv("/scores.csv")] == [
        ("Mexico", "Marta", "1", "5.00", "USD", "", ""),
        ("Mexico", "Sam", "2", "-5.00", "USD", "", ""),
        ("Mexican Train", "Ana", "1", "12", "points", "0", "12"),
        ("Mexican Train", "Luis", "2", "31", "points", "31", "0"),
    ]
    whole = club.read("/club.json")
    assert [member["balance"] for member in whole["members"]] == [0, 0, 500, -500]
    assert [entry["transfers"] for entry in whole["entries"]] == [[{"debit": "m4", "credit": "m3", "amount": 500}], []]
    assert sum(score["points"] for score in whole["scores"]) == 43


def workbook_rows(club, path):
    return list(openpyxl.load_workbook(io.BytesIO(club.get(path).content)).active.values)


def test_workbooks_hold_numbers_as_numbers_and_names_as_text(server):
    club = Regulars(server, ("Inés", "=1+1"), "EUR")
    club.mexico("Inés", "=1+1", stake=1250)
    assert [row[8:] for row in workbook_rows(club, "/ledger.xlsx")] == [
        ("From", "How", "To", "Amount", "Currency", "Inés", "=1+1"),
        ("=1+1", "owes", "Inés", 12.5, "EUR", 12.5, -12.5),
    ]
    assert [row[3:8] for row in workbook_rows(club, "/scores.xlsx")[1:]] == [
        ("Inés", 1, 1, 12.5, "EUR"),
        ("=1+1", 2, 0, -12.5, "EUR"),
    ]


def test_a_long_export_is_the_same_from_a_process_of_its_own(tmp_path, database_url):
    spanish = 'msgid "Play went on"\nmsgstr "El juego siguió"\n\nmsgctxt "column"\nmsgid "Note"\nmsgstr "Nota"\n'
    (tmp_path / "es.po").write_text(spanish, encoding="utf-8")
    with Server(tmp_path, database_url, locales=tmp_path) as server:
        club = Regulars(server)
        club.mexico("Ana", "Luis").act({"type": "undo"})
        while club.owe("Sam", "Marta", 100) < LONG_LEDGER:
            pass
        short = club.csv("/ledger.csv")
        club.owe("Sam", "Marta", 7)
        *earlier, last = club.csv("/ledger.csv")
        assert (earlier, last["Amount"], earlier[1]["Note"]) == (short, "0.07", "Play went on")
        assert club.csv("/ledger.csv?lang=es")[1]["Nota"] == "El juego siguió"
        assert club.read("/history", lang="es", before=3)["entries"][0]["note"] == "El juego siguió"
