"""Makes each device's frame. Everything in it is built field by field from what that device may know."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from orjson import Fragment

from cantina.core.clock import SECOND
from cantina.core.languages import SharedJson, to_json
from cantina.core.money import digits
from cantina.rooms.events import facts_in
from cantina.rooms.model import Room
from cantina.rooms.protocol import KnockInfo, RoomInfo, SeatInfo, You
from cantina.rooms.setup import RoomSetup
from cantina.rooms.totals import nets_of, payments_of
from cantina.streams.connection import Viewer
from cantina.streams.hooks import FrameBuilder, FrameInputs
from cantina.streams.presence import Presence
from cantina_engine.core.set_up import rounded_minutes
from cantina_engine.core.values import Event

_Sight = tuple[SharedJson, SharedJson]


def frame_builder(inputs: FrameInputs[Room], parent_path: str | None) -> FrameBuilder:
    room, presence = inputs.state, inputs.presence
    setup, play, game = room.setup, room.play, room.setup.game
    facts = facts_in(inputs.events)
    outcome = play.state.result if play else None, room.only_bots_left

    # Most commits are moves, which change neither the room's part of the frame nor the device's.
    kept: Any = inputs.memo.get("room")
    if not (kept and kept[0] is setup and kept[1] is presence and kept[2] == outcome):
        kept = inputs.memo["room"] = (setup, presence, outcome, SharedJson(room_info(room, presence, parent_path)), {})
    *_, info, by_reader = kept
    deadline, waiting = room.deadline, room.waiting
    undo = play.undo if play and setup.terms.take_backs and not setup.paused else None
    automatic = room.automatic_move if room.may_move_itself and not setup.paused else None
    sight = _sights(setup, play.state, facts) if play else None

    def build(viewer: Viewer) -> Mapping[str, Any]:
        device, language = viewer.device, viewer.language
        if (device, language) not in by_reader:
            you = Fragment(to_json(_you(setup, device), language))
            by_reader[device, language] = info.written_in(language), you, setup.seats_of(device)
        room_part, you, seats = by_reader[device, language]
        seat = seats[0] if len(seats) == 1 else seat_shown(room, viewer)
        frame: dict[str, Any] = {
            "type": "state",
            "seq": inputs.seq,
            "turn": room.turn,
            "waiting_for": waiting.on_turn,
            "seat": seat,
            "room": room_part,
            "you": you,
        }
        if waiting.out_of_turn:
            frame["out_of_turn"] = waiting.out_of_turn
        if not (play and sight):
            return {**frame, "view": None, "legal": [], "events": []}
        looking = viewer_in(setup, seat)
        legal = () if looking is None or setup.paused else game.legal(play.state, looking)
        view, events = sight(looking)
        # What is written already cannot be compared part by part.
        frame["view"] = view.value if viewer.changes else view.written_in(language)
        frame["events"] = events.written_in(language)
        frame["legal"] = Fragment(game.write_actions(legal)) if legal else ()
        if undo and undo.seat in seats:
            frame["take_back"] = undo.seat
        if seat is not None and seat in play.plans:
            frame["plan"] = play.plans[seat]
        if automatic and automatic.seat in seats:
            frame["automatic"] = True
        if deadline is not None:
            frame["seconds_left"] = max(0, deadline - inputs.now) / SECOND
        return frame

    return build


def _sights(setup: RoomSetup, state: Any, facts: Sequence[Event]) -> Callable[[int | None], _Sight]:
    """Each viewer's view and events. What viewers have in common is written once."""
    game, coach = setup.game, setup.terms.coach
    view, confidants = game.views(state, coach), {fact.confidant for fact in facts}
    visible = game.visible_events(state, facts)
    alike = not (setup.definition.hidden_hands or coach)
    views: dict[int | None, SharedJson] = {}
    events: dict[int | None, SharedJson] = {}

    def sight(viewer: int | None) -> _Sight:
        looking, told = None if alike else viewer, viewer if viewer in confidants else None
        if looking not in views:
            views[looking] = SharedJson(view(looking))
        if told not in events:
            events[told] = SharedJson(visible(told))
        return views[looking], events[told]

    return sight


def seat_shown(room: Room, viewer: Viewer) -> int | None:
    """Whose view a device is sent, and so whose hand its hints may speak of."""
    passed_round = viewer.page is not None and room.setup.definition.hidden_hands
    return room.seat_up_next(viewer.device) if passed_round else room.seat_in_view(viewer.device)


def viewer_in(setup: RoomSetup, seat: int | None) -> int | None:
    """A seat that waits for the next game sees this one as a spectator does."""
    return None if seat is None or setup.seats[seat].status == "waiting" else seat


def room_info(room: Room, presence: Presence, parent_path: str | None = None) -> RoomInfo:
    setup, terms, nets = room.setup, room.setup.terms, room.nets()
    host = setup.people.get(setup.host or "")
    info: RoomInfo = {
        "game": setup.game_name,
        "mode": setup.mode,
        "title": setup.title,
        "phase": room.phase,
        "game_no": setup.game_no,
        "host": setup.seat_of(setup.host),
        "host_name": host.name if host else None,
        "host_online": host is not None and presence.online(host.devices),
        "rules": dict(setup.options),
        "answers": [question.phrase for question in setup.definition.questions(setup.rules)],
        "seats": [_seat_info(setup, number, presence, nets) for number in range(len(setup.seats))],
        "currency": terms.currency,
        "digits": digits(terms.currency),
        "cash": terms.cash,
        "kitty": terms.kitty,
        "coach": terms.coach,
        "turn_seconds": terms.turn_seconds,
        "pace": terms.pace,
        "take_backs": terms.take_backs,
        "paused": setup.paused,
        "locked": setup.locked,
        "watchers": presence.anonymous + len(presence.devices - setup.devices),
        "nets": nets_of(setup, nets),
        "payments": payments_of(room),
        "only_bots_left": room.only_bots_left,
        "skipping": setup.skipping and room.only_bots_left,
    }
    if host and info["host_online"] and not presence.at_hand(host.devices):
        info["host_hidden"] = True
    if setup.parent and parent_path:
        info["parent"] = {"kind": setup.parent.kind, "path": parent_path, "name": setup.parent_name}
    if room.play is None:
        fits = setup.game.seat_range(setup.rules)
        info["seat_range"] = (fits[0], fits[-1])
        info["summary"] = rules_in_words(setup)
        # A host who is still alone wants the time for a full table.
        expected = len(setup.seats) if len(setup.seats) >= fits[0] else setup.definition.best_with
        if minutes := setup.definition.minutes(setup.rules, min(expected, fits[-1])):
            info["minutes"] = rounded_minutes(minutes)
        info["preset"] = next(
            (p.name for p in setup.definition.presets if setup.definition.rules(p.name) == setup.rules), None
        )
    return info


def rules_in_words(setup: RoomSetup) -> list[str]:
    fits = setup.game.seat_range(setup.rules)
    seats = min(max(len(setup.seats), fits[0]), fits[-1])
    return [setup.fill(phrase) for phrase in setup.definition.summary(setup.rules, seats, setup.mode)]


def _seat_info(setup: RoomSetup, number: int, presence: Presence, nets: Mapping[str, int]) -> SeatInfo:
    seat, player = setup.seats[number], setup.players[number]
    info: SeatInfo = {
        "player": player.id,
        "name": player.name,
        "colour": player.colour,
        "bot": player.bot is not None,
        "online": setup.is_online(player, presence),
    }
    if player.id in nets:
        info["net"] = nets[player.id]
    if level := player.bot or seat.lent_to:
        info["level"] = level
    if not (player.bot or presence.at_hand(setup.phones(player))):
        info["hidden_since" if info["online"] else "away_since"] = presence.away_since(setup.phones(player)) // SECOND
    if player.keeper:
        info["keeper"] = setup.people[player.keeper].name
    if seat.status != "playing":
        info["status"] = seat.status
    return info


def _you(setup: RoomSetup, device: str | None) -> You:
    owner = setup.owner(device)
    you: You = {
        "seats": list(setup.seats_of(device)),
        "own": setup.seat_of(owner.id) if owner else None,
        "host": setup.is_host(owner),
    }
    numbers = {seat.player: number for number, seat in enumerate(setup.seats)}
    knocks: list[KnockInfo] = [
        {"knock": knock.id, "seat": numbers[knock.player], "name": knock.name}
        for knock in setup.knocks
        if knock.player in numbers and (you["host"] or knock.device == device)
    ]
    if knocks:
        you["knocks"] = knocks
    if setup.game.has_autoplay:
        you["autoplay"] = [seat for seat in you["seats"] if setup.seats[seat].player in setup.autoplay]
    if setup.terms.call_link and (you["seats"] or you["host"]):
        you["call_link"] = setup.terms.call_link
    return you
