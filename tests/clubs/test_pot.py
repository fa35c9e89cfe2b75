"""The kitty, payment links and the next night."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from tests.clubs.regulars import Regulars, refusal

DAY = 24 * 3600


def with_kitty(server, keeper="Marta"):
    club = Regulars(server).join("Luis", "Marta")
    club.do("/kitty", {"keeper": club.ids[keeper], "goal": 20000, "purpose": "Dinner"})
    return club


def held(club):
    total = club.read()["kitty"]["total"]
    assert sum(entry["kitty"] for entry in club.read("/kitty/entries")["entries"]) == total
    assert sum(Decimal(line["Into the kitty"] or 0) for line in club.csv("/ledger.csv")) * 100 == total
    return total


def test_chipping_in_and_spending_make_no_debt_and_count_once(server):
    club = with_kitty(server)
    chip = {"id": "a", "amount": 1200}
    assert [club.post("/kitty/chip-in", chip, by="Luis").status_code for _ in range(2)] == [201, 200]
    assert "Luis put $12 in the kitty" in refusal(club.post("/kitty/chip-in", chip), 409)
    assert "first time" in refusal(club.post("/payments", club.between("Ana", "Sam", 1200, id="a")), 409)
    assert "holds only $12" in refusal(club.post("/kitty/spend", {"id": "b", "amount": 1201}), 422)
    spent = club.do("/kitty/spend", {"id": "b", "amount": 500, "note": "Snacks"})["entry"]
    assert (held(club), club.plan()) == (700, [])
    refusal(club.post(f"/entries/{spent}/reverse", by="Luis"), 403)
    club.do(f"/entries/{spent}/reverse", by="Marta")
    assert held(club) == 1200
    assert "admin or its keeper" in refusal(club.post("/kitty", {"keeper": club.ids["Luis"]}, by="Luis"), 403)


@pytest.mark.parametrize(
    ("stakes", "total", "balances"),
    [
        ({"kitty": 100}, 1010, [0, -505, 1010, -505]),
        ({"kitty": 25}, 252, [758, -505, 252, -505]),
        ({"kitty": 25, "cash": True}, 252, [0, 0, 0, 0]),
    ],
)
def test_what_is_lost_for_the_kitty_is_owed_to_its_keeper(server, stakes, total, balances):
    club = with_kitty(server)
    table = club.mexico("Ana", "Luis", "Sam", stake=505, **stakes)
    assert (held(club), list(club.balances().values())) == (total, balances)
    table.act({"type": "undo"})
    assert (held(club), club.plan()) == (0, [])


def test_the_kittys_money_follows_its_keeper(server):
    club = with_kitty(server)
    table = club.mexico("Ana", "Luis", kitty=100)
    club.do("/kitty", {"keeper": club.ids["Sam"]}, by="Marta")
    assert (held(club), club.plan()) == (500, [("Luis", "Sam", 500)])
    assert "follows its keeper" in refusal(club.post("/entries/2/reverse"), 422)
    table.act({"type": "undo"})
    assert (held(club), club.plan()) == (0, [])


def test_cash_for_the_kitty_is_with_whoever_kept_it_that_night(server):
    club = with_kitty(server)
    table = club.mexico("Ana", "Luis", kitty=100, cash=True)
    club.do("/kitty", {"keeper": club.ids["Sam"]})
    table.act({"type": "undo"})
    table.act({"type": "lost", "loser": 0})
    assert (held(club), club.plan()) == (500, [("Marta", "Sam", 500)])

    players, terms = [club.ids["Ana"], club.ids["Luis"]], {"game": "mexico", "cash": True, "kitty": 100}
    late = {"id": "g", "players": players, "totals": [300, -300], "played_at": "2024-03-07", **terms}
    entry = club.do("/games", late)["entry"]
    assert (held(club), club.plan()) == (800, [("Marta", "Sam", 800)])
    club.do(f"/entries/{entry}/reverse")
    assert (held(club), club.plan()) == (500, [("Marta", "Sam", 500)])


def test_only_a_clubs_game_for_money_is_played_for_a_kitty(server):
    def why(club=None, game="mexico"):
        body = {"game": game, "name": "Ana", "kitty": 10, "club": club and club.id}
        return refusal(server.post("/api/rooms", body, club and club.tokens["Ana"]), 422)

    assert "Only a club’s game" in why()
    assert "no kitty yet" in why(Regulars(server))
    assert "not played for money" in why(with_kitty(server), "train")


def test_a_payment_link_is_https_and_set_by_its_member_alone(server):
    club = Regulars(server).join("Luis")
    path = f"/members/{club.ids['Luis']}/pay-link"
    for link in "http://pay.example/l", "javascript:alert(1)", "https://bank.example@pay.example", "luis", "":
        assert "https://" in refusal(club.post(path, {"link": link}, by="Luis"), 422)
    refusal(club.post(path, {"link": "https://pay.example/ana"}), 403)
    club.do(path, {"link": " Pay.example/Luis "}, by="Luis")
    assert club.read()["members"][1]["pay_link"] == "https://pay.example/Luis"
    club.do(path, {"link": None})
    assert club.read()["members"][1]["pay_link"] is None


def test_the_next_night_is_answered_moved_put_in_a_calendar_and_repeated(server):
    club = Regulars(server, time_zone="Europe/Amsterdam", name="Dice, drinks; más").join("Luis")
    start = (datetime.now(ZoneInfo("Europe/Amsterdam")) + timedelta(days=3)).replace(hour=20, minute=0, second=0)
    local = start.strftime("%Y-%m-%dT%H:%M")
    assert "past" in refusal(club.post("/next-night", {"at": "0001-01-01T20:00"}), 422)
    assert "year" in refusal(club.post("/next-night", {"at": "9999-12-31T20:00"}), 422)
    club.do("/next-night", {"at": local.replace("T20", "T19")}, by="Luis")
    for answer in {}, {}, {"member": club.ids["Sam"]}, {"member": club.ids["Marta"]}:
        club.do("/next-night/answer", {"coming": True, **answer}, by="Luis")
    club.do(f"/members/{club.ids['Marta']}/merge", {"into": club.ids["Ana"]})
    club.do("/next-night/answer", {"coming": False})
    club.do("/next-night", {"at": local, "place": "De Kroeg", "number": 1})
    club.do("/next-night/repeat")
    night = club.read()["next_night"]
    assert (night["local"], night["coming"]) == (local, [club.ids["Luis"], club.ids["Sam"]])

    (event,) = Calendar.from_ical(club.get("/next-night.ics").content).events
    assert (event.summary, event.location, event.sequence) == ("Dice, drinks; más", "De Kroeg", 1)
    assert event.start == start.replace(microsecond=0).astimezone(UTC)

    # Half a year on, the clocks have changed.
    server.clock.step(180 * DAY)
    assert "over" in refusal(club.post("/next-night/answer", {"coming": True}), 409)
    for _ in range(2):
        club.do("/next-night/repeat")
    again = club.read()["next_night"]
    assert again["local"] == (start + timedelta(weeks=26)).strftime("%Y-%m-%dT%H:%M")
    assert (again["number"], again["coming"], again["place"]) == (2, [], "De Kroeg")
    refusal(club.post("/next-night/call-off", {"number": 1}), 409)
    club.do("/next-night/call-off", {"number": 2})
    assert club.read()["next_night"] is None
    refusal(club.get("/next-night.ics"), 404)
