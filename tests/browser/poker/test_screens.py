"""Mexican Poker on each size of screen, and for those who only look."""

import pytest
from playwright.sync_api import expect

from cantina_engine.poker.contracts import CONTRACTS, described
from tests.browser.poker.positions import (
    FIFTEEN_MELDS,
    FULL_HAND,
    NAMES,
    arrange,
    meld,
    mount,
    position,
    shown,
    sit,
)

SCREENS = [(360, 640), (360, 550), (640, 360), (568, 320), (844, 300), (768, 1024), (1024, 700), (1366, 700)]


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def test_a_replay_shows_each_deals_own_contracts_at_its_end(phone, server):
    table = server.table("poker", NAMES[:4], coach=True, rules={"contracts": 2, "advance": "everyone"})
    while not table.frame["view"]["last_round"]:
        mover = table.mover()
        mover.act(mover.ask({"type": "hint"})["action"])
        table.sync()
    table[0].room("end")
    move = server.get(f"/api/rooms/{table.room}/games/1/recap").json()["rounds"][1]["move"]
    viewer = phone(f"/r/{table.room}/replay#move={move}", size=(1024, 700))
    contracts = viewer.page.locator(".plate .contract")
    expect(contracts).to_have_text(["Contract 2"] * 4)
    viewer.page.keyboard.press("ArrowLeft")
    viewer.sees("Points for deal 1")
    expect(contracts).to_have_text(["Contract 1"] * 4)


@pytest.mark.parametrize("contract", [8, 10])
def test_the_worst_cases_fit_every_screen(phone, casino, axe, contract):
    table = position(casino, FULL_HAND, seats=12, contract=contract, laid=FIFTEEN_MELDS, drawn="3C", coach=True)
    marta = sit(phone, table)
    arrange(marta, "Fill my slots")
    expect(marta.page.locator(".aside").first).to_be_visible()
    axe(marta)
    targets = marta.page.locator(".held, .slot, .pile, .poker .actions > .btn")
    expect(targets).to_have_count(27 + len(CONTRACTS[contract]) + 2 + 2)
    for width, height in SCREENS:
        resize(marta, width, height)
        marta.fits()
        for box in targets.evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())"):
            assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= 0
            # With no height for a second row, a laptop's fan closes up.
            least = 30 if width > 1000 else 44 if height > 320 else 40
            assert min(box["width"], box["height"]) >= least, (width, height, box)
    table[0].room("pause")
    marta.sees("The game is paused.")
    resize(marta, 360, 550)
    marta.fits()


def test_a_spectator_sees_the_table_and_no_hand(phone, casino):
    table = position(casino, "3S 5H 9C", laid="KH KD KC", rules={"strict": True})
    spectator = phone(f"/r/{table.room}", server=casino)
    spectator.tap("watch")
    expect(meld(spectator, 0)).to_be_visible()
    expect(spectator.page.locator(".held, .slot, .poker .actions")).to_have_count(0)
    expect(spectator.button("Stock")).to_be_disabled()
    spectator.tap("Luis")
    spectator.sees("Contract 1: 2 sets")


def test_a_replay_shows_a_hand_that_cannot_be_played(phone, casino):
    table = position(casino, "9C 3S 5H", laid="KH KD KC", rules={"strict": True})
    viewer = phone(f"/r/{table.room}/rules", server=casino)
    mount(viewer, table.frame)
    assert shown(viewer) == ["3S", "5H", "9C"]
    expect(viewer.page.locator(".slot, .actions, :is(.held, .pile):not([aria-disabled])")).to_have_count(0)


def test_a_television_shows_every_player_and_meld_without_scrolling(phone, casino, axe):
    table = position(casino, FULL_HAND, seats=12, contract=10, laid=f"{FIFTEEN_MELDS} | {FIFTEEN_MELDS}")
    television = phone(f"/r/{table.room}/tv", server=casino, size=(1280, 720))
    pieces = television.page.locator(".meld, .plate, .pile")
    expect(pieces).to_have_count(30 + 12 + 2)
    axe(television)
    for width, height in [(1280, 720), (3840, 2160)]:
        television.page.set_viewport_size({"width": width, "height": height})
        television.page.wait_for_function(
            """() => [...document.querySelectorAll(".meld, .place, .pile")].every((piece) => {
                const [inner, outer] = [piece, piece.parentElement].map((each) => each.getBoundingClientRect());
                return inner.bottom <= outer.bottom + 1 && inner.right <= outer.right + 1;
            })"""
        )
        television.fits()
        numeral = television.page.locator(".meld b").first.evaluate("(card) => getComputedStyle(card).fontSize")
        assert float(numeral.removesuffix("px")) >= 20 * height / 720


def test_the_rules_page_has_the_engines_contracts_and_the_rooms_options(phone, server, axe):
    room, _ = server.open_room("poker", ["Marta"])
    reader = phone(f"/r/{room}/rules")
    needs = [described(slots) for slots in CONTRACTS.values()]
    expect(reader.page.locator(".contracts td:nth-child(2)")).to_have_text(needs)
    expect(reader.page.locator("article .house")).to_have_count(1)
    reader.fits()
    axe(reader)

    rules = {"strict": True, "deal_size": "by_contract", "winner": "finisher", "aces": "high", "wilds": "half"}
    room, _ = server.open_room("poker", ["Marta"], preset="quick", rules=rules | {"min_straight": 3})
    reader.open(f"/r/{room}/rules")
    expect(reader.page.locator(".contracts td:nth-child(2)")).to_have_text(needs[:4])
    expect(reader.page.locator("article .house")).to_have_count(9)
    reader.sees("This game is exactly 4 deals long.")
