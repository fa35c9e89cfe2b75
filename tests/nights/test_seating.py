from collections import Counter
from itertools import combinations
from random import Random

import pytest

from cantina.nights.seating import Wishes, plan, table_sizes
from cantina_engine import definitions

HEAD_COUNTS = range(2, 65)
LIMITS = {game.seat_range(each.rules()) for each in definitions().values() for game in each.modes.values()} | {
    range(2, 5)
}


def people(count):
    return [f"g{number}" for number in range(count)]


def repeats(sittings):
    pairs = Counter(pair for tables in sittings for table in tables for pair in combinations(sorted(table), 2))
    return sum(times - 1 for times in pairs.values())


def mixed(guests, sizes, past, phoneless, luck):
    """One sitting's tables, with no wishes."""
    return plan([sizes], guests, past, Wishes(), phoneless, luck).sittings[0]


def evening(count, wanted, sittings, seed, remembering=True):
    luck, drawn = Random(seed), []
    for _ in range(sittings):
        past = [table for tables in drawn for table in tables] if remembering else []
        drawn.append(mixed(people(count), table_sizes(count, wanted, range(2, 9)), past, (), luck))
    return drawn


@pytest.mark.parametrize("fits", sorted(LIMITS, key=len), ids=str)
def test_every_head_count_is_seated_at_the_fewest_balanced_tables(fits):
    for count in HEAD_COUNTS:
        for wanted in range(2, 25):
            if count < fits[0]:
                assert table_sizes(count, wanted, fits) == []
                continue
            sizes = table_sizes(count, wanted, fits)
            assert sum(sizes) == count
            assert all(size in fits for size in sizes)
            assert max(sizes) - min(sizes) <= 1
            assert max(sizes) <= wanted or (len(sizes) + 1) * fits[0] > count
            assert (len(sizes) - 1) * min(wanted, fits[-1]) < count


def test_one_sits_out_only_where_the_rules_seat_pairs_alone():
    for count in HEAD_COUNTS:
        assert table_sizes(count, 6, range(2, 3)) == [2] * (count // 2)


def test_each_person_has_one_seat_at_every_sitting():
    for count in HEAD_COUNTS:
        for tables in evening(count, 6, 2, seed=count):
            assert sorted(person for table in tables for person in table) == sorted(people(count))
            assert list(map(len, tables)) == table_sizes(count, 6, range(2, 9))


def test_those_with_no_phone_are_spread_evenly():
    for count in HEAD_COUNTS:
        phoneless = set(people(count)[: count // 2])
        tables = mixed(people(count), table_sizes(count, 6, range(2, 9)), [], phoneless, Random(count))
        shares = [len(phoneless.intersection(table)) for table in tables]
        assert max(shares) - min(shares) <= 1


@pytest.mark.parametrize(("count", "wanted", "sittings"), [(16, 4, 2), (20, 4, 2), (32, 4, 3), (64, 6, 3)])
def test_nobody_meets_twice_where_there_is_room(count, wanted, sittings):
    assert repeats(evening(count, wanted, sittings, seed=1)) == 0
    assert repeats(evening(count, wanted, sittings, seed=1, remembering=False)) > 0


def test_two_tables_of_five_repeat_as_few_pairs_as_is_possible():
    # Each new table takes three from one old table and two from the other: 3 + 1 old pairs.
    assert {repeats(evening(10, 6, 2, seed)) for seed in range(20)} == {8}
