"""Notices in a browser: the switch, the service worker and the badge.

The browser's own push service is never used. `PushManager` gives a subscription to the stand-in, and what the stand-in
decrypts is handed to the real service worker.
"""

import json

import pytest
from playwright.sync_api import expect

from cantina.store.device_schema import push_queue
from cantina.web.identity import COOKIE
from tests.push.service import PushService
from tests.push.waiting import count, drain, finish_turn, leave
from tests.serving import PATIENCE, Server, eventually

_STAND_INS = """
    const subscription = {...SUBSCRIPTION, toJSON: () => SUBSCRIPTION, unsubscribe: async () => true};
    PushManager.prototype.subscribe = async (options) => (window.asked = options, subscription);
    PushManager.prototype.getSubscription = async () => subscription;
    navigator.setAppBadge = async (count) => { window.badge = count; };
    Object.defineProperty(document, "hidden", {get: () => !!window.away});
"""
_SHOW = "(shown) => { window.away = !shown; document.dispatchEvent(new Event('visibilitychange')); }"
_SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({body, tag, renotify}) => [body, tag, renotify])"""


@pytest.fixture
def page(browser, chromium_path, tmp_path):
    """In the whole browser with a profile on disk, since nothing else shows notices."""
    options = {"executable_path": chromium_path, "args": ["--no-proxy-server", "--disable-gpu"]}
    with browser.browser_type.launch_persistent_context(tmp_path / "profile", **options) as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.grant_permissions(["notifications"])
        yield context.new_page()


def test_a_hidden_table_gets_one_notice_which_goes_when_the_table_is_looked_at(page, tmp_path):
    with PushService() as push, Server(tmp_path, push_hosts=push.host) as server:
        table, subscriber = server.table(names=("Ana", "Luis")), push.browser()
        mover = table.mover()
        me, path = next(client for client in table if client is not mover), f"/r/{table.room}"
        me.close()
        page.context.add_cookies([{"name": COOKIE, "value": me.token, "url": server.url}])
        page.add_init_script(_STAND_INS.replace("SUBSCRIPTION", f"({json.dumps(subscriber.subscription)})"))
        workers, devtools = [], page.context.new_cdp_session(page)
        devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: workers.extend(event["registrations"]))
        devtools.send("ServiceWorker.enable")

        def deliver(notice):
            target = {"origin": server.url, "registrationId": workers[-1]["registrationId"]}
            devtools.send("ServiceWorker.deliverPushMessage", target | {"data": json.dumps(notice)})

        page.goto(server.url + path)
        page.get_by_role("button", name="Menu").click()
        switch = page.get_by_role("button", name="Turn notices")
        switch.click()
        expect(switch).to_have_attribute("aria-pressed", "true")
        key = server.get("/api/push/key").json()["key"]
        assert page.evaluate("asked") == {"userVisibleOnly": True, "applicationServerKey": key}

        page.evaluate(_SHOW, False)
        server.clock.freeze()
        finish_turn(mover)
        eventually(lambda: count(server, push_queue))
        # Too soon for the page's last word that it is in view to have run out.
        server.clock.advance(3)
        (notice,) = subscriber.wait_for(1)
        for each, sounds in (notice, True), (notice, False), (notice | {"id": 0, "body": "Newer"}, True):
            deliver(each)
            eventually(lambda each=each, sounds=sounds: page.evaluate(_SHOWN) == [[each["body"], path, sounds]])

        page.evaluate(_SHOW, True)
        eventually(lambda: (page.evaluate(_SHOWN), page.evaluate("window.badge")) == ([], 1))
        me.open()
        finish_turn(me)
        me.close()
        eventually(lambda: page.evaluate("window.badge") == 0)

        switch.click()
        expect(switch).to_have_attribute("aria-pressed", "false")
        page.goto("about:blank")
        mover.sync()
        finish_turn(mover)
        drain(server)
        assert len(subscriber.requests) == 1


def test_a_nudge_with_nowhere_to_send_a_notice_opens_the_share_sheet(server, phone):
    table = server.table(names=("Ana", "Luis"))
    absent = table.mover()
    other, name = next(each for each in table if each is not absent), ("Ana", "Luis")[absent.frame["seat"]]
    leave(absent, other)
    nudger = phone(token=other.token)
    nudger.context.add_init_script("navigator.share = async (what) => { window.shared = what; }")
    nudger.open("/").tap(f"Nudge {name}")
    shared = eventually(lambda: nudger.page.evaluate("window.shared"))
    assert shared == {"text": f"{name}, it is your turn.", "url": f"{nudger.origin}/r/{table.room}"}


def test_an_iphones_tab_is_told_how_to_get_notices(server, phone, axe):
    _, [token] = server.open_room(names=["Ana"])
    ana = phone(token=token, host="localhost", service_workers="block")
    ana.context.add_init_script("navigator.standalone = false")
    ana.open("/me").tap("Tell me when it is my turn")
    ana.sees("Add to Home Screen")
    axe(ana)
