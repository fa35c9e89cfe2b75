import re

import pytest
from playwright.sync_api import expect

from cantina.rooms.history.replay import FRAMES_A_PAGE
from tests.rooms.test_replay import FOUR, draw_in_secret, fetch, play

KEEP_SHARED = "navigator.share = async (what) => { window.shared = what; }"


def at_move(watcher, move):
    expect(watcher.page.get_by_role("slider")).to_have_value(str(move))
    expect(watcher.page.locator(".controls")).to_have_attribute("aria-busy", "false")


def test_the_recap_of_mexico(server, phone, axe):
    table = server.table("mexico", ("<i>Ana</i>", "Luis"))
    table.play_out()
    recap = fetch(server, table, "recap").json()
    ana = phone(f"/r/{table.room}/replay", token=table[0].token)
    ana.sees(recap["headline"])
    expect(ana.page.locator(".btn.main")).to_have_text("Share")
    expect(ana.page.locator(".luck, .progress")).to_have_count(0)
    ana.tap("More")
    expect(ana.page.get_by_role("img", name="Money, round by round, ending with <i>Ana</i>")).to_be_visible()
    expect(ana.page.locator(".luck li")).to_have_count(2)
    expect(ana.page.locator(".face-counts li .unseen")).to_have_text(
        [f"{count} times" for count in recap["figures"]["faces"]]
    )
    ana.fits()
    axe(ana)

    ana.tap("Luis")
    expect(ana.page.locator(".end.chosen")).to_contain_text("Luis")
    ana.page.evaluate(f"() => {{ {KEEP_SHARED} }}")
    ana.tap("Share")
    assert ana.page.evaluate("shared") == {"text": recap["text"]}
    with ana.page.expect_download() as download:
        ana.page.get_by_role("link", name="Transcript").tap()
    assert download.value.path().read_text("utf-8") == fetch(server, table, "transcript.txt").text
    ana.tap("As a table")
    expect(ana.front.get_by_role("row")).to_have_count(len(recap["tallies"]) + 1)
    axe(ana)


def test_moving_through_a_replay(server, phone, axe):
    table = server.table("train", coach=True)
    play(table, FRAMES_A_PAGE + 5)
    table.play_until(lambda frame: frame["view"]["round"] > 1)
    table[0].room("end")
    recap = fetch(server, table, "recap").json()
    last, second_round = recap["last_move"], recap["rounds"][1]["move"]
    watcher = phone(f"/r/{table.room}/replay", size=(360, 550))
    watcher.page.get_by_role("link", name="Watch the replay").tap()
    told = watcher.page.locator(".told")
    expect(told).to_contain_text("Round 1 was dealt")
    watcher.tap("Next move")
    at_move(watcher, 1)
    watcher.fits()
    axe(watcher)

    for key, move in ("End", last), ("ArrowLeft", last - 1), ("Home", 0), ("PageDown", second_round):
        watcher.page.keyboard.press(key)
        at_move(watcher, move)
    expect(told).to_contain_text("Round 2 was dealt")
    expect(watcher.page).to_have_url(f"/r/{table.room}/replay#move={second_round}")
    watcher.page.reload()
    at_move(watcher, second_round)
    watcher.tap("Previous move")
    expect(told).to_contain_text("which ended round 1")
    watcher.sees("Round 1 of 13")
    watcher.tap("Next move")
    watcher.sees("Round 2 of 13")
    at_move(watcher, second_round)
    watcher.tap("Whose hand")
    watcher.tap("Marta")
    watcher.sees("Marta’s hand")
    watcher.tap("Jump to a round")
    watcher.tap("Round 1 of 13")
    at_move(watcher, 0)

    watcher.page.get_by_role("slider").fill(str(last - 2))
    watcher.tap("Play", exact=True)
    at_move(watcher, last)
    expect(watcher.button("Play", exact=True)).to_be_visible()
    watcher.page.get_by_role("link", name="Back to the recap").tap()
    watcher.tap("More")
    watcher.sees("Points, round by round")


def test_before_the_end_a_player_is_offered_only_their_own_hand(server, phone, axe):
    table = server.table("poker", FOUR)
    seat, secret = draw_in_secret(table)
    rival = phone(f"/r/{table.room}/replay#move=1", token=table[seat - 1].token)
    expect(rival.page.locator(".told")).to_have_text(f"{FOUR[seat]} drew a card from the stock.")
    rival.sees(f"{FOUR[seat - 1]}’s hand")
    rival.fits()
    axe(rival)
    rival.tap("Whose hand")
    expect(rival.front.locator(".menu button")).to_contain_text([FOUR[seat - 1], "No hand"])
    expect(rival.button(FOUR[seat])).to_have_count(0)

    table[0].room("end")
    rival.page.reload()
    expect(rival.page.locator(".told")).to_have_text(secret)


def test_in_mid_game_a_shared_phone_covers_each_hand_first(server, phone, axe):
    (host,) = server.table("train", ["Ana"], players=["Luis"])
    shared = phone(f"/r/{host.stream}/replay#move=0", token=host.token)
    hands = []
    shared.page.on("request", lambda request: hands.extend(re.findall(r"seat=(\d)", request.url)))
    at_move(shared, 0)
    for seat, name in enumerate(["Ana", "Luis"]):
        shared.tap("Whose hand")
        shared.tap(name, exact=True)
        shared.sees(f"Pass the phone to {name}")
        expect(shared.page.locator("train-table")).to_have_count(0)
        assert str(seat) not in hands
        shared.fits()
        axe(shared)
        shared.tap(f"Show {name}’s hand")
        at_move(shared, 0)
        expect(shared.page.locator("train-table")).to_contain_text(f"{name}’s hand")
    assert hands == ["0", "1"]

    shared.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    shared.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    shared.sees("Pass the phone to Luis")
    expect(shared.page.locator("train-table")).to_have_count(0)


def test_a_replay_recovers_from_a_lost_signal(server, phone):
    table = server.table("mexico")
    play(table, 2)
    watcher = phone(f"/r/{table.room}/replay")
    watcher.tap("More")
    watcher.sees("No round has finished.")
    watcher.page.route("**/games/1/replay?*", lambda route: route.abort())
    watcher.page.get_by_role("link", name="Watch the replay").tap()
    watcher.sees("The server cannot be reached.")
    watcher.page.unroute("**/games/1/replay?*")
    watcher.tap("Try again")
    at_move(watcher, 0)
    expect(watcher.page.locator("mexico-table")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "entry"),
    [
        ("mexico", {"type": "lost", "loser": 1}),
        ("train", {"type": "score", "round": 1, "player": 1, "points": 12}),
        ("poker", {"type": "score", "round": 1, "player": 1, "points": 15, "down": True}),
    ],
)
def test_an_earlier_game_at_a_real_table(server, phone, game, entry):
    table = server.table(game, mode="score")
    table[0].act(entry)
    for action in "end", "rematch", "start":
        table[0].room(action)
    ana = phone(f"/r/{table.room}/replay", token=table[0].token)
    ana.sees("Still playing")
    ana.tap("More")
    ana.tap("Other games")
    ana.front.get_by_role("link", name="Game 1").tap()
    ana.sees("The game was ended early.")
    ana.page.get_by_role("link", name="Watch the replay").tap()
    ana.tap("Next move")
    expect(ana.page.locator(".told")).to_contain_text("Luis")
    expect(ana.page.locator(f"{game}-score")).to_be_visible()
    ana.fits()
