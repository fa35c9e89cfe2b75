"""Mexican Train fits every screen at its most crowded, and its rules page follows the room."""

import pytest
from playwright.sync_api import expect

from tests.browser.train_table import deal, sit

SCREENS = [(360, 640), (360, 550), (667, 340), (768, 1024), (1024, 700), (1366, 700)]
WORST = {
    "four": (4, 20, {}),
    "eight": (8, 20, {}),
    "a hand of 25": (3, 0, {"hand_size": 25}),
    "double-15 with twelve": (12, 30, {"set": 15}),
}

SETTLE = "() => new Promise((done) => [1, 2, 3].reduce((then) => () => requestAnimationFrame(then), done)())"
CRAMPED = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (element) => element.getBoundingClientRect();
    const spills = (inner, outer) => box(inner).left < box(outer).left - 1 || box(inner).right > box(outer).right + 1
        || box(inner).top < box(outer).top - 1 || box(inner).bottom > box(outer).bottom + 1;
    return [
        ...all(".half").filter((half) => half.scrollWidth > half.clientWidth + 1),
        ...all(".trains:not(.scrolls) .train").filter((train) => spills(train, train.closest(".board"))),
        ...all(".cars .tile, .tunnel, .plate, .here").filter((part) => spills(part, part.closest(".train"))),
        ...all(".hub:not(.tall) .signal > *").filter((sign) => box(sign).right > box(sign.parentNode).right + 1),
        ...all(".plate .total, .plate .holds")
            .filter((part) => part.checkVisibility() && spills(part, part.parentNode)),
        ...all("button.train, .slot, .tool, .aid, .choice")
            .filter((target) => target.checkVisibility())
            .filter((target) => Math.min(box(target).width, box(target).height) < 43.5),
    ].map((element) => element.outerHTML.slice(0, 200));
}"""
SMALL_WORDS = """() => [...document.querySelectorAll("#room :not(.unseen, .avatar)")]
    .filter((box) => box.checkVisibility() && [...box.childNodes].some((node) => node.data?.trim()))
    .filter((box) => Number.parseFloat(getComputedStyle(box).fontSize) < 16)
    .map((box) => box.textContent)"""
SHOW = """async ([kind, room, frame]) => {
    const { loadTable } = await import("/static/any/js/shared/game-table.js");
    const { TableContext } = await import("/static/any/js/shared/table-context.js");
    const table = await loadTable("train", kind);
    document.querySelector(".screen").replaceChildren(table);
    table.show(new TableContext(room, frame));
}"""


def fits_at(phone, width, height):
    phone.page.set_viewport_size({"width": width, "height": height})
    phone.page.evaluate(SETTLE)
    phone.fits()
    assert phone.page.evaluate(CRAMPED) == [], (width, height)


@pytest.mark.parametrize("case", WORST)
def test_the_worst_cases_fit(server, phone, case):
    players, moves, rules = WORST[case]
    player = sit(phone, deal(server, players, moves, rules=rules, coach=True, take_backs=True).mover())
    for size in SCREENS:
        fits_at(player, *size)
    player.page.locator(".slot").last.tap()
    player.tap("Arrange")
    fits_at(player, *SCREENS[1])
    player.tap("Plan", exact=True)
    player.tap("Done")
    player.page.locator(".slot.playable").first.tap()
    for size in SCREENS:
        fits_at(player, *size)


def test_larger_enlarges_the_pieces_and_a_tablet_has_no_small_word(server, phone):
    player = sit(phone, deal(server, 4, 20, take_backs=True).mover(), size=(1024, 700))
    player.page.locator(".slot.playable").first.tap()
    assert player.page.evaluate(SMALL_WORDS) == []

    def sizes():
        fits_at(player, 360, 640)
        return [player.page.locator(f"{part} .tile").first.bounding_box()["width"] for part in (".slot", ".cars")]

    usual = sizes()
    player.page.evaluate("localStorage['cantina:larger'] = true")
    player.page.reload()
    player.page.locator(".slot").first.wait_for()
    assert [larger > 1.1 * before for larger, before in zip(sizes(), usual, strict=True)] == [True, True]
    for size in SCREENS:
        fits_at(player, *size)


def test_the_grid_and_the_hub_pass_axe(server, phone, axe):
    player = sit(phone, deal(server, 8, 20).mover())
    player.page.locator(".slot.playable").first.press("p")
    player.page.locator(".slot.playable").first.tap()
    for size, layout in (((360, 640), "grid"), ((1280, 720), "hub")):
        fits_at(player, *size)
        expect(player.page.locator(".trains")).to_contain_class(layout)
        axe(player)


def test_a_replay_and_a_tv_are_only_for_looking_at(server, phone):
    table = deal(server, 8, 20)
    frame = table.mover().frame
    screen = phone("/rules/train")
    screen.page.evaluate(SHOW, ["table", table.room, frame])
    expect(screen.page.locator(".slot")).to_have_count(len(frame["view"]["hand"]))
    expect(screen.page.locator(".rack button, .actions, .lit")).to_have_count(0)

    screen.page.evaluate(SHOW, ["tv", table.room, server.connect(table.room).frame])
    expect(screen.page.locator(".hub .train")).to_have_count(9)
    expect(screen.page.locator("train-tv").get_by_role("button")).to_have_count(0)
    widths = []
    for size in ((1280, 720), (3840, 2160)):
        fits_at(screen, *size)
        widths.append(screen.page.locator(".turntable").bounding_box()["width"])
    assert widths[1] == pytest.approx(3 * widths[0], rel=0.02)


def test_each_number_has_that_many_pips(phone):
    paths = phone("/rules/train").page.evaluate(
        """async () => {
            const { pipsOf } = await import("/static/any/js/games/train/tile.js");
            return Array.from({ length: 16 }, (_, number) => pipsOf(number).children[0].props.d);
        }"""
    )
    assert [len(set(path.split("M")[1:])) for path in paths] == list(range(16))


def test_the_rules_page_follows_the_room(server, phone, axe):
    reader = phone("/rules/train")
    reader.sees("Nobody has to cover a double.")
    expect(reader.page.locator(".deal li").filter(has_text="4 players")).to_contain_text("15 tiles each")
    expect(reader.page.locator(".house")).to_have_count(0)
    reader.fits()
    axe(reader)

    room, _ = server.open_room("train", preset="quick")
    reader.open(f"/r/{room}/rules")
    for words in ("The second tile must cover the double.", "The 0–0 costs 50.", "down to 9–9", "The first turn"):
        reader.sees(words)
    expect(reader.page.get_by_text("Nobody has to cover")).to_have_count(0)
