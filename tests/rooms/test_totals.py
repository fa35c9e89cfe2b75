"""A room's money over all its games, while people come and go."""

import contextlib
from collections import Counter

import orjson
import pytest

from cantina.core.errors import Refusal
from cantina.rooms import frames, snapshots
from cantina.rooms.history.recap import recap
from cantina.rooms.history.record import Record
from cantina.store import schema
from cantina.store.log import Tail
from cantina.streams.presence import Presence
from cantina.web.api.scores import score_sheet
from cantina_engine.core.text import ENGLISH
from tests.rooms.crowd import ROOMS, Crowd

STAKE = 500


def play(host, *losers):
    """A game of one life each at a real table. The losers go out in this order."""
    host.room("start")
    for name in losers:
        seats = [seat["name"] for seat in host.frame["room"]["seats"]]
        host.act({"type": "lost", "loser": seats.index(name)})
    return host.room("rematch")["room"]


def opened(server, names=("Ana", "Luis", "Marta"), **body):
    return server.table(names=names, mode="score", rules={"stake": STAKE}, start=False, **body)


def nets(room):
    return [(each["name"], each["net"], each["seat"]) for each in room["nets"]]


def payments(room):
    names = {each["player"]: each["name"] for each in room["nets"]}
    return sorted((names[each["from"]], names[each["to"]], each["amount"]) for each in room["payments"])


def test_a_leaver_stays_in_the_totals_and_in_who_pays_whom(server):
    ana, *_ = opened(server)
    assert (ana.frame["room"]["nets"], ana.frame["room"]["payments"]) == ([], [])
    play(ana, "Luis", "Marta")
    ana.room("remove", seat=1)
    room = play(ana, "Ana")
    assert nets(room) == [("Ana", STAKE, 0), ("Marta", 0, 1), ("Luis", -STAKE, None)]
    assert payments(room) == [("Luis", "Ana", STAKE)]


def test_a_game_for_cash_counts_in_the_totals_and_leaves_no_debt(server):
    ana, _ = opened(server, ["Ana", "Luis"], cash=True)
    assert payments(play(ana, "Luis")) == []
    assert payments(ana.room("configure", cash=False)["room"]) == []
    play(ana, "Luis")
    room = ana.room("configure", cash=True)["room"]
    assert (nets(room)[0], payments(room)) == (("Ana", 2 * STAKE, 0), [("Luis", "Ana", STAKE)])


@pytest.mark.parametrize("cash", [True, False])
def test_the_first_release_is_taken_to_have_played_all_its_games_as_it_did_the_last(cash):
    people = {each: {"id": each, "name": each, "colour": 0} for each in "ab"}
    setup = {"game_name": "mexico", "terms": {"cash": cash}, "people": people, "nets": {"a": 5, "b": -5}}
    room = frames.room_info(snapshots.load(orjson.dumps([setup, 9])), Presence())
    assert payments(room) == ([] if cash else [("b", "a", 5)])


def test_someone_who_sits_down_again_from_the_same_phone_is_the_same_person(server):
    ana, luis, marta = opened(server)
    luis.room("add_seat", name="Sam")
    before = play(ana, "Ana", "Luis", "Sam")
    marta.room("remove", seat=2)
    luis.room("remove", seat=2)
    server.created(f"/api/rooms/{ana.stream}/seats", {"name": "marta"}, marta.token)
    room = luis.room("add_seat", name="Sam")["room"]
    assert (room["nets"], room["seats"]) == (before["nets"], before["seats"])
    assert marta.sync()["you"]["seats"] == [2]


def test_neither_the_name_nor_the_phone_alone_takes_over_somebodys_money(server):
    ana, _, marta = opened(server)
    play(ana, "Ana", "Luis")
    marta.room("remove", seat=2)
    server.created(f"/api/rooms/{ana.stream}/seats", {"name": "Tom"}, marta.token)
    server.created(f"/api/rooms/{ana.stream}/seats", {"name": "Marta"})
    room = ana.sync()["room"]
    assert [seat.get("net") for seat in room["seats"]] == [-STAKE, -STAKE, None, None]
    assert nets(room)[0] == ("Marta", 2 * STAKE, None)


def test_a_new_bot_does_not_take_the_name_of_one_in_the_totals(server):
    (ana,) = server.table(names=["Ana"], bots=["casual"])
    ana.room("resign")
    ana.room("rematch")
    ana.room("remove", seat=1)
    room = ana.room("add_bot")["room"]
    assert (room["nets"][0]["name"], room["seats"][1]["name"]) == ("Chispa", "Nopal")


def ledger(crowd, games, by=""):
    """Won less lost over these games, by player or by `_seat`. The pot is `None`."""
    sums = Counter()
    for row in (values for table, values in crowd.rows if table is schema.transfers and values["game_no"] in games):
        sums[row[f"payer{by}"]] -= row["amount"]
        sums[row[f"payee{by}"]] += row["amount"]
    return sums


def check_totals(crowd, for_cash):
    room = frames.room_info(crowd.room, Presence())
    finished = set(range(1, room["game_no"] + (room["phase"] == "over")))
    shown = Counter({each["player"]: each["net"] for each in room["nets"]})
    assert (shown.total(), shown) == (0, ledger(crowd, finished))
    assert all(seat.get("net", 0) == shown[seat["player"]] for seat in room["seats"])
    owed = Counter() if crowd.in_club else ledger(crowd, finished - for_cash)
    for payment in room["payments"]:
        assert payment["amount"] > 0
        owed.update({payment["from"]: payment["amount"], payment["to"]: -payment["amount"]})
    assert not any(owed.values())


def check_game(crowd):
    by_seat = ledger(crowd, {crowd.room.setup.game_no}, "_seat")
    pot, sheet = by_seat.pop(None, 0), score_sheet(crowd.room, ENGLISH)
    seats = range(len(sheet.players))
    assert ROOMS.summary(crowd.room).pot == pot == -sum(sheet.totals)
    assert sheet.totals == [by_seat[seat] for seat in seats]
    assert sheet.totals == [sum(line.cells[seat].value or 0 for line in sheet.lines) for seat in seats]
    assert pot == 0 or crowd.room.phase == "playing"


def check_recap(crowd, game_no):
    shown = orjson.loads(recap(Record("r", game_no, Tail(crowd.log)), ENGLISH))
    by_seat = ledger(crowd, {game_no}, "_seat")
    assert shown["totals"] == [by_seat[seat] for seat in range(len(shown["totals"]))]
    assert sum(shown["totals"]) == 0
    assert all(tally["totals"] == shown["totals"] for tally in shown["tallies"][-1:])
    so_far = Counter({each["player"]: each["net"] for each in shown["room"]["nets"]})
    assert so_far == ledger(crowd, range(1, game_no + 1))


@pytest.mark.parametrize("in_club", [False, True], ids=["alone", "in a club"])
@pytest.mark.parametrize("mode", ["play", "score"])
def test_every_list_of_money_adds_up_to_zero_and_equals_the_ledger(mode, in_club):
    seen = Counter()
    for seed in range(3):
        crowd, for_cash, gone = Crowd("mexico", mode, in_club, seed), set(), set()
        for _ in range(600):
            with contextlib.suppress(Refusal):
                was = crowd.room.phase
                crowd.commit(crowd.wish()[1])
                setup = crowd.room.setup
                if crowd.room.play and setup.terms.cash:
                    for_cash.add(setup.game_no)
                check_totals(crowd, for_cash)
                check_game(crowd)
                unseated = {each for each, net in crowd.room.nets().items() if net and setup.seat_of(each) is None}
                seen.update(leaver=len(unseated - gone), back=sum(setup.seat_of(each) is not None for each in gone))
                seen[was, crowd.room.phase] += 1
                gone = unseated
        for game_no in range(1, crowd.room.setup.game_no):
            check_recap(crowd, game_no)
        seen["cash"] += len(for_cash)
    assert all(seen[each] for each in ("leaver", "back", "cash", ("over", "lobby"))), seen
    assert seen["over", "playing"] or mode == "play"
