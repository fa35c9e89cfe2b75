import random
from collections import Counter

import pytest

from cantina.core.settling import Debt, after_payment, settle


def balances_of(amounts):
    return {f"m{n}": amount for n, amount in enumerate([*amounts, -sum(amounts)])}


def paid(balances, *debts):
    left = Counter(balances)
    for debt in debts:
        assert debt.amount > 0
        left[debt.payer] += debt.amount
        left[debt.payee] -= debt.amount
    return left


def fewest(balances):
    """The textbook way: every order in which people could be taken, one subset at a time."""
    amounts = [amount for amount in balances.values() if amount]
    sums, groups = [0], [0]
    for subset in range(1, 2 ** len(amounts)):
        inside = [n for n in range(len(amounts)) if subset >> n & 1]
        sums.append(sums[subset ^ 1 << inside[0]] + amounts[inside[0]])
        groups.append(max(groups[subset ^ 1 << n] for n in inside) + (sums[subset] == 0))
    return len(amounts) - groups[-1]


@pytest.mark.parametrize(("people", "cases"), [(1, 1), (2, 20), (5, 200), (8, 200), (11, 40), (16, 3)])
def test_the_plan_clears_everyone_in_the_fewest_payments(people, cases):
    chance = random.Random(people)
    for _ in range(cases):
        spread = chance.choice([4, 15, 60]) * (3 if people == 16 else 1)
        balances = balances_of([chance.randint(-spread, spread) for _ in range(people - 1)])
        plan = settle(balances)
        assert not any(paid(balances, *plan).values())
        assert len(plan) == fewest(balances), balances
        assert all(balances[debt.payer] < 0 < balances[debt.payee] for debt in plan)


def test_sixteen_balances_with_no_equal_pair_split_into_their_groups():
    groups = [[1, 2, -3], [10, 30, -40], [-100, -500, 600], [1000, 7000, -8000], [10**5, 10**5, 10**5, -3 * 10**5]]
    amounts = [amount for group in groups for amount in group]
    random.Random(1).shuffle(amounts)
    assert len(settle({f"m{n}": amount for n, amount in enumerate(amounts)})) == 11


@pytest.mark.parametrize("people", [17, 30, 200])
def test_beyond_sixteen_it_takes_at_most_one_fewer_than_there_are_people(people):
    chance = random.Random(people)
    balances = balances_of([chance.randint(-(10**12), 10**12) for _ in range(people - 1)])
    plan = settle(balances)
    assert not any(paid(balances, *plan).values())
    assert len(plan) <= people - 1


def test_any_payment_leaves_a_fewest_plan_and_a_suggested_one_changes_no_other():
    chance = random.Random(7)
    for _ in range(150):
        balances = balances_of([chance.randint(-9, 9) for _ in range(6)])
        plan = settle(balances)
        while plan:
            suggested = chance.choice(plan)
            amount = chance.choice([suggested.amount, suggested.amount, chance.randint(1, 10)])
            payment = Debt(suggested.payer, suggested.payee, amount)
            balances = paid(balances, payment)
            before, plan = plan, after_payment(plan, payment, balances)
            assert not any(paid(balances, *plan).values())
            assert len(plan) == fewest(balances)
            if payment == suggested:
                assert list(plan) == [debt for debt in before if debt != payment]
