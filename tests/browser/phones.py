"""A phone: a browser context of its own, on a plain-HTTP origin as on a home network."""

import re

from playwright.sync_api import expect

from cantina.web.identity import COOKIE
from tests.serving import PATIENCE, ROOT

HOST = "cantina.test"
FLAGS = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

# The browser logs each refusal and lost connection, which tests cause on purpose.
_NETWORK_NOISE = re.compile(r"WebSocket connection to|net::ERR_|Cross-Origin-Opener-Policy")
_REPORT_VIOLATIONS = """document.addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""

expect.set_options(timeout=PATIENCE * 1000)


class Phone:
    """`page` is Playwright's. `faults` gathers script errors, missing files and CSP violations."""

    def __init__(self, browser, server, token=None, size=(360, 640), host=HOST, **options):
        self.origin = f"http://{host}:{server.port}"
        defaults = {"has_touch": True, "reduced_motion": "reduce", "locale": "en-US"}
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(base_url=self.origin, viewport=viewport, **defaults | options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(_REPORT_VIOLATIONS)
        if token:
            self.context.add_cookies([{"name": COOKIE, "value": token, "url": self.origin, "httpOnly": True}])
        self.faults = []
        self.context.on("console", self._logged)
        self.context.on("weberror", lambda error: self.faults.append(error.error.stack or error.error.message))
        self.page = self.context.new_page()

    def _logged(self, message):
        url = message.location.get("url", "")
        refused = message.text.startswith("Failed to load resource") and "/static/" not in url
        if message.type == "error" and not refused and not _NETWORK_NOISE.search(message.text):
            self.faults.append(f"{message.text} ({url})")

    def open(self, path):
        self.page.goto(path)
        return self

    def visit(self, stop):
        """Shows a stop of the tour, as the device that it names."""
        self.page.goto("about:blank")
        self.context.clear_cookies(name=COOKIE)
        if stop.token:
            self.context.add_cookies([{"name": COOKIE, "value": stop.token, "url": self.origin}])
        self.page.set_viewport_size({"width": stop.size[0], "height": stop.size[1]})
        self.show(stop)

    def show(self, stop):
        self.open(stop.path)
        if stop.press:
            self.page.locator(stop.press).click()
        expect(self.page.locator(stop.ready).first).to_be_visible()

    def button(self, name, **options):
        """In the dialog on top, if one is open."""
        return self.front.get_by_role("button", name=name, **options)

    def tap(self, name, **options):
        self.button(name, **options).tap()

    def double_tap(self, name, between=lambda: None, **options):
        """Two touches of the screen, a few pixels apart, with no care for what is there at the second.

        The page's clock stands still between them, so a slow machine does not make them two single taps.
        """
        button = self.button(name, **options)
        button.tap(trial=True)
        box = button.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 2)
        self.page.touchscreen.tap(x, y)
        between()
        self.page.touchscreen.tap(x + 4, y - 3)
        self.page.clock.resume()

    def type(self, label, text):
        self.front.get_by_label(label).fill(text)

    def sees(self, text):
        """Waits for the text to be on screen, and not only announced."""
        shown = self.page.get_by_text(text).and_(self.page.locator(":not(.announcer *)"))
        expect(shown.filter(visible=True).first).to_be_visible()

    @property
    def front(self):
        return self.page.locator("body:not(:has(dialog[open])), dialog[open]:not(:has(~ dialog[open]))")

    def fits(self):
        """Fails if the page scrolls as a whole, or anything that should not scrolls sideways."""
        overflowing = self.page.evaluate(
            """() => [...document.querySelectorAll("html, .screen, .game-table, .body, .dialog-body")]
                .filter((box) => box.scrollWidth > box.clientWidth + 1
                    || (box.matches("html, .screen, .game-table") && box.scrollHeight > box.clientHeight + 1))
                .map((box) => `${box.localName}.${box.className} ${box.scrollWidth}x${box.scrollHeight}`)"""
        )
        assert overflowing == []

    def axe(self):
        """Fails on any serious or critical violation of accessibility."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        serious = [
            (violation["id"], node["html"], node["failureSummary"])
            for violation in found
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert serious == []
