import pytest

from tests.clubs.regulars import Regulars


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
