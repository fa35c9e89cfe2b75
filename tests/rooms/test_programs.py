"""What the author of another program meets first."""

import httpx
import pytest

from tests.serving import refused


@pytest.fixture
def jar(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


def test_players_seated_through_one_cookie_jar_each_get_a_token(server, jar):
    opened = jar.post("/api/rooms", json={"game": "train", "name": "Ana"}).json()
    bodies = [{"name": "Luis", "id": "1"}, {"name": "Marta"}, {"name": "Luis", "id": "1"}, {"name": "Ana"}]
    joined = [jar.post(f"/api/rooms/{opened['room']}/seats", json=body).json() for body in bodies]
    seats = [server.connect(opened["room"], each["token"]).frame["you"]["seats"] for each in [opened, *joined]]
    assert seats == [[0], [1], [2], [1], [0]]
    assert jar.cookies["cantina"] == opened["token"]


def test_a_browser_or_a_bearer_adds_a_seat_to_its_own_device(server, jar):
    opened = jar.post("/api/rooms", json={"game": "train", "name": "Ana"}).json()
    for name, headers in ("Luis", {"Origin": server.url}), ("Sam", {"Authorization": f"Bearer {opened['token']}"}):
        joined = jar.post(f"/api/rooms/{opened['room']}/seats", json={"name": name}, headers=headers)
        assert joined.json()["token"] == opened["token"]


def test_a_bearer_token_is_not_left_in_the_cookie_jar(server):
    assert "set-cookie" not in server.post("/api/rooms", {"game": "train", "name": "Ana"}, "t" * 43).headers


def test_an_id_used_again_for_another_game_is_refused(server):
    token = server.created("/api/rooms", {"id": "1", "game": "train", "name": "Ana"})["token"]
    assert server.post("/api/rooms", {"id": "1", "game": "poker", "name": "Ana"}, token).status_code == 409


def test_head_is_answered_as_get_is(server):
    for path in "/healthz", "/", "/service-worker.js":
        head = server.request("HEAD", path)
        assert (head.status_code, head.content) == (200, b"")
        assert head.headers["content-type"] == server.get(path).headers["content-type"]


def test_a_personal_link_needs_no_body_but_a_sound_host(server):
    room, (token, *_) = server.open_room()
    key = server.created(f"/api/rooms/{room}/links", None, token)["link"].partition("#key=")[2]
    assert server.post(f"/api/rooms/{room}/links", {}, token, headers={"Host": "x" * 3000}).status_code == 422
    assert server.post(f"/api/rooms/{room}/recover", {"key": key}).json()["seat"] == 0


@pytest.mark.parametrize("text", ["{seat:1}", "{{", "{money:5}"])
def test_a_refusal_quotes_what_was_sent_as_it_was(server, text):
    assert text in server.post("/api/rooms", {"game": "mexico", "name": "Ana", "rules": {text: 1}}).json()["message"]
    (ana,) = server.table("poker", ["Ana"], players=["Luis", "Marta", "Sam"])
    for action in {"type": text}, {"type": "discard", "card": text}:
        assert text in refused(ana.try_act(action), "malformed")
    assert text in refused(ana.ask({"type": "ask", "question": {"type": text}}), "illegal")


@pytest.mark.parametrize("game", ["train", "poker"])
def test_a_move_is_not_made_stale_by_someone_else_coming_or_going(server, game):
    table = server.table(game, ["Ana", "Luis", "Marta", "Sam"])
    mover = table.mover()
    server.created(f"/api/rooms/{table.room}/seats", {"name": "Late"})
    assert len(server.connect(table.room).frame["view"]["hand_sizes"]) == 5
    turn = mover.frame["turn"]
    assert next(other for other in table if other is not mover).room("resign")["turn"] == turn
