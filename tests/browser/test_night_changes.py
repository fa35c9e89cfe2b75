"""A night's screens when people move and leave, scores come late, and a phone has been asleep."""

import re

from playwright.sync_api import expect

from tests.browser.offline.signal import lose_signal
from tests.browser.test_score import press
from tests.clubs.regulars import Regulars
from tests.nights.hosting import Night, score, seated


def card(phone, number):
    return phone.page.get_by_role("listitem", name=f"Table {number}", exact=True).first


def open_night(phone, night, name="Marta"):
    return phone(f"/n/{night.id}", token=night.tokens[name])


def test_the_host_is_told_what_a_move_does_and_enters_a_stopped_tables_scores_later(server, phone):
    with Night(server, 6, mode="score", rounds=2, table_size=3) as night:
        night.start("Marta Ana Luis", "Sam Priya Tom")
        score(night.at(1), 1, Ana=0, Marta=5, Luis=20)
        host = open_night(phone, night)
        card(host, 1).get_by_role("button", name="Ana").tap()
        host.tap("Move to another table")
        host.tap("Table 2")
        host.sees("Ana counts at table 2 only, and takes along the scores of the rounds finished at table 1.")
        assert night.guest("Ana")["table"] == 1
        host.tap("Move them")
        expect(card(host, 1).get_by_role("button", name="Ana")).to_contain_text("Moved")

        score(night.at(1), 2, Marta=1, Luis=1)
        expect(card(host, 1)).to_contain_text("Marta won")
        host.tap("Menu")
        host.tap("End the sitting now")
        host.sees("Table 2 has not entered every round.")
        host.tap("Enter the rest later")
        host.sees("Table 2 of sitting 1 counts for nothing until its scores are entered.")
        host.sees("After sitting 1")
        host.fits()
        host.axe()

        host.tap("Enter", exact=True)
        expect(host.page).to_have_url(re.compile("/r/"))
        host.sees("Score round 1")
        two = night.at(2)
        score(two, 1, Sam=3, Priya=4, Tom=5)
        score(two, 2, Sam=3, Priya=4, Tom=5, Ana=0)
        night.until(lambda info: info["phase"] == "break")
        night.start()
        expect(host.page).to_have_url(re.compile("/n/"))
        host.page.locator("summary", has_text="Sitting 1").tap()
        earlier = host.page.locator(".earlier")
        expect(earlier).to_contain_text("Ana won")
        expect(host.page.get_by_text("counts for nothing")).to_have_count(0)
        night.do("rename", "Ana", name="Anita")
        expect(earlier).to_contain_text("Anita won")


def test_excusing_a_guest_from_mexico_says_how_much_and_asks(server, phone):
    with Night(server, 3, game="mexico", mode="score", currency="EUR") as night:
        night.start()
        table = night.at(1)
        table.act({"type": "lost", "loser": seated(table).index("Ana")})
        host = open_night(phone, night)
        expect(card(host, 1)).to_contain_text(re.compile("€5 in the pot.*Playing the round"))
        for answer, playing in [("Cancel", True), ("Excuse them", False)]:
            card(host, 1).get_by_role("button", name="Ana").tap()
            host.tap("Excuse")
            host.sees("Ana loses the €25 that they have left: it goes into the pot.")
            host.tap(answer)
            expect(card(host, 1)).to_contain_text("€5 in the pot" if playing else "€30 in the pot")
            assert night.guest("Ana")["playing"] == playing


def test_the_host_is_asked_about_a_members_name_and_can_undo_the_answer(server, phone):
    club = Regulars(server, ("Marta", "Ana"))
    with Night(server, 1, club.tokens["Marta"], club=club.id) as night:
        host = open_night(phone, night)
        night.check_in("Ana")
        host.sees("Thursdays has a member called Ana. Is this guest that member?")
        host.tap("Yes")
        night.until(lambda info: [guest["member"] for guest in info["guests"]] == [True, True])
        host.tap("Ana")
        host.tap("Unmark as a club member")
        night.until(lambda info: not info["guests"][1]["member"])


def test_a_phone_that_wakes_at_an_old_table_follows_the_night(server, phone):
    with Night(server, 2, mode="score", rounds=1) as night:
        ana = open_night(phone, night, "Ana")
        for step, shown in [("draw_tables", "Ana, you sit at"), ("finish", "wins the night")]:
            night.start()
            expect(ana.page).to_have_url(re.compile("/r/"))
            table = ana.page.url
            ana.page.goto("about:blank")
            score(night.at(1), 1, Marta=0, Ana=7)
            night.until(lambda info: info["phase"] == "break")
            night.do(step)
            ana.page.goto(table)
            ana.sees(shown)
            assert ana.page.url.endswith(night.id)

        # Once the podium has been seen, the old table can still be opened.
        with ana.page.expect_websocket(lambda socket: "/ws/night/" in socket.url) as opened:
            ana.page.goto(table)
        night.do("reopen")
        opened.value.wait_for_event("framereceived", lambda frame: '"break"' in frame)
        assert ana.page.url == table
        night.do("finish")
        expect(ana.page).to_have_url(re.compile("/n/"))


def test_a_guest_at_a_large_night_sees_their_own_table_and_the_rest_on_asking(server, phone):
    with Night(server, 30, mode="score", rounds=1) as night:
        night.do("draw_tables")
        ana = open_night(phone, night, "Ana")
        cards = ana.page.locator(".table-card")
        expect(cards).to_have_count(1)
        expect(cards).to_contain_text("Ana")
        ana.fits()
        ana.tap("Show every table")
        expect(cards).to_have_count(5)
        ana.tap("Guests")
        expect(ana.page.locator(".guest-list li")).to_have_count(30)


def test_a_tables_tv_marks_a_leaver_and_has_no_podium_when_all_are_square(server, phone):
    with Night(server, 5, mode="score", rounds=1, table_size=3) as night:
        one, two = night.start("Marta Ana Luis", "Sam Priya")
        night.do("excuse", "Luis")
        tv = phone(f"/r/{one['room']}/tv", size=(1280, 720))
        tv.sees("Luis (left)")
        score(night.at(2), 1, Sam=5, Priya=5)
        tv.open(f"/r/{two['room']}/tv").sees("All square")
        expect(tv.page.get_by_role("list", name="Podium")).to_have_count(0)
        tv.open(f"/n/{night.id}/tv").sees("Luis (left)")


def test_scores_from_a_phone_with_no_signal_count_although_the_night_has_moved_on(server, phone):
    with Night(server, 3, mode="score", rounds=3, ranking="totals", playing=False) as night:
        night.start("Ana Luis")
        ana = phone(token=night.tokens["Ana"])
        ana.page.clock.install()
        lose_signal(ana.open(f"/n/{night.id}"))
        for round_no in 1, 2:
            press(ana, f"Score round {round_no}", "Went out")
            ana.page.keyboard.type("19")
            ana.page.keyboard.press("Enter")
        ana.sees("4 unsent")
        night.do("end_sitting", unentered="wait")
        night.until(lambda info: info["phase"] == "break")
        (table,) = night.start()
        ana.context.set_offline(False)
        expect(ana.page).to_have_url(f"/r/{table['room']}")
        night.until(lambda info: [rank["counted"] for rank in info["standings"]] == [0, 38])
