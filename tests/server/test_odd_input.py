"""Seeded, malformed and out-of-place input: no 5xx, no traceback, no change."""

import json
import random
import re
import sqlite3

import pytest
from pydantic import TypeAdapter

from cantina.rooms.actions import RoomAction
from tests.serving import Server

ROOM = {"game": "mexico", "name": "Ana"}
ODD = [None, True, -1, 0, 1, 3, 99, 2**63, -(2**63), 1.5, "", " ", "\0", "\ud800", "x" * 300, "{seat:99}", "JK", [], {}]
ODD += [[1, 2], [[]], [None], {"type": None}, {"type": {}}, ["AS"] * 40]
GAME_ACTIONS = [
    {"type": "roll", "dice": [1, 2], "keep": 1},
    {"type": "stand"},
    {"type": "play", "tile": [12, 5], "train": 0},
    {"type": "draw", "from": "stock"},
    {"type": "lay", "melds": [{"kind": "straight", "cards": ["3H", "4H", "JK"], "low": 3}]},
    {"type": "add", "meld": 0, "card": "AS", "end": "low"},
    {"type": "discard", "card": "AS"},
    {"type": "lost", "loser": 1, "increments": 1, "round": 1, "game_no": 1, "replaces": None},
    {"type": "undo", "replaces": "x"},
    {"type": "score", "round": 1, "player": 1, "points": 20, "down": True},
    {"type": "why_not", "tile": [1, 2]},
    {"type": "check", "melds": [{"kind": "set", "cards": ["AS"], "low": 1}]},
]


def spoil(value, rng):
    """The same JSON with one part replaced, dropped or added."""
    if isinstance(value, dict) and value and rng.random() < 0.9:
        key = rng.choice([*value, "extra"])
        rest = {name: inner for name, inner in value.items() if name != key}
        return rest if rng.random() < 0.2 else {**rest, key: spoil(value.get(key), rng)}
    if isinstance(value, list) and value and rng.random() < 0.6:
        return [spoil(value[0], rng), *value[1:]]
    return rng.choice(ODD)


def sample(schema, definitions, rng):
    """Something of roughly the shape that a JSON schema asks for."""
    if "$ref" in schema:
        return sample(definitions[schema["$ref"].rpartition("/")[2]], definitions, rng)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return sample(rng.choice(choices), definitions, rng)
    if "const" in schema or "enum" in schema:
        return rng.choice(schema.get("enum") or [schema["const"]])
    match schema.get("type"):
        case "object":
            fields = schema.get("properties", {}).items()
            wanted = [(name, each) for name, each in fields if name in schema.get("required", ()) or rng.random() < 0.3]
            return {name: sample(each, definitions, rng) for name, each in wanted}
        case "array":
            return [sample(schema.get("items", {}), definitions, rng) for _ in range(rng.randrange(4))]
        case "integer":
            return rng.choice([-1, 0, 1, 2, 3, 4, 500, 2**62])
        case "string":
            return rng.choice(["Ana", "Sam", "mexico", "train", "USD", "m1", "m2", "p1", "k1", str(rng.random())])
        case "boolean":
            return rng.random() < 0.5
    return None


@pytest.mark.parametrize("mode", ["play", "score"])
@pytest.mark.parametrize("game", ["mexico", "train", "poker"])
def test_odd_messages_are_answered_and_a_refused_one_changes_nothing(server, game, mode):
    rng, schema = random.Random(f"{game} {mode}"), TypeAdapter(RoomAction).json_schema()
    for start in False, True, True:
        table = server.table(game, ["Ana", "Luis", "Marta", "Sam"], start=start, mode=mode, coach=True)
        table.append(server.connect(table.room, "s" * 43))
        for _ in range(150):
            client = rng.choice([table[0], *table])
            before, action = client.sync(), rng.choice([*GAME_ACTIONS, *client.frame["legal"][:3]])
            room_action = sample(schema, schema["$defs"], rng)
            if room_action["type"] in ("add_bot", "give_seat", "configure"):
                room_action["level"] = "harmless"  # a bot or a clock would change things by itself
            message = rng.choice(
                [
                    {"type": "act", "id": str(rng.random()), "turn": before["turn"], "action": action},
                    {"type": "room", "id": str(rng.random()), "action": room_action},
                    {"type": "ask", "id": "q", "question": action},
                    {"type": "hint", "id": "h"},
                ]
            )
            text = json.dumps(spoil(message, rng) if rng.random() < 0.6 else message)
            client.socket.send(rng.choice([text[: rng.randrange(len(text))], text.encode(), *[text] * 18]))
            answer = client.read()
            while answer["type"] == "state" and "ack" not in answer:
                answer = client.read()
            if answer["type"] != "state":
                assert client.sync()["seq"] == before["seq"], text
    assert "Traceback" not in server.log, server.log


def test_odd_requests_get_no_5xx_and_a_refused_one_changes_nothing(tmp_path):
    rng = random.Random(8)
    with Server(tmp_path) as server:
        api = server.get("/openapi.json").json()
        club = server.created("/api/clubs", {"name": "Regulars", "currency": "USD", "members": ["Ana", "Sam"]})
        token = club["token"]
        room = server.created("/api/rooms", {**ROOM, "players": ["Sam"], "start": True}, token)["room"]
        night = server.created("/api/nights", {"game": "train", "name": "Ana"}, token)["night"]
        real = {"room": room, "club": club["club"], "night": night, "game": "mexico", "member": "m2", "game_no": 1}
        database = sqlite3.connect(server.file)
        mine = "select count(*) from entries where actor not like 'from %'"
        for path, methods in api["paths"].items():
            for method, route in methods.items():
                for _ in range(25 if "requestBody" in route else 8):
                    odd = rng.choice(["0", "-1", "9" * 30, "%00", "%ED%A0%80", "x" * 20, "a%2Fb", "%F0%9F%8E%B2", "1"])
                    url = re.sub(
                        r"{(\w+)}", lambda m, odd=odd: str(real.get(m[1], odd)) if rng.random() < 0.8 else odd, path
                    )
                    asked = [each["name"] for each in route.get("parameters", ()) if each["in"] == "query"]
                    url += "?" + "&".join(f"{name}={odd}" for name in asked if rng.random() < 0.7)
                    schema = (
                        route.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
                    )
                    body = sample(schema, api["components"]["schemas"], rng)
                    text = json.dumps(spoil(body, rng) if rng.random() < 0.6 else body) if schema else None
                    before = database.execute(mine).fetchone()
                    headers = {"Content-Type": "application/json"}
                    response = server.request(method, url, rng.choice([token, token, None]), headers, content=text)
                    assert response.status_code < 500, (method, url, text, server.log)
                    if response.status_code >= 400:
                        assert {"code", "message"} <= response.json().keys()
                    if response.status_code >= 400 or method == "get":
                        assert database.execute(mine).fetchone() == before, (method, url, text)
