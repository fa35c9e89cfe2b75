"""Keeps a database made by today's version, and what it showed: `python -m tests.stored.make NAME`.

Run it for each release that stores something new. Never make an old one again.
"""

import json
import lzma
import sys
import tempfile
from pathlib import Path

from tests.clubs.regulars import Regulars
from tests.nights.hosting import Night, score
from tests.serving import Server, cantina
from tests.stored.additions import additions

FOLDER = Path(__file__).parent
NAMES = ["Ana", "Luis", "Iñaki", "李雷"]
SHORT = {"mexico": {"stake": 1000}, "train": {"rounds": 2, "set": 9}, "poker": {"contracts": 2}}
OTHER_PRESET = {"mexico": "mexen", "train": "common", "poker": "quick"}


def enter_round(client):
    view = client.sync()["view"]
    if "money" in view:
        client.act({"type": "lost", "loser": next(seat for seat, money in enumerate(view["money"]) if money)})
        return
    for player in range(len(view["totals"])):
        entry = {"type": "score", "round": view["round"], "player": player, "points": 5 * player}
        client.act(entry | ({"down": player < 2} if "deal" in view else {}))


def shown(server, stream, token, paths):
    """What a later version must still give, though it may add fields."""
    client = server.connect(stream, token)
    client.close()
    frame = {key: client.frame.get(key) for key in ("seq", "turn", "seat", "view", "legal")}
    room = {key: client.frame.get("room", {}).get(key) for key in ("phase", "game_no", "host", "rules", "paused")}
    return {"frame": frame, "room": room, "routes": {path: server.get(path, token).json() for path in paths}}


def rooms(server):
    for game, rules in SHORT.items():
        body = {"game": game, "names": NAMES[:1], "players": NAMES[1:], "rules": rules}
        finished = server.table(**body, coach=True)
        finished.play_out()
        yield finished[0]

        rematched = server.table(**body, coach=True, preset=OTHER_PRESET[game], currency="EUR")
        host = rematched[0]
        host.room("end")
        host.room("rematch")
        host.room("reorder", order=[1, 0, 2, 3])
        host.room("rename", seat=0, name="Lucho")
        host.room("lock")
        host.room("start")
        rematched.play_until(lambda frame: frame["turn"] > 12)
        host.room("add_seat", name="Sam")
        host.room("resign", seat=2)
        host.try_room("penalty", seat=0, reason="Peeking")
        host.room("pause")
        server.created(f"/api/rooms/{host.stream}/links", {}, host.token)
        server.connect(host.stream, "k" * 43).room("knock", seat=0)
        yield host

        for to_the_end in False, True:
            (keeper,) = server.table(**body, mode="score")
            enter_round(keeper)
            if game == "mexico":
                keeper.act({"type": "undo"})
            else:
                keeper.act({"type": "score", "round": 1, "player": 3, "points": 40})
            while to_the_end and not keeper.frame["view"]["result"]:
                enter_round(keeper)
            yield keeper


def club(server):
    regulars = Regulars(server, NAMES).join("Luis")
    token = regulars.tokens["Ana"]
    body = {"game": "mexico", "name": "Ana", "players": NAMES[1:], "mode": "score", "club": regulars.id, "start": True}
    done, running = (server.connect(server.created("/api/rooms", body, token)["room"], token) for _ in range(2))
    while not done.frame["view"]["result"]:
        enter_round(done)
    done.act({"type": "undo"})
    enter_round(done)
    enter_round(running)
    regulars.do("/payments", {"id": "p", "from": regulars.ids["Luis"], "to": regulars.ids["李雷"], "amount": 1250})
    return regulars, [done, running]


def overruled_night(server):
    evening = Night(server, guests=3, rounds=1)
    (table,) = evening.start()
    evening.play_out(1)
    evening.until(lambda info: info["phase"] == "break")
    evening.do("correct", room=table["room"], totals={evening.guest("Ana")["id"]: 999})
    evening.do("finish")
    return evening


def night(server):
    evening = Night(server, guests=6, mode="score", rounds=1, sittings=2, table_size=3)
    evening.start("Marta Ana Luis", "Sam Priya Tom")
    score(evening.at(1), 1, Marta=0, Ana=12, Luis=30)
    score(evening.at(2), 1, Sam=9, Priya=0, Tom=44)
    evening.until(lambda info: info["phase"] != "playing")
    evening.start()
    return evening, [evening.at(1), evening.at(2)]


def make(name):
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        (regulars, club_rooms), (evening, night_rooms) = club(server), night(server)
        streams = additions(server)
        streams += [
            (client.stream, client.token, [f"/api/rooms/{client.stream}/{route}" for route in ("ledger", "sheet")])
            for client in [*rooms(server), *club_rooms, *night_rooms]
        ]
        club_paths = [f"/api/clubs/{regulars.id}{route}" for route in ("", "/history", "/records")]
        streams.append((f"club/{regulars.id}", regulars.tokens["Ana"], club_paths))
        nights = overruled_night(server), evening
        streams += [(f"night/{each.id}", each.tokens["Marta"], [each.api]) for each in nights]
        server.restart()
        kept = [{"stream": each, "token": token, **shown(server, each, token, paths)} for each, token, paths in streams]
        assert cantina("backup", Path(folder) / "copy.db", db=server.db).returncode == 0
        (FOLDER / f"{name}.db.xz").write_bytes(lzma.compress((Path(folder) / "copy.db").read_bytes()))
    (FOLDER / f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(kept).encode()))


if __name__ == "__main__":
    make(sys.argv[1])
