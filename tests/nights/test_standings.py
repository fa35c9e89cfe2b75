import csv
import io
from fractions import Fraction
from itertools import product

from cantina.nights.results import scaled
from cantina_engine.core.values import places
from tests.nights.hosting import Night, score, seated


def real_tables(server, guests, **plan):
    return Night(server, guests, **{"mode": "score", "rounds": 1, "table_size": 3} | plan)


def test_every_table_shares_out_fifty_a_head_whatever_its_size_and_ties():
    for size in range(2, 6):
        for totals in product(range(3), repeat=size):
            table = places(totals)
            scores = [scaled(place, table) for place in table]
            assert Fraction(sum(scores), size) == 50
            assert places([-each for each in scores]) == table


def test_places_are_scaled_and_points_per_round_break_ties(server):
    with real_tables(server, 5) as night:
        night.start("Marta Ana Luis", "Sam Priya")
        score(night.at(1), 1, Marta=5, Ana=20, Luis=30)
        score(night.at(2), 1, Sam=0, Priya=30)
        night.until(lambda info: info["phase"] == "break")
        assert night.ranks("place", "score", "average") == [
            ("Sam", 1, 100, 0),
            ("Marta", 2, 100, 5),
            ("Ana", 3, 50, 20),
            ("Luis", 4, 0, 30),
            ("Priya", 4, 0, 30),
        ]


def test_standings_are_live_and_a_table_with_no_score_yet_is_level(server):
    with real_tables(server, 4, rounds=3, table_size=2) as night:
        night.start("Marta Ana", "Luis Sam")
        assert night.ranks() == []
        table = night.at(1)
        score(table, 1, Marta=9)
        missing = night.until(lambda info: sum(each["awaited"] for each in info["tables"][0]["players"]) == 1)
        assert [each["name"] for each in missing["tables"][0]["players"] if each["awaited"]] == ["Ana"]
        score(table, 1, Ana=0)
        info = night.until(lambda info: info["standings"])
        assert [table["stage"] for table in info["tables"]] == ["Round 2 of 3", "Round 1 of 3"]
        assert night.ranks("place", "score") == [("Ana", 1, 100), ("Luis", 2, 50), ("Sam", 2, 50), ("Marta", 4, 0)]


def test_a_correction_to_an_earlier_sitting_reaches_the_podium(server):
    with real_tables(server, 4, playing=False) as night:
        night.start()
        first = night.at(1)
        score(first, 1, Ana=0, Luis=10, Sam=20)
        night.until(lambda info: info["phase"] == "break")
        night.start()
        score(night.at(1), 1, Ana=0, Luis=10, Sam=20)
        night.until(lambda info: info["phase"] == "break")
        night.do("finish")
        assert night.ranks("score") == [("Ana", 200), ("Luis", 100), ("Sam", 0)]
        score(first, 1, Ana=40)
        night.until(lambda info: info["standings"][0]["score"] == 150)
        assert night.ranks("score", "total") == [("Luis", 150, 20), ("Ana", 100, 40), ("Sam", 50, 40)]


def test_latecomers_take_the_worst_score_for_missed_rounds_and_nothing_for_missed_sittings(server):
    with real_tables(server, 2, rounds=3, table_size=6) as night:
        night.start()
        table = night.at(1)
        score(table, 1, Marta=0, Ana=30)
        night.check_in("Luis")
        assert night.guest("Luis")["table"] is None
        night.do("move", "Luis", table=1)
        table.until(lambda _: "Luis" in seated(table))
        score(table, 2, Marta=20, Ana=5, Luis=0)
        night.do("end_sitting")
        night.until(lambda info: info["phase"] == "break")
        assert night.ranks("score", "total") == [("Marta", 100, 20), ("Luis", 50, 30), ("Ana", 0, 35)]

        night.check_in("Sam")
        night.do("excuse", "Ana")
        night.start()
        score(night.at(1), 1, Marta=5, Luis=9, Sam=0)
        night.until(lambda info: len(info["standings"]) == 4)
        assert night.ranks("score") == [("Marta", 150), ("Sam", 100), ("Luis", 50), ("Ana", 0)]
        assert dict(night.ranks("finishes"))["Sam"][0] is None


def test_reseating_by_standing_puts_the_leaders_together_and_engines_count_on_down(server):
    with real_tables(server, 4, table_size=2, reseat="standing", rounds=2) as night:
        night.start("Marta Ana", "Luis Sam")
        one, two = night.at(1), night.at(2)
        for round_no in (1, 2):
            score(one, round_no, Marta=9, Ana=0)
            score(two, round_no, Luis=1, Sam=8)
        night.until(lambda info: info["phase"] == "break")
        sheet = server.get(f"/n/{night.id}/print").text
        assert ("Sitting 2" in sheet, "10–10" in sheet, "11–11" in sheet) == (True, True, False)
        tables = night.start()
        assert [[each["name"] for each in table["players"]] for table in tables] == [["Ana", "Luis"], ["Sam", "Marta"]]
        assert (one.frame["room"]["rules"]["first_engine"], night.at(2).frame["room"]["rules"]["first_engine"]) == (
            12,
            10,
        )


def test_the_most_money_breaks_a_tie_and_results_export_in_whole_units(server):
    with real_tables(server, 4, game="mexico", table_size=2, currency="EUR", rules={"mexico_raises": "add"}) as night:
        night.start("Marta Ana", "Luis Sam")
        night.do("rename", "Luis", name="=Luís, Jr")
        for number, loser, lives in [(1, "Ana", 1), (2, "Sam", 6)]:
            table = night.at(number)
            table.act({"type": "lost", "loser": seated(table).index(loser), "increments": lives})
        night.until(lambda info: info["phase"] == "break")
        exported = server.get(f"{night.api}/results.csv").content.decode("utf-8-sig")
        heading, *rows = csv.reader(io.StringIO(exported))
        assert heading[:6] == [
            "Place",
            "Name",
            "Score",
            "Total net EUR",
            "Average net EUR per round",
            "Sitting 1 table",
        ]
        assert rows[0] == ["1", "'=Luís, Jr", "100.00", "30.00", "30.00", "2", "2", "1", "100.00", "30.00"]
        assert [row[1] for row in rows[1:]] == ["Marta", "Ana", "Sam"]


def test_a_host_overrules_a_total_that_was_played_on_screen_and_takes_it_back(server):
    with Night(server, 3, rounds=1) as night:
        (table,) = night.start()
        room = table["room"]
        assert "no result yet" in night.refusal("illegal", "correct", room=room, totals={"g1": 0})
        night.play_out(1)
        night.until(lambda info: info["phase"] == "break")
        night.do("finish")
        played = night.ranks("score", "total")
        name, _, total = played[0]
        ruling = {"room": room, "totals": {night.guest(name)["id"]: 999}}
        night.refusal("forbidden", "correct", by=night.connect("Ana"), **ruling)
        night.refusal("stale", "correct", room=room, totals={"g9": 0})
        night.refusal("illegal", "correct", room="elsewhere", totals={})

        night.do("correct", **ruling)
        server.restart()
        night.host.reconnect()
        assert night.ranks("score", "total")[-1] == (name, 0, 999)
        marked = [
            (each["name"], each["as_played"]) for each in night.info["tables"][0]["players"] if "as_played" in each
        ]
        assert marked == [(name, total)]

        assert "as_played" not in str(night.do("correct", room=room, totals={night.guest(name)["id"]: total}))
        assert night.ranks("score", "total") == played


def test_the_odd_cent_of_a_shared_pot_breaks_no_tie(server):
    with real_tables(server, 5, game="mexico", table_size=5) as night:
        night.start()
        night.at(1).act({"type": "lost", "loser": 1})
        night.until(lambda info: info["phase"] == "break")
        assert sorted(rank[1:] for rank in night.ranks("place", "total")) == [
            *[(1, 103)] * 2,
            *[(1, 104)] * 2,
            (5, -414),
        ]
