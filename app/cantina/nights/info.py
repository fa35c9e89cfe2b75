"""The parts of a night's frames. They show how its rooms stand, and nothing of any hand."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import Any, TypeVar

from cantina.core.clock import SECOND
from cantina.core.money import digits, show_amount
from cantina.nights import protocol as f
from cantina.nights.model import Night, Sitting
from cantina.nights.results import Finish, Live, SittingResult, TableResult, sitting_result, table_result
from cantina.nights.standings import Rank, method, ranked
from cantina.nights.table import Table
from cantina.rooms.model import Room
from cantina.streams.presence import Presence
from cantina_engine.core.text import fill, t

T = TypeVar("T")

Presences = Mapping[str, Presence]
"""Who is at each live room."""


class NightParts:
    """A night at one moment. A part is made when first asked for, or taken from `memo` if its inputs are the same."""

    def __init__(self, night: Night, live: Live, presences: Presences, memo: dict[str, Any]) -> None:
        self.night = night
        self._live = live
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
        }

    @cached_property
    def head(self) -> f.NightHead:
        night, plan = self.night, self.night.plan
        fits = plan.seat_range(plan.mode)
        return {
            "title": plan.shown_title,
            "game": plan.game,
            "rules": dict(plan.rules),
            "currency": plan.currency,
            "rounds": plan.rounds,
            "sittings": max(plan.sittings, night.sitting_no),
            "table_size": plan.table_size,
            "mode": plan.mode,
            "reseat": plan.reseat,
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
            "method": method(plan.definition.for_money),
        }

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
        return self.kept("ranks", self.rank_inputs, lambda: ranked(self.night, self._sitting_results))

    @property
    def rank_inputs(self) -> object:
        """Equal for as long as `ranks` is."""
        return self._sitting_results, self._names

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
