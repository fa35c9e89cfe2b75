"""What phones and their signal do to a game."""

import json

from playwright.sync_api import expect

from tests.browser.reception import Signal
from tests.serving import Server


def seated(phone, table, seat):
    """The phone of a seat, whose signal the test controls."""
    player = phone(token=table[seat].token)
    signal = Signal(player)
    return player.open(f"/r/{table.room}"), signal


def test_a_double_tap_rolls_once_however_fast_the_server_is(server, phone):
    opened = server.created("/api/rooms", {"game": "mexico", "name": "Ana", "players": ["Sam"], "start": True})
    ana = phone(token=opened["token"])
    ana.page.clock.install(time=0)
    ana.open(f"/r/{opened['room']}").sees("Ana: Roll")
    ana.page.clock.pause_at(3600)
    ana.tap("Ana: Roll")
    ana.button("Sam: Roll").tap(force=True)
    ana.page.clock.resume()
    expect(ana.button("Sam: Roll")).to_be_enabled()
    assert server.connect(opened["room"]).frame["view"]["to_move"] == 1


def test_a_roll_whose_answer_was_lost_is_sent_again_and_counts_once(server, phone):
    table = server.table()
    ana, signal = seated(phone, table, 0)
    signal.on_send = lambda message, socket: len(signal.moves()) > 1 or signal.die_silently() or True
    ana.tap("Roll for the lead")
    ana.sees("Luis’s turn")
    first, again = signal.moves()
    assert first == again
    assert [face is not None for face in table.sync().frame["view"]["opening"]] == [True, False, False]


def test_a_move_that_could_not_be_saved_is_sent_again(server, phone):
    table = server.table()
    ana, signal = seated(phone, table, 0)

    def disk_full(message, socket):
        socket.send(json.dumps({"type": "error", "id": message.get("id"), "code": "unavailable", "message": "Full."}))

    signal.on_send = disk_full
    ana.tap("Roll for the lead")
    ana.sees("Not saved yet")
    signal.on_send = lambda message, socket: True
    ana.sees("Luis’s turn")
    assert len({move["id"] for move in signal.moves()}) == 1


def test_a_move_made_offline_that_arrives_a_turn_later_does_nothing(server, phone):
    table = server.table(names=("Ana", "Luis"))
    ana = phone(f"/r/{table.room}", token=table[0].token)
    ana.sees("Roll for the lead")
    ana.context.set_offline(True)
    ana.sees("Reconnecting…")
    ana.tap("Roll for the lead")
    table.move()
    turn = table.play_until(lambda frame: frame["legal"])["turn"]
    ana.context.set_offline(False)
    expect(ana.page.locator(".choice.main")).to_be_enabled()
    assert table.sync().frame["turn"] == turn


def test_a_phone_locked_in_the_lobby_wakes_to_the_table(server, phone):
    table = server.table(start=False)
    luis, signal = seated(phone, table, 1)
    luis.sees("Waiting for Ana to start")
    signal.die_silently()
    table[0].room("start")
    signal.wake()
    luis.sees("Highest die leads")


def test_a_reload_keeps_the_seat_when_the_old_socket_closes_late(server, phone):
    table = server.table()
    ana = phone(f"/r/{table.room}", token=table[0].token)
    ana.sees("Roll for the lead")
    table[0].close()
    ana.tap("Roll for the lead")
    assert table[1].until(lambda frame: frame["legal"])["room"]["seats"][0]["online"]


def test_a_player_takes_over_from_a_lost_host_and_plays_on_through_a_restart(phone, tmp_path):
    with Server(tmp_path, host_away_seconds=0) as server:
        table = server.table()
        luis = phone(f"/r/{table.room}", server, token=table[1].token)
        table[0].close()
        luis.tap("Menu")
        luis.tap("Be the host")
        table[2].until(lambda frame: frame["room"]["host"] == 1)
        server.stop()
        luis.sees("Reconnecting…")
        server.start()
        luis.tap("Ana away")
        luis.tap("Play this turn")
        luis.tap("Roll for the lead")
        luis.sees("Marta’s turn")


def test_a_rematch_carries_over_only_the_seats_and_the_nets(server, phone, axe):
    table = server.table(names=("Ana", "Luis"), rules={"stake": 500})
    ana = phone(f"/r/{table.room}", token=table[0].token)
    first = table.play_out()["view"]["result"]["totals"]
    ana.tap("Rematch")
    ana.tap("Start with 2 players")
    expect(ana.page.locator(".pot")).to_have_text("Pot $0")
    expect(ana.page.locator(".result-card")).to_have_count(0)
    ana.tap("Menu")
    ana.tap("What happened")
    expect(ana.page.locator(".log li")).to_have_count(1)

    second = table.sync().play_out()["view"]["result"]["totals"]
    net = {1000: "+$10", 0: "$0", -1000: "−$10"}[first[0] + second[0]]
    expect(ana.page.locator(".standings tr", has_text="You").locator("td").last).to_have_text(net)
    axe(ana)
