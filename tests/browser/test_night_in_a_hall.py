"""A night at real tables, from the set-up at home to the envelopes."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.reception import Signal
from tests.browser.test_night import CLIPPED, TV
from tests.clubs.regulars import Regulars
from tests.nights.hosting import Night, names, score, seated

LAPTOP = (1366, 700)


def type_down(host, *scores):
    for each in scores:
        host.page.keyboard.type(str(each))
        host.page.keyboard.press("Enter")


def cell(host, name, round_no):
    return host.page.get_by_label(f"{name}, round {round_no}", exact=True)


def table(host, number):
    return host.page.get_by_role("region", name=f"Table {number}", exact=True)


def test_a_night_is_set_up_and_printed_at_home_runs_by_the_clock_pays_its_prizes_and_is_held_again(server, phone, axe):
    host = phone("/n/new", size=LAPTOP, timezone_id="America/Chicago")
    host.type("Your name", "Marta")
    host.page.get_by_role("switch", name="I’m playing too").uncheck()
    for label, text in {
        "Name of the night": "St Mary’s",
        "Day": "2099-03-05",
        "Starts": "21:30",
        "Ends": "00:30",
    }.items():
        host.page.get_by_label(label, exact=True).fill(text)
    host.sees("3 sittings of 4 rounds: at about 13 minutes a round, you finish near 12:25")
    host.page.get_by_text("Entry fee and prizes").click()
    for label, text in {"Fee a guest": "$10", "For the hall": "40", "Prizes by place": "50% / 30%"}.items():
        host.type(label, text)
    host.tap("Open check-in")
    host.sees("The prizes add up to 80%")
    host.type("Prizes by place", "50/30/20")
    axe(host)
    host.tap("Open check-in")

    host.tap("Add guests")
    guests = names(25)[1:]
    host.type("Names", "\n".join(guests))
    host.tap("Add them")
    host.sees("24 expected")
    host.tap("Seating wishes")
    host.tap("Add a wish")
    for name in guests[:5]:
        host.front.get_by_role("checkbox", name=name, exact=True).check()
    host.tap("Save")
    host.sees("sit apart")
    host.page.keyboard.press("Escape")
    host.tap("The Wi-Fi")
    host.type("Network’s name", "Hall; <b>")
    host.type("Password", "double six")
    host.tap("Save")

    with Night(server, 1, host.context.cookies()[0]["value"], opened=host.page.url.rpartition("/")[2]) as night:
        assert (night.info["ends_at"], night.info["mode"]) == ("2099-03-06T00:30:00-06:00", "score")
        host.tap("Print")
        host.tap("Print pack")
        host.sees("Table 4 · Sitting 3")
        host.sees("Wi-Fi: Hall; <b>")
        sheet = host.page.locator(".page", has_text="Table 1 · Sitting 2")
        expect(sheet).to_contain_text("8–8")
        printed = sheet.locator(".name").all_inner_texts()
        # The list, three of guests' cards, two of table cards, and twelve sheets.
        assert len(re.findall(rb"/Type\s*/Page\b", host.page.pdf(format="A4"))) == 18

        host.open(f"/n/{night.id}")
        tv = phone(f"/n/{night.id}/tv", size=TV)

        def shows(text):
            tv.sees(text)
            assert tv.page.evaluate(CLIPPED) == []

        host.page.get_by_role("checkbox", name="Arrived: Ana").click()
        shows("2 guests so far")
        tv.sees("Wi-Fi first")
        host.tap("Everyone is here")
        host.tap("Tick them all")
        host.page.get_by_role("checkbox", name="Paid: Ana").click()
        host.sees("$230 is still to come from 23 guests.")
        axe(host)
        ends_at = datetime.fromtimestamp(server.clock.now() // 1000 + 168 * 60, UTC).isoformat()
        night.do("configure", starts_at=None, ends_at=ends_at)
        host.tap("Seat 24 players")
        host.sees(re.compile("Not met in sittings 1, 2,? and 3"))
        shows("Find your table")
        host.tap("Start sitting 1")
        host.tap("Add minutes")
        host.tap("5 minutes", exact=True)
        expect(tv.page.get_by_role("timer")).to_contain_text(re.compile(r"This sitting ends in5[45]:\d\d"))

        place = {guest["id"]: at for at, guest in enumerate(night.info["guests"])}
        for each in night.until(lambda info: all(table["room"] for table in info["tables"]))["tables"]:
            totals = {player["guest"]: 10 * place[player["guest"]] for player in each["players"]}
            night.do("enter_totals", room=each["room"], totals=totals)
        night.until(lambda info: info["phase"] == "break")
        assert [player["name"] for player in night.start()[0]["players"]] == printed
        for text in ("Fewest pips wins", "After 4 rounds", "Double 8", "Rounds 1 to 4", "$100 prize", "Then a break"):
            shows(text)
        axe(tv)
        for number in (1, 2, 3):
            score(room := night.at(number), 1, **dict.fromkeys(seated(room), 0))
        shows("Round 2 of 4")

        night.do("finish", unentered="leave_out")
        expect(host.page.get_by_role("region", name="In the envelopes")).to_contain_text(
            re.compile(r"1st · Ana\$100.*2nd · Luis\$60.*3rd · Sam\$40.*For the hall\$40")
        )
        shows(re.compile(r"10 pips\s\$100 prize"))

    host.page.get_by_role("link", name="Same again").click()
    host.sees("24 guests come along")
    expect(host.page.get_by_label("Fee a guest")).to_have_value("10")
    host.tap("Open check-in")
    host.sees("24 expected")
    host.sees("1 wish")
    host.open(f"/n/{night.id}").tap("Make this a club")
    host.type("Name of the club", "Sundays")
    host.tap("Make the club")
    expect(host.page).to_have_url(re.compile("/c/"))


def test_the_grid_takes_rounds_and_totals_by_keyboard_beside_a_phone_and_loses_nothing(server, phone, axe):
    with Night(server, 7, mode="score", rounds=2, sittings=1, table_size=3, ranking="totals", playing=False) as night:
        night.start("Ana Luis Sam", "Priya Tom Inés")
        one = night.at(1, "Ana")
        first = [seat["name"] for seat in one.frame["room"]["seats"]]
        host = phone(f"/n/{night.id}/scores", token=night.tokens["Marta"], size=LAPTOP)
        keys = host.page.keyboard
        expect(cell(host, first[0], 1)).to_be_focused()

        # A phone gets to the score that is being typed first: both are shown, and Enter insists.
        keys.type("12+5")
        score(one, 1, **{first[0]: 9, first[2]: 4})
        expect(cell(host, first[2], 1)).to_have_value("4")
        keys.press("Enter")
        expect(table(host, 1)).to_contain_text("had already entered 9")
        keys.press("ArrowUp")
        keys.press("Enter")
        one.until(lambda frame: frame["view"]["entries"][0][0]["figures"]["points"] == 17)

        # A later round is typed before an earlier one, after the last round has been called.
        night.do("last_round")
        keys.press("Tab")
        type_down(host, 0, "x")
        expect(table(host, 1)).to_contain_text("“x” is not a score.")
        host.page.reload()
        expect(cell(host, first[1], 2)).to_have_value("0")
        expect(cell(host, first[1], 1)).to_be_focused()
        type_down(host, 3)
        expect(table(host, 1)).to_contain_text("“x” is not a score.")
        cell(host, first[0], 2).focus()
        type_down(host, 20)
        keys.press("ArrowDown")
        type_down(host, "-")
        expect(table(host, 1)).to_contain_text("No 0 in round 1.")
        axe(host)
        host.tap("It was blocked")
        one.until(lambda frame: frame["view"]["totals"] == [37, 3, 24])

        cell(host, first[1], 1).focus()
        type_down(host, 33)
        one.until(lambda frame: frame["view"]["totals"][1] == 33)
        keys.type("7")
        keys.press("Escape")
        keys.press("Control+z")
        one.until(lambda frame: frame["view"]["totals"] == [37, 3, 24])

        table(host, 2).get_by_role("button", name="Totals").click()
        cell(host, first[0], 1).focus()
        keys.type("/ines")
        keys.press("Enter")
        expect(host.page.get_by_label("Inés, total")).to_be_focused()
        keys.press("PageDown")
        keys.press("PageDown")
        host.sees("3 scores to go")
        type_down(host, 50, 2, 60)
        host.tap("Show the podium")
        expect(host.page).to_have_url(f"/n/{night.id}")
        assert [total for _, total in night.ranks("counted")] == [2, 3, 24, 37, 50, 60]


def test_typing_replaces_a_score_that_arrived_under_the_cursor(server, phone):
    with Night(server, 2, mode="score") as night:
        night.start()
        room = night.at(1, "Ana")
        first = seated(room)[0]
        host = phone(f"/n/{night.id}/scores", token=night.tokens["Marta"], size=LAPTOP)
        expect(cell(host, first, 1)).to_be_focused()
        score(room, 1, **{first: 9})
        expect(cell(host, first, 1)).to_have_value("9")
        type_down(host, 12)
        expect(cell(host, first, 1)).to_have_value("12")
        room.until(lambda frame: frame["view"]["entries"][0][0]["figures"]["points"] == 12)


def test_a_night_on_another_day_gets_a_clock_and_its_paper_totals_are_queried_where_they_may_be_short(server, phone):
    end = datetime.fromtimestamp(server.clock.now() // 60_000 * 60 + 2 * 3600, UTC)
    times = {"starts_at": end + timedelta(days=5, hours=-3), "ends_at": end + timedelta(days=5)}
    plan = {name: time.isoformat() for name, time in times.items()}
    with Night(server, 5, mode="score", table_size=2, ranking="totals", playing=False, fee=500, **plan) as night:
        night.do("add_guests", names=["Late"], arrived=False)
        night.seat("Ana Luis", "Sam Priya")
        host = phone(f"/n/{night.id}", token=night.tokens["Marta"], size=LAPTOP, timezone_id="UTC")
        host.tap("Start sitting 1")
        host.tap("Start now, and end at")
        host.sees("This sitting ends in")
        assert datetime.fromisoformat(night.info["ends_at"]) == end

        # Whoever pays at the door has arrived.
        host.page.get_by_role("checkbox", name="Paid: Late").click()
        host.tap("Seat", exact=True)
        host.tap("Table 2")
        host.open(f"/n/{night.id}/scores")
        night.do("last_round")
        for number, totals in {1: {"Ana": 30, "Luis": 60}, 2: {"Sam": 44, "Priya": 80, "Late": 86}}.items():
            table(host, number).get_by_role("button", name="Totals").click()
            for name, total in totals.items():
                host.page.get_by_label(f"{name}, total").focus()
                type_down(host, total)
            expect(table(host, number)).to_contain_text("How many rounds were played?")
            table(host, number).get_by_role("button", name=str(number + 2), exact=True).click()
        host.sees("For Late, add any rounds played elsewhere")
        host.tap("That is done")
        # Eighteen hands came to 300, so table 1's fourth round counts as 17.
        expect(host.page.get_by_role("row", name="Ana")).to_contain_text("3047")
        assert night.ranks("counted")[:2] == [("Sam", 44), ("Ana", 47)]
        host.tap("Seat sitting 2")
        host.sees("Show everyone their table")

        # It is carried on a week later than that, and its tables hand in totals again.
        night.do("pause")
        server.clock.advance(7 * 24 * 3600)
        host.page.reload()
        host.tap("Resume the night")
        host.tap("Start now, and end at")
        assert datetime.fromisoformat(night.until(lambda info: not info["paused"])["ends_at"]) == end + timedelta(
            days=7
        )
        night.start()
        host.open(f"/n/{night.id}/scores")
        expect(host.page.get_by_label("Ana, total")).to_be_visible()

        host.open(f"/n/new?like={night.id}")
        next_week = end + timedelta(days=14, hours=-3)
        expect(host.page.get_by_label("Day", exact=True)).to_have_value(next_week.date().isoformat())


def test_the_grid_keeps_a_phones_penalty_outlasts_a_lost_signal_and_corrects_an_earlier_sitting(server, phone):
    with Night(server, 2, game="poker", mode="score", rounds=1, sittings=2) as night:
        night.start()
        room = night.at(1)
        room.act({"type": "score", "round": 1, "player": 1, "points": 20, "down": True, "penalties": 1})
        host = phone(token=night.tokens["Marta"])
        signal = Signal(host)
        host.open(f"/n/{night.id}/scores")
        expect(cell(host, "Marta", 1)).to_be_focused()
        host.fits()
        signal.on_send = lambda message, socket: False
        type_down(host, 0, 25)
        host.sees("2 not saved yet")
        signal.on_send = lambda message, socket: True
        host.page.reload()
        host.sees("Complete")
        host.sees(re.compile("^Saved$"))
        figures = room.sync()["view"]["entries"][0][1]["figures"]
        assert (figures["points"], figures["down"], figures["penalty"] > 0) == (25, True, True)

        night.until(lambda info: info["phase"] == "break")
        night.check_in("Late")
        night.start()
        expect(cell(host, "Late", 1)).to_be_visible()
        host.tap("Sitting 1")
        expect(cell(host, "Marta", 1)).to_have_value("0")
        cell(host, "Marta", 1).fill("8")
        host.page.keyboard.press("Enter")
        expect(host.page.get_by_role("row", name="Marta")).to_contain_text("88")
        host.sees(re.compile("^Saved$"))
        night.until(lambda info: info["earlier"][0][0]["players"][0]["total"] == 8)


def test_a_clubs_night_for_money_asks_where_it_goes_and_shows_who_pays_whom(server, phone):
    club = Regulars(server, ("Marta", "Ana"))
    host = phone(f"/n/new?club={club.id}", token=club.tokens["Marta"])
    host.page.get_by_role("radio", name="Mexico").check()
    host.tap("Into the books")
    host.type("Rounds each", "2")
    host.fits()
    host.tap("Open check-in")
    host.sees("Add guests")
    with Night(server, 1, club.tokens["Marta"], opened=host.page.url.rpartition("/")[2]) as night:
        night.do("add_guests", names=["Ana", "Visitor"])
        night.start()
        host.sees("The last round is called at")
        night.do("add_guests", names=["Late"])
        host.sees("Late has no seat. The stakes are down")
        expect(host.button("Seat", exact=True)).to_have_count(0)
        host.fits()
        for loser in (1, 2):
            night.at(1).act({"type": "lost", "loser": loser})
        night.do("finish")
        tv = phone(size=TV)
        tv.page.clock.install()
        tv.open(f"/n/{night.id}/tv").sees("Marta wins the night")
        host.sees("Visitor pays Marta")
        expect(host.page.get_by_role("region", name="Into the books")).to_contain_text(re.compile("Marta\\+.*Ana−"))
        host.fits()
        tv.page.clock.fast_forward(10_000)
        tv.sees("Visitor pays Marta")
        night.at(1).act({"type": "undo"})
        host.sees("That is worked out once every table has finished.")
        night.at(1).act({"type": "lost", "loser": 0})
        host.sees("Still to pay")
        host.sees("Marta pays Visitor")
        host.fits()
        host.page.get_by_role("checkbox", name="Paid: Visitor pays Marta").click()
        host.sees("Who pays whom")

    # A table's page of release 0.1.0 asks for this when its game ends.
    assert (
        host.page.evaluate("import('/static/old/js/night/usher.js').then((m) => typeof m.awaitNextTable)") == "function"
    )


def test_the_clocks_last_round_leaves_a_table_on_paper_open_for_the_rounds_that_it_played(server, phone):
    ends_at = datetime.fromtimestamp(server.clock.now() // 1000 + 3600, UTC).isoformat()
    with Night(server, 2, mode="score", sittings=1, ranking="totals", ends_at=ends_at) as night:
        night.start()
        server.clock.advance(50 * 60)
        night.until(lambda info: info["last_round"])
        room = night.at(1, "Ana")
        for round_no in 1, 2, 3:
            score(room, round_no, Marta=0, Ana=10)
            assert room.frame["room"]["phase"] == "playing"
        host = phone(f"/n/{night.id}/scores", token=night.tokens["Marta"], size=LAPTOP)
        host.tap("End the sitting now")
        host.tap("Leave the rest out")
        expect(host.button("Show the podium")).to_be_enabled()
        assert night.ranks("counted") == [("Marta", 0), ("Ana", 30)]
