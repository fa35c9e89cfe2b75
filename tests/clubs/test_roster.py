import pytest

from cantina.clubs.roster import read_roster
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
