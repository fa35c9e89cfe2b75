"""Where an evening with no signal meets another phone, or a signal that comes and goes."""

from playwright.sync_api import expect

from tests.browser.offline.test_club import NAMES, history, in_the_cellar, loses
from tests.browser.test_score import press
from tests.clubs.regulars import Regulars
from tests.serving import Server, eventually

ONE_LIFE = {"mexico": {"stake": 500, "increment": 500}}


def record_payment(member, payer, payee, amount):
    press(member, "Menu", "Record a payment")
    member.front.get_by_label("Paid by").select_option(label=payer)
    member.front.get_by_label("Paid to").select_option(label=payee)
    member.type("Amount", amount)
    press(member, "Record it")


def test_each_payment_is_compared_with_each_that_the_phone_has_not_seen(server, phone):
    club = Regulars(server, NAMES)
    club.owe("Luis", "Ana", 3000)
    ana = in_the_cellar(phone, club)
    for amount in "5", "10", "10":
        record_payment(ana, "Luis", "Ana", amount)
    club.pay("Luis", "Ana", 1000)
    ana.context.set_offline(False)
    press(ana, "Another payment")
    ana.sees("Luis paid Ana $10")
    press(ana, "The same payment")
    ana.sees("Your unsent entries have gone through.")
    assert history(club)[1:] == ["Luis paid Ana $10", "Luis paid Ana $5", "Luis paid Ana $10"]


def test_a_result_is_compared_with_a_table_that_this_phone_did_not_see_to_its_end(server, phone):
    club = Regulars(server, NAMES, rules=ONE_LIFE).join("Luis")
    table = club.table(*NAMES)
    luis = phone(token=club.tokens["Luis"])
    luis.page.clock.install()
    luis.open(f"/c/{club.id}").page.get_by_role("link", name="Resume").tap()
    loses(luis, "Marta")
    table.until(lambda frame: frame["view"]["pot"])
    luis.open(f"/c/{club.id}").page.wait_for_selector("#club[data-ready]")
    press(luis, "New game", "Just record the result", "Ana", "Record it")
    luis.sees("Was it the same game?")
    press(luis, "keep theirs")
    table.act({"type": "lost", "loser": 1})
    eventually(lambda: history(club) == ["Ana won Mexico"])


def test_a_signal_that_comes_and_goes_changes_neither_players_nor_stakes(server, phone):
    club = Regulars(server, NAMES, rules=ONE_LIFE)
    club.do("/kitty", {"keeper": club.ids["Marta"]})
    ana = in_the_cellar(phone, club)
    press(ana, "Start a game", "Luis", "Marta", "New face")
    ana.type("Name", "Tom")
    press(ana, "Add to the club")
    ana.front.get_by_label("For the kitty").select_option("50")
    ana.context.set_offline(False)
    expect(ana.page.locator(".club", has_text="saved on this phone")).to_have_count(0)
    ana.context.set_offline(True)
    expect(ana.button("Tom")).to_have_attribute("aria-pressed", "true")
    press(ana, "Start with 2 players")
    loses(ana, "Tom")
    ana.context.set_offline(False)
    ana.sees("Saved to the club")

    press(ana, "Next game")
    expect(ana.front.get_by_label("For the kitty")).to_have_value("50")
    expect(ana.button("Start with 2 players")).to_be_visible()
    assert club.balances() == {"Ana": 250, "Luis": 0, "Marta": 250, "Tom": -500}


def test_two_taps_on_undo_reopen_one_game(server, phone):
    club = Regulars(server, NAMES, rules=ONE_LIFE)
    ana = in_the_cellar(phone, club)
    press(ana, "Start a game", "Start with 3 players")
    loses(ana, "Luis", "Marta")
    ana.context.set_offline(False)
    ana.sees("Saved to the club")
    ana.button("Undo").evaluate("(button) => [button.click(), button.click()]")
    ana.sees("Round 1 · tapped by")
    loses(ana, "Ana")
    ana.sees("Saved to the club")
    press(ana, "Back to Thursdays")
    expect(ana.button("Start a game")).to_be_visible()
    assert (club.balances(), club.read()["unfinished"]) == ({"Ana": -500, "Luis": -500, "Marta": 1000}, [])


def test_a_game_that_ended_with_a_signal_counts_in_the_evening_that_goes_on_without(tmp_path, phone):
    with Server(tmp_path) as server:
        club = Regulars(server, NAMES, rules=ONE_LIFE)
        ana = phone(server=server, token=club.tokens["Ana"], host="127.0.0.1")
        ana.page.clock.install()
        ana.open(f"/c/{club.id}")
        eventually(lambda: ana.page.evaluate("caches.match(location.href, {ignoreVary: true}).then(Boolean)"))
        press(ana, "Start a game", "Start with 3 players")
        loses(ana, "Luis", "Marta")
        eventually(lambda: "Ana won Mexico" in ana.page.evaluate("Object.values(localStorage).join()"))
    ana.page.get_by_role("link", name="Next game").tap()
    press(ana, "Start with 3 players")
    loses(ana, "Ana", "Marta")
    press(ana, "Back to Thursdays")
    expect(ana.page.locator(".balance > .grow")).to_have_text(["You+$5", "Luis+$5", "Marta−$10"])
    expect(ana.button("Start a game")).to_be_visible()


def test_a_game_that_could_not_replace_another_is_compared_afresh(server, phone):
    club = Regulars(server, NAMES, rules=ONE_LIFE)
    ana = in_the_cellar(phone, club)
    press(ana, "Start a game", "Just record the result", "Marta", "Record it")
    theirs = {
        "game": "mexico",
        "players": list(club.ids.values()),
        "played_at": ana.page.evaluate("new Date().toJSON()"),
    }
    club.do("/games", {**theirs, "id": "a", "winner": club.ids["Luis"]})
    ana.context.set_offline(False)
    ana.sees("Luis takes $10")
    club.do("/games", {**theirs, "id": "b", "winner": club.ids["Ana"], "replaces": 1})
    press(ana, "mine is right", "Send again")
    ana.sees("Ana takes $10")
    press(ana, "mine is right")
    eventually(lambda: club.balances() == {"Ana": -500, "Luis": -500, "Marta": 1000})


def test_two_phones_with_a_signal_that_type_in_one_result_are_asked_once(server, phone):
    club = Regulars(server, NAMES, rules=ONE_LIFE).join("Luis")
    for _ in range(2):
        club.mexico(*NAMES)
    eventually(lambda: len(history(club)) == 2)
    luis = phone(token=club.tokens["Luis"])
    luis.page.clock.install()
    luis.open(f"/c/{club.id}").page.wait_for_selector("#club[data-ready]")
    press(luis, "Start a game", "Just record the result", "Ana", "Record it", "Another game")
    eventually(lambda: len(history(club)) == 3)
    press(luis, "Start a game", "Just record the result", "Marta", "Record it")
    luis.sees("Saved to the club")

    # They disagree about the winner, and the other is quicker.
    press(luis, "Start a game", "Just record the result", "Marta")
    theirs = {"id": "g", "game": "mexico", "players": list(club.ids.values()), "winner": club.ids["Luis"]}
    club.do("/games", {**theirs, "played_at": luis.page.evaluate("new Date().toISOString()")})
    press(luis, "Record it", "keep theirs")
    press(luis, "Start a game", "Just record the result", "Totals")
    luis.front.get_by_label("Ana").first.select_option("1")
    for name, amount in zip(NAMES, ("10", "5", "5"), strict=True):
        luis.type(f"{name}’s amount", amount)
    press(luis, "Record it", "keep theirs")
    assert club.balances() == {"Ana": 2000, "Luis": -1000, "Marta": -1000}


def test_a_game_under_way_with_somebody_since_retired_goes_through_when_it_ends(server, phone):
    club = Regulars(server, NAMES, rules=ONE_LIFE)
    ana = in_the_cellar(phone, club)
    press(ana, "Start a game", "Start with 3 players")
    loses(ana, "Marta")
    club.do(f"/members/{club.ids['Marta']}", {"retired": True})
    with ana.page.expect_response("**/games/table"):
        ana.context.set_offline(False)
    loses(ana, "Luis")
    ana.sees("Saved to the club")
    assert club.balances() == {"Ana": 1000, "Luis": -500, "Marta": -500}


def test_a_rematchs_lobby_shows_the_kittys_share(server, phone):
    club = Regulars(server, NAMES)
    club.do("/kitty", {"keeper": club.ids["Marta"]})
    table = club.mexico(*NAMES, kitty=25)
    table.room("rematch")
    phone(f"/r/{table.stream}", token=table.token).sees("25% of the winnings go to the kitty")


def test_a_part_payment_that_both_sides_record_with_a_signal_is_asked_about(server, phone):
    club = Regulars(server, NAMES).join("Luis")
    club.owe("Luis", "Ana", 3000)
    club.pay("Luis", "Ana", 1000, by="Luis")
    ana = phone(token=club.tokens["Ana"])
    ana.page.clock.install()
    record_payment(ana.open(f"/c/{club.id}"), "Luis", "Ana", "10")
    ana.sees("Somebody else has recorded “Luis paid Ana $10” already.")
    press(ana, "Go back")
    assert club.balances()["Luis"] == -2000
    press(ana, "Record it", "Another payment")
    eventually(lambda: club.balances()["Luis"] == -1000)
