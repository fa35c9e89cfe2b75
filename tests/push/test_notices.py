"""Who is told what, and when."""

import time

import pytest

from cantina.core.tokens import new_token
from cantina.push.endpoints import is_push_service
from cantina.push.subscriptions import MOST_SUBSCRIPTIONS
from cantina.store.device_schema import push_subscriptions
from tests.access.places import AtANight, InAClub, InARoom
from tests.nights.hosting import Night
from tests.push.waiting import count, drain, finish_turn, leave, run_for, run_until
from tests.serving import Server

TURN = "It is your turn."


@pytest.fixture(scope="module")
def server(tmp_path_factory, push):
    with Server(tmp_path_factory.mktemp("push"), push_hosts=push.host) as running:
        yield running


def two_at_a_table(server):
    """The one who is to move, and the other."""
    table = server.table(names=("Ana", "Luis"))
    mover = table.mover()
    return mover, next(client for client in table if client is not mover)


def test_a_turn_is_told_once_in_time_signed_and_encrypted_with_a_badge(server, push):
    mover, absent = two_at_a_table(server)
    elsewhere = {"game": "mexico", "name": "Ana", "players": ["Sam"], "start": True}
    server.connect(server.created("/api/rooms", elsewhere, absent.token)["room"], absent.token)
    browser, present = (push.subscribe(server, each.token) for each in (absent, mover))
    leave(absent, mover)
    server.clock.freeze()
    finish_turn(mover)
    (notice,) = run_for(2, lambda: browser.notices, server)
    drain(server)
    assert (browser.texts, present.texts) == ([TURN], [])
    said = {"title": "Mexico: Ana and Luis", "body": TURN, "lang": "en", "url": f"/r/{mover.stream}", "badge": 2}
    assert notice == {"id": notice["id"], **said}
    assert server.get("/api/push/badge", absent.token).json() == {"waiting": 2}
    headers, _ = browser.requests[0]
    assert (headers["Content-Encoding"], headers["Urgency"], int(headers["TTL"]) > 3600) == ("aes128gcm", "high", True)
    assert (len(headers["Topic"]), mover.stream in headers["Topic"]) == (32, False)
    claims = browser.claims(server.get("/api/push/key").json()["key"])
    assert (claims["aud"], claims["sub"]) == (f"http://{push.host}", "https://127.0.0.1")
    assert 0 < claims["exp"] - time.time() < 24 * 3600


@pytest.mark.parametrize(("seconds", "told"), [(0, [TURN]), (10, [TURN]), (None, [])])
def test_a_page_that_is_hidden_or_has_fallen_silent_is_not_looking(server, push, seconds, told):
    mover, other = two_at_a_table(server)
    browser = push.subscribe(server, other.token)
    server.clock.freeze()
    other.send({"type": "in_view", "seconds": seconds})
    other.sync()
    finish_turn(mover)
    run_for(19, lambda: browser.texts == told, server)
    drain(server)
    assert browser.texts == told


def test_nobody_is_told_who_looks_on_another_device_or_has_moved_already(server, push):
    mover, other = two_at_a_table(server)
    key = server.created("/api/me/link", None, other.token)["key"]
    tablet = server.post("/api/me/recover", {"key": key}).json()["token"]
    browser = push.subscribe(server, tablet)
    finish_turn(mover)
    drain(server)
    assert browser.texts == []
    other.sync()
    leave(other, mover)
    assert server.post(f"/api/rooms/{mover.stream}/nudge", {"seat": other.frame["seat"]}, mover.token).json()["sent"]
    drain(server)
    assert len(browser.texts) == 1

    mover, other = two_at_a_table(server)
    browser = push.subscribe(server, other.token)
    server.clock.freeze()
    finish_turn(mover)
    other.sync()
    finish_turn(other)
    other.close()
    drain(server)
    assert browser.texts == []


def test_a_shared_phone_is_told_whose_turn_and_a_real_table_nothing(server, push):
    told = {}
    for mode in "play", "score":
        body = {"game": "mexico", "mode": mode, "name": "Ana", "players": ["Sam"], "start": True}
        token = new_token()
        browser = push.subscribe(server, token)
        server.clock.freeze()
        phone = server.connect(server.created("/api/rooms", body, token)["room"], token)
        while mode == "play" and phone.frame["waiting_for"] != [1]:
            phone.act(phone.frame["legal"][0])
        phone.close()
        drain(server)
        told[mode] = browser.texts
    assert told == {"play": ["It is Sam’s turn."], "score": []}


@pytest.mark.parametrize("kind", [InARoom, InAClub, AtANight])
def test_a_knock_is_told_to_the_hosts_while_it_waits(server, push, kind):
    place = kind(server)
    host, other = (push.subscribe(server, place.tokens[name]) for name in ("Ana", "Marta"))
    server.clock.freeze()
    withdrawn, knock = place.knocking("Marta")
    place.answer(withdrawn, knock, False)
    drain(server)
    place.knocking("Luis")
    drain(server)
    assert (host.texts, other.texts) == (["Luis asks to be let in."], [])
    assert host.notices[0]["url"] == f"/{place.kind[0]}/{place.id}"


def test_a_rematch_is_told_to_all_but_whoever_asked(server, push):
    ana, luis = table = server.table(names=("Ana", "Luis"))
    table.play_out()
    asker, absent = (push.subscribe(server, each.token) for each in table)
    leave(luis, ana)
    ana.room("rematch")
    ana.close()
    drain(server)
    assert (asker.texts, absent.texts) == ([], ["A rematch is on."])


def test_a_guest_is_told_once_of_their_table_and_not_of_a_draft(server, push):
    with Night(server, 4, mode="score") as night:
        absent, early, looking = (push.subscribe(server, night.tokens[name]) for name in ("Ana", "Luis", "Sam"))
        night.connect("Sam")
        night.do("draw_tables", draft=True)
        drain(server)
        assert absent.texts == []
        server.clock.freeze()
        (table,) = night.start()
        night.at(1, "Luis")
        drain(server)
    assert [(each["body"], each["url"]) for each in absent.notices] == [
        ("Your table is ready: table 1.", f"/r/{table['room']}")
    ]
    assert early.texts == looking.texts == []


def test_a_nudge_goes_once_to_somebody_who_is_awaited_and_can_be_reached(server, push):
    mover, other = two_at_a_table(server)
    seat, nudger = mover.frame["seat"], other.frame["room"]["seats"][other.frame["seat"]]["name"]

    def nudge(seat=seat, token=other.token):
        answer = server.post(f"/api/rooms/{other.stream}/nudge", {"seat": seat}, token).json()
        return answer.get("sent", answer.get("code"))

    assert [nudge(1 - seat), nudge(-1), nudge(9), nudge(token=new_token())] == ["stale"] * 3 + ["forbidden"]
    leave(mover, other)
    assert nudge() is False
    browser = push.subscribe(server, mover.token)
    assert [nudge(), nudge()] == [True, False]
    drain(server)
    assert browser.texts == [f"{nudger} is waiting for you."]


@pytest.mark.parametrize(
    ("statuses", "requests", "kept"), [([410], 1, 0), ([404], 1, 0), ([503, 429], 3, 1), ([307], 1, 1), ([400], 1, 1)]
)
def test_a_gone_subscription_is_dropped_a_busy_service_retried_and_no_redirect_followed(
    server, push, statuses, requests, kept
):
    mover, absent = two_at_a_table(server)
    before = count(server, push_subscriptions)
    browser = push.subscribe(server, absent.token)
    browser.statuses = list(statuses)
    leave(absent, mover)
    finish_turn(mover)
    drain(server)
    assert (len(browser.requests), count(server, push_subscriptions) - before) == (requests, kept)
    assert browser.path not in server.log


def test_a_slow_service_holds_up_no_move_and_no_other_notice_and_gets_its_own_once(server, push):
    mover, absent = two_at_a_table(server)
    slow, quick = push.subscribe(server, absent.token), push.subscribe(server, absent.token)
    slow.answering.clear()
    leave(absent, mover)
    finish_turn(mover)
    run_until(lambda: slow.requests and quick.requests, server)
    for _ in range(30):
        server.clock.advance(1)
    server.table().play_out()
    slow.answering.set()
    drain(server)
    assert (slow.texts, quick.texts) == ([TURN], [TURN])


def test_subscribing_is_repeatable_bounded_and_can_be_undone(server, push):
    mover, absent = two_at_a_table(server)
    browsers = [push.subscribe(server, absent.token) for _ in range(MOST_SUBSCRIPTIONS + 1)]
    _, ended, moved, again, _ = browsers
    for token in absent.token, absent.token:
        server.created("/api/push/subscriptions", again.subscription, token)
    server.created("/api/push/subscriptions", moved.subscription, new_token())
    server.post("/api/push/unsubscribe", again.subscription, mover.token)
    assert server.post("/api/push/unsubscribe", ended.subscription, absent.token).status_code == 204
    leave(absent, mover)
    finish_turn(mover)
    drain(server)
    assert [len(each.requests) for each in browsers] == [0, 0, 0, 1, 1]


def test_a_subscription_that_could_never_work_is_refused_with_its_cause(server, push):
    good = push.browser().subscription
    keys = good["keys"]
    for change, cause in [
        ({"endpoint": f"{server.url}/api/rooms"}, "push service"),
        ({"endpoint": good["endpoint"] + "\0"}, "push service"),
        ({"keys": {**keys, "auth": "c2hvcnQ"}}, "16 bytes"),
        ({"keys": {**keys, "p256dh": "BA" + "A" * 85}}, "P-256"),
        ({"keys": {**keys, "p256dh": "é"}}, "P-256"),
        ({"keys": {}}, "missing"),
    ]:
        response = server.post("/api/push/subscriptions", good | change, new_token())
        assert (response.status_code, cause in response.json()["message"]) == (422, True), response.text


@pytest.mark.parametrize(
    ("endpoint", "hosts", "accepted"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c", None, True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", None, True),
        ("https://web.push.apple.com/a", None, True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", None, True),
        ("http://fcm.googleapis.com/a", None, False),
        ("https://fcm.googleapis.com:8443/a", None, False),
        ("https://fcm.googleapis.com.example.org/a", None, False),
        ("https://fcm.googleapis.com@example.org/a", None, False),
        ("https://example.org\\.push.apple.com/a", None, False),
        ("https://notpush.apple.com/a", None, False),
        ("https://127.0.0.1/a", None, False),
        ("https://fcm.googleapis.com/a", "push.example.org", False),
        ("https://push.example.org/a", "localhost,push.example.org", True),
        ("http://push.example.org/a", "push.example.org", False),
        ("http://127.0.0.1:9000/a", "127.0.0.1", True),
        ("http://[::1]:9000/a", "[::1]:9000", True),
        ("http://127.0.0.1:9001/a", "127.0.0.1:9000", False),
    ],
)
def test_which_addresses_count_as_push_services(endpoint, hosts, accepted):
    assert is_push_service(endpoint, hosts) is accepted


@pytest.mark.parametrize(("mode", "told"), [("play", ["The game is over. See who won."]), ("score", [])])
def test_the_end_of_a_game_on_screen_is_told_to_those_still_in_it(server, push, mode, told):
    ana, luis, marta = table = server.table("train", mode=mode)
    marta.room("resign")
    ana.room("pause")
    browsers = [push.subscribe(server, each.token) for each in table]
    leave(luis, ana)
    leave(marta, ana)
    ana.room("end")
    ana.close()
    drain(server)
    assert [each.texts for each in browsers] == [[], told, []]


@pytest.mark.parametrize(("host_stays", "told"), [(True, []), (False, [TURN])])
def test_a_lent_seats_turn_is_told_only_if_the_bot_will_not_take_it(tmp_path, push, host_stays, told):
    with Server(tmp_path, push_hosts=push.host, bot_delay=60) as server:
        ana, luis = server.table(names=("Ana", "Luis"))
        browser = push.subscribe(server, luis.token)
        leave(luis, ana)
        ana.room("lend_seat", seat=1, level="casual")
        server.clock.freeze()
        finish_turn(ana)
        if not host_stays:
            ana.close()
        drain(server)
        assert browser.texts == told


def test_whoever_ends_a_round_and_leaves_is_told_that_they_lead_the_next(server, push):
    server.clock.freeze()
    server.chance.seed(1)
    table = server.table(names=("Ana", "Luis"))
    browsers = {each: push.subscribe(server, each.token) for each in table}
    while True:
        mover = table.mover()
        before = mover.frame["view"]["round"]
        drain(server)
        table.move()
        if mover.frame["view"]["round"] > before and mover.frame["legal"]:
            break
    mover.close()
    drain(server)
    assert browsers[mover].texts == [TURN]
