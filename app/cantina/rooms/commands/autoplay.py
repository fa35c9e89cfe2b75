"""Leaving moves to the app: a player's forced moves, and a plan for the round."""

from cantina.core.errors import Refusal
from cantina.rooms import actions as a
from cantina.rooms.decision import RoomDecision
from cantina.rooms.events import AutoplaySet, Planned
from cantina.rooms.setup import Person
from cantina_engine.core.text import t


def set_autoplay(decision: RoomDecision, action: a.Autoplay) -> None:
    decision.emit(AutoplaySet(_own_player(decision, action).id, action.forced))


def plan(decision: RoomDecision, action: a.Plan) -> None:
    player = _own_player(decision, action)
    decision.must_be_playing()
    if decision.setup.seats[action.seat].status != "playing":
        raise Refusal("illegal", t("{name} is not in this game.", name=player.name))
    if action.round not in (None, decision.game_in_hand().round):
        raise Refusal("stale", t("That plan was for another round."))
    decision.emit(Planned(action.seat, tuple(decision.setup.game.read_action(move).to_json() for move in action.moves)))
    automatic = decision.room.automatic_move
    if action.moves and action.seat in decision.room.waiting.on_turn and not (automatic and automatic.planned):
        raise Refusal("illegal", t("Your plan’s first move does not fit now. Play this turn yourself."))


def _own_player(decision: RoomDecision, action: a.OnSeat) -> Person:
    if action.seat not in decision.setup.seats_of(decision.device):
        raise Refusal("forbidden", t("That seat is not yours."))
    if not decision.setup.game.has_autoplay:
        raise Refusal("illegal", t("In this game, every move is the player’s own to make."))
    return decision.player_in(action)


def make_automatic_move(decision: RoomDecision) -> None:
    """A forced move that is not the plan's next means that things have changed, and ends the plan."""
    move = decision.room.automatic_move
    assert move
    decision.play(decision.setup.game.decide(decision.game_in_hand(), move.seat, move.action, decision.moment.chance))
    if decision.room.play and (moves := decision.room.play.plans.get(move.seat)):
        decision.emit(Planned(move.seat, moves[1:] if move.planned else ()))
