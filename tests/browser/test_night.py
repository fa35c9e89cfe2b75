import re

from playwright.sync_api import expect

from tests.nights.hosting import Night, names, score, seated

LAPTOP, TV = (1280, 800), (1280, 720)

CLIPPED = """() => [...document.querySelectorAll(".tv li, .tv li > *, .tv-felt > *, .tv-ticket")].filter((each) => {
    const [inner, outer] = [each, each.parentElement].map((box) => box.getBoundingClientRect());
    return inner.bottom > Math.min(outer.bottom, innerHeight) + 2 || inner.right > outer.right + 2;
}).map((each) => each.textContent)"""


def link(phone, name):
    return phone.front.get_by_role("link", name=name)


def card(phone, number):
    return phone.page.get_by_role("listitem", name=f"Table {number}", exact=True).first


def test_ten_guests_play_two_sittings_on_screen_and_by_hand_with_the_tv_on(server, phone, axe):
    host = phone("/", size=LAPTOP)
    link(host, "Host a night").click()
    expect(host.page.get_by_role("radio", name="Mexican Train")).to_be_checked()
    host.page.get_by_label("Played").select_option("play")
    host.type("Ends", "")
    expect(host.page.get_by_label("Who wins")).to_have_value("totals")
    host.type("Guests expected", "11")
    expect(host.page.get_by_label("Who wins")).to_have_value("places")
    host.type("Your name", "Marta")
    host.page.get_by_role("switch", name="I’m playing too").uncheck()
    for label, text in {"Name of the night": "Sunday <b>Dominoes", "Sittings": "2", "Rounds each": "14"}.items():
        host.type(label, text)
    host.tap("Open check-in")
    host.sees("13 rounds at most")
    axe(host)
    host.type("Rounds each", "1")
    host.tap("Open check-in")
    code = host.page.locator(".room-code")
    expect(code).to_have_text(re.compile("[A-Z]{4}"))

    with Night(server, 1, host.context.cookies()[0]["value"], opened=host.page.url.rpartition("/")[2]) as night:
        tv = phone("/tv", size=TV)
        tv.page.keyboard.type(code.inner_text())
        tv.sees("Sunday <b>Dominoes")
        ana = phone(f"/n/{night.id}")
        ana.type("Your name", "Ana")
        ana.page.keyboard.press("Enter")
        ana.sees("You’re in")
        night.tokens["Ana"] = ana.context.cookies()[0]["value"]
        for name in names(9)[2:]:
            night.check_in(name)
        host.tap("Add guests")
        host.type("Names", "1. Abuela\n2. Don Pepe\n3. ana")
        host.tap("Add them")
        tv.sees("Don Pepe")

        host.tap("Seat 10 players")
        ana.sees("The host is arranging the tables.")
        tv.sees("guests so far")
        host.tap("Show everyone their table")
        tv.sees("Find your table")
        night.seat("Luis Sam Priya Tom Inés Ana", "Guadalupe Omar Abuela")
        night.do("move", "Don Pepe", table=2)
        card(host, 1).get_by_role("button", name="Ana").click()
        host.tap("Table 2")
        card(host, 2).get_by_role("button", name="Real table").click()
        expect(ana.page.get_by_role("region", name="Your place")).to_contain_text(re.compile("Table 2.*real table"))
        ana.fits()
        axe(ana)
        axe(host)

        host.tap("Start sitting 1")
        expect(ana.page).to_have_url(re.compile("/r/"))
        real = night.at(2)
        assert ana.page.url.endswith(real.stream)
        score(real, 1, Ana=0, Guadalupe=10, Omar=20, Abuela=30)
        expect(card(host, 2)).to_contain_text("No score from Don Pepe")
        expect(card(host, 1)).to_contain_text("Waiting for")
        tv.sees("No score from Don Pepe")
        link(host, "Scores: table 2").click()
        host.tap("Score round 1")
        host.tap("Type a total")
        host.tap("9", exact=True)
        host.tap("Save 9 for Don Pepe")
        link(host, re.compile("Back to Sunday")).last.click()
        expect(card(host, 2)).to_contain_text("Ana won")
        link(ana, re.compile("Back to Sunday")).last.click()
        ana.sees("Ana, at table 2 you came")
        night.play_out(1)
        tv.sees("After sitting 1 of 2")
        expect(tv.page.locator(".ranks li")).to_have_count(10)
        tv.sees("scaled to your table’s size")

        winner = min(night.info["tables"][0]["players"], key=lambda player: player["place"])
        host.tap("Correct: table 1")
        host.type(winner["name"], "999")
        host.tap("Save")
        ana.tap("Tables")
        expect(card(ana, 1).get_by_role("listitem").last).to_contain_text(f"Was {winner['total']}999")

        leaders = {name for name, place in night.ranks("place") if place <= 4}
        host.tap("Seat sitting 2")
        host.tap("Redraw")
        host.tap("By standing")
        host.tap("Show everyone their table")
        ana.sees("Ana, you sit at")
        assert leaders <= {player["name"] for player in night.info["tables"][0]["players"]}
        host.tap("Start sitting 2")
        expect(ana.page).to_have_url(re.compile("/r/"))
        assert night.at(1).frame["view"]["engine"] == 11
        real = night.at(2)
        score(real, 1, **{name: 7 * seat for seat, name in enumerate(seated(real))})
        ana.page.goto(f"/n/{night.id}")
        night.play_out(1)

        host.tap("Show the podium")
        night.until(lambda info: info["phase"] == "finished")
        best = night.ranks("score")[0]
        for screen in (host, ana, tv):
            first = screen.page.get_by_role("list", name="Podium").get_by_role("listitem").first
            expect(first).to_contain_text(re.compile(f"{best[0]}.*1stScore {best[1]:g}"))
            axe(screen)
        with ana.page.expect_download() as download:
            link(ana, "Results").click()
        assert download.value.suggested_filename == "night-results.xlsx"
        assert len(server.get(f"{night.api}/results.csv").text.splitlines()) == 11


def test_a_listed_guest_gets_in_by_asking_and_a_latecomer_and_a_tv_go_from_table_to_table(server, phone):
    with Night(server, 3, playing=False) as night:
        night.do("add_guests", names=["Sam"])
        night.start()
        host, sam = phone(f"/n/{night.id}", token=night.tokens["Marta"]), phone(f"/n/{night.id}")
        sam.type("Your name", "sam")
        sam.tap("Check in")
        sam.tap("That’s me")
        host.sees("Is that Sam on their phone?")
        host.tap("Let in")
        expect(sam.page).to_have_url(re.compile("/r/"))

        night.check_in("Tom")
        tom = phone(f"/n/{night.id}", token=night.tokens["Tom"])
        tom.sees("Waiting for a seat")
        host.tap("Seat", exact=True)
        host.tap("Table 1")
        expect(tom.page).to_have_url(sam.page.url)
        host.fits()
        tv = phone(f"{tom.page.url}/tv", size=TV)

        night.do("end_sitting")
        night.until(lambda info: info["phase"] == "break")
        (table,) = night.start()
        expect(tom.page).to_have_url(f"/r/{table['room']}")
        expect(tv.page).to_have_url(f"/r/{table['room']}/tv")
        night.do("excuse", "Tom", bot=True)
        tom.sees("You’re sitting out")


def test_a_full_house_fits_the_tv_and_both_sizes_of_paper(server, phone):
    guests = 64
    with Night(server, guests, mode="score", rounds=1) as night:
        tv = phone(f"/n/{night.id}/tv", size=TV)

        def shows(text):
            tv.sees(text)
            assert tv.page.evaluate(CLIPPED) == []

        shows(f"{guests} guests so far")
        night.do("draw_tables")
        shows("Find your table")
        assert all(name in tv.page.inner_text("main") for name in names(guests))
        tables = night.start()
        score(night.at(1), 1, **{player["name"]: seat for seat, player in enumerate(tables[0]["players"])})
        score(night.at(2), 1, **{player["name"]: 5 for player in tables[1]["players"][1:]})
        shows("Best places win")
        host = phone(f"/n/{night.id}", token=night.tokens["Marta"])
        late = tables[1]["players"][0]["name"]
        expect(host.page.get_by_role("list", name="Held up")).to_contain_text(f"Table 2No score from {late}")
        host.fits()
        night.do("finish")
        shows("wins the night")

        for paper, pages in [("cards", (len(tables) + 1) // 2), ("standings", 2), ("print", 1)]:
            tv.open(f"/n/{night.id}/{paper}")
            assert paper == "print" or all(name in tv.page.inner_text("main") for name in names(guests))
            for size in ("A4", "Letter"):
                assert len(re.findall(rb"/Type\s*/Page\b", tv.page.pdf(format=size))) == pages
