"""Who pays whom: the fewest payments that clear every balance.

A group whose balances add up to zero settles in one payment fewer than it has people, so the fewest payments come
from splitting everyone into the most such groups.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

MOST_EXACT = 16


@dataclass(frozen=True, slots=True)
class Debt:
    payer: str
    payee: str
    amount: int


Plan = tuple[Debt, ...]


def settle(balances: Mapping[str, int]) -> Plan:
    """The fewest payments for up to `MOST_EXACT` open balances, and at most one fewer than their number beyond.

    >>> settle({"Ana": 30, "Luis": -30, "Sam": 0})
    (Debt(payer='Luis', payee='Ana', amount=30),)
    """
    pairs, rest = _equal_and_opposite(balances)
    groups = _most_groups(rest, [balances[member] for member in rest]) if len(rest) <= MOST_EXACT else [rest]
    return tuple(debt for group in [*pairs, *groups] for debt in largest_first({m: balances[m] for m in group}))


def after_payment(plan: Plan, paid: Debt, balances: Mapping[str, int]) -> Plan:
    """`balances` include the payment. One that was suggested, whole or in part, leaves the others as they were."""
    suggested = next((debt for debt in plan if (debt.payer, debt.payee) == (paid.payer, paid.payee)), None)
    if suggested == paid:
        return tuple(debt for debt in plan if debt is not suggested)
    fresh = settle(balances)
    if suggested is None or paid.amount > suggested.amount or len(fresh) < len(plan):
        return fresh
    return tuple(replace(debt, amount=debt.amount - paid.amount) if debt is suggested else debt for debt in plan)


def largest_first(balances: Mapping[str, int]) -> Iterator[Debt]:
    """Each payment clears a balance, and the last clears two."""
    left = {member: amount for member, amount in balances.items() if amount}
    while left:
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[payer], left[payee])
        if amount <= 0:
            # untranslated: only a bug gets here
            raise ValueError(f"The balances add up to {sum(left.values())}, not 0.")
        yield Debt(payer, payee, amount)
        for member, change in (payer, amount), (payee, -amount):
            left[member] += change
            if not left[member]:
                del left[member]


def _equal_and_opposite(balances: Mapping[str, int]) -> tuple[list[list[str]], list[str]]:
    """Such a pair is a group of some best split, so taking it first loses nothing."""
    pairs = []
    unpaired: defaultdict[int, list[str]] = defaultdict(list)
    for member, amount in balances.items():
        if amount and unpaired[-amount]:
            pairs.append([unpaired[-amount].pop(0), member])
        elif amount:
            unpaired[amount].append(member)
    return pairs, [member for members in unpaired.values() for member in members]


def _most_groups(members: Sequence[str], amounts: Sequence[int]) -> Iterator[list[str]]:
    """A subset of the members is a bit mask, and a family of subsets is an integer with a bit for each mask.

    One operation on such an integer deals with all 65,536 subsets, which makes this a hundred times faster than a loop.
    """
    everyone = (1 << len(members)) - 1
    balanced = _balanced_subsets(amounts)
    lacking = [_subsets_of(everyone ^ (1 << member)) for member in range(len(members))]
    # `splits[n]` holds the subsets that can be split into n groups. No groups make only the empty one.
    splits = [1]
    while larger := balanced & _strict_supersets(splits[-1], lacking):
        splits.append(larger)
    whole = everyone
    for family in reversed(splits[:-1]):
        inner = ((family & _subsets_of(whole)) & ~(1 << whole)).bit_length() - 1
        yield [member for place, member in enumerate(members) if (whole ^ inner) >> place & 1]
        whole = inner


def _balanced_subsets(amounts: Sequence[int]) -> int:
    low, high = (_subset_sums(half) for half in (amounts[: len(amounts) // 2], amounts[len(amounts) // 2 :]))
    low_by_sum: defaultdict[int, int] = defaultdict(int)
    for mask, total in enumerate(low):
        low_by_sum[total] |= 1 << mask
    return sum(low_by_sum[-total] << (mask * len(low)) for mask, total in enumerate(high))


def _subset_sums(amounts: Sequence[int]) -> list[int]:
    sums = [0]
    for amount in amounts:
        sums += [total + amount for total in sums]
    return sums


def _subsets_of(mask: int) -> int:
    family = 1
    for member in range(mask.bit_length()):
        if mask >> member & 1:
            family |= family << (1 << member)
    return family


def _strict_supersets(family: int, lacking: Sequence[int]) -> int:
    grown = 0
    for member, without in enumerate(lacking):
        grown |= ((family | grown) & without) << (1 << member)
    return grown
