from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.serving import refused


def names(frame):
    return [seat["name"] for seat in frame["room"]["seats"]]


def test_the_creator_is_host_in_seat_0_and_others_follow(server):
    opened = server.created("/api/rooms", {"game": "mexico", "name": "Ana"})
    joined = server.created(f"/api/rooms/{opened['room']}/seats", {"name": "Luis"})
    frame = server.connect(opened["room"], joined["token"]).frame
    assert (opened["seat"], joined["seat"], frame["seat"], frame["room"]["host"]) == (0, 1, 1, 0)
    assert (frame["room"]["phase"], frame["view"], frame["legal"]) == ("lobby", None, [])
    assert [seat["online"] for seat in frame["room"]["seats"]] == [False, True]


def test_a_code_leads_to_its_room_however_it_is_typed(server):
    opened = server.created("/api/rooms", {"game": "mexico", "name": "Ana"})
    code = opened["code"]
    for typed in code, code.lower(), f" {code[:2]} {code[2:]}":
        assert server.get(f"/api/codes/{typed}").json() == {"path": f"/r/{opened['room']}"}
    assert server.post(f"/api/rooms/{opened['room']}/invite").json()["code"] == code
    assert server.get("/api/codes/AAAA").status_code == 404
    assert "four letters" in server.get("/api/codes/12").json()["message"]


@pytest.mark.parametrize("with_token", [True, False])
def test_a_retried_post_creates_once(server, with_token):
    token = "t" * 43 if with_token else None
    body = {"id": f"retry {with_token}", "game": "mexico", "name": "Ana"}
    first, again = server.created("/api/rooms", body, token), server.created("/api/rooms", body, token)
    assert first == again
    seats = f"/api/rooms/{first['room']}/seats"
    assert server.created(seats, {"id": "j", "name": "Luis"}) == server.created(seats, {"id": "j", "name": "Luis"})
    assert names(server.connect(first["room"]).frame) == ["Ana", "Luis"]


def test_people_who_join_in_the_same_instant_all_count(server):
    room, _ = server.open_room(names=["Ana"])

    def join(number):
        return server.post(f"/api/rooms/{room}/seats", {"name": f"Guest {number}"}, f"{number:043}").json()["seat"]

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(join, range(8))) == list(range(1, 9))


@pytest.mark.parametrize("name", ["李雷", "Zoë", "محمد", "می‌خواهم", "👨‍👩‍👧", "<b>&\"'", "{seat:0}", "x" * 24, "=1+1"])
def test_names_in_any_script_stay_as_typed(server, name):
    table = server.table(names=[name, "Luis"])
    assert (names(table.frame), table.frame["view"]["to_move"]) == ([name, "Luis"], 0)
    assert name in refused(table[1].try_act({"type": "roll"}), "illegal")


@pytest.mark.parametrize("name", ["\u200fLuis", "\u2068Luis\u2069", "\u202aLuis\u202c \u061c", "\ufeffLu\u00adis"])
def test_marks_that_come_unseen_with_a_pasted_name_are_dropped(server, name):
    assert names(server.table(names=["Ana", name], start=False).frame) == ["Ana", "Luis"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": "   "}, "empty"),
        ({"name": "\u3164"}, "empty"),
        ({"name": "x" * 25}, "24 characters"),
        ({"name": "A\nB"}, "U+000A"),
        ({"name": "A\u202eB"}, "U+202E"),
        ({"name": 5}, "name"),
        ({"game": "chess"}, "chess"),
        ({"preset": "wild"}, "wild"),
        ({"rules": {"colour": 1}}, "colour"),
        ({"rules": {"stake": "30"}}, "stake"),
        ({"rules": {"stake": 1200}}, "$5"),
        ({"rules": {"stake": 10**13, "increment": 10**13}}, "“Stake” is over the largest amount"),
        ({"rules": {"stake": 0}}, "“Stake” must be more than zero."),
        ({"rules": {"increment": 0}}, "“A life costs” must be more than zero."),
        ({"rules": {"rounds": 1001}}, "can be 1,000 at most."),
        ({"rules": {"rounds": 2.5}}, "must be a whole number."),
        ({"players": ["Sam"] * 65}, "“Names” can hold 64 at most, and this has 65."),
        ({"currency": "XYZ"}, "XYZ"),
        ({"turn_seconds": 0}, "turn_seconds"),
        ({"nonsense": 1}, "nonsense"),
        ({"start": True}, "this table has 1"),
    ],
)
def test_a_bad_room_is_refused_with_its_cause(server, change, cause):
    response = server.post("/api/rooms", {"game": "mexico", "name": "Ana", **change})
    assert response.status_code == 422
    assert cause in response.json()["message"]


def test_typing_a_seated_name_gives_a_stranger_nothing(server):
    room, _ = server.open_room()
    response = server.post(f"/api/rooms/{room}/seats", {"name": " ANA"})
    assert (response.status_code, response.json()["code"]) == (409, "conflict")


def test_a_full_table_says_so(server):
    room, _ = server.open_room(names=[f"Guest {number}" for number in range(20)])
    assert "seats 20" in server.post(f"/api/rooms/{room}/seats", {"name": "Late"}).json()["message"]


def test_seats_are_reordered_renamed_and_removed(server):
    ana, luis, marta = server.table(start=False)
    ana.room("reorder", order=[2, 0, 1])
    luis.room("rename", seat=2, name="Lucho")
    frame = ana.sync()
    assert (names(frame), frame["seat"], frame["room"]["host"]) == (["Marta", "Ana", "Lucho"], 1, 1)
    refused(ana.try_room("reorder", order=[0, 0, 1]), "illegal")
    refused(luis.try_room("rename", seat=2, name="marta"), "conflict")
    who = frame["room"]["seats"][0]["player"]
    ana.room("remove", seat=0, player=who)
    refused(ana.try_room("remove", seat=0, player=who), "stale")
    assert (names(marta.sync()), marta.frame["seat"]) == (["Ana", "Lucho"], None)


@pytest.mark.parametrize(
    "action",
    [
        {"type": "start"},
        {"type": "add_bot"},
        {"type": "rename", "seat": 0, "name": "X"},
        {"type": "remove", "seat": 0},
        {"type": "reorder", "order": [2, 1, 0]},
        {"type": "configure", "coach": True},
        {"type": "lock"},
        {"type": "make_host", "seat": 1},
        *({"type": kind} for kind in ("pause", "resume", "end", "rematch", "last_round")),
        {"type": "play_for", "turn": 0},
        {"type": "penalty", "seat": 0},
        {"type": "pardon", "penalty": 0},
        {"type": "lend_seat", "seat": 0},
        {"type": "give_seat", "seat": 0},
        {"type": "answer_knock", "knock": "k1", "admit": True},
    ],
    ids=lambda action: action["type"],
)
def test_only_the_host_may(server, action):
    room, tokens = server.open_room()
    for token in tokens[1], "s" * 43, None:
        refused(server.connect(room, token).ask({"type": "room", "action": action}), "forbidden")


def test_a_locked_room_takes_watchers_but_no_players(server):
    table = server.table(start=False)
    table[0].room("lock")
    assert server.post(f"/api/rooms/{table.room}/seats", {"name": "Sam"}).status_code == 403
    assert server.connect(table.room).frame["room"]["watchers"] == 1
    table[0].room("lock", locked=False)
    assert server.created(f"/api/rooms/{table.room}/seats", {"name": "Sam"})["seat"] == 3


def test_house_rules_show_in_plain_words_and_are_stored_in_full(server):
    ana, *_ = server.table(start=False)
    room = ana.room("configure", preset="mexen", rules={"increment": 50}, currency="eur")["room"]
    assert (room["rules"]["stake"], room["rules"]["hold"], room["currency"]) == (600, True, "EUR")
    assert "12 lives at €0.50" in room["summary"]
    assert ana.room("configure", rules={"hold": False})["room"]["rules"]["free_31"] is True
    ana.room("start")
    refused(ana.try_room("configure", rules={"hold": True}), "illegal")
    assert ana.room("configure", turn_seconds=600)["room"]["turn_seconds"] == 600
    assert ana.room("configure", turn_seconds=None)["room"]["turn_seconds"] is None


def test_one_phone_plays_several_seats(server):
    (ana,) = table = server.table(names=["Ana"], start=False)
    ana.room("add_seat", name="Sam")
    assert ana.room("start")["you"]["seats"] == [0, 1]
    assert ana.act({"type": "roll"})["seat"] == 1
    assert table.play_out()["room"]["seats"][1]["keeper"] == "Ana"


def test_players_on_a_leavers_phone_pass_to_the_host(server):
    ana, luis, _ = server.table(start=False)
    luis.room("add_seat", name="Sam")
    luis.room("remove", seat=1)
    assert (names(ana.sync()), ana.frame["you"]["seats"]) == (["Ana", "Marta", "Sam"], [0, 2])


def test_a_host_need_not_play(server):
    ana, *_ = server.table(start=False)
    ana.room("remove", seat=0)
    frame = ana.room("start")
    assert (frame["seat"], frame["room"]["host"], frame["you"]["host"]) == (None, None, True)


def test_home_lists_my_tables_and_no_others(server):
    table = server.table()
    (mine,) = server.get("/api/tables", table[0].token).json()
    assert (mine["room"], mine["your_turn"], mine["players"]) == (table.room, True, ["Ana", "Luis", "Marta"])
    assert server.get("/api/tables").json() == []
    table[0].room("remove", seat=2)
    assert server.get("/api/tables", table[2].token).json() == []
