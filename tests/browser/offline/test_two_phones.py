"""Several phones keep one game, and drop and return."""

from collections import Counter
from pathlib import Path

from playwright.sync_api import expect

from cantina.web.identity import COOKIE
from tests.browser.offline.signal import lose_signal
from tests.browser.test_score import press, seated, view

EVENING = (Path(__file__).parent / "phones.js").read_text(encoding="utf-8")
EVENINGS = 20
STAKE, LIFE = 2000, 100


def test_each_real_round_counts_once_whoever_tapped_it(server, phone):
    ana, reached = phone("/offline"), Counter()
    for seed in range(EVENINGS):
        table = server.table("mexico", mode="score", rules={"stake": STAKE, "increment": LIFE})
        ana.context.add_cookies([{"name": COOKIE, "value": table[0].token, "url": ana.origin}])
        evening = ana.page.evaluate(f"({EVENING})", {"room": table.room, "seed": seed, "phoneCount": 2 + seed % 2})
        real = evening["real"]
        assert evening["reached"].pop("refused") == [], seed
        assert sorted(evening["rounds"]) == list(range(1, len(real) + 1)), seed
        assert table[1].sync()["view"]["money"] == [STAKE - LIFE * real.count(seat) for seat in range(3)], seed
        reached.update(evening["reached"])
    assert min(reached.values()) >= 10, reached


def losers(table):
    return [entry["losers"] for entry in table[1].sync()["view"]["entries"]]


def test_a_phone_stops_at_rounds_that_it_had_not_seen_and_asks(server, phone, axe):
    table, ana = seated(server, phone, "mexico")
    lose_signal(ana)
    press(ana, "Luis 6 of 6 lives", "Ana 6 of 6 lives")
    for loser in 1, 2:
        table[1].act({"type": "lost", "loser": loser})
    ana.context.set_offline(False)
    ana.sees("That makes 3 rounds in all.")
    expect(ana.front.locator(".two-lists li")).to_have_text(["1Luis", "2Marta", "1Luis", "2Ana"])
    axe(ana)

    ana.page.keyboard.press("Escape")
    ana.sees("Compare rounds")
    ana.page.reload()
    press(ana, "All of mine came after")
    ana.sees("That makes 4 rounds in all.")
    assert losers(table) == [[1], [2]]
    press(ana, "That’s how it went")
    ana.sees("Saved")
    assert losers(table) == [[1], [2], [1], [0]]

    # The other phone misses Marta's loss, and Ana's must not be charged twice.
    lose_signal(ana)
    press(ana, "Marta 5 of 6 lives", "Ana 5 of 6 lives")
    table[1].act({"type": "lost", "loser": 0})
    ana.context.set_offline(False)
    press(ana, "That’s how it went")
    view(table, lambda view: view["round"] == 7)
    assert losers(table)[4:] == [[2], [0]]


def test_a_round_of_scores_that_came_after_one_that_was_missed_moves_down(server, phone):
    table, ana = seated(server, phone, "poker", names=("Ana", "Luis"))
    lose_signal(ana)
    press(ana, "Score deal 1", "Went out", "king", "Save 20 for Luis")
    for player, points in enumerate([35, 0]):
        table[1].act({"type": "score", "round": 1, "player": player, "points": points})
    ana.context.set_offline(False)
    ana.sees("That makes 2 rounds in all.")
    press(ana, "That’s how it went")
    assert view(table, lambda view: view["round"] == 3)["scores"] == [[35, 0], [0, 20]]
