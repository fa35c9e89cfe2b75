"""Bringing a club's old books, from a phone."""

from playwright.sync_api import expect

from tests.browser.test_club import balances

SHEET = "Thursdays\nNight;Ana;Luis Ruiz;Tom\n03/04/2025;12,50 €;(5,00);-7,50\n10/04/2025;-2;two;\n".encode("cp1252")


def test_a_roster_brings_its_balances_then_a_file_is_imported_reversed_and_the_club_restored(server, phone, axe):
    ana = phone("/")
    ana.tap("Start a club")
    ana.type("The club’s name", "Thursdays")
    ana.type("Your name", "Ana")
    ana.front.get_by_label("Currency").select_option("EUR")
    ana.type("The others", "Name\tBalance\nAna\t3\nLuis\t-3")
    ana.sees("Its balances come next")
    ana.tap("Open the books")
    expect(ana.front.locator(".imported-balances li")).to_have_text(["Ana+€3", "Luis−€3"])
    ana.front.get_by_label("Column 2 holds").select_option("owes")
    expect(ana.front.locator(".imported-balances li")).to_have_text(["Luis+€3", "Ana−€3"])
    ana.tap("Put it in the books")
    balances(ana, "Luis+€3", "You−€3")

    for label in "Menu", "Run the club", "Bring your old books":
        ana.tap(label)
    file = ana.front.get_by_label("Choose a CSV or .xlsx file")
    file.set_input_files({"name": "pot.csv", "mimeType": "text/csv", "buffer": SHEET})
    expect(ana.button("4 questions to answer")).to_be_disabled()
    axe(ana)
    for label in "April 3, 2025", "It is Luis", "Add as a new member", "Type the amount":
        ana.tap(label)
        expect(ana.page.get_by_role("button", name="Reading…")).to_have_count(0)
    ana.type("Amount", "2")
    ana.tap("Save")
    ana.sees("2 past nights")
    ana.front.locator(".imported-balances").scroll_into_view_if_needed()
    ana.fits()
    ana.tap("Put it in the books")
    balances(ana, "You+€7.50", "Luis€0", "Tom−€7.50")

    export = ana.page.evaluate("fetch(`/api/clubs/${location.pathname.slice(3)}/club.json`).then((got) => got.text())")
    for label in "Menu", "Run the club", "Bring your old books":
        ana.tap(label)
    ana.sees("2 entries, imported")
    ana.fits()
    ana.button("Reverse").first.tap()
    ana.tap("Reverse it all")
    balances(ana, "Luis+€3", "Tom€0", "You−€3")

    ana.open("/").tap("Start a club")
    ana.tap("Restore a club")
    file = ana.front.get_by_label("Choose that file")
    file.set_input_files({"name": "club.json", "mimeType": "application/json", "buffer": export.encode()})
    ana.front.get_by_label("Who are you?").select_option(label="Tom")
    ana.fits()
    ana.tap("Restore the club")
    balances(ana, "Ana+€7.50", "Luis€0", "You−€7.50")
