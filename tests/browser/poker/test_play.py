"""Mexican Poker, played by tapping."""

import re

from playwright.sync_api import expect

from tests.browser.poker.positions import (
    card,
    lay_down,
    meld,
    pick,
    position,
    shown,
    sit,
)
from tests.browser.reception import Signal


def test_a_contract_is_laid_cards_are_added_and_the_game_is_won(phone, casino, axe):
    hand = "9H 5C 7D 6S 8H QS QD JK 10C 3H 3C 3S"
    table = position(casino, hand, contract=2, laid="KH KD KC", rules={"contracts": 2})
    marta = sit(phone, table, seen=[])
    tip = marta.page.locator(".tip")
    expect(tip).to_contain_text("Collect your contract: a straight of 5 and a set.")
    marta.tap("Take 4 of spades")
    expect(card(marta, "4S")).to_have_accessible_name("4 of spades, just drawn")

    pick(marta, "9H 5C 7D 6S 8H")
    marta.tap("Keep as run")
    pick(marta, "QS QD JK")
    marta.tap("Keep as set")
    expect(card(marta, "JK")).to_have_accessible_name("joker as queen, in slot 2")
    expect(tip).to_contain_text("You hold your contract!")
    lay_down(marta)
    expect(meld(marta, 1)).to_have_accessible_name(re.compile("Your straight: 5 of clubs, 6 of spades, 7 of"))
    expect(marta.page.locator(".moment")).to_contain_text("You are down!")
    expect(tip).to_contain_text("Now you can add to anyone’s melds.")

    pick(marta, "4S")
    expect(marta.page.locator(".meld.takes")).to_have_count(1)
    meld(marta, 1).tap()
    expect(card(marta, "4S")).to_have_count(0)
    pick(marta, "3H 3C 3S")
    lay_down(marta)
    expect(marta.page.locator(".held")).to_have_count(1)
    pick(marta, "10C")
    marta.tap("Discard the")

    marta.sees("You are out!")
    expect(marta.front.locator(".meld")).to_have_count(4)
    marta.tap("See who won")
    for text in ("You win!", "You finished contract 2.", "Guadalupe lost, with 75 points.", "You went out in deal 2"):
        marta.sees(text)
    expect(marta.page.get_by_role("img", name="3 of diamonds, 4 of spades, king of spades")).to_have_count(3)
    axe(marta)


def test_a_really_shuffled_deal_is_played_out_on_the_coachs_hints(phone, server):
    table = server.table("poker", ["Marta"], start=False, coach=True, rules={"contracts": 1, "advance": "everyone"})
    for _ in range(3):
        table[0].room("add_bot")
    table[0].room("start")
    marta = sit(phone, table)
    while not (frame := table[0].until(lambda frame: frame["legal"] or frame["view"]["last_round"]))["view"][
        "last_round"
    ]:
        marta.page.wait_for_function(
            "turn => document.querySelector('poker-table')?.frame.turn === turn", arg=frame["turn"]
        )
        marta.tap("Hint")
        marta.page.wait_for_function("() => document.querySelector('poker-table').hinted")
        main = marta.page.locator(".actions .main")
        if marta.page.evaluate("document.querySelector('poker-table').hinted.type") == "lay":
            lay_down(marta)
        else:
            main.tap()
        if (asked := marta.page.locator(".dialog :is(.way.lit, .danger)")).count():
            asked.tap()
        table[0].until(lambda now, turn=frame["turn"]: now["turn"] != turn)
    marta.sees(re.compile("out!|Deal 1 is over"))
    last = frame["view"]["last_round"]
    expect(marta.front.get_by_text("Made contract 1")).to_have_count(sum(mark["down"] for mark in last["marks"]))
    points = sorted(mark["points"] for mark in last["marks"])
    expect(marta.front.locator(".points")).to_have_text([f"+{each}" for each in points])


def test_a_deals_end_shows_the_cards_left_the_points_and_who_moves_on(phone, casino):
    marta = sit(phone, position(casino, "", laid="KH KD KC", down=True, drawn="9C"))
    pick(marta, "9C")
    marta.tap("Discard the")
    marta.sees("You lead after deal 1.")
    expect(marta.front.locator(".meld")).to_have_count(1)
    rows = marta.front.get_by_role("listitem")
    expect(rows).to_contain_text(["Moves on to contract 2", *["Stays on contract 1"] * 3])
    expect(rows.locator(".points")).to_have_text(["+0", *["+30"] * 3])
    expect(rows.last.get_by_role("img")).to_have_accessible_name("3 of diamonds, 4 of spades, king of spades")
    marta.tap("Ready for deal 2")
    expect(marta.page.locator(".held")).to_have_count(12)
    marta.sees("Contract 2: a straight of 5 and a set")


def test_a_penalty_is_not_in_the_running_total_of_an_earlier_deal(phone, casino):
    table = position(casino, "3S 5H 9C", contract=2)
    table[0].room("penalty", seat=1)
    marta = phone(f"/r/{table.room}", server=casino, token=table[0].token)
    assert table[0].frame["view"]["totals"] == [0, 55, 30, 45]
    expect(marta.front.locator(".deal-result .holding small")).to_have_text([f"{n} in all" for n in (0, 15, 30, 45)])


def test_a_card_moves_before_the_server_answers_and_a_refusal_puts_it_back(phone, casino):
    table = position(casino, "3S 5H 9C")
    waiting = []

    def hold_moves(player):
        def hold(message, socket):
            if message["type"] != "act":
                return True
            waiting.append(message)
            return False

        player.signal = Signal(player)
        player.signal.on_send = hold

    marta = sit(phone, table, before=hold_moves)
    marta.tap("Draw", exact=True)
    expect(card(marta, "")).to_have_accessible_name("a card from the stock")
    marta.signal.let_through(waiting.pop())
    expect(marta.page.locator(".held.new")).to_have_count(1)
    hand = shown(marta)
    assert sorted(hand) == sorted(table[0].sync()["view"]["hand"])

    pick(marta, "9C")
    marta.tap("Discard the")
    expect(marta.button("Discard pile, 9 of clubs")).to_be_visible()
    assert len(shown(marta)) == 3
    marta.sees("Your turn")
    table[0].room("pause")
    marta.signal.let_through(waiting.pop())
    expect(marta.page.locator(".toast.bad")).to_contain_text("paused")
    expect(marta.button("Discard pile, 4 of spades")).to_be_visible()
    assert shown(marta) == hand
