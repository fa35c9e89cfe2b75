"""Mexican Poker out of turn: buying, penalties and a shared phone."""

from playwright.sync_api import expect

from tests.browser.poker.positions import (
    STOCK,
    keep,
    pick,
    position,
    shown,
    sit,
    view_when,
)


def test_at_a_table_of_three_a_discard_is_asked_for_withdrawn_and_bought(phone, casino, axe):
    table = position(casino, "3S 5H 9C", seats=3, first=1, rules={"buys": 1})
    marta = sit(phone, table, size=(1366, 700))
    expect(marta.page.locator("[data-shape=oval] :is(.left, .right, .near) .who")).to_have_text(
        ["Anato move", "Luis", "You"]
    )
    marta.tap("May I? 1 buy left")
    view_when(table, lambda view: view["asked"] == [0])
    marta.tap("Asked")
    view_when(table, lambda view: view["asked"] == [])
    marta.tap("May I? 1 buy left")
    view_when(table, lambda view: view["asked"] == [0])
    axe(marta)
    table[1].sync()
    table[1].act(STOCK)
    table[1].act({"type": "discard", "card": "KS"})
    marta.sees("No buys left")
    assert len(shown(marta)) == 5
    assert len(shown(marta, ".new")) == 2
    assert "4S" in shown(marta, ".new")


def test_only_a_strict_table_takes_a_tap_out_of_turn_and_the_host_can_pardon_it(phone, casino):
    expect(sit(phone, position(casino, "3S 5H 9C", first=1)).button("Stock")).to_be_disabled()

    table = position(casino, "3S 5H 9C", first=1, rules={"strict": True})
    marta = sit(phone, table)
    marta.tap("Stock")
    marta.sees("You got a penalty of 40 points: “Drawing out of turn”.")
    assert shown(marta) == ["3S", "5H", "9C"]
    marta.tap("Luis")
    marta.sees("Contracts and cards")
    marta.tap("Luis")
    marta.tap("Give a penalty")
    marta.tap("Give the penalty")
    view_when(table, lambda view: view["totals"] == [40, 0, 40, 0])
    marta.tap("Menu")
    marta.tap("Penalties")
    marta.button("Take back").last.tap()
    marta.sees("Taken back")
    view_when(table, lambda view: view["totals"] == [0, 0, 40, 0])


def test_a_double_tap_on_the_discard_pile_costs_no_penalty(phone, casino):
    table = position(casino, "3S 5H 9C", drawn="KD", rules={"strict": True})
    marta = sit(phone, table)
    pick(marta, "9C")
    marta.page.clock.install()
    marta.page.clock.pause_at(marta.page.evaluate("Date.now() / 1000 + 1"))
    marta.tap("Discard pile")
    marta.sees("Ana’s turn")
    marta.button("Discard pile").tap(force=True)
    marta.page.clock.resume()
    expect(marta.button("Discard pile")).to_be_enabled()
    assert table[0].sync()["view"]["penalties"] == []


def test_a_shared_phone_covers_each_hand_and_keeps_them_apart(phone, casino):
    table = position(casino, "KS 5H 5C 9C", drawn="QD", shared=True)
    ours = sit(phone, table)
    ours.sees("Pass the phone to Marta")
    expect(ours.page.locator(".held")).to_have_count(0)
    ours.tap("Show Marta’s hand")
    keep(ours, "5H 5C", 1)
    pick(ours, "9C")
    ours.tap("Discard the")
    ours.sees("Pass the phone to Ana")
    expect(ours.page.locator(".held")).to_have_count(0)
    ours.tap("Show Ana’s hand")
    assert (shown(ours), shown(ours, ".aside")) == (["3D", "4S", "KS"], [])
    for _ in range(3):
        table[0].sync()
        table[0].act(STOCK)
        table[0].act({"type": "discard", "card": "KS"})
    ours.tap("Show Marta’s hand")
    assert shown(ours, ".aside") == ["5H", "5C"]


def test_a_shared_phone_asks_for_any_of_its_seats_without_showing_a_hand(phone, casino, axe):
    table = position(casino, "3S 5H 9C", first=1, shared=True, rules={"buys": 2})
    ours = sit(phone, table)
    ours.tap("Guadalupe May I?")
    view_when(table, lambda view: view["asked"] == [3])
    expect(ours.page.locator(".held")).to_have_count(0)
    axe(ours)
    ours.tap("Show Ana’s hand")
    ours.tap("Choose who")
    ours.tap("Luis 2 buys left")
    view_when(table, lambda view: view["asked"] == [2, 3])
    assert shown(ours) == ["3D", "4S", "KS"]
    ours.tap("Draw", exact=True)
    pick(ours, "KS")
    ours.tap("Discard the")
    ours.sees("Pass the phone to Luis")
    view = view_when(table, lambda view: view["buys_left"] == [2, 2, 1, 2])
    lines = [line["says"] for line in view["recent"] if line["type"] == "bought"]
    # Luis's own line names the card that came from the stock, and Ana is still holding the phone.
    assert len(lines) == 1
    assert lines[0].replace("{seat:2}", "Luis") not in ours.page.locator("body").text_content()
    ours.tap("Show Luis’s hand")
    assert len(shown(ours)) == 5
