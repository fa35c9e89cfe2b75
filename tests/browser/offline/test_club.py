"""A club's evening with no signal, from its own page."""

import re

from playwright.sync_api import expect

from tests.browser.offline.signal import reload_with_no_socket
from tests.browser.test_score import press
from tests.clubs.regulars import Regulars
from tests.serving import eventually

NAMES = ("Ana", "Luis", "Marta")
RULES = {"mexico": {"stake": 1000}, "train": {"rounds": 1}, "poker": {"contracts": 1}}


def in_the_cellar(phone, club, name="Ana"):
    member = phone(token=club.tokens[name])
    # A clock that is moved on without being installed starts in 1970, and games go by the phone's date.
    member.page.clock.install()
    member.open(f"/c/{club.id}").page.wait_for_selector("#club[data-ready]")
    member.context.set_offline(True)
    member.sees("No signal")
    return member


def loses(member, *names):
    for name in names:
        member.page.locator("button.loser", has_text=name).tap()


def history(club):
    return [entry["says"] for entry in reversed(club.read("/history")["entries"])]


def test_three_games_a_newcomer_and_a_payment_go_through_in_order_once(server, phone, axe):
    club = Regulars(server, NAMES, rules=RULES)
    club.do("/kitty", {"keeper": club.ids["Marta"]})
    ana = in_the_cellar(phone, club)
    press(ana, "Start a game")
    ana.front.get_by_label("For the kitty").select_option("25")
    press(ana, "Start with 3 players")
    loses(ana, "Luis", "Marta", "Marta", "Ana", "Ana")
    ana.sees("Luis takes $20")
    press(ana, "Undo")
    loses(ana, "Luis")
    ana.sees("Ana takes $20")
    ana.sees("Saved on this phone")
    axe(ana)
    ana.fits()

    press(ana, "Next game", "Mexican Train", "Luis", "Marta", "New face")
    ana.type("Name", "Tom")
    press(ana, "Add to the club")
    press(ana, "Start with 2 players", "Score round 1", "6", "4", "Save 10 for Ana")
    restore = reload_with_no_socket(ana)
    press(ana, "Score round 1", "Went out")
    ana.sees("Tom wins!")
    press(
        ana, "Next game", "Mexican Poker", "Start with 2 players", "Score deal 1", "Went out", "king", "Save 20 for Tom"
    )
    ana.sees("Ana wins!")
    press(ana, "Menu", "Score sheet")
    expect(ana.front.locator("tfoot td")).to_have_text(["0", "20"])
    press(ana, "Close", "Back to Thursdays", "Mark paid: Luis pays you $10")
    ana.sees("Provisional")
    provisional = ["You+$5", "Luis$0", "Tom$0", "Marta−$5"]
    expect(ana.page.locator(".balance > .grow")).to_have_text(provisional)
    press(ana, "5 entries are saved", "Close")
    assert club.read()["entries"] == 0

    restore()
    ana.sees("Your unsent entries have gone through.")
    assert history(club) == ["Ana won Mexico", "Tom won Mexican Train", "Ana won Mexican Poker", "Luis paid Ana $10"]
    assert (club.balances(), club.read()["kitty"]["total"]) == ({"Ana": 500, "Luis": 0, "Marta": -500, "Tom": 0}, 500)
    expect(ana.page.locator(".balance > .grow")).to_have_text(provisional)


def test_one_game_begun_on_two_phones_is_put_together_at_one_table(server, phone):
    club = Regulars(server, (*NAMES, "Marta R"), rules=RULES).join("Luis")
    ana, luis = in_the_cellar(phone, club), in_the_cellar(phone, club, "Luis")
    press(ana, "Start a game", "Marta R", "Start with 3 players")
    loses(ana, "Luis", "Marta")
    # Luis knows her by her other name, which an admin merges meanwhile.
    press(luis, "Start a game", re.compile("Marta$"), "Ana", "Ana", "Start with 3 players")
    loses(luis, "Luis", "Ana", "Luis")
    club.do(f"/members/{club.ids['Marta R']}/merge", {"into": club.ids["Marta"]})
    ana.context.set_offline(False)
    ana.sees("Round 2 · tapped by")

    luis.context.set_offline(False)
    luis.sees("Was it the same game?")
    press(luis, "Put the rounds together")
    luis.sees("That makes 4 rounds in all.")
    press(luis, "That’s how it went")
    ana.sees("Who lost round 5?")

    # The signal goes again, and the game ends without it.
    luis.context.set_offline(True)
    loses(luis, "Marta")
    luis.sees("Ana takes $20")
    press(luis, "Back to Thursdays")
    expect(luis.page.locator(".balance > .grow")).to_have_text(["Ana+$20", "You−$10", "Marta−$10"])
    luis.context.set_offline(False)
    ana.sees("Saved to the club")
    assert (history(club), club.read()["unfinished"]) == (["Ana won Mexico"], [])


def test_what_the_club_has_already_or_refuses_is_asked_about_and_mended(server, phone):
    club = Regulars(server, (*NAMES, "Louis"), rules=RULES).join("Luis")
    ana = in_the_cellar(phone, club)
    press(ana, "Start a game", "Marta", "Just record the result", "Louis")
    ana.type("When", "2024-03-07")
    press(ana, "Record it")
    press(ana, "Start a game", "Louis", "Marta", "Just record the result", "Totals")
    ana.front.get_by_label("Ana", exact=False).first.select_option("1")
    ana.type("Ana’s amount", "7,50")
    ana.type("Luis’s amount", "7")
    press(ana, "Record it")
    ana.sees("they differ by $0.50")
    ana.type("Luis’s amount", "7.5")
    press(ana, "Record it", "Menu", "Record a payment")
    ana.front.get_by_label("Paid by").select_option(label="Luis")
    ana.front.get_by_label("Paid to").select_option(label="Ana")
    ana.type("Amount", "5")
    press(ana, "Record it")

    club.do(f"/members/{club.ids['Louis']}/merge", {"into": club.ids["Luis"]})
    theirs = {"id": "g", "game": "mexico", "players": [club.ids["Luis"], club.ids["Ana"]], "winner": club.ids["Luis"]}
    club.do("/games", {**theirs, "played_at": ana.page.evaluate("new Date().toISOString()")}, by="Luis")
    club.pay("Luis", "Ana", 500, by="Luis")
    ana.context.set_offline(False)
    ana.sees("Luis is in this game twice.")
    press(ana, "Change it")
    ana.front.get_by_label("Player 3").select_option(label="Marta")
    press(ana, "Send again", "mine is right", "The same payment")
    eventually(lambda: club.balances() == {"Ana": -750, "Luis": -1250, "Marta": 2000})
    assert club.read("/history")["entries"][-1]["night"] == "2024-03-07"
    expect(ana.button("on this phone")).to_have_count(0)


def test_a_payment_that_two_phones_have_with_different_amounts_can_be_put_right(server, phone):
    club = Regulars(server, NAMES).join("Luis")
    club.owe("Luis", "Ana", 1400)
    ana = in_the_cellar(phone, club)
    press(ana, "Mark paid: Luis")
    club.pay("Luis", "Ana", 400, by="Luis")
    ana.context.set_offline(False)
    press(ana, "my amount is right")
    eventually(lambda: history(club)[1:] == ["Luis paid Ana $4", "Reversed: Luis paid Ana $4", "Luis paid Ana $14"])
    assert club.balances()["Luis"] == 0
