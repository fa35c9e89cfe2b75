"""The seats' names, and their order."""

from cantina.core.errors import Refusal
from cantina.rooms import actions as a
from cantina.rooms import events as e
from cantina.rooms.commands.seating import must_be_free
from cantina.rooms.decision import Draft


def rename(draft: Draft, action: a.Rename) -> None:
    player = draft.own_player_in(action, "rename another player")
    if player.member and draft.table.parent:
        raise Refusal("illegal", f"{player.name}’s name comes from the {draft.table.parent.kind}. Change it there.")
    must_be_free(draft, action.name, but=player)
    draft.tell(e.Renamed(player.id, action.name))


def reorder(draft: Draft, order: list[int]) -> None:
    draft.must_be_host("change the order")
    draft.must_be_in_lobby("change the order")
    seats = draft.table.seats
    if sorted(order) != list(range(len(seats))):
        raise Refusal("illegal", f"The order must name each of the {len(seats)} seats once.")
    draft.tell(e.Rearranged(tuple(seats[number].player for number in order)))
