"""Counting a hand of dominoes from a photo, at a real table."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.browser.test_every_screen import _ENLARGE, _LOST
from tests.browser.test_score import SIZES, press, seated, view
from tests.pips.drawing import Scene
from tests.pips.files import saved


@pytest.fixture(scope="module")
def doubtful():
    """12–5, 0–0 and 4–1; a 9–3 with glare on its middle pip; and half a tile at the top edge."""
    scene = (
        Scene().lay((12, 5), 200, 400, 80).lay((9, 3), 480, 400).lay((0, 0), 750, 400, 100).lay((4, 1), 300, 620, 95)
    )
    return scene.lay((7, 6), 800, -15).glare(480, 348, 17).photo()


@pytest.fixture(scope="module")
def clear():
    return Scene().lay((6, 2), 300, 400).lay((10, 1), 600, 400).photo()


def keypad(server, phone, **rules):
    table, ana = seated(server, phone, "train", rules=rules)
    press(ana, "Luis")
    return table, ana


def take(phone, photo, button="Photo"):
    phone.page.clock.fast_forward(1000)
    with phone.page.expect_file_chooser() as choosing:
        phone.tap(button)
    assert choosing.value.element.get_attribute("capture") == "environment"
    choosing.value.set_files({"name": "hand.jpg", "mimeType": "image/jpeg", "buffer": photo})


def pick(phone, one, other):
    for name, number in ("One half", one), ("The other half", other):
        phone.page.clock.fast_forward(1000)
        phone.front.get_by_role("group", name=name).get_by_role("button", name=str(number), exact=True).tap()
    press(phone, "Done")


def total(phone):
    return expect(phone.page.locator(".photo-total"))


def points_of_luis(table):
    return view(table, lambda view: view["entries"])["entries"][0][1]["figures"]["points"]


def test_doubts_are_asked_in_turn_and_any_tile_can_be_changed_removed_or_added(server, phone, doubtful):
    table, ana = keypad(server, phone, double_blank=50)
    assert not ana.page.evaluate(
        "performance.getEntriesByType('resource').some(({name}) => /screen.js|photo.css/.test(name))"
    )
    take(ana, doubtful)
    ana.sees("One tile is hard to read.")
    total(ana).to_have_text("83 points")
    press(ana, "Change 1–4")
    pick(ana, 12, 12)
    ana.front.get_by_role("group", name="Which is it?").get_by_role("button", name="9").tap()
    ana.sees("That would be this round’s engine.")
    press(ana, "Change 12–12, which is in doubt", "Remove")
    ana.sees("Is a tile missing?")
    press(ana, "Add it")
    pick(ana, 5, 12)
    ana.sees("The set has only one of this tile.")
    ana.page.clock.fast_forward(1000)
    ana.page.locator(".photo polygon").last.tap()
    pick(ana, 7, 6)
    expect(ana.page.locator(".doubt")).to_have_count(0)
    ana.sees("17 + 12 + 50 + 13")
    ana.double_tap("Save for Luis")
    assert points_of_luis(table) == 92
    ana.sees("Marta’s tiles")


def test_a_large_sideways_photo_is_sent_small_and_upright_and_saved_by_keyboard(server, phone, clear):
    table, ana = keypad(server, phone)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sideways = Image.open(BytesIO(clear)).resize((3200, 2400)).rotate(90, expand=True)
    with ana.page.expect_response("**/api/pips?set=12&engine=12") as answer:
        take(ana, saved(sideways, "JPEG", exif=exif))
    assert (answer.value.json()["width"], answer.value.json()["height"]) == (1600, 1200)
    total(ana).to_have_text("19 pips")
    expect(ana.front.locator(".announcer")).to_contain_text("Round 1 · 2 tiles")
    ana.button("Add a tile").press("Enter")
    ana.page.keyboard.press("Escape")
    expect(ana.button("Add a tile")).to_be_focused()
    ana.page.keyboard.press("Tab")
    ana.page.keyboard.press("Enter")
    assert points_of_luis(table) == 19


def test_each_failure_says_why_and_leaves_the_keypad_as_it_was(server, phone, clear):
    _, ana = keypad(server, phone)
    press(ana, "3", "4")
    take(ana, b"no picture")
    ana.sees("This phone cannot open that file as a picture.")
    take(ana, Scene("cloth").photo(), "Retake")
    ana.sees("Lay the tiles face up")
    ana.page.route("**/api/pips?*", lambda route: route.abort(), times=1)
    take(ana, clear, "Retake")
    ana.sees("The server cannot be reached.")
    press(ana, "Try again")
    total(ana).to_have_text("19 pips")
    press(ana, "Close")
    ana.context.set_offline(True)
    ana.sees("No signal")
    press(ana, "Photo")
    ana.sees("Reading a photo needs a signal.")
    expect(ana.button("Save 7 for Luis")).to_be_enabled()


def test_a_score_that_a_friend_enters_meanwhile_stands(server, phone, clear):
    table, ana = keypad(server, phone)
    take(ana, clear)
    total(ana).to_have_text("19 pips")
    table[1].act({"type": "score", "round": 1, "player": 1, "points": 30})
    expect(ana.page.locator(".hand-count")).to_contain_text("30")
    press(ana, "Save for Luis")
    ana.sees("Two phones kept this game")
    ana.sees("Your round 1: Luis 19")
    table[1].sync()
    assert points_of_luis(table) == 30


def test_it_fits_passes_axe_and_takes_text_at_200_percent(server, phone, axe, doubtful):
    _, ana = keypad(server, phone)
    ana.page.evaluate(_LOST)
    take(ana, doubtful)
    ana.sees("Which is it?")
    for width, height in [*SIZES, (390, 700)]:
        ana.page.set_viewport_size({"width": width, "height": height})
        ana.fits()
        expect(ana.button("Save for Luis")).to_be_in_viewport(ratio=1)
    ana.page.set_viewport_size({"width": 360, "height": 640})
    for opener in None, "Add a tile":
        if opener:
            press(ana, opener)
        ana.page.evaluate("document.documentElement.style.fontSize = ''")
        axe(ana)
        ana.page.evaluate(_ENLARGE)
        assert ana.page.evaluate("lost()") == []
