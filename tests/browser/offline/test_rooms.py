"""Entries made in a room with no signal."""

from playwright.sync_api import expect

from tests.browser.offline.signal import lose_signal, reload_with_no_socket
from tests.browser.reception import Signal
from tests.browser.test_score import press, seated, view
from tests.clubs.regulars import Regulars
from tests.serving import eventually


def test_rounds_wait_through_a_reload_and_go_through_in_order(server, phone):
    table, ana = seated(server, phone, "mexico")
    press(ana, "Ana 6 of 6 lives")
    ana.sees("Round 1 · tapped by you")
    lose_signal(ana)
    press(ana, "Undo", "Luis 6 of 6 lives", "Luis 5 of 6 lives", "Ana 6 of 6 lives", "Undo", "Marta 6 of 6 lives")
    ana.sees("Round 3 · unsent")

    restore = reload_with_no_socket(ana)
    ana.sees("Who lost round 4?")
    press(ana, "4 unsent")
    ana.sees("Marta lost round 3")
    assert table[1].sync()["view"]["money"] == [2500, 3000, 3000]
    restore()
    ana.sees("Everything has been saved.")
    entries = table[1].sync()["view"]["entries"]
    assert [entry["losers"] for entry in entries] == [[1], [1], [2]]


def test_a_correction_and_undos_made_with_no_signal_all_go_through(server, phone):
    table, ana = seated(server, phone, "mexico")
    for loser in 0, 1, 2:
        table[1].act({"type": "lost", "loser": loser})
    ana.sees("Who lost round 4?")
    lose_signal(ana)
    press(ana, "Marta paid $5", "Luis paid $5", "More lives", "Luis lost", "Undo", "Undo")
    ana.sees("Who lost round 2?")
    ana.context.set_offline(False)
    ana.sees("Saved")
    assert table[1].sync()["view"]["money"] == [2500, 3000, 3000]


def test_undo_on_the_end_screen_reopens_the_table_at_once(server, phone):
    table, ana = seated(server, phone, "mexico", rules={"stake": 500})
    press(ana, "Luis 1 of 1 life", "Marta 1 of 1 life")
    ana.sees("You win!")
    ana.context.set_offline(True)
    ana.sees("Reconnecting…")
    press(ana, "Undo")
    ana.sees("Who lost round 2?")
    expect(ana.page.get_by_text("The game is over")).to_have_count(0)

    restore = reload_with_no_socket(ana)
    press(ana, "Ana 1 of 1 life")
    ana.sees("Marta takes $10")
    restore()
    ana.sees("Marta wins!")
    assert table[1].sync()["view"]["result"]["totals"] == [-500, -500, 1000]


def test_a_resignation_the_end_and_the_sheet_need_no_signal(server, phone):
    table, ana = seated(server, phone, "mexico")
    lose_signal(ana)
    press(ana, "Luis 6 of 6 lives")
    ana.sees("after 7 days without a visit")
    press(ana, "More", "Someone is absent", "Marta", "Marta resigns")
    press(ana, "Menu", "Score sheet")
    expect(ana.front.locator("tfoot td")).to_have_text(["$0", "−$5", "−$30"])
    press(ana, "Close", "Menu", "Host’s controls", "End the game now", "Share the pot")
    ana.sees("Ana takes $19.09")
    ana.context.set_offline(False)
    assert view(table, lambda view: view["result"])["result"]["totals"] == [1909, 1091, -3000]


def test_a_refused_entry_is_kept_with_its_reason_and_can_be_sent_again(server, phone):
    table, ana = seated(server, phone, "mexico")
    table[1].act({"type": "lost", "loser": 1, "round": 1})
    ana.sees("Who lost round 2?")
    lose_signal(ana)
    press(ana, "Luis paid $5", "Luis paid $5", "Ana", "Ana lost")
    table[1].act({"type": "lost", "loser": 2, "replaces": table[1].frame["view"]["last_round"]["id"]})
    ana.context.set_offline(False)
    ana.sees("Luis had already recorded round 1 as lost by Marta.")

    ana.page.keyboard.press("Escape")
    ana.sees("1 not recorded")
    ana.page.reload()
    ana.sees("Ana lost round 1")
    press(ana, "Send again")
    assert view(table, lambda view: view["leader"] == 0)["money"] == [2500, 3000, 3000]


def test_an_entry_whose_acknowledgement_was_lost_is_sent_again_under_its_id(server, phone):
    table = server.table("mexico", mode="score")
    ana = phone(token=table[0].token)
    signal = Signal(ana)
    signal.on_send = lambda message, socket: message["type"] != "act" or not signal.die_silently()
    ana.open(f"/r/{table.room}").tap("Luis 6 of 6 lives")
    ana.sees("Round 1 · unsent")
    eventually(lambda: ana.page.evaluate("true") and signal.moves())
    view(table, lambda view: view["round"] == 2)
    table[1].act({"type": "undo"})

    signal.on_send = lambda message, socket: True
    ana.page.reload()
    ana.sees("Saved")
    assert len(signal.moves()) > len({move["id"] for move in signal.moves()}) == 1
    assert table[1].sync()["view"]["pot"] == 0


def test_whole_rounds_are_scored_with_no_signal_and_wait_out_a_pause(server, phone):
    table, ana = seated(server, phone, "poker", names=("Ana", "Luis"))
    lose_signal(ana)
    press(ana, "Score deal 1", "Went out", "king", "Save 20 for Luis")
    ana.sees("12 cards")
    ana.sees("Contract 2")
    press(ana, "Score deal 2", "5", "Save 5 for you", "Went out")
    press(ana, "Previous deal", "You", "queen", "Save 20 for you")
    table[0].room("pause")
    ana.context.set_offline(False)
    ana.sees("The game is paused.")
    ana.sees("4 unsent")
    press(ana, "Resume")
    ana.sees("Saved")
    scored = table[1].sync()["view"]
    assert (scored["scores"], scored["contracts"]) == ([[0, 20], [20, 0]], [2, 2])


def test_an_entry_for_a_game_that_has_been_cleared_away_is_shown_in_the_lobby(server, phone):
    table, ana = seated(server, phone, "mexico")
    lose_signal(ana)
    press(ana, "Luis 6 of 6 lives")
    table[0].room("end")
    table[0].room("rematch")
    ana.context.set_offline(False)
    ana.sees("That was for game 1")
    ana.page.reload()
    ana.sees("Luis lost round 1")
    press(ana, "Dismiss")
    expect(ana.button("Start")).to_be_visible()


def test_the_clubs_page_shows_the_books_as_last_seen_and_sends_what_waits(server, phone):
    club = Regulars(server, ("Ana", "Luis"))
    club.owe("Luis", "Ana", 200)
    club.table("Ana", "Luis", rules={"stake": 500})
    ana = phone(f"/c/{club.id}", token=club.tokens["Ana"])
    ana.page.get_by_role("link", name="Resume Mexico").tap()
    lose_signal(ana)
    ana.tap("Ana 1 of 1")

    restore = reload_with_no_socket(ana, f"/c/{club.id}")
    ana.sees("as last seen")
    ana.sees("1 unsent")
    expect(ana.button("Mark paid: Luis pays you $2")).to_be_visible()
    restore()
    expect(ana.button("Mark paid: You pay Luis $3")).to_be_visible()
    ana.sees("Luis won $5")
    expect(ana.button("1 unsent")).to_have_count(0)


def test_the_home_page_says_why_an_entry_has_nowhere_to_go(server, phone, axe):
    club = Regulars(server, ("Ana", "Luis"))
    ana = phone(f"/r/{club.table('Ana', 'Luis').stream}", token=club.tokens["Ana"])
    lose_signal(ana)
    ana.tap("Luis 6 of 6")
    restore = reload_with_no_socket(ana, "/")
    ana.sees("1 unsent")
    axe(ana)
    club.do("/delete", {"name": "Thursdays"})
    restore()
    ana.tap("1 not recorded")
    ana.sees("There is no such room")
    ana.tap("Dismiss")
    expect(ana.page.locator("#stranded")).to_be_hidden()


def test_resume_takes_the_seat_while_the_clubs_socket_is_still_down(server, phone):
    club = Regulars(server, ("Ana", "Luis")).join("Luis")
    table = club.table("Ana", "Luis")
    luis = phone(f"/c/{club.id}", token=club.tokens["Luis"])
    luis.sees("Resume Mexico")
    reload_with_no_socket(luis)
    luis.sees("as last seen")
    luis.page.get_by_role("link", name="Resume Mexico").tap()
    luis.page.wait_for_url("**/r/*")
    assert server.connect(table.stream, club.tokens["Luis"]).first["you"]["seats"] == [1]
