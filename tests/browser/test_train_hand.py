"""Arranging the hand by finger, mouse and keyboard."""

from playwright.sync_api import expect

from tests.browser.train_table import Finger, centre, deal, lying, name_of, plays, sit, slot, train
from tests.serving import eventually


def waiter(table):
    return next(client for client in table if not client.frame["legal"])


def test_the_arrangement_survives_a_move_and_a_reload(server, phone):
    table = deal(server)
    player = sit(phone, waiter(table))
    first, second, third, *rest = lying(player, "loose")
    slot(player, first).tap()
    expect(player.button("Flip")).to_have_count(0)
    player.tap("Arrange")
    player.tap("Plan", exact=True)
    slot(player, second).tap()
    player.tap("Right")
    player.tap("Flip")
    plan, loose = lying(player, "plan"), [third, second[::-1], *rest]

    def is_as_it_was_left():
        expect(slot(player, second)).to_have_attribute("aria-pressed", "true")
        assert (lying(player, "plan"), lying(player, "loose")) == (plan, loose)

    assert [name_of(tile) for tile in plan] == [name_of(first)]
    is_as_it_was_left()
    table.move()
    expect(player.page.locator(".car[data-tile]")).not_to_have_count(0)
    is_as_it_was_left()
    player.page.reload()
    is_as_it_was_left()

    player.tap("Arrange")
    player.tap("Sort")
    player.tap("By points")
    points = [sum(tile) for tile in lying(player, "loose")]
    assert (points, lying(player, "plan")) == (sorted(map(sum, loose), reverse=True), plan)


def test_a_finger_drags_a_tile_into_the_plan_through_anothers_move(server, phone):
    table = deal(server)
    player = sit(phone, waiter(table))
    tile = lying(player, "loose")[10]
    finger = Finger(player)
    finger.press(centre(slot(player, tile)))
    finger.slide(centre(player.page.locator(".rack-head")))
    player.sees("Drop here to plan a chain")
    table.move()
    expect(player.page.locator(".car[data-tile]")).not_to_have_count(0)
    finger.lift()
    expect(slot(player, tile)).to_contain_class("plan")
    expect(player.page.locator(".dragged")).to_have_count(0)


def test_in_a_rack_that_scrolls_a_swipe_scrolls_and_a_held_tile_is_dragged(server, phone):
    mover = deal(server, 3, rules={"set": 15, "hand_size": 36}).mover()
    player = sit(phone, mover, size=(360, 550))
    hand, before = player.page.locator(".hand"), lying(player, "loose")
    expect(hand).to_contain_class("scrolls")
    # The page's clock stands still, so a slow machine cannot turn the swipe into a hold.
    player.page.clock.install(time=0)
    player.page.clock.pause_at(3600)
    finger = Finger(player)
    finger.press(centre(slot(player, before[9])))
    finger.slide(centre(slot(player, before[1])))
    eventually(lambda: hand.evaluate("hand => hand.scrollTop") > 0)
    finger.slide(finger.at)
    finger.lift()
    player.page.clock.resume()
    assert lying(player, "loose") == before

    player.page.reload()
    play, turn = plays(mover)[0], mover.frame["turn"]
    slot(player, play["tile"]).scroll_into_view_if_needed()
    finger.press(centre(slot(player, play["tile"])))
    expect(player.page.locator(".dragged")).to_have_count(1)
    finger.slide(centre(train(player, play["train"])))
    finger.lift()
    trains = mover.until(lambda frame: frame["turn"] != turn)["view"]["trains"]
    assert name_of(trains[play["train"]]["tiles"][-1]) == name_of(play["tile"])


def test_a_mouse_reorders_and_a_refused_drop_says_why(server, phone):
    mover = deal(server, wanted=lambda mover: not any(t["marker"] for t in mover.frame["view"]["trains"])).mover()
    player = sit(phone, mover, size=(1280, 720), has_touch=False, reduced_motion="no-preference")
    mouse, before = player.page.mouse, lying(player, "loose")

    def carry(tile, target, across=0.5):
        slot(player, tile).hover()
        mouse.down()
        mouse.move(**centre(target, across), steps=3)

    carry(before[0], slot(player, before[2]), 0.8)
    mouse.up()
    after = [before[1], before[2], before[0], *before[3:]]
    assert lying(player, "loose") == after

    carry(before[0], slot(player, before[6]))
    player.page.keyboard.press("Escape")
    mouse.up()
    carry(before[0], train(player, 1 - mover.frame["seat"]))
    mouse.up()
    player.sees("’s train has no marker.")
    assert lying(player, "loose") == after


def test_the_keyboard_arranges_and_plays_without_losing_the_focus(server, phone):
    mover = deal(server).mover()
    player = sit(phone, mover, size=(1280, 720), has_touch=False)
    press, (first, second, third, *rest) = player.page.keyboard.press, lying(player, "loose")
    slot(player, first).focus()
    for key in ("ArrowRight", "Shift+ArrowRight", "f"):
        press(key)
    assert lying(player, "loose") == [first, third, second[::-1], *rest]
    press("p")
    expect(slot(player, second)).to_contain_class("plan")
    expect(slot(player, second)).to_be_focused()

    play = plays(mover)[0]
    slot(player, play["tile"]).press("Enter")
    for key in ("Tab", "Tab"):
        press(key)
    expect(player.button("Play on").first).to_be_focused()
    press("Enter")
    expect(slot(player, play["tile"])).to_have_count(0)
    expect(player.page.locator(".slot:focus")).to_have_count(1)
