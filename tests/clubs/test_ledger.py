"""Games, payments and reversals, through a real server."""

import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime

import pytest

from cantina.clubs.model import Charter
from tests.clubs.regulars import Regulars, refusal
from tests.serving import Server, Table, cantina


@pytest.fixture
def club(server):
    return Regulars(server)


def test_a_finished_game_counts_and_a_running_one_is_shown_beside_it(club):
    club.mexico("Ana", "Luis", "Marta")
    table = club.table("Ana", "Luis", rules={"stake": 1000, "increment": 500})
    page = club.server.connect(f"club/{club.id}", club.tokens["Ana"])
    table.act({"type": "lost", "loser": 0})
    page.until(lambda frame: frame["unfinished"] and frame["unfinished"][0]["pot"] == 500)
    shown = club.read()
    assert [(each["balance"], each["in_play"]) for each in shown["members"]] == [
        (1000, -500),
        (-500, 0),
        (-500, 0),
        (0, 0),
    ]
    assert [(each["path"], each["pot"]) for each in shown["unfinished"]] == [(f"/r/{table.stream}", 500)]
    assert shown["unfinished"][0]["next"] == club.ids["Ana"]
    table.act({"type": "lost", "loser": 0})
    assert club.balances() == {"Ana": 0, "Luis": 500, "Marta": -500, "Sam": 0}
    assert page.until(lambda frame: not frame["unfinished"])["settle_up"] == club.read()["settle_up"]


def test_a_game_on_screen_feeds_the_same_ledger(club):
    club.join("Luis")
    body = {"game": "mexico", "name": "Ana", "club": club.id, "rules": {"stake": 500, "increment": 500}}
    room = club.server.created("/api/rooms", body, club.tokens["Ana"])["room"]
    club.server.created(f"/api/rooms/{room}/seats", {"name": "Luis"}, club.tokens["Luis"])
    table = Table(club.server.connect(room, club.tokens[name]) for name in ("Ana", "Luis"))
    table[0].room("start")
    totals = table.sync().play_out()["view"]["result"]["totals"]
    assert sorted(totals) == [-500, 500]
    assert list(club.balances().values()) == [*totals, 0, 0]
    assert club.read("/history")["entries"][0]["by"] is None


def test_a_cash_game_is_history_and_leaves_no_debt(club):
    club.mexico("Ana", "Luis", cash=True)
    history = club.read("/history")
    assert not any(club.balances().values())
    assert [each["result"]["cash"] for each in history["entries"]] == [True]
    assert list(history["nights"].values()) == [{"games": 1, "nets": {club.ids["Ana"]: 500, club.ids["Luis"]: -500}}]


def test_an_undone_ending_is_reversed_and_posted_again(club):
    table = club.mexico("Ana", "Luis")
    table.act({"type": "undo"})
    assert not any(club.balances().values())
    assert len(club.read()["unfinished"]) == 1
    table.act({"type": "lost", "loser": 0})
    assert club.plan() == [("Ana", "Luis", 500)]
    entries = club.read("/history")["entries"]
    assert [(each["says"], each["reversed"]) for each in entries] == [
        ("Luis won Mexico", False),
        ("Reversed: Ana won Mexico", False),
        ("Ana won Mexico", True),
    ]


def test_a_corrected_result_names_who_corrected_it(club):
    table = club.join("Luis").mexico("Ana", "Luis")
    club.server.created(f"/api/rooms/{table.stream}/seats", {"name": "Luis"}, club.tokens["Luis"])
    luis = club.server.connect(table.stream, club.tokens["Luis"])
    luis.act({"type": "lost", "round": 1, "loser": 0, "replaces": luis.first["view"]["entries"][0]["id"]})
    assert [(each["says"], each["by"]) for each in club.read("/history")["entries"]] == [
        ("Luis won Mexico", club.ids["Luis"]),
        ("Reversed: Ana won Mexico", club.ids["Luis"]),
        ("Ana won Mexico", club.ids["Ana"]),
    ]


def test_a_game_that_an_admin_reversed_is_not_reversed_again_by_its_table(club):
    table = club.mexico("Ana", "Luis")
    club.do("/entries/1/reverse", {"note": "A practice game"})
    table.act({"type": "undo"})
    assert not any(club.balances().values())


def test_a_pot_of_ten_shared_three_ways_adds_up(club):
    table = club.table("Ana", "Luis", "Marta", "Sam", rules={"stake": 1000, "increment": 1000})
    table.act({"type": "lost", "loser": 3})
    table.room("end", pot="share")
    assert sorted(club.balances().values()) == [-1000, 333, 333, 334]


def test_an_early_end_that_is_taken_back_leaves_no_debt(club):
    table = club.table("Ana", "Luis", "Marta")
    table.act({"type": "lost", "loser": 2})
    table.room("end", pot="share")
    assert any(club.balances().values())
    table.room("undo_end")
    assert not any(club.balances().values())
    assert len(club.read()["unfinished"]) == 1


def test_making_one_suggested_payment_leaves_the_others(club):
    for payer, payee, amount in ("Luis", "Ana", 700), ("Marta", "Ana", 400), ("Sam", "Ana", 200):
        club.owe(payer, payee, amount)
    first, second, third = club.plan()
    assert club.pay(*second).status_code == 201
    assert club.plan() == [first, third]
    club.pay(*first[:2], 50)
    assert club.plan() == [(*first[:2], first[2] - 50), third]


def test_a_payment_counts_once_under_its_id(club):
    club.join("Luis")
    body = club.between("Luis", "Ana", 300)
    answers = [club.post("/payments", body, by) for by in ("Ana", "Ana", "Luis")]
    assert [(each.status_code, each.json()["entry"]) for each in answers] == [(201, 1), (200, 1), (200, 1)]
    for other in {"amount": 301}, {"to": club.ids["Sam"]}, {"to": "nobody"}, {"note": "Cash"}:
        said = refusal(club.post("/payments", body | other), 409)
        assert said == "This was recorded the first time, as “Luis paid Ana $3”. Reverse that if it is wrong."
    assert club.balances() == {"Ana": -300, "Luis": 300, "Marta": 0, "Sam": 0}


def test_two_people_marking_one_debt_paid_count_once(club):
    club.join("Luis")
    club.owe("Luis", "Ana", 500)
    club.owe("Sam", "Marta", 200)
    seq = club.read()["seq"]

    def mark(by):
        headers = {"Authorization": f"Bearer {club.tokens[by]}"}
        body = club.between("Luis", "Ana", 500, seq=seq)
        return club.server.http.post(f"/api/clubs/{club.id}/payments", json=body, headers=headers).status_code

    with ThreadPoolExecutor(2) as phones:
        assert sorted(phones.map(mark, ["Ana", "Luis"])) == [200, 201]
    assert "$5 from Luis to Ana has just been recorded" in refusal(club.pay("Luis", "Ana", 100, seq=seq), 409)
    assert club.pay("Sam", "Marta", 200, seq=seq).status_code == 201
    assert not any(club.balances().values())
    assert club.pay("Luis", "Ana", 500, seq=club.read()["seq"]).status_code == 201


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"amount": 0}, "more than zero"),
        ({"amount": 10**12 + 1}, "over the largest amount"),
        ({"amount": 1.5}, "whole number"),
        ({"amount": True}, "whole number"),
        ({"to": "m99"}, "no member with the id “m99”"),
        ({"to": "m2"}, "both of these are Luis"),
        ({"tip": 5}, "no such thing as “tip”"),
    ],
)
def test_a_bad_payment_names_its_fault_and_changes_nothing(club, change, cause):
    before = club.read()
    assert cause in refusal(club.post("/payments", club.between("Luis", "Ana", 100) | change), 422)
    assert club.read() == before


def test_a_mistake_is_reversed_once_by_someone_it_concerns(club):
    club.join("Luis", "Marta")
    club.mexico("Ana", "Luis")
    club.pay("Luis", "Ana", 500)
    assert "Only an admin" in refusal(club.post("/entries/1/reverse", by="Luis"), 403)
    assert "Only an admin" in refusal(club.post("/entries/2/reverse", by="Marta"), 403)
    assert "Only an admin" in refusal(
        club.post("/adjustments", club.between("Sam", "Luis", 1, kind="opening"), "Luis"), 403
    )
    for _ in range(2):
        club.do("/entries/2/reverse", {"id": "once"}, by="Luis")
    assert "already" in refusal(club.post("/entries/2/reverse"), 409)
    assert "itself a reversal" in refusal(club.post("/entries/3/reverse"), 422)
    assert "no entry" in refusal(club.post(f"/entries/{10**30}/reverse"), 404)
    entries = club.read(f"/members/{club.ids['Luis']}/entries")["entries"]
    assert [(each["says"], each["by"], each["changes"][club.ids["Luis"]]) for each in entries] == [
        ("Reversed: Luis paid Ana $5", club.ids["Luis"], -500),
        ("Luis paid Ana $5", club.ids["Ana"], 500),
        ("Ana won Mexico", club.ids["Ana"], -500),
    ]


def test_long_lists_come_in_pages_that_miss_nothing(club):
    for amount in range(1, 56):
        club.pay("Luis", "Ana", amount)
    for path in "/history", f"/members/{club.ids['Luis']}/entries":
        first = club.read(path)
        second = club.read(path, before=first["entries"][-1]["no"])
        assert (first["more"], second["more"]) == (True, False)
        assert [each["no"] for each in first["entries"] + second["entries"]] == list(range(55, 0, -1))


def test_records_count_wins_totals_and_streaks_of_the_results_that_stand(club):
    for order in ("Ana", "Luis"), ("Ana", "Luis"), ("Luis", "Ana"), ("Ana", "Luis"), ("Luis", "Ana"):
        club.mexico(*order)
    club.do("/entries/5/reverse")
    (table,) = club.read("/records")
    assert table["records"] == [
        {"member": club.ids["Ana"], "played": 4, "wins": 3, "total": 1000, "streak": 1, "best_streak": 2},
        {"member": club.ids["Luis"], "played": 4, "wins": 1, "total": -1000, "streak": 0, "best_streak": 1},
    ]


@pytest.mark.parametrize(
    ("moment", "night"),
    [
        ("2026-03-05T20:00-06:00", "2026-03-05"),
        ("2026-03-06T05:59-06:00", "2026-03-05"),
        ("2026-03-06T06:00-06:00", "2026-03-06"),
        ("2026-03-08T05:30-05:00", "2026-03-07"),
        ("2026-03-08T06:30-05:00", "2026-03-08"),
    ],
)
def test_a_night_runs_until_six_by_the_clubs_clock_even_when_the_clocks_change(moment, night):
    at = int(datetime.fromisoformat(moment).timestamp() * 1000)
    assert Charter(time_zone="America/Chicago").night_of(at) == night


def test_a_result_is_posted_once_across_a_crash_and_a_second_delivery(tmp_path):
    with Server(tmp_path) as server:
        club = Regulars(server)
        with closing(sqlite3.connect(server.file, isolation_level=None)) as db:
            db.execute("CREATE TABLE copies AS SELECT * FROM letters WHERE 0")
            db.execute("CREATE TRIGGER copy AFTER DELETE ON letters BEGIN INSERT INTO copies VALUES"
                       " (old.id, old.sender, old.command, old.kind, old.recipient, old.body); END")  # fmt: skip
            club.mexico("Ana", "Luis").act({"type": "undo"})
            for _ in range(32):
                club.pay("Sam", "Marta", 1)
            club.mexico("Marta", "Luis")
            server.stop(signal.SIGKILL)
            db.execute("DROP TRIGGER copy")
            assert db.execute("INSERT INTO letters SELECT * FROM copies").rowcount >= 3
            assert db.execute("SELECT count(*) FROM snapshots WHERE stream = ?", [club.id]).fetchone() == (1,)
        server.start()
        assert club.balances() == {"Ana": 0, "Luis": -500, "Marta": 468, "Sam": 32}
        assert len(club.read()["unfinished"]) == 1
    assert cantina("check", db=server.db).returncode == 0
    with closing(sqlite3.connect(server.file, isolation_level=None)) as db:
        db.execute("UPDATE club_transfers SET amount = 501 WHERE entry_no = 1")
    assert cantina("check", db=server.db).returncode == 1
