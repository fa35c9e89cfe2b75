"""Makes each device's frame. Everything in it is built field by field from what that device may know."""

from collections.abc import Mapping
from typing import Any

import orjson

from cantina.clock import SECOND, now
from cantina.money import digits
from cantina.rooms.events import Played
from cantina.rooms.frames import KnockInfo, RoomInfo, SeatInfo, You
from cantina.rooms.model import Room, Table
from cantina.streams.kind import Painter, Scene
from cantina.streams.presence import Presence


def painter(scene: Scene[Room], parent_path: str | None) -> Painter:
    room, presence = scene.state, scene.presence
    table, play, game = room.table, room.play, room.table.game
    facts = [fact for event in scene.events if isinstance(event, Played) for fact in event.events]
    result = play.state.result if play else None

    # Most commits are moves, which change neither the room's part of the frame nor the device's.
    kept: Any = scene.memo.get("room")
    if not (kept and kept[0] is table and kept[1] is presence and kept[2] is result):
        kept = scene.memo["room"] = (table, presence, result, _json(room_info(room, presence, parent_path)), {})
    *_, info, yous = kept
    deadline = room.deadline
    alike = not (table.box.hidden_hands or table.terms.coach)
    sights: dict[int | None, dict[str, Any]] = {}

    def sight(state: Any, viewer: int | None) -> dict[str, Any]:
        if viewer not in sights:
            events = [seen for fact in facts if (seen := game.witness(fact, viewer))]
            sights[viewer] = {"view": _json(game.view(state, viewer, table.terms.coach)), "events": _json(events)}
        return sights[viewer]

    def paint(device: str | None) -> Mapping[str, Any]:
        seat = room.seat_in_view(device)
        if device not in yous:
            yous[device] = _json(_you(table, device))
        frame = {"type": "state", "seq": scene.seq, "turn": room.turn, "seat": seat, "room": info, "you": yous[device]}
        if play is None:
            return {**frame, "view": None, "legal": [], "events": []}
        viewer = viewer_in(table, seat)
        may_act = viewer is not None and not table.paused
        frame |= sight(play.state, None if alike else viewer)
        frame["legal"] = [action.to_json() for action in game.legal(play.state, viewer or 0)] if may_act else []
        if deadline is not None:
            frame["seconds_left"] = max(0, deadline - now()) / SECOND
        return frame

    return paint


def viewer_in(table: Table, seat: int | None) -> int | None:
    """A seat that waits for the next game sees this one as a spectator does."""
    return None if seat is None or table.seats[seat].status == "waiting" else seat


def _json(value: object) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(value))


def room_info(room: Room, presence: Presence, parent_path: str | None = None) -> RoomInfo:
    table, terms, nets = room.table, room.table.terms, room.nets()
    host = table.people.get(table.host or "")
    info: RoomInfo = {
        "game": table.game_name,
        "mode": table.mode,
        "title": terms.title,
        "phase": room.phase,
        "game_no": table.game_no,
        "host": table.seat_of(table.host),
        "host_name": host.name if host else None,
        "host_online": host is not None and presence.online(host.devices),
        "rules": dict(table.options),
        "seats": [_seat_info(table, number, presence, nets) for number in range(len(table.seats))],
        "currency": terms.currency,
        "digits": digits(terms.currency),
        "cash": terms.cash,
        "coach": terms.coach,
        "turn_seconds": terms.turn_seconds,
        "pace": terms.pace,
        "paused": table.paused,
        "locked": table.locked,
        "watchers": presence.anonymous + len(presence.devices - table.devices),
    }
    if table.parent and parent_path:
        info["parent"] = {"kind": table.parent.kind, "path": parent_path, "name": table.parent.name}
    if room.play is None:
        fits = table.game.seat_range(table.rules)
        info["seat_range"] = (fits[0], fits[-1])
        info["summary"] = rules_in_words(table)
        info["preset"] = next((p.name for p in table.box.presets if table.box.rules(p.name) == table.rules), None)
    return info


def rules_in_words(table: Table) -> list[str]:
    fits = table.game.seat_range(table.rules)
    seats = min(max(len(table.seats), fits[0]), fits[-1])
    return [table.fill(phrase) for phrase in table.box.summary(table.rules, seats, table.mode)]


def _seat_info(table: Table, number: int, presence: Presence, nets: Mapping[str, int]) -> SeatInfo:
    seat, player = table.seats[number], table.players[number]
    info: SeatInfo = {
        "player": player.id,
        "name": player.name,
        "colour": player.colour,
        "bot": player.bot is not None,
        "online": table.is_online(player, presence),
    }
    if player.id in nets:
        info["net"] = nets[player.id]
    if level := player.bot or seat.lent_to:
        info["level"] = level
    if not info["online"]:
        info["away_since"] = presence.away_since(table.phones(player)) // SECOND
    if player.keeper:
        info["keeper"] = table.people[player.keeper].name
    if seat.status != "playing":
        info["status"] = seat.status
    return info


def _you(table: Table, device: str | None) -> You:
    owner = table.owner(device)
    you: You = {
        "seats": list(table.seats_of(device)),
        "own": table.seat_of(owner.id) if owner else None,
        "host": table.is_host(owner),
    }
    numbers = {seat.player: number for number, seat in enumerate(table.seats)}
    knocks: list[KnockInfo] = [
        {"knock": knock.id, "seat": numbers[knock.player], "name": knock.name}
        for knock in table.knocks
        if knock.player in numbers and (you["host"] or knock.device == device)
    ]
    if knocks:
        you["knocks"] = knocks
    return you
