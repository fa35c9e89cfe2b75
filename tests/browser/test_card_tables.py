"""What the tables of Mexican Train and Mexican Poker say and keep when a move is not the player's own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.train_table import centre

SEED = 139
"""Seat 0 starts: in Train with a choice of tiles, and in Poker two cards short, in a deal that lasts a lap."""
GAMES = ["train", "poker"]
NAMES = ["Marta", "Ana", "Luis", "Sam"]
PIECE = ".hand button"
LATEST = ".latest, .last-move"
MARKS = ".hinted, .hand [aria-pressed=true]"


def open_table(server, game, shared=False, **body):
    """Marta, the host, is to move. With `shared`, her phone plays every seat."""
    server.clock.freeze()
    table = server.table(game, NAMES[:1] if shared else NAMES, start=False, **body)
    for name in NAMES[len(table) :]:
        table[0].room("add_seat", name=name)
    server.chance.seed(SEED, stream=table.room)
    table[0].room("start")
    return table.sync()


def sit(phone, table, seat=0):
    player = phone(f"/r/{table.room}", token=table[seat].token)
    if len(table) == 1:
        player.tap("Show Marta’s hand")
    player.page.locator(PIECE).first.wait_for()
    return player


def take_a_hint(player, table):
    """One that points at a piece in the hand."""
    while all(action["type"] == "draw" for action in table[0].frame["legal"]):
        table[0].act(table[0].frame["legal"][0])
    player.page.wait_for_function(
        "turn => document.querySelector('.game-table').frame.turn === turn", arg=table[0].frame["turn"]
    )
    player.tap("Hint")
    expect(player.page.locator(".hand [aria-pressed=true]")).to_have_count(1)


@pytest.mark.parametrize("game", GAMES)
def test_a_turn_played_by_the_clock_or_for_an_absent_player_says_so(server, phone, game):
    table = open_table(server, game, turn_seconds=30)
    marta = sit(phone, table)
    server.clock.advance(31)
    expect(marta.page.locator(LATEST)).to_contain_text("Time ran out, so the app finished your turn.")
    expect(marta.page.locator(".toast").last).to_have_text("Time ran out, so the app finished your turn.")

    table[1].close()
    table[0].until(lambda frame: not frame["room"]["seats"][1]["online"])
    table[0].room("play_for", turn=table[0].frame["turn"])
    expect(marta.page.locator(LATEST)).to_contain_text("The host had the app finish Ana’s turn.")

    table[2].act(table[2].sync()["legal"][0])
    expect(marta.page.locator(LATEST)).to_contain_text(re.compile("^Luis "))


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_goes_with_its_move_and_no_reload_brings_it_back(server, phone, game):
    table = open_table(server, game, coach=True)
    marta = sit(phone, table)
    take_a_hint(marta, table)
    hinted = table[0].ask({"type": "hint"})["action"]
    piece = "tile" if game == "train" else "card"
    table[0].act(next(action for action in table[0].frame["legal"] if action[piece] != hinted[piece]))
    expect(marta.page.locator(MARKS)).to_have_count(0)
    marta.page.reload()
    marta.page.locator(PIECE).first.wait_for()
    expect(marta.page.locator(MARKS)).to_have_count(0)


@pytest.mark.parametrize("game", GAMES)
def test_nothing_of_one_hand_is_left_on_the_table_when_the_phone_shows_the_next(server, phone, game):
    table = open_table(server, game, shared=True, coach=True, turn_seconds=30)
    ours = sit(phone, table)
    ours.tap("Arrange")
    ours.tap("Best chain" if game == "train" else "Fill my slots")
    arranged = ours.page.locator(".hand :is(.slot.plan, .held.aside)")
    expect(arranged).not_to_have_count(0)
    take_a_hint(ours, table)
    mouse = ours.page.mouse
    ours.page.locator(PIECE).first.hover()
    mouse.down()
    mouse.move(**centre(ours.page.locator(".say")), steps=3)
    expect(ours.page.locator(".dragged")).to_have_count(1)

    server.clock.advance(31)
    ours.sees("Time ran out, so the app finished Marta’s turn.")
    mouse.move(**centre(ours.page.locator(".bar")), steps=3)
    ours.button("Show Ana’s hand").press("Enter")
    expect(ours.page.locator(PIECE)).to_have_count(len(table[0].sync()["view"]["hand"]))
    expect(ours.page.locator(f"{MARKS}, .dragged, .plan-drop, .lifted, .away, .toast")).to_have_count(0)
    mouse.up()
    expect(arranged).to_have_count(0)

    # A turn's clock starts when the turn before it is stored.
    for name in "Luis", "Sam", "Marta":
        server.clock.advance(31)
        ours.sees(f"Pass the phone to {name}")
    ours.tap("Show Marta’s hand")
    expect(arranged).not_to_have_count(0)
    expect(ours.page.locator(MARKS)).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "title", "taught", "length"),
    [
        ("train", "Train", {"leaver_scores_hand": True}, {"rounds": 4}),
        ("poker", "Poker", {"must_lay": True}, {"contracts": 4}),
    ],
)
def test_play_now_is_the_game_that_how_to_play_teaches_but_shorter(server, phone, game, title, taught, length):
    newcomer = phone("/")
    newcomer.tap(f"Play now: Mexican {title}")
    newcomer.page.locator(PIECE).first.wait_for()
    played = server.connect(newcomer.page.url.rsplit("/", 1)[1]).frame["room"]["rules"]
    assert played == server.table(game, start=False).frame["room"]["rules"] | taught | length


def test_a_program_that_names_trains_quick_preset_gets_its_rules(server):
    rules = server.table("train", start=False, preset="quick").frame["room"]["rules"]
    assert (rules["doubles"], rules["first_turn"], rules["double_blank"], rules["rounds"]) == ("strict", "chain", 50, 4)


def test_a_double_tap_on_a_train_plays_one_tile_and_opens_nothing(server, phone):
    table = open_table(server, "train")
    marta = sit(phone, table)
    marta.page.clock.install()
    marta.page.locator(".slot.playable").first.tap()
    marta.double_tap("Your train", between=lambda: expect(marta.page.locator(".car[data-tile]")).to_have_count(1))
    expect(marta.page.locator("dialog[open]")).to_have_count(0)
    marta.tap("Your train, ends")
    marta.sees("1 tile from the engine.")
