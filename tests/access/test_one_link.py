"""One link for all of a person's rooms, clubs and nights, and signing a device out of all of them."""

import signal
import sqlite3
from contextlib import closing

import pytest

from cantina.access.devices import MOST_DEVICES
from cantina.core.tokens import digest, new_token
from tests.access.places import AtANight, InAClub, InARoom
from tests.clubs.regulars import Regulars, key_of, refusal
from tests.serving import Server, cantina, eventually, refused

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/17.5 Mobile/15E148 Safari/604.1"
)


def key(server, token, **body):
    return key_of(server.created("/api/me/link", body or None, token)["link"])


def recover(server, key, token=None, headers=None, **body):
    response = server.post("/api/me/recover", {"key": key, **body}, token, headers=headers)
    assert response.status_code == 200, response.text
    return response.json()["token"]


def devices(server, token):
    return server.get("/api/me", token).json()["devices"]


def sign_out(server, token, gone):
    (listed,) = (each["id"] for each in devices(server, gone) if each["this"])
    return server.post(f"/api/me/devices/{listed}/sign-out", None, token)


def tables(server, token):
    return [each["room"] for each in server.get("/api/tables", token).json()]


def open_room(server, token, **body):
    return server.created("/api/rooms", {"game": "train", "name": "Luis", **body}, token)["room"]


def enter(place, token):
    """As Luis, by that place's own link."""
    assert place.follow(place.link("Luis"), token) is None
    return place


@pytest.fixture
def luis():
    return new_token()


@pytest.fixture
def places(server, luis):
    return [enter(kind(server), luis) for kind in (InARoom, InAClub, AtANight)]


def who(places, token):
    return [place.who(token) for place in places]


def test_one_key_opens_every_place_and_those_joined_later_and_older_links_go_on_working(server, luis, places):
    old = [place.link("Luis") for place in places]
    kept = key(server, luis)
    since = enter(InARoom(server), luis)
    assert key(server, luis) == kept
    tablet = recover(server, kept)
    assert recover(server, kept, tablet) == tablet
    assert who([*places, since], tablet) == who([*places, since], luis) == ["Luis"] * 4
    later = [enter(kind(server), tablet) for kind in (InARoom, InAClub, AtANight)]
    eventually(lambda: who(later, luis) == ["Luis"] * 3)
    assert [place.follow(each, new_token()) for place, each in zip(places, old, strict=True)] == [None] * 3


def test_a_key_works_as_people_type_and_paste_it(server, luis):
    room, link = open_room(server, luis), server.created("/api/me/link", None, luis)["link"]
    plain = key_of(link)
    for typed in (
        f" {plain.lower()}\n",
        plain.replace("-", "").replace("0", "O").replace("1", "l"),
        plain.replace("-", " – "),
        f"\u200e{plain}\u00a0",
        f"My link: https://an-old-address.example/me#key={plain}. Keep it!",
        link.replace("#key=", "%23key%3D"),
    ):
        assert tables(server, recover(server, typed)) == [room]
    assert "this has 16" in refusal(server.post("/api/me/recover", {"key": plain[:-5]}), 403)
    assert "opens nothing" in refusal(server.post("/api/me/recover", {"key": plain[::-1]}), 403)
    assert server.post("/api/me/link").status_code == 403


@pytest.mark.parametrize("bring", [False, True])
def test_a_browser_loses_no_table_and_shares_its_earlier_ones_only_if_it_asks(server, luis, bring):
    laptop, both = new_token(), InARoom(server)
    enter(both, luis)
    both.follow(both.link("Marta"), laptop)
    mine, its = open_room(server, luis), open_room(server, laptop)
    order = tables(server, luis)
    assert server.post("/api/me/whose", {"key": key(server, luis)}, laptop).json() == {"names": ["Luis"], "own": False}
    recover(server, key(server, luis), laptop, bring=bring)
    assert tables(server, laptop) == [its, mine, both.id]
    assert tables(server, luis) == [its] * bring + order
    assert (both.who(luis), both.who(laptop)) == ("Luis", "Marta")
    assert sign_out(server, luis, laptop).status_code == 204
    assert tables(server, laptop) == [its] * (not bring) + [both.id]


def test_a_device_is_listed_and_signed_out_everywhere_with_every_link_that_it_could_hold(server, luis, places):
    kept = key(server, luis)
    lost = recover(server, kept, headers={"User-Agent": IPHONE})
    its_key = key(server, lost)
    its_link = key_of(server.created(f"{places[0].api}/links", {}, lost)["link"])
    watching = server.connect(places[0].stream, lost)
    listed = [(each["this"], each["linked"], each["browser"], each["system"]) for each in devices(server, luis)]
    assert listed == [(True, True, "", ""), (False, True, "Mobile Safari", "iOS"), *[(False, False, "", "")] * 3]
    assert sign_out(server, places[0].tokens["Marta"], lost).status_code == 409
    assert [sign_out(server, luis, lost).status_code for _ in range(2)] == [204, 409]
    assert (who(places, lost), who(places, luis)) == ([None] * 3, ["Luis"] * 3)
    assert watching.sync()["you"]["seats"] == []
    assert [server.post("/api/me/recover", {"key": each}).status_code for each in (kept, its_key)] == [403, 403]
    assert places[0].follow(its_link, lost) == "forbidden"
    assert who(places, recover(server, key(server, luis))) == ["Luis"] * 3
    let_in_there = places[2].tokens["Luis"]
    assert (sign_out(server, luis, let_in_there).status_code, places[2].who(let_in_there)) == (204, None)


def test_replacing_the_link_ends_it_and_signs_nobody_out_and_the_only_device_stays(server, luis):
    room, kept = open_room(server, luis), key(server, luis)
    assert "only device" in refusal(sign_out(server, luis, luis), 422)
    tablet = recover(server, kept)
    assert key(server, tablet, replace=True) != kept
    assert server.post("/api/me/recover", {"key": kept}).status_code == 403
    assert tables(server, luis) == tables(server, tablet) == [room]


def test_one_device_too_many_signs_out_the_oldest_whose_link_was_not_kept(server, luis):
    room, kept = open_room(server, luis), key(server, luis)
    others = [recover(server, kept) for _ in range(MOST_DEVICES)]
    assert [tables(server, each) for each in (luis, *others)] == [[room], [], *[[room]] * (MOST_DEVICES - 1)]


@pytest.mark.parametrize("kind", [InARoom, InAClub, AtANight])
def test_a_device_that_a_host_signed_out_does_not_follow_its_person_back_in(server, kind):
    place = kind(server)
    lost = place.tokens["Luis"]
    laptop = recover(server, key(server, lost))
    new, knock = place.knocking("Luis")
    place.answer(place.tokens["Ana"], knock, True, sign_out=True)
    recover(server, key(server, new), laptop, bring=True)
    assert [place.who(each) for each in (new, laptop, lost)] == ["Luis", "Luis", None]
    assert place.who(recover(server, key(server, lost))) is None


def test_a_reader_of_a_club_stays_a_reader_until_they_join(server, luis):
    club = Regulars(server)
    club.knock(club.key("view"), luis)
    club.tokens["tablet"] = recover(server, key(server, luis))
    assert club.read(by="tablet")["you"] is None
    club.knock(club.key(), luis, member=club.ids["Luis"])
    eventually(lambda: club.read(by="tablet")["you"] == club.ids["Luis"])


def test_a_clubs_sign_out_reaches_its_finished_tables_and_its_nights(server):
    club = Regulars(server).join("Luis")
    lost = club.tokens["Luis"]
    tablet = recover(server, key(server, lost))
    finished = club.mexico("Luis", "Ana", by="Luis")
    night = server.created("/api/nights", {"game": "train", "name": "Ana", "club": club.id}, club.tokens["Ana"])[
        "night"
    ]
    server.created(f"/api/nights/{night}/guests", {"name": "Luis"}, lost)
    guest = server.connect(f"night/{night}", lost)
    eventually(lambda: tables(server, tablet) and server.get("/api/nights", tablet).json())
    club.do(f"/members/{club.ids['Luis']}/sign-out")
    finished.until(lambda frame: frame["you"]["seats"] == [])
    guest.until(lambda frame: frame["you"]["guest"] is None)
    refused(finished.try_room("rematch"), "forbidden")
    eventually(
        lambda: not any(tables(server, each) or server.get("/api/nights", each).json() for each in (lost, tablet))
    )


def test_a_crash_leaves_nothing_half_done_however_many_tables_there_are(tmp_path, luis):
    with Server(tmp_path) as server, closing(sqlite3.connect(server.file, timeout=30)) as database:

        def places_of(token):
            query = "SELECT count(*) FROM memberships WHERE device = ?"
            return database.execute(query, [digest(token)]).fetchone()[0]

        for _ in range(60):
            open_room(server, luis)
        lost = recover(server, key(server, luis))
        assert places_of(lost) == 60
        stop_halfway = "WHEN (SELECT count(*) FROM memberships) < 90 BEGIN SELECT abs(-9223372036854775808); END"
        database.executescript(f"CREATE TRIGGER failing BEFORE DELETE ON memberships {stop_halfway}")
        sign_out(server, luis, lost)
        server.stop(signal.SIGKILL)
        assert 0 < places_of(lost) < 60
        database.executescript("DROP TRIGGER failing")
        server.start()
        eventually(lambda: places_of(lost) == 0)
    assert cantina("check", db=server.db).returncode == 0
