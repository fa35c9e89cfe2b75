"""The parts of a night's frames. They show how its rooms stand, and nothing of any hand."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, TypeVar

from cantina.clubs.wishes import Wish
from cantina.core.clock import SECOND
from cantina.core.money import digits, show_amount
from cantina.nights import protocol as f
from cantina.nights.clock.info import clock_info
from cantina.nights.model import Night, Plan, Sitting
from cantina.nights.money.payments import Settlement, settlement
from cantina.nights.money.prizes import pool
from cantina.nights.results import Finish, Live, SittingResult, TableResult, sitting_result, table_result
from cantina.nights.standings import Rank, method, ranked
from cantina.nights.table import Table
from cantina.nights.totals import Counted, counted
from cantina.rooms.model import Room
from cantina.streams.presence import Presence
from cantina_engine.core.text import fill, t

T = TypeVar("T")

Presences = Mapping[str, Presence]
"""Who is at each live room."""


class NightParts:
    """A night at one moment. A part is made when first asked for, or taken from `memo` if its inputs are the same."""

    def __init__(self, night: Night, live: Live, presences: Presences, memo: dict[str, Any], now: int = 0) -> None:
        self.night = night
        self._followed = live
        self._live = {table.room: live[table.room] for table in night.tables_in_play() if table.room in live}
        self._now = now
        self._presences = presences
        self._memo = memo

    def kept(self, name: str, inputs: object, make: Callable[[], T]) -> T:
        kept: tuple[object, T] | None = self._memo.get(name)
        if kept is None or kept[0] != inputs:
            kept = self._memo[name] = (inputs, make())
        return kept[1]

    @cached_property
    def whole(self) -> f.NightInfo:
        """All that a program is sent."""
        return {
            **self.head,
            "guests": self.guests,
            "tables": self.tables,
            "earlier": [self.sitting(number) for number in range(1, self.night.sitting_no)],
            "standings": self.kept("rank_infos", self.rank_inputs, self._rank_infos),
            "payments": self.payments,
            "earlier_payments": self.earlier_payments,
            "booked": dict(self.settlement.booked),
        }

    @cached_property
    def head(self) -> f.NightHead:
        night, plan = self.night, self.night.plan
        fits = plan.seat_range(plan.mode)
        pool_inputs = self.rank_inputs, night.guests, plan, night.ended, night.earlier_envelopes
        return {
            **plan_info(plan),
            "sittings": max(plan.sittings, night.sitting_no),
            "digits": digits(plan.currency),
            "club": {"id": night.club.id, "name": night.club.name} if night.club else None,
            "phase": night.phase,
            "stage": night.stage.text,
            "sitting": night.sitting_no,
            "last_round": night.phase == "playing" and night.sittings[-1].last_round,
            "paused": night.paused,
            "locked": night.locked,
            "summary": _summary(night),
            "seat_range": (fits[0], fits[-1]),
            "method": method(plan),
            "draft": night.draft,
            "clock": clock_info(night, self._live, self._now),
            "round": self._round(),
            "rounds_counted": sum(each.rounds for each in self._counts) if night.by_points else None,
            "pool": self.kept("pool", pool_inputs, self._pool),
        }

    @cached_property
    def settlement(self) -> Settlement:
        night = self.night
        return self.kept("settlement", night, lambda: settlement(night, self.ranks)) if night.ended else Settlement()

    @cached_property
    def payments(self) -> list[f.PaymentInfo]:
        return [{"payer": each.payer, "payee": each.payee, "amount": each.amount} for each in self.settlement.cash]

    @cached_property
    def earlier_payments(self) -> list[f.EarlierPaymentInfo]:
        return [
            {"payer": each.payer, "payee": each.payee, "amount": each.amount, "paid": each.paid}
            for each in self.night.earlier_payments
        ]

    @cached_property
    def wishes(self) -> list[f.WishInfo]:
        night = self.night
        ahead: dict[int, Sequence[Sequence[str]]] = {
            number: tables for number, tables in night.planned.items() if number > len(night.sittings)
        }
        if night.seating is not None:
            ahead[night.sitting_no] = [table.guests for table in night.seating]

        def unmet(wish: Wish) -> list[int]:
            return sorted(number for number, tables in ahead.items() if not wish.is_met(tables))

        def make() -> list[f.WishInfo]:
            return [
                {"id": wish.id, "kind": here.kind, "guests": [*here.people], "table": here.table, "unmet": unmet(here)}
                for wish, here in night.wishes_here.items()
            ]

        return self.kept("wishes", (ahead, night.wishes_here), make)

    @cached_property
    def tables(self) -> list[f.TableInfo]:
        night = self.night
        if night.seating is not None:
            return [self.table(table, table_result(table)) for table in night.seating]
        return self.sitting(night.sitting_no) if night.sittings else []

    @cached_property
    def seats(self) -> Mapping[str | None, f.TableInfo]:
        """Each seated guest's table."""
        return {each["guest"]: table for table in self.tables for each in table["players"] if each["status"] != "gone"}

    @cached_property
    def guests(self) -> list[f.GuestInfo]:
        return [
            {
                "id": guest.id,
                "name": guest.name,
                "colour": int(guest.id[1:]) - 1,
                "host": guest.host,
                "playing": guest.playing,
                "phone": bool(guest.devices),
                "member": guest.member is not None,
                "table": self.seats[guest.id]["number"] if guest.id in self.seats else None,
                "arrived": guest.arrived,
                "paid": guest.paid,
            }
            for guest in self.night.guests.values()
        ]

    @cached_property
    def results(self) -> list[list[TableResult]]:
        """By sitting and table."""
        sittings = self.night.sittings
        return [
            list(map(self._table_result, each.tables)) if each.in_play else each.table_results({}) for each in sittings
        ]

    @cached_property
    def ranks(self) -> list[Rank]:
        return self.kept("ranks", self.rank_inputs, lambda: ranked(self.night, self._sitting_results, self._counts))

    @property
    def rank_inputs(self) -> object:
        """Equal for as long as `ranks` is."""
        return self._sitting_results, self._names, self._counts, self.night.plan.ranking

    def sitting(self, number: int) -> list[f.TableInfo]:
        """The tables of a sitting that has started."""
        sitting = self.night.sittings[number - 1]

        def make() -> list[f.TableInfo]:
            return [self.table(*each) for each in zip(sitting.tables, self.results[number - 1], strict=True)]

        return make() if sitting.in_play else self.kept(f"tables:{number}", (sitting, self._names), make)

    def table(self, table: Table, result: TableResult) -> f.TableInfo:
        report, room = result.report, self._live.get(table.room)
        info: f.TableInfo = {
            "number": table.number,
            "mode": table.mode,
            "room": table.room if report else None,
            "stage": t("Opening") if table.room else t("Not started"),
            "over": report is not None and report.winners is not None,
            "paused": room is not None and room.setup.paused,
            "players": [],
            "waiting_since": None,
        }
        if not (report and (standing := report.standing)):
            return {**info, "players": [_player(guest, self._names[guest]) for guest in table.present]}
        info["stage"] = standing.stage
        for seat, each in enumerate(report.players):
            guest = each.member if each.member in self._names else None
            player = _player(guest, self._names[guest] if guest else each.name)
            player["total"], player["place"] = result.totals[seat], result.places[seat]
            player["awaited"] = seat in standing.waiting_for
            if each.member in table.corrections:
                player["as_played"] = standing.totals[seat]
            if each.member in table.brought:
                player["late"] = True
            if standing.money_left:
                player["money_left"] = standing.money_left[seat]
            if room:
                _add_live(player, room, seat, self._presences.get(table.room))
            if each.member and each.member not in table.present:
                player["status"] = "gone"
            info["players"].append(player)
        if room and room.play and room.phase == "playing" and not room.setup.paused:
            info["waiting_since"] = room.play.clock_from // SECOND
        if standing.pot:
            info["pot"] = standing.pot
        if table.paper:
            info["paper"], info["paper_rounds"] = dict(table.paper), table.paper_rounds
        if result.unentered:
            info["uncounted"] = "unentered"
        elif info["over"] and not result.finishes:
            info["uncounted"] = "unplayed"
        return info

    @cached_property
    def _names(self) -> Mapping[str, str]:
        names = {guest.id: guest.name for guest in self.night.guests.values()}
        return self.kept("names", names, lambda: names)

    def _table_result(self, table: Table) -> TableResult:
        room = self._live.get(table.room)
        return self.kept(f"table:{table.number}", (table, room), lambda: table_result(table, room))

    @cached_property
    def _sitting_results(self) -> list[SittingResult]:
        return [self._sitting_result(number, sitting) for number, sitting in enumerate(self.night.sittings, 1)]

    @cached_property
    def _counts(self) -> list[Counted]:
        def count(number: int, sitting: Sitting) -> Counted:
            make = partial(counted, sitting, self.results[number - 1], self._followed)
            return make() if sitting.in_play else self.kept(f"counted:{number}", sitting, make)

        return [count(*each) for each in enumerate(self.night.sittings, 1) if self.night.by_points]

    def _round(self) -> f.RoundInfo:
        night, plan, playing = self.night, self.night.plan, self.night.phase == "playing"
        earlier = night.sittings[:-1] if playing else night.sittings
        before, rounds = sum(each.rounds_done for each in earlier), playing and night.sittings[-1].rounds
        tables = zip(night.sittings[-1].tables, self.results[-1], strict=True) if playing else ()
        reached = Counter(result.rounds for table, result in tables if not table.over)
        rounds = rounds or plan.rounds
        return {
            "number": min(rounds, 1 + max(reached, key=lambda done: (reached[done], done), default=0)),
            "of": rounds,
            "before": before,
            "in_all": before + rounds + max(0, plan.sittings - len(earlier) - 1) * plan.rounds,
            "rules": dict(night.sittings[-1].rules) if playing else night.next_rules.model_dump(mode="json"),
        }

    def _pool(self) -> f.PoolInfo | None:
        if not self.night.plan.fee:
            return None
        its = pool(self.night, self.ranks)
        return {
            "fees": its.fees,
            "unpaid": its.unpaid,
            "hall": its.hall,
            "by_place": list(its.by_place),
            "envelopes": dict(its.envelopes),
            "left_over": its.left_over,
            "earlier_envelopes": dict(self.night.earlier_envelopes),
        }

    def _rank_infos(self) -> list[f.RankInfo]:
        sittings = [
            self.kept(f"finishes:{number}", result, partial(_finish_infos, result))
            for number, result in enumerate(self._sitting_results, 1)
        ]
        return [{**rank_head(rank), "finishes": [each.get(rank.guest) for each in sittings]} for rank in self.ranks]

    def _sitting_result(self, number: int, sitting: Sitting) -> SittingResult:
        """The same object for as long as no place or total changes."""
        if not sitting.in_play:
            return sitting.result({})
        now = sitting_result(self.results[number - 1])
        return self.kept(f"result:{number}", (now.finishes, now.totals), lambda: now)


def plan_info(plan: Plan) -> f.PlanInfo:
    return {
        "title": plan.shown_title,
        "game": plan.game,
        "rules": dict(plan.rules),
        "currency": plan.currency,
        "rounds": plan.rounds,
        "sittings": plan.sittings,
        "table_size": plan.table_size,
        "mode": plan.mode,
        "reseat": plan.reseat,
        "ranking": plan.ranking,
        "debts": plan.debts,
        "starts_at": plan.starts_at,
        "ends_at": plan.ends_at,
        "break_minutes": plan.break_minutes,
        "break_after": plan.break_after,
        "fee": plan.fee,
        "hall": plan.hall,
        "prizes": list(plan.prizes),
        "note": plan.note,
    }


def _summary(night: Night) -> list[str]:
    plan, definition, rules = night.plan, night.plan.definition, night.rules
    fits = plan.seat_range(plan.mode)
    sizes = {len(table.present) for table in night.tables}.intersection(fits) or {fits[0], fits[-1]}
    shared = definition.shared_summary(rules, sizes, plan.mode)
    return [fill(phrase, (), lambda amount: show_amount(amount, plan.currency)) for phrase in shared]


def _player(guest: str | None, name: str) -> f.PlayerInfo:
    return {"guest": guest, "name": name, "total": None, "place": None, "awaited": False, "status": "here"}


def _add_live(player: f.PlayerInfo, room: Room, seat: int, presence: Presence | None) -> None:
    setup, person = room.setup, room.setup.players[seat]
    if person.keeper:
        player["keeper"] = setup.people[person.keeper].name
    if setup.seats[seat].status != "playing":
        player["status"] = "gone"
    elif setup.seats[seat].lent_to:
        player["status"] = "lent"
    elif presence and setup.mode == "play" and room.phase == "playing" and not setup.is_online(person, presence):
        player["status"] = "away"


def rank_head(rank: Rank) -> f.RankHead:
    return {
        "guest": rank.guest,
        "place": rank.place,
        "score": round(float(rank.score), 2),
        "total": rank.total,
        "counted": rank.counted,
        "average": None if rank.average is None else round(float(rank.average), 2),
    }


def _finish_infos(result: SittingResult) -> dict[str, f.FinishInfo]:
    return {guest: _finish_info(finish) for guest, finish in result.finishes.items()}


def _finish_info(finish: Finish) -> f.FinishInfo:
    return {
        "table": finish.table,
        "place": finish.place,
        "out_of": finish.out_of,
        "score": round(float(finish.score), 2),
        "total": finish.total,
        "rounds": finish.rounds,
    }
