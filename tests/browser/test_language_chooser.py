"""Choosing a language, and reading every screen in the longest."""

import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cantina.core.languages import Catalogue, Languages
from tests.browser.tour import NAMES, tour
from tests.serving import Server, eventually

_LOST = Path(__file__).with_name("lost.js").read_text(encoding="utf-8")
_SHORTENED = """() => [...document.querySelectorAll("body *:not(.unseen, .unseen *)")].filter((each) => {
    const { textOverflow, webkitLineClamp } = getComputedStyle(each);
    return textOverflow === "ellipsis" ? each.scrollWidth > each.clientWidth
        : webkitLineClamp !== "none" && each.scrollHeight > each.clientHeight + 4;
}).map((each) => each.textContent)"""

_COVERED_BY = """(button) => [...document.querySelectorAll("a, button, input, .pill")].filter((other) => {
    const [one, two] = [button, other].map((each) => each.getBoundingClientRect());
    return other !== button && one.left < two.right - 1 && two.left < one.right - 1
        && one.top < two.bottom - 1 && two.top < one.bottom - 1;
}).map((other) => other.outerHTML)"""


def test_a_choice_outranks_the_browsers_and_lasts(server, phone, axe):
    table = server.table(rules={"stake": 123_450, "increment": 41_150}, currency="EUR")
    ana = phone("/?lang=en", token=table[0].token)
    ana.tap("Language")
    expect(ana.front.locator("li")).to_have_text(["English", "Español (México)", "Nederlands"])
    axe(ana)
    ana.tap("Nederlands")
    expect(ana.page.locator("html")).to_have_attribute("lang", "nl")
    (cookie,) = (cookie for cookie in ana.context.cookies() if cookie["name"] == "language")
    assert (cookie["value"], cookie["httpOnly"]) == ("nl", True)
    assert cookie["expires"] > time.time() + 365 * 24 * 3600

    ana.open(f"/r/{table.room}").sees("1.234,50")
    ana.tap("Menu")
    ana.tap("Taal")
    expect(ana.button("Sluiten")).to_be_visible()
    ana.tap("English")
    ana.sees("€1,234.50")


def test_a_televisions_remote_reaches_it(server, phone):
    tv = phone("/tv", size=(1280, 720), has_touch=False)
    expect(tv.page.locator(":focus")).to_have_text("N")
    for key in "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "Enter":
        tv.page.keyboard.press(key)
    expect(tv.page.locator("html")).to_have_attribute("lang", "es-MX")


@pytest.mark.parametrize(("kind", "path"), [("room", "r"), ("night", "n")])
def test_a_television_takes_the_hosts_language_until_another_is_chosen(server, phone, kind, path):
    opened = server.post(f"/api/{kind}s", {"game": "train", "name": "Ana"}, headers={"Accept-Language": "nl"}).json()
    tv = phone(f"/{path}/{opened[kind]}/tv", size=(1280, 720))
    expect(tv.page.locator("html")).to_have_attribute("lang", "nl")
    tv.tap("Taal")
    tv.tap("English")
    expect(tv.page.locator("html")).to_have_attribute("lang", "en")


def test_a_language_that_the_server_lacks_is_refused(server):
    refused = server.post("/api/language", {"language": "xx"})
    assert (refused.status_code, "set-cookie" in refused.headers) == (404, False)
    assert "“xx”" in refused.json()["message"]


def longest_language():
    catalogues = [each for each in Languages().by_tag.values() if isinstance(each, Catalogue)]
    return max(catalogues, key=lambda each: len(str(each.for_browsers)))


def test_every_screen_fits_a_small_phone_in_the_longest_language_and_offers_the_others(server, phone, subtests):
    language = longest_language()
    reader, fetched = phone(locale=language.tag), set()
    reader.context.add_init_script(_LOST)
    page, says = reader.page, language.translations.gettext
    page.on("request", lambda request: "/catalogue/" in request.url and fetched.add(Path(request.url).stem))
    for name, stop in tour(server).items():
        with subtests.test(name):
            reader.visit(stop)
            in_menu = page.locator(".offers-language").count()
            if not (in_menu or stop.press):
                assert reader.button(says("Language")).evaluate(_COVERED_BY) == []
            assert [text for text in page.evaluate(_SHORTENED) if not any(name in text for name in NAMES)] == []
            assert page.evaluate("lost()") == []
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
            if in_menu:
                reader.tap(says("Menu"), exact=True)
                assert page.evaluate(_SHORTENED.replace("body", "dialog")) == []
            if not stop.press:
                reader.tap(says("Language"))
                expect(reader.button("English")).to_be_visible()
    assert fetched == {language.tag}


def test_a_page_kept_for_no_signal_keeps_its_catalogue(tmp_path, phone):
    with Server(tmp_path) as server:
        ana = phone("/", server, host="127.0.0.1", locale="es-MX")
        eventually(lambda: ana.page.evaluate("caches.match('/').then(Boolean)"))
        ana.page.evaluate("navigator.serviceWorker.ready")
        server.stop()
        ana.context.new_cdp_session(ana.page).send("Network.clearBrowserCache")
        ana.open("/rules/mexico").sees("No hay conexión con Cantina")
        ana.open("/").tap("Idioma")
        expect(ana.button("Cerrar")).to_be_visible()
