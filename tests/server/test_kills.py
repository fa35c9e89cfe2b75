"""SIGKILL at random moments, while all three games are played and a club is paid into. `KILLS=200` runs longer."""

import itertools
import os
import random
import signal
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import WebSocketException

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
        if frame["legal"]:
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


class Payer:
    def __init__(self, server, club):
        self.server, self.club = server, club
        self.acknowledged = {}

    def step(self, command, rng):
        payer, payee = rng.sample([member["id"] for member in self.club["members"]], 2)
        body = {"id": command, "from": payer, "to": payee, "amount": rng.randrange(1, 5000)}
        path = f"/api/clubs/{self.club['club']}/payments"
        response = until_it_gets_through(lambda: self.server.post(path, body, self.club["token"]))
        assert response.status_code in (200, 201), response.text
        self.acknowledged[command] = body


@pytest.mark.timeout(120 * KILLS)
def test_every_acknowledged_command_is_stored_once(tmp_path):
    rng, stop = random.Random(KILLS), threading.Event()

    def keep_going(actor):
        own = random.Random(actors.index(actor))
        for number in itertools.takewhile(lambda _: not stop.is_set(), itertools.count()):
            actor.step(f"c{number}", own)

    with Server(tmp_path) as server, ThreadPoolExecutor(4) as pool:
        club = server.created("/api/clubs", {"name": "Regulars", "currency": "USD", "members": NAMES})
        for_money = Player(server, club["token"], "mexico", club=club["club"], rules={"stake": 500})
        players = [for_money, Player(server, club["token"], "train"), Player(server, club["token"], "poker")]
        actors = [*players, payer := Payer(server, club)]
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
        for payment in payer.acknowledged.values():
            due[payment["from"]] += payment["amount"]
            due[payment["to"]] -= payment["amount"]

        def balances():
            members = server.get(f"/api/clubs/{club['club']}", club["token"]).json()["members"]
            return {member["id"]: member["balance"] for member in members}

        eventually(lambda: database.execute("select count(*) from letters").fetchone() == (0,))
        assert balances() == due
        assert for_money.client.frame["room"]["game_no"] > 1
        assert all(actor.acknowledged for actor in actors)
        assert cantina("check", db=server.db).returncode == 0
        print(f"{KILLS} kills, {sum(len(actor.acknowledged) for actor in actors)} commands acknowledged")
