import random
from collections import Counter

import pytest

from cantina_engine.train import longest_train
from cantina_engine.train.tiles import full_set, upright
from tests.engine.train.tables import tiles


def by_trying_everything(hand, end):
    """(tiles, pips) of the best chain."""
    best = (0, 0)
    for place, tile in enumerate(hand):
        if end in tile:
            count, pips = by_trying_everything(hand[:place] + hand[place + 1 :], sum(tile) - end)
            best = max(best, (count + 1, pips + sum(tile)))
    return best


def measured(hand, start):
    chain = longest_train(hand, start)
    assert [inner for inner, _ in chain] == [start, *(outer for _, outer in chain)][:-1]
    assert Counter(map(upright, chain)) <= Counter(map(upright, hand))
    return len(chain), sum(map(sum, chain))


@pytest.mark.parametrize(("highest", "most"), [(4, 10), (6, 12), (9, 16), (12, 19), (15, 22)])
def test_it_agrees_with_trying_everything(highest, most):
    rng = random.Random(highest)
    for _ in range(300):
        hand = rng.sample(full_set(highest), rng.randint(most // 2, most))
        start = rng.randint(0, highest)
        assert measured(hand, start) == by_trying_everything(hand, start), (hand, start)


def test_tiles_from_two_sets_may_repeat():
    rng = random.Random(0)
    for _ in range(200):
        hand = rng.choices(full_set(5), k=8)
        assert measured(hand, 0) == by_trying_everything(hand, 0), hand


def test_it_crosses_a_bridge_that_evening_the_numbers_would_drop():
    hand = tiles("0-1 1-2 2-0 2-3 3-4 4-5 5-3 4-4 5-5 0-9")
    assert measured(hand, 9) == by_trying_everything(hand, 9)


@pytest.mark.parametrize(("highest", "count"), [(6, 28), (9, 51), (12, 91), (15, 129)])
def test_whole_sets(highest, count):
    """An even set makes one ring. In an odd set all numbers but the two ends must lose a tile, in pairs."""
    assert measured(full_set(highest), highest)[0] == count


def test_nothing_fits():
    assert longest_train([], 3) == longest_train([[1, 2]], 3) == []


def test_a_negative_number_is_refused():
    with pytest.raises(ValueError, match="negative"):
        longest_train([(1, -2)], 1)
