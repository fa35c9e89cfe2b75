"""Choosing a language, on a server whose owner has added one."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.tour import tour
from tests.serving import Server, eventually

SPANISH = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "Language"
msgstr "Idioma"

msgid "Close"
msgstr "Cerrar"

msgid "Cantina cannot be reached"
msgstr "No hay conexión con Cantina"
"""

_COVERED_BY = """(button) => [...document.querySelectorAll("a, button, input, .pill")].filter((other) => {
    const [one, two] = [button, other].map((each) => each.getBoundingClientRect());
    return other !== button && one.left < two.right - 1 && two.left < one.right - 1
        && one.top < two.bottom - 1 && two.top < one.bottom - 1;
}).map((other) => other.outerHTML)"""


@pytest.fixture(scope="module")
def bilingual(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bilingual")
    (folder / "es.po").write_text(SPANISH, encoding="utf-8")
    with Server(folder, locales=folder) as server:
        yield server


def test_with_one_language_there_is_nothing_to_choose(server, phone):
    table = server.table()
    ana = phone("/", token=table[0].token)
    expect(ana.button("Play now: Mexico")).to_be_visible()
    expect(ana.button("Language")).to_have_count(0)
    ana.open(f"/r/{table.room}").tap("Menu")
    expect(ana.button("Sound is on")).to_be_visible()
    expect(ana.button("Language")).to_have_count(0)


def test_a_choice_outranks_the_browsers_and_lasts(bilingual, phone, axe):
    table = bilingual.table(rules={"stake": 123_450, "increment": 41_150}, currency="EUR")
    ana = phone("/?lang=en", bilingual, token=table[0].token)
    ana.tap("Language")
    expect(ana.front.locator("li")).to_have_text(["English", "Español"])
    axe(ana)
    ana.tap("Español")
    expect(ana.page.locator("html")).to_have_attribute("lang", "es")
    (cookie,) = (cookie for cookie in ana.context.cookies() if cookie["name"] == "language")
    assert (cookie["value"], cookie["httpOnly"]) == ("es", True)
    assert cookie["expires"] > time.time() + 365 * 24 * 3600

    ana.open(f"/r/{table.room}").sees("1234,50")
    ana.tap("Menu")
    ana.tap("Idioma")
    expect(ana.button("Cerrar")).to_be_visible()
    ana.tap("English")
    ana.sees("€1,234.50")


def test_a_televisions_remote_reaches_it(bilingual, phone):
    tv = phone("/tv", bilingual, size=(1280, 720), has_touch=False)
    expect(tv.page.locator(":focus")).to_have_text("N")
    for key in "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "Enter":
        tv.page.keyboard.press(key)
    expect(tv.page.locator("html")).to_have_attribute("lang", "es")


def test_a_language_that_the_server_lacks_is_refused(bilingual):
    refused = bilingual.post("/api/language", {"language": "xx"})
    assert (refused.status_code, "set-cookie" in refused.headers) == (404, False)
    assert "“xx”" in refused.json()["message"]


def test_every_page_offers_it_without_covering_a_control(bilingual, phone, subtests):
    reader = phone(server=bilingual)
    for name, stop in tour(bilingual).items():
        if name.startswith(("train", "poker")):
            continue
        with subtests.test(name):
            reader.visit(stop)
            if reader.page.locator(".offers-language").count():
                reader.tap("Menu")
            else:
                assert reader.button("Language").evaluate(_COVERED_BY) == []
            reader.button("Language").press("Enter")
            expect(reader.button("Español")).to_be_visible()


def test_a_page_kept_for_no_signal_keeps_its_catalogue(tmp_path, phone):
    (tmp_path / "es.po").write_text(SPANISH, encoding="utf-8")
    with Server(tmp_path, locales=tmp_path) as server:
        ana = phone("/", server, host="127.0.0.1", locale="es-MX")
        eventually(lambda: ana.page.evaluate("caches.match('/').then(Boolean)"))
        ana.page.evaluate("navigator.serviceWorker.ready")
        server.stop()
        ana.context.new_cdp_session(ana.page).send("Network.clearBrowserCache")
        ana.open("/rules/mexico").sees("No hay conexión con Cantina")
        ana.open("/").tap("Idioma")
        expect(ana.button("Cerrar")).to_be_visible()
