"""What any release stored opens whole in this one, and is played on."""

import json
import lzma

import pytest

from tests.serving import Server, Table, accepted, cantina, eventually
from tests.stored.make import FOLDER, enter_round, shown

KEPT = sorted(file.name.removesuffix(".db.xz") for file in FOLDER.glob("*.db.xz"))
# Wording may improve, and these depend on the day or on who is connected.
MAY_DIFFER = {"says", "stage", "label", "detail", "note", "online", "away_since", "now", "today"}


def assert_holds(now, then, where=""):
    if isinstance(then, dict):
        for key in then.keys() - MAY_DIFFER:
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


def test_there_is_something_to_open():
    assert KEPT


@pytest.mark.parametrize("name", KEPT)
def test_a_stored_database_opens_whole_and_is_played_on(tmp_path, name):
    (tmp_path / "cantina.db").write_bytes(lzma.decompress((FOLDER / f"{name}.db.xz").read_bytes()))
    *rooms, club, _finished_night, night = kept = json.loads(lzma.decompress((FOLDER / f"{name}.json.xz").read_bytes()))
    with Server(tmp_path) as server:
        assert cantina("check", db=server.db).returncode == 0
        for each in kept:
            now = shown(server, each["stream"], each["token"], each["routes"])
            assert_holds(now, {part: each[part] for part in now}, each["stream"])

        def balances():
            return [each["balance"] for each in server.get(next(iter(club["routes"])), club["token"]).json()["members"]]

        before = balances()
        for room in rooms:
            play_on(server.connect(room["stream"], room["token"]))
        assert eventually(lambda: balances() != before)
        host = server.connect(night["stream"], night["token"])
        host.until(lambda frame: frame["night"]["phase"] != "playing")
        if host.frame["night"]["phase"] != "finished":
            accepted(host.ask({"type": "night", "action": {"type": "finish"}}))
        assert len(host.frame["night"]["standings"]) == 6
        assert cantina("check", db=server.db).returncode == 0
