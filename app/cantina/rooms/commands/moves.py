"""A player's move, from the message to the game."""

from typing import Any

from pydantic import ValidationError

from cantina.core.errors import Refusal
from cantina.rooms.commands import entries
from cantina.rooms.commands.seating import seat_again
from cantina.rooms.decision import RoomDecision, refusal_for
from cantina.rooms.events import Planned
from cantina.rooms.model import Room
from cantina.rooms.protocol import ActMessage
from cantina_engine import IllegalMove
from cantina_engine.core.table_commands import EndEarly
from cantina_engine.core.text import t
from cantina_engine.core.values import HOST, Action


def own_seat(room: Room, device: str | None, wanted: int | None) -> int:
    """The seat that a message is for, which the device must play."""
    seat = room.seat_in_view(device) if wanted is None else wanted
    if seat is not None and seat in room.setup.seats_of(device):
        return seat
    why = t("You are watching. Take a seat to play.") if seat is None else t("That seat is not yours.")
    raise Refusal("forbidden", why)


def act(message: ActMessage, decision: RoomDecision) -> None:
    room, setup, device = decision.room, decision.setup, decision.device
    at_real_table = setup.mode == "score"
    seat = _scorer(room, device, message.seat) if at_real_table else own_seat(room, device, message.seat)
    try:
        json = _entry(room, message) if at_real_table else _move(room, seat, message)
        said = entries.take_circumstances(decision, json) if at_real_table else None
        state = decision.game_in_hand()
        if setup.paused:
            raise Refusal("illegal", t("The game is paused. The host can resume it."))
        if at_real_table and (table_entry := entries.table_entry(json)):
            entries.carry_out(decision, table_entry)
        else:
            _decide(decision, seat, setup.game.read_action(json))
        if said and not state.result:
            entries.date_the_end(decision, said)
        if decision.room.turn != room.turn and decision.room.play and seat in decision.room.play.plans:
            decision.emit(Planned(seat, ()))
        if state.result and decision.room.phase == "playing":
            seat_again(decision)
    except (IllegalMove, ValidationError) as error:
        raise refusal_for(error, setup, seat) from None


def _decide(decision: RoomDecision, seat: int, action: Action) -> None:
    state = decision.game_in_hand()
    try:
        decision.play(decision.setup.game.decide(state, seat, action, decision.moment.chance), by=seat)
    except IllegalMove as refusal:
        if not (state.result and _may_enter_late(decision, action)):
            raise
        _enter_late(decision, seat, action, refusal)


def _may_enter_late(decision: RoomDecision, entry: Action) -> bool:
    """At a night's table. A player must name the round, so that a repeat of the last one is not taken for another."""
    if decision.asker and decision.asker.steward:
        return True
    return bool(getattr(entry, "round", None)) and any(person.steward for person in decision.setup.people.values())


def _enter_late(decision: RoomDecision, seat: int, entry: Action, refusal: IllegalMove) -> None:
    """A round from before a night stopped the table, off paper or a phone with no signal. The table stays stopped."""
    game = decision.setup.game
    try:
        decision.play(game.undo_end(decision.game_in_hand()))
    except IllegalMove:
        raise refusal from None
    decision.play(game.decide(decision.game_in_hand(), seat, entry, decision.moment.chance))
    if decision.room.phase == "playing":
        decision.obey(EndEarly("share"))


def _scorer(room: Room, device: str, wanted: int | None) -> int:
    """A host with no seat makes entries as the host, not as somebody who plays on their phone."""
    owner = room.setup.owner(device)
    unseated_host = owner and room.setup.is_host(owner) and room.setup.seat_of(owner.id) is None
    return HOST if unseated_host and wanted not in room.setup.seats_of(device) else own_seat(room, device, wanted)


def _move(room: Room, seat: int, message: ActMessage) -> dict[str, Any]:
    if message.turn is None:
        raise Refusal("malformed", t("“turn” is missing."))
    if message.turn != room.turn and _is_stale(room, message.action, message.turn):
        raise Refusal("stale", t("The game has moved on since then."))
    if room.setup.seats[seat].status == "waiting":
        raise Refusal("illegal", t("You are in the next game, not this one."))
    return message.action


def _is_stale(room: Room, json: dict[str, Any], sent_under: int) -> bool:
    """Under another turn, only an answer to the present offer is good."""
    game = room.setup.game
    try:
        return not room.play or game.is_stale(game.read_action(json), sent_under, room.turn, room.play.offer.turn)
    except ValidationError:
        return True


def _entry(room: Room, message: ActMessage) -> dict[str, Any]:
    """An entry is known by its command's id, so that a phone with no signal can name one that it has not yet sent."""
    entry = {**message.action, "id": message.id}
    game_no = entry.pop("game_no", None)
    if game_no is not None and type(game_no) is not int:
        raise Refusal("malformed", t("“game_no” must be a whole number."))
    if game_no not in (None, room.setup.game_no):
        why = t("That was for game {then}, and this table is on game {now}.", then=game_no, now=room.setup.game_no)
        raise Refusal("overtaken", why)
    return entry
