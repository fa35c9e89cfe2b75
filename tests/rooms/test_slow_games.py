"""Games that go on through the week: bots at an empty table, forced moves, plans, and the table that a round left."""

import asyncio
import signal

import pytest

from cantina.rooms import timers
from cantina.rooms.commands import hosting
from cantina.rooms.decision import RoomDecision
from cantina.rooms.events import facts_in
from cantina.web.api.home import MOST_TABLES
from tests.rooms.crowd import Crowd
from tests.serving import Server, cantina, eventually, refused


def your_turn(server, token):
    """From the stored summary, which wakes no room."""
    return server.get("/api/tables", token).json()[0]["your_turn"]


def test_bots_leave_a_moment_to_take_back_and_play_on_at_an_empty_table_even_after_a_crash(tmp_path):
    with Server(tmp_path, bot_delay=1, take_back_seconds=40, idle_seconds=0.1) as server:
        server.clock.freeze()
        server.chance.script(0)
        (ana,) = server.table("train", ["Ana"], bots=["casual"] * 2, take_backs=True)
        while "take_back" not in ana.frame or ana.frame["legal"]:
            if ana.frame["legal"]:
                ana.act(ana.frame["legal"][0])
            else:
                server.clock.advance(1)
                ana.sync()
        turn = ana.frame["turn"]
        server.clock.advance(39)
        assert ana.sync()["turn"] == turn
        ana.room("take_back")

        def bots_answer():
            server.clock.advance(41)
            return your_turn(server, ana.token)

        for leave in ana.close, lambda: server.restart(signal.SIGKILL):
            while ana.frame["legal"]:
                ana.act(ana.frame["legal"][0])
            leave()
            assert not your_turn(server, ana.token)
            eventually(bots_answer)
            ana.reconnect()
            assert ana.frame["legal"]

        server.chance.script(1)
        ana, luis = server.table("train", ["Ana", "Luis"])
        luis.close()
        ana.until(lambda frame: not frame["room"]["seats"][1]["online"])
        watcher = server.connect(ana.stream)
        turn = ana.room("lend_seat", seat=1)["turn"]
        ana.close()
        watcher.until(lambda frame: not frame["room"]["seats"][0]["online"])
        server.clock.advance(60)
        assert watcher.sync()["turn"] == turn, "a lent seat waits"
        assert cantina("check", db=server.db).returncode == 0


def test_the_app_makes_forced_moves_and_no_other_with_the_page_closed(server):
    ana, luis = server.table("train", ["Ana", "Luis"], rules={"set": 9, "rounds": 1})
    refused(ana.try_room("autoplay", seat=1, forced=True), "forbidden")
    assert luis.room("autoplay", seat=1, forced=True)["you"]["autoplay"] == [1]
    luis.close()
    chosen = 0
    while ana.sync()["room"]["phase"] == "playing":
        if ana.frame["legal"]:
            ana.act(ana.frame["legal"][0])
        elif eventually(lambda: ana.sync()["waiting_for"] != [1] or waits_for_luis(server, luis)) is luis:
            assert len(luis.frame["legal"]) > 1
            luis.act(luis.frame["legal"][0])
            luis.close()
            chosen += 1
    lines = server.get(f"/api/rooms/{ana.stream}/log").json()["lines"]
    assert sum(line["says"].startswith(("{seat:1} played", "{seat:1} drew")) for line in lines) > chosen > 0


def waits_for_luis(server, luis):
    """Gives his client, connected, if the move is left to him."""
    luis.open()
    if luis.frame["legal"] and "automatic" not in luis.frame:
        return luis
    luis.close()
    return None


def plan_for(client):
    tiles = client.ask({"type": "ask", "question": {"type": "plan"}})["answer"]["tiles"]
    return [{"type": "play", "tile": tile, "train": client.frame["seat"]} for tile in tiles]


@pytest.fixture
def planner(server):
    """Luis is to move, and Ana has a chain of several tiles."""
    server.chance.seed(3)
    server.chance.script(1)
    ana, luis = server.table("train", ["Ana", "Luis"], coach=True, rules={"doubles": "free", "first_turn": "one"})
    moves = plan_for(ana)
    assert len(moves) > 3
    return ana, luis, moves


def end_turn(client):
    while client.sync()["legal"]:
        client.act(client.frame["legal"][0])


def test_a_plan_is_secret_and_is_played_with_the_page_closed(planner):
    ana, luis, moves = planner
    assert ana.room("plan", seat=0, moves=moves[:3], round=1)["plan"] == moves[:3]
    assert "plan" not in luis.sync()
    ana.close()
    while len(luis.frame["view"]["trains"][0]["tiles"]) < 3:
        luis.until(lambda frame: frame["legal"] or len(frame["view"]["trains"][0]["tiles"]) == 3)
        if luis.frame["legal"]:
            luis.act(luis.frame["legal"][0])
    end_turn(luis)
    ana.open()
    assert ana.frame["view"]["trains"][0]["tiles"] == [move["tile"] for move in moves[:3]]
    assert (bool(ana.frame["legal"]), "plan" in ana.frame, "automatic" in ana.frame) == (True, False, False)


def test_a_plan_that_does_not_fit_waits_for_its_player_and_ends_with_their_move(planner):
    ana, luis, moves = planner
    refused(ana.try_room("plan", seat=0, moves=moves, round=2), "stale")
    refused(ana.try_room("plan", seat=0, moves=[{"type": "fly"}]), "malformed")
    refused(luis.try_room("plan", seat=0, moves=moves), "forbidden")
    the_wrong_way_round = {**moves[0], "tile": moves[0]["tile"][::-1]}
    ana.room("plan", seat=0, moves=[the_wrong_way_round, *moves[1:]])
    end_turn(luis)
    assert ana.sync()["legal"]
    assert "automatic" not in ana.frame
    assert "does not fit" in refused(ana.try_room("plan", seat=0, moves=moves[1:]), "illegal")
    assert "plan" not in ana.act(moves[0])


def test_taking_a_move_back_ends_the_plan_that_was_made_after_it(planner):
    ana, luis, moves = planner
    ana.room("configure", take_backs=True)
    end_turn(luis)
    ana.sync()
    ana.act(moves[0])
    ana.room("plan", seat=0, moves=moves[1:])
    frame = ana.room("take_back")
    assert (bool(frame["legal"]), "plan" in frame, "automatic" in frame) == (True, False, False)


def test_the_table_that_a_round_left_can_be_fetched_until_the_next_one_ends(server):
    table = server.table("train", ["Ana", "Luis"], rules={"set": 6, "rounds": 2})
    path = f"/api/rooms/{table.room}/games/1/finished-table"
    assert server.get(path).status_code == 404
    for number in 1, 2:
        while len(table.frame["view"]["scores"]) < number:
            table.move()
        result = table.frame["view"]["last_round"]
        view = server.get(path, table[0].token).json()["view"]
        assert (view["round"], view["last_round"], sorted(view["hand"])) == (number, result, sorted(result["hands"][0]))
        on_table = sum(len(train["tiles"]) for train in view["trains"])
        assert on_table + sum(view["hand_sizes"]) + view["boneyard"] == 27


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("https://meet.google.com/abc-defg-hij", "https://meet.google.com/abc-defg-hij"),
        ("\u200eMeet.google.com/abc-defg-hij \n", "https://meet.google.com/abc-defg-hij"),
        ("Join Zoom Meeting\nhttps://zoom.us/j/1?pwd=Ab.1\n\nMeeting ID: 1", "https://zoom.us/j/1?pwd=Ab.1"),
        ("(https://facetime.apple.com/join#v=1&p=a_b).", "https://facetime.apple.com/join#v=1&p=a_b"),
        ("javascript:alert(1)", None),
        ("grandma", None),
        ("ana@example.org", None),
        ("", None),
    ],
)
def test_a_host_pins_a_call_for_the_players_alone(server, typed, link):
    ana, luis = server.table(names=["Ana", "Luis"], start=False)
    if link is None:
        assert "not a call’s link" in refused(ana.try_room("configure", call_link=typed), "malformed")
        return
    ana.room("configure", call_link=typed)
    assert luis.sync()["you"]["call_link"] == link
    assert link not in str(server.connect(ana.stream).frame)
    assert "call_link" not in ana.room("configure", call_link=None)["you"]


def test_the_list_of_tables_says_who_is_awaited_and_how_each_player_stands(server):
    table = server.table("train", ["Ana", "Luis"], rules={"set": 6, "rounds": 2})
    frame = table.play_until(lambda frame: frame["view"]["round"] == 2)
    totals, mover = frame["view"]["totals"], frame["view"]["to_move"]
    assert (
        server.get(f"/api/rooms/{table.room}/view", table[0].token).json()["view"]
        == server.connect(table.room).frame["view"]
    )
    for seat, client in enumerate(table):
        (listed,) = server.get("/api/tables", client.token).json()
        (other,), lead = listed["others"], totals[1 - seat] - totals[seat]
        assert (other["seat"], other["awaited"], listed["your_turn"]) == (1 - seat, mover != seat, mover == seat)
        assert listed["standing"] == (f"You lead by {lead}" if lead > 0 else f"You trail by {-lead}")


def test_a_bot_that_finds_no_move_makes_a_plain_one_that_is_not_put_down_to_the_host(monkeypatch):
    async def fail(*_):
        raise RuntimeError

    monkeypatch.setattr(timers, "advice", fail)
    crowd = Crowd("train", "play", False, 0)
    crowd.commit(RoomDecision.of(hosting.start))
    (seat,) = crowd.room.waiting.on_turn
    first, *_ = facts_in(crowd.commit(asyncio.run(timers._bot_move(None, "r", crowd.room, seat, "expert"))))
    assert (first.type in ("played", "drew"), first.seat) == (True, seat)


@pytest.mark.parametrize(
    ("hours", "back", "to_move", "hours_left"), [(20, 0, 0, 4), (20, 1, 0, 4), (25, 0, 0, 24), (25, 1, 1, 24)]
)
def test_a_days_clock_runs_at_an_empty_table(server, hours, back, to_move, hours_left):
    server.clock.freeze()
    table = server.table(names=["Ana", "Luis"], turn_seconds=24 * 3600)
    watcher = server.connect(table.room)
    for client in table:
        client.close()
    watcher.until(lambda frame: not any(seat["online"] for seat in frame["room"]["seats"]))
    server.clock.advance(hours * 3600)
    assert watcher.sync()["waiting_for"] == [0]
    table[back].open()
    server.clock.advance(1)
    frame = table[back].until(lambda frame: frame["seconds_left"] > 0)
    assert (frame["waiting_for"], round(frame["seconds_left"] / 3600)) == ([to_move], hours_left)


def test_practice_neither_hides_the_familys_game_nor_counts_on_the_badge(server):
    family = server.table(names=["Ana", "Luis"])
    token = family[0].token
    server.clock.advance(1)
    for _ in range(MOST_TABLES + 1):
        server.created("/api/rooms", {"game": "mexico", "name": "Ana", "bots": ["casual"], "start": True}, token)
    listed = server.get("/api/tables", token).json()
    assert (len(listed), listed[-1]["room"]) == (MOST_TABLES, family.room)
    assert all(table["your_turn"] for table in listed)
    assert server.get("/api/push/badge", token).json() == {"waiting": 1}
