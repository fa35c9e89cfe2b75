"""Hosts with no seat, keepers who leave, and people who come back."""

from tests.clubs.regulars import Regulars
from tests.rooms.test_seats_survive import NEW_PHONE, link_key
from tests.serving import refused


def recovers(server, room, key):
    return server.post(f"/api/rooms/{room}/recover", {"key": key}).status_code == 200


def test_a_host_with_no_seat_makes_entries_as_the_host_though_others_play_on_that_phone(server):
    (ana,) = server.table(names=["Ana"], players=["Sam", "Tom"], mode="score", start=False)
    ana.room("remove", seat=0)
    ana.room("start")
    assert "{seat:-1}" in ana.act({"type": "lost", "loser": 1})["events"][0]["says"]
    assert "{seat:-1}" not in ana.act({"type": "lost", "loser": 0}, seat=1)["events"][0]["says"]


def test_a_game_that_ends_while_paused_can_be_corrected(server):
    ana, luis = server.table("train", ["Ana", "Luis"], mode="score")
    for player in 0, 1:
        ana.act({"type": "score", "round": 1, "player": player, "points": 20})
    ana.room("pause")
    room = luis.room("resign")["room"]
    assert (room["phase"], room["paused"]) == ("over", False)
    assert ana.act({"type": "score", "round": 1, "player": 0, "points": 5})["view"]["scores"] == [[5, 20]]


def test_a_removed_keeper_cannot_return_by_a_link_made_for_a_player_on_their_phone(server):
    ana, luis = server.table("train", ["Ana", "Luis"], start=False)
    luis.room("add_seat", name="Sam")
    key = link_key(server, luis, seat=2)
    ana.room("remove", seat=1)
    assert not recovers(server, ana.stream, key)


def test_nor_can_a_lost_phone_once_its_seat_has_moved(server):
    ana, luis = server.table("train", ["Ana", "Luis"], start=False)
    luis.room("add_seat", name="Sam")
    key = link_key(server, luis, seat=2)
    (knock,) = server.connect(ana.stream, NEW_PHONE).room("knock", seat=1)["you"]["knocks"]
    ana.room("answer_knock", knock=knock["knock"], admit=True)
    assert not recovers(server, ana.stream, key)


def test_nor_can_a_phone_that_was_signed_out(server):
    (ana,) = server.table("train", ["Ana"], players=["Sam"])
    for_sam = link_key(server, ana, seat=1)
    own = link_key(server, ana, revoke=True)
    assert (recovers(server, ana.stream, for_sam), recovers(server, ana.stream, own)) == (False, True)


def test_a_host_who_sits_down_again_has_a_colour_of_their_own(server):
    ana, _ = server.table(names=["Ana", "Luis"], start=False)
    ana.room("remove", seat=0)
    server.created(f"/api/rooms/{ana.stream}/seats", {"name": "Sam"})
    server.created(f"/api/rooms/{ana.stream}/seats", {"name": "Ana"}, ana.token)
    assert [seat["colour"] for seat in ana.sync()["room"]["seats"]] == [1, 0, 2]


def test_a_knock_is_withdrawn_when_its_phone_gets_in_another_way(server):
    ana, luis, _ = server.table(start=False)
    for token, path, body in ("a", "seats", {"name": "Sam"}), ("b", "recover", {"key": link_key(server, luis)}):
        server.connect(ana.stream, token * 43).room("knock", seat=1)
        assert server.post(f"/api/rooms/{ana.stream}/{path}", body, token * 43).is_success
        assert "knocks" not in ana.sync()["you"]


def test_a_former_host_who_only_watches_keeps_no_clock_running(server):
    server.clock.freeze()
    ana, *players = server.table(start=False)
    ana.room("remove", seat=0)
    ana.room("start")
    ana.room("make_host", seat=0)
    turn = players[0].room("configure", turn_seconds=30)["turn"]
    for player in players:
        player.close()
    ana.until(lambda frame: not any(seat["online"] for seat in frame["room"]["seats"]))
    server.clock.advance(31)
    assert ana.sync()["turn"] == turn


def test_a_members_hand_leaves_anothers_phone_when_they_take_the_seat_themselves(server):
    club = Regulars(server).join("Luis")
    ana = club.table("Ana", game="train", mode="play", start=False)
    room = ana.stream
    server.created(f"/api/rooms/{room}/seats", {"name": "Luis"}, club.tokens["Luis"])
    luis = server.connect(room, club.tokens["Luis"])
    ana.room("remove", seat=0)
    assert luis.room("add_seat", name="Ana")["you"]["seats"] == [0, 1]
    server.created(f"/api/rooms/{room}/seats", {"name": "Ana"}, ana.token)
    assert luis.sync()["you"]["seats"] == [0]


def test_two_phones_that_give_their_entries_one_id_can_each_undo_theirs(server):
    table = server.table(mode="score")
    for round_no, phone in enumerate(table[:2], 1):
        phone.act({"type": "lost", "loser": 0, "round": round_no, "replaces": None}, id="1")
    for round_no in 2, 1:
        assert table[2].act({"type": "undo", "round": round_no, "replaces": "1"})["view"]["round"] == round_no


def test_names_that_look_the_same_are_the_same(server):
    (ana,) = server.table(names=["O’Neil ❤\ufe0f"], start=False)
    for name in "o'neil ❤", "O’Neil\u200d ❤\ufe0f", "O’Neil ❤\ufe0f \u2800":
        refused(ana.try_room("add_seat", name=name), "conflict")


def test_an_action_that_waited_for_a_signal_is_stale_in_the_next_game(server):
    ana, luis, _ = server.table()
    ana.room("end")
    ana.room("rematch", game_no=1)
    ana.room("start", game_no=2)
    assert "for game 1" in refused(luis.try_room("resign", game_no=1), "stale")
    refused(ana.try_room("end", game_no=1), "stale")
    refused(luis.try_room("remove", seat=1, game_no=2, in_lobby=True), "stale")
    assert luis.sync()["view"]["pot"] == 0
    assert luis.room("resign", game_no=2)["view"]["pot"] > 0


def test_the_host_moves_players_with_no_phone_to_another_phone(server):
    ana, luis, marta = table = server.table("train", start=False)
    for name in "Sam", "Tom":
        luis.room("add_seat", name=name)
    ana.room("add_bot")
    ana.room("start")
    key = link_key(server, luis, seat=3)
    refused(marta.try_room("move_to_phone", seat=3, to=2), "forbidden")
    for seat, to in (1, 2), (3, 4), (3, 3), (3, 5), (5, 0), (3, 9):
        refused(ana.try_room("move_to_phone", seat=seat, to=to), "illegal")
    ana.room("move_to_phone", seat=3, to=2)
    ana.room("move_to_phone", seat=4)
    assert [client.frame["you"]["seats"] for client in table.sync()] == [[0, 4], [1], [2, 3]]
    assert not recovers(server, ana.stream, key)
    assert server.get(f"/api/rooms/{ana.stream}/games/1/replay?seat=3", luis.token).status_code == 403
