"""What each of a night's pages is sent, at the largest night that there can be."""

import orjson
import pytest

from cantina.nights import results
from cantina.nights.actions import MOST_GUESTS, MOST_SITTINGS
from tests.nights.hosting import Night, names, score
from tests.nights.in_memory import NightInMemory

GUEST = "phone of Wen"


def lose_a_round(big, table):
    big.enter(table.room, type="lost", loser=0)


@pytest.fixture(scope="module")
def big():
    big = NightInMemory(names(MOST_GUESTS)[1:], "mexico", mode="score", rounds=1, reseat="standing")
    for sitting in range(MOST_SITTINGS):
        big.do("draw_tables")
        big.do("start")
        for table in big.night.tables[sitting + 1 == MOST_SITTINGS :]:
            if sitting + 1 < MOST_SITTINGS or table.number % 2:
                lose_a_round(big, table)
    return big


def test_pages_are_sent_little_and_a_program_everything(big):
    room = big.night.tables[0].room
    sizes = {
        "table": len(big.frame(f"table:{room}", GUEST)),
        "guest": len(big.frame("night", GUEST)),
        "host": len(big.frame("night")),
        "tv": len(big.frame("tv", None)),
    }
    most = {"table": 300, "guest": 7_000, "host": 60_000, "tv": 60_000}
    assert {page: size for page, size in sizes.items() if size >= most[page]} == {}
    whole = orjson.loads(big.frame())["night"]
    assert [len(whole[part]) for part in ("guests", "earlier", "standings")] == [128, 19, 127]
    assert {len(rank["finishes"]) for rank in whole["standings"]} == {20}


def test_a_guests_phone_has_their_own_table_and_place_and_the_rest_when_it_asks(big):
    whole, part = (orjson.loads(big.frame(page, GUEST)) for page in ("all", "night"))
    me, view = part["you"]["guest"], part["night"]
    assert view["tables"] == [table for table in whole["night"]["tables"] if me in str(table["players"]).split("'")]
    assert view["standings"][:10] == whole["night"]["standings"][:10]
    assert me in [rank["guest"] for rank in view["standings"]]
    named = {guest["id"] for guest in view["guests"]}
    assert named >= {each["guest"] for each in (*view["standings"], *view["tables"][0]["players"])}
    assert (view["counts"]["guests"], len(whole["night"]["guests"])) == (128, 128)


def test_only_the_table_that_has_changed_is_worked_out_again(big, monkeypatch):
    pages = [None, "night", f"table:{big.night.tables[0].room}"]
    before = [big.frame(page, GUEST) for page in pages]
    table = next(each for each in big.night.tables_in_play()[1:] if "g32" not in each.guests)
    scaled, calls = results.scaled, []
    monkeypatch.setattr(results, "scaled", lambda *arguments: calls.append(1) or scaled(*arguments))
    lose_a_round(big, table)
    after = [big.frame(page, GUEST) for page in pages]
    assert len(calls) == len(table.guests)
    assert [old == new for old, new in zip(before, after, strict=True)] == [False, False, True]


def test_an_earlier_sitting_is_fetched_when_it_is_opened(server):
    with Night(server, 2, mode="score", rounds=1) as night:
        night.start()
        score(night.at(1), 1, Marta=0, Ana=7)
        night.until(lambda info: info["phase"] == "break")
        night.start()
        assert "earlier" not in night.page("night", "Ana").frame["night"]
        assert server.get(f"{night.api}/sittings/1").json() == night.info["earlier"][0]
        assert [server.get(f"{night.api}/sittings/{number}").status_code for number in (0, 3)] == [404, 404]
