import contextlib
import random

import pytest

from cantina.clubs.roster import columns_in, read_roster
from cantina.core.errors import Refusal

THREE = ["Ana", "Luis Miguel", "Inés"]


@pytest.mark.parametrize(
    "text",
    [
        "Ana\nLuis Miguel\nInés",
        "\ufeffAna\r\n\r\n  Luis   Miguel \r\nIne\u0301s\r\n",
        "Ana\rLuis\u00a0Miguel\rInés",
        "Ana, Luis Miguel, Inés,",
        "Ana, Luis Miguel and Inés",
        "Ana, Luis Miguel, & Inés",
        "Ana; Luis Miguel;Inés",
        "Ana\tLuis Miguel\tInés",
        "Ana、Luis Miguel，Inés",
        '"Ana","Luis Miguel","Inés"',
        "- Ana\n* Luis Miguel\n•Inés",
        "1. Ana\n2) Luis Miguel\n(3) Inés\n4.\n5.",
        "1. Ana 2. Luis Miguel 3. Inés",
        "1.\u2060 \u2060Ana\n2 - Luis Miguel\n#3 \u200eInés",
        "- [x] Ana\n- [ ] Luis Miguel\n✅ Inés",
        "Coming on Thursday:\nAna\nLuis Miguel\n---\nInés",
        "```\nAna\nLuis Miguel\nInés\n```",
        "Name\nAna\nLuis Miguel\nInés",
        "1\tAna\t+44 7700 900123\n2\tLuis Miguel\tluis@example.org\n3\tInés\t",
        "Our club\n\nTown;Name;Paid\nLeeds;Ana;yes\nYork;Luis Miguel;no\n;;\nHull;Inés;yes",
        "First name\tLast name\nAna\nLuis\tMiguel\nInés\t",
        "Timestamp\tYour name\tComing?\n25/12/2026, 10:02\tAna\tYes\n26/12/2026\tLuis Miguel\tYes\n\tInés\tNo",
        "Paid;Name\n1,50;Ana\n2;Luis Miguel\n0,5;Inés\n4;Total",
        "Town,Name,Paid\nLeeds,Ana,1\nYork,Luis Miguel,2\nHull,Inés,3\nTotal,3 people,6",
        'Note,Name:\n"Late,\nagain",Ana\n,Luis Miguel\n,Inés',
        "Wie\tBetaald\nAna\t5\nLuis Miguel\t5\nInés\t5\nTotaal\t15",
        "Ana\nLuis Miguel\nInés\nTotal: 3",
        "| Name | Paid |\n|---|---|\n| Ana | yes |\n| Luis Miguel | no |\n| Inés | no |",
    ],
)
def test_a_list_reads_the_same_however_it_is_pasted(text):
    assert read_roster(text).names == THREE


@pytest.mark.parametrize("name", ["50 Cent", "J. R.", "O’Neil", "Mary-Jane", "Tom and Jerry", "🎲", "=SUM(A1)", "Name"])
def test_an_odd_name_is_kept_whole(name):
    assert read_roster(name).names == [name]


def test_a_quoted_comma_is_part_of_a_name():
    assert read_roster('"Diaz, Ana"\nLuis').names == ["Diaz, Ana", "Luis"]


def test_a_repeat_is_kept_once_and_reported():
    roster = read_roster("Ana\nLuis\nANA\nana")
    assert (roster.names, roster.repeated) == (["Ana", "Luis"], ["Ana"])


def test_a_bad_line_is_named():
    with pytest.raises(Refusal, match=r"Line 2, “See you all.*24 characters at most"):
        read_roster("Ana\nSee you all on Thursday at the Crown")


@pytest.mark.parametrize(
    ("text", "columns", "headed", "names"),
    [
        ("Ana,Ruiz,ana@example.org\nTom,Hale,tom@example.org", [0, 1], False, ["Ana Ruiz", "Tom Hale"]),
        ("Ruiz, Ana\nHale, Tom\nCher", [1, 0], False, ["Ana Ruiz", "Tom Hale", "Cher"]),
        ("Ruiz, Ana\nHale, Tom", [], False, ["Ruiz", "Ana", "Hale", "Tom"]),
        ("Thursday\nQuién\tViene\nAna\tSí\nRuiz, Tom\tNo\nTotal\t1", [0], True, ["Ana", "Ruiz, Tom"]),
    ],
)
def test_where_columns_leave_doubt_the_user_is_asked(text, columns, headed, names):
    assert columns_in(text).columns is None
    assert read_roster(text, columns, headed).names == names


def test_known_headings_choose_the_columns_unless_the_user_does():
    text = "Members\n\nSurname;;First name;Nickname\nRuiz;;Ana;Annie"
    found = columns_in(text)
    assert found.rows == [["Surname", "First name", "Nickname"], ["Ruiz", "Ana", "Annie"]]
    assert (found.headed, found.columns) == (True, [1, 0])
    assert (read_roster(text).names, read_roster(text, [2]).names) == (["Ana Ruiz"], ["Annie"])
    with pytest.raises(Refusal, match="no column 4"):
        read_roster(text, [3])


@pytest.mark.parametrize("text", ["", "Ana, Luis, Sam", "Ana,\nLuis,", "Ana\nLuis, Sam\nTom\nBo, Wen\nOlu\nZoe"])
def test_a_plain_list_has_no_columns(text):
    assert columns_in(text) is None


def test_with_no_answer_a_program_gets_every_cell():
    assert read_roster("Ana, Luis\nMarta and Bo, Sam & Tom").names == ["Ana", "Luis", "Marta and Bo", "Sam", "Tom"]


def test_any_paste_is_read_or_refused():
    luck = random.Random(1)
    pieces = ["Ana", "Name", "Total", "5", '"', '""', " ", ":", "1. ", "\0", "\r", "a@b.c", *",;\t|\n\n"]
    for _ in range(3000):
        text = "".join(luck.choices(pieces, k=luck.randrange(25)))
        found = columns_in(text)
        assert found is None or len({len(row) for row in found.rows}) == 1
        with contextlib.suppress(Refusal):
            assert all(read_roster(text, luck.choice([None, [], [0], [1, 0]]), luck.choice([None, True, False])).names)
