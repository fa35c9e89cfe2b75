"""Each game, played by keys alone, and as a screen reader hears it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.poker.positions import card, position
from tests.browser.train_table import name_of, slot
from tests.serving import Server

MOST_STOPS = 30

# Lines leave the live region after a while, so they are gathered as they come.
_LISTEN = """window.heard = [];
    new MutationObserver((changes) => heard.push(...changes
        .filter(({target}) => target.matches?.("[aria-live]"))
        .flatMap(({addedNodes}) => [...addedNodes].map((line) => line.textContent))
    )).observe(document, {childList: true, subtree: true})"""
_IS_FOCUSED = "(element) => element === document.activeElement"


class Typist:
    """Has no pointer, and reaches each control with the keys."""

    def __init__(self, phone, client):
        self.phone = phone(server=client.server, token=client.token, has_touch=False)
        self.phone.context.add_init_script(_LISTEN)
        self.page = self.phone.open(f"/r/{client.stream}").page
        self.client = client

    def reach(self, control, key="Tab"):
        for _ in range(MOST_STOPS):
            if control.evaluate(_IS_FOCUSED):
                return
            if key == "Tab":
                focus_is_after = "(element) => element.compareDocumentPosition(document.activeElement) === 4"
                self.page.keyboard.press("Shift+Tab" if control.evaluate(focus_is_after) else "Tab")
            else:
                self.page.keyboard.press(key)
        pytest.fail(f"{key} never reaches {control}")

    def press(self, name, **options):
        self.use(self.phone.button(name, **options).first)

    def use(self, control):
        self.reach(control)
        expect(control).to_be_enabled()
        # No person is this quick. With another key between them, two Enters are not one double press.
        self.page.keyboard.press("Shift")
        self.page.keyboard.press("Enter")

    def choose(self, piece):
        """The hand is one stop for Tab, and the arrows go along it."""
        self.reach(self.page.locator(".hand button[tabindex='0']"))
        self.page.keyboard.press("Home")
        self.reach(piece, "ArrowRight")
        self.page.keyboard.press("Space")
        expect(piece).to_have_attribute("aria-pressed", "true")

    def catch_up(self):
        """Waits until the table shows the latest move, and fails if that lost the focus."""
        shown = "(seq) => document.querySelector('.ending') || document.querySelector('.game-table')?.frame.seq >= seq"
        self.page.wait_for_function(shown, arg=self.client.frame["seq"])
        self.has_focus()

    def has_focus(self):
        assert self.page.evaluate("document.activeElement !== document.body")

    def play_round(self, table, move):
        """`move` makes the typist's own, and the others are made over their sockets."""
        self.reach(self.page.locator(".actions button").first)
        while not table.frame["view"]["last_round"]:
            if self.client.frame["legal"]:
                turn = self.client.frame["turn"]
                move(self.client.frame)
                self.client.until(lambda frame, turn=turn: frame["turn"] != turn)
                table.sync()
            else:
                table.move()
            self.catch_up()

    def heard(self, *patterns):
        said = "\n".join(self.page.evaluate("heard"))
        assert [pattern for pattern in patterns if not re.search(pattern, said)] == [], said


def test_mexico_from_the_lobby_to_a_rematch(server, phone):
    table = server.table(names=("Ana", "Luis"), start=False, rules={"stake": 500})
    ana = Typist(phone, table[0])
    ana.press("Start with 2 players")
    table[0].until(lambda frame: frame["view"])
    table.sync()
    ana.catch_up()

    def move(frame):
        view = frame["view"]
        ana.press(f"Stand on {view['roll']}" if view["can_stand"] else re.compile("^Roll"))

    ana.play_round(table, move)
    ana.heard("You rolled", "Luis rolled", "Your turn", "lost", "won the game")
    expect(ana.page.locator(".ending").get_by_role("img", name=re.compile(r"\d")).first).to_be_visible()
    ana.press("Rematch")
    ana.phone.sees("Start with 2 players")
    ana.has_focus()


def test_the_focus_outlives_a_sheet_whose_opener_has_gone(server, phone):
    table = server.table(start=False)
    luis = Typist(phone, table[1])
    luis.press("Marta")
    expect(luis.page.locator("dialog")).to_be_visible()
    table[0].room("remove", seat=2)
    expect(luis.page.locator(".seats")).not_to_contain_text("Marta")
    luis.page.keyboard.press("Escape")
    expect(luis.page.locator("dialog")).to_have_count(0)
    luis.has_focus()


def test_mexican_train(server, phone):
    table = server.table("train", ("Ana", "Luis"), rules={"set": 6, "hand_size": 3, "rounds": 2})
    ana = Typist(phone, table[0])

    def move(frame):
        action = frame["legal"][0]
        if action["type"] != "play":
            return ana.press(action["type"].title())
        piece = slot(ana, action["tile"])
        expect(piece).to_have_accessible_name(re.compile(f"{name_of(action['tile'])}|{name_of(action['tile'])[::-1]}"))
        if not frame["view"]["drawn"]:
            ana.choose(piece)
        return ana.press("Play on")

    ana.play_round(table, move)
    ana.heard("You (played|drew)", "Luis (played|drew)", "Your turn")
    expect(ana.phone.button("Ready for round 2")).to_be_focused()
    ana.press("Ready for round 2")
    expect(ana.page.locator("dialog")).to_have_count(0)
    ana.catch_up()


def test_mexican_poker(phone, tmp_path):
    with Server(tmp_path) as casino:
        table = position(casino, "9H 9C 9D QS QD QC KS", laid="KH KD KC", first=3)
        marta = Typist(phone, table[0])
        expect(card(marta, "QS")).to_have_accessible_name("queen of spades")

        def move(frame):
            view = frame["view"]
            if any(action["type"] == "draw" for action in frame["legal"]):
                marta.press("Draw", exact=True)
            elif "9H" in view["hand"] and len(view["melds"]) == 1:
                marta.press("Lay down")
                marta.press("Lay it down")
            elif len(view["hand"]) > 1:
                marta.choose(card(marta, "KS").first)
                marta.use(marta.page.locator(".meld.takes"))
            else:
                marta.choose(card(marta, view["hand"][0]))
                marta.press("Discard the")

        marta.play_round(table, move)
        marta.heard("Guadalupe discarded", "Your turn", "You drew", "You went down", "You added", "went out")
        marta.press("Ready for deal 2")
        expect(marta.page.locator("dialog")).to_have_count(0)
        marta.catch_up()
