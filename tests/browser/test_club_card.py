"""The picture for the group chat, and a room that becomes a club."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_score import press
from tests.clubs.regulars import Regulars
from tests.clubs.test_from_room import two_games

SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({files: [file], text}) => { window.shared = [file.type, text]; }"""
MEXICOS_CLOTH = (0x9C, 0x24, 0x50)


def says(phone):
    return phone.front.locator("img.chat-card").get_attribute("alt")


def test_last_night_goes_to_the_share_sheet_with_or_without_amounts(server, phone, axe):
    club = Regulars(server, ("Dave", "Joost", "Marisol"), "EUR")
    club.mexico("Dave", "Joost", "Marisol", stake=3000)
    dave = phone(token=club.tokens["Dave"])
    dave.context.add_init_script(SHARE_SHEET)
    dave.open(f"/c/{club.id}").page.wait_for_selector("#club[data-ready]")
    assert "paint.js" not in dave.page.evaluate("performance.getEntries().map(({name}) => name).join()")
    dave.tap("Share tonight")
    assert says(dave).endswith("Dave takes €60. 1 game of Mexico")
    axe(dave)
    dave.fits()
    dave.front.get_by_label("Show amounts").uncheck()
    assert says(dave).endswith("Dave wins. 1 game of Mexico")
    dave.tap("Send to the group")
    assert dave.page.evaluate("shared") == ["image/png", f"{dave.origin}/c/{club.id}"]


def test_a_room_saves_its_picture_and_becomes_a_club(server, phone):
    host, *_ = two_games(server)
    ana = phone(f"/r/{host.stream}", token=host.token)
    ana.tap("Share the result")
    assert says(ana).endswith("Ana takes €10. At the table with Tom and Luis")
    with ana.page.expect_download() as saved:
        ana.tap("Save")
    with Image.open(saved.value.path()) as picture:
        assert picture.size == (1080, 1350)
        assert MEXICOS_CLOTH in {picture.getpixel((10, y))[:3] for y in range(400, 800)}

    press(ana, "Close", "Menu", "More", "Make this a club")
    ana.type("Name of the club", "Thursdays")
    ana.tap("Make the club")
    expect(ana.page.locator(".balance > .grow")).to_have_text(["You+€20", "Marta−€5", "Tom−€5", "Luis−€10"])
