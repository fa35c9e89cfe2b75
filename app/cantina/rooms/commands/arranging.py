"""The seats' names, and their order."""

from cantina.core.errors import Refusal
from cantina.rooms import actions as a
from cantina.rooms import events as e
from cantina.rooms.commands.seating import must_be_free
from cantina.rooms.decision import RoomDecision
from cantina_engine.core.text import plural, t


def rename(decision: RoomDecision, action: a.Rename) -> None:
    player = decision.own_player_in(action, t("Only the host can rename another player."))
    if player.member and (parent := decision.setup.parent):
        why = parent.message(
            club=t("{name}’s name comes from the club. Change it there.", name=player.name),
            night=t("{name}’s name comes from the night. Change it there.", name=player.name),
        )
        raise Refusal("illegal", why)
    must_be_free(decision, action.name, but=player)
    decision.emit(e.Renamed(player.id, action.name))


def reorder(decision: RoomDecision, order: list[int]) -> None:
    decision.must_be_host(t("Only the host can change the order."))
    decision.must_be_in_lobby(
        started=t("The game has started, so it is too late to change the order."),
        over=t("This game is over. Call a rematch to change the order."),
    )
    seats = decision.setup.seats
    if sorted(order) != list(range(len(seats))):
        raise Refusal(
            "illegal",
            plural(
                "The order must name the {count} seat once.",
                "The order must name each of the {count} seats once.",
                len(seats),
            ),
        )
    decision.emit(e.Rearranged(tuple(seats[number].player for number in order)))
