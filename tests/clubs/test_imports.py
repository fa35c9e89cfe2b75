"""Importing books into a club, and restoring a club from its export."""

import json
import lzma
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from tests.clubs.regulars import Regulars, refusal
from tests.serving import ROOT

SHEET = "Date,Ana,Luis,Tom,Note\nCarried forward,10,-10,\n2025-03-04,5,-2,-3,=1+1\n2025-03-18,-1,,1\n"
NEW_NAMES = {"answers": {"name": "new"}}


def test_an_import_is_previewed_counts_once_and_is_reversed_whole(server):
    club = Regulars(server, ("Ana", "Luis")).join("Luis")
    seq, preview = club.read()["seq"], club.bring(SHEET, "/preview", by="Luis").json()
    assert [(each["name"], each["amount"]) for each in preview["balances"]] == [
        ("Ana", 1400),
        ("Luis", -1200),
        ("Tom", -200),
    ]
    assert "“Tom” is not in the club" in refusal(club.bring(SHEET), 422)
    refusal(club.bring(SHEET, by="Luis", **NEW_NAMES), 403)
    assert club.read()["seq"] == seq

    with ThreadPoolExecutor(3) as phones:
        statuses = sorted(phones.map(lambda _: club.bring(SHEET, **NEW_NAMES).status_code, range(3)))
    assert statuses.count(201) == 1
    assert set(statuses) <= {200, 201, 409}
    assert (club.balances(), club.read()["nights"]) == ({"Ana": 1400, "Luis": -1200, "Tom": -200}, 2)
    assert club.read("/history")["nights"]["2025-03-04"]["nets"] == {"m1": 500, "m2": -200, "m3": -300}
    assert "'=1+1" in [line["Note"] for line in club.csv("/ledger.csv")]

    grown = SHEET.replace(",", ";") + "2025-03-18;-1;;1\n"
    assert (club.bring(grown).json()["added"], club.bring(grown).status_code) == (1, 200)
    assert "other amounts for March 4, 2025" in refusal(club.bring(grown.replace("5;-2", "6;-3")), 422)

    club.ids["Tom"] = "m3"
    second, first = club.read("/imports")
    refusal(club.post(f"/imports/{first['id']}/reverse", by="Luis"), 403)
    refusal(club.post("/imports/nothing/reverse"), 404)
    for _ in range(2):
        club.do(f"/imports/{first['id']}/reverse")
    assert (club.read("/imports"), club.plan(), club.read()["nights"]) == ([second], [("Ana", "Tom", 100)], 1)
    assert club.bring(SHEET).json()["added"] == 2


def test_splitwises_payments_are_payments_and_no_night(server):
    club = Regulars(server, ("Ana", "Luis"))
    rows = ["Date,Description,Category,Cost,Currency,Ana,Luis", "2025-03-04,Dice,Games,8.00,USD,8.00,-8.00"]
    rows += ["2025-03-05,Luis paid Ana,Payment,3.00,USD,-3.00,3.00", "2025-03-06,Trip,General,9.00,EUR,9.00,-9.00"]
    assert club.bring("\n".join(rows), answers={"currency EUR": "skip"}).status_code == 201
    assert [entry["says"] for entry in club.read("/history")["entries"]] == [
        "Luis paid Ana $3",
        "From the imported books",
    ]
    assert (club.plan(), club.read()["nights"]) == ([("Luis", "Ana", 500)], 1)


def test_a_long_sheet_is_read_apart_and_posted_in_parts(server):
    club = Regulars(server, ("Ana", "Luis"))
    sheet = "Date,Ana,Luis\n" + "".join(f"{date(2020, 1, 1) + timedelta(day)},1,-1\n" for day in range(1200))
    assert club.bring(sheet).json()["added"] == 1200
    assert (club.plan(), club.read()["nights"]) == ([("Luis", "Ana", 120000)], 1200)
    club.do(f"/imports/{club.read('/imports')[0]['id']}/reverse")
    assert (club.plan(), club.read()["nights"]) == ([], 0)
    assert "5 MB at most" in refusal(club.bring("x" * 5_000_001, "/preview"), 413)


def restore(server, export, **params):
    return server.request("POST", "/api/clubs/restore", content=json.dumps(export), params=params)


def as_restored(server, export, **params):
    answer = restore(server, export, **params)
    assert answer.status_code == 201, answer.text
    club = Regulars.__new__(Regulars)
    club.server, club.id, club.admin, club.tokens = (
        server,
        answer.json()["club"],
        "you",
        {"you": answer.json()["token"]},
    )
    return club


@pytest.fixture(scope="module")
def lived_in(server):
    club = Regulars(server, currency="EUR", time_zone="Europe/Madrid")
    club.do("/kitty", {"keeper": club.ids["Sam"], "goal": 9000})
    club.do("/members/m1/pay-link", {"link": "https://pay.example/ana"})
    club.mexico("Luis", "Ana", "Sam", kitty=50)
    club.do(f"/entries/{club.pay('Ana', 'Luis', 100).json()['entry']}/reverse", {"cause": "mistake"})
    club.bring(SHEET, **NEW_NAMES)
    club.do("/members/m4/merge", {"into": "m3"})
    club.do("/members/m5", {"retired": True})
    return club


def test_an_export_restores_as_a_new_club_that_plays_on(server, lived_in):
    club = as_restored(server, lived_in.read("/club.json"))
    for path in "/ledger.csv", "/scores.csv", "/records", "/imports":
        assert club.get(path).content == lived_in.get(path).content
    now, then = club.read(), lived_in.read()
    assert all(now[key] == then[key] for key in ("name", "time_zone", "you", "members", "kitty", "nights"))
    assert club.bring(SHEET).status_code == 200
    assert club.do("/members", {"names": ["Zoe"]}) == [{"id": "m6", "name": "Zoe"}]
    assert as_restored(server, lived_in.read("/club.json"), member="m2").read()["you"] == "m2"


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        (lambda export: export.clear(), "not a whole club"),
        (lambda export: export["entries"].pop(0), "Entry 1 is missing"),
        (lambda export: export["entries"].pop(), "do not add up to Ana’s balance"),
        (lambda export: export["entries"][0]["result"].update(game="chess"), "Entry 1"),
        (lambda export: export["entries"][1].update(transfers=[]), "Entry 2"),
        (lambda export: export["members"].pop(1), "list of members"),
        (lambda export: export["members"][0].update(pay_link="javascript:alert(1)"), "https://"),
    ],
)
def test_a_damaged_export_is_refused_with_its_fault(server, lived_in, damage, why):
    export = lived_in.read("/club.json")
    damage(export)
    assert why in refusal(restore(server, export), 422)


def test_an_export_that_the_first_release_made_restores(server):
    folder = ROOT / "tests" / "clubs"
    kept = json.loads(lzma.decompress((folder / "export-0.1.0.json.xz").read_bytes()))
    club = as_restored(server, json.loads(kept["club.json"]))
    for name in "ledger.csv", "scores.csv":
        assert club.get(f"/{name}").content.decode("utf-8-sig") == kept[name]
