"""Mexican Poker, played by tapping."""

import re

import pytest
from playwright.sync_api import expect

from cantina_engine.poker.contracts import CONTRACTS, described
from tests.browser.poker_positions import (
    FIFTEEN_MELDS,
    FULL_HAND,
    NAMES,
    arrange,
    card,
    keep,
    lay_down,
    meld,
    mount,
    pick,
    position,
    shown,
    sit,
)
from tests.browser.reception import Signal
from tests.serving import Server

STOCK = {"type": "draw", "from": "stock"}
PICKED = "[aria-pressed=true]"
SCREENS = [(360, 640), (360, 550), (640, 360), (568, 320), (844, 300), (768, 1024), (1024, 700), (1366, 700)]


@pytest.fixture(scope="module")
def casino(tmp_path_factory):
    """A server of its own, since the staged rooms would not pass an audit."""
    with Server(tmp_path_factory.mktemp("poker")) as running:
        yield running


def view_when(table, check):
    return table[0].until(lambda frame: check(frame["view"]))["view"]


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def drag(player, source, target):
    source.hover()
    player.page.mouse.down()
    box = target.bounding_box()
    player.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    target.hover()
    player.page.mouse.up()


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
    marta.tap("See the result")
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


def test_a_replay_shows_each_deals_own_contracts_at_its_end(phone, server):
    table = server.table("poker", NAMES[:4], coach=True, rules={"contracts": 2, "advance": "everyone"})
    while not table.frame["view"]["last_round"]:
        mover = table.mover()
        mover.act(mover.ask({"type": "hint"})["action"])
        table.sync()
    table[0].room("end")
    move = server.get(f"/api/rooms/{table.room}/games/1/recap").json()["rounds"][1]["move"]
    viewer = phone(f"/r/{table.room}/replay#move={move}", size=(1024, 700))
    contracts = viewer.page.locator(".plate .contract")
    expect(contracts).to_have_text(["Contract 2"] * 4)
    viewer.page.keyboard.press("ArrowLeft")
    viewer.sees("Points for deal 1")
    expect(contracts).to_have_text(["Contract 1"] * 4)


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


@pytest.mark.parametrize("contract", [8, 10])
def test_the_worst_cases_fit_every_screen(phone, casino, axe, contract):
    table = position(casino, FULL_HAND, seats=12, contract=contract, laid=FIFTEEN_MELDS, drawn="3C", coach=True)
    marta = sit(phone, table)
    arrange(marta, "Fill my slots")
    expect(marta.page.locator(".aside").first).to_be_visible()
    axe(marta)
    targets = marta.page.locator(".held, .slot, .pile, .poker .actions > .btn")
    expect(targets).to_have_count(27 + len(CONTRACTS[contract]) + 2 + 2)
    for width, height in SCREENS:
        resize(marta, width, height)
        marta.fits()
        for box in targets.evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())"):
            assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= 0
            # With no height for a second row, a laptop's fan closes up.
            least = 30 if width > 1000 else 44 if height > 320 else 40
            assert min(box["width"], box["height"]) >= least, (width, height, box)
    table[0].room("pause")
    marta.sees("The game is paused.")
    resize(marta, 360, 550)
    marta.fits()


def test_a_spectator_sees_the_table_and_no_hand(phone, casino):
    table = position(casino, "3S 5H 9C", laid="KH KD KC", rules={"strict": True})
    spectator = phone(f"/r/{table.room}", server=casino)
    spectator.tap("watch")
    expect(meld(spectator, 0)).to_be_visible()
    expect(spectator.page.locator(".held, .slot, .poker .actions")).to_have_count(0)
    expect(spectator.button("Stock")).to_be_disabled()
    spectator.tap("Luis")
    spectator.sees("Contract 1: 2 sets")


def test_a_replay_shows_a_hand_that_cannot_be_played(phone, casino):
    table = position(casino, "9C 3S 5H", laid="KH KD KC", rules={"strict": True})
    viewer = phone(f"/r/{table.room}/rules", server=casino)
    mount(viewer, table.frame)
    assert shown(viewer) == ["3S", "5H", "9C"]
    expect(viewer.page.locator(".slot, .actions, :is(.held, .pile):not([aria-disabled])")).to_have_count(0)


def test_a_television_shows_every_player_and_meld_without_scrolling(phone, casino, axe):
    table = position(casino, FULL_HAND, seats=12, contract=10, laid=f"{FIFTEEN_MELDS} | {FIFTEEN_MELDS}")
    television = phone(f"/r/{table.room}/tv", server=casino, size=(1280, 720))
    pieces = television.page.locator(".meld, .plate, .pile")
    expect(pieces).to_have_count(30 + 12 + 2)
    axe(television)
    for width, height in [(1280, 720), (3840, 2160)]:
        television.page.set_viewport_size({"width": width, "height": height})
        television.page.wait_for_function(
            """() => [...document.querySelectorAll(".meld, .place, .pile")].every((piece) => {
                const [inner, outer] = [piece, piece.parentElement].map((each) => each.getBoundingClientRect());
                return inner.bottom <= outer.bottom + 1 && inner.right <= outer.right + 1;
            })"""
        )
        television.fits()
        numeral = television.page.locator(".meld b").first.evaluate("(card) => getComputedStyle(card).fontSize")
        assert float(numeral.removesuffix("px")) >= 20 * height / 720


def test_the_rules_page_has_the_engines_contracts_and_the_rooms_options(phone, server, axe):
    room, _ = server.open_room("poker", ["Marta"])
    reader = phone(f"/r/{room}/rules")
    needs = [described(slots) for slots in CONTRACTS.values()]
    expect(reader.page.locator(".contracts td:nth-child(2)")).to_have_text(needs)
    expect(reader.page.locator("article .house")).to_have_count(1)
    reader.fits()
    axe(reader)

    rules = {"strict": True, "deal_size": "by_contract", "winner": "finisher", "aces": "high", "wilds": "half"}
    room, _ = server.open_room("poker", ["Marta"], preset="quick", rules=rules | {"min_straight": 3})
    reader.open(f"/r/{room}/rules")
    expect(reader.page.locator(".contracts td:nth-child(2)")).to_have_text(needs[:4])
    expect(reader.page.locator("article .house")).to_have_count(9)
    reader.sees("This game is exactly 4 deals long.")
