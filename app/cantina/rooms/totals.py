"""A room's money over all its games, as its frames show it."""

from collections.abc import Mapping
from functools import lru_cache

from cantina.core.names import name_order
from cantina.core.settling import Plan, settle
from cantina.rooms.model import Room
from cantina.rooms.protocol import Net, Payment
from cantina.rooms.setup import RoomSetup


def nets_of(setup: RoomSetup, nets: Mapping[str, int]) -> list[Net]:
    people = sorted((setup.people[player] for player in nets), key=lambda each: (-nets[each.id], name_order(each.name)))
    return [
        Net(player=each.id, name=each.name, colour=each.colour, seat=setup.seat_of(each.id), net=nets[each.id])
        for each in people
    ]


def payments_of(room: Room) -> list[Payment]:
    if room.setup.parent:
        return []
    paid = room.cash_nets()
    owed = tuple((player, net - paid.get(player, 0)) for player, net in room.nets().items())
    return [{"from": debt.payer, "to": debt.payee, "amount": debt.amount} for debt in _settled(owed)]


# Every arrival, and every frame of a replay, asks again for the same.
@lru_cache(256)
def _settled(owed: tuple[tuple[str, int], ...]) -> Plan:
    return settle(dict(owed))
