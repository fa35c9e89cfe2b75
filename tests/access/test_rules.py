"""The rules of access hold alike in a room, in a club and at a night."""

import pytest

from cantina.access.devices import MOST_DEVICES
from cantina.access.knocks import MOST_KNOCKS
from cantina.core.tokens import new_token
from tests.access.places import AtANight, InAClub, InARoom
from tests.clubs.regulars import Regulars, key_of
from tests.serving import cantina


@pytest.fixture(params=[InARoom, InAClub, AtANight])
def place(request, server):
    return request.param(server)


def test_a_personal_link_adds_devices_until_it_is_replaced(place):
    old, key = place.link("Luis"), place.link("Luis")
    tablet, laptop = new_token(), new_token()
    assert (place.follow(old, tablet), place.who(tablet)) == ("forbidden", None)
    assert [place.follow(key, token) for token in (tablet, tablet, laptop)] == [None] * 3
    assert [place.who(token) for token in (place.tokens["Luis"], tablet, laptop)] == ["Luis"] * 3


def test_revoking_leaves_only_the_device_that_asks_and_the_new_link(place):
    tablet, old = place.new_phone("Luis"), place.link("Luis")
    key = place.link("Luis", revoke=True)
    assert [place.who(token) for token in (place.tokens["Luis"], tablet)] == ["Luis", None]
    assert [place.follow(each, tablet) for each in (old, key)] == ["forbidden", None]


def test_one_device_too_many_signs_out_the_first(place):
    key, devices = place.link("Luis"), [place.tokens["Luis"]]
    for _ in range(MOST_DEVICES):
        assert place.who(devices[0]) == "Luis"
        devices.append(new_token())
        place.follow(key, devices[-1])
    assert [place.who(token) for token in devices] == [None] + ["Luis"] * MOST_DEVICES


def test_a_phone_in_use_cannot_knock_and_changes_person_by_a_link_only_in_a_club(place):
    marta = place.tokens["Marta"]
    assert place.knock(marta, "Luis") == "conflict"
    outcome = place.follow(place.link("Luis"), marta), place.who(marta)
    assert outcome == ((None, "Luis") if place.kind == "club" else ("conflict", "Marta"))


def test_only_a_host_sees_a_knock_and_admits_it_once(place):
    ana, marta = place.tokens["Ana"], place.tokens["Marta"]
    new, knock = place.knocking("Luis")
    assert (place.who(new), place.knocks(new), place.knocks(marta)) == (None, [knock], [])
    assert [place.answer(by, knock, admit) for by, admit in [(new, True), (marta, True), (marta, False)]] == [
        "forbidden"
    ] * 3
    assert [place.answer(ana, knock, True) for _ in range(2)] == [None, "stale"]
    assert (place.who(new), place.knocks(ana)) == ("Luis", [])


@pytest.mark.parametrize("asked", [{"sign_out": True}, {"sign_out": False}, {}])
def test_letting_a_phone_in_signs_out_the_old_one_and_its_link_if_asked(place, asked):
    key, (new, knock) = place.link("Luis"), place.knocking("Luis")
    assert place.answer(place.tokens["Ana"], knock, True, **asked) is None
    old = place.who(place.tokens["Luis"]), place.follow(key, new_token())
    assert old == ((None, "forbidden") if asked.get("sign_out", place.signs_out_by_default) else ("Luis", None))
    assert place.who(new) == "Luis"


def test_the_phone_that_says_yes_is_never_signed_out(place):
    ana, tablet = place.tokens["Ana"], place.new_phone("Ana")
    new, knock = place.knocking("Ana")
    place.answer(ana, knock, True, sign_out=True)
    assert [place.who(token) for token in (ana, tablet, new)] == ["Ana", None, "Ana"]


def test_a_knock_is_declined_withdrawn_replaced_or_overtaken_by_a_link(place):
    ana = place.tokens["Ana"]
    (declined, first), (withdrawn, second), (linked, _), (again, fourth) = (place.knocking("Luis") for _ in range(4))
    assert (place.answer(ana, first, False), place.answer(withdrawn, second, False)) == (None, None)
    place.follow(place.link("Marta"), linked)
    place.knock(again, "Marta")
    (left,) = place.knocks(ana)
    assert left != fourth
    place.answer(ana, left, True, sign_out=False)
    assert [place.who(token) for token in (declined, withdrawn, linked, again)] == [None, None, "Marta", "Marta"]


def test_one_knock_too_many_closes_the_oldest(place):
    _, oldest = place.knocking("Luis")
    for _ in range(MOST_KNOCKS):
        place.knock(new_token(), "Luis")
    knocks = place.knocks(place.tokens["Ana"])
    assert (len(knocks), oldest in knocks) == (MOST_KNOCKS, False)


def test_the_servers_owner_lets_a_rooms_lone_host_back_in(server):
    opened = server.created("/api/rooms", {"game": "train", "name": "Ana", "players": ["Sam"], "start": True})
    link = cantina("admin-link", opened["code"].lower(), db=server.db).stdout.strip()
    token = server.post(f"/api/rooms/{opened['room']}/recover", {"key": key_of(link)}).json()["token"]
    you = server.connect(opened["room"], token).frame["you"]
    assert (you["host"], you["seats"]) == (True, [0, 1])
    refused = cantina("admin-link", f"{server.url}/r/{Regulars(server).table('Ana', 'Sam').stream}", db=server.db)
    assert (refused.stdout, refused.stderr.strip()) == ("", "Seats here belong to the club. Get back in from its page.")


def test_a_page_renews_a_cookie_and_never_makes_one(server):
    for path in "/", f"/r/{InARoom(server).id}", "/no-such-page":
        assert "set-cookie" not in server.get(path).headers
    token = server.post("/api/me").cookies["cantina"]
    for method, path in ("GET", "/"), ("POST", "/api/me"):
        assert server.request(method, path, headers={"Cookie": f"cantina={token}"}).cookies["cantina"] == token
