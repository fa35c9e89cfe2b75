"""A tap, or the browser's Back, does what was meant and nothing more."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.reception import Signal


@pytest.fixture
def seat(phone):
    """`seat(table, 0)` is that seat's phone, with a clock that `double_tap` can stop and a `signal`."""

    def sit(table, number=0):
        player = phone(token=table[number].token)
        player.page.clock.install()
        player.signal = Signal(player)
        return player.open(f"/r/{table.room}")

    return sit


def sent(player):
    return [message["action"]["type"] for message in player.signal.sent if "action" in message]


def test_a_double_tap_on_rematch_does_not_start_the_game(server, seat):
    table = server.table(names=("Ana", "Luis"), rules={"stake": 500})
    table.play_out()
    ana = seat(table)
    ana.double_tap("Rematch", between=lambda: ana.sees("Start with 2 players"))
    ana.tap("Change house rules")
    assert sent(ana) == ["rematch"]
    ana.tap("Close")
    ana.tap("Start with 2 players")
    ana.sees("Highest die leads")


def test_a_double_tap_on_the_last_roll_of_a_game_calls_no_rematch(server, seat):
    table = server.table(names=("Ana", "Luis"), rules={"stake": 500})
    server.chance.script(1, 6, 6, 5, 3, 1, stream=table.room)
    for _ in range(3):
        table.move()
    table[1].act({"type": "stand"})
    ana = seat(table)
    ana.double_tap("Roll", exact=True, between=lambda: ana.sees("Rematch"))
    ana.tap("Scores")
    assert sent(ana) == ["roll"]


def test_a_double_tap_on_continue_draws_no_card(server, seat):
    table = server.table("poker", ("Ana", "Luis", "Marta", "Tom"), coach=True)
    table.play_until(lambda frame: frame["view"]["last_round"])
    player = seat(table, table.frame["view"]["to_move"])
    player.double_tap("Ready for deal 2", between=lambda: expect(player.page.locator("dialog")).to_have_count(0))
    player.tap("Menu")
    assert sent(player) == []


def test_a_double_tap_neither_closes_the_dialog_that_it_opens_nor_answers_it(server, seat):
    ana = seat(server.table(start=False))
    ana.double_tap("Menu")
    expect(ana.button("Host’s controls")).to_be_visible()
    ana.tap("Close")
    ana.tap("Luis Here")
    ana.double_tap("Remove", between=lambda: ana.sees("Remove Luis?"))
    ana.tap("Cancel")
    assert sent(ana) == []


def test_a_key_that_stays_in_place_takes_both_taps(server, seat):
    ana = seat(server.table("train", mode="score"))
    ana.tap("Luis")
    ana.tap("Type a total")
    ana.double_tap("4", exact=True)
    expect(ana.page.locator(".sum")).to_have_text("44")


def test_back_closes_one_dialog_at_a_time_and_then_leaves(server, phone):
    table = server.table()
    ana = phone("/rules/mexico", token=table[0].token).open(f"/r/{table.room}")
    dialogs = ana.page.locator("dialog h2")
    for name in "Menu", "Players", "Luis":
        ana.tap(name)
    for left in ["Players"], []:
        ana.page.evaluate("history.back()")
        expect(dialogs).to_have_text(left)
    ana.tap("Menu")
    ana.tap("Score sheet")
    ana.page.evaluate("history.back()")
    expect(dialogs).to_have_count(0)
    assert ana.page.url.endswith(table.room)

    ana.tap("Menu")
    ana.tap("Close")
    ana.page.evaluate("history.back()")
    ana.page.wait_for_url("**/rules/mexico")


def test_back_from_a_link_in_a_dialog_returns_to_the_table(server, phone):
    table = server.table()
    ana = phone("/offline", token=table[0].token).open(f"/r/{table.room}")
    ana.tap("Menu")
    ana.page.get_by_role("link", name="How to play").tap()
    ana.page.wait_for_url("**/rules")
    ana.page.go_back()
    ana.sees("Roll for the lead")
    ana.page.evaluate("history.back()")
    ana.page.wait_for_url("**/offline")


def test_a_typed_stake_survives_a_preset(server, phone):
    table = server.table(start=False)
    ana = phone(f"/r/{table.room}", token=table[0].token)
    ana.tap("Change house rules")
    ana.tap("More rules")
    ana.tap("Mexen: a 21")
    expect(ana.front.get_by_label("A life costs")).to_have_value("2.50")
    expect(ana.front.get_by_label("Stake")).to_have_value("30")
    ana.type("Stake", "45")
    ana.tap("Lowest pays a life")
    ana.tap("Mexen")
    expect(ana.button("Mexen")).to_have_attribute("aria-pressed", "true")
    ana.tap("Save")
    rules = table[0].until(lambda frame: frame["room"]["rules"]["hold"])["room"]["rules"]
    assert (rules["stake"], rules["increment"]) == (4500, 250)


def test_in_an_iphones_installed_app_a_download_is_shared(server, phone):
    table = server.table(names=("Ana", "Luis"), rules={"stake": 500})
    table.play_out()
    ana = phone(token=table[0].token)
    # A stand-in for Safari, which refuses the first share as too long after the tap.
    ana.page.add_init_script("""navigator.standalone = true;
        navigator.share = async ({files: [file]}) => {
            if (!window.refused) throw (window.refused = new DOMException("", "NotAllowedError"));
            document.title = [file.name, file.type, (await file.text()).slice(0, 2)].join("|");
        }""")
    ana.open(f"/r/{table.room}").tap("Scores")
    ana.page.get_by_role("link", name="Download for a spreadsheet").tap()
    ana.tap("Share it")
    expect(ana.page).to_have_title(re.compile(r"\.xlsx\|.*spreadsheetml\.sheet\|PK$"))
