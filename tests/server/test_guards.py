import json
import sqlite3

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from cantina.streams.subscribers import MOST_CONNECTIONS, MOST_FROM_ONE_DEVICE
from cantina.web import limits
from tests.serving import Server, refused

ROOM = {"game": "mexico", "name": "Ana"}


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    """With its rate limits on, behind a proxy that it trusts: each test comes from an address of its own."""
    with Server(tmp_path_factory.mktemp("guarded"), rate_limits="on", trusted_proxies="127.0.0.1") as server:
        yield server


def via(address):
    return {"headers": {"X-Forwarded-For": address}}


def test_64_guests_behind_one_router_get_in(guarded):
    for _ in range(8):
        opened = guarded.created("/api/rooms", ROOM)
        for number in range(8):
            assert guarded.get("/api/codes/AAAA").status_code == 404, "each may mistype once"
            assert guarded.get(f"/api/codes/{opened['code']}").status_code == 200
            token = guarded.created(f"/api/rooms/{opened['room']}/seats", {"name": f"Guest {number}"})["token"]
            assert guarded.connect(opened["room"], token).frame["seat"] == number + 1


def test_guessing_codes_is_cut_off_for_that_address_alone(guarded):
    code = guarded.created("/api/rooms", ROOM)["code"]
    guesses = (guarded.get("/api/codes/AAAA", **via("203.0.113.1")) for _ in range(2 * limits.WRONG_CODES.most + 1))
    stopped = next(response for response in guesses if response.status_code != 404)
    assert (stopped.status_code, stopped.json()["code"], "Retry-After" in stopped.headers) == (
        429,
        "rate_limited",
        True,
    )
    assert guarded.get(f"/api/codes/{code}", **via("203.0.113.2")).status_code == 200


def test_opening_rooms_without_end_is_cut_off(guarded):
    tries = (guarded.post("/api/rooms", ROOM, **via("203.0.113.3")) for _ in range(2 * limits.OPENINGS.most + 1))
    assert "Too many new rooms" in next(response for response in tries if response.status_code != 201).text


def test_a_flood_of_messages_is_refused_and_the_others_play_on(guarded):
    table = guarded.table()
    flooder = guarded.connect(table.room)
    for _ in range(40):
        for _ in range(50):
            flooder.send({"type": "ping"})
        if "rate_limited" in [flooder.read().get("code") for _ in range(50)]:
            break
    assert any(frame.get("code") == "rate_limited" for frame in flooder.heard)
    table.sync().move()


def test_a_full_server_says_so(tmp_path):
    with Server(tmp_path, max_sockets=3) as server:
        table = server.table()
        assert "full" in refused(server.connect(table.room).first, "rate_limited")


def test_sizes_are_limited_even_with_rate_limits_off(server):
    assert server.post("/api/rooms", {**ROOM, "title": "x" * limits.MOST_BODY_BYTES}).status_code == 413
    deep = json.loads("[" * 20 + "]" * 20)
    assert "nested" in server.post("/api/rooms", {**ROOM, "rules": {"x": deep}}).json()["message"]
    ana, *_ = server.table()
    ana.send({"type": "act", "id": "deep", "action": {"x": deep}})
    assert "nested" in refused(ana.read(), "malformed")
    ana.send({"type": "ping", "padding": "x" * limits.MOST_FRAME_BYTES})
    with pytest.raises(ConnectionClosed) as closed:
        ana.read()
    assert closed.value.rcvd.code == 1009


def test_another_site_cannot_act_with_a_players_cookie(server):
    room, (token, *_) = server.open_room()
    address = f"ws://127.0.0.1:{server.port}/ws/{room}"
    for origin, allowed in (server.url, True), ("http://other.example", False), ("null", False):
        headers = {"Cookie": f"cantina={token}", "Origin": origin}
        assert server.post(f"/api/rooms/{room}/links", {}, headers=headers).status_code == (201 if allowed else 403)
        try:
            with connect(address, additional_headers=headers, proxy=None) as socket:
                seat = json.loads(socket.recv())["seat"]
        except InvalidStatus:
            seat = "refused"
        assert seat == (0 if allowed else "refused")


def test_a_proxys_headers_are_trusted_only_when_told(server, guarded):
    https = {"X-Forwarded-Proto": "https", "Host": "games.example.org"}
    for each, trusted in (server, False), (guarded, True):
        opened = each.post("/api/rooms", ROOM, headers=https)
        cookie = opened.headers["set-cookie"]
        assert ("HttpOnly" in cookie, "SameSite=lax" in cookie, "Secure" in cookie) == (True, True, trusted)
        link = each.post(f"/api/rooms/{opened.json()['room']}/invite", headers=https).json()["link"]
        assert link.startswith(f"{'https' if trusted else 'http'}://games.example.org/r/")


def test_pages_are_strict_private_and_change_nothing(server):
    table = server.table(names=["Zacarías", "Luis"])
    page = server.get(f"/r/{table.room}")
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    assert (page.headers["referrer-policy"], page.headers["x-robots-tag"]) == ("no-referrer", "noindex, nofollow")
    assert "Zacarías" not in page.text, "a chat app's preview shows no names"
    assert table[0].sync()["seq"] == table[1].frame["seq"]


def test_tokens_are_neither_stored_nor_logged_and_metrics_name_nobody(guarded):
    table = guarded.table(names=["Zacarías", "Luis"])
    link = guarded.created(f"/api/rooms/{table.room}/links", {}, table[0].token)["link"]
    kept = "".join(sqlite3.connect(guarded.file).iterdump()) + guarded.log
    assert table.room in kept
    assert not any(secret in kept for secret in [table[0].token, table[1].token, link.partition("=")[2]])
    metrics = guarded.get("/metrics").text
    assert "cantina_commits_total" in metrics
    assert not any(private in metrics for private in [table.room, "Zacar"])


def test_a_crowd_of_spectators_locks_no_player_out(server):
    room, (token, *_) = server.open_room()
    crowd = [server.connect(room, f"{number // MOST_FROM_ONE_DEVICE:043}") for number in range(MOST_CONNECTIONS)]
    refused(server.connect(room).first, "rate_limited")
    assert server.connect(room, token).frame["seat"] == 0
    for spectator in crowd:
        spectator.close()
