"""Entry fees and prizes, and what a night for money leaves to be paid."""

from functools import partial

import pytest

from cantina.core.clock import MINUTE
from cantina.core.errors import Refusal
from cantina.nights import actions
from cantina.nights.commands import access
from cantina.nights.decision import NightDecision
from tests.clubs.regulars import Regulars
from tests.nights.hosting import Night, names, seated
from tests.nights.in_memory import NightInMemory
from tests.serving import eventually


def finished(points, **plan):
    """A night of one round, in which the guests score these."""
    night = NightInMemory(names(len(points) + 1)[1:], "train", mode="score", rounds=1, ranking="totals", **plan)
    left = iter(points)
    for room, table in zip(night.start(), night.night.tables, strict=True):
        night.score(room, [next(left) for _ in table.guests])
    night.do("finish")
    pool = night.info["pool"]
    return [pool["envelopes"].get(guest, 0) for _, guest in night.ranks("guest")][:5], pool["left_over"]


@pytest.mark.parametrize(
    ("points", "plan", "envelopes", "left_over"),
    [
        (range(24), {"hall": 4000}, [10000, 6000, 4000, 0, 0], 0),
        (range(23), {"hall": 4000, "note": 1000}, [9000, 6000, 4000, 0, 0], 0),
        ([0, 0, *range(1, 23)], {"hall": 4000}, [8000, 8000, 4000, 0, 0], 0),
        ([0, 1, 2, 2, 2, *range(3, 22)], {"hall": 4000, "note": 500}, [10000, 6000, 1000, 1000, 1000], 1000),
        (range(2), {}, [1300, 700], 0),
        (range(3), {"note": 5000}, [1500, 900, 600], 0),
        (range(3), {"hall": 9900}, [0, 0, 0], 0),
        (range(3), {"fee": 250}, [400, 200, 100], 50),
        (range(4), {"currency": "JPY", "note": 1000, "prizes": [70, 30]}, [3000, 1000, 0, 0], 0),
    ],
)
def test_each_envelope_holds_whole_notes_and_ties_share(points, plan, envelopes, left_over):
    assert finished(points, **{"fee": 1000, **plan}) == (envelopes, left_over)


def test_a_correction_keeps_the_envelopes_that_were_out_however_many_entries_it_takes():
    night = NightInMemory(["Ana", "Bea"], "train", mode="score", rounds=1, ranking="totals", fee=500, prizes=[70, 30])
    (room,) = night.start("Ana Bea")
    ana, bea = night.ids("Ana", "Bea")
    night.do("finish")
    for totals, earlier, now in [
        ({ana: 0, bea: 9}, {}, {ana: 700, bea: 300}),
        ({ana: 9}, {ana: 700, bea: 300}, {ana: 500, bea: 500}),
        ({bea: 0}, {ana: 700, bea: 300}, {ana: 300, bea: 700}),
    ]:
        night.now += 2 * MINUTE
        night.do("enter_totals", room=room, totals=totals)
        assert (night.info["pool"]["earlier_envelopes"], night.info["pool"]["envelopes"]) == (earlier, now)


def test_each_later_correction_is_settled_on_top_of_the_cash_that_was_listed_before_it():
    night = NightInMemory(["Ana", "Bea", "Cy"], "mexico", mode="score", rounds=1)
    (room,) = night.start("Ana Bea Cy")
    night.enter(room, type="lost", loser=0)
    night.do("finish")
    ana, bea, cy = night.ids("Ana", "Bea", "Cy")

    def correct(loser, minutes_later):
        night.now += minutes_later * MINUTE
        entry = night.streams[room].state.play.state.losses[0].id
        night.enter(room, type="lost", loser=loser, round=1, replaces=entry)
        return [[tuple(each.values())[:3] for each in night.info[name]] for name in ("earlier_payments", "payments")]

    # The pot of 500 is shared 25 : 30 : 30, so the loser is 353 down.
    first, third = [(ana, bea, 177), (ana, cy, 176)], [(cy, ana, 529), (bea, ana, 1)]
    assert correct(1, 0) == [first, [(bea, ana, 530)]]
    assert correct(2, 0) == [first, third]
    assert correct(0, 60) == [first + third, [(ana, cy, 529), (ana, bea, 1)]]


def test_an_expected_guest_is_not_seated_and_owes_nothing_until_they_arrive():
    night = NightInMemory(["Ana", "Bea"], "train", fee=500)
    night.do("add_guests", names=["Cy", "Di"], arrived=False)
    ana, cy, di = night.ids("Ana", "Cy", "Di")
    night.do("tick", guests=[ana, di], paid=True)
    night.do("draw_tables")

    def state():
        return len(night.night.tables[0].guests), night.info["pool"]["fees"], night.info["pool"]["unpaid"]

    assert state() == (2, 1500, 500)
    night.do("tick", guests=[cy], arrived=True)
    assert state() == (3, 2000, 1000)
    with pytest.raises(Refusal, match="Di has paid"):
        night.do("remove", guest=di)
    knock = actions.Knock(type="knock", guest=di)
    night.commit("night", "night", NightDecision.of(partial(access.knock, action=knock), "phone of Di"))
    night.do("answer_knock", knock=night.night.knocks[0].id, admit=True)
    assert state() == (4, 2000, 1000)
    night.do("start")
    with pytest.raises(Refusal, match="Cy has played"):
        night.do("tick", guests=[cy], arrived=False)


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ({"prizes": [50, 30]}, "add up to 80%"),
        ({"debts": True}, "Only a club’s night"),
        ({"ends_at": "2099-01-01T22:00"}, "with its offset"),
        ({"ends_at": "ten"}, "“ten” is not a time"),
        ({"ends_at": "2001-01-01T22:00Z"}, "has passed"),
        ({"starts_at": "2099-01-01T23:00Z", "ends_at": "2099-01-01T22:00Z"}, "end after it starts"),
    ],
)
def test_a_plan_that_cannot_work_is_refused_with_its_reason(server, plan, reason):
    answer = server.post("/api/nights", {"game": "train", "name": "Marta", **plan})
    assert answer.is_client_error
    assert reason in answer.json()["message"]


@pytest.mark.parametrize(("seconds", "kept"), [(20, 0), (90, 1)])
def test_no_cash_counts_as_paid_for_a_podium_that_was_taken_down_at_once(seconds, kept):
    night = NightInMemory(["Ana", "Bea"], "mexico", mode="score", rounds=1, sittings=1)
    night.enter(night.start("Ana Bea")[0], type="lost", loser=0)
    night.do("finish")
    (first,) = night.info["payments"]
    night.now += seconds * 1000
    night.do("reopen")
    night.enter(night.start("Ana Bea")[0], type="lost", loser=0)
    night.do("finish")
    assert night.info["earlier_payments"] == [first | {"paid": True}] * kept
    assert night.info["payments"] == [first | {"amount": first["amount"] * (2 - kept)}]


def test_the_list_that_a_hosts_tick_gives_must_stand_a_minute_to_count_as_paid():
    night = NightInMemory(["Ana", "Bea"], "mexico", mode="score", rounds=1, sittings=1)
    (room,) = night.start("Ana Bea")
    night.enter(room, type="lost", loser=0)
    night.do("finish")
    night.enter(room, type="undo")
    night.enter(room, type="lost", loser=1)
    night.now += 90_000
    night.do("tick_payments", payments=[0], paid=False)
    night.enter(room, type="undo")
    assert [each["paid"] for each in night.info["earlier_payments"]] == [False]


def test_a_clubs_night_posts_its_members_nets_again_after_a_correction_and_an_outsider_pays_cash(server):
    club = Regulars(server, ("Marta", "Ana"))
    plan = {"game": "mexico", "mode": "score", "rounds": 2, "sittings": 1, "debts": True}
    with Night(server, 1, club.tokens["Marta"], club=club.id, **plan) as night:
        night.do("add_guests", names=["Ana", "Visitor"])
        night.start()
        table = night.at(1)
        seats = seated(table)

        def settled():
            info = night.info
            named = {guest["id"]: guest["name"] for guest in info["guests"]}
            cash = [(named[each["payer"]], named[each["payee"]], each["amount"]) for each in info["payments"]]
            return dict(night.ranks("total")), cash

        for round_no, loser in enumerate(["Ana", "Visitor"], 1):
            table.act({"type": "lost", "loser": seats.index(loser), "round": round_no})
        night.until(lambda info: info["phase"] == "break")
        night.do("finish")
        nets, cash = settled()
        assert nets["Ana"] < 0
        assert cash == [("Visitor", "Marta", -nets["Visitor"])]
        eventually(lambda: club.balances() == {"Marta": -nets["Ana"], "Ana": nets["Ana"]})

        first = table.sync()["view"]["entries"][0]["id"]
        table.act({"type": "lost", "loser": seats.index("Marta"), "round": 1, "replaces": first})
        # Marta holds the visitor's cash, which is now Ana's.
        eventually(lambda: club.balances() == {"Marta": -375, "Ana": 375})
        assert settled() == ({"Ana": 375, "Marta": -187, "Visitor": -188}, [])
        assert [bool(each["reverses"]) for each in club.read("/history")["entries"]] == [False, True, False]
        assert "Paid before the correction" in server.get(f"/n/{night.id}/standings").text

        night.refusal("stale", "tick_payments", payments=[1], paid=False)
        night.refusal("forbidden", "tick_payments", payments=[0], paid=False, by=night.connect())
        night.do("tick_payments", payments=[0], paid=False)
        eventually(lambda: club.balances() == {"Marta": -187, "Ana": 187})
        assert settled()[1] == [("Visitor", "Ana", 188)]

        night.do("configure", debts=False)
        eventually(lambda: set(club.balances().values()) == {0})
        assert sorted(payer for payer, *_ in settled()[1]) == ["Marta", "Visitor"]
        night.refusal("forbidden", "tick", guests=["g1"], paid=True, by=night.connect())
