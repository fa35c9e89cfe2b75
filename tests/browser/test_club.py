"""Pub regulars, on their phones."""

import re

from playwright.sync_api import expect

from tests.clubs.regulars import Regulars
from tests.serving import Server, eventually


def link_on(phone):
    link = phone.front.locator(".copyable").inner_text()
    phone.tap("Close")
    return link


def balances(phone, *shown):
    expect(phone.page.locator(".balance .grow")).to_have_text(list(shown))


def loses(phone, name, round_no):
    phone.sees(f"Who lost round {round_no}?")
    phone.page.locator(".loser", has_text=name).tap()


def test_two_pub_nights_with_a_restart_between(tmp_path, phone, axe):
    with Server(tmp_path) as server:
        marta = phone("/", server=server, timezone_id="Pacific/Pago_Pago")
        marta.tap("Start a club")
        marta.type("The club’s name", "Thursday Regulars")
        marta.type("Your name", "Marta")
        marta.type("The others", "1. Luis\n2. Sam\n3. marta")
        marta.sees("2 names: Luis · Sam.")
        marta.tap("Open the books")
        marta.tap("Invite the others")
        luis = phone(link_on(marta), server=server)
        luis.sees("Who are you?")
        axe(luis)
        luis.tap("Luis")
        luis.tap("That’s me")
        balances(luis, "Marta$0", "You$0", "Sam$0")
        assert "#" not in luis.page.url

        # The first night: one game is finished, and another is left with money in the pot.
        marta.tap("Start a game")
        marta.tap("House rules")
        marta.type(re.compile("^Stake"), "5")
        marta.tap("Save")
        marta.tap("Start with 3 players")
        loses(marta, "Luis", 1)
        loses(marta, "Sam", 2)
        balances(luis, "Marta+$10", "You−$5", "Sam−$5")
        marta.page.get_by_role("link", name="Back to Thursday Regulars").first.tap()
        marta.tap("Start a game")
        axe(marta)
        marta.tap("Start with 3 players")
        loses(marta, "Marta", 1)
        luis.sees("Round 2 · $5 pot")
        marta.page.get_by_role("link", name="Back to Thursday Regulars").first.tap()
        balances(marta, "You+$10−$5 in play", "Luis−$5", "Sam−$5")

        server.restart()
        # These clocks are 25 hours apart, so it is another night whenever the test runs.
        marta.tap("Menu")
        marta.tap("Run the club")
        marta.tap("Name, currency and time zone")
        marta.front.get_by_label("Time zone").select_option("Pacific/Kiritimati")
        marta.tap("Save")
        expect(marta.page.locator("dialog")).to_have_count(0)
        luis.page.get_by_role("link", name="Resume Mexico").tap()
        loses(luis, "Sam", 2)
        balances(marta, "You+$5", "Luis+$5", "Sam−$10")
        marta.sees("3 members · 2 nights")
        marta.sees("Luis won $10")
        marta.fits()
        axe(marta)

        # A double tap pays one debt, and not the next one too.
        marta.button("Mark paid: Sam pays you $5").dblclick()
        balances(marta, "Luis+$5", "You$0", "Sam−$5")
        marta.tap(re.compile("^Sam pays Luis"))
        marta.type("Amount", "250")
        marta.tap("Record it")
        marta.sees("Sam owes only $5")
        marta.tap("Go back")
        marta.type("Amount", "2,50")
        marta.tap("Record it")
        balances(marta, "Luis+$2.50", "You$0", "Sam−$2.50")

        marta.page.locator(".balance", has_text="Sam").tap()
        marta.sees("Sam’s balance, night by night")
        expect(marta.front.locator(".entry .signed")).to_have_text(["+$2.50", "+$5", "−$5", "−$5"])
        axe(marta)
        marta.tap("Sam paid Luis $2.50")
        marta.tap("Reverse it")
        marta.tap("Reverse it")
        marta.sees("Owes $5")
        marta.tap("Close")
        marta.tap("History")
        nets = marta.front.locator(".nets")
        expect(nets).to_have_text(["Luis+$10You−$5Sam−$5", "You+$10Luis−$5Sam−$5"])
        axe(marta)
        marta.tap("Records")
        expect(marta.front.get_by_role("row", name="Luis")).to_have_text("Luis21+$2.501 (1)")
        marta.fits()


def test_a_taken_name_waits_for_an_admin_and_a_retired_phone_is_sent_away(server, phone):
    name = "<b>Luis</b>"
    club = Regulars(server, ("Ana", name)).join(name)
    ana, luis = phone(f"/c/{club.id}", token=club.tokens["Ana"]), phone(f"/c/{club.id}#key={club.key()}")
    luis.tap(name)
    luis.tap("Ask an admin")
    luis.sees("an admin has been asked")
    ana.sees(f"Is that {name} on another phone?")
    ana.tap("Let in")
    ana.tap("Keep both")
    balances(luis, "Ana$0", "You$0")

    ana.tap(name)
    ana.tap("Manage")
    ana.tap("Retire")
    ana.tap("Retire")
    luis.sees("This club is for its members")
    old = club.key("view")
    ana.tap("Replace them")
    eventually(lambda: club.key("view") != old)

    onlooker = phone(f"/c/{club.id}#key={old}")
    onlooker.sees("This link no longer works")
    onlooker.open(f"/c/{club.id}#key={club.key('view')}")
    onlooker.sees("You have the read-only link")
    expect(onlooker.button("Start a game")).to_have_count(0)

    ana.tap("Close")
    ana.tap("Menu")
    ana.tap("Run the club")
    ana.tap("Delete the club")
    ana.type("Type its name", "Thursdays")
    ana.tap("Delete it for good")
    onlooker.sees("There is no such club")
    ana.sees("Keep the pot and the scores")


def test_an_admin_tidies_the_roster_and_a_seat_on_screen_passes_to_its_members_phone(server, phone):
    club = Regulars(server, ("Ana", "Lewis"))
    ana = phone(f"/c/{club.id}", token=club.tokens["Ana"])
    for label in "Menu", "Run the club", "Enter an opening balance":
        ana.tap(label)
    ana.front.get_by_label("Owed by").select_option(label="Lewis")
    ana.front.get_by_label("Owed to").select_option(label="Ana")
    ana.type("Amount", "$12")
    ana.tap("Record it")
    balances(ana, "You+$12", "Lewis−$12")
    for label in "Close", "Menu", "Members", "Add members":
        ana.tap(label)
    ana.type("Names", "Luis, ana")
    for label in "Add to the club", "Lewis", "Manage", "Merge into another member", "Luis", "Merge them":
        ana.tap(label)
    balances(ana, "You+$12", "Luis−$12")

    ana.page.locator(".balance", has_text="Luis").tap()
    ana.tap("Manage")
    ana.tap("Personal link")
    luis = phone(link_on(ana))
    for label in "Close", "Start a game", "Mexican Train", "On our phones", "Start with 2 players":
        ana.tap(label)
    luis.page.get_by_role("link", name="Resume Mexican Train").tap()
    luis.page.wait_for_url("**/r/*")
    frame = server.connect(luis.page.url.rpartition("/")[2], club.tokens["Ana"]).first
    assert frame["you"]["seats"] == [0]
