"""The seats' names, their order, and the phones that they are played on."""

from cantina.core.errors import Refusal
from cantina.rooms import actions as a
from cantina.rooms import events as e
from cantina.rooms.commands.seating import must_be_free
from cantina.rooms.decision import RoomDecision
from cantina.rooms.setup import Person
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


def move_to_phone(decision: RoomDecision, action: a.MoveToPhone) -> None:
    decision.must_be_host(t("Only the host can move a player to another phone."))
    player = _seated(decision, action)
    keeper = decision.must_be_here() if action.to is None else _seated(decision, a.OnSeat(seat=action.to))
    if player.bot:
        raise Refusal("illegal", t("{name} is a bot, and needs no phone.", name=player.name))
    if keeper is player or (player.devices and not player.keeper):
        raise Refusal("illegal", t("Only a player with no phone can be moved, and only to somebody else’s."))
    if not keeper.devices:
        raise Refusal("illegal", t("{name} has no phone here.", name=keeper.name))
    if keeper.id != player.keeper:
        if player.key:
            # The phone that they leave made it.
            decision.emit(e.LinkChanged(player.id, None))
        decision.emit(e.PhonesChanged(player.id, player.devices, keeper.id))


def _seated(decision: RoomDecision, action: a.OnSeat) -> Person:
    player = decision.player_in(action)
    if decision.setup.seat_of(player.id) is None:
        raise Refusal("illegal", t("{name} no longer has a seat.", name=player.name))
    return player
