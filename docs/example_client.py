"""Plays Mexico against two bots by following the coach: `python example_client.py http://localhost:8000`."""

import json
import sys
import uuid
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def play(server: str) -> Any:
    body = {"game": "mexico", "name": "Ana", "bots": ["casual", "expert"], "coach": True, "start": True}
    request = Request(f"{server}/api/rooms", json.dumps(body).encode(), {"Content-Type": "application/json"})
    with urlopen(request) as response:
        opened = json.load(response)

    address = f"ws{server.removeprefix('http')}/ws/{opened['room']}"
    with connect(address, additional_headers={"Authorization": f"Bearer {opened['token']}"}) as socket:
        turn = None
        while True:
            frame = json.loads(socket.recv())
            if frame["type"] == "error":
                raise RuntimeError(frame["message"])
            if frame["type"] == "hint":
                socket.send(
                    json.dumps({"type": "act", "id": uuid.uuid4().hex, "turn": turn, "action": frame["action"]})
                )
            elif frame["type"] == "state" and frame["view"]["result"]:
                return frame["view"]["result"]
            elif frame["type"] == "state" and frame["legal"] and frame["turn"] != turn:
                turn = frame["turn"]
                socket.send(json.dumps({"type": "hint", "id": "advice"}))


if __name__ == "__main__":
    print(json.dumps(play(sys.argv[1])))
