import signal
import socket
import struct

import pytest
from websockets.exceptions import ConnectionClosed

from tests.serving import Server, accepted, eventually, refused

NEW_PHONE = "n" * 43


def online(frame):
    return [seat["online"] for seat in frame["room"]["seats"]]


def link_key(server, client, **body):
    return server.created(f"/api/rooms/{client.stream}/links", body, client.token)["link"].partition("#key=")[2]


def test_a_phone_that_slept_through_the_start_wakes_to_the_table(server):
    ana, luis, _ = server.table(start=False)
    luis.close()
    ana.room("start")
    luis.open()
    assert (luis.frame["room"]["phase"], luis.frame["seat"]) == ("playing", 1)


def test_a_reload_keeps_the_seat_online_when_the_old_socket_closes_later(server):
    ana, luis, marta = server.table()
    reloaded = server.connect(luis.stream, luis.token)
    luis.close()
    marta.close()
    assert online(ana.until(lambda frame: not online(frame)[2])) == [True, True, False]
    assert reloaded.sync()["seat"] == 1


def test_a_socket_that_is_reset_delays_nobody(server):
    table = server.table()
    raw = server.connect(table.room).socket.socket
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    raw.shutdown(socket.SHUT_RDWR)
    assert table.play_out()["room"]["watchers"] == 0


def test_a_socket_that_stops_reading_is_dropped_and_delays_nobody(server):
    table = server.table(start=False, names=[f"{'名' * 20}{number}" for number in range(2)])
    ana = table[0]
    for number in range(18):
        ana.room("add_seat", name=f"{'名' * 20} {number}")
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        headers = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
        deaf.sendall(f"GET /ws/{table.room} HTTP/1.1\r\nHost: x\r\n{headers}{'A' * 22}==\r\n\r\n".encode())
        ana.until(lambda frame: frame["room"]["watchers"] == 1)
        table[1].close()
        for _ in range(5000):
            if ana.room("lock")["room"]["watchers"] == 0:
                break
        assert ana.frame["room"]["watchers"] == 0


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_every_phone_carries_on_after_a_restart_in_round_9(tmp_path, how):
    with Server(tmp_path) as server:
        table = server.table()
        before = table.play_until(lambda frame: frame["view"]["round"] == 9)
        sent = {"type": "room", "id": "before", "action": {"type": "add_bot"}}
        seq = accepted(table[0].ask(sent))["seq"]
        server.restart(how)
        with pytest.raises(ConnectionClosed) as closed:
            table[0].until(lambda _: False)
        assert how == signal.SIGKILL or closed.value.rcvd.code == 1012
        for client in table:
            client.reconnect()
        assert table.frame["view"] == before["view"]
        assert accepted(table[0].ask(sent))["seq"] == seq
        assert sum(table.sync().play_out()["view"]["result"]["totals"]) == 0


def test_an_idle_room_leaves_memory_and_comes_back_from_its_present_game(tmp_path):
    with Server(tmp_path) as server:
        table = server.table(rules={"stake": 500})
        table.play_out()
        table[0].room("rematch")
        before = table[0].room("start")
        for client in table:
            client.close()
        eventually(lambda: "cantina_sockets 0.0" in server.get("/metrics").text)
        server.clock.advance(100)
        assert "cantina_streams_awake 1.0" in server.get("/metrics").text
        server.clock.advance(25)
        assert "cantina_streams_awake 0.0" in server.get("/metrics").text
        for client in reversed(table):
            client.open()
        assert {**table.frame, "events": before["events"], "ack": before["ack"]} == before


def test_a_player_whose_every_page_is_hidden_is_online_and_away(server):
    server.clock.freeze()
    ana, luis, _ = server.table()
    other_tab = server.connect(ana.stream, ana.token)
    ana.send({"type": "in_view", "seconds": 0})
    ana.sync()
    assert "is here" in refused(luis.try_room("take_host"), "forbidden")
    other_tab.close()
    room = luis.until(lambda frame: frame["room"].get("host_hidden"))["room"]
    assert (room["host_online"], room["seats"][0]["online"], "away_since" in room["seats"][0]) == (True, True, False)
    assert "Try again in 60 s" in refused(luis.try_room("take_host"), "forbidden")
    server.clock.advance(60)
    luis.room("take_host")
    luis.room("play_for", turn=luis.frame["turn"])
    luis.room("lend_seat", seat=0, level="casual")

    # A background tab that connects again takes a moment to say that it is one.
    ana.close()
    ana = server.connect(f"{ana.stream}?page=room&changes=1", ana.token)
    ana.sync()
    ana.send({"type": "in_view", "seconds": 0})
    ana.sync()
    server.clock.advance(5)
    assert luis.sync()["room"]["seats"][0]["level"] == "casual"
    ana.send({"type": "in_view", "seconds": None})
    assert "hidden_since" not in luis.until(lambda frame: "level" not in frame["room"]["seats"][0])["room"]["seats"][0]


def test_another_player_can_take_over_from_a_host_who_stays_away(server):
    server.clock.freeze()
    ana, luis, _ = server.table()
    assert "is here" in refused(luis.try_room("take_host"), "forbidden")
    ana.close()
    luis.until(lambda frame: not frame["room"]["host_online"])
    server.clock.advance(59)
    assert "Try again in" in refused(luis.try_room("take_host"), "forbidden")
    server.clock.advance(1)
    refused(server.connect(luis.stream, NEW_PHONE).try_room("take_host"), "forbidden")
    assert luis.room("take_host")["room"]["host"] == 1
    luis.room("remove", seat=0)
    luis.room("end")
    luis.room("rematch")
    luis.room("make_host", seat=1)
    refused(luis.try_room("start"), "forbidden")


def test_a_personal_link_moves_a_seat_until_it_is_replaced(server):
    _, luis, marta = server.table()
    recover = f"/api/rooms/{luis.stream}/recover"
    key = link_key(server, luis)
    assert key != luis.token
    moved = server.post(recover, {"key": key}).json()
    assert server.connect(luis.stream, moved["token"]).frame["seat"] == moved["seat"] == 1
    assert server.post(recover, {"key": key}, marta.token).status_code == 409
    link_key(server, luis, revoke=True)
    assert server.post(recover, {"key": key}).status_code == 403
    assert server.connect(luis.stream, moved["token"]).frame["seat"] is None
    assert server.post(f"/api/rooms/{luis.stream}/links", {"seat": 0}, luis.token).status_code == 403


def test_a_player_with_no_phone_moves_to_their_own(server):
    (ana,) = server.table(names=["Ana"], players=["Sam"])
    assert server.post(f"/api/rooms/{ana.stream}/recover", {"key": link_key(server, ana, seat=1)}).json()["seat"] == 1
    assert ana.sync()["you"]["seats"] == [0]


def test_a_seat_moves_to_a_new_phone_only_with_the_hosts_approval(server):
    ana, luis, marta = server.table()
    new = server.connect(ana.stream, NEW_PHONE)
    for admit in False, True:
        assert new.room("knock", seat=1)["seat"] is None
        (knock,) = ana.sync()["you"]["knocks"]
        assert "knocks" not in marta.sync()["you"]
        refused(new.try_room("answer_knock", knock=knock["knock"], admit=True), "forbidden")
        ana.room("answer_knock", knock=knock["knock"], admit=admit)
        assert (new.sync()["seat"], luis.sync()["seat"]) == ((1, None) if admit else (None, 1))


def test_a_seat_passes_to_someone_else_with_its_hand_but_never_with_money(server):
    ana, luis, marta = server.table("train")
    hands = [client.frame["view"]["hand"] for client in (luis, marta)]
    new = server.connect(ana.stream, NEW_PHONE)
    (knock,) = new.room("knock", seat=1, name="Sam")["you"]["knocks"]
    ana.room("answer_knock", knock=knock["knock"], admit=True)
    assert (new.sync()["view"]["hand"], luis.sync()["view"]["hand"]) == (hands[0], None)
    assert ana.room("give_seat", seat=2, name="Tom")["you"]["seats"] == [0, 2]
    assert ana.room("give_seat", seat=2, level="expert")["room"]["seats"][2]["bot"] is True
    assert "money" in refused(server.table()[0].try_room("give_seat", seat=1, name="Sam"), "illegal")


def test_the_host_has_an_absent_player_rolled_for(server):
    ana, luis, _ = server.table()
    turn = ana.act({"type": "roll"})["turn"]
    refused(ana.try_room("play_for", turn=turn), "illegal")
    luis.close()
    ana.until(lambda frame: not online(frame)[1])
    assert ana.room("play_for", turn=turn)["view"]["to_move"] == 2
    refused(ana.try_room("play_for", turn=turn), "stale")


def test_a_bot_plays_a_lent_seat_until_its_player_returns(server):
    ana, luis = server.table(names=["Ana", "Luis"])
    refused(ana.try_room("lend_seat", seat=1), "illegal")
    luis.close()
    ana.until(lambda frame: not online(frame)[1])
    ana.room("lend_seat", seat=1, level="expert")
    turn = ana.act({"type": "roll"})["turn"]
    ana.until(lambda frame: frame["turn"] > turn and frame["legal"])
    luis.open()
    assert luis.until(lambda frame: "level" not in frame["room"]["seats"][1])["seat"] == 1


def test_the_clock_finishes_a_turn(server):
    server.clock.freeze()
    ana, _ = server.table(names=["Ana", "Luis"], turn_seconds=30)
    assert ana.frame["seconds_left"] == 30
    server.clock.advance(30)
    view = ana.sync()["view"]
    assert (view["to_move"], bool(view["opening"][0])) == (1, True)


def test_the_clock_waits_while_every_human_is_away(server):
    opened = server.created("/api/rooms", {"game": "mexico", "name": "Ana", "bots": ["casual"]})
    ana = server.connect(opened["room"], opened["token"])
    ana.room("reorder", order=[1, 0])
    ana.room("start")
    ana.until(lambda frame: frame["legal"])
    ana.room("configure", turn_seconds=600)
    ana.close()
    watcher = server.connect(opened["room"])
    left = watcher.until(lambda frame: not online(frame)[1])
    server.clock.advance(601)
    assert watcher.sync()["seq"] == left["seq"]
    ana.open()
    rewound = ana.until(lambda frame: frame["seq"] > left["seq"])
    assert (rewound["turn"], rewound["seconds_left"] > 0) == (left["turn"], True)
