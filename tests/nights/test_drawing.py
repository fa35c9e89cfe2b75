"""Wishes, the plan of the whole night, and who is shown it."""

from collections import Counter
from itertools import combinations

import orjson
import pytest

from cantina.core.errors import Refusal
from cantina.nights import actions
from cantina.nights.commands import drawing
from cantina.nights.decision import NightDecision
from tests.nights.hosting import Night, names
from tests.nights.in_memory import HOST, NightInMemory


def night_of(count, **plan):
    return NightInMemory(names(count + 1)[1:], "train", **{"mode": "score", "rounds": 2, "table_size": 4, **plan})


def play(night):
    """One sitting, in which the first at each table wins. Gives its tables."""
    for room, table in zip(night.start(), night.night.tables, strict=True):
        night.do("enter_totals", room=room, totals={guest: at for at, guest in enumerate(table.guests)}, rounds=1)
    return tuple(table.guests for table in night.night.tables)


def unmet(night):
    return [wish["unmet"] for wish in orjson.loads(night.frame())["you"]["wishes"]]


@pytest.mark.parametrize(("count", "size", "sittings"), [(16, 4, 3), (16, 4, 5), (12, 3, 4)])
def test_a_night_drawn_a_sitting_at_a_time_has_nobody_meet_twice(count, size, sittings):
    night = night_of(count, table_size=size, sittings=sittings)
    met = Counter(pair for _ in range(sittings) for table in play(night) for pair in combinations(table, 2))
    assert set(met.values()) == {1}


@pytest.mark.parametrize("reseat", ["mix", "standing"])
def test_wishes_hold_through_a_leaver_and_a_latecomer(reseat):
    night = night_of(13, reseat=reseat)
    ana, luis, sam, priya, tom, omar = night.ids("Ana", "Luis", "Sam", "Priya", "Tom", "Omar")
    night.do("keep_apart", guests=[ana, luis, omar])
    night.do("keep_together", guests=[sam, priya])
    night.do("stay", guest=tom, table=2)
    for change in (lambda: night.do("excuse", guest=omar), lambda: night.check_in("Late"), lambda: None):
        at = {guest: number for number, table in enumerate(play(night), 1) for guest in table}
        assert (at[ana] != at[luis], at[sam] == at[priya], at[tom]) == (True, True, 2)
        change()


def test_a_wish_that_cannot_be_met_or_that_a_move_breaks_is_named():
    night = night_of(8, sittings=2)
    night.do("keep_apart", guests=night.ids("Ana", "Luis", "Sam"))
    night.do("stay", guest=night.ids("Tom")[0], table=1)
    night.do("draw_tables")
    assert unmet(night) == [[1, 2], []]
    night.do("move", guest=night.ids("Tom")[0], table=2)
    assert unmet(night) == [[1, 2], [1]]
    with pytest.raises(Refusal, match="two or more different"):
        night.do("keep_apart", guests=night.ids("Ana", "Ana"))


def test_a_night_keeps_to_its_print_pack_and_its_engines_and_a_late_guest_gets_their_printed_seat():
    night = night_of(15)
    night.do("add_guests", names=["Late"], arrived=False)
    night.do("plan_seating")
    printed, (late,) = night.night.printed, night.ids("Late")
    assert list(map(set, play(night))) == [set(table) - {late} for table in printed[1]]
    night.do("tick", guests=[late], arrived=True)
    assert night.info["round"]["rules"]["first_engine"] == 10
    assert play(night) == printed[2]

    night.do("draw_tables")
    (one, *_), (other, *_) = printed[3][:2]
    night.do("swap", guest=one, other=other)
    guests = orjson.loads(night.frame("night"))["night"]["guests"]
    assert {guest["id"]: guest["card"] for guest in guests if "card" in guest} == {one: 1, other: 2}
    night.do("draw_tables")
    assert not orjson.loads(night.frame("night"))["night"]["printed"]


@pytest.mark.parametrize("absent", ["Ana", "Sam", "Kim", "Paloma"])
def test_nobody_leaves_their_printed_table_for_the_sake_of_new_opponents(absent):
    night = night_of(24, table_size=6)
    night.do("plan_seating")
    printed, (gone,) = night.night.printed, night.ids(absent)
    night.do("excuse", guest=gone)
    for tables in printed.values():
        assert list(map(set, play(night))) == [set(table) - {gone} for table in tables]


def test_a_draft_is_shown_to_hosts_alone_and_calls_nobody_from_their_table():
    night = night_of(30)
    play(night)
    room = night.night.tables[0].room
    night.do("draw_tables", draft=True)

    def seen():
        pages = [("night", HOST), ("tv", HOST), ("night", "phone of Ana"), ("all", "phone of Ana")]
        views = [orjson.loads(night.frame(*page))["night"] for page in pages]
        at_table = orjson.loads(night.frame(f"table:{room}", "phone of Ana"))["sitting"]
        return [bool(view["tables"]) or any(guest["table"] for guest in view["guests"]) for view in views], at_table

    assert seen() == ([True, False, False, False], 1)
    night.do("show_seating")
    assert seen() == ([True] * 4, 2)


def test_people_who_come_and_go_during_the_search_are_seated_or_left_out():
    night = night_of(8)
    found = {0: (tuple((*night.ids(*names(9)[at : at + 4]),) for at in (1, 5)),)}
    night.do("remove", guest=night.ids("Ana")[0])
    night.check_in("Late")

    def draw(decision):
        decision.found = found
        drawing.draw_tables(decision, actions.DrawTables(type="draw_tables"))

    night.commit("night", "night", NightDecision.of(draw, HOST))
    assert night.night.tables[0].guests == tuple(night.ids("Luis", "Sam", "Priya", "Late"))
    night.do("start")
    night.do("end_sitting")
    with pytest.raises(Refusal, match="has moved on"):
        night.commit("night", "night", NightDecision.of(draw, HOST))


def test_a_server_draws_in_a_worker_in_the_order_that_commands_were_sent(server):
    with Night(server, 4, table_size=2) as night:
        night.refusal("forbidden", "draw_tables", by=night.connect("Ana"))
        together = {"type": "keep_together", "guests": ["g1", "g4"]}
        for at, action in enumerate([together, {"type": "draw_tables"}, {"type": "start"}]):
            night.host.send({"type": "night", "id": f"in order {at}", "action": action})
        tables = night.until(lambda info: info["phase"] == "playing")["tables"]
        assert sorted([each["name"] for each in table["players"]] for table in tables) == [
            ["Ana", "Luis"],
            ["Marta", "Sam"],
        ]


def test_the_engines_keep_to_a_print_pack_that_has_names_for_its_first_sitting_only():
    night = NightInMemory(["Ana", "Bea"], "train", mode="score", reseat="standing")
    night.do("plan_seating")
    (room,) = night.start()
    night.score(room, [0, 5])
    night.do("end_sitting", unentered="leave_out")
    assert night.info["round"]["rules"]["first_engine"] == 8
