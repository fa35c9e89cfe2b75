"""The room's page when people leave, lose their signal, or are out of the game."""

import pytest
from playwright.sync_api import expect

from tests.browser.reception import Signal
from tests.serving import Server


def test_totals_keep_someone_who_has_gone_and_say_who_pays_whom(server, phone, axe):
    table = server.table(rules={"stake": 500})
    table[2].room("resign")
    table[1].room("resign")
    table[0].room("rematch")
    table[0].room("remove", seat=2)
    ana = phone(f"/r/{table.room}", token=table[0].token)
    payments = ana.page.locator(".payments li")
    expect(ana.page.locator(".seat .net")).to_have_text(["+$10", "−$5", "−$5"])
    expect(ana.page.locator(".seat.gone")).to_contain_text("Marta")
    assert sorted(payments.all_text_contents()) == ["Luis pays Ana$5", "Marta pays Ana$5"]
    axe(ana)

    table[0].room("start")
    table[0].room("resign")
    expect(ana.page.locator(".standings tbody .cut")).to_have_text(["Luis", "You", "Marta"])
    expect(ana.page.locator(".standings td")).to_have_text(["+$5", "$0", "−$5", "+$5", "–", "−$5"])
    expect(payments).to_have_text(["Marta pays Ana$5"])
    ana.fits()
    axe(ana)


@pytest.mark.parametrize(
    "taps", [("More", "Resign", "Resign"), ("Host’s controls", "End the game now", "Share the pot")]
)
def test_a_room_action_tapped_with_no_signal_does_nothing_to_the_next_game(server, phone, taps):
    table = server.table()
    ana = phone(f"/r/{table.room}", token=table[0].token)
    ana.sees("Roll for the lead")
    ana.context.set_offline(True)
    ana.sees("Reconnecting…")
    for name in "Menu", *taps:
        ana.tap(name)
    for action in "end", "rematch", "start":
        table[0].room(action)
    seq = table.sync().frame["seq"]
    ana.context.set_offline(False)
    expect(ana.page.locator(".toast.bad")).to_be_visible()
    assert table.sync().frame["seq"] == seq


def test_leaving_tapped_in_the_lobby_is_no_resignation_from_the_game_that_has_started(server, phone):
    table = server.table(start=False)
    luis = phone(f"/r/{table.room}", token=table[1].token)
    luis.tap("You Here")
    luis.context.set_offline(True)
    luis.tap("Leave the table")
    luis.tap("Leave")
    seq = table[0].room("start")["seq"]
    luis.context.set_offline(False)
    expect(luis.page.locator(".toast.bad")).to_be_visible()
    assert table.sync().frame["seq"] == seq


def test_the_host_moves_a_player_off_a_phone_that_has_left(server, phone):
    table = server.table("train", start=False)
    table[1].room("add_seat", name="Sam")
    table[0].room("start")
    table[1].close()
    ana = phone(f"/r/{table.room}", token=table[0].token)
    for name in "Menu", "Players", "Sam", "Move to another player’s phone":
        ana.tap(name)
    expect(ana.front.locator(".btn")).to_have_text(["This phone", "Marta’s phone"])
    ana.tap("Marta’s phone")
    assert table[2].until(lambda frame: len(frame["you"]["seats"]) > 1)["you"]["seats"] == [2, 3]


@pytest.mark.parametrize(("choice", "then"), [("Skip to the end", "wins!"), ("Play again", "Who leads?")])
def test_someone_who_is_out_against_bots_need_not_watch_them(tmp_path, phone, choice, then):
    with Server(tmp_path, bot_delay=1) as server:
        server.clock.freeze()
        body = {"game": "mexico", "name": "Ana", "bots": ["casual"] * 3, "start": True}
        opened = server.created("/api/rooms", body)
        client = server.connect(opened["room"], opened["token"])
        ana = phone(f"/r/{opened['room']}", server, token=opened["token"])
        client.room("resign")
        ana.sees("Only bots are left.")
        ana.fits()
        ana.tap(choice)
        expected = ("over", 1) if choice == "Skip to the end" else ("playing", 2)
        client.until(lambda frame: (frame["room"]["phase"], frame["room"]["game_no"]) == expected)
        ana.sees(then)
        expect(ana.page.get_by_text("Only bots are left.")).to_have_count(0)
        expect(ana.page.locator(".payments")).to_have_count(0)


def test_a_resignation_on_a_shared_phone_is_named_and_explains_the_standings(server, phone):
    table = server.table("train", start=False)
    table[0].room("add_seat", name="Sam")
    table[0].room("start")
    table[0].room("resign", seat=0)
    shared = phone(f"/r/{table.room}", token=table[0].token)
    shared.sees("Ana has resigned.")
    table[0].room("remove", seat=2)
    table[0].room("end")
    rows = shared.page.locator(".standings tbody th")
    expect(rows).to_contain_text(["Luis", "Sam", "AnaLeft the game", "MartaLeft the table"])
    shared.fits()


def test_the_log_has_each_line_once_through_a_lock_a_lost_signal_and_a_reload(server, phone):
    table = server.table("poker", ("Ana", "Luis", "Marta", "Tom"), coach=True)
    watcher = phone()
    signal = Signal(watcher)
    watcher.open(f"/r/{table.room}").tap("Just watch")

    def shows_the_whole_log():
        lines = server.get(f"/api/rooms/{table.room}/log").json()["lines"]
        said = "(lines) => lines.map((line) => document.querySelector('.game-table').context.say(line))"
        expect(watcher.page.locator(".log li")).to_have_text(watcher.page.evaluate(said, lines[::-1]))

    watcher.tap("Menu")
    watcher.tap("What happened")
    table.move()
    table[0].room("lock")
    table.sync().move()
    shows_the_whole_log()

    signal.die_silently()
    for _ in range(14):
        table.move()
    signal.wake()
    watcher.tap("Show earlier moves")
    shows_the_whole_log()

    watcher.page.reload()
    watcher.tap("Menu")
    watcher.tap("What happened")
    shows_the_whole_log()


def test_hints_come_one_at_a_time_and_go_with_the_move(server, phone):
    table = server.table("train", coach=True)
    player = phone(token=table.mover().token)
    player.page.clock.install()
    expect(player.open(f"/r/{table.room}").button("Hint")).to_be_visible()
    player.tap("Arrange")
    # With the clock stopped, no hint goes merely because its time is up.
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 2)
    toasts = player.page.locator(".toast")
    player.button("Best chain").press("Enter")
    plan = toasts.text_content()
    player.button("Hint").press("Enter")
    expect(toasts.last).not_to_have_text(plan)
    expect(toasts).to_have_count(1)
    table.move()
    expect(toasts).to_have_count(0)
