from tests.clubs.regulars import Regulars
from tests.nights.hosting import Night, score
from tests.serving import Server, eventually


def test_a_clubs_night_joins_its_history_and_season_and_goes_with_it(server):
    club = Regulars(server, ("Marta", "Ana", "Luis", "Sam"), rules={"train": {"set": 9}}).join("Ana")

    def season():
        named = {member: name for name, member in club.ids.items()}
        records = [record for table in club.read("/records") if table["season"] for record in table["records"]]
        return {named[record["member"]]: record["total"] for record in records}

    assert server.post("/api/nights", {"game": "train", "name": "Marta", "club": club.id}).status_code == 403
    with Night(server, 1, club.tokens["Marta"], club=club.id, mode="score", rounds=1) as night:
        assert night.info["rules"]["set"] == 9
        eventually(lambda: [each["stage"] for each in club.read()["unfinished"]] == ["Checking in"])
        night.do("add_guests", names=["Ana", "Luis", "Visitor"])
        night.check_in("Whoever", club.tokens["Ana"])
        night.check_in("Sam")
        guests = {guest["name"]: (guest["member"], guest["phone"]) for guest in night.info["guests"]}
        assert guests == {
            "Marta": (True, True),
            "Ana": (True, True),
            "Luis": (True, False),
            "Visitor": (False, False),
            "Sam": (False, True),
        }
        night.do("rename", "Sam", name="Sam", by=night.connect("Sam"))
        assert not night.guest("Sam")["member"]
        night.do("rename", "Sam", name="Sam")

        night.start()
        table = night.at(1)
        score(table, 1, Ana=0, Visitor=1, Marta=2, Sam=3, Luis=4)
        night.do("finish")
        eventually(lambda: season() == {"Ana": 100, "Marta": 50, "Sam": 25, "Luis": 0})
        score(table, 1, Ana=9)
        eventually(lambda: season() == {"Marta": 75, "Sam": 50, "Luis": 25, "Ana": 0})
        assert set(club.balances().values()) == {0}
        night.do("reopen")
        eventually(lambda: not season())

        club.do("/delete", {"name": "Thursdays"})
        assert [server.get(path).status_code for path in (night.api, f"/r/{table.stream}")] == [404, 404]


def test_the_host_is_asked_about_a_typed_name_and_can_take_a_wrong_mark_back(server):
    club = Regulars(server, ("Marta", "Seán", "Luis"))

    def season():
        named = {member: name for name, member in club.ids.items()}
        return {
            named[each["member"]] for table in club.read("/records") if table["season"] for each in table["records"]
        }

    with Night(server, 1, club.tokens["Marta"], club=club.id, mode="score", rounds=1) as night:
        page = night.page("night", "Marta")

        def asked():
            return [guest["name"] for guest in page.sync()["night"]["guests"] if guest["may_be_member"]]

        for name in ("Seán", "Luis", "Visitor"):
            night.check_in(name)
        assert asked() == ["Seán", "Luis"]
        night.refusal("forbidden", "mark_member", "Seán", by=night.connect("Seán"))
        assert "no member called Visitor" in night.refusal("illegal", "mark_member", "Visitor")
        night.do("mark_member", "Seán")
        night.do("mark_member", "Luis", member=False)
        night.check_in("Luis", night.tokens["Luis"])
        assert asked() == []

        night.start()
        score(night.at(1), 1, Marta=0, Seán=1, Luis=2, Visitor=3)
        night.do("finish")
        eventually(lambda: season() == {"Marta", "Seán"})
        night.do("mark_member", "Seán", member=False)
        eventually(lambda: season() == {"Marta"})


def test_a_table_left_to_bots_is_skipped_while_the_night_stays_paused_and_the_night_finishes(tmp_path):
    with Server(tmp_path, bot_delay=1) as server:
        server.clock.freeze()
        club = Regulars(server, ("Marta",), rules={"train": {"set": 9}})
        with Night(server, 2, club.tokens["Marta"], club=club.id, rounds=1) as night:
            night.start()
            table = night.at(1)
            for name in ("Ana", "Marta"):
                night.do("excuse", name, bot=True)
            night.do("pause")
            table.until(lambda frame: frame["room"]["paused"] and frame["room"]["only_bots_left"])
            table.room("skip_to_end")
            assert night.until(lambda info: info["phase"] == "break")["paused"]
            assert night.do("finish")["standings"] == []
            eventually(lambda: not club.read()["unfinished"])
