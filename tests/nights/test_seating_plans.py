"""Planning all of a night's sittings together."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from cantina.nights.seating import Plan, Unmet, Wishes, plan, table_sizes
from cantina.nights.seating.designs import design
from tests.nights.test_seating import people, repeats

# By table size and guests: the most sittings that are known to need no second meeting. One more is known for 33 in
# threes and for 32 and 40 in fours, which the planner does not find.
KNOWN = {
    2: {count: count - 1 for count in range(4, 22, 2)},
    3: {9: 4, 12: 4, 15: 7, 18: 8, 21: 10, 24: 11, 27: 13, 30: 14, 33: 15, 36: 17, 39: 19},
    4: {16: 5, 20: 5, 24: 7, 28: 9, 32: 9, 36: 11, 40: 12},
    5: {25: 6, 30: 6, 35: 7, 40: 8},
    6: {36: 3},
}
SIZES = [(count, size, most) for size, row in KNOWN.items() for count, most in row.items()]


def planned(count, size, sittings, seed=1, guests=None, past=(), phoneless=(), keep=None, **wishes):
    sizes = [table_sizes(count, size, range(2, 13))] * sittings
    return plan(sizes, guests or people(count), past, Wishes(**wishes), phoneless, Random(seed), keep)


def couples(count):
    return list(zip(people(count)[::2], people(count)[1::2], strict=True))


def table_of(guest, tables):
    return next(number for number, table in enumerate(tables) if guest in table)


@pytest.mark.parametrize(("count", "size", "most"), SIZES)
def test_nobody_meets_twice_where_that_is_known_to_be_possible(count, size, most):
    for sittings in range(2, most + 1):
        made = planned(count, size, sittings, seed=sittings, phoneless=people(count)[::3])
        assert (len(made.sittings), repeats(made.sittings), made.repeats) == (sittings, 0, 0)


@pytest.mark.parametrize(("count", "size", "most"), [each for each in SIZES if each[1] > 2])
def test_nor_do_they_with_some_chairs_empty(count, size, most):
    assert repeats(planned(count - 1, size, most).sittings) == 0
    for empty in range(2, size):
        assert repeats(planned(count - empty, size, min(most - 1, 5)).sittings) == 0


def test_every_design_seats_everyone_once_a_sitting_and_no_pair_twice():
    for tables in range(1, 33):
        for size in range(1, min(8, 128 // tables) + 1):
            sittings = design(tables, size)
            assert repeats(sittings) == 0
            for sitting in sittings:
                assert sorted(sum(sitting, [])) == list(range(tables * size))  # noqa: RUF017
                assert set(map(len, sitting)) == {size}


@pytest.mark.parametrize(("count", "sittings"), [(16, 4), (24, 5), (40, 6)])
def test_couples_are_kept_apart_and_still_nobody_meets_twice(count, sittings):
    for seed in range(5):
        made = planned(count, 4, sittings, seed, apart=couples(count))
        assert (repeats(made.sittings), made.unmet) == (0, ())
        assert all(table_of(a, tables) != table_of(b, tables) for a, b in couples(count) for tables in made.sittings)


def test_those_who_stay_or_keep_together_do_and_meet_nobody_else_twice():
    made = planned(24, 4, 4, together=[("g0", "g1"), ("g2", "g3")], staying={"g0": 5, "g9": 2})
    for tables in made.sittings:
        assert [table_of(guest, tables) for guest in ("g0", "g1", "g9")] == [5, 5, 2]
        assert table_of("g2", tables) == table_of("g3", tables)
    assert (made.unmet, made.repeats, repeats(made.sittings)) == ((), 0, 2 * 3)


@pytest.mark.parametrize(
    ("wishes", "unmet"),
    [
        ({"apart": [people(4)]}, Unmet("apart", tuple(people(4)))),
        ({"together": [people(5)]}, Unmet("together", tuple(people(5)))),
        ({"together": [("g0", "g1"), ("g1", "g2")], "apart": [("g0", "g2")]}, Unmet("together", ("g1", "g2"))),
        ({"staying": {"g0": 3}}, Unmet("staying", ("g0",))),
        ({"staying": {"g0": 0, "g1": 1}, "together": [("g0", "g1")]}, Unmet("together", ("g0", "g1"))),
        ({"staying": dict.fromkeys(people(5), 1)}, Unmet("staying", ("g4",))),
    ],
)
def test_an_impossible_wish_is_named_and_the_others_are_met(wishes, unmet):
    wishes = wishes | {"apart": [*wishes.get("apart", []), ("g10", "g11"), ("g9", "gone home")]}
    assert planned(12, 4, 2, **wishes).unmet == (unmet,)


def test_a_plan_that_needs_no_mending_stays_as_it_is():
    first = planned(24, 4, 5, phoneless=people(8))
    rest = Plan(first.sittings[2:])
    past = [table for tables in first.sittings[:2] for table in tables]
    assert planned(24, 4, 3, seed=2, past=past, phoneless=people(8), keep=rest).sittings == rest.sittings


@pytest.mark.parametrize("guests", [people(22), people(24), [*people(22), "late"]], ids=["leaver", "late", "both"])
def test_a_leaver_or_a_latecomer_moves_nobody_else(guests):
    first = planned(23, 4, 5)
    mended = planned(len(guests), 4, 4, guests=guests, past=first.sittings[0], keep=Plan(first.sittings[1:]))
    assert repeats([first.sittings[0], *mended.sittings]) == 0
    stayers = set(guests) & set(people(23))
    before_and_after = zip(first.sittings[1:], mended.sittings, strict=True)
    moved = sum(table_of(guest, old) != table_of(guest, new) for old, new in before_and_after for guest in stayers)
    # Where the leaver's table was the short one already, somebody has to fill it.
    assert moved <= 4


@pytest.mark.parametrize("seed", range(12))
def test_any_night_with_any_wishes_is_seated_and_reported_truly(seed):
    luck, made = Random(seed), None
    for _ in range(2):
        guests = luck.sample(people(20), luck.randint(2, 18))
        sizes = table_sizes(len(guests), luck.randint(2, 6), luck.choice([range(2, 9), range(2, 3)]))
        apart, together = ([luck.sample(people(20), luck.randint(2, 4)) for _ in range(3)] for _ in range(2))
        staying = {guest: luck.randrange(4) for guest in luck.sample(guests, 2)}
        made = plan([sizes] * 2, guests, [], Wishes(apart, together, staying), guests[::2], luck, made)
        unmet = {(each.wish, frozenset(each.guests)) for each in made.unmet}
        for tables in made.sittings:
            assert sorted(map(len, tables)) == sorted(sizes)
            seated = Counter(guest for table in tables for guest in table)
            assert (seated.keys() <= set(guests), max(seated.values())) == (True, 1)
            for kind, groups in ("apart", apart), ("together", together):
                for group in groups:
                    pairs = combinations(seated.keys() & group, 2)
                    met = all((table_of(a, tables) == table_of(b, tables)) == (kind == "together") for a, b in pairs)
                    assert met or (kind, frozenset(group) & set(guests)) in unmet
