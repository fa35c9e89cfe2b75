"""Seeded nights at which people join, leave, come back and move, and the host corrects scores and stops tables."""

import contextlib
import random
from collections import Counter
from functools import partial

import orjson
import pytest

from cantina.core.clock import MINUTE
from cantina.core.errors import Refusal
from cantina.nights import club
from cantina.nights.aggregate import NightAggregate
from cantina.nights.info import NightParts
from cantina.nights.model import Club
from cantina.rooms.decision import RoomDecision
from cantina_engine.core.table_commands import FinishTurn
from cantina_engine.core.values import places
from tests.nights.hosting import names
from tests.nights.in_memory import NightInMemory

STEPS = 90
TABLE_SIZES = {"mexico": 3, "train": 3, "poker": 5}


class RandomNight(NightInMemory):
    def __init__(self, game, seed):
        self.luck, self.size = random.Random(f"{game} {seed}"), TABLE_SIZES[game]
        self.absent, self.happened = names(24)[3 * self.size + 1 :], Counter()
        super().__init__([], game, seed, Club("club", "Thursdays"), rounds=3, table_size=self.size, mode="score")
        for at, name in enumerate(names(3 * self.size + 1)[1:]):
            self.check_in(name, f"m{at}" if self.luck.random() < 0.7 else None)
        self.do(
            "configure",
            ranking=("places", "totals")[seed % 2],
            debts=seed % 3 > 0,
            fee=self.luck.choice([250, 1000, 333]),
            hall=self.luck.choice([0, 1700]),
            note=self.luck.choice([0, 500, 2000]),
            prizes=self.luck.choice([[100], [50, 30, 20], [40, 25, 15, 10, 5, 5]]),
        )

    def step(self):
        weights = {
            "begin": 4,
            "play": 12,
            "join": 1,
            "leave": 2,
            "rejoin": 2,
            "move": 5,
            "open": 2,
            "correct": 2,
            "stop": 1,
            "settle": 1,
            "pay": 1,
            "hand_in": 1,
        }
        (kind,) = self.luck.choices(list(weights), list(weights.values()))
        with contextlib.suppress(Refusal, IndexError):
            getattr(self, kind)()
            self.happened[kind] += 1

    def anyone(self):
        return self.luck.choice(list(self.night.guests)[1:])

    def begin(self):
        self.do("draw_tables", reseat=self.luck.choice(["mix", "standing"]))
        for table in self.night.tables:
            self.do("set_mode", table=table.number, mode=self.luck.choice(["play", "score", "score"]))
        self.do("start")

    def play(self):
        table = self.luck.choice(self.night.tables_in_play())
        room = self.streams[table.room].state
        if table.mode == "play":
            self.commit("room", table.room, RoomDecision.of(partial(_play_a_round, room.play.state.round)))
        else:
            self.enter_round(table, room.play.state.round, in_part=self.luck.random() < 0.2)

    def enter_round(self, table, round_no, in_part=False):
        room = self.streams[table.room].state
        seats = [seat for seat, each in enumerate(room.setup.seats) if each.status == "playing"]
        if self.night.plan.definition.for_money:
            self.enter(table.room, type="lost", loser=self.luck.choice(seats), round=round_no)
            return
        for seat in seats[in_part:]:
            self.enter(table.room, type="score", round=round_no, player=seat, points=self.luck.randrange(0, 40, 5))

    def join(self):
        self.check_in(self.absent.pop())

    def leave(self):
        self.do("excuse", guest=self.anyone())

    def rejoin(self):
        self.do("rejoin", guest=self.anyone())

    def move(self):
        guest, table = self.anyone(), self.luck.choice(self.night.tables)
        old = self.night.counting_table(guest)
        brings = self.rounds_of(guest, old) if old and old is not table and old.room else ()
        self.do("move", guest=guest, table=table.number)
        # On screen, the rounds that the table has yet to deal are played there.
        kept = (
            len(brings) if table.mode == "score" else self.streams[table.room].state.play.state.round if brings else 0
        )
        for round_no, points in enumerate(brings[:kept]):
            if points is not None:
                assert self.rounds_of(guest, table)[round_no] == points
                self.happened[f"taken along to {table.mode}"] += 1

    def rounds_of(self, guest, table):
        room = self.streams[table.room].state
        seat = [player.member for player in room.setup.players].index(guest)
        return room.setup.game.points_by_round(room.play.state, seat)

    def open(self):
        self.do("open_table", guests=[guest for guest in list(self.night.guests)[1:] if not self.night.table_of(guest)])

    def correct(self):
        table = self.luck.choice(list(self.night.started_tables()))
        if table.mode == "play":
            self.do("correct", room=table.room, totals={self.luck.choice(table.guests): self.luck.randrange(99)})
        else:
            self.enter_round(table, self.luck.randint(1, 3))

    def stop(self):
        self.do("end_sitting", unentered=self.luck.choice([None, "wait", "leave_out"]))

    def pay(self):
        self.do("tick", guests=[self.anyone()], paid=self.luck.random() < 0.8)

    def hand_in(self):
        table = self.luck.choice(list(self.night.started_tables()))
        totals = {guest: self.luck.choice([None, *range(0, 100, 10)]) for guest in table.guests}
        self.do("enter_totals", room=table.room, totals=totals, rounds=self.luck.randint(2, 3))

    def carry_on_after_the_podium(self):
        self.now += 5 * MINUTE
        self.do("reopen")
        for _ in range(STEPS // 5):
            self.step()
        self.do("finish")
        if self.night.earlier_payments:
            self.do("tick_payments", payments=[0], paid=False)
            self.happened["paid earlier"] += 1

    def settle(self):
        room = self.luck.choice(list(self.night.started_tables())).room
        self.do(self.luck.choice(["reopen_table", "count_table"]), room=room)


def _play_a_round(round_no, decision):
    while decision.room.phase == "playing" and decision.game_in_hand().round == round_no:
        decision.obey(FinishTurn(timed_out=False))


def check_sitting(tables, finishes, for_money):
    """`finishes` are those that the standings give for this sitting, by guest."""
    ranked = [[each for each in table["players"] if each["place"]] for table in tables]
    assert max(Counter(each["guest"] for players in ranked for each in players).values(), default=1) == 1
    for table, players in zip(tables, ranked, strict=True):
        its_places = [each["place"] for each in players]
        assert tuple(its_places) == places(its_places)
        counted = {guest: each for guest, each in finishes.items() if each["table"] == table["number"]}
        if counted:
            assert "uncounted" not in table
            shown = {each["guest"]: (each["place"], len(players)) for each in players}
            assert {guest: (each["place"], each["out_of"]) for guest, each in counted.items()} == shown
            shared_out = 50 * len(players) if len(players) > 1 else 100
            assert sum(each["score"] for each in counted.values()) == pytest.approx(shared_out, abs=0.05)
        if for_money and table["room"]:
            assert sum(each["total"] for each in table["players"]) + table.get("pot", 0) == 0
        elif table["room"]:
            stayed = sorted((each["place"], each["total"]) for each in players if each["status"] != "gone")
            assert [total for _, total in stayed] == sorted(total for _, total in stayed)


def check_prizes(info):
    pool, paid = info["pool"], sum(guest["paid"] for guest in info["guests"])
    assert pool["fees"] == pool["hall"] + sum(pool["envelopes"].values()) + pool["left_over"]
    assert pool["fees"] - pool["unpaid"] == paid * info["fee"]
    by_place = {(rank["place"], pool["envelopes"].get(rank["guest"], 0)) for rank in info["standings"]}
    assert len(by_place) == len({place for place, _ in by_place}), "Those who tie get the same."
    if info["phase"] == "finished" and by_place:
        assert 0 <= pool["left_over"] < max(info["note"], 100) * (len(pool["envelopes"]) + 1)


def check_debts(night, info):
    """Each guest's net is what they are handed, and what goes into the ledger."""
    settled = Counter(info["booked"])
    for payment in (*info["payments"], *(each for each in info["earlier_payments"] if each["paid"])):
        settled.update({payment["payer"]: -payment["amount"], payment["payee"]: payment["amount"]})
    assert settled == Counter({rank["guest"]: rank["total"] for rank in info["standings"]})
    posted = club.report(night.night).nets
    assert posted == {night.night.guests[guest].member: net for guest, net in info["booked"].items()}
    assert sum(posted.values()) == 0
    assert info["debts"] or not posted
    night.happened.update(booked=bool(posted), outsiders=bool(posted and info["payments"]))


def check(night):
    info, for_money = orjson.loads(night.frame())["night"], night.night.plan.definition.for_money
    sittings = [*info["earlier"], info["tables"]][: len(night.night.sittings)]
    for at, tables in enumerate(sittings):
        finishes = {rank["guest"]: rank["finishes"][at] for rank in info["standings"] if rank["finishes"][at]}
        check_sitting(tables, finishes, for_money)
    for rank in info["standings"]:
        assert rank["score"] == pytest.approx(sum(each["score"] for each in rank["finishes"] if each), abs=0.1)
    if for_money:
        assert sum(rank["total"] for rank in info["standings"]) == 0
    if info["ranking"] == "totals" and not for_money:
        counted = [rank["counted"] for rank in info["standings"]]
        assert counted == sorted(counted)
        assert tuple(rank["place"] for rank in info["standings"]) == places(counted)
    check_prizes(info)
    return info


@pytest.mark.parametrize("game", TABLE_SIZES)
def test_each_guest_counts_at_one_table_places_are_whole_and_money_prizes_and_debts_add_up(game):
    happened = Counter()
    for seed in range(6):
        night = RandomNight(game, seed)
        for _ in range(STEPS):
            night.step()
            check(night)
        night.do("finish")
        info = check(night)
        if game == "mexico":
            check_debts(night, info)
            night.carry_on_after_the_podium()
            info = check(night)
            check_debts(night, info)
        happened += night.happened

        # What was kept from frame to frame is what a fresh fold of the stored events gives.
        aggregate = NightAggregate()
        folded = aggregate.blank()
        for stored in night.stored:
            folded = aggregate.evolve(folded, aggregate.read_event(folded, orjson.loads(stored), 1), None)
        assert orjson.loads(orjson.dumps(NightParts(folded, night.live, {}, {}).whole)) == info

    wanted = {"begin", "play", "join", "leave", "rejoin", "open", "correct", "stop", "settle", "pay"}
    for_points = {"move", "taken along to play", "taken along to score", "hand_in"}
    assert set(+happened) >= wanted | ({"booked", "outsiders", "paid earlier"} if game == "mexico" else for_points)
