"""Games that reach a club whole, and entries that reach a room late."""

import itertools

import pytest

from tests.clubs.regulars import Regulars, refusal

THEN = "2024-03-07T23:30:00+01:00"
ONE_LIFE = {"stake": 500, "increment": 500}
_ids = itertools.count()


@pytest.fixture
def club(server):
    return Regulars(server, time_zone="Europe/Amsterdam")


def game(club, *names, **body):
    players = [club.ids[name] for name in names or ("Ana", "Luis", "Marta")]
    return {"id": f"g{next(_ids)}", "game": "mexico", "played_at": THEN, "players": players, **body}


def lost(*seats):
    return [{"type": "lost", "loser": seat} for seat in seats]


def latest(club):
    return club.read("/history")["entries"][0]


def test_a_game_counts_once_on_the_night_that_it_was_played(club):
    body = game(club, rules=ONE_LIFE, entries=lost(1, 0), played_at="2024-03-08T01:00:00")
    assert [club.post("/games", body).status_code for _ in range(2)] == [201, 200]
    assert club.balances() == {"Ana": -500, "Luis": -500, "Marta": 1000, "Sam": 0}
    entry = latest(club)
    assert (entry["night"], entry["at"], entry["says"]) == ("2024-03-07", 1709856000, "Marta won Mexico")
    assert entry["result"]["recorded"]["rounds"] == [[0, -500, 0], [-500, None, 0]]

    club.do("/settings", {"rules": {"mexico": {"stake": 9000}}})
    club.do(f"/members/{club.ids['Luis']}/merge", {"into": club.ids["Ana"]})
    assert club.post("/games", body).status_code == 200
    assert "Marta won Mexico" in refusal(club.post("/games", {**body, "entries": lost(0, 1)}), 409)
    assert "Marta won Mexico" in refusal(club.pay("Ana", "Sam", 5, id=body["id"]), 409)


def test_a_result_is_a_winner_or_totals(club):
    club.do("/games", game(club, winner=club.ids["Luis"], played_at="2024-03-01"))
    assert club.balances() == {"Ana": -3000, "Luis": 6000, "Marta": -3000, "Sam": 0}
    assert [each["place"] for each in latest(club)["result"]["finishes"]] == [2, 1, 2]
    club.do("/games", game(club, totals=[700, -700, 0], cash=True))
    club.do("/games", game(club, "Ana", "Sam", game="train", totals={club.ids["Sam"]: 12, club.ids["Ana"]: 80}))
    assert (latest(club)["says"], club.balances()["Ana"]) == ("Sam won Mexican Train", -3000)


def test_a_game_for_the_kitty_is_owed_to_its_keeper(club):
    body = game(club, rules=ONE_LIFE, winner=club.ids["Ana"], kitty=50)
    assert "kitty" in refusal(club.post("/games", body), 422)
    club.do("/kitty", {"keeper": club.ids["Sam"]})
    club.do("/games", body)
    assert club.balances() == {"Ana": 500, "Luis": -500, "Marta": -500, "Sam": 500}


def test_a_game_that_ended_early_keeps_its_rounds_for_the_export(club):
    scores = [{"type": "score", "round": 1, "player": seat, "points": points} for seat, points in enumerate([9, 0, 30])]
    club.do("/games", game(club, game="train", entries=[*scores, {"type": "resign", "seat": 1}, {"type": "end"}]))
    assert [(row["Place"], row["Round 1"]) for row in club.csv("/scores.csv")] == [("1", "9"), ("3", "0"), ("2", "30")]


def test_what_cannot_be_right_is_refused_with_its_cause(club):
    ana, sam = club.ids["Ana"], club.ids["Sam"]
    for changes, cause in [
        ({"entries": lost(1, 1), "rules": ONE_LIFE}, "cannot go against Luis, already out"),
        ({"entries": lost(1)}, "do not finish the game"),
        ({"entries": [{"type": "roll"}]}, "“roll” is not a known type"),
        ({"entries": lost(10**30)}, "no game has"),
        ({"entries": lost(*[1] * 1001)}, "1000"),
        ({"winner": sam}, "Sam is not in this game"),
        ({"winner": ana, "game": "train"}, "give everyone’s total"),
        ({"winner": ana, "totals": [0, 0, 0]}, "exactly one"),
        ({"winner": ana, "players": [ana, ana]}, "Ana is in this game twice"),
        ({"winner": ana, "players": [ana]}, "2 to 20 players"),
        ({"winner": ana, "rules": {"stake": 700}}, "At $5 a life"),
        ({"winner": ana, "played_at": "last Thursday"}, "is not a date"),
        ({"winner": ana, "played_at": "2999-01-01"}, "has not come yet"),
        ({"winner": ana, "played_at": "0024-01-01"}, "too long ago"),
        ({"totals": [500, -200, 0]}, "differ by $3"),
        ({"totals": [5, -5]}, "each of the 3 players"),
        ({"totals": [5, -5, 0], "game": "poker"}, "below zero"),
    ]:
        assert cause in refusal(club.post("/games", game(club, **changes)), 422), changes
    assert club.read()["entries"] == 0


def test_its_players_may_correct_it_and_nobody_else(club):
    club.join("Luis", "Sam")
    entry = club.do("/games", game(club, winner=club.ids["Ana"]))["entry"]
    again = game(club, winner=club.ids["Luis"], replaces=entry)
    assert "one of its players" in refusal(club.post("/games", again, by="Sam"), 403)
    corrected = club.do("/games", again, by="Luis")["entry"]
    assert club.balances() == {"Ana": -3000, "Luis": 6000, "Marta": -3000, "Sam": 0}
    club.do(f"/entries/{corrected}/reverse", by="Luis")
    assert not any(club.balances().values())


def test_of_two_phones_with_one_game_the_second_finds_the_first(club):
    club.join("Luis")
    mine = game(club, rules=ONE_LIFE)
    search = {"game": "mexico", "players": mine["players"][::-1], "played_at": THEN}
    seq = club.do("/games/alike", search)["seq"]
    table = {**{key: mine[key] for key in ("id", "game", "players", "rules")}, "seq": seq}
    room = club.do("/games/table", table)["room"]
    assert club.do("/games/table", table)["room"] == room
    refusal(club.post("/games/table", table, by="Luis"), 409)
    refusal(club.post("/games", {**mine, "entries": lost(0, 1), "seq": seq}, by="Luis"), 409)
    (found,) = club.do("/games/alike", search)["games"]
    assert (found["room"], found["entry"], found["by"]) == (room, None, club.ids["Ana"])

    socket = club.server.connect(room, club.tokens["Ana"])
    socket.act({"type": "lost", "loser": 2, "made_at": 1709850000000})
    socket.act({"type": "end", "pot": "share", "made_at": 1709850600000})
    assert (latest(club)["at"], latest(club)["night"]) == (1709850600, "2024-03-07")
    (found,) = club.do("/games/alike", search)["games"]
    assert (found["key"], found["rounds"], found["winners"]) == (f"{room} 1", [[0, 0, -500]], [0, 1])
    others = [club.ids["Ana"], club.ids["Sam"]]
    for change in {"after": 1}, {"game": "train"}, {"played_at": "2024-03-09"}, {"players": others}:
        assert club.do("/games/alike", search | change)["games"] == []


def test_a_late_payment_has_its_date_and_asks_before_it_is_taken_for_another(club):
    seq = club.read()["seq"]
    club.pay("Luis", "Ana", 500, paid_at=THEN)
    assert latest(club)["night"] == "2024-03-07"
    assert club.pay("Luis", "Ana", 500, seq=seq).status_code == 200
    club.pay("Luis", "Ana", 700, paid_at=THEN)
    club.do(f"/members/{club.ids['Luis']}/merge", {"into": club.ids["Sam"]})

    def late(**more):
        answer = club.pay("Luis", "Ana", 500, id="late", paid_at=THEN, after=0, **more).json()
        return answer.get("code"), answer["entry"]

    assert [late(), late(apart=[1]), late(apart=[1, 2]), late()] == [("overtaken", 1), ("stale", 2), *[(None, 3)] * 2]


def test_the_next_game_is_set_as_the_latest_that_was_recorded(club):
    club.do("/games", game(club, "Sam", "Ana", winner=club.ids["Sam"], cash=True))
    club.do("/games", game(club, winner=club.ids["Ana"], played_at="2024-02-01"))
    shown = club.read()
    assert (shown["last_game"]["members"], shown["last_game"]["cash"], shown["unfinished"]) == (["m4", "m1"], True, [])


def test_a_table_that_is_corrected_takes_the_place_of_what_replaced_its_result(club):
    table = club.mexico("Ana", "Luis", "Marta")
    for winner in "Luis", "Marta":
        club.do("/games", game(club, rules=ONE_LIFE, winner=club.ids[winner], replaces=club.read()["entries"]))
    table.act({"type": "undo"})
    assert club.plan() == []
    table.act({"type": "lost", "loser": 0})
    assert club.balances() == {"Ana": -500, "Luis": -500, "Marta": 1000, "Sam": 0}
