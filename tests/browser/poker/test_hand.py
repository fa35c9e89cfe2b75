"""Mexican Poker: choosing cards, slots and melds."""

import re

from playwright.sync_api import expect

from tests.browser.poker.positions import (
    PICKED,
    STOCK,
    arrange,
    card,
    keep,
    lay_down,
    meld,
    pick,
    position,
    shown,
    sit,
    view_when,
)


def drag(player, source, target):
    source.hover()
    player.page.mouse.down()
    box = target.bounding_box()
    player.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    target.hover()
    player.page.mouse.up()


def test_the_player_chooses_the_meld_and_the_end(phone, casino):
    table = position(casino, "5H 4H JK 5S KD 9C", laid="6H 7H 8H 9H 10H | 5C 5D 5S", down=True, drawn="QC")
    marta = sit(phone, table, size=(390, 780))
    pick(marta, "5H")
    expect(marta.page.locator(".meld.takes")).to_have_count(2)
    marta.tap("Add to meld")
    marta.tap("Your straight flush, low end")
    expect(card(marta, "5H")).to_have_count(0)
    pick(marta, "4H")
    marta.tap("Add to meld")
    expect(card(marta, "4H")).to_have_count(0)
    pick(marta, "JK")
    meld(marta, 0).tap()
    expect(marta.button("high end")).to_be_visible()
    marta.tap("low end")
    expect(meld(marta, 0)).to_have_accessible_name(re.compile("joker as 3 of hearts, 4 of hearts, 5 of hearts"))

    pick(marta, "KD")
    meld(marta, 1).tap()
    marta.sees("That set takes a 5 or a wild, not the K♦.")
    drag(marta, card(marta, "5S"), meld(marta, 1))
    expect(card(marta, "5S")).to_have_count(0)
    assert shown(marta, PICKED) == ["KD"]
    drag(marta, card(marta, "9C"), marta.button("Discard pile"))
    assert view_when(table, lambda view: view["discard"] == "9C")["hand_sizes"][0] == 2


def test_a_card_lights_its_melds_while_i_wait(phone, casino):
    table = position(casino, "5H KD 9C", laid="6H 7H 8H 9H 10H | 4C 4D 4S", down=True, first=1)
    marta = sit(phone, table)
    pick(marta, "5H")
    expect(marta.page.locator(".meld.takes")).to_have_accessible_name(re.compile("Your straight flush, which takes"))
    expect(marta.button("Add to meld")).to_have_count(0)


def test_a_slot_says_what_is_wrong_and_the_preview_can_be_changed(phone, casino, axe):
    hand = "5H 6H 7H 8H JK 9C 9D 9S KC KD KH KS 2S"
    table = position(casino, hand, contract=4, drawn="3C", rules={"must_lay": True})
    marta = sit(phone, table)
    pick(marta, "3C")
    marta.sees("You hold your contract. Lay it down before you discard.")
    expect(marta.button("Discard the")).to_have_count(0)
    card(marta, "3C").tap()
    keep(marta, "5H 6H 7H 8H 9C", 1)
    marta.sees("A straight flush needs one suit, and the 9 is a club.")
    marta.tap("Lay down")
    marta.tap("Close")
    assert sorted(shown(marta, ".aside")) == ["5H", "6H", "7H", "8H", "9C"]

    marta.tap("Lay down")
    run, rest = (marta.front.get_by_role("region", name=name) for name in ("Straight flush", "The rest"))
    run.get_by_role("button", name=re.compile(" as ")).tap()
    marta.tap("3 of clubs")
    marta.sees("A straight flush needs one suit, and the 3 is a club.")
    expect(marta.button("Lay it down")).to_be_disabled()
    rest.get_by_role("button", name="joker").tap()
    marta.tap("3 of clubs")
    marta.tap("4 of hearts to 8 of hearts")
    expect(marta.button("joker as 4 of hearts")).to_be_visible()
    axe(marta)
    marta.tap("Lay it down")
    laid = view_when(table, lambda view: view["melds"])["melds"][0]
    assert (laid["cards"], laid["low"]) == (["JK", "5H", "6H", "7H", "8H"], 4)

    pick(marta, "2S")
    marta.tap("Discard", exact=True)
    marta.tap("Keep it")
    assert table[0].sync()["view"]["discard"] == "4S"
    marta.tap("Discard pile")
    marta.tap("Discard it")
    view_when(table, lambda view: view["discard"] == "2S")


def test_melds_that_would_use_every_card_are_refused_with_the_reason(phone, casino):
    table = position(casino, "7H 7C 7D 9S 9S 9D KC KD", drawn="KH")
    marta = sit(phone, table)
    keep(marta, "7H 7C 7D", 1)
    keep(marta, "9S 9S 9D", 2)
    lay_down(marta)
    expect(marta.page.locator(".held")).to_have_count(3)
    pick(marta, "KC KD KH")
    marta.tap("Lay down")
    marta.sees("That would leave you no card, and the last one must be discarded.")
    expect(marta.button("Lay it down")).to_be_disabled()


def test_my_arrangement_outlasts_other_moves_and_a_reload(phone, casino):
    table = position(casino, "KD 5H 9C 5H 3S 9D AH", first=1)
    marta = sit(phone, table)
    assert shown(marta) == ["3S", "5H", "5H", "9C", "9D", "KD", "AH"]
    arrange(marta, "By suit")
    assert shown(marta) == ["3S", "5H", "5H", "AH", "9C", "9D", "KD"]
    drag(marta, card(marta, "KD"), card(marta, "3S"))
    arrange(marta, "By hand")
    pick(marta, "5H 9D")
    marta.tap("Done arranging")
    keep(marta, "9C 9D", 2)
    card(marta, "5H").last.tap()
    card(marta, "AH").press("Shift+ArrowLeft")

    def arrangement():
        return shown(marta), shown(marta, ".aside"), card(marta, "5H").last.get_attribute("aria-pressed")

    mine = (["KD", "3S", "AH", "5H", "9C", "9D", "5H"], ["9C", "9D"], "true")
    assert arrangement() == mine
    table[1].act({"type": "draw", "from": "discard"})
    table[1].act({"type": "discard", "card": "KS"})
    marta.sees("Ana took a 4♠ from the discards. Ana discarded a K♠.")
    expect(card(marta, "AH")).to_be_focused()
    assert arrangement() == mine
    marta.page.reload()
    assert arrangement() == mine

    for other in table[2:]:
        other.sync()
        other.act(STOCK)
        other.act({"type": "discard", "card": "KS"})
    marta.tap("Take king of spades")
    marta.tap("Discard the")
    expect(card(marta, "5H")).to_have_count(1)
    assert shown(marta) == ["KD", "3S", "AH", "5H", "9C", "9D", "KS"]


def test_a_turn_by_keyboard_never_loses_the_focus(phone, casino):
    table = position(casino, "3S 5H 9C", drawn="KD")
    marta = sit(phone, table)
    keys = marta.page.keyboard
    card(marta, "3S").press("ArrowRight")
    keys.press("Space")
    assert shown(marta, PICKED) == ["5H"]
    for key in ("Tab", "Tab", "Enter"):
        keys.press(key)
    view_when(table, lambda view: view["discard"] == "5H")
    expect(card(marta, "5H")).to_have_count(0)
    expect(marta.page.locator(".poker .actions")).to_be_focused()


def test_a_lay_is_taken_back_and_larger_cards_still_fit(phone, casino):
    table = position(casino, "7H 7C 7D 9S 9S 9D KC", drawn="4H", take_backs=True)
    marta = sit(phone, table, size=(360, 550))
    lay_down(marta)
    expect(marta.page.locator(".meld")).to_have_count(2)
    marta.tap("Take it back")
    expect(marta.page.locator(".held")).to_have_count(8)
    expect(marta.button("Lay down")).to_be_enabled()
    before = card(marta, "KC").locator(".playing-card").bounding_box()["width"]
    marta.page.evaluate("localStorage['cantina:larger'] = true")
    marta.page.reload()
    assert card(marta, "KC").locator(".playing-card").bounding_box()["width"] >= 1.25 * before
    marta.fits()


def test_the_coach_fills_my_slots_and_names_the_cards_that_would_help(phone, casino):
    marta = sit(phone, position(casino, "7H 7C KD 7D 9S 9D 4C", first=1, coach=True))
    arrange(marta, "Fill my slots")
    marta.sees("You are 1 card short. Look for a 9 or a wild.")
    assert sorted(shown(marta, ".aside")) == ["7C", "7D", "7H", "9D", "9S"]
