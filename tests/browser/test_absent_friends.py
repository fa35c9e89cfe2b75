"""A game goes on when somebody is away, slow, gone for good, or never came."""

import re

from playwright.sync_api import expect

from tests.browser.test_shared_phone import HIDE
from tests.browser.train_table import NAMES, deal
from tests.serving import Server


def sit(phone, client, **options):
    return phone(f"/r/{client.stream}", token=client.token, **options)


def tap_through(player, *buttons):
    for name in buttons:
        player.tap(name)


def test_a_bot_stands_in_until_the_player_is_back(server, phone):
    table = server.table()
    ana = sit(phone, table[0])
    table[1].close()
    luis_card = ana.page.locator(".roller").nth(1)
    expect(luis_card.get_by_role("img", name="away")).to_be_visible()
    luis_card.tap()
    tap_through(ana, "Replace", "Lend the seat to a bot", "Use a casual bot", "Roll for the lead")
    expect(luis_card.get_by_role("img", name="a bot stands in")).to_be_visible()
    ana.sees("Waiting for Marta")

    sit(phone, table[1]).sees("A bot stood in while you were away.")
    expect(luis_card.locator(".away-mark")).to_have_count(0)


def test_a_host_in_a_forgotten_tab_holds_nobody_up(tmp_path, phone):
    with Server(tmp_path, host_away_seconds=0) as server:
        table = server.table()
        ana, luis = (sit(phone, each, server=server) for each in table[:2])
        table[0].close()
        ana.sees("Roll for the lead")
        ana.page.evaluate(HIDE, True)
        tap_through(luis, "Menu", "Be the host")
        luis.page.locator(".roller").first.tap()
        tap_through(luis, "Replace", "Lend the seat to a bot", "Use a casual bot")
        expect(luis.page.get_by_role("img", name="a bot stands in")).to_be_visible()
        ana.page.evaluate(HIDE, False)
        ana.sees("A bot stood in while you were away.")


def test_a_seat_is_given_away_and_then_moves_to_its_new_players_phone(server, phone):
    table = server.table("train")
    hand = table[1].frame["view"]["hand"]
    ana = sit(phone, table[0])
    tap_through(ana, "Menu", "Players", "Luis", "Replace", "Give the seat to someone else")
    ana.type("The new player’s name", "Sam")
    ana.tap("Give the seat")
    assert table[1].until(lambda frame: not frame["you"]["seats"])["view"]["hand"] is None

    sam = phone(f"/r/{table.room}")
    ana.tap("Menu")
    tap_through(sam, "I already have a seat", "Sam", "I am Sam")
    ana.sees("Someone is asking for a seat")
    ana.page.keyboard.press("Escape")
    ana.tap("Let in")
    slots = sam.page.locator(".slot")
    expect(slots).to_have_count(len(hand))
    assert set(slots.evaluate_all("all => all.map((slot) => slot.dataset.tile)")) == {f"{a}–{b}" for a, b in hand}


def test_the_clock_finishes_a_turn_and_the_log_outlives_a_reload(server, phone):
    server.chance.seed(1)
    table = server.table("poker", NAMES[:4])
    mover = table.mover()
    slow = sit(phone, mover)
    slow.sees("Your turn")
    table[0].room("configure", turn_seconds=600)
    server.clock.advance(600)
    mover.until(lambda frame: frame["view"]["penalties"])
    table[0].room("configure", turn_seconds=None)
    for _ in range(16):
        table.sync().move()
    sent_with_a_frame = len(table.frame["view"]["recent"])
    table[0].room("pause")
    slow.sees("The game is paused")

    slow.page.reload()
    tap_through(slow, "Menu", "What happened")
    lines = slow.page.locator(".log li")
    expect(lines.filter(has_text="You got a penalty of 40 points").last).to_be_visible()
    assert lines.count() > sent_with_a_frame


def test_bots_fill_a_short_table_and_one_tap_plays_them_again(server, phone):
    table = server.table("poker", ["Ana"], start=False)
    ana = sit(phone, table[0])
    tap_through(ana, "Fill up with 3 bots", "Start with 4 players")
    ana.sees("Your turn")
    table[0].room("end")
    ana.tap("Play again")
    assert table[0].until(lambda frame: frame["room"]["game_no"] == 2 and frame["view"])["room"]["phase"] == "playing"


def test_a_spectator_opens_the_scores_of_eight_in_one_tap_and_they_fit(server, phone):
    table = deal(server, players=8, wanted=lambda _: True, rules={"hand_size": 2})
    table.play_until(lambda frame: frame["view"]["last_round"])
    watcher = phone(f"/r/{table.room}")
    tap_through(watcher, "Just watch", "Ready for round 2", "Menu", "Score sheet")
    sheet = watcher.page.locator(".score-sheet")
    expect(sheet.locator("tbody td")).to_have_text([re.compile(r"^\d+$")] * 8)
    assert sheet.evaluate("(sheet) => sheet.scrollWidth <= sheet.clientWidth")


def test_whoever_slept_through_the_end_and_the_rematch_can_see_who_won(server, phone):
    table = server.table()
    ana, luis = sit(phone, table[0]), sit(phone, table[1])
    luis.sees("Waiting for Ana")
    luis.open("about:blank")
    (winner,) = table.play_out()["view"]["result"]["winners"]
    ana.tap("Rematch")
    ana.tap("Start with 3")
    ana.sees("Who leads?")
    expect(ana.page.locator(".banner")).to_have_count(0)
    luis.open(f"/r/{table.room}").page.get_by_role("link", name="See who won").tap()
    luis.sees("Game 1")
    luis.sees(re.compile(f"({table.frame['room']['seats'][winner]['name']}|You) w[io]n"))
    luis.open(f"/r/{table.room}").sees("Who leads?")
    expect(luis.page.locator(".banner")).to_have_count(0)
