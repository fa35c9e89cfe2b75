"""The Mexico table, played by tapping."""

import re

import pytest
from playwright.sync_api import expect

SIZES = [(360, 640), (360, 550), (740, 340), (820, 1180), (1366, 700)]


def roll(table, *faces, **more):
    table.mover().act({"type": "roll", "dice": faces, **more})
    table.sync()


def stand(table):
    table.mover().act({"type": "stand"})
    table.sync()


def led_by_ana(server, names=("Ana", "Luis", "Marta"), coach=False, **rules):
    table = server.table(names=names, coach=coach, rules={"real_dice": True, **rules})
    for seat in range(len(names)):
        roll(table, 1 if seat else 6)
    return table


def card(phone, name):
    return phone.page.locator(".roller", has_text=name)


def test_three_phones_play_to_the_payout_through_a_reload_and_a_lost_signal(server, phone):
    ana = phone("/")
    assert ana.page.evaluate("isSecureContext") is False
    ana.tap("Mexico Pub dice")
    ana.type("Your name", "Ana")
    ana.tap("Invite players")
    expect(ana.page.locator(".room-code")).to_have_text(re.compile("[A-Z]{4}"))
    room = ana.page.url.rpartition("/")[2]

    luis, marta = phone(f"/r/{room}"), phone("/")
    marta.type("Type the room code", ana.page.locator(".room-code").inner_text().lower())
    for guest, name in (luis, "Luis"), (marta, "Marta"):
        guest.type("Your name", name)
        guest.tap("Take a seat")
        guest.sees("Waiting for Ana to start")
    ana.tap("Change house rules")
    ana.tap("More rules")
    ana.sees("A life costs")
    ana.type("Stake", "$5")
    ana.type("A life costs", "2,50")
    ana.tap("Save")
    luis.sees("2 lives at $2.50")
    ana.tap("Start with 3 players")

    phones, watcher, moves = [ana, luis, marta], server.connect(room), 0
    watcher.until(lambda frame: frame["view"])
    while not (view := watcher.frame["view"])["result"]:
        mover, turn = phones[view["to_move"]], watcher.frame["turn"]
        moves += 1
        if moves == 3:
            mover.page.reload()
        expect(mover.page).to_have_title("● Your turn · Mexico")
        if moves == 5:
            mover.context.set_offline(True)
            mover.sees("Reconnecting…")
        mover.tap(f"Stand on {view['roll']}" if view["can_stand"] else re.compile("^Roll( for the lead)?$"))
        if moves == 5:
            assert watcher.sync()["turn"] == turn
            mover.context.set_offline(False)
        watcher.until(lambda frame, turn=turn: frame["turn"] != turn)

    (winner,) = view["result"]["winners"]
    name = ["Ana", "Luis", "Marta"][winner]
    for each in phones:
        each.sees("You win!" if each is phones[winner] else f"{name} wins!")
        expect(each.page.locator(".standings td")).to_have_text(["+$10", "−$5", "−$5"])
    transfers = server.get(f"/api/rooms/{room}/ledger").json()["transfers"]
    assert sum(each["amount"] for each in transfers if each["to"] == "pot") == transfers[-1]["amount"]
    assert transfers[-1]["to"] == f"seat:{winner}"


def test_real_dice_are_tapped_in_and_a_die_can_be_kept(server, phone):
    table = led_by_ana(server, hold=True, free_31=True)
    ana = phone(f"/r/{table.room}", token=table[0].token)

    def tap_faces(*faces):
        for face in faces:
            ana.tap(str(face), exact=True)

    expect(ana.button("Tap both dice")).to_be_disabled()
    tap_faces(6, 6, 3, 1)  # the third tap starts again
    ana.tap("Enter 3 and 1")
    ana.sees("31 is free")
    expect(ana.button("Stand")).to_have_count(0)
    tap_faces(2)
    ana.tap("Keep the 1")
    expect(card(ana, "You")).to_contain_text("21")
    assert table[1].until(lambda frame: frame["view"]["to_move"] == 1)["view"]["held"] == 1


def test_a_tie_is_rolled_off_and_its_result_stays_until_dismissed(server, phone, axe):
    table = led_by_ana(server)
    marta = phone(f"/r/{table.room}", token=table[2].token)
    roll(table, 4, 3)
    stand(table)
    expect(card(marta, "Ana")).to_contain_text("Lowest")
    marta.sees("Luis must beat 43")
    roll(table, 3, 4)
    marta.sees("Beat 43 to be safe")
    roll(table, 6, 5)
    marta.sees("Ana and Luis tied for lowest")
    roll(table, 5, 5)
    roll(table, 5, 1)
    marta.sees("Luis lost round 1 with 51 in a tie-break")
    expect(card(marta, "Luis").get_by_role("img", name="5 of 6 lives")).to_be_visible()
    expect(marta.page.locator(".pot")).to_have_text("Pot $5")
    expect(marta.page.locator("body > .announcer")).to_contain_text("Luis lost round 1 with 51 and paid $5.")

    roll(table, 6, 1)
    marta.page.reload()
    marta.sees("Luis lost round 1")
    axe(marta)
    marta.tap("Dismiss the result")
    marta.page.reload()
    marta.sees("Luis rolled 61")
    expect(marta.page.locator(".result-card")).to_have_count(0)

    marta.tap("Pot $5")
    expect(marta.page.locator("tfoot td")).to_have_text(["$0", "−$5", "$0"])
    axe(marta)


def test_the_coach_puts_the_odds_on_the_buttons_and_points_at_its_move(server, phone):
    table = led_by_ana(server, coach=True)
    roll(table, 6, 2)
    ana = phone(f"/r/{table.room}", token=table[0].token)
    odds = table.frame["view"]["odds"]
    expect(ana.button("Stand on 62")).to_contain_text(f"{odds['stand']:.0%} chance you pay")
    expect(ana.button("new roll")).to_contain_text(f"{odds['roll']:.0%} chance you pay")
    ana.tap("Hint")
    expect(ana.page.locator(".hinted")).to_contain_text("Stand on 62")


def test_gold_marks_no_bad_move(server, phone):
    table = server.table(names=("Ana", "Luis"), coach=True)
    server.chance.script(6, 1, 6, 6, stream=table.room)
    for _ in range(3):
        table.mover().act({"type": "roll"})
        table.sync()
    ana = phone(f"/r/{table.room}", token=table[0].token)
    expect(ana.page.locator(".choice.main")).to_contain_text("Stand on 66")
    table[0].room("configure", coach=False)
    expect(ana.button("Roll again")).to_have_text("Roll again")
    expect(ana.page.locator(".choice.main")).to_have_count(0)


def test_a_mexico_is_never_lowest_and_the_cards_show_that_everyone_rolled_one(server, phone):
    table = led_by_ana(server)
    for faces in (2, 1), (4, 3), (6, 5), (2, 1):
        roll(table, *faces)
    ana = phone(f"/r/{table.room}", token=table[0].token)
    ana.tap("Dismiss the result")
    expect(card(ana, "Luis")).to_contain_text("Mexico!")
    expect(ana.page.locator(".ladder")).to_be_visible()
    expect(ana.page.locator(".low")).to_have_count(0)
    roll(table, 2, 1)
    roll(table, 2, 1)
    ana.sees("Everyone rolled a Mexico!")
    expect(ana.page.locator(".roller .roll")).to_have_text(["21", "21", "21"])
    expect(ana.page.locator(".low")).to_have_count(0)


def test_a_turn_played_by_the_clock_or_the_host_says_so(server, phone):
    server.clock.freeze()
    table = led_by_ana(server)
    table[0].room("configure", turn_seconds=30)
    ana = phone(f"/r/{table.room}", token=table[0].token)
    ana.sees("You lead")
    server.chance.script(2, 1, 4, 3, stream=table.room)
    server.clock.advance(31)
    expect(ana.page.locator(".goal")).to_contain_text("Time ran out. The app rolled a Mexico for you.")
    table[1].close()
    table[0].until(lambda frame: not frame["room"]["seats"][1]["online"])
    table[0].room("play_for", turn=table[0].sync()["turn"])
    expect(ana.page.locator(".goal")).to_contain_text("The host stepped in. The app rolled 43 for Luis.")


def test_the_keyboard_plays_and_keeps_its_place_while_others_move(server, phone):
    table = server.table(names=("Ana", "Luis"))
    ana = phone(f"/r/{table.room}", token=table[0].token)
    ana.button("Roll for the lead").focus()
    ana.page.keyboard.press("Enter")
    expect(ana.button("Waiting for Luis")).to_be_focused()
    table[1].until(lambda frame: frame["legal"])
    table.sync().play_until(lambda frame: frame["legal"])
    expect(ana.button(re.compile("^Roll"))).to_be_focused()


@pytest.mark.parametrize("players", [2, 6, 12, 20])
def test_the_table_fits_every_screen(server, phone, players):
    table = led_by_ana(server, [f"Guadalupe María {seat}" for seat in range(players)], coach=True, hold=True)
    roll(table, 4, 1)
    ana = phone(f"/r/{table.room}", token=table[0].token)
    for width, height in SIZES:
        ana.page.set_viewport_size({"width": width, "height": height})
        expect(ana.button("Stand on 41")).to_be_in_viewport(ratio=1)
        ana.fits()
        clipped = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).length"
        assert ana.page.locator(".cash, .roll").evaluate_all(clipped) == 0
    for client in table:
        client.close()


def test_a_stand_is_taken_back_where_the_host_allows_it(server, phone):
    table = led_by_ana(server)
    table[0].room("configure", take_backs=True)
    roll(table, 4, 1)
    ana = phone(f"/r/{table.room}", token=table[0].token, size=(360, 550))
    expect(ana.button("Stand")).to_be_visible()
    expect(ana.button("Take it back")).to_have_count(0)
    ana.tap("Stand")
    ana.sees("Waiting for Luis")
    ana.fits()
    ana.tap("Take it back")
    expect(ana.button("Stand")).to_be_visible()
    assert table.sync().frame["view"]["to_move"] == 0
