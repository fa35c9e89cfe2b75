"""Several players on one phone: each sees their own hand, and nothing of another's."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.serving import ROOT, Server

# Most frames come as changes to the one before, which the watcher rebuilds as the page does.
_APPLY_CHANGE = (ROOT / "static/js/lib/changes.js").read_text(encoding="utf-8").replace("export ", "")
# After every change to the page it notes who has lifted the cover, and each hand or advice that is there.
_WATCH = """window.seen = [];
    addEventListener("click", ({target}) => {
        const lifted = target.closest(".cover button")?.textContent.match(/Show (.*)’s hand/);
        if (lifted) seen.push(["lifted", lifted[1]]);
    }, true);
    new MutationObserver(() => {
        const table = document.querySelector(".game-table");
        if (table?.view.hand) seen.push(["hand", table.context.names[table.view.seat]]);
        else if (document.querySelector(".cover") && document.querySelector(".toast.hint, .log")) seen.push(["advice"]);
    }).observe(document, {subtree: true, childList: true, characterData: true});
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", {set(heard) {
        let state;
        set.call(this, heard && ((event) => {
            const frame = JSON.parse(event.data);
            if (frame.type === "state" || frame.type === "change") {
                state = frame.type === "state" ? frame : applyChange(state, frame.change);
                seen.push(["in view", state.room.seats[state.seat]?.name]);
                window.seq = state.seq;
            }
            heard(event);
        }));
    }});"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


class SharedPhone:
    """Ana's phone, with `guests` on it. `client` plays its seats without touching the page; `others` have phones."""

    def __init__(self, server, phone, game, guests, others=(), order=None, **room):
        self.server = server
        opened = server.created("/api/rooms", {"game": game, "name": "Ana", "players": guests, "coach": True, **room})
        self.room = opened["room"]
        tokens = [server.created(f"/api/rooms/{self.room}/seats", {"name": name})["token"] for name in others]
        self.client, *self.others = (server.connect(self.room, token) for token in [opened["token"], *tokens])
        if order:
            self.client.room("reorder", order=order)
        server.chance.script(0, stream=self.room)
        self.client.room("start")
        self.phone = phone(server=server, token=opened["token"])
        self.page = self.phone.page
        self.page.add_init_script(_APPLY_CHANGE + _WATCH)
        self.phone.open(f"/r/{self.room}")

    @property
    def mover(self):
        return self.client.sync()["view"]["to_move"]

    def move(self):
        client = next(each for each in [self.client, *self.others] if each.sync()["legal"])
        client.act(client.ask({"type": "hint"})["action"])

    def finish_turn(self):
        seat = self.mover
        while self.mover == seat:
            self.move()

    def catch_up(self):
        self.page.wait_for_function("(seq) => window.seq >= seq", arg=self.client.sync()["seq"])

    def lift(self, name):
        self.phone.tap(f"Show {name}’s hand")
        expect(self.page.locator(".game-table")).to_be_visible()

    def is_covered_for(self, name):
        self.phone.sees(f"Pass the phone to {name}")
        expect(self.page.locator(".game-table")).to_have_count(0)


@pytest.mark.parametrize("how", ["clock", "resign", "remove"])
def test_the_cover_comes_back_when_the_next_player_never_took_the_phone(server, phone, how):
    server.clock.freeze()
    shared = SharedPhone(server, phone, "train", ["Sam"], ["Luis"], order=[0, 2, 1], turn_seconds=30)
    shared.lift("Ana")
    shared.finish_turn()
    shared.finish_turn()
    shared.is_covered_for("Sam")
    if how == "clock":
        server.clock.advance(31)
    else:
        shared.client.room(how, seat=2)
    shared.is_covered_for("Ana")


def test_during_a_bots_turn_the_cover_names_whoever_is_next(tmp_path, phone):
    with Server(tmp_path, bot_delay=1) as server:
        server.clock.freeze()
        shared = SharedPhone(server, phone, "train", ["Sam", "Cleo"], bots=["casual"], order=[0, 1, 3, 2])
        assert [seat["bot"] for seat in shared.client.frame["room"]["seats"]] == [False, False, True, False]
        shared.finish_turn()
        shared.finish_turn()
        shared.is_covered_for("Cleo")
        assert shared.client.sync()["seat"] == 0, "a program still gets its first seat"
        shared.lift("Cleo")
        while shared.mover == 2:
            server.clock.advance(30)
        shared.phone.sees("Cleo’s turn")
        expect(shared.page.locator(".cover")).to_have_count(0)


def test_the_cover_comes_back_when_the_screen_has_been_off(server, phone):
    shared = SharedPhone(server, phone, "poker", ["Sam"], ["Luis", "Marta"])
    shared.lift("Ana")
    for hidden in True, False:
        shared.page.evaluate(HIDE, hidden)
    shared.is_covered_for("Ana")


def test_a_new_deal_is_covered_even_for_whoever_ended_the_last(server, phone):
    shared = SharedPhone(server, phone, "train", ["Sam"], ["Luis"], rules={"hand_size": 2})
    # With Sam out of the game, the seat in view never changes.
    shared.client.room("resign", seat=1)
    shared.lift("Ana")
    while not shared.client.sync()["view"]["last_round"]:
        shared.move()
    shared.phone.tap("Ready for round 2")
    shared.is_covered_for("Ana")


def test_nothing_private_outlives_the_cover(server, phone):
    shared = SharedPhone(server, phone, "poker", ["Sam"], ["Luis", "Marta"])
    page = shared.page
    shared.lift("Ana")
    shared.client.act({"type": "draw", "source": "stock"})
    drew = shared.client.frame["events"][0]["says"].replace("{seat:0}", "Ana")
    assert "a card" not in drew
    expect(page.locator("body > .announcer")).to_contain_text(drew)
    shared.phone.tap("Hint")
    expect(page.locator(".toast.hint")).to_have_count(1)
    advice = page.locator(".toast.hint").text_content()
    shared.phone.tap("Menu")
    shared.phone.tap("What happened")
    shared.phone.sees(drew)
    shared.client.room("resign", seat=0)
    shared.is_covered_for("Sam")
    assert [text for text in (drew, advice) if text in page.locator("body").text_content()] == []

    shared.lift("Sam")
    shared.phone.tap("Menu")
    shared.phone.tap("What happened")
    shared.phone.sees("Ana drew a card from the stock")
    assert drew not in page.locator("body").text_content()


def test_resign_is_for_the_seat_in_view_and_names_it(server, phone):
    shared = SharedPhone(server, phone, "train", ["Sam"], ["Luis"])
    shared.finish_turn()
    shared.lift("Sam")
    shared.phone.tap("Menu")
    shared.phone.tap("More")
    shared.phone.tap("Resign")
    shared.phone.sees("Resign for Sam?")
    shared.phone.sees("placed behind all who finish")
    shared.phone.tap("Resign")
    shared.is_covered_for("Ana")
    assert [seat.get("status") for seat in shared.client.sync()["room"]["seats"]] == [None, "left", None]


@pytest.mark.parametrize(("game", "seed"), [("train", 1), ("train", 2), ("poker", 3)])
def test_no_hand_is_on_the_page_unless_its_player_lifted_the_cover_since_it_came_into_view(server, phone, game, seed):
    chance = random.Random(seed)
    server.clock.freeze()
    order = chance.sample(range(5), 5)
    shared = SharedPhone(server, phone, game, ["Sam", "Cleo"], ["Luis", "Marta"], order, turn_seconds=30)
    client, page, seen = shared.client, shared.page, []

    def press(name):
        """By a script, which waits for no moment to pass, and if the button is there."""
        page.get_by_role("button", name=name).evaluate_all("(buttons) => buttons.at(-1)?.click()")

    def reload():
        seen.extend([*page.evaluate("seen"), ["in view", None]])
        page.reload()

    def start_again():
        for action in "end", "rematch", "start":
            client.try_room(action)

    def on_a_guest(action):
        client.try_room(action, seat=chance.choice(client.frame["you"]["seats"][1:] or [0]))

    steps = {
        lambda: press(re.compile("Show .*’s hand")): 10,
        lambda: client.frame["room"]["phase"] == "playing" and shared.move(): 8,
        lambda: server.clock.advance(31): 5,
        lambda: press("Hint"): 3,
        lambda: [press("Menu"), press("What happened")]: 2,
        lambda: [press(re.compile("Ready for|See ")), press("Close")]: 2,
        lambda: on_a_guest("resign"): 1,
        lambda: (
            len(client.frame["you"]["seats"]) > 2 and [on_a_guest("remove"), client.try_room("add_seat", name="Zoe")]
        ): 1,
        start_again: 1,
        reload: 0.5,
    }
    for step in chance.choices(list(steps), list(steps.values()), k=70):
        shared.catch_up()
        step()
    shared.catch_up()
    seen.extend(page.evaluate("seen"))

    in_view, lifted, hands = None, False, set()
    for at, (what, *name) in enumerate(seen):
        if what == "in view":
            in_view, lifted = name, lifted and name == in_view
        elif what == "lifted":
            lifted = name == in_view
        else:
            assert (what, name, lifted) == ("hand", in_view, True), seen[max(0, at - 6) : at + 1]
            hands.add(*name)
    assert len(hands) > 1
