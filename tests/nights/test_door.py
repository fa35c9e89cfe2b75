import pytest

from cantina.core.tokens import new_token
from tests.nights.hosting import Night, seated
from tests.serving import Server, accepted, cantina, refused


@pytest.mark.parametrize(
    ("plan", "why"),
    [
        ({"game": "chess"}, "no game called “chess”"),
        ({"rounds": 14}, "13 rounds at most"),
        ({"game": "poker", "rounds": 11}, "10 rounds at most"),
        ({"rules": {"jokers": 2}}, "jokers"),
        ({"preset": "wild"}, "no preset called “wild”"),
        ({"sittings": 0}, "sittings"),
        ({"name": " "}, "cannot be empty"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(server, plan, why):
    answer = server.post("/api/nights", {"game": "train", "name": "Marta"} | plan)
    assert 400 <= answer.status_code < 500
    assert why in answer.json()["message"]


def test_a_retry_opens_one_night_and_checks_in_one_guest(server):
    first, again = (server.created("/api/nights", {"id": "once", "game": "train", "name": "Marta"}) for _ in range(2))
    assert first == again
    path = f"/api/nights/{first['night']}"
    assert len({server.created(f"{path}/guests", {"id": "me", "name": "Ana"})["guest"] for _ in range(2)}) == 1
    assert [guest["name"] for guest in server.get(path).json()["guests"]] == ["Marta", "Ana"]
    assert server.get(f"/api/codes/{first['code']}").json() == {"path": f"/n/{first['night']}"}


def test_a_name_gives_nothing_but_the_host_can_let_a_new_phone_in(server):
    with Night(server, 3) as night:
        night.start()
        old = night.at(1, "Ana")
        night.tokens["new"] = new_token()
        answer = server.post(f"{night.api}/guests", {"name": "ANA"}, night.tokens["new"])
        assert (answer.status_code, answer.json()["guest"]) == (409, night.guest("Ana")["id"])
        assert server.post(f"/api/rooms/{old.stream}/seats", {"name": "Ana"}, night.tokens["new"]).status_code == 403

        door, table = night.connect("new"), night.at(1, "new")
        (knock,) = accepted(night.ask("knock", "Ana", by=door))["you"]["knocks"]
        assert night.connect("Luis").frame["you"]["knocks"] == []
        night.refusal("forbidden", "answer_knock", by=door, knock=knock["knock"], admit=True)
        night.do("answer_knock", knock=knock["knock"], admit=True)
        assert door.sync()["you"]["guest"] == night.guest("Ana")["id"]
        assert len(table.until(lambda frame: frame["seat"] is not None)["view"]["hand"]) > 0
        assert old.until(lambda frame: frame["seat"] is None)["view"]["hand"] is None


def test_a_personal_link_brings_the_host_back_until_it_is_replaced(server):
    with Night(server, 2) as night:

        def link(**body):
            return server.created(f"{night.api}/links", body, night.tokens["Marta"])["link"].partition("#key=")[2]

        key = link()
        night.tokens["laptop"] = server.post(f"{night.api}/recover", {"key": key}).json()["token"]
        laptop = night.connect("laptop")
        assert laptop.frame["you"]["host"]
        assert key.encode() not in b"".join(file.read_bytes() for file in server.file.parent.glob("cantina.db*"))
        link(revoke=True)
        assert not laptop.sync()["you"]["host"]
        assert server.post(f"{night.api}/recover", {"key": key}).status_code == 403
        for asker, whose in [("Marta", "Ana"), ("Ana", "Marta")]:
            body = {"guest": night.guest(whose)["id"]}
            assert server.post(f"{night.api}/links", body, night.tokens[asker]).status_code == 403


def test_a_guest_with_no_phone_plays_on_a_neighbours_until_given_a_link(server):
    with Night(server, 2, playing=False) as night:
        assert "Ana is on the list" in night.refusal("conflict", "add_guests", names=["Sam", "ana"])
        night.do("add_guests", names=["Sam"])
        night.start()
        ana = night.at(1, "Ana")
        assert len(ana.frame["you"]["seats"]) == 2
        made = server.created(f"{night.api}/links", {"guest": night.guest("Sam")["id"]}, night.tokens["Marta"])
        night.tokens["Sam"] = server.post(f"{night.api}/recover", {"key": made["link"][-43:]}).json()["token"]
        ana.until(lambda frame: len(frame["you"]["seats"]) == 1)
        assert night.at(1, "Sam").frame["seat"] == seated(ana).index("Sam")


def test_only_hosts_run_the_night_and_a_co_host_has_their_powers_at_every_table(server):
    with Night(server, 4, table_size=2) as night:
        night.start("Marta Ana", "Luis Sam")
        ana, elsewhere = night.connect("Ana"), night.at(2, "Ana")
        sam = {"guest": night.guest("Sam")["id"]}
        steps = ("start", "last_round", "end_sitting", "pause", "resume", "finish", "reopen", "draw_tables", "lock")
        asked = {step: {} for step in (*steps, "configure")} | {
            **dict.fromkeys(("excuse", "rejoin", "remove", "lend_seat", "make_host"), sam),
            "move": {**sam, "table": 1},
            "swap": {**sam, "other": "g1"},
            "rename": {**sam, "name": "X"},
            "add_guests": {"names": ["X"]},
            "set_mode": {"table": 1, "mode": "score"},
            "open_table": {"guests": []},
        }
        for kind, fields in asked.items():
            assert "Only a host" in night.refusal("forbidden", kind, by=ana, **fields)
        refused(night.ask("start", by=night.connect()), "forbidden")

        night.do("make_host", "Ana")
        elsewhere.until(lambda frame: frame["you"]["host"])
        night.do("make_host", "Marta", by=ana, host=False)
        elsewhere.until(lambda frame: frame["room"]["host_name"] == "Ana")
        assert not night.at(2).frame["you"]["host"]
        assert "needs a host" in night.refusal("illegal", "make_host", "Ana", by=ana, host=False)


def test_closed_check_in_and_striking_off(server):
    with Night(server, 3) as night:
        night.do("remove", "Luis")
        night.do("lock")
        assert "closed check-in" in server.post(f"{night.api}/guests", {"name": "Luis"}).json()["message"]
        night.start()
        assert "stays in the standings" in night.refusal("illegal", "remove", "Ana")


def test_64_guests_behind_one_address_all_reach_a_seat(tmp_path):
    with Server(tmp_path, rate_limits="on") as server, Night(server, 64) as night:
        for name in night.tokens:
            assert server.get(f"/api/codes/{night.code}").status_code == 200
            guest = night.connect(name)
            assert guest.frame["you"]["guest"]
            guest.close()
        assert sorted(len(table["players"]) for table in night.start()) == [5] * 2 + [6] * 9
        info = night.info
        for guest in info["guests"]:
            frame = night.connect(guest["name"], info["tables"][guest["table"] - 1]["room"]).frame
            assert frame["room"]["seats"][frame["seat"]]["name"] == guest["name"]
            assert frame["room"]["parent"]["path"] == f"/n/{night.id}"
        heard = str([client.heard for client in night.clients[:65]])
        assert "'hand'" not in heard
        assert not any(token in heard for token in night.tokens.values())


def test_the_servers_owner_lets_a_lone_host_back_in(server):
    with Night(server, 2, title="The Drowned Phone") as night:
        path, _, key = cantina("admin-link", "the drowned phone", db=server.db).stdout.strip().partition("#key=")
        assert path.endswith(f"/n/{night.id}")
        night.tokens["Marta"] = server.post(f"{night.api}/recover", {"key": key}).json()["token"]
        assert night.connect("Marta").frame["you"]["host"]
