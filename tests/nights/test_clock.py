"""A night that ends on time."""

from datetime import UTC, datetime

import pytest

from cantina.core.clock import MINUTE
from tests.nights.hosting import Night, score
from tests.nights.in_memory import NightInMemory
from tests.serving import Server


def iso(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat()


class TimedNight(NightInMemory):
    """Three sittings of four rounds in 168 minutes, with a break of 15 after the second. Times are in minutes."""

    def __init__(self):
        super().__init__(["Ana", "Bea"], "train", mode="score")
        self.zero = self.now // 1000
        self.do("configure", ends_at=iso(self.zero + 168 * 60), break_minutes=15)

    def at(self, minute):
        self.now = self.zero * 1000 + minute * MINUTE
        return self

    def clock(self, *fields):
        values = [self.info["clock"][field] for field in fields]
        return [(each - self.zero) / 60 if isinstance(each, int) else each for each in values]


def test_each_sitting_takes_an_even_share_of_what_is_left_and_the_finish_follows_the_pace():
    night = TimedNight()
    (room,) = night.start()
    assert night.clock("counts_to", "until", "then", "finish") == ["sitting_end", 50, "sitting", None]
    night.at(30).score(room, [0, 5])
    # Twenty minutes a round: ten and a half rounds are left, and both gaps.
    assert night.clock("last_round_at", "finish") == [40, 260]
    night.at(60).score(room, [0, 5], [0, 5], [0, 5], first=2)
    assert night.clock("counts_to", "until", "finish") == ["next_sitting", 63, 200]
    (room,) = night.at(63).start()
    assert night.clock("until", "then") == [108, "break"]
    night.do("add_minutes", minutes=5)
    assert night.clock("until") == [113]
    night.at(123).score(room, *[[0, 5]] * 4)
    assert night.clock("counts_to", "until") == ["break_end", 138]
    night.at(138).start()
    assert night.clock("until", "then", "last_round_at") == [168, "podium", 153]
    night.at(170).do("add_minutes", minutes=5)
    assert night.clock("until") == [175]


def test_a_pause_is_shared_among_the_sittings_left_and_one_until_another_evening_keeps_the_time_left():
    night = TimedNight()
    night.start()
    night.at(10).do("pause")
    assert night.at(15).clock("until", "paused_at", "last_round_at") == [50, 10, None]
    night.at(40).do("resume")
    assert night.clock("since", "until") == [30, 70]
    night.at(45).do("pause")
    night.at(45 + 24 * 60).do("resume")
    assert night.clock("until") == [70 + 24 * 60]
    assert night.info["ends_at"] == iso(night.zero + (168 + 24 * 60) * 60)


@pytest.mark.parametrize(("ended", "unentered"), [(50, "wait"), (7 * 24 * 60, "leave_out")])
def test_a_sitting_with_rounds_still_on_paper_or_left_overnight_sets_no_pace(ended, unentered):
    night = TimedNight()
    (room,) = night.start()
    night.at(10).score(room, [0, 5])
    night.at(ended).do("end_sitting", unentered=unentered)
    night.do("configure", sittings=2, ends_at=iso(night.zero + (ended + 40) * 60))
    night.start()
    assert night.clock("last_round_at") == [ended + 30]


@pytest.mark.parametrize("paused", [False, True])
def test_a_table_that_goes_to_paper_sets_no_pace_and_is_left_open(paused):
    night = TimedNight()
    (room,) = night.start()
    night.at(10).score(room, [0, 5])
    if paused:
        night.at(35).do("pause")
        night.do("resume")
    # Half of the planned twelve and a half minutes before the end, and not half of 24.
    assert night.at(36).clock("last_round_at") == [44]
    night.do("last_round")
    night.score(room, [0, 5], first=2)
    assert night.info["phase"] == "playing"


@pytest.mark.parametrize("caller", ["clock", "host"])
def test_the_last_round_stops_a_table_on_a_phone_but_not_one_that_went_to_paper(server, caller):
    plan = {"ends_at": iso(server.clock.now() // 1000 + 50 * 60)} if caller == "clock" else {}
    with Night(server, 6, mode="score", sittings=1, rounds=5, table_size=2, **plan) as night:
        night.start("Marta Ana", "Luis Sam", "Priya Tom")
        tables = [night.at(number) for number in (1, 2, 3)]
        for round_no in 1, 2, 3:
            server.clock.advance(10 * 60)
            score(tables[0], round_no, Marta=0, Ana=9)
            if round_no == 1:
                score(tables[1], 1, Luis=0, Sam=9)
            assert not night.info["last_round"]
        server.clock.advance(9 * 60 + 30)
        if caller == "host":
            night.do("last_round")
        tables[0].until(lambda frame: frame["view"]["final_round"] == 4)
        for round_no in 2, 3, 4:
            score(tables[1], round_no, Luis=0, Sam=9)
        assert [(each.sync()["view"]["most_rounds"], each.frame["room"]["phase"]) for each in tables[1:]] == [
            (5, "playing")
        ] * 2


def test_a_night_with_no_end_has_no_clock():
    night = NightInMemory(["Ana", "Bea"], "train")
    night.start()
    assert night.info["clock"] is None


def test_the_last_round_is_called_by_itself_but_not_in_a_pause_and_also_after_a_restart(tmp_path):
    with Server(tmp_path) as server:
        server.clock.freeze()
        ends_at = iso(server.clock.now() // 1000 + 3600)
        with Night(server, 2, mode="score", sittings=1, ends_at=ends_at) as night:
            night.start()
            server.clock.advance(15 * 60)
            score(night.at(1), 1, Marta=0, Ana=9)
            night.do("pause")
            server.clock.advance(40 * 60)
            night.do("add_minutes", minutes=30)
            assert not night.do("resume")["last_round"]
            until = night.info["clock"]["until"]

        server.restart()
        with Night(server, 1, night.tokens["Marta"], opened=night.id) as night:
            assert (night.info["clock"]["until"], night.info["last_round"]) == (until, False)
            # 35 minutes are left, and a round and a half will have taken 15 and these.
            server.clock.advance(14 * 60)
            assert not night.info["last_round"]
            server.clock.advance(2 * 60)
            night.until(lambda info: info["last_round"])
            table = night.at(1)
            table.until(lambda frame: frame["view"]["most_rounds"] == 2)
            score(table, 2, Marta=0, Ana=9)
            night.until(lambda info: info["phase"] == "break")
