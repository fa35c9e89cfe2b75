"""What surrounds a table: taking a move back, Larger, the menu, reactions, the call, catching up and the home page."""

from playwright.sync_api import expect

from tests.clubs.regulars import Regulars

SMALL = (360, 550)
_SCROLLS = "(body) => body.scrollHeight > body.clientHeight + 1"


def menu_fits(player):
    player.tap("Menu")
    assert not player.page.locator(".dialog-body").evaluate(_SCROLLS)
    player.fits()


def test_a_guest_joins_larger_and_the_host_pins_a_call_and_deals_with_an_absent_player(server, phone, axe):
    table = server.table("train", ["Marta", "Mick"], start=False, take_backs=True)
    marta = phone(f"/r/{table.room}", token=table[0].token, size=SMALL)
    ruth = phone(f"/r/{table.room}", size=SMALL)
    ruth.page.get_by_role("switch", name="Larger").check()
    ruth.type("Your name", "Ruth")
    ruth.tap("Take a seat")
    expect(ruth.page.locator(".seat .avatar:not(.plain)")).to_have_text(["Ma", "Mi", "R"])
    ruth.page.reload()
    expect(ruth.page.locator("html")).to_have_css("font-size", "20px")
    expect(marta.page.locator("html")).to_have_css("font-size", "16px")

    for name in "Menu", "Host’s controls", "Pin a video call":
        marta.tap(name)
    marta.type("The call’s link", "our call")
    marta.tap("Save")
    marta.sees("That is not a call’s link.")
    marta.type("The call’s link", "meet.example.org/family")
    marta.tap("Save")
    call = ruth.page.get_by_role("link", name="Join the call")
    expect(call).to_have_attribute("href", "https://meet.example.org/family")

    server.chance.script(1, stream=table.room)
    server.clock.step(-60)
    table[1].close()
    table[0].until(lambda frame: not frame["room"]["seats"][1]["online"])
    table[0].room("start")
    expect(marta.page.locator(".banner .btn")).to_have_text(["Nudge", "Play this turn", "Replace"])
    expect(ruth.page.locator(".banner .btn")).to_have_text(["Nudge"])
    marta.tap("Play this turn")
    ruth.sees("Your turn")

    for player in marta, ruth:
        menu_fits(player)
    axe(marta)
    marta.tap("Close")
    ruth.tap("Wow!")
    expect(marta.page.locator(".bubble, .toast").filter(has_text="Wow!")).to_be_visible()


def test_a_player_comes_back_by_the_home_page_catches_up_and_takes_a_move_back(server, phone, axe):
    server.chance.script(1)
    table = server.table("train", ["Sarah", "Ruth", "Tom", "Kate", "Joost"], take_backs=True)
    token = table[0].token
    sarah = phone(f"/r/{table.room}", token=token)
    for name in "Menu", "More", "Play my forced moves":
        sarah.tap(name)
    expect(sarah.button("Play my forced moves")).to_have_attribute("aria-pressed", "true")
    assert table[0].sync()["you"]["autoplay"] == [0]
    table[0].room("autoplay", seat=0, forced=False)
    seen = table.frame["view"]["recent"][-1]["no"]

    sarah.open("/").sees("Waiting for Ruth")
    expect(sarah.button("Nudge Ruth")).to_be_visible()
    expect(sarah.page.locator(".pitch")).to_be_hidden()
    table.sync().play_until(lambda frame: frame["legal"] and frame["legal"][0]["type"] == "play")
    server.created("/api/rooms", {"game": "mexico", "name": "Sarah", "bots": ["casual"], "start": True}, token)
    sarah.page.reload()
    expect(sarah.page.locator(".your-turn h3")).to_have_text("Ruth, Tom, Kate and 1 more")
    expect(sarah.page.locator("#tables li")).to_contain_text(["You and 1 bot"])
    expect(sarah.page.locator(".glimpse .wanted")).to_have_text(str(table.frame["view"]["trains"][0]["end"]))
    axe(sarah)

    sarah.page.get_by_role("link", name="Play your turn").tap()
    sarah.tap("Catch up")
    lines = sarah.front.locator(".log li")
    expect(lines).to_have_count(table.frame["view"]["recent"][-1]["no"] - seen)
    expect(lines.first).to_contain_text("Ruth")
    sarah.tap("Back to the table")
    sarah.page.reload()
    expect(sarah.button("Take it back")).to_be_disabled()
    expect(sarah.button("Catch up")).to_have_count(0)

    before = table.frame
    table.move()
    expect(sarah.button("Take it back")).to_be_enabled()
    sarah.tap("Take it back")
    sarah.sees("You took that move back.")
    assert table.sync().frame["view"]["hand"] == before["view"]["hand"]


def test_a_second_enter_does_not_press_what_the_first_brought_up(server, phone):
    table = server.table()
    ana = phone(f"/r/{table.room}", token=table[0].token)
    ana.button("Menu").focus()
    ana.page.clock.pause_at(ana.page.evaluate("Date.now()") / 1000 + 2)
    ana.page.keyboard.press("Enter")
    expect(ana.button("Close")).to_be_focused()
    ana.page.keyboard.press("Enter")
    expect(ana.button("Close")).to_be_focused()
    ana.page.clock.run_for(600)
    ana.page.keyboard.press("Enter")
    expect(ana.page.locator("dialog")).to_have_count(0)


def test_whoever_founds_a_club_is_asked_once_to_keep_their_link(server, phone):
    club = Regulars(server)
    ana = phone(f"/c/{club.id}", token=club.tokens["Ana"])
    ana.sees("Keep your link")
    ana.fits()
    ana.tap("No, thanks")
    ana.page.reload()
    ana.sees("The books are open")
    expect(ana.page.get_by_text("Keep your link")).to_have_count(0)
