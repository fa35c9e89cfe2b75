"""Getting in, and back in, on a phone."""

from playwright.sync_api import expect

from tests.clubs.regulars import Regulars
from tests.serving import eventually


def test_a_lone_host_is_advised_to_keep_a_link_and_is_told_the_way_back(server, phone, axe):
    opened = server.created("/api/rooms", {"game": "train", "mode": "score", "name": "Ana", "players": ["Sam"]})
    ana = phone(f"/r/{opened['room']}", token=opened["token"])
    ana.page.get_by_role("link", name="Keep your link").tap()
    key = ana.page.locator(".own-key").inner_text()
    axe(ana)
    ana.page.get_by_role("link", name="Back").tap()
    expect(ana.button("Start with 2 players")).to_be_visible()
    expect(ana.page.get_by_text("Keep your link")).to_have_count(0)
    ana.tap("Start with 2 players")
    ana.page.goto("about:blank")

    new = phone(f"/r/{opened['room']}")
    for label in "I already have a seat", "Ana", "I am Ana":
        new.tap(label)
    new.sees("nobody else has a phone at this table")
    new.sees("cantina admin-link")
    new.fits()
    new.open("/").page.get_by_role("link", name="Your phones").tap()
    for typed, said in (key[:-1], "this has 19"), (key.lower().replace("-", " "), "Are you Ana?"):
        new.type("Your key or link", typed)
        new.tap("Bring me here")
        new.sees(said)
    new.tap("Yes, that is me")
    new.page.get_by_role("link", name="Go to your tables").tap()
    new.page.locator(f"a[href='/r/{opened['room']}']").first.tap()
    expect(new.page.locator("train-score")).to_be_visible()


def test_a_link_asks_first_keeps_a_browsers_tables_and_a_device_is_signed_out(server, phone, axe):
    (first, [old]), (second, [new]) = (server.open_room(names=[name]) for name in ("Ana", "Anita"))
    link = "/me#" + server.created("/api/me/link", None, old)["link"].partition("#")[2]

    def rooms(token):
        return {each["room"] for each in server.get("/api/tables", token).json()}

    laptop = phone(link, token=new)
    laptop.tap("No", exact=True)
    laptop.sees("Move me to another phone")
    assert (laptop.page.url.endswith("/me"), rooms(new)) == (True, {second})
    laptop.open(link).tap("Yes, put them all together")
    laptop.sees("are on this device now")
    assert rooms(new) == {first, second}
    eventually(lambda: rooms(old) == {first, second})
    axe(laptop)
    laptop.fits()
    laptop.tap("Tell me when it is my turn")
    laptop.sees("cantina serve --share")
    laptop.tap("Close")
    laptop.page.locator("li", has_text="Another device").get_by_role("button").tap()
    laptop.tap("Sign it out everywhere")
    laptop.sees("It is signed out everywhere")
    assert (rooms(old), rooms(new)) == (set(), {first, second})

    # A link to one room, from before there was one for everything, also where it has to be pasted.
    earlier = server.created(f"/api/rooms/{first}/links", {}, new)["link"]
    tablet = phone(link)
    tablet.sees("That key opens nothing here")
    tablet.type("Your key or link", earlier)
    tablet.tap("Bring me here")
    tablet.sees("Your seat is on this device now")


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


def lose_the_answer(club, phone, path):
    def store_and_drop(route):
        assert club.post(path, route.request.post_data_json).status_code == 201
        route.abort()

    phone.page.route(f"**{path}", store_and_drop, times=1)


def test_a_payment_whose_answer_is_lost_is_retried_by_the_phone_and_counts_once(server, phone):
    club = Regulars(server)
    club.owe("Luis", "Ana", 900)
    ana = phone(f"/c/{club.id}", token=club.tokens["Ana"])
    ana.page.wait_for_selector("#club[data-ready]")
    ana.page.locator(".debt button.grow").tap()
    lose_the_answer(club, ana, "/payments")
    ana.type("Amount", "3")
    ana.tap("Record it")
    ana.sees("Your unsent entries have gone through.")
    ana.sees("Luis owes you $6")
    assert (club.balances()["Luis"], club.read()["entries"]) == (-600, 2)


def test_a_correction_retried_with_another_amount_says_what_was_recorded(server, phone):
    club = Regulars(server)
    ana = phone(f"/c/{club.id}", token=club.tokens["Ana"])
    for label in "Menu", "Run the club", "Enter a correction":
        ana.tap(label)
    ana.front.get_by_label("Owed by").select_option(label="Luis")
    ana.front.get_by_label("Owed to").select_option(label="Ana")
    lose_the_answer(club, ana, "/adjustments")
    for amount, said in ("3", "cannot be reached"), ("4", "recorded the first time, as “Luis owes Ana $3”"):
        ana.type("Amount", amount)
        ana.tap("Record it")
        ana.sees(said)
    assert club.balances()["Luis"] == -300
    ana.tap("Record it")
    ana.sees("$4 is in the books")
    assert club.balances()["Luis"] == -700


def test_a_browser_gets_its_cookie_by_taking_a_seat_and_not_by_loading_a_page(server, phone):
    room, _ = server.open_room(names=["Ana"])
    luis = phone(f"/r/{room}")
    luis.sees("Ana invites you")
    assert luis.context.cookies() == []
    luis.type("Your name", "Luis")
    luis.tap("Take a seat")
    expect(luis.page.locator(".seat").nth(1)).to_contain_text("You")
