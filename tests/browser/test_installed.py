"""What HTTPS adds, behind a real proxy."""

import pytest
from playwright.sync_api import expect

from cantina.web.identity import COOKIE
from tests.browser.https import Https
from tests.browser.phones import FLAGS, HOST
from tests.serving import PATIENCE, Server, eventually

_NOTE_LOCKS = """window.locks = [];
    const request = WakeLock.prototype.request;
    WakeLock.prototype.request = async function (type) {
        locks.push(await request.call(this, type));
        return locks.at(-1);
    }"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Server(folder, trusted_proxies="127.0.0.1") as server, Https(server, folder) as proxy:
        yield proxy


@pytest.fixture
def page(browser, chromium_path, site, tmp_path):
    """In a profile on disk, since nothing installs from a private window."""
    options = {"executable_path": chromium_path, "args": [*FLAGS, site.trust], "base_url": site.origin}
    with browser.browser_type.launch_persistent_context(tmp_path / "profile", **options) as context:
        context.set_default_timeout(PATIENCE * 1000)
        yield context.new_page()


def sit(page, client):
    """Before any page loads: later, the service worker's requests could renew the old cookie over this one."""
    page.context.add_cookies([{"name": COOKIE, "value": client.token, "domain": HOST, "path": "/", "secure": False}])


def test_it_can_be_installed_and_holds_the_screen_on_only_at_the_table(page, site):
    table = site.server.table(start=False)
    sit(page, table[0])
    page.goto("/")
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert [cookie["secure"] for cookie in page.context.cookies()] == [True]

    page.add_init_script(_NOTE_LOCKS)
    page.goto(f"/r/{table.room}")
    expect(page.locator(".room-code")).to_be_visible()
    assert page.evaluate("locks.length") == 0
    table[0].room("start")
    eventually(lambda: page.evaluate("locks.map((lock) => lock.released)") == [False])
    table[0].room("pause")
    eventually(lambda: page.evaluate("locks[0].released"))


def test_with_no_signal_a_real_table_keeps_score_and_other_pages_say_why_not(page, site):
    table = site.server.table(mode="score")
    sit(page, table[0])
    for path in "/", f"/r/{table.room}":
        page.goto(path)
        expect(page.get_by_text("Resume" if path == "/" else "Who lost round 1?")).to_be_visible()
        eventually(lambda path=path: page.evaluate("(path) => caches.match(path).then(Boolean)", path))
    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto("/rules/mexico")
    expect(page.get_by_role("heading")).to_have_text("Cantina cannot be reached")
    page.get_by_role("link", name="Go to the start").click()
    page.get_by_role("link", name="Resume").click()
    page.get_by_role("button", name="Luis").click()
    expect(page.locator(".bar-state")).to_contain_text("unsent", ignore_case=True)
    site.start()
    assert table[1].until(lambda frame: frame["view"]["pot"])["view"]["money"] == [3000, 2500, 3000]

    site.server.stop()
    page.goto("/rules/mexico")
    site.server.start()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".prose")).to_be_visible()


def test_a_table_that_is_come_back_to_readies_its_files_while_its_page_is_on_the_way(page, site):
    def come_back(path):
        page.goto("about:blank")
        eventually(lambda: not worker.evaluate("clients.matchAll().then((tabs) => tabs.length)"))
        response = page.goto(path)
        assert page.evaluate("document.head.firstElementChild.rel") == "preload"
        assert "script-src 'self'" in response.headers["content-security-policy"]
        assert page.evaluate("[document.documentElement.lang, document.compatMode]") == ["en", "CSS1Compat"]

    table = site.server.table("train", names=["Begoña", "Luis"])
    sit(page, table[0])
    page.goto(f"/r/{table.room}")
    eventually(lambda: page.evaluate("caches.match('/preloads').then(Boolean)"))
    (worker,) = page.context.service_workers

    come_back(f"/r/{table.room}")
    expect(page.locator(".slot")).to_have_count(len(table[0].frame["view"]["hand"]))
    table[0].room("rename", seat=1, name="Íñigo")
    expect(page.locator(".trains")).to_contain_text("Íñigo")
    page.reload()
    assert page.evaluate("document.head.firstElementChild.tagName") == "META"

    come_back("/r/nosuchroom")
    expect(page.get_by_text("There is no such room")).to_be_visible()
    site.stop()
    come_back(f"/r/{table.room}")
    site.start()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".trains")).to_contain_text("Íñigo")
