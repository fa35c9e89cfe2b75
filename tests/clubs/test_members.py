"""Who gets into a club, and who does not."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from cantina.core import tokens
from tests.clubs.regulars import Regulars, key_of, refusal
from tests.serving import cantina, refused

OPEN_TO_LINKS = ("/door", "/join")


@pytest.fixture
def club(server):
    return Regulars(server)


def routes(club):
    """Every route of a club that the server describes, so that a new one is tried too."""
    values = {
        "club": club.id,
        "member": "m1",
        "entry": 1,
        "link": "invite",
        "knock": "k1",
        "source": "x",
        "extension": "xlsx",
    }
    found = [
        (method.upper(), path.format(**values))
        for path, methods in club.server.get("/openapi.json").json()["paths"].items()
        for method in methods
        if path.startswith("/api/clubs/{club}") and not path.endswith(OPEN_TO_LINKS)
    ]
    assert len(found) > 20
    return found


def assert_shut_out(club, token):
    for method, path in routes(club):
        assert "for its members" in refusal(club.server.request(method, path, token, json={}), 403), path
    refused(club.server.connect(f"club/{club.id}", token).first, "forbidden")
    refusal(club.server.post("/api/rooms", {"game": "mexico", "name": "Luis", "club": club.id}, token), 403)
    assert club.id not in club.server.get("/api/clubs", token).text


def test_a_strangers_token_opens_nothing(club):
    room = club.table("Ana", "Luis", start=False).stream
    stranger = Regulars(club.server).tokens["Ana"]
    for token in None, stranger:
        assert_shut_out(club, token)
        refusal(club.server.post(f"/api/rooms/{room}/seats", {"name": "Marta"}, token), 403)
    for key in "", tokens.new_token(), Regulars(club.server).key():
        refusal(club.server.post(f"/api/clubs/{club.id}/door", {"key": key}), 403)
        refusal(club.knock(key, member="m2"), 403)
    page = club.server.get(f"/c/{club.id}").text
    assert "Thursdays" not in page
    assert "Luis" not in page


def test_a_name_is_claimed_once_and_then_needs_approval(club):
    club.join("Luis")
    second = club.knock(club.key(), member=club.ids["Luis"]).json()
    assert (second["member"], second["waiting"]) == (None, True)
    socket = club.server.connect(f"club/{club.id}", second["token"])
    assert (socket.first["type"], socket.first["name"]) == ("waiting", "Luis")
    refusal(club.server.get(f"/api/clubs/{club.id}", second["token"]), 403)
    assert "Luis is on the roster already" in refusal(club.knock(club.key(), name="LUIS"), 409)
    assert club.read(by="Luis")["knocks"] == []
    (knock,) = club.read()["knocks"]
    refusal(club.post(f"/knocks/{knock['id']}", {"admit": True}, by="Luis"), 403)
    club.do(f"/knocks/{knock['id']}", {"admit": True})
    assert socket.until(lambda frame: frame)["you"] == club.ids["Luis"]


def test_a_declined_knock_is_sent_away(club):
    token = club.knock(club.key(), member=club.ids["Ana"]).json()["token"]
    club.do(f"/knocks/{club.read()['knocks'][0]['id']}", {"admit": False})
    assert_shut_out(club, token)


def test_a_personal_link_works_until_it_is_replaced_or_signed_out(club):
    club.join("Luis")
    luis = f"/members/{club.ids['Luis']}"
    old, new = (key_of(club.do(f"{luis}/link", by="Luis")["link"]) for _ in range(2))
    refusal(club.knock(old), 403)
    tablet = club.knock(new).json()
    assert tablet["member"] == club.ids["Luis"]
    refusal(club.post(f"/members/{club.ids['Ana']}/link", by="Luis"), 403)
    assert "no admin" in refusal(club.knock(new, club.tokens["Ana"]), 422)
    club.do(f"{luis}/sign-out", by="Luis")
    assert_shut_out(club, tablet["token"])
    refusal(club.knock(new), 403)
    assert club.read(by="Luis")["you"] == club.ids["Luis"]


def test_a_replaced_invite_link_lets_nobody_in_and_members_stay(club):
    old = club.join("Luis").key()
    refusal(club.post("/links/invite", by="Luis"), 403)
    new = key_of(club.do("/links/invite")["link"])
    assert "no longer works" in refusal(club.knock(old, member=club.ids["Sam"]), 403)
    assert club.knock(new, name="Priya").json()["member"] == "m5"
    assert club.read(by="Luis")["members"][-1]["name"] == "Priya"


def test_the_read_only_link_reads_all_and_changes_nothing_until_it_is_replaced(club):
    club.owe("Luis", "Ana", 500)
    club.do("/next-night", {"at": (datetime.now(UTC) + timedelta(days=2)).isoformat()})
    token = club.knock(club.key("view"), member=club.ids["Sam"]).json()["token"]
    for method, path in routes(club):
        allowed = method == "GET" and "/links/" not in path
        assert club.server.request(method, path, token, json={}).status_code == (200 if allowed else 403), path
    refusal(club.server.post("/api/rooms", {"game": "mexico", "name": "Sam", "club": club.id}, token), 403)
    club.do("/links/view")
    assert_shut_out(club, token)


def test_a_retired_members_devices_get_in_nowhere_and_their_money_stays(club):
    club.join("Luis")
    token, invite, view = club.tokens["Luis"], club.key(), club.key("view")
    personal = key_of(club.do(f"/members/{club.ids['Luis']}/link")["link"])
    finished, running = club.mexico("Ana", "Luis", by="Luis"), club.table("Luis", "Marta", by="Luis")
    page = club.server.connect(f"club/{club.id}", token)
    club.do(f"/members/{club.ids['Luis']}", {"retired": True})
    while (frame := page.read())["type"] == "state":
        pass
    refused(frame, "forbidden")
    assert_shut_out(club, token)
    refused(finished.try_act({"type": "undo"}), "forbidden")
    refused(running.try_act({"type": "lost", "loser": 1}), "forbidden")
    for key, body in (invite, {"member": club.ids["Sam"]}), (invite, {"name": "Lewis"}), (view, {}):
        refusal(club.knock(key, token, **body), 403)
    assert "retired" in refusal(club.knock(invite, member=club.ids["Luis"]), 403)
    assert "no longer works" in refusal(club.knock(personal), 403)
    refusal(club.server.post(f"/api/rooms/{running.stream}/links", {}, token), 422)
    assert club.plan() == [("Luis", "Ana", 500)]
    assert club.pay("Luis", "Ana", 500).status_code == 201
    club.do(f"/members/{club.ids['Luis']}", {"retired": False})
    assert club.read(by="Luis")["you"] == club.ids["Luis"]


def test_a_merge_joins_money_phones_and_a_game_under_way(club):
    club.join("Sam")
    club.mexico("Ana", "Sam")
    table = club.table("Ana", "Sam", rules={"stake": 200, "increment": 200})
    refusal(club.post(f"/members/{club.ids['Luis']}/merge", {"into": club.ids["Sam"]}, by="Sam"), 403)
    club.do(f"/members/{club.ids['Sam']}/merge", {"into": club.ids["Luis"]})
    assert table.act({"type": "lost", "loser": 1})["room"]["seats"][1]["name"] == "Luis"
    assert club.balances() == {"Ana": 700, "Luis": -700, "Marta": 0}
    assert club.read(by="Sam")["you"] == club.ids["Luis"]
    assert club.do("/members", {"names": ["Sam"]}) == [{"id": "m5", "name": "Sam"}]


def test_a_club_keeps_an_admin(club):
    ana, luis = (f"/members/{club.ids[name]}" for name in ("Ana", "Luis"))
    for change in {"admin": False}, {"retired": True}:
        assert "no admin" in refusal(club.post(ana, change), 422)
    assert "not joined" in refusal(club.post(luis, {"admin": True}), 422)
    club.join("Luis")
    for path, change in (luis, {"admin": True}), (ana, {"name": "Anna"}), (ana, {"retired": True}):
        refusal(club.post(path, change, by="Luis"), 403)
    club.do(luis, {"admin": True})
    club.do(ana, {"admin": False})
    assert [each["admin"] for each in club.read()["members"]] == [False, True, False, False]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"members": []}, "“Names” cannot be empty"),
        ({"members": ["Ana", "ANA"]}, "Ana is on the roster already"),
        ({"members": ["Ana", " "]}, "cannot be empty"),
        ({"currency": "Doubloons"}, "not a currency"),
        ({"time_zone": "../../etc/passwd"}, "not a time zone"),
        ({"rules": {"chess": {}}}, "no game called"),
        ({"rules": {"mexico": {"stake": 7}}}, "whole number of lives"),
    ],
)
def test_a_bad_club_names_its_fault(server, change, cause):
    response = server.post("/api/clubs", {"name": "Thursdays", "currency": "USD", "members": ["Ana"], **change})
    assert response.is_client_error
    assert cause in response.json()["message"]


def test_a_retry_founds_one_club(server):
    body = {"id": tokens.new_token(), "name": "Thursdays", "currency": "USD", "members": ["Ana"]}
    assert server.created("/api/clubs", body) == server.created("/api/clubs", body)


def test_games_take_the_clubs_currency_and_house_rules(club):
    club.do("/settings", {"currency": "jpy", "time_zone": "asia/tokyo", "rules": {"mexico": {"stake": 1000}}})
    room = club.table("Ana", "Luis").frame["room"]
    assert (room["currency"], room["rules"]["stake"], club.read()["time_zone"]) == ("JPY", 1000, "Asia/Tokyo")
    assert "books are in JPY" in refusal(club.post("/settings", {"currency": "USD"}), 422)


def test_an_abandoned_lobby_is_put_away_and_comes_back_if_it_starts(club):
    table = club.join("Luis").table("Ana", "Luis", start=False)
    put_away = f"/unfinished/{table.stream}/put-away"
    refusal(club.post(put_away, by="Luis"), 403)
    club.do(put_away)
    assert club.read()["unfinished"] == []
    table.room("start")
    assert "has started" in refusal(club.post(put_away), 422)


def test_deleting_takes_the_name_and_leaves_no_row(club):
    rooms = [club.join("Luis").mexico("Ana", "Luis").stream, club.table("Ana", "Sam").stream]
    refusal(club.post("/delete", {"name": "Thursdays"}, by="Luis"), 403)
    assert "type its name" in refusal(club.post("/delete", {"name": "Fridays"}), 422)
    club.do("/delete", {"name": " thursdays"})
    refusal(club.get(), 404)
    assert [club.server.get(f"/api/rooms/{room}/ledger").status_code for room in rooms] == [404, 404]
    with closing(sqlite3.connect(club.server.file)) as db:
        assert not [line for line in db.iterdump() if any(gone in line for gone in [club.id, *rooms])]


def test_the_servers_owner_restores_an_admin_and_no_secret_is_stored(server):
    club = Regulars(server, name="The Lost Phone")
    assert "No club" in cantina("admin-link", "Nobody’s", db=server.db).stderr
    link = cantina("admin-link", "the lost phone", db=server.db, public_url="https://pub.example").stdout.strip()
    assert link.startswith(f"https://pub.example/c/{club.id}#key=")
    assert server.post(f"/api/clubs/{club.id}/door", {"key": key_of(link)}).json()["way"] == "admin"
    club.tokens["Sam"] = club.knock(key_of(link), member=club.ids["Sam"]).json()["token"]
    refusal(club.knock(key_of(link), member=club.ids["Luis"]), 403)
    personal = key_of(club.do(f"/members/{club.ids['Ana']}/link", by="Sam")["link"])
    secrets = [key_of(link), personal, club.key(), club.key("view"), *club.tokens.values()]
    with closing(sqlite3.connect(server.file)) as db:
        stored = "".join(db.iterdump())
    assert not [secret for secret in secrets if secret in stored]
    exported = "".join(club.get(path).text for path in ("", "/club.json", "/ledger.csv", "/history"))
    assert not [secret for secret in secrets if secret in exported or tokens.digest(secret) in exported]


def test_a_phone_retired_after_a_game_stays_out_when_the_game_is_reopened(club):
    club.join("Luis")
    luis = club.mexico("Ana", "Luis", by="Luis")
    club.server.created(f"/api/rooms/{luis.stream}/seats", {"name": "Ana"}, club.tokens["Ana"])
    club.do(f"/members/{club.ids['Luis']}", {"retired": True})
    club.server.connect(luis.stream, club.tokens["Ana"]).act({"type": "undo"})
    assert not any(club.balances().values())
    refused(luis.try_act({"type": "lost", "loser": 0}), "forbidden")
