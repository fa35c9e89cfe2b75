"""A room that people keep returning to becomes a club."""

from concurrent.futures import ThreadPoolExecutor

from tests.clubs.regulars import refusal
from tests.serving import eventually

ONE_LIFE = {"stake": 500, "increment": 500}


def lose(host, *seats):
    for seat in seats:
        host.act({"type": "lost", "loser": seat})


def two_games(server):
    """Ana wins both. Marta leaves after the first, and Tom, who has no phone, comes for the second."""
    table = server.table(mode="score", rules=ONE_LIFE, currency="EUR")
    ana = table[0]
    lose(ana, 1, 2)
    ana.room("rematch")
    ana.room("remove", seat=2)
    ana.room("add_seat", name="Tom")
    ana.room("start")
    lose(ana, 1, 2)
    return table


def make_club(server, player, **body):
    return server.post(f"/api/rooms/{player.stream}/club", {"name": "Thursdays", **body}, player.token)


def books(server, club, player, path=""):
    return server.get(f"/api/clubs/{club}{path}", player.token).json()


def balances(server, club, player):
    return {member["name"]: member["balance"] for member in books(server, club, player)["members"]}


def test_its_players_rules_and_results_come_along_and_its_money_counts_once(server):
    ana, luis, marta = two_games(server)
    wins = server.get(f"/api/rooms/{ana.stream}/wins").json()
    ended_at = wins.pop("ended_at")
    assert wins == {"games": 2, "winners": [{"name": "Ana", "colour": 0, "wins": 2}]}
    assert refusal(make_club(server, luis), 403) == "Only the host can make this room a club."
    with ThreadPoolExecutor() as taps:
        (club,) = set(taps.map(lambda _: make_club(server, ana).json()["club"], range(3)))

    assert balances(server, club, luis) == {"Ana": 2000, "Luis": -1000, "Marta": -500, "Tom": -500}
    assert books(server, club, luis, "/history")["entries"][0]["at"] == ended_at
    shown = books(server, club, luis)
    assert (shown["entries"], shown["currency"], shown["rules"]["mexico"]["stake"]) == (2, "EUR", 500)
    assert (shown["you"], shown["unfinished"], shown["last_game"]["members"]) == ("m2", [], ["m1", "m2", "m4"])
    assert books(server, club, marta)["code"] == "forbidden"
    room = ana.sync()["room"]
    assert (room["parent"]["path"], room.get("payments", [])) == (f"/c/{club}", [])

    # The last game is corrected at its table, and a third is played there.
    ana.act({"type": "undo"})
    lose(ana, 0)
    ana.room("rematch")
    ana.room("start")
    lose(ana, 0, 2)
    eventually(lambda: balances(server, club, ana) == {"Ana": 0, "Luis": 0, "Marta": -500, "Tom": 500})


def test_games_that_were_paid_for_leave_no_debt(server):
    ana, *_ = two_games(server)
    ana.room("rematch")
    club = make_club(server, ana, paid=True).json()["club"]
    assert set(balances(server, club, ana).values()) == {0}
    assert [each["wins"] for each in books(server, club, ana, "/records")[0]["records"]] == [2, 0, 0, 0]
    assert [each["id"] for each in books(server, club, ana)["unfinished"]] == [ana.stream]


def test_a_game_is_finished_first_and_a_bots_money_stays_behind(server):
    (ana,) = server.table(names=["Ana"], bots=["casual"])
    assert "Finish this game first" in refusal(make_club(server, ana), 422)
    ana.room("end", pot="share")
    club = make_club(server, ana).json()["club"]
    assert (balances(server, club, ana), books(server, club, ana)["entries"]) == ({"Ana": 0}, 0)
    ana.room("rematch")
    assert [seat["name"] for seat in ana.frame["room"]["seats"]] == ["Ana"]


def test_two_people_of_one_name_stay_two(server):
    ana, *_ = two_games(server)
    ana.room("rematch")
    marta = server.created(f"/api/rooms/{ana.stream}/seats", {"name": "marta"})["token"]
    ana.room("start")
    lose(ana, 0, 1, 2)
    club = make_club(server, ana).json()["club"]
    assert balances(server, club, ana) == {"Ana": 1500, "Luis": -1500, "Marta 2": -500, "Tom": -1000, "marta": 1500}
    assert server.get(f"/api/clubs/{club}", marta).json()["you"] == "m5"
    first = books(server, club, ana, "/history")["entries"][-1]
    assert [finish["name"] for finish in first["result"]["finishes"]] == ["Ana", "Luis", "Marta 2"]
