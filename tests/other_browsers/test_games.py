"""Each game from its lobby to its end by clicking, and every kind of screen."""

import pytest

from tests.browser.tour import tour
from tests.serving import Server, eventually

SHORT = {
    "mexico": {"stake": 1000},
    "train": {"set": 6, "hand_size": 5, "rounds": 1},
    "poker": {"contracts": 1, "advance": "everyone"},
}
_NOTE_FAULTS = """window.faults = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, ({message, reason, blockedURI}) => faults.push(`${message ?? reason ?? blockedURI}`))"""


def turn_or_end(client):
    return client.until(lambda frame: frame["legal"] or frame["room"]["phase"] == "over")


def follow_hint(window, game, turn):
    table = f"document.querySelector('{game}-table')"
    eventually(lambda: window.run(f"return {table}?.frame.turn") == turn)
    window.click("button", "Hint")
    eventually(lambda: window.run(f"return !!{table}.hinted"))
    window.picture(f"{game}-hinted")
    window.click(".actions .main" if game == "poker" else ".actions .hinted")
    if game == "poker" and window.run(f"return {table}.hinted?.type") == "lay":
        window.click(".dialog .main:not([aria-disabled])")
    if window.find(".sheet :is(.way.lit, .danger)"):
        window.click(".sheet :is(.way.lit, .danger)")


@pytest.mark.parametrize("game", SHORT)
def test_a_game_is_clicked_through_to_its_end(window, server, game):
    room, (token,) = server.open_room(game, ["Ana"], coach=True, rules=SHORT[game])
    window.open(f"/r/{room}", token)
    window.run(_NOTE_FAULTS)
    ana = server.connect(room, token)
    for seats in range(2, 5):
        window.click("button", "Add a seat")
        window.click("button", "Add an expert bot")
        ana.until(lambda frame, seats=seats: len(frame["room"]["seats"]) == seats)
    window.click("button", "Start with 4 players")

    # A bot can go out before Ana has had a turn.
    while not (frame := turn_or_end(ana))["legal"]:
        if game != "mexico":
            window.click(".finale-actions .main")
        window.click("button", "Play again")
        ana.until(lambda now, played=frame["room"]["game_no"]: now["room"]["game_no"] > played)
    while (frame := turn_or_end(ana))["legal"]:
        follow_hint(window, game, frame["turn"])
        ana.until(lambda now, turn=frame["turn"]: now["turn"] != turn)
    if game != "mexico":
        window.click(".finale-actions .main")
    window.wait(".actions button", "Play again")
    window.picture(f"{game}-over")
    assert len(window.run("return [...document.querySelectorAll('.standings td')]")) == 4
    assert window.run("return faults") == []


def test_every_kind_of_screen_is_drawn_within_the_window(window, server):
    for name, stop in tour(server).items():
        window.open(stop.path, stop.token, stop.size)
        if stop.press:
            window.click(stop.press)
        window.wait(stop.ready)
        window.picture(name)
        assert window.run("return document.documentElement.scrollWidth <= innerWidth"), name


def test_a_score_is_keyed_in_with_no_server_and_sent_later(window, tmp_path):
    with Server(tmp_path) as window.server:
        table = window.server.table("train", mode="score")
        path = f"/r/{table.room}"
        window.open(path, table[0].token)
        eventually(lambda: window.run("return caches.match(arguments[0]).then(Boolean)", path))
        window.server.stop()
        window.driver.get(window.server.url + path)
        window.click("button", "Score round 1")
        for key in "12", "7":
            window.click(".key", key)
        window.picture("keypad")
        for label in "Save 19", "Went out", "1", "2", "Save 3":
            window.click(".key" if label.isdigit() else "button", label)
        window.server.start()
        table[1].open()
        table[1].until(lambda frame: frame["view"]["scores"] == [[19, 0, 3]])
