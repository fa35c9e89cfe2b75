"""Taking back a move that showed nothing new, before anything else has happened in the game."""

from cantina.core.errors import Refusal
from cantina.rooms.actions import TakeBack
from cantina.rooms.decision import RoomDecision
from cantina.rooms.events import Planned, TakenBack
from cantina_engine.core.text import t


def take_back(decision: RoomDecision, action: TakeBack) -> None:
    room, setup = decision.room, decision.setup
    seats = setup.seats_of(decision.device)
    if not seats:
        raise Refusal("forbidden", t("You are watching. Take a seat to play."))
    if not setup.terms.take_backs:
        raise Refusal("illegal", t("Moves cannot be taken back in this room. The host can allow it."))
    decision.must_be_playing()
    if setup.paused:
        raise Refusal("illegal", t("The game is paused. The host can resume it."))
    if action.turn not in (None, room.turn):
        raise Refusal("stale", t("It is too late to take that back: the game has moved on."))
    undo = room.play and room.play.undo
    if not undo or undo.seat not in seats:
        why = t(
            "Only your last move can be taken back, until somebody else acts. "
            "A roll, a draw, or a move that ended a round or moved money always stands."
        )
        raise Refusal("illegal", why)
    if room.play and undo.seat in room.play.plans:
        # Or the app would make the move that its player wants to think about again.
        decision.emit(Planned(undo.seat, ()))
    decision.emit(TakenBack(undo.seat))
