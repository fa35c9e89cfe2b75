"""Playing Mexican Train by tapping."""

import re

from playwright.sync_api import expect

from tests.browser.train_table import deal, lying, name_of, plays, sit, slot, train

SHORT = {"set": 6, "hand_size": 3, "rounds": 2}
NAMES_OF = "all => all.map((each) => each.dataset.tile)"


def tap_move(phone, client, on_the_train):
    """Makes the first legal move on the phone, whose seat `client` watches."""
    turn, action = client.frame["turn"], client.frame["legal"][0]
    expect(phone.page.locator(".slot")).to_have_count(len(client.frame["view"]["hand"]))
    if action["type"] == "draw":
        phone.tap("Draw")
    else:
        expect(slot(phone, action["tile"])).to_contain_class("playable")
        if not client.frame["view"]["drawn"]:
            slot(phone, action["tile"]).tap()
        expect(train(phone, action["train"])).to_contain_class("lit")
        (train(phone, action["train"]) if on_the_train else phone.button("Play on").first).tap()
    client.until(lambda frame: frame["turn"] != turn)


def test_a_game_is_tapped_through_two_rounds_to_the_standings(server, phone, axe):
    table = server.table("train", ("Marta", "Ana"), rules=SHORT)
    marta = sit(phone, table[0])
    for number in (1, 2):
        while len(table.frame["view"]["scores"]) < number:
            if table[0].frame["legal"]:
                tap_move(marta, table[0], on_the_train=number == 1)
                table.sync()
            else:
                table.move()
        view = table.frame["view"]
        result = view["last_round"]
        rows = marta.front.locator(".round-hands > li")
        ready = marta.button("See who won" if view["result"] else "Ready for round 2")
        expect(ready).to_be_visible()
        for seat, name in enumerate(("You", "Ana")):
            row = rows.filter(has=marta.page.get_by_text(name, exact=True))
            expect(row).to_contain_text(f"{result['points'][seat]}{view['totals'][seat]}{view['totals'][seat]} in all")
            left = row.locator(".tile").evaluate_all("all => all.map((tile) => tile.ariaLabel)")
            assert left == [name_of(tile) for tile in result["hands"][seat]]
        laid = marta.front.locator("train-finished .car[data-tile]")
        expect(laid.and_(marta.page.locator(".final"))).to_have_count(1)
        assert not {name_of(tile) for hand in result["hands"] for tile in hand} & set(laid.evaluate_all(NAMES_OF))
        axe(marta)
        ready.tap()
        if not view["result"]:
            for seat, total in enumerate(view["totals"]):
                expect(train(marta, seat).locator(".total b")).to_have_text(str(total))
    totals = marta.page.get_by_role("table", name="Standings").locator("td")
    expect(totals).to_have_text([str(total) for total in sorted(view["totals"])])
    axe(marta)


def test_only_legal_moves_are_marked_and_the_rest_say_why(server, phone, axe):
    def has_both(mover):
        view = mover.frame["view"]
        private = not view["trains"][1 - view["seat"]]["marker"]
        return private and not view["drawn"] and 0 < len({name_of(p["tile"]) for p in plays(mover)}) < len(view["hand"])

    mover = deal(server, moves=4, wanted=has_both).mover()
    view, legal = mover.frame["view"], plays(mover)
    player = sit(phone, mover)
    marked = player.page.locator(".slot.playable").evaluate_all(NAMES_OF)
    assert set(marked) == {name_of(play["tile"]) for play in legal}

    filled = player.page.locator(".train:has(.open)").evaluate_all("all => all.map((train) => +train.dataset.train)")
    assert set(filled) == {view["seat"], 2}

    stuck = next(tile for tile in view["hand"] if name_of(tile) not in marked)
    slot(player, stuck).tap()
    says = mover.ask({"type": "ask", "question": {"type": "why_not", "tile": stuck}})["answer"]["says"]
    expect(player.page.locator(".why")).to_contain_text(says.split("}")[-1])
    expect(player.page.locator(".train.lit")).to_have_count(0)

    slot(player, legal[0]["tile"]).tap()
    lit = player.page.locator(".train.lit").evaluate_all("all => all.map((train) => +train.dataset.train)")
    assert set(lit) == {play["train"] for play in legal if play["tile"] == legal[0]["tile"]}
    axe(player)

    other = 1 - view["seat"]
    train(player, other).tap()
    player.sees("’s train has no marker.")
    expect(player.page.locator(".whole-train .tile")).to_have_count(1 + len(view["trains"][other]["tiles"]))
    axe(player)


def test_what_happened_since_my_turn_is_on_the_trains(server, phone):
    table = deal(server, 3)
    me = table.mover()
    player = sit(phone, me)
    while me.frame["legal"]:
        table.move()
    seen = []
    while not me.frame["legal"]:
        table.move()
        seen += me.frame["events"]
    player.sees("Your turn")
    player.page.set_viewport_size({"width": 1280, "height": 720})
    played = [event for event in seen if event["type"] == "played"]
    expect(player.page.locator(".car > .avatar")).to_have_count(len(played))
    for event in played:
        initial = me.frame["room"]["seats"][event["seat"]]["name"][0]
        expect(player.page.locator(f'.car[data-tile="{name_of(event["tile"])}"] > .avatar')).to_have_text(initial)
    expect(player.page.locator(".drew")).to_have_count(len({e["seat"] for e in seen if e["type"] == "drew"}))
    expect(player.page.locator(".signal.new")).to_have_count(sum(event["type"] == "marked" for event in seen))
    player.page.locator(".latest").tap()
    expect(player.page.locator(".moves .fresh")).to_have_count(len(seen))


def test_the_coach_lays_out_the_longest_chain_and_it_is_played_in_one_tap(server, phone):
    def plan(mover):
        return mover.ask({"type": "ask", "question": {"type": "plan"}})["answer"]["tiles"]

    def opens(mover):
        view = mover.frame["view"]
        return view["step"] == "chain" and not view["drawn"] and 2 <= len(plan(mover)) <= 5

    mover = deal(server, wanted=opens, seed=9, coach=True, rules={"first_turn": "chain", "hand_size": 9}).mover()
    chain, seat = plan(mover), mover.frame["seat"]
    laid = mover.frame["view"]["trains"][seat]["tiles"]
    player = sit(phone, mover)

    hint = mover.ask({"type": "hint"})["action"]
    player.tap("Hint")
    expect(player.page.locator(".choice.hinted")).to_have_count(1)
    expect(train(player, hint["train"])).to_contain_class("hinted")
    expect(slot(player, hint["tile"])).to_have_attribute("aria-pressed", "true")
    slot(player, hint["tile"]).tap()

    player.tap("Arrange")
    player.tap("Best chain")
    player.sees("Your longest chain has")
    assert lying(player, "plan") == chain
    player.tap("Done")
    player.tap("Play my plan")
    mover.until(lambda frame: frame["view"]["trains"][seat]["tiles"] == laid + chain)


def test_a_shared_phone_covers_each_hand_and_keeps_each_players_choices(server, phone):
    table = server.table("train", ("Marta",), start=False)
    host = table[0]
    host.room("add_seat", name="Ana")
    host.room("start")
    shared = phone(f"/r/{table.room}", token=host.token)

    def take():
        name = host.frame["room"]["seats"][host.frame["seat"]]["name"]
        shared.sees(f"Pass the phone to {name}")
        expect(shared.page.locator(".slot")).to_have_count(0)
        shared.tap(f"Show {name}’s hand")
        held = lying(shared, "plan") + lying(shared, "loose")
        assert sorted(map(name_of, held)) == sorted(map(name_of, host.frame["view"]["hand"]))

    def finish_turn():
        seat = host.frame["seat"]
        while host.frame["seat"] == seat:
            host.act(host.frame["legal"][0])

    pips = shared.page.locator(".slot .half svg")
    take()
    shared.tap("Menu")
    shared.tap("Show pips")
    expect(pips).not_to_have_count(0)
    finish_turn()
    take()
    expect(pips).to_have_count(0)
    finish_turn()
    take()
    expect(pips).not_to_have_count(0)


def test_a_latecomer_waits_for_the_deal_and_a_spectator_has_no_hand(server, phone):
    table = deal(server, moves=3)
    spectator = phone(f"/r/{table.room}")
    spectator.tap(re.compile("watch", re.IGNORECASE))
    expect(spectator.page.locator(".train")).to_have_count(3)
    expect(spectator.page.locator("train-table .actions button")).to_have_text(["Scores"])
    expect(spectator.page.locator(".rack")).to_have_count(0)
    held = []
    spectator.page.route("**/train/dialogs.js", lambda route: held.append(route))
    train(spectator, 2).tap()

    late = server.connect(table.room, server.created(f"/api/rooms/{table.room}/seats", {"name": "Luis"})["token"])
    expect(train(spectator, 2)).to_have_accessible_name(re.compile("Luis’s train.*next round"))
    (script,) = held
    script.continue_()
    expect(spectator.front.get_by_role("heading")).to_have_text("The Mexican train")
    sit(phone, late).sees("You join next round")
