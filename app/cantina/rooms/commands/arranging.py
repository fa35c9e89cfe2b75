"""The seats' names, and their order."""

from cantina.core.errors import Refusal
from cantina.rooms import actions as a
from cantina.rooms import events as e
from cantina.rooms.commands.seating import must_be_free
from cantina.rooms.decision import RoomDecision


def rename(decision: RoomDecision, action: a.Rename) -> None:
    player = decision.own_player_in(action, "rename another player")
    if player.member and decision.setup.parent:
        raise Refusal("illegal", f"{player.name}’s name comes from the {decision.setup.parent.kind}. Change it there.")
    must_be_free(decision, action.name, but=player)
    decision.emit(e.Renamed(player.id, action.name))


def reorder(decision: RoomDecision, order: list[int]) -> None:
    decision.must_be_host("change the order")
    decision.must_be_in_lobby("change the order")
    seats = decision.setup.seats
    if sorted(order) != list(range(len(seats))):
        raise Refusal("illegal", f"The order must name each of the {len(seats)} seats once.")
    decision.emit(e.Rearranged(tuple(seats[number].player for number in order)))
