"""A club over weeks and years."""

from dataclasses import replace
from datetime import datetime
from types import SimpleNamespace

import pytest

from cantina.clubs.commands.results import Finisher, News, NightReport, take_in
from cantina.clubs.decision import ClubDecision
from cantina.clubs.events import Posted
from cantina.clubs.model import Charter, Club
from cantina.clubs.reports.records import RESULTS_AT_ONCE
from cantina.core.clock import DAY
from cantina.streams.decision import Moment
from tests.clubs import past
from tests.clubs.regulars import Regulars
from tests.serving import Server


def at(moment):
    return int(datetime.fromisoformat(f"{moment}+09:00").timestamp() * 1000)


def test_nights_chart_and_seasons(tmp_path, database_url):
    with Server(tmp_path, database_url) as server:
        club = Regulars(server, time_zone="Asia/Tokyo")
        ana, luis, marta = (club.ids[name] for name in ("Ana", "Luis", "Marta"))

        def night(*names):
            finishers = tuple(
                Finisher(name=name, member=club.ids.get(name), place=place, score=150 - 50 * place)
                for place, name in enumerate(names, 1)
            )
            return NightReport(title="Dominoes", game="train", stage="Finished", finishers=finishers)

        reports = [
            (at("2024-12-29T21:00"), night("Luis", "Ana")),
            (at("2025-03-06T23:00"), past.mexico(club, ["Ana", "Luis"], 500)),
            (at("2025-03-07T01:30"), past.mexico(club, ["Marta", "Ana", "Luis"], 100)),
            (at("2025-03-13T20:00"), past.mexico(club, ["Luis", "Ana"], 300)),
            (at("2025-04-06T21:00"), night("Ana", "A guest", "Luis")),
            (at("2025-04-13T21:00"), night("Luis", "Ana")),
        ]
        past.backdate(club, reports)
        nights = club.read("/history")["nights"]
        assert list(nights) == ["2025-04-13", "2025-04-06", "2025-03-13", "2025-03-06", "2024-12-29"]
        assert nights["2025-03-06"] == {"games": 2, "nets": {ana: 400, luis: -600, marta: 200}}
        assert club.read()["nights"] == 5
        assert club.balances() == {"Ana": 100, "Luis": -300, "Marta": 200, "Sam": 0}
        seasons = [
            (table["season"], [(each["member"], each["played"], each["total"]) for each in table["records"]])
            for table in club.read("/records")[1:]
        ]
        assert seasons == [("2025", [(ana, 2, 150), (luis, 2, 100)]), ("2024", [(luis, 1, 100), (ana, 1, 50)])]

        # A mistake found years later comes off the night on which it was made.
        club.do("/entries/3/reverse")
        assert club.read("/history")["nights"]["2025-03-06"] == {"games": 1, "nets": {ana: 500, luis: -500}}
        points = [{"night": "2025-03-06", "balance": 500}, {"night": "2025-03-13", "balance": 200}]
        assert club.read(f"/members/{ana}/chart") == {"start": 0, "points": points}
        assert [each["no"] for each in club.read(f"/members/{ana}/entries", before=7)["entries"]] == [4, 3, 2]
        assert [each["no"] for each in club.read("/history", before=4)["entries"]] == [7, 3, 2, 1]

        club.mexico("Sam", "Ana").act({"type": "undo"})
        assert club.read()["nights"] == 5
        assert [club.pay("Luis", "Ana", 200, id="once").status_code for _ in range(2)] == [201, 200]
        assert not any(club.balances().values())
        assert len(club.csv("/scores.csv")) == 11
        club.do("/delete", {"name": "Thursdays"})
        assert club.get().status_code == 404


@pytest.mark.parametrize(("undone", "night"), [("2025-03-07T00:30", "2025-03-13"), ("2025-03-13T20:00", "2025-03-06")])
def test_an_end_undone_at_once_was_no_end_and_one_mended_later_keeps_its_night(undone, night):
    ended = past.mexico(SimpleNamespace(ids={"Ana": "m1", "Luis": "m2"}), ["Ana", "Luis"], 500)
    club, entries = Club(charter=Charter(time_zone="Asia/Tokyo")), [None]
    for moment, report in (
        ("2025-03-06T23:00", ended),
        (undone, replace(ended, winners=None)),
        ("2025-03-13T21:00", ended),
    ):
        minutes = ClubDecision(club, Moment(at(moment), 0, None, None))
        take_in(minutes, "room", News(report, known=True, earlier=entries[-1]))
        club = minutes.club
        entries += [event.entry for event in minutes.events if isinstance(event, Posted)]
    assert club.nights == {night: 1}


def test_records_count_each_result_once_across_the_pages_in_which_they_are_read(tmp_path):
    with Server(tmp_path) as server:
        club, games = Regulars(server), 2 * RESULTS_AT_ONCE + 1
        # The nights run backwards, so that their order is not that of the entries.
        past.backdate(club, [((1000 - game // 7) * DAY, past.mexico(club, ["Ana", "Sam"], 1)) for game in range(games)])
        (table,) = club.read("/records")
        assert [(each["played"], each["total"]) for each in table["records"]] == [(games, games), (games, -games)]
