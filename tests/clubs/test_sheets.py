"""Books as people save them give the same balances as clean ones, or a question."""

import contextlib
import io
import random
import zipfile
from datetime import date, datetime

import openpyxl
import pytest

from cantina.clubs.imports.preview import Books, prepare
from cantina.clubs.imports.protocol import Choices
from cantina.clubs.model import Member
from cantina.clubs.roster import columns_in
from cantina.core.errors import Refusal

MEMBERS = [Member(id=f"m{n}", name=name, colour=n) for n, name in enumerate(["Ana", "Luis", "Inés"], 1)]
BALANCES = {"Ana": 123450, "Luis": -120000, "Inés": -3450}
NIGHTS = {"2025-03-04": {"Ana": 125000, "Luis": -120000, "Inés": -5000}, "2025-03-18": {"Ana": -1550, "Inés": 1550}}
CLEAN = "Date,Ana,Luis,Inés\n2025-03-04,1250,-1200,-50\n2025-03-18,-15.50,,15.50\n"


def read(data, currency="EUR", members=MEMBERS, **choices):
    data = data.encode() if isinstance(data, str) else data
    return prepare(data, Books(members, currency, date(2026, 1, 10)), Choices(**choices))


def balances(prepared):
    assert prepared.preview["questions"] == []
    return {each["name"]: each["amount"] for each in prepared.preview["balances"]}


def nights(prepared):
    assert prepared.preview["questions"] == []
    return {line.night: {who.name: net for who, net in line.nets.items()} for line in prepared.lines}


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        "Ana,1234.5\nLuis,-1200\nInés,-34.5",
        "\ufeffName\tBalance\r\nana\t€1,234.50\r\nLUIS\t(€1,200)\r\nInes\t€ (34.50)\r\nTotal\t€ -\r\n",
        "sep=;\nOur pot;\nSeason;2025\n\nNaam;Saldo\nAna;1.234,50 €\nLuis;1.200-\nInés;−34,50 €",
        "Name;Balance (€)\nAna;1 234,50 €\nLuis;-1 200,00 €\nInés;-34,50 €\n;0".encode("cp1252"),
        "Name,Balance\rAna,1234.5\rLuis,-1200\rInés,-34.5".encode("mac-roman"),
        "Name\tBalance\nAna\t1'234.50\nLuis\t-1'200\nInés\t-34.50".encode("utf-16"),
        "#,Player,Games,Last played,Net\n1,Ana,9,2025-01-02,1234.5\n2,Luis,3,2025-02-02,-1200\n3,Inés,4,,-34.5",
        "Who,Owes,Is owed\nAna,,1234.50\nLuis,1200,\nInés,34.50,-",
        "Name,Owes\nAna,-1234.50\nLuis,1200\nInés,34.50\nPlease pay by Friday",
        "After last night:\nAna +1234,50\nLuis: -€1200\n- Inés -34,50",
        "Name   Balance\nAna    1234.50\nLuis   -1200\nInés   -34.50",
        "| Name | Balance |\n|---|---|\n| Ana | 1234.50 |\n| Luis | -1200 |\n| Inés | -34.50 |",
        "Ana,Luis,Inés\n1234.50,-1200,-34.50",
        workbook(
            Notes=[["Kept by Ana"]],
            Pot=[[], [None, "Ana", 1234.4 + 0.1], [None, "Luis", -1200], [None, "Inés", "-34.5"]],
        ),
    ],
    ids=lambda data: ascii(data[:24]) if data[:2] != b"PK" else "workbook",
)
def test_a_list_of_balances(data):
    assert balances(read(data)) == BALANCES


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        "Date,Ana,Luis,Inés,Note\n,(€),(€),(€),\n2025-03-04,1250,-1200,-50,\n2025-03-18,-15.50,,15.50,\n"
        "2025-04-01,1234.50,-1200,-34.50,Total balance",
        "Thursdays\n\nNight;Ana;Luis;Inés;Total\n04/03/25;1.250;-1.200;-50;0\n18/03/25;-15,50;-;15,50;0\n"
        "Total;1.234,50;-1.200;-34,50;0",
        'Week,Date,Ana,Luis,Inés,Pot\n1,3/4/2025,"1,250","(1,200)",(50),1250\n2,3/18/2025 21:30,(15.50),0,15.50,15.50\n'
        ",,1234.50,-1200,-34.50,",
        'Fecha,Ana,Luis,Inés\n4 de marzo de 2025,1250,-1200,-50\n"Tue, Mar 18th 2025",-15.5,,15.5',
        "Date,Ana,Luis,Inés\n45720,1250,-1200,-50\nDate,Ana,Luis,Inés\n20250318,-15.5,,15.5",
        "Name,2025-03-04,2025-03-18,Total\nAna,1250,-15.5,1234.5\nLuis,-1200,,-1200\nInés,-50,15.5,-34.5",
        "Date,Name,Net\n2025-03-04,Ana,1250\n2025-03-04,Luis,-1200\n2025-03-04,Inés,-50\n"
        "2025-03-18,Ana,-15.5\n2025-03-18,Inés,15.5",
        "Date,Description,Category,Cost,Currency,Ana,Luis (removed),Inés\n\n"
        '2025-03-04,Total,Gas/fuel,1250.00,EUR,1250.00,-1200.00,-50.00\n2025-03-18,"Dice, again",Games,15.50,EUR,'
        "-15.50,0.00,15.50\n\n2026-01-01,Total balance, , ,EUR,1234.50,-1200.00,-34.50\n",
        workbook(
            Nights=[
                ["Thursdays"],
                ["Date", "Ana", "Luis", "Inés"],
                [datetime.fromisoformat("2025-03-04T20:00"), 1250, -1200, -50],
                [date(2025, 3, 18), -15.5, None, 15.5],
                ["Total", "=SUM(B3:B4)"],
            ]
        ),
    ],
    ids=lambda data: ascii(data[:24]) if data[:2] != b"PK" else "workbook",
)
def test_a_row_a_night(data):
    prepared = read(data)
    assert (nights(prepared), balances(prepared)) == (NIGHTS, BALANCES)
    assert [line.fingerprint for line in prepared.lines] == [line.fingerprint for line in read(CLEAN).lines]


TWO = "Date,Ana,Luis\n"
WON = {"Ana": 500, "Luis": -500}


@pytest.mark.parametrize(
    ("text", "asks", "answer", "outcome"),
    [
        ("Ana,5\nLuis,-4.97", "add up to €0.03", "share", {"": {"Ana": 498, "Luis": -498}}),
        ("Ana,5\nLuis,-4", "add up to €1", "m3", {"": {"Ana": 500, "Luis": -400, "Inés": -100}}),
        ("Ana,5\nLuis Ruiz,-5", "“Luis Ruiz” is not in the club", "m2", {"": WON}),
        ("Ana,5\nTom,-5", "“Tom” is not in the club", "new", {"": {"Ana": 500, "Tom": -500}}),
        ("Ana,5\nLuis,-2\nluis,-3", "listed again in row 3", "add", {"": WON}),
        ("Ana,5\nLuis,five", "row 2, “five” is not an amount", "-500", {"": WON}),
        ("Ana;5.000\nLuis;-5.000", "mark in “5.000”", "comma", {"": {"Ana": 500000, "Luis": -500000}}),
        ("Ana,$5\nLuis,-$5", "is in $", "same", {"": WON}),
        ("Name,Owed\nAna,-5\nLuis,5", "above zero", "owes", {"": WON}),
        ("Name,Balance\nAna,5,50\nLuis,-5,50", "More than one column", "yes", {"": WON}),
        ("Ana,6.6667\nLuis,-3.3333\nInés,-3.3334", "finer", "round", {"": {"Ana": 666, "Luis": -333, "Inés": -333}}),
        (TWO + "3/4/2025,5,-5", "Which date is “3/4/2025”", "dmy", {"2025-04-03": WON}),
        (TWO + "30 Dec,5,-5\n2 Jan,5,-5", "no year", "2024", {"2024-12-30": WON, "2025-01-02": WON}),
        (TWO + "2025-02-30,5,-5", "not a date", "2025-02-28", {"2025-02-28": WON}),
        (TWO + "2052-02-03,5,-5", "still to come", "skip", {}),
        (TWO + "Brought forward,5,-5\n,1,-1", "Row 3 has no date", "opening", {"": {"Ana": 600, "Luis": -600}}),
        ("Date,Ana,Luis,Note\n2025-01-02,5,-5,Total", "row 2 a total", "count", {"2025-01-02": WON}),
        (TWO + "2025-01-02,5,-4", "Row 2 adds up to €1", "skip", {}),
        (TWO + "2025-01-02,5,-5\nTotal,9,-9", "total of €9 for Ana", "rows", {"2025-01-02": WON}),
    ],
)
def test_a_doubt_is_asked_and_its_answer_used(text, asks, answer, outcome):
    (question,) = read(text).preview["questions"]
    assert asks in question["text"]
    assert read(text, answers={question["id"]: "anything else"}).preview["open"] == 1
    assert nights(read(text, answers={question["id"]: answer})) == outcome


def test_strangers_are_added_at_once_and_the_guesses_can_be_changed():
    assert balances(read(CLEAN, members=[], answers={"name": "new"})) == BALANCES
    text = "Who,2024,2025\nAna,1,5\nLuis,-1,-5"
    assert balances(read(text, roles=["name", "owes", "ignore"], flip=True)) == {"Ana": 100, "Luis": -100}
    book = workbook(Old=[["Ana", 1], ["Luis", -1]], New=[["Ana", 5], ["Luis", -5]])
    assert [each["kind"] for each in read(book).preview["questions"]] == ["sheet"]
    assert balances(read(book, sheet="New")) == WON


def test_a_code_page_is_told_by_the_clubs_own_letters_and_chips_have_no_decimals():
    assert balances(read("Name,Balance\nAna,£5\nLuis,-£5".encode("cp1252"), "GBP")) == WON
    poles = [Member(id="m1", name="Łukasz", colour=0), Member(id="m2", name="Małgosia", colour=1)]
    assert balances(read("Łukasz;5 zł\nMałgosia;-5 zł".encode("cp1250"), "PLN", poles)) == {
        "Łukasz": 500,
        "Małgosia": -500,
    }
    assert balances(read("Ana;1,000\nLuis;-1,000", "chips")) == {"Ana": 1000, "Luis": -1000}


def test_what_is_no_table_or_too_large_is_refused():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("xl/sharedStrings.xml", bytes(40_000_001))
    for data, why in [
        ("", "no table"),
        ("Ana\nLuis", "no table"),
        (workbook(Pot=[["Ana", 1]])[:900], "damaged"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a CSV"),
        ("Ana,5\n" * 20_001, "20,000 rows"),
        (packed.getvalue(), "too large"),
    ]:
        with pytest.raises(Refusal, match=why):
            read(data)


def test_a_roster_says_when_it_has_balances():
    pastes = ["Name,Balance\nAna,5\nLuis,-5", "Ana +5\nLuis -5", "Name,Town\nAna,Hull\nLuis,York"]
    assert [columns_in(text).amounts for text in pastes] == [True, True, False]
    assert columns_in("Player 1\nPlayer 2") is None


def test_any_sheet_is_refused_or_asked_about_or_adds_up_to_zero():
    luck, accepted = random.Random(1), 0
    cells = [
        "Ana",
        "Luis",
        "Tom",
        "Name",
        "Date",
        "Total",
        "EUR",
        "5",
        "-5",
        "(1.005)",
        "1e99",
        "-",
        "",
        "",
        '"',
        "3/4",
        "2025-01-02",
    ]
    clean = [["2025-01-02", "5", "-5"], ["Ana", "5"], ["Luis", "-5"]]

    def slip(row):
        return [luck.choice(cells) if luck.random() < 0.3 else cell for cell in [*row, ""]]

    for _ in range(400):
        answers = {}
        rows = [
            luck.choice([["Date", "Ana", "Luis"], ["Name", "Balance"], []]),
            *(slip(luck.choice(clean)) for _ in range(3)),
        ]
        text = "\n".join(map(",".join, rows))
        with contextlib.suppress(Refusal):
            prepared = read(text)
            while asked := [each for each in prepared.preview["questions"] if each["choices"]]:
                answers |= {each["id"]: luck.choice(each["choices"])["value"] for each in asked}
                prepared = read(text, answers=answers)
            assert prepared.preview["open"] or all(line.nets.total() == 0 for line in prepared.lines), text
            accepted += bool(prepared.lines)
    assert accepted > 30


@pytest.mark.parametrize(
    "headings", ["Speelavond;Plaats;Notitie;Inzet", "Día;Lugar;Observaciones;Apuesta", "Datum;Waar;Opmerkingen;Ronde"]
)
def test_dutch_and_spanish_headings_tell_notes_and_stakes_from_members(headings):
    prepared = read(f"{headings};Ana;Luis\n2025-03-04;Kroeg;Laat;5;10;-10\n2025-03-18;Thuis;Kort;5;-5;5\n")
    assert nights(prepared) == {"2025-03-04": {"Ana": 1000, "Luis": -1000}, "2025-03-18": {"Ana": -500, "Luis": 500}}
    assert [line.note for line in prepared.lines] == ["Laat", "Kort"]


@pytest.mark.parametrize(
    ("headings", "total"), [("Lid;Verlies;Winst", "Eindstand"), ("Socio;A pagar;A cobrar", "Total")]
)
def test_dutch_and_spanish_headings_tell_who_owes(headings, total):
    prepared = read(f"{headings}\nAna;5;20\nLuis;15;0\n{total};20;20\n")
    assert balances(prepared) == {"Ana": 1500, "Luis": -1500}


def test_a_total_that_somebody_added_to_splitwises_export_is_left_out():
    rows = "2025-03-14,Beers,General,30.00,EUR,20.00,-20.00\n2025-03-18,Nuts,General,4.00,EUR,-2.00,2.00\n"
    sheet = f"Date,Description,Category,Cost,Currency,Ana,Luis\n{rows}Total,,,34.00,,18.00,-18.00\n"
    assert balances(read(sheet)) == {"Ana": 1800, "Luis": -1800}
