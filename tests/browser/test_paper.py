"""Printed pages, counted in the PDF that a browser makes of them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.big_tables import HOSTILE, big_table, names, score_round
from tests.test_spreadsheets import worksheet_of

_SPILLING = """() => [...document.querySelectorAll(".page, .page > .ruled, .page :is(td, th), .table-card")]
    .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
    .map((box) => box.outerHTML.slice(0, 200))"""


@pytest.fixture
def printer(phone):
    return phone(size=(900, 1100))


def prints_on(printer, path, count):
    """Every page holds what is on it, and is one sheet of either paper."""
    page = printer.open(path).page
    expect(page.locator("[data-invite][hidden]")).to_have_count(0)
    assert page.evaluate(_SPILLING) == [], path
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == count, (path, paper)
    return page


@pytest.mark.parametrize(("accepted", "size"), [("es-MX,es", "letter"), ("en-GB", "a4"), ("nl", "a4"), ("*", None)])
def test_the_paper_is_that_of_the_browsers_region(server, accepted, size):
    page = server.get("/print/train", headers={"Accept-Language": accepted}).text
    sheets = re.findall(r'href="([^"]*/paper-sizes/[^"]*)"', page)
    assert [re.findall(r"size: ?(\w+)", server.get(each).text) for each in sheets] == ([[size]] if size else [])


@pytest.mark.parametrize(
    ("game", "preset", "tells"),
    [
        ("train", "classic", ["Round 112–12", "Round 130–0"]),
        ("poker", "classic", ["Deal 1020 cards", "Contract 10: a straight flush of 10 and 2 sets"]),
        ("mexico", "mexen", ["12 lives"]),
    ],
)
def test_a_game_has_a_blank_sheet_and_its_rules_with_no_room(printer, axe, game, preset, tells):
    text = prints_on(printer, f"/print/{game}?preset={preset}", 1).locator(".page").text_content()
    assert [phrase for phrase in tells if phrase not in text] == []
    axe(printer)
    prints_on(printer, f"/print/{game}?preset={preset}&sheet=rules", 1)


def test_a_game_under_way_is_filled_in_as_far_as_it_has_come(server, printer, axe):
    table = big_table(server, "train", 12, mode="score", rules={"set": 15, "double_blank": 50}, title="W" * 40)
    for round_no in 1, 2:
        score_round(table, round_no, [round_no * 100 + seat for seat in range(12)])
    table[0].act({"type": "score", "round": 1, "player": 1, "points": 5})
    path = f"/r/{table.room}/print"

    page = prints_on(printer, path, 1)
    expect(page.locator("thead th")).to_have_text(names(12))
    expect(page.locator(".label")).to_have_text([f"Round {n + 1}{15 - n}–{15 - n}" for n in range(16)])
    expect(page.locator("tbody tr").nth(1).locator("td")).to_have_text([str(200 + seat) for seat in range(12)])
    expect(page.locator("tfoot td").nth(1)).to_have_text("206Place 1")
    exported = server.get(page.get_by_role("link", name="Spreadsheet").get_attribute("href"))
    assert list(worksheet_of(exported.content).values)[-1][:3] == ("Total", 300, 206)
    axe(printer)

    assert prints_on(printer, f"{path}?sheet=blank", 1).locator(".ruled tbody td").all_text_contents() == [""] * 16 * 12
    expect(prints_on(printer, f"{path}?sheet=rules", 1).locator("tr", has_text="0–0 left")).to_contain_text(
        "50 points ★"
    )
    code = server.post(f"/api/rooms/{table.room}/invite").json()["code"]
    expect(prints_on(printer, f"{path}?sheet=card", 1).locator(".letters")).to_have_text(code)

    table[0].room("end")
    table[0].room("rematch")
    expect(printer.open(path).page.locator(".label")).to_have_count(2)


def test_a_long_game_runs_on_to_more_pages(server, printer):
    table = big_table(server, "poker", 12, mode="score", rules={"deal_size": "by_contract"}, title="W" * 40)
    for deal in range(1, 19):
        score_round(table, deal, [999] * 12, down=deal < 10)
    path = f"/r/{table.room}/print"
    prints_on(printer, path, 1)

    table[0].room("penalty", seat=0, reason=" ".join(HOSTILE[:2]))
    page = prints_on(printer, path, 2)
    expect(page.locator("tfoot th")).to_have_text(["So far", "Total"])
    expect(page.locator("tfoot td:nth-child(2)")).to_have_text([str(10 * 999), f"{18 * 999 + 40}Place 12"])


@pytest.mark.parametrize(("increment", "pages"), [(500, 2), (10**10 - 1, 5)])
def test_twenty_players_and_large_sums_spread_over_pages(server, printer, increment, pages):
    table = big_table(server, "mexico", 20, mode="score", rules={"stake": 24 * increment, "increment": increment})
    for loser in range(18):
        table[0].act({"type": "lost", "loser": loser})
    page = prints_on(printer, f"/r/{table.room}/print", pages)
    expect(page.locator("thead th")).to_have_text(names(20))
    expect(prints_on(printer, f"/r/{table.room}/print?sheet=blank", 1).locator(".rings i")).to_have_count(20 * 24)


def test_the_longest_house_rules_fit_one_page_and_a_phone(server, phone):
    rules = {"strict": True, "deal_size": "by_contract", "wilds": "half", "winner": "finisher"}
    table = big_table(server, "poker", 4, rules=rules, turn_seconds=60)
    small = phone()
    prints_on(small, f"/r/{table.room}/print?sheet=rules", 1)
    small.sees("60 seconds")
    small.fits()


def test_what_cannot_be_printed_says_why(server):
    room, _ = server.open_room()
    for path, status, why in [
        ("/print/chess", 404, "no game called “chess”"),
        ("/print/train?preset=fast", 404, "Choose classic, common or quick"),
        ("/print/train?sheet=card", 422, "sheet"),
        (f"/r/{room}/print?game_no=2", 404, "Game 2 has not been played"),
    ]:
        answer = server.get(path)
        assert (answer.status_code, why in answer.json()["message"]) == (status, True), answer.text
