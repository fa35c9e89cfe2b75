"""Results where people move and leave, and where a sitting is stopped before its scores are in."""

import re

import pytest

from tests.nights.hosting import Night, score, seated
from tests.serving import refused


def real_tables(server, *tables, **plan):
    night = Night(server, len(" ".join(tables).split()), **{"mode": "score", "rounds": 2, "table_size": 3} | plan)
    night.start(*tables)
    return night


def placed(table):
    return {each["name"]: (each["place"], each["total"]) for each in table["players"] if each["place"]}


def printed(server, table, sheet="scores"):
    return " ".join(re.sub(r"<[^>]+>", " ", server.get(f"/r/{table.stream}/print?sheet={sheet}").text).split())


def test_a_moved_guest_counts_once_and_takes_the_finished_rounds_along(server):
    with real_tables(server, "Marta Ana Luis", "Sam Priya Tom") as night:
        one, two = night.at(1), night.at(2)
        score(one, 1, Ana=0, Marta=5, Luis=20)
        score(two, 1, Sam=3, Priya=10, Tom=40)
        night.do("move", "Ana", table=2)
        two.until(lambda _: "Ana" in seated(two))
        score(one, 2, Marta=10, Luis=10)
        score(two, 2, Sam=9, Priya=9, Tom=9, Ana=9)
        tables = night.until(lambda info: info["phase"] == "break")["tables"]

        assert placed(tables[0]) == {"Marta": (1, 15), "Luis": (2, 30)}
        assert placed(tables[1]) == {"Ana": (1, 9), "Sam": (2, 12), "Priya": (3, 19), "Tom": (4, 49)}
        scores = {"Ana": 100, "Marta": 100, "Sam": 66.67, "Priya": 33.33, "Luis": 0, "Tom": 0}
        assert dict(night.ranks("score")) == scores
        assert two.sync()["view"]["result"]["winners"] == [seated(two).index("Ana")]
        assert re.findall(r"Place \d", printed(server, one)) == ["Place 1", "Place 2"]


def test_rounds_come_along_to_a_table_that_is_behind_and_back_again(server):
    with real_tables(server, "Marta Ana Luis", "Sam Priya Tom", rounds=4) as night:
        one, two = night.at(1), night.at(2)
        score(one, 1, Ana=1, Marta=5, Luis=20)
        night.do("excuse", "Ana")
        night.do("move", "Ana", table=2)
        two.until(lambda _: "Ana" in seated(two))
        score(two, 1, Sam=30, Priya=30, Tom=30)
        score(two, 2, Sam=30, Priya=30, Tom=30, Ana=2)
        score(one, 2, Marta=50, Luis=50)
        night.do("move", "Ana", table=1)
        one.until(lambda _: "Ana" in seated(one))
        night.do("finish")
        tables = night.until(lambda info: all(table["over"] for table in info["tables"]))["tables"]
        assert placed(tables[0]) == {"Ana": (1, 3), "Marta": (2, 55), "Luis": (3, 70)}
        assert set(placed(tables[1]).values()) == {(1, 60)}


def test_whoever_is_left_alone_before_any_round_can_be_seated_again(server):
    with real_tables(server, "Marta Ana", "Luis Sam", table_size=2) as night:
        night.do("move", "Ana", table=2)
        assert night.until(lambda info: info["tables"][0]["over"])["tables"][0]["uncounted"] == "unplayed"
        night.do("move", "Marta", table=2)
        two = night.at(2)
        two.until(lambda _: seated(two) == ["Luis", "Sam", "Ana", "Marta"])


def test_a_table_stopped_with_scores_missing_counts_for_nothing_until_its_phone_or_a_host_enters_them(server):
    with real_tables(server, "Marta Ana", "Luis Sam", "Priya Tom", table_size=2, rounds=3) as night:
        one, two, three = night.at(1), night.at(2), night.at(3)
        score(one, 1, Marta=0, Ana=10)
        score(two, 1, Luis=0, Sam=10)
        score(two, 2, Luis=30)
        night.do("end_sitting")
        tables = night.until(lambda info: info["phase"] == "break")["tables"]
        assert [table.get("uncounted") for table in tables] == [None, "unentered", "unentered"]
        assert [name for name, each in night.ranks("score") if each] == ["Marta"]
        assert "Scores not entered" in printed(server, two)

        night.start()
        late = {"type": "score", "round": 2, "player": seated(two).index("Sam"), "points": 1}
        refused(night.connect("Ana", two.stream).try_act(late), "forbidden")
        night.connect("Sam", two.stream).act(late)
        score(three, 1, Priya=4, Tom=2)
        night.until(lambda info: not any("uncounted" in table for table in info["earlier"][0]))
        assert {name for name, each in night.ranks("score") if each} == {"Marta", "Sam", "Tom"}
        assert three.sync()["room"]["phase"] == "over"


def test_a_second_phones_word_on_the_last_round_adds_no_round(server):
    with Night(server, 3, game="mexico", mode="score") as night:
        night.start()
        ana, luis = night.at(1, "Ana"), night.at(1, "Luis")
        night.do("last_round")
        ana.until(lambda frame: frame["view"]["final_round"] == 1)
        ana.act({"type": "lost", "loser": 0})
        refused(luis.try_act({"type": "lost", "loser": 0}), "illegal")
        luis.try_act({"type": "lost", "loser": 0, "round": 1})
        assert len(luis.sync()["view"]["entries"]) == 1


@pytest.mark.parametrize(("unentered", "uncounted"), [("wait", "unentered"), ("leave_out", None), (None, None)])
def test_the_host_says_whether_whole_rounds_are_still_to_be_entered(server, unentered, uncounted):
    with real_tables(server, "Marta Ana") as night:
        table = night.at(1)
        score(table, 1, Marta=0, Ana=10)
        night.do("finish", unentered=unentered)
        assert night.until(lambda info: info["tables"][0]["over"])["tables"][0].get("uncounted") == uncounted
        assert bool(night.ranks()) == (uncounted is None)
        night.refusal("forbidden", "count_table", room=table.stream, by=night.connect("Ana"))
        night.do("count_table", room=table.stream)
        assert night.ranks("score") == [("Marta", 100), ("Ana", 0)]


def test_a_reopened_table_stays_flagged_until_it_ends_again(server):
    with real_tables(server, "Marta Ana", rounds=3) as night:
        table = night.at(1)
        assert "not waiting" in night.refusal("stale", "reopen_table", room=table.stream)
        night.do("finish")
        table.until(lambda frame: frame["room"]["phase"] == "over")
        night.until(lambda info: info["tables"][0]["over"])
        night.do("reopen_table", room=table.stream)
        table.until(lambda frame: frame["room"]["phase"] == "playing")
        score(table, 1, Marta=9, Ana=0)
        info = night.until(lambda info: info["tables"][0]["stage"] == "Round 2 of 3")
        assert (info["tables"][0]["uncounted"], info["standings"]) == ("unentered", [])
        night.do("count_table", room=table.stream)
        night.until(lambda info: info["tables"][0]["over"])
        assert night.ranks("score") == [("Ana", 100), ("Marta", 0)]


def test_an_on_screen_table_that_finished_no_round_scores_nothing(server):
    with Night(server, 4, table_size=2, rounds=1) as night:
        night.seat("Marta Ana", "Luis Sam")
        night.do("set_mode", table=1, mode="score")
        night.start()
        score(night.at(1), 1, Marta=0, Ana=10)
        night.do("end_sitting")
        assert night.until(lambda info: info["phase"] == "break")["tables"][1]["uncounted"] == "unplayed"
        assert dict(night.ranks("score")) == {"Marta": 100, "Ana": 0, "Luis": 0, "Sam": 0}


def test_money_lost_by_a_leaver_stays_lost_when_they_sit_down_at_a_new_table(server):
    with real_tables(server, "Marta Ana Luis", game="mexico") as night:
        one = night.at(1)
        one.act({"type": "lost", "loser": seated(one).index("Ana")})
        table = night.until(lambda info: "pot" in info["tables"][0])["tables"][0]
        assert [(each["total"], each["money_left"]) for each in table["players"]] == [
            (0, 3000),
            (-500, 2500),
            (0, 3000),
        ]
        assert (table["pot"], sum(total for _, total in night.ranks("total"))) == (500, 0)

        night.do("excuse", "Ana")
        night.check_in("Sam")
        night.do("open_table", guests=[night.guest(name)["id"] for name in ("Ana", "Sam")])
        night.until(lambda info: info["tables"][1]["room"])
        night.at(2).act({"type": "lost", "loser": 1, "increments": 6})
        night.do("finish")
        night.until(lambda info: all(table["over"] for table in info["tables"]))
        assert dict(night.ranks("total")) == {"Marta": 1500, "Luis": 1500, "Ana": 0, "Sam": -3000}


def test_a_correction_is_never_below_zero_and_reaches_the_printed_sheet(server):
    with Night(server, 2, rounds=1) as night:
        night.start()
        night.do("end_sitting")
        night.until(lambda info: info["phase"] == "break")
        room = night.start("Marta Ana")[0]["room"]
        night.play_out(1)
        played = placed(night.until(lambda info: info["phase"] == "break")["tables"][0])
        assert "Marta’s total cannot be below 0" in night.refusal("illegal", "correct", room=room, totals={"g1": -41})
        night.do("correct", room=room, totals={"g1": 999})
        sheet = printed(server, night.at(1))
        assert f"Host’s correction {999 - played['Marta'][1]} –" in sheet
        assert f"Total 999 Place 2 {played['Ana'][1]} Place 1" in sheet
        assert "Sitting 2 · Table 1" in sheet
        assert "Game 1" not in sheet


def test_printed_sheets_give_the_tiles_that_are_dealt_after_a_leaver(server):
    with real_tables(server, "Marta Ana Luis Sam Priya", table_size=5) as night:
        table = night.at(1)
        before = table.frame["view"]["hand_size"]
        score(table, 1, Marta=0, Ana=1, Luis=2, Sam=3, Priya=4)
        night.at(1, "Sam").room("resign")
        after = table.sync()["view"]["hand_size"]
        assert after != before
        for sheet in ("scores", "blank"):
            assert re.findall(r"(\d+) tiles each", printed(server, table, sheet)) == [str(after)]
        score(table, 2, Marta=0, Ana=1, Luis=2, Priya=4)
        assert "tiles each" not in printed(server, table)


def test_tied_guests_are_listed_as_a_dictionary_would_have_them(server):
    with Night(server, 1, mode="score", rounds=1, playing=False) as night:
        night.do("add_guests", names=["Zoe", "Fay", "Éric", "Ana"])
        night.start()
        score(night.at(1), 1, **dict.fromkeys(["Zoe", "Fay", "Éric", "Ana"], 5))
        night.until(lambda info: info["phase"] == "break")
        assert night.ranks("place") == [("Ana", 1), ("Éric", 1), ("Fay", 1), ("Zoe", 1)]
        assert re.findall(r"<bdi>(.+?)</bdi>.+?>(\d\.\d)<", server.get(f"/n/{night.id}/standings").text, re.S) == [
            (name, "5.0") for name in ("Ana", "Éric", "Fay", "Zoe")
        ]


def test_an_id_opens_one_night_of_one_game(server):
    body = {"id": "once", "game": "train", "name": "Marta"}
    first = server.created("/api/nights", body)
    assert server.created("/api/nights", body, first["token"])["night"] == first["night"]
    assert server.post("/api/nights", body | {"game": "poker"}, first["token"]).status_code == 409


def test_a_co_host_who_resumes_their_table_resumes_the_night(server):
    with real_tables(server, "Marta Ana", "Luis Sam", table_size=2) as night:
        night.do("make_host", "Sam")
        one, two = night.at(1), night.at(2, "Sam")
        night.do("pause")
        for table in (one, two):
            table.until(lambda frame: frame["room"]["paused"])
        two.room("resume")
        one.until(lambda frame: not frame["room"]["paused"])
        assert not night.info["paused"]


def test_a_hosts_correction_that_is_overtaken_says_so_at_a_table_that_cannot_go_on(server):
    with real_tables(server, "Marta Ana") as night:
        table = night.at(1)
        score(table, 1, Marta=0, Ana=5)
        night.do("excuse", "Ana")
        table.until(lambda frame: frame["room"]["phase"] == "over")
        refused(table.try_act({"type": "score", "round": 1, "player": 0, "points": 9, "replaces": None}), "overtaken")
