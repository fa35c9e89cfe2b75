"""A room's numbered log."""

import pytest

from cantina.rooms.history.log import LINES_A_PAGE

NAMES = ["Ana", "Luis", "Marta", "Sam"]
SHORT = {"mexico": {"stake": 1000}, "train": {"rounds": 1, "set": 9}, "poker": {"contracts": 1}}


def log(table, token=None, **query):
    response = table[0].server.get(f"/api/rooms/{table.room}/log", token, params=query)
    return response.json() if response.is_success else response.status_code


def heard(client):
    events = [event for frame in client.heard for event in frame.get("events", ())]
    return [{key: event[key] for key in ("no", "says", "you")} for event in events]


@pytest.mark.parametrize("game", SHORT)
def test_it_holds_each_line_that_a_seat_heard_once(server, game):
    table = server.table(game, NAMES, rules=SHORT[game], coach=True, start=False)
    assert log(table) == {"game_no": 1, "lines": [], "last": 0}
    watcher = server.connect(table.room)
    table[0].room("start")
    table.sync().play_until(lambda frame: frame["turn"] > 14 or frame["view"]["result"])
    table[0].room("lock")
    watcher.sync()
    for seat, client in [(0, table[0]), (1, table.sync()[1]), (None, watcher)]:
        page = log(table, client.token, **({} if seat is None else {"seat": seat}))
        assert page["lines"] == heard(client)
        assert [line["no"] for line in page["lines"]] == list(range(1, page["last"] + 1))


def test_private_lines_are_for_a_seat_of_this_device(server):
    table = server.table("poker", NAMES)
    mover = table.mover()
    seat, other = mover.frame["seat"], table[mover.frame["seat"] - 1]
    mover.act({"type": "draw", "from": "stock"})
    assert log(table, mover.token, seat=seat) != log(table, mover.token) == log(table)
    assert log(table, other.token, seat=seat) == log(table, seat=seat) == 403


def test_it_comes_in_pages_and_each_game_has_its_own(server):
    table = server.table(names=["Ana"], players=["Luis"], rules={"stake": 50_000})
    table.play_until(lambda frame: frame["view"]["recent"] and frame["view"]["recent"][-1]["no"] > LINES_A_PAGE + 20)
    table[0].room("end")
    lines = heard(table[0])
    assert log(table) == {"game_no": 1, "lines": lines[-LINES_A_PAGE:], "last": len(lines)}
    assert log(table, before=11)["lines"] == lines[:10]
    assert log(table, after=3)["lines"] == lines[3 : 3 + LINES_A_PAGE]
    assert log(table, after=3, before=7)["lines"] == lines[3:6]
    assert log(table, after=len(lines))["lines"] == log(table, before=1)["lines"] == []

    table[0].room("rematch")
    assert (log(table)["game_no"], log(table, game_no=2)["lines"]) == (1, [])
    table[0].room("start")
    assert (log(table)["game_no"], log(table)["lines"]) == (2, heard(table[0])[len(lines) :])
    assert log(table, game_no=1, before=11)["lines"] == lines[:10]
    assert [log(table, game_no=3), log(table, game_no=1, seat=5), log(table, before=-1)] == [404, 404, 422]
