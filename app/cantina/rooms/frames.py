"""Makes each device's frame. Everything in it is built field by field from what that device may know."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import orjson

from cantina.core.clock import SECOND, now
from cantina.core.money import digits
from cantina.rooms.events import Played
from cantina.rooms.model import Room, Table
from cantina.rooms.protocol import KnockInfo, RoomInfo, SeatInfo, You
from cantina.streams.presence import Presence
from cantina.streams.service import Painter, Scene
from cantina_engine.core.values import Event

_Sight = tuple[orjson.Fragment, orjson.Fragment]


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
    sight = _sights(table, play.state, facts) if play else None

    def paint(device: str | None) -> Mapping[str, Any]:
        seat = room.seat_in_view(device)
        if device not in yous:
            yous[device] = _json(_you(table, device))
        frame = {"type": "state", "seq": scene.seq, "turn": room.turn, "seat": seat, "room": info, "you": yous[device]}
        if not (play and sight):
            return {**frame, "view": None, "legal": [], "events": []}
        viewer = viewer_in(table, seat)
        legal = () if viewer is None or table.paused else game.legal(play.state, viewer)
        frame["view"], frame["events"] = sight(viewer)
        frame["legal"] = [action.to_json() for action in legal] if legal else ()
        if deadline is not None:
            frame["seconds_left"] = max(0, deadline - now()) / SECOND
        return frame

    return paint


def _sights(table: Table, state: Any, facts: Sequence[Event]) -> Callable[[int | None], _Sight]:
    """Each viewer's view and events. What viewers have in common is written once."""
    game, coach = table.game, table.terms.coach
    view, confidants = game.views(state, coach), {fact.confidant for fact in facts}
    alike = not (table.box.hidden_hands or coach)
    views: dict[int | None, orjson.Fragment] = {}
    events: dict[int | None, orjson.Fragment] = {}

    def sight(viewer: int | None) -> _Sight:
        looking, told = None if alike else viewer, viewer if viewer in confidants else None
        if looking not in views:
            views[looking] = _json(view(looking))
        if told not in events:
            events[told] = _json([seen for fact in facts if (seen := game.witness(fact, told))])
        return views[looking], events[told]

    return sight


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
