"""Makes a night's frames. They show how its rooms stand, and nothing of any hand."""

from collections.abc import Mapping
from typing import Any

from cantina.core.clock import SECOND
from cantina.core.money import digits, show_amount
from cantina.nights import protocol as f
from cantina.nights.model import Night, Table
from cantina.nights.standings import Finish, Live, Rank, latest_report, method, standings
from cantina.rooms.model import Room
from cantina.streams.connection import Viewer
from cantina.streams.hooks import FrameBuilder, FrameInputs
from cantina.streams.presence import Presence
from cantina_engine.core import text as words

Presences = Mapping[str, Presence]
"""Who is at each live room."""


def frame_builder(inputs: FrameInputs[Night], presences: Presences) -> FrameBuilder:
    night, head = inputs.state, {"type": "state", "seq": inputs.seq, "now": inputs.now // SECOND}
    info = inputs.shared("night", night_info(night, inputs.followed, presences))

    def build(viewer: Viewer) -> Mapping[str, Any]:
        return {**head, "night": info.written_in(viewer.language), "you": _you(night, viewer.device)}

    return build


def _you(night: Night, device: str | None) -> f.You:
    me = night.owner(device)
    host = me is not None and me.host
    knocks = [each for each in night.knocks if host or each.device == device]
    return {
        "guest": me.id if me else None,
        "host": host,
        "knocks": [{"knock": each.id, "guest": each.guest} for each in knocks],
    }


def night_info(night: Night, live: Live, presences: Presences) -> f.NightInfo:
    plan, fits = night.plan, night.plan.seat_range(night.plan.mode)
    tables = [_table_info(night, table, live, presences) for table in night.tables]
    earlier = night.sittings[: max(night.sitting_no - 1, 0)]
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
        "guests": _guests(night, tables),
        "tables": tables,
        "earlier": [[_table_info(night, table, live, {}) for table in sitting.tables] for sitting in earlier],
        "standings": [_rank_info(rank) for rank in standings(night, live)],
        "method": method(plan.definition.for_money),
    }


def _summary(night: Night) -> list[str]:
    plan, definition, rules = night.plan, night.plan.definition, night.rules
    fits = plan.seat_range(plan.mode)
    sizes = {len(table.guests) for table in night.tables}.intersection(fits) or {fits[0], fits[-1]}
    first, *others = (definition.summary(rules, size, plan.mode) for size in sorted(sizes))
    # What depends on a table's size, such as the hand dealt, is left for the table to say.
    shared = (phrase for phrase in first if all(phrase in other for other in others))
    return [words.fill(phrase, (), lambda amount: show_amount(amount, plan.currency)) for phrase in shared]


def _guests(night: Night, tables: list[f.TableInfo]) -> list[f.GuestInfo]:
    seats = {
        each["guest"]: table["number"] for table in tables for each in table["players"] if each["status"] != "gone"
    }
    return [
        {
            "id": guest.id,
            "name": guest.name,
            "colour": int(guest.id[1:]) - 1,
            "host": guest.host,
            "playing": guest.playing,
            "phone": bool(guest.devices),
            "member": guest.member is not None,
            "table": seats.get(guest.id),
        }
        for guest in night.guests.values()
    ]


def _table_info(night: Night, table: Table, live: Live, presences: Presences) -> f.TableInfo:
    report, room = latest_report(table, live), live.get(table.room)
    info: f.TableInfo = {
        "number": table.number,
        "mode": table.mode,
        "room": table.room if report else None,
        "stage": "Opening" if table.room else "Not started",
        "over": report is not None and report.winners is not None,
        "paused": room is not None and room.setup.paused,
        "players": [_player(guest, night.guests[guest].name) for guest in table.present],
        "waiting_since": None,
    }
    if not (report and (standing := report.standing)):
        return info
    info["stage"] = room.setup.fill(standing.stage) if room else standing.stage
    info["players"] = []
    for seat, each in enumerate(report.players):
        guest = night.guests.get(each.member or "")
        player = _player(guest.id if guest else None, guest.name if guest else each.name)
        player["total"], player["place"] = standing.totals[seat], standing.places[seat]
        player["awaited"] = seat in standing.waiting_for
        if each.member in table.corrections and table.report and table.report.standing:
            player["as_played"] = table.report.standing.totals[seat]
        if room:
            _add_live(player, room, seat, presences.get(table.room))
        if each.member and each.member not in table.present:
            player["status"] = "gone"
        info["players"].append(player)
    if room and room.play and room.phase == "playing" and not room.setup.paused:
        info["waiting_since"] = room.play.clock_from // SECOND
    return info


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


def _rank_info(rank: Rank) -> f.RankInfo:
    return {
        "guest": rank.guest,
        "place": rank.place,
        "score": round(float(rank.score), 2),
        "total": rank.total,
        "average": None if rank.average is None else round(float(rank.average), 2),
        "finishes": [_finish_info(finish) if finish else None for finish in rank.finishes],
    }


def _finish_info(finish: Finish) -> f.FinishInfo:
    score = round(float(finish.score), 2)
    return {
        "table": finish.table,
        "place": finish.place,
        "out_of": finish.out_of,
        "score": score,
        "total": finish.total,
        "rounds": finish.rounds,
    }
