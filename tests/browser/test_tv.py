"""A room on a television."""

import json
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.big_tables import HOSTILE, big_table, score_round
from tests.changes import states
from tests.serving import Server

HD, UHD = (1280, 720), (3840, 2160)
SHORT_TRAIN = {"set": 6, "hand_size": 3, "rounds": 2}

_OUT_OF_SIGHT = """() => [...document.querySelectorAll(".tv :is(li, tr, h2, img, .pill)")]
    .filter((box) => !box.closest(".tv-pot ol, .tv-directions"))
    .filter((box) => {
        const inner = box.getBoundingClientRect();
        const outer = box.parentElement.closest(".tv-felt, .game-table, .panel, .tv").getBoundingClientRect();
        return inner.left < outer.left - 1 || inner.right > outer.right + 1
            || inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
    })
    .map((box) => box.textContent)"""


@pytest.fixture
def television(phone):
    def switch_on(path, **options):
        tv = phone(size=HD, has_touch=False, **options)
        tv.requests, tv.frames = [], []
        tv.page.on("request", lambda request: tv.requests.append(request.url))
        tv.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda text: tv.frames.append(json.loads(text)))
        )
        tv.page.clock.install()
        return tv.open(path)

    return switch_on


def wait(tv, seconds):
    """Moves its clock on in steps short enough for the server to answer its pings."""
    for _ in range(0, seconds, 3):
        tv.page.clock.run_for(3_000)


def shows_standings(tv, server, room):
    sheet = server.get(f"/api/rooms/{room}/sheet").json()
    rows = sorted(zip(sheet["places"], sheet["players"], sheet["totals"], strict=True), key=lambda row: row[0])
    expect(tv.page.locator(".tv-standings li")).to_have_text(["".join(map(str, row)) for row in rows])


def shows_turn(tv, table):
    name = table.frame["room"]["seats"][table.frame["view"]["to_move"]]["name"]
    expect(tv.page.locator(".tv-header .pill")).to_have_text(f"{name}’s turn")


def all_in_sight(tv):
    assert tv.page.evaluate(_OUT_OF_SIGHT) == []
    tv.fits()


def test_it_follows_a_game_to_the_finish_and_into_a_rematch(server, television, axe):
    table = server.table("train", start=False, rules=SHORT_TRAIN)
    tv = television(f"/r/{table.room}/tv")
    expect(tv.page.locator(".tv-seats b")).to_have_text(["Ana", "Luis", "Marta"])
    tv.sees(server.post(f"/api/rooms/{table.room}/invite").json()["code"])
    axe(tv)

    table[0].room("start")
    table.sync()
    shows_turn(tv, table)
    table.play_until(lambda frame: frame["view"]["last_round"])
    expect(tv.page.locator(".tv-result")).to_contain_text("ound 1")
    tv.page.clock.run_for(4_000)
    expect(tv.page.locator(".tv-result .round-hands > li")).to_have_count(3)
    shows_standings(tv, server, table.room)
    assert sum(url.endswith("/sheet") for url in tv.requests) == 2, "at the start and the round's end, not for moves"
    axe(tv)
    table.move()
    wait(tv, 6)
    expect(tv.page.locator(".tv-result")).to_have_count(0)

    table[0].room("pause")
    tv.sees("Paused")
    table[0].room("resume")
    table.sync().play_out()
    expect(tv.page.locator(".tv-result")).to_contain_text("ound 2")
    wait(tv, 18)
    result, seats = table.frame["view"]["result"], table.frame["room"]["seats"]
    winners = [seats[seat]["name"] for seat in result["winners"]]
    expect(tv.page.locator(".podium .place-1 > b")).to_have_text(winners)
    shows_standings(tv, server, table.room)
    axe(tv)

    table[0].room("rematch")
    tv.sees("Game 2 · Waiting for Ana to start")
    table[0].room("start")
    table.sync()
    tv.sees("Round 1 of 2")
    shows_turn(tv, table)
    expect(tv.page.locator(".tv-standings li b")).to_have_text(["0", "0", "0"])


@pytest.mark.parametrize("game", ["train", "poker"])
def test_on_a_players_own_laptop_it_gets_no_hand_and_is_not_that_player(server, television, axe, game):
    table = server.table(game, ("Ana", "Luis", "Marta", "Tom"))
    ana, luis = table[:2]
    assert ana.frame["view"]["hand"]
    ana.close()
    luis.until(lambda frame: not frame["room"]["seats"][0]["online"])

    tv = television(f"/r/{table.room}/tv", token=ana.token)
    shows_turn(tv, table)
    expect(tv.page.locator(f"{game}-tv")).to_be_visible()
    assert {(frame["seat"], frame["view"]["hand"]) for frame in states(tv.frames)} == {(None, None)}
    assert not luis.until(lambda frame: frame["room"]["watchers"] == 1)["room"]["seats"][0]["online"]
    axe(tv)


def test_it_outlasts_a_crash_and_requests_that_fail(tmp_path, television):
    with Server(tmp_path) as server:
        table = server.table("train", mode="score")
        tv = television("/tv", server=server)
        # One at a time, since mending the first reloads the page.
        for flaky in "**/games/train/tv-score.js", "**/sheet", "**/invite":
            tv.page.route(flaky, lambda route: route.abort(), times=1)
            with tv.page.expect_event("requestfailed"):
                tv.open(f"/r/{table.room}/tv")
            if flaky == "**/invite":
                wait(tv, 18)
            tv.sees("Each draws")
            tv.sees("Scan to join")
            shows_standings(tv, server, table.room)

        server.stop(signal.SIGKILL)
        tv.sees("Reconnecting")
        server.start()
        table[0].reconnect()
        score_round(table, 1, [31, 0, 7])
        tv.sees("Round 1 is scored")
        expect(tv.page.locator(".tv-standings li")).to_have_text(["1Luis0", "2Marta7", "3Ana31"])

        with tv.page.expect_request("**/invite"):
            tv.page.clock.fast_forward("01:00:01")


def test_when_the_room_is_gone_it_says_so_and_offers_another(server, television):
    def dismiss(socket):
        socket.send(json.dumps({"type": "error", "id": None, "code": "not_found", "message": "This room is gone."}))
        socket.close(code=4404)

    room, _ = server.open_room()
    tv = television("/tv")
    tv.page.route_web_socket("**/ws/**", dismiss)
    tv.open(f"/r/{room}/tv").sees("This room is gone.")
    tv.page.keyboard.press("Enter")
    tv.sees("Type the four-letter code")


def test_a_remote_types_the_code_with_its_arrows(server, television, axe):
    opened = server.created("/api/rooms", {"game": "mexico", "name": "Ana"})
    tv = television("/")
    tv.page.get_by_role("link", name="This is a TV").click()
    tv.page.wait_for_url("**/tv")
    expect(tv.page.locator(":focus")).to_have_text("N")
    axe(tv)
    tv.page.keyboard.type("aeix")
    tv.sees("No table has the code AEIX")

    keys = tv.page.locator(".keys button").evaluate_all("(keys) => keys.map((key) => key.value)")
    row, column = divmod(keys.index("N"), 7)
    for key in ["B", "Backspace", *opened["code"]]:
        to_row, to_column = divmod(keys.index(key), 7)
        across = ["ArrowRight"] * (to_column - column) + ["ArrowLeft"] * (column - to_column)
        for press in [*["ArrowDown"] * (to_row - row), *["ArrowUp"] * (row - to_row), *across, "Enter"]:
            tv.page.keyboard.press(press)
        row, column = to_row, to_column
    tv.page.wait_for_url(f"**/r/{opened['room']}/tv")
    tv.sees("1 at the table, and 1 more needed")

    tv.page.set_viewport_size({"width": 360, "height": 640})
    tv.sees(f"cantina.test:{server.port}/tv")


@pytest.mark.parametrize(
    ("game", "mode", "count", "rules"),
    [
        ("mexico", "play", 20, {}),
        ("mexico", "score", 20, {"stake": 10**12, "increment": 10**10}),
        ("train", "score", 12, {"set": 15}),
        ("poker", "score", 12, {"deal_size": "by_contract"}),
    ],
)
def test_the_fullest_table_is_all_in_sight_at_720p_and_4k(server, television, axe, game, mode, count, rules):
    table = big_table(server, game, count, mode=mode, rules=rules, start=False)
    tv = television(f"/r/{table.room}/tv")
    expect(tv.page.locator(".tv-seats b")).to_have_count(count)
    all_in_sight(tv)

    table[0].room("start")
    if mode == "play":
        table.play_until(lambda frame: frame["view"]["round"] == 2)
        tv.sees("lost round 1")
    elif game == "mexico":
        table[0].act({"type": "lost", "loser": 1})
        tv.sees(f"{HOSTILE[1]} leads")
    else:
        score_round(table, 1, range(100, 100 + count))
        expect(tv.page.locator(".tv-scored li")).to_have_count(count)
        all_in_sight(tv)
        wait(tv, 15)
    expect(tv.page.locator(".roller, .tv-pad tbody tr")).to_have_count(count)
    all_in_sight(tv)
    axe(tv)

    listed = tv.page.locator(".tv-standings li .cut")
    expect(listed.first).to_be_visible()
    seen = set()
    for _ in range(6):
        seen |= set(listed.all_text_contents())
        wait(tv, 3)
    assert seen == {seat["name"] for seat in table.frame["room"]["seats"]}

    height = listed.first.bounding_box()["height"]
    tv.page.set_viewport_size({"width": UHD[0], "height": UHD[1]})
    assert listed.first.bounding_box()["height"] == pytest.approx(3 * height, rel=0.05)
    all_in_sight(tv)


def test_mexico_ends_with_its_winner_and_no_podium(server, television, axe):
    table = server.table(rules={"stake": 500})
    (winner,) = table.play_out()["view"]["result"]["winners"]
    tv = television(f"/r/{table.room}/tv")
    tv.sees(f"{table.frame['room']['seats'][winner]['name']} wins!")
    expect(tv.page.locator(".tv-winners b")).to_have_text(["+$10"])
    expect(tv.page.locator(".podium")).to_have_count(0)
    all_in_sight(tv)
    axe(tv)
