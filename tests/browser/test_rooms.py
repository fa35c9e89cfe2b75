"""The home page, the door, the lobby and the menus."""

import re

import pytest
from playwright.sync_api import expect

from cantina_engine import boxes

HOSTILE = ["<img src=x onerror=a()>", "{seat:0} {money:5}", "\"'></b>&amp; $& $1", "مريم العلي", "👩‍👩‍👧 Inés"]


def names(table):
    return [seat["name"] for seat in table.sync().frame["room"]["seats"]]


def test_play_now_starts_a_coached_game_in_one_tap_and_home_leads_back_to_it(phone, axe):
    newcomer = phone("/")
    axe(newcomer)
    newcomer.tap("Play now: Mexico")
    newcomer.sees("Your turn")
    expect(newcomer.page.locator(".roller")).to_have_count(4)
    expect(newcomer.button("Hint")).to_be_visible()
    newcomer.page.get_by_role("link", name="Back").tap()
    newcomer.page.get_by_role("link", name="Play your turn").tap()
    newcomer.sees("Highest die leads")


def test_a_refused_name_says_why_and_typing_survives_other_arrivals(server, phone, axe):
    table = server.table(start=False)
    guest = phone(f"/r/{table.room}")
    guest.type("Your name", "luis")
    guest.tap("Take a seat")
    guest.sees("Somebody called Luis is here already")
    axe(guest)
    guest.type("Your name", "Luis B")
    table[0].room("add_seat", name="Sam")
    guest.sees("Marta and Sam")
    expect(guest.page.get_by_label("Your name")).to_be_focused()
    guest.page.keyboard.type(".\n")
    guest.sees("Waiting for Ana")
    assert names(table)[-1] == "Luis B."

    guest.open(f"/r/{server.open_room()[0]}")
    expect(guest.page.get_by_label("Your name")).to_have_value("Luis B.")


def test_the_host_arranges_the_seats(server, phone, axe):
    table = server.table(start=False)
    ana = phone(f"/r/{table.room}", token=table[0].token)
    ana.tap("Add a seat")
    ana.type("A player with no phone", "Sam")
    ana.tap("Add player")
    expect(ana.page.get_by_label("A player with no phone")).to_have_value("")
    ana.tap("Add an expert bot")
    ana.sees("Bot · expert")
    axe(ana)
    ana.tap("Sam No phone")
    ana.tap("Move earlier")
    ana.sees("Seat 3 of 5")
    axe(ana)
    ana.tap("Rename")
    ana.type("Name", "Samuel")
    ana.tap("Rename")
    ana.tap("Luis Here")
    ana.tap("Remove")
    ana.tap("Remove")
    ana.sees("Start with 4 players")
    assert names(table) == ["Ana", "Samuel", "Marta", "Chispa"]
    ana.tap("Share invite link")
    ana.sees("Link copied")
    ana.tap("Marta Here")
    ana.tap("Make host")
    ana.sees("Waiting for Marta to start")


def test_house_rules_are_checked_asked_about_and_shown_on_the_rules_page(server, phone, axe):
    table = server.table(start=False)
    ana = phone(f"/r/{table.room}", token=table[0].token)
    ana.tap("Change house rules")
    ana.page.get_by_label("Play for").select_option("KWD")
    ana.tap("More rules")
    ana.tap("Mexen: a 21")
    ana.page.get_by_label("Turn clock").select_option("30")
    ana.type("A life costs", "7")
    ana.tap("Save")
    ana.sees("The stake must be a whole number of lives")
    axe(ana)
    ana.type("Stake", "1,400")
    ana.tap("Save")
    ana.sees("Does “1,400” mean")
    ana.tap("Close")
    expect(ana.front.get_by_label("Stake")).to_have_value("1,400")
    assert table.sync().frame["room"]["currency"] == "USD"
    ana.type("A life costs", "700")
    ana.tap("Save")
    ana.tap("1,400")
    ana.sees("30 s a turn")
    rules = table.sync().frame["room"]["rules"]
    assert (rules["stake"], rules["increment"], rules["hold"]) == (1_400_000, 700_000, True)

    ana.open(f"/r/{table.room}/rules").sees("you may keep a die that shows 1 or 2")
    axe(ana)
    expect(ana.open("/rules/mexico").page.locator(".house")).to_have_count(0)


def test_a_seat_moves_by_its_personal_link_or_with_the_hosts_approval(server, phone):
    table = server.table()
    table[0].room("add_seat", name="Sam")
    ana = phone(f"/r/{table.room}", token=table[0].token)
    for name in "Menu", "Players", "Sam", "Move to their own phone":
        ana.tap(name)
    key = ana.page.locator(".copyable").inner_text().partition("#")[2]
    ana.page.reload()
    tablet = phone(f"/r/{table.room}#{key}")
    tablet.sees("You are in the next game.")
    assert "#" not in tablet.page.url

    new_phone = phone(f"/r/{table.room}")
    for answer in "No", "Let in":
        new_phone.tap("I already have a seat")
        new_phone.tap("Marta")
        new_phone.tap("I am Marta")
        new_phone.sees("The host has been asked")
        ana.tap(answer, exact=True)
        if answer == "No":
            new_phone.sees("The host did not let you in")
    ana.tap("Sign the old phone out")
    expect(new_phone.page.locator(".roller").nth(2)).to_contain_text("You")


def test_the_host_pauses_locks_and_ends_while_a_spectator_watches(server, phone, axe):
    table = server.table(turn_seconds=3600)
    ana, watcher = phone(f"/r/{table.room}", token=table[0].token), phone(f"/r/{table.room}")

    def as_host(entry):
        for name in "Menu", "Host’s controls", entry:
            ana.tap(name)

    as_host("Lock the room")
    watcher.sees("The host has locked this room")
    watcher.tap("Just watch")
    expect(watcher.page.get_by_role("timer")).to_have_text(re.compile(r"5\d:\d\d"))
    ana.tap("Menu")
    axe(ana)
    ana.tap("Cheers!")
    watcher.sees("Cheers!")
    as_host("Pause")
    watcher.sees("The game is paused")
    expect(ana.button("Paused")).to_be_disabled()
    ana.tap("Resume")
    ana.tap("Menu")
    ana.tap("More")
    ana.tap("Resign")
    ana.tap("Resign")
    expect(watcher.page.locator(".pot")).to_have_text("Pot $30")
    as_host("End the game now")
    ana.tap("Share the pot")
    expect(watcher.page.locator(".standings td")).to_have_text(["+$15", "+$15", "−$30"])


def test_names_are_only_ever_text(server, phone):
    table = server.table(names=HOSTILE, start=False, title="<script>a()</script>", rules={"stake": 500})
    watcher = phone(f"/r/{table.room}")
    watcher.sees(f"{HOSTILE[0]} invites you")
    watcher.tap("Just watch")
    expect(watcher.page.locator(".seat b")).to_have_text(HOSTILE)
    watcher.sees("<script>a()</script>")
    watcher.fits()
    table[0].room("start")
    expect(watcher.page.locator(".roller > .row b")).to_have_text(HOSTILE)
    for name in HOSTILE:
        table.sync().move()
        expect(watcher.page.locator("body > .announcer")).to_contain_text(f"{name} rolled a")
    table.play_out()
    watcher.tap("Scores")
    expect(watcher.page.locator(".score-sheet thead .cut")).to_have_text(HOSTILE)
    watcher.fits()
    expect(watcher.page.locator("body :is(img, script)")).to_have_count(0)


def test_a_shared_phone_covers_each_hand_until_its_player_has_it(server, phone):
    opened = server.created("/api/rooms", {"game": "train", "name": "Ana", "players": ["Sam"], "start": True})
    shared, client = (
        phone(f"/r/{opened['room']}", token=opened["token"]),
        server.connect(opened["room"], opened["token"]),
    )
    for _ in range(2):
        seat = client.frame["seat"]
        shared.sees(f"Pass the phone to {['Ana', 'Sam'][seat]}")
        expect(shared.page.locator(".game-table")).to_have_count(0)
        shared.tap("’s hand")
        expect(shared.page.locator(".game-table")).to_be_visible()
        while client.frame["seat"] == seat:
            client.act(client.frame["legal"][0])


def test_a_wrong_link_or_code_says_so(phone, axe):
    lost = phone("/r/nowhere")
    lost.sees("Nothing at this table")
    axe(lost)
    lost.page.get_by_role("link", name="Go to the start").tap()
    lost.type("Type the room code", "ab")
    lost.page.keyboard.press("Enter")
    lost.sees("A room code has four letters")


def test_a_code_typed_before_the_script_has_loaded_is_not_lost(server, phone):
    opened = server.created("/api/rooms", {"game": "mexico", "name": "Ana"})
    slow, held = phone(), []
    slow.page.route("**/home/code.js", lambda route: held.append(route))
    with slow.page.expect_request("**/home/code.js"):
        slow.page.goto("/", wait_until="commit")
    slow.type("Type the room code", opened["code"])
    slow.page.keyboard.press("Enter")
    held[0].continue_()
    slow.page.wait_for_url(f"**/r/{opened['room']}")


def test_text_at_twice_the_size_leaves_everything_in_reach(server, phone):
    table = server.table(start=False)
    ana = phone(f"/r/{table.room}", token=table[0].token)
    ana.page.evaluate("document.documentElement.style.fontSize = '200%'")
    ana.sees("House rules")
    ana.fits()
    widest = "(code) => (code.textContent = 'WWWW', code.closest('.body').scrollWidth)"
    assert ana.page.locator(".room-code").evaluate(widest) == 360
    ana.tap("Start with 3 players")
    ana.tap("Roll for the lead")
    ana.sees("Waiting for Luis")
    assert ana.page.locator(".game-table").evaluate("(table) => table.scrollWidth <= table.clientWidth")


@pytest.mark.parametrize("game", boxes())
def test_a_first_visit_to_a_table_is_light_and_asks_no_other_host(server, phone, game):
    table = server.table(game, names=("Ana", "Luis", "Marta", "Sam"))
    ana, responses = phone(token=table[0].token), []
    ana.page.on("response", lambda response: responses.append(response))
    expect(ana.open(f"/r/{table.room}").page.locator(".game-table")).to_be_visible()
    assert all(response.url.startswith(ana.origin) for response in responses)
    preloaded = ana.page.eval_on_selector_all("[rel=modulepreload]", "(links) => links.map((link) => link.href)")
    assert {response.url for response in responses if response.url.endswith(".js")} == set(preloaded)
    sizes = [response.request.sizes() for response in responses]
    assert 10_000 < sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes) < 150_000
