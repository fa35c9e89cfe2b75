"""From the entry fees to what goes in each envelope."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from cantina.core.money import digits
from cantina.nights.model import Guest, Night
from cantina.nights.standings import Rank


@dataclass(frozen=True, slots=True, kw_only=True)
class Pool:
    """`fees` is `hall`, the `envelopes` and `left_over` added up."""

    fees: int
    unpaid: int
    """The part of `fees` that is still to be collected."""
    hall: int
    by_place: tuple[int, ...]
    """The prizes if nobody ties."""
    envelopes: Mapping[str, int]
    """By guest, as the standings are now."""
    left_over: int


def entrants(night: Night) -> list[Guest]:
    """Whoever has paid, has played, or is here to play."""
    played = frozenset().union(*(sitting.guests for sitting in night.sittings))
    waiting = not night.ended
    return [each for each in night.guests.values() if each.paid or each.id in played or (waiting and each.to_seat)]


def pool(night: Night, ranks: Sequence[Rank]) -> Pool:
    plan, entered = night.plan, entrants(night)
    fees, whole = plan.fee * len(entered), 10 ** digits(plan.currency)
    hall = min(plan.hall, fees)
    percentages = plan.prizes[: len(ranks) if night.ended else len(entered)]
    # A pool too small for the chosen note is still paid out.
    units = [unit for unit in (plan.note, whole, 1) if unit]
    unit = next((each for each in units if fees - hall >= each * len(percentages)), 1)
    by_place = split(fees - hall, percentages, unit)
    envelopes: dict[str, int] = {}
    for place, group in groupby(ranks, lambda rank: rank.place):
        level = [rank.guest for rank in group]
        share = sum(by_place[place - 1 : place - 1 + len(level)]) // len(level)
        if amount := next((share - share % each for each in (unit, whole, 1) if each <= min(share, unit)), 0):
            envelopes |= dict.fromkeys(level, amount)
    return Pool(
        fees=fees,
        unpaid=plan.fee * sum(not guest.paid for guest in entered),
        hall=hall,
        by_place=by_place,
        envelopes=envelopes,
        left_over=fees - hall - sum(envelopes.values()),
    )


def split(amount: int, percentages: Sequence[int], unit: int) -> tuple[int, ...]:
    """In whole units. Those left after rounding down go to the largest remainders, and then to the better places.

    >>> split(200, (50, 30, 20), 5), split(110, (50, 30, 20), 5), split(100, (50, 30), 1)
    ((100, 60, 40), (55, 35, 20), (63, 37))
    """
    units = amount // unit
    shares = [divmod(units * each, sum(percentages)) for each in percentages]
    spare = units - sum(whole for whole, _ in shares)
    favoured = sorted(range(len(shares)), key=lambda place: -shares[place][1])[:spare]
    return tuple((whole + (place in favoured)) * unit for place, (whole, _) in enumerate(shares))
