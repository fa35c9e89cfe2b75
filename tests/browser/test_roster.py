"""A paste from a spreadsheet, in the forms of a club and of a night."""

from playwright.sync_api import expect

from tests.clubs.regulars import Regulars
from tests.nights.hosting import Night
from tests.serving import eventually


def switch(phone, name):
    return phone.front.get_by_role("switch", name=name)


def test_a_club_asks_which_columns_hold_the_name(server, phone, axe):
    ana = phone("/")
    ana.tap("Start a club")
    ana.type("The club’s name", "Thursdays")
    ana.type("Your name", "Marta")
    ana.type("The others", "Ruiz,Ana,ana@example.org\nHale,Tom,tom@example.org")
    ana.front.locator("[type=submit]").tap()
    expect(ana.front.get_by_role("alert")).to_have_text("Tap the columns that hold the name.")
    switch(ana, "Every cell is a name").check()
    expect(ana.front.locator(".fault")).to_be_empty()
    ana.sees("4 names: Ruiz · Ana · Hale · Tom.")
    ana.tap("Ruiz Hale")
    ana.tap("Ana Tom")
    ana.sees("2 names: Ruiz Ana · Hale Tom.")
    switch(ana, "Turn the names round").check()
    ana.sees("2 names: Ana Ruiz · Tom Hale.")
    ana.fits()
    axe(ana)
    ana.front.locator("[type=submit]").tap()
    expect(ana.page.locator(".balance .grow").filter(has_text="Tom Hale")).to_be_visible()
    expect(ana.page.locator(".balance")).to_have_count(3)


def test_a_night_takes_a_sheets_names_beside_the_members_who_are_ticked(server, phone):
    club = Regulars(server, ["Marta", "Luis"])
    rows = ["Timestamp\tWho\tComing?\tDiet\tTown", "25/12/2026 10:02\tAna\tYes\t\tHull", "26/12/2026\tRuiz, Tom\tYes"]
    with Night(server, 1, club.tokens["Marta"], club=club.id) as night:
        host = phone(f"/n/{night.id}", token=club.tokens["Marta"])
        host.tap("Add guests")
        host.front.get_by_role("checkbox", name="Luis").check()
        host.type("Names", "\n".join([*rows, "Total\t2 people\t2"]))
        host.tap("Who Ana")
        host.sees("2 names: Ana · Ruiz, Tom.")
        expect(host.front.get_by_role("checkbox", name="Luis")).to_be_checked()
        host.fits()
        host.tap("Add them")
        eventually(lambda: len(night.info["guests"]) > 1)
        assert sorted(guest["name"] for guest in night.info["guests"]) == ["Ana", "Luis", "Marta", "Ruiz, Tom"]
