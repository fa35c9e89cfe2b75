"""What Train's and Mexico's tables do beyond the rules: a move shown as it is sent, tips, and the big moments."""

import json
import re

from playwright.sync_api import expect

from tests.browser.reception import Signal
from tests.browser.train_table import deal, lying, name_of, plays, sit, slot, train
from tests.serving import eventually


class SlowSignal(Signal):
    """Holds each move back until the test answers it or lets it through."""

    def __init__(self, phone):
        super().__init__(phone)
        self.held = None
        self.on_send = self._hold

    def _hold(self, message, socket):
        if message["type"] == "act":
            self.held = message, socket
        return message["type"] != "act"

    def refuse(self, why):
        eventually(lambda: self._page.evaluate("true") and self.held)
        (message, socket), self.held = self.held, None
        socket.send(json.dumps({"type": "error", "id": message["id"], "code": "illegal", "message": why}))

    def let_through(self):
        """The page sends what is unanswered again on a new socket."""
        self.on_send = lambda message, socket: True
        self._page.evaluate("dispatchEvent(new Event('offline'))")


def test_a_tile_moves_before_the_answer_and_comes_back_to_its_place_if_refused_or_taken_back(server, phone):
    mover = deal(server, moves=4, take_backs=True).mover()
    play = plays(mover)[0]
    player = phone(token=mover.token)
    signal = SlowSignal(player)
    player.open(f"/r/{mover.stream}")
    tile, lane = slot(player, play["tile"]), train(player, play["train"])
    laid = lane.locator(f'.car[data-tile="{name_of(play["tile"])}"]')
    tile.tap()
    hand = lying(player, "loose")

    lane.tap()
    expect(laid).to_be_visible()
    expect(tile).to_have_count(0)
    expect(player.page.locator(".train.lit, .choice")).to_have_count(0)
    signal.refuse("Not this time.")
    player.sees("Not this time.")
    expect(laid).to_have_count(0)
    assert lying(player, "loose") == hand

    lane.tap()
    expect(laid).to_be_visible()
    signal.let_through()
    player.tap("Take it back")
    expect(laid).to_have_count(0)
    expect(player.button("Take it back")).to_be_disabled()
    assert lying(player, "loose") == hand
    expect(player.page.locator(".slot .new")).to_have_count(0)


def test_a_drawn_tile_has_no_face_until_the_server_gives_it_one_and_a_tip_is_shown_once(server, phone):
    table = deal(server, wanted=lambda mover: mover.frame["legal"] == [{"type": "draw"}])
    mover = table.mover()
    size = len(mover.frame["view"]["hand"])
    player = phone(token=mover.token)
    signal = SlowSignal(player)
    player.open(f"/r/{table.room}")
    expect(player.page.get_by_role("note")).to_contain_text("Nothing fits, so draw a tile.")
    player.page.reload()
    player.sees("Nothing fits.")
    expect(player.page.get_by_role("note")).to_have_count(0)

    player.tap("Draw a tile")
    expect(player.page.locator(".face-down")).to_have_text("")
    expect(player.page.locator(".slot")).to_have_count(size)
    signal.let_through()
    expect(player.page.locator(".slot")).to_have_count(size + 1)
    expect(player.page.locator(".face-down")).to_have_count(0)


def test_the_server_gets_the_plan_and_each_change_to_it(server, phone):
    table = deal(server, 4, coach=True)
    best = {"type": "ask", "question": {"type": "plan"}}
    waiter = next(each for each in table if not each.frame["legal"] and len(each.ask(best)["answer"]["tiles"]) > 2)
    player = phone(f"/r/{table.room}", token=waiter.token)
    player.tap("Arrange")
    player.tap("Best chain")
    player.tap("Play my plan for me")
    chain = lying(player, "plan")

    def planned(frame):
        return [move["tile"] for move in frame.get("plan", [])]

    waiter.until(lambda frame: planned(frame) == chain)
    expect(player.button("Stop playing my plan")).to_be_visible()
    slot(player, chain[1]).tap()
    player.tap("Unplan")
    # What follows the gap no longer joins up.
    waiter.until(lambda frame: planned(frame) == chain[:1])
    player.tap("Done")
    player.sees("The app will play 1 planned tile.")

    tablet = sit(phone, waiter, size=(1024, 700))
    assert lying(tablet, "plan") == chain[:1]
    for name in "Arrange", "Sort", "By points":
        tablet.tap(name)
    expect(tablet.button("Stop playing my plan")).to_be_visible()
    assert planned(waiter.sync()) == chain[:1]


def test_dice_tumble_with_no_face_until_the_answer_and_a_mexico_gets_its_moment(server, phone, axe):
    table = server.table(names=("Ana", "Luis"), rules={"hundreds": True})
    server.chance.script(6, 1, 4, 4, 2, 1, stream=table.room)
    table.move()
    table.move()
    ana = phone(token=table[0].token, size=(1024, 700))
    signal = SlowSignal(ana)
    ana.open(f"/r/{table.room}")
    expect(ana.page.get_by_role("note")).to_contain_text("The lowest roll pays.")
    ana.tap("Got it")
    expect(ana.page.get_by_role("note")).to_have_count(0)

    dice = ana.page.locator(".dice")
    ana.tap("Roll", exact=True)
    expect(dice.locator(".tumbling")).to_have_count(2)
    expect(dice.get_by_role("img")).to_have_count(0)
    signal.refuse("Not this time.")
    expect(dice.locator(".tumbling")).to_have_count(0)

    signal.on_send = lambda message, socket: True
    ana.tap("Roll", exact=True)
    expect(ana.button("Stand on 400")).to_be_visible()
    expect(ana.page.locator(".goal h2")).to_have_text("You rolled 400")
    expect(ana.page.locator(".roller .roll").first).to_have_text("400")
    expect(ana.page.locator(".ladder")).to_have_accessible_name(re.compile("65, 100, 200, 300, 400, 500, 600, 21$"))
    axe(ana)

    # With the page's clock stopped the moment stays, however slow the machine.
    ana.page.clock.install(time=0)
    ana.page.clock.pause_at(1)
    ana.button("Roll again").press("Enter")
    ana.sees("Only a Mexico will do")
    ana.page.clock.run_for(20)
    expect(ana.page.locator(".moment")).to_have_text("Mexico!You rolled a Mexico.")
    ana.page.clock.run_for(2_500)
    expect(ana.page.locator(".moment")).to_have_count(0)


def test_the_bar_shows_each_part_of_its_subtitle_whole_or_not_at_all(server, phone):
    table = server.table(coach=True, currency="USD")
    joost = phone(f"/r/{table.room}", token=table[0].token, locale="nl")
    joost.sees("Wie begint?")
    shown = """(line) => [...line.children].filter((part) => part.offsetTop < line.offsetTop + line.offsetHeight)
        .map((part) => part.scrollWidth > part.clientWidth ? "cut" : part.textContent).join("")"""
    assert joost.page.locator(".bar small").evaluate(shown) == "Wie begint?"
    joost.page.set_viewport_size({"width": 440, "height": 640})
    assert joost.page.locator(".bar small").evaluate(shown) == "Wie begint? · US$\xa05/leven"
