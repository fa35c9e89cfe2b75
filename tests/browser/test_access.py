"""Getting in, and back in, on a phone."""

from playwright.sync_api import expect

from tests.clubs.regulars import Regulars


def test_a_lone_host_is_advised_to_keep_a_link_and_is_told_the_way_back(server, phone, axe):
    opened = server.created("/api/rooms", {"game": "train", "mode": "score", "name": "Ana", "players": ["Sam"]})
    ana = phone(f"/r/{opened['room']}", token=opened["token"])
    ana.tap("Keep your personal link")
    link = ana.front.locator(".copyable").inner_text()
    axe(ana)
    ana.tap("Close")
    ana.tap("Start with 2 players")
    ana.page.goto("about:blank")

    new = phone(f"/r/{opened['room']}")
    for label in "I already have a seat", "Ana", "I am Ana":
        new.tap(label)
    new.sees("nobody else has a phone at this table")
    new.sees("cantina admin-link")
    new.fits()
    new.open(link)
    new.sees("Your seat is on this device now")
    expect(new.button("Take the request back")).to_have_count(0)


def test_a_latecomer_at_a_clubs_table_is_picked_from_the_roster(server, phone, axe):
    club = Regulars(server, ("Ana", "Luis", "Seán", "Zoë", "Tom"))
    club.do(f"/members/{club.ids['Tom']}", {"retired": True})
    table = club.table("Ana", "Luis", game="train")
    ana = phone(f"/r/{table.stream}", token=club.tokens["Ana"])
    for label in "Menu", "Players", "Add a seat":
        ana.tap(label)
    expect(ana.front.locator(".menu button")).to_have_text(["Seán", "Zoë"])
    axe(ana)
    ana.tap("Zoë")
    for typed, seated in ("Sean", "Seán"), ("Priya", "Priya"):
        ana.type("Someone new to the club", typed)
        ana.tap("Add player")
        ana.sees(f"{seated} has a seat")
    assert [seat["name"] for seat in table.sync()["room"]["seats"]] == ["Ana", "Luis", "Zoë", "Seán", "Priya"]
    assert list(club.balances()) == ["Ana", "Luis", "Seán", "Zoë", "Tom", "Priya"]


def test_a_lost_phone_must_ask_and_a_new_one_can_replace_it(server, phone, axe):
    club = Regulars(server, ("Ana", "Seán")).join("Seán")
    invite = f"/c/{club.id}#key={club.key()}"
    ana, lost = (phone(f"/c/{club.id}", token=club.tokens[name]) for name in ("Ana", "Seán"))
    new = phone(invite)
    new.tap("I’m not on the list")
    new.type("Your name", "Sean")
    new.tap("Join")
    new.tap("Ask an admin")
    ana.sees("Is that Seán on another phone?")
    axe(ana)
    ana.tap("Let in")
    ana.tap("Sign the old phone out")
    new.sees("Balances")
    lost.sees("This club is for its members")

    lost.open(invite)
    lost.tap("Seán")
    lost.tap("Ask an admin")
    lost.sees("an admin has been asked")
    ana.sees("Is that Seán")
    lost.tap("Take the request back")
    lost.sees("You have taken your request back")
    expect(ana.button("Let in")).to_have_count(0)


def test_a_payment_retried_with_another_amount_says_what_was_recorded(server, phone):
    club = Regulars(server)
    club.owe("Luis", "Ana", 900)
    ana = phone(f"/c/{club.id}", token=club.tokens["Ana"])
    ana.page.locator(".debt button.grow").tap()

    def lose_the_answer(route):
        assert club.post("/payments", route.request.post_data_json).status_code == 201
        route.abort()

    ana.page.route("**/payments", lose_the_answer, times=1)
    for amount, said in ("3", "cannot be reached"), ("4", "recorded the first time, as “Luis paid Ana $3”"):
        ana.type("Amount", amount)
        ana.tap("Record it")
        ana.sees(said)
    assert club.balances()["Luis"] == -600
    ana.tap("Record it")
    ana.sees("$4 is in the books")
    assert club.balances()["Luis"] == -200


def test_a_browser_gets_its_cookie_by_taking_a_seat_and_not_by_loading_a_page(server, phone):
    room, _ = server.open_room(names=["Ana"])
    luis = phone(f"/r/{room}")
    luis.sees("Ana invites you")
    assert luis.context.cookies() == []
    luis.type("Your name", "Luis")
    luis.tap("Take a seat")
    expect(luis.page.locator(".seat").nth(1)).to_contain_text("You")
