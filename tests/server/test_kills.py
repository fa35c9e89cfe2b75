"""SIGKILL at random moments, while games are played, a club keeps its books and notices go. `KILLS=200` runs longer."""

import itertools
import os
import random
import signal
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta

import httpx
import pytest
from websockets.exceptions import WebSocketException

from tests.push.service import PushService
from tests.push.waiting import drain
from tests.serving import Server, accepted, cantina, eventually

KILLS = int(os.environ.get("KILLS", "4"))
NAMES = ["Ana", "Luis", "Marta", "Sam"]
CUT_OFF = (OSError, EOFError, WebSocketException, httpx.TransportError)


def until_it_gets_through(attempt):
    def attempted():
        try:
            return [attempt()]
        except CUT_OFF:
            return None

    return eventually(attempted, seconds=180)[0]


class Player:
    """One phone that plays every seat, and sends each command again until it is acknowledged."""

    def __init__(self, server, token, game, **body):
        self.room = server.created("/api/rooms", {"game": game, "name": "Ana", "players": NAMES[1:], **body}, token)[
            "room"
        ]
        self.client = server.connect(self.room, token)
        self.acknowledged = {}

    def step(self, command, rng):
        frame = self.client.frame
        askers = [seat for seat in frame.get("out_of_turn", ()) if seat != frame["view"]["to_move"]]
        if "take_back" in frame and rng.random() < 0.2:
            message = {"type": "room", "action": {"type": "take_back", "turn": frame["turn"]}}
        elif askers and rng.random() < 0.2:
            seat = rng.choice(askers)
            action = {"type": "withdraw" if seat in frame["view"]["asked"] else "buy"}
            message = {"type": "act", "turn": frame["turn"], "seat": seat, "action": action}
        elif frame["legal"]:
            message = {"type": "act", "turn": frame["turn"], "action": rng.choice(frame["legal"])}
        else:
            message = {"type": "room", "action": {"type": "start" if frame["view"] is None else "rematch"}}
        try:
            answer = self.client.ask({"id": command, **message})
        except CUT_OFF:
            shown = self.client.frame["seq"]
            answer = until_it_gets_through(
                lambda: self.client.reconnect() or self.client.ask({"id": command, **message})
            )
            assert self.client.first["seq"] >= shown, "something was shown that had not been stored"
        self.acknowledged[command] = accepted(answer)["seq"]


class Bookkeeper:
    """Records payments, games from a phone that had no signal, and rows of a spreadsheet."""

    def __init__(self, server, club):
        self.server, self.club = server, club
        self.acknowledged = {}
        """Who gained how much from whom."""

    def step(self, command, rng):
        members, amount = rng.sample(self.club["members"], 2), rng.randrange(1, 50) * 100
        gainer, loser = (member["id"] for member in members)
        day = date(2000, 1, 1) + timedelta(days=len(self.acknowledged) // 10)
        if len(self.acknowledged) % 10 == 1:
            sheet = f"Date,{members[0]['name']},{members[1]['name']}\n{day},{amount // 100},-{amount // 100}\n"
            path, sent = "imports", {"content": sheet}
        elif rng.random() < 0.5:
            game = {"game": "mexico", "players": [gainer, loser], "rules": {"stake": amount, "increment": amount}}
            played = {"played_at": f"{day}T20:00Z", "entries": [{"type": "lost", "loser": 1}]}
            path, sent = "games", {"json": {"id": command, **game, **played}}
        else:
            path, sent = "payments", {"json": {"id": command, "from": gainer, "to": loser, "amount": amount}}
        address, token = f"/api/clubs/{self.club['club']}/{path}", self.club["token"]
        response = until_it_gets_through(lambda: self.server.request("POST", address, token, **sent))
        assert response.status_code in (200, 201), response.text
        self.acknowledged[command] = gainer, loser, amount


class Knocker:
    """Knocks at one new room after another, whose host is away and has asked for notices."""

    def __init__(self, server, push):
        self.server, self.acknowledged = server, {}
        _, (self.host,) = server.open_room(names=NAMES[:1])
        self.browser = push.subscribe(server, self.host)

    def step(self, command, rng):
        body = {"id": command, "game": "mexico", "name": "Ana"}
        room = until_it_gets_through(lambda: self.server.post("/api/rooms", body, self.host)).json()["room"]

        def knock():
            with closing(self.server.connect(room, "k" * 43)) as stranger:
                return stranger.ask({"type": "room", "id": command, "action": {"type": "knock", "seat": 0}})

        accepted(until_it_gets_through(knock))
        self.acknowledged[command] = f"/r/{room}"
        time.sleep(rng.random())


@pytest.mark.timeout(120 * KILLS)
def test_every_acknowledged_command_is_stored_once(tmp_path):
    rng, stop = random.Random(KILLS), threading.Event()

    def keep_going(actor):
        own = random.Random(actors.index(actor))
        for number in itertools.takewhile(lambda _: not stop.is_set(), itertools.count()):
            actor.step(f"c{number}", own)

    with PushService() as push, Server(tmp_path, push_hosts=push.host) as server, ThreadPoolExecutor(5) as pool:
        club = server.created("/api/clubs", {"name": "Regulars", "currency": "USD", "members": NAMES})
        for_money = Player(server, club["token"], "mexico", club=club["club"], rules={"stake": 500})
        train = Player(server, club["token"], "train", take_backs=True)
        players = [for_money, train, Player(server, club["token"], "poker", take_backs=True, rules={"buys": 3})]
        actors = [*players, bookkeeper := Bookkeeper(server, club), knocker := Knocker(server, push)]
        running = [pool.submit(keep_going, actor) for actor in actors]
        try:
            for _ in range(KILLS):
                goal = len(for_money.acknowledged) + rng.randrange(15, 50)
                eventually(lambda goal=goal: len(for_money.acknowledged) > goal or any(each.done() for each in running))
                time.sleep(rng.random() / 20)
                server.restart(signal.SIGKILL)
        finally:
            stop.set()
        for each in running:
            each.result()

        database = sqlite3.connect(server.file)
        for player in players:
            log = database.execute("select command, seq from entries where stream = ? and seq > 1", [player.room])
            assert sorted(log) == sorted(player.acknowledged.items())

        ids = [member["id"] for member in club["members"]]
        due = {
            member: seat.get("net", 0)
            for member, seat in zip(ids, for_money.client.frame["room"]["seats"], strict=True)
        }
        for gainer, loser, amount in bookkeeper.acknowledged.values():
            due[gainer] += amount
            due[loser] -= amount

        def balances():
            members = server.get(f"/api/clubs/{club['club']}", club["token"]).json()["members"]
            return {member["id"]: member["balance"] for member in members}

        drain(server)
        # A notice whose sender died before it heard back goes again under its id, by which the phone shows it once.
        told = {(notice["url"], notice["id"]) for notice in knocker.browser.notices}
        assert sorted(url for url, _ in told) == sorted(knocker.acknowledged.values())
        assert balances() == due
        assert for_money.client.frame["room"]["game_no"] > 1
        stored = " ".join(events for (events,) in database.execute("select events from entries"))
        assert [kind for kind in ("taken_back", "bought", "posted_many") if f'"{kind}"' not in stored] == []
        assert all(actor.acknowledged for actor in actors)
        assert cantina("check", db=server.db).returncode == 0
        print(f"{KILLS} kills, {sum(len(actor.acknowledged) for actor in actors)} commands acknowledged")
