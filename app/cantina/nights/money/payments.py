"""Who pays whom once a night for money has finished, and what goes into its club's ledger instead."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cantina.core.settling import Debt, settle
from cantina.nights.model import Night
from cantina.nights.standings import Rank


@dataclass(frozen=True, slots=True)
class Settlement:
    """For each guest, what they are handed in `cash`, what is `booked` and earlier payments add up to their net."""

    cash: tuple[Debt, ...] = ()
    booked: tuple[tuple[str, int], ...] = ()
    """By guest. It adds up to zero."""


def settlement(night: Night, ranks: Sequence[Rank]) -> Settlement:
    if not (night.ended and night.plan.definition.for_money) or night.tables_in_play():
        return Settlement()
    due = Counter({rank.guest: rank.total for rank in ranks})
    for each in night.earlier_payments:
        if each.paid:
            due.update({each.payer: each.amount, each.payee: -each.amount})
    nets = {guest: net for guest, net in due.items() if net}
    if not night.into_the_books:
        return Settlement(settle(nets))
    members = {guest: net for guest, net in nets.items() if night.guests[guest].member}
    outsiders = {guest: net for guest, net in nets.items() if guest not in members}
    in_cash = _cover(sum(outsiders.values()), members)
    booked = ((guest, net - in_cash.get(guest, 0)) for guest, net in members.items())
    return Settlement(settle(outsiders | in_cash), tuple(each for each in booked if each[1]))


def _cover(outsiders_net: int, members: Mapping[str, int]) -> dict[str, int]:
    """A ledger holds members alone, so the members who won or lost most settle with the outsiders in cash.

    >>> _cover(-25, {"Ana": 20, "Luis": 10, "Sam": -5})
    {'Ana': 20, 'Luis': 5}
    """
    sign, left, parts = (-1 if outsiders_net > 0 else 1), abs(outsiders_net), {}
    for guest in sorted(members, key=lambda guest: -sign * members[guest]):
        if part := min(left, max(0, sign * members[guest])):
            parts[guest], left = sign * part, left - part
    return parts
