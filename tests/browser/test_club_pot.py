"""The cards that lead a club's page."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.clubs.regulars import Regulars


def test_regulars_fill_a_kitty_settle_up_and_are_taken_to_the_next_game(server, phone, axe):
    club = Regulars(server, ("Dave", "Joost", "Marisol", "Mick"), "EUR").join("Joost")
    dave, joost = (phone(f"/c/{club.id}", token=club.tokens[name]) for name in ("Dave", "Joost"))
    for label in "Menu", "Start a kitty":
        dave.tap(label)
    dave.front.get_by_label("Keeper").select_option(label="Marisol")
    dave.type("What is it for?", "Christmas dinner")
    dave.type("Goal", "200")
    dave.tap("Start the kitty")
    for label in "Open the kitty", "Chip in":
        joost.tap(label)
    joost.type("Amount", "80")
    joost.tap("Put it in the kitty")
    joost.sees("Joost put €80 in the kitty")
    axe(joost)
    joost.tap("Close")
    club.mexico("Dave", "Joost", "Mick", stake=3000, kitty=10)
    joost.sees("€86 in the kitty")
    joost.sees("Dave won €60")
    joost.sees("You owe Dave €30")
    expect(joost.page.get_by_role("link", name="Pay Dave")).to_have_count(0)

    dave.tap("Add your payment link")
    dave.type("Link", "pay.example/dave")
    dave.tap("Save")
    expect(joost.page.get_by_role("link", name="Pay Dave")).to_have_attribute("href", "https://pay.example/dave")
    dave.page.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text; }; }")
    dave.tap("Remind")
    assert "you owe me €30.\nYou can pay me here: https://pay.example/dave" in dave.page.evaluate("shared")

    dave.tap("Plan the next night")
    now = datetime.now(UTC)
    dave.type("Date", f"{now:%Y-%m-%d}")
    dave.type("Time", f"{now:%H:%M}")
    dave.tap("Save")
    joost.tap("I’m in")
    dave.tap("Open the next night")
    dave.tap("Mick")
    joost.sees("2 are in")
    axe(dave)
    joost.fits()

    joost.page.locator(".debt-card").get_by_role("button", name="Mark paid").dblclick()
    joost.sees("You paid Dave €30")
    assert club.balances()["Joost"] == 0

    table = club.table("Joost", "Mick", "Dave")
    joost.page.wait_for_url(f"**/r/{table.stream}")
    dave.tap("Close")
    expect(dave.page.get_by_role("link", name="Resume Mexico")).to_be_visible()
