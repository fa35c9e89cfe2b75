"""In a language that comes from a catalogue alone, no English is left on any screen or in any download."""

import pytest
from playwright.sync_api import expect

from cantina.web.identity import COOKIE
from cantina_engine import definitions
from tests.browser.tour import NAMES, tour
from tests.clubs.regulars import Regulars
from tests.languages.pseudo import TAG, english_in, pseudo, write_catalogue
from tests.nights.hosting import Night, names
from tests.serving import Server

TYPED = [*NAMES, *names(10), "Thursdays"]
_ALL_TEXT = """() => {
    const attributes = ["aria-label", "aria-valuetext", "alt", "placeholder", "title"];
    const elements = [...document.querySelectorAll("body *:not(script, noscript, [lang])")];
    return [document.title, ...elements.flatMap((each) => [
        ...[...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
        ...attributes.map((name) => each.getAttribute(name) ?? ""),
        ...["::before", "::after"].map((part) => getComputedStyle(each, part).content.match(/"(.*)"/)?.[1] ?? ""),
    ])];
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    with Server(folder, locales=write_catalogue(folder).parent) as running:
        yield running


def english_on(page):
    return sorted({text.strip() for text in page.evaluate(_ALL_TEXT) if english_in(text, TYPED)})


def test_every_screen_and_its_menu(server, phone, subtests):
    reader = phone(locale=TAG)
    page = reader.page
    for name, stop in tour(server).items():
        with subtests.test(name):
            page.goto("about:blank")
            reader.context.clear_cookies()
            if stop.token:
                reader.context.add_cookies([{"name": COOKIE, "value": stop.token, "url": reader.origin}])
            page.set_viewport_size({"width": stop.size[0], "height": stop.size[1]})
            reader.show(stop)
            assert page.evaluate("document.documentElement.lang") == TAG
            if (menu := reader.button(pseudo("Menu"), exact=True)).count():
                menu.tap()
                expect(page.locator("dialog[open]")).to_be_visible()
            assert english_on(page) == []


def downloaded(server, path, token=None):
    response = server.get(path, token, headers={"Accept-Language": TAG})
    assert response.status_code == 200, response.text
    return response.text


@pytest.mark.parametrize("game", definitions())
def test_a_whole_game_is_told_in_the_language_and_to_programs_in_english(server, game):
    short = {"mexico": {"stake": 1000}, "train": {"rounds": 1}, "poker": {"contracts": 1}}[game]
    table = server.table(game, NAMES, coach=True, rules=short)
    readers = [server.connect(f"{table.room}?lang={TAG}", client.token) for client in table]
    hints = []
    while table.frame["room"]["phase"] == "playing":
        hints.append(readers[table.index(table.mover())].ask({"type": "hint"})["why"])
        table.move()
    events = [event for frame in (readers[0].sync() and readers[0].heard) for event in frame.get("events", ())]
    own = [sentence for event in events for sentence in event["you"].values()]
    refusal = readers[0].try_room("start")["message"]
    files = [downloaded(server, f"/api/rooms/{table.room}/{path}") for path in ("scores.csv", "games/1/transcript.txt")]
    assert own
    for text in [*hints, *(event["says"] for event in events), *own, refusal, *files]:
        assert english_in(text, NAMES) == [], text
    assert "won" in table.frame["events"][-1]["says"] or "win" in table.frame["events"][-1]["says"]


def test_the_exports_of_a_club_and_a_night(server):
    club = Regulars(server, NAMES)
    club.mexico(*NAMES)
    club.pay("Luis", "Ana", 100)
    with Night(server, 4, mode="score") as night:
        night.start()
    for path in f"/api/clubs/{club.id}/ledger.csv", f"/api/clubs/{club.id}/scores.csv", f"{night.api}/results.csv":
        token = night.tokens["Marta"] if "nights" in path else club.tokens["Ana"]
        assert english_in(downloaded(server, path, token), TYPED) == [], path
        assert english_in(server.get(path, token).text, TYPED)
