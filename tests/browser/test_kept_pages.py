"""Pages that were kept for no signal go on working through an upgrade. Loopback counts as HTTPS does."""

import contextlib
import json
import lzma
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from cantina.web.assets import static
from tests.serving import ROOT, Server, eventually

_LOSE_SIGNAL = "if (window.Cache) Cache.prototype.addAll = async () => { throw (window.lost = new TypeError()); }"
_HAS_NEW_WORKER = "navigator.serviceWorker.ready.then((r) => r.update()).then((r) => !r.installing && !r.waiting)"
_IS_KEPT = "([version, path]) => caches.match(path, {cacheName: version, ignoreVary: true}).then(Boolean)"


@contextlib.contextmanager
def replaying(answers, port):
    """Stands in for a server of release 0.1.0, with the files that one sent, and no socket."""

    class Release(BaseHTTPRequestHandler):
        def do_GET(self):
            kind, body = answers.get(self.path, ("text/plain", ""))
            self.send_response(200 if self.path in answers or self.path.startswith("/static/") else 404)
            self.send_header("Content-Type", kind)
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Release) as release:
        threading.Thread(target=release.serve_forever).start()
        try:
            yield
        finally:
            release.shutdown()


@pytest.fixture
def upgrading(tmp_path, phone):
    """A stopped server, a real table, and its host's phone as release 0.1.0 left it: Luis's loss is unsent."""
    with Server(tmp_path) as server:
        table = server.table(mode="score")
        server.stop()
        stored = lzma.decompress((ROOT / "tests" / "stored" / "0.1.0-pages.json.xz").read_bytes()).decode()
        held = json.loads(stored.replace("THE-ROOM", table.room))
        ana = phone(server=server, token=table[0].token, host="127.0.0.1")
        with replaying(held["answers"], server.port):
            ana.open("/offline").page.evaluate("(held) => Object.assign(localStorage, held)", held["storage"])
            for path in "/", f"/r/{table.room}":
                ana.open(path)
                eventually(lambda path=path: ana.page.evaluate("(path) => caches.match(path).then(Boolean)", path))
            ana.page.goto("about:blank")
        yield server, table, ana


def is_kept_anew(phone, path):
    return phone.page.evaluate(_IS_KEPT, [static(""), path])


def has_new_worker(phone):
    if phone.page.evaluate(_HAS_NEW_WORKER):
        return True
    # The new one waits for the old to fall idle, which a worker under a debugger may never do.
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("ServiceWorker.enable")
    if phone.page.evaluate("navigator.serviceWorker.ready.then((r) => !!r.waiting)"):
        devtools.send("ServiceWorker.stopAllWorkers")
    return False


def lose_server(server, phone):
    phone.page.goto("about:blank")
    server.stop()
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")


def test_an_old_score_sheet_outlives_a_visit_to_the_new_home_page_and_loses_no_score(upgrading):
    server, table, ana = upgrading
    room = f"/r/{table.room}"
    server.start()
    ana.open("/").sees("Your unsent entries have gone through")
    eventually(lambda: is_kept_anew(ana, "/"))
    lose_server(server, ana)

    ana.open("/").page.get_by_role("link", name="Resume").tap()
    ana.sees("No signal")
    assert "/js/room/main.js" in ana.page.content()
    ana.page.goto("about:blank")

    server.start()
    ana.open(room).sees("Who lost round 2?")
    eventually(lambda: ana.page.evaluate("caches.keys()") == [static("")])
    lose_server(server, ana)
    ana.open(room).tap("Marta")
    ana.sees("1 unsent")
    assert "/js/pages/room/main.js" in ana.page.content()
    server.start()
    table[1].reconnect()
    assert table[1].until(lambda frame: frame["view"]["pot"] == 1000)["view"]["money"] == [3000, 2500, 2500]


def test_a_new_version_that_does_not_all_arrive_leaves_the_old_page_working(upgrading):
    server, table, ana = upgrading
    room = f"/r/{table.room}"
    server.start()
    ana.page.route_web_socket("**/ws/**", lambda socket: socket.close())
    # The signal gives out while the files are being kept.
    ana.page.add_init_script(_LOSE_SIGNAL)
    ana.open(room).sees("1 unsent")
    eventually(lambda: ana.page.evaluate("'lost' in window"))

    # Then the new page comes, and one of its scripts does not.
    eventually(lambda: has_new_worker(ana))
    ana.context.new_cdp_session(ana.page).send("Network.clearBrowserCache")
    ana.context.route("**/js/pages/room/main.js", lambda route: route.abort())
    ana.page.goto(room, wait_until="commit")
    ana.sees("1 unsent")
    assert "/js/room/main.js" in ana.page.content()

    lose_server(server, ana)
    ana.open(room).tap("Marta")
    ana.sees("2 unsent")
    assert "/js/room/main.js" in ana.page.content()


def test_a_kept_page_that_stands_in_on_a_slow_signal_does_not_keep_the_new_one_without_its_files(tmp_path, phone):
    with Server(tmp_path) as server:
        ana = phone("/", server, host="127.0.0.1")
        eventually(lambda: is_kept_anew(ana, "/"))
        kept = ana.page.evaluate(
            """async (version) => {
                const upgraded = (await (await fetch("/")).text()).replaceAll(version, "/static/newer/");
                window.fetch = async () => new Response(upgraded);
                await (await import(`${version}js/lib/offline.js`)).keepForOffline();
                return (await caches.match("/", {ignoreVary: true})).text();
            }""",
            static(""),
        )
        assert static("js/pages/home/main.js") in kept
        lose_server(server, ana)
        ana.open("/").tap("Play now: Mexico")
        expect(ana.page.locator(".toast")).to_contain_text("cannot be reached")
