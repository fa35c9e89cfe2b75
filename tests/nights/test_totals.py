"""A night that the lowest total wins, and totals that come in on paper."""

import orjson
import pytest

from cantina.core.errors import Refusal
from tests.nights.in_memory import NightInMemory


def night_of(names="Ana Bea Cy Di", **plan):
    return NightInMemory(names.split(), "train", **{"mode": "score", "rounds": 2, "ranking": "totals", **plan})


def test_totals_crown_the_fewest_pips_where_places_would_not():
    night = night_of(rounds=1)
    one, two = night.start("Ana Bea", "Cy Di")
    night.score(one, [0, 1])
    night.score(two, [30, 31])
    assert night.ranks("place", "counted") == [("Ana", 1, 0), ("Bea", 2, 1), ("Cy", 3, 30), ("Di", 4, 31)]
    night.do("configure", ranking="places")
    assert night.ranks("place", "total") == [("Ana", 1, 0), ("Cy", 2, 30), ("Bea", 3, 1), ("Di", 4, 31)]
    assert all(rank["tie_break"] for rank in orjson.loads(night.frame("tv"))["night"]["standings"])


def test_only_the_rounds_that_every_table_has_handed_in_count_and_ties_share_a_place():
    night = night_of()
    one, two = night.start("Ana Bea", "Cy Di")
    night.score(one, [0, 5], [90, 0])
    assert night.ranks() == []
    night.score(two, [5, 7])
    assert night.ranks("place", "counted") == [("Ana", 1, 0), ("Bea", 2, 5), ("Cy", 2, 5), ("Di", 4, 7)]
    assert night.info["rounds_counted"] == 1
    night.score(two, [0, 3], first=2)
    assert night.ranks("counted") == [("Bea", 5), ("Cy", 5), ("Di", 10), ("Ana", 90)]


def test_a_round_that_a_table_did_not_reach_counts_as_the_average_and_a_missed_sitting_as_the_highest():
    night = night_of()
    one, two = night.start("Ana Bea", "Cy Di")
    night.score(one, [0, 20], [10, 0])
    night.do("last_round")
    night.score(two, [0, 30])
    # Six hands came to 60.
    assert night.ranks("total", "counted") == [("Ana", 10, 10), ("Cy", 0, 10), ("Bea", 20, 20), ("Di", 30, 40)]
    night.do("excuse", guest=night.ids("Ana")[0])
    night.check_in("Late")
    one, two = night.start("Late Bea", "Cy Di")
    night.score(one, [0, 1], [0, 1])
    night.score(two, [0, 25], [3, 25])
    assert night.ranks("counted") == [("Cy", 13), ("Bea", 22), ("Late", 40), ("Ana", 60), ("Di", 90)]
    assert [rank.get("made_up") for rank in orjson.loads(night.frame("tv"))["night"]["standings"]] == [
        10,
        None,
        40,
        50,
        10,
    ]


def test_totals_from_paper_end_a_table_move_the_engine_on_and_can_be_corrected_or_taken_back():
    night = night_of("Ana Bea Cy")
    (room,) = night.start("Ana Bea Cy")
    ana, bea, cy = night.ids("Ana", "Bea", "Cy")
    night.score(room, [1, 2, 3])
    night.do("enter_totals", room=room, totals={ana: 40, bea: 12})
    assert night.info["phase"] == "playing"
    assert night.ranks("total") == [("Ana", 1), ("Bea", 2), ("Cy", 3)]
    night.do("enter_totals", room=room, totals={cy: 12})
    assert (night.info["phase"], night.info["round"]["rules"]["first_engine"]) == ("break", 10)
    assert night.ranks("place", "total") == [("Bea", 1, 12), ("Cy", 1, 12), ("Ana", 3, 40)]
    night.do("enter_totals", room=room, totals={ana: 4}, rounds=1)
    assert night.ranks("average")[0] == ("Ana", 4)
    night.do("enter_totals", room=room, totals={ana: None})
    assert night.ranks("total") == [("Ana", 1), ("Bea", 2), ("Cy", 3)]
    with pytest.raises(Refusal, match="has 2 rounds"):
        night.do("enter_totals", room=room, totals={}, rounds=3)
    with pytest.raises(Refusal, match="Marta has no result"):
        night.do("enter_totals", room=room, totals={"g1": 3})


def test_totals_settle_a_table_that_was_stopped_with_nothing_entered_and_a_leaver_takes_the_highest():
    night = night_of("Ana Bea Cy")
    (room,) = night.start("Ana Bea Cy")
    ana, bea, cy = night.ids("Ana", "Bea", "Cy")
    night.do("excuse", guest=cy)
    night.do("end_sitting")
    assert night.info["tables"][0]["uncounted"] == "unentered"
    night.do("enter_totals", room=room, totals={ana: 9, bea: 30})
    assert "uncounted" not in night.info["tables"][0]
    assert [(each["total"], each["place"]) for each in night.info["tables"][0]["players"]] == [(9, 1), (30, 2), (30, 3)]


def test_a_table_ends_when_the_guest_whose_total_is_missing_leaves():
    night = night_of("Ana Bea Cy")
    (room,) = night.start("Ana Bea Cy")
    ana, bea, cy = night.ids("Ana", "Bea", "Cy")
    night.do("enter_totals", room=room, totals={ana: 9, bea: 30})
    night.do("excuse", guest=cy)
    assert (night.info["phase"], night.ranks("total")) == ("break", [("Ana", 9), ("Bea", 30), ("Cy", 30)])
