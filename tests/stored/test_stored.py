"""What any release stored opens whole in this one, and is played on."""

import json
import lzma
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.serving import Server, Table, accepted, cantina, eventually
from tests.stored.make import FOLDER, enter_round, shown

KEPT = sorted(file.name.removesuffix(".db.xz") for file in FOLDER.glob("*.db.xz") if "-" not in file.name)
# These depend on the day or on who is connected.
PASSING = {"online", "away_since", "now", "today"}
# A game's narration is made afresh from its events, so its wording may improve. All other text must stay.
NARRATION = re.compile(r"\.view\.recent\[\d+]\.says$")
# Release 0.1.0 had this wrong: in an unfinished game, a player who had left shared first place with those who stayed.
CORRECTED = {"qlqos47xtchzxxkdacuy.routes./api/rooms/qlqos47xtchzxxkdacuy/sheet.places": [1, 1, 5, 1, 1]}
NEW_EVENTS = """
    adopted asked asks_lapsed autoplay_set backdated bots_asked bought drafted end_undone engine_laid joined_club
    kitty_set next_night_set posted_many round_awaited seating_planned skipping_to_end table_called taken_back
    time_added totals_entered wished wishes_set withdrew found_on_paper money_changed payments_ticked
"""


def assert_holds(now, then, where=""):
    then = CORRECTED.get(where, then)
    if NARRATION.search(where):
        assert now, where
    elif isinstance(then, dict):
        for key in then.keys() - PASSING:
            assert_holds(now[key], then[key], f"{where}.{key}")
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{where}[{index}]")
    else:
        assert now == then, where


def play_on(client):
    if client.frame["room"]["paused"]:
        client.room("resume")
    if client.frame["room"]["mode"] == "play":
        Table([client]).play_out()
    while not client.frame["view"]["result"]:
        enter_round(client)


def unpack(name, folder):
    (folder / "cantina.db").write_bytes(lzma.decompress((FOLDER / f"{name}.db.xz").read_bytes()))
    return json.loads(lzma.decompress((FOLDER / f"{name}.json.xz").read_bytes()))


def test_the_second_releases_database_has_each_kind_of_event_that_it_added(tmp_path):
    unpack("0.2.0", tmp_path)
    with closing(sqlite3.connect(tmp_path / "cantina.db")) as database:
        stored = " ".join(events for (events,) in database.execute("select events from entries"))
    assert [kind for kind in NEW_EVENTS.split() if f'"type":"{kind}"' not in stored] == []


def test_the_first_releases_example_client_plays_unchanged(server):
    command = [sys.executable, FOLDER / "0.1.0-example_client.py.txt", server.url]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"no_proxy": "*"}, check=True, timeout=300)
    assert sorted(json.loads(done.stdout)["totals"]) == [-3000, -3000, 6000]


def test_what_members_wrote_in_the_first_release_still_shows(tmp_path):
    """Release 0.1.0 made this club, with notes on its payments and reversals, and gave these answers."""
    kept = unpack("0.1.0-notes", tmp_path)
    with Server(tmp_path) as server:
        now = {path: server.get(path, kept["token"]).json() for path in kept["routes"]}
    assert_holds(now, kept["routes"])
    assert all(note in json.dumps(now, ensure_ascii=False) for note in kept["notes"])


@pytest.mark.parametrize("name", KEPT)
def test_a_stored_database_opens_whole_and_is_played_on(tmp_path, name):
    *rooms, club, _finished_night, night = kept = unpack(name, tmp_path)
    with Server(tmp_path) as server:
        assert cantina("check", db=server.db).returncode == 0
        for each in kept:
            now = shown(server, each["stream"], each["token"], each["routes"])
            assert_holds(now, {part: each[part] for part in now}, each["stream"])

        def balances():
            return [each["balance"] for each in server.get(next(iter(club["routes"])), club["token"]).json()["members"]]

        before = balances()
        for room in (each for each in rooms if "/" not in each["stream"]):
            play_on(server.connect(room["stream"], room["token"]))
        assert eventually(lambda: balances() != before)
        host = server.connect(night["stream"], night["token"])
        host.until(lambda frame: frame["night"]["phase"] != "playing")
        if host.frame["night"]["phase"] != "finished":
            accepted(host.ask({"type": "night", "action": {"type": "finish"}}))
        assert len(host.frame["night"]["standings"]) == 6
        assert cantina("check", db=server.db).returncode == 0
