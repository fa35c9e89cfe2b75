"""Keeping score at a real table, by tapping."""

import re

import pytest
from playwright.sync_api import expect

TWELVE = ["Ana", "Luis", "Marta", "Guadalupe", "Tom", "Sam", "Priya", "Inés", "Bartholomew", "Jo", "Kai", "Zoë"]
SIZES = [(360, 640), (360, 550), (740, 340), (820, 1180), (1366, 700)]


def seated(server, phone, game, **body):
    table = server.table(game, mode="score", **body)
    return table, hosts_phone(table, phone)


def hosts_phone(table, phone):
    """The test can move its clock on."""
    host = phone(token=table[0].token)
    host.page.clock.install()
    return host.open(f"/r/{table.room}")


def press(phone, *names):
    """Taps each of these, a second after the last."""
    for name in names:
        phone.page.clock.fast_forward(1000)
        phone.tap(name, exact=len(str(name)) < 3)


def view(table, check):
    return table[1].until(lambda frame: check(frame["view"]))["view"]


def test_mexico_from_the_first_tap_to_the_payout_and_back(server, phone):
    table, ana = seated(server, phone, "mexico", rules={"stake": 1000})
    press(ana, "Luis 2 of 2 lives", "Marta 2 of 2 lives", "Undo")
    ana.sees("Round 1 · tapped by you")
    press(ana, "Luis paid $5", "Luis paid $5", "Marta", re.compile("^Marta lost"))
    ana.sees("Round 1 · corrected by you")
    press(ana, "More lives or losers", "Luis", "Marta", "More lives", "Luis and Marta lost")
    ana.sees("You win!")
    assert view(table, lambda view: view["result"])["result"]["totals"] == [2000, -1000, -1000]
    press(ana, "Undo")
    ana.sees("Who lost round 2?")
    assert view(table, lambda view: not view["result"])["money"] == [1000, 1000, 500]


def test_a_round_tapped_twice_or_just_after_a_friend_counts_once(server, phone):
    table, ana = seated(server, phone, "mexico", rules={"mexico_raises": "double"})
    press(ana, "2 lives")
    ana.double_tap("Luis 6 of 6 lives")
    ana.sees("Round 1 · tapped by you")
    table[1].act({"type": "lost", "loser": 2})
    press(ana, "Marta 5 of 6 lives")
    ana.sees("Luis just recorded round 2")
    press(ana, "No, it was the same round")
    ana.page.clock.fast_forward(10_000)
    press(ana, "Ana 6 of 6 lives")
    assert view(table, lambda view: view["money"][0] < 3000)["money"] == [2500, 2000, 2500]


def test_someone_absent_is_rolled_for_or_resigns(server, phone):
    table, ana = seated(server, phone, "mexico")
    press(ana, "More lives or losers", "Someone is absent", "Luis", "A friend rolls for them")
    ana.sees("tap Luis when their roll loses")
    press(ana, "More lives or losers", "Someone is absent", "Marta", "Marta resigns")
    ana.sees("Resigned")
    resigned = view(table, lambda view: view["pot"])
    assert (resigned["money"], resigned["pot"]) == ([3000, 3000, 0], 3000)


def test_train_tile_by_tile_as_a_total_and_corrected(server, phone):
    table, ana = seated(server, phone, "train", rules={"double_blank": 50})
    ana.sees("16 tiles")
    press(ana, "Score round 1", "12", "7", "3", "3", "0", "0", "Remove 3–3", "5")
    expect(ana.button("Now its other half")).to_be_disabled()
    ana.page.reload()
    press(ana, "Score round 1", "1", "Save 75 for you", "Went out", "Type a total", "9", "9", "9", "9")
    expect(ana.button("No hand holds over 1118")).to_be_disabled()
    press(ana, "Delete", "Delete", "Save 99 for Marta")
    assert view(table, lambda view: view["scores"])["scores"] == [[75, 0, 99]]
    expect(ana.page.get_by_role("img", name="11–11")).to_be_visible()

    press(ana, "Previous round", "Marta")
    ana.page.keyboard.type("19")
    ana.sees("Game total goes from 99 to 19")
    ana.page.keyboard.press("Enter")
    ana.sees("Corrected by you")
    assert view(table, lambda view: view["totals"][2] != 99)["totals"] == [75, 0, 19]


def test_a_second_tap_neither_undoes_another_round_nor_puts_the_next_player_out(server, phone):
    table, ana = seated(server, phone, "mexico")
    press(ana, "Luis 6 of 6 lives", "Marta 6 of 6 lives")
    ana.double_tap("Undo")
    ana.sees("Saved")
    assert table[1].sync()["view"]["money"] == [3000, 2500, 3000]

    table, ana = seated(server, phone, "train")
    press(ana, "Score round 1")
    ana.double_tap("Went out")
    ana.sees("Saved")
    assert table[1].sync()["view"]["waiting_for"] == [1, 2]


def test_enter_saves_a_total_that_was_typed_or_clicked(server, phone):
    table, ana = seated(server, phone, "train")
    press(ana, "Score round 1")
    ana.button("Type a total").click()
    ana.page.keyboard.type("23\n")
    ana.button("4", exact=True).click()
    ana.page.keyboard.press("Enter")
    ana.button("Type a total").focus()
    ana.page.keyboard.type("17\n")
    assert view(table, lambda view: view["scores"])["scores"] == [[23, 4, 17]]


def three_of_four_in_deal_two(server, phone):
    table, ana = seated(server, phone, "poker", names=("Ana", "Luis", "Marta", "Tom"))
    for deal, points in (1, (0, 20, 30, 40)), (2, (90, 0, 30)):
        for player, each in enumerate(points):
            table[1].act({"type": "score", "round": deal, "player": player, "points": each})
    expect(ana.button(re.compile("^Marta.*Deal 2: 30"))).to_be_visible()
    press(ana, "Menu", "Host’s controls", "End the game now")
    ana.sees("There is no score yet for Tom.")
    return table, ana


def test_ending_in_a_half_entered_deal_offers_to_finish_it(server, phone):
    _, ana = three_of_four_in_deal_two(server, phone)
    press(ana, "Finish deal 2", "king", "Save 20 for Tom")
    ana.sees("Luis wins!")


def test_a_deal_that_was_left_out_comes_back_when_the_host_takes_back_the_end(server, phone):
    table, ana = three_of_four_in_deal_two(server, phone)
    press(ana, "Leave deal 2 out")
    ana.sees("You win!")
    luis = phone(f"/r/{table.room}", token=table[1].token)
    luis.sees("Ana wins!")
    expect(luis.button("Take back the end")).to_have_count(0)
    press(ana, "Take back the end", "Score deal 2", "king", "Save 20 for Tom")
    luis.sees("Deal 3")
    assert table[1].sync()["view"]["totals"] == [90, 20, 60, 60]


def test_a_count_in_progress_survives_the_others_entries(server, phone):
    table, ana = seated(server, phone, "train")
    press(ana, "Score round 1", "6", "4")
    for player, points in (1, 0), (2, 8), (0, 12):
        table[1].act({"type": "score", "round": 1, "player": player, "points": points})
    ana.sees("12 · Entered by Luis")
    press(ana, "Save 10 for you")
    ana.sees("That makes 1 round in all.")
    ana.front.get_by_label("Your round 1: Ana").select_option(label="Their round 1, but mine is right")
    press(ana, "That’s how it went")
    assert view(table, lambda view: view["totals"][0] == 10)["scores"] == [[10, 0, 8]]


def test_poker_takes_cards_who_was_down_and_penalties(server, phone):
    table, ana = seated(server, phone, "poker")
    ana.sees("11 cards")
    press(ana, "Score deal 1", "ace", "joker", "7", "More penalties")
    ana.front.get_by_role("switch", name="Was down").tap()
    press(ana, "Save 105 for you", "Went out", "Missed this deal")
    ana.sees("Contract 2: a straight of 5 and a set")
    scored = view(table, lambda view: view["scores"])
    assert (scored["scores"], scored["contracts"]) == ([[105, 0, 65]], [2, 2, 1])

    table[0].room("penalty", seat=1, reason="Peeking")
    view(table, lambda view: view["totals"][1] == 40)
    press(ana, "Menu", "Take back Luis’s penalty")
    view(table, lambda view: view["totals"][1] == 0)


def test_a_host_with_no_seat_enters_scores_and_corrects_them_after_the_end(server, phone):
    table = server.table("train", mode="score", rules={"rounds": 1}, start=False)
    table[0].room("remove", seat=0)
    table[0].room("start")
    host = hosts_phone(table, phone)
    press(host, "Score round 1", "Went out", "6", "4", "Save 10 for Marta")
    host.sees("Luis wins!")
    host.page.reload()
    press(host, "The table", re.compile("^Luis"), "9", "9", "Save 18 for Luis")
    host.sees("Corrected by the host")
    press(host, "Result")
    host.sees("Marta wins!")


def test_a_watcher_sees_the_score_and_cannot_change_it(server, phone):
    table = server.table("mexico", mode="score")
    watcher = phone(f"/r/{table.room}")
    watcher.tap("watch")
    table[0].act({"type": "lost", "loser": 1})
    watcher.sees("Round 1 · tapped by Ana")
    expect(watcher.button("Marta")).to_be_disabled()
    expect(watcher.button("Undo")).to_have_count(0)


def check_every_size(phone, targets):
    for width, height in SIZES:
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.fits()
        boxes = phone.page.locator(targets).evaluate_all(
            "all => all.map(each => each.getBoundingClientRect().toJSON())"
        )
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44
        assert max(box["bottom"] for box in boxes) <= phone.page.locator(".actions").bounding_box()["y"]
    phone.page.set_viewport_size({"width": 360, "height": 640})


def test_twelve_at_mexico_fit_every_screen(server, phone, axe):
    table, ana = seated(server, phone, "mexico", names=TWELVE, preset="mexen")
    table[1].act({"type": "lost", "loser": [3, 4], "increments": 12})
    ana.sees("Out in round 1")
    check_every_size(ana, ".loser")
    axe(ana)


@pytest.mark.parametrize(("game", "rules"), [("train", {"set": 15}), ("poker", {})])
def test_the_keypad_fits_every_screen(server, phone, axe, game, rules):
    _, ana = seated(server, phone, game, names=TWELVE, rules=rules)
    ana.sees("Bartholomew")
    ana.fits()
    axe(ana)
    press(ana, "Bartholomew", *"3456789" * 2)
    check_every_size(ana, ".key")
    axe(ana)
    press(ana, "Type a total")
    check_every_size(ana, ".key")


def test_the_keypad_fits_after_the_end_too(server, phone):
    table, ana = seated(server, phone, "poker")
    for player in range(3):
        table[0].act({"type": "score", "round": 1, "player": player, "points": 5 * player})
    table[0].room("end")
    press(ana, "Correct the table", re.compile("^Luis"))
    check_every_size(ana, ".key")
