"""The solver, against a plain search that shares no code with it."""

import random
from functools import cache
from itertools import combinations

import pytest

from cantina_engine.poker import CONTRACTS, PokerRules, find_contract, shortfall
from cantina_engine.poker.cards import DECK, without
from tests.engine.poker.tables import lay, table

LADDER = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
HOUSES = [{"aces": aces, "wilds": wilds} for aces in ("either", "high") for wilds in ("any", "half")]


def is_wild(card):
    return card == "JK" or card[0] == "2"


def partial_melds(slot, plain, aces):
    """Every group of these cards that could be in one meld."""
    if slot.kind == "set":
        pools = [[card for card in plain if card[:-1] == rank] for rank in LADDER]
    else:
        stretches = [LADDER[low : low + slot.size] for low in range(aces == "high", 15 - slot.size)]
        suits = "SHDC" if slot.kind == "straight_flush" else ["SHDC"]
        pools = [{c for c in plain if c[:-1] in ranks and c[-1] in suit} for ranks in stretches for suit in suits]
    groups = {group for pool in pools for size in range(slot.size + 1) for group in combinations(sorted(pool), size)}
    return [group for group in groups if slot.kind == "set" or len({card[:-1] for card in group}) == len(group)]


def exists(hand, contract, house, *, blanks=0, wilds=None):
    """Whether the hand makes the contract, given `blanks` more cards of its own choosing."""
    plain = tuple(sorted(card for card in hand if not is_wild(card)))
    groups = {slot: partial_melds(slot, plain, house["aces"]) for slot in set(CONTRACTS[contract])}

    @cache
    def search(slots, cards, wilds, blanks):
        if not slots:
            return True
        size = slots[0].size
        most_wilds = size // 2 if house["wilds"] == "half" else size - 1
        for group in groups[slots[0]]:
            spent = min(wilds, most_wilds, size - len(group))
            missing = size - len(group) - spent
            if missing > blanks:
                continue
            left = without(cards, group)
            if len(left) + len(group) == len(cards) and search(slots[1:], left, wilds - spent, blanks - missing):
                return True
        return False

    return search(CONTRACTS[contract], plain, len(hand) - len(plain) if wilds is None else wilds, blanks)


def awkward_hand(rng, size):
    """Few ranks and suits and many wilds, so that melds compete for the same cards."""
    low = rng.randrange(14)
    ranks = [LADDER[(low + step) % 13] for step in range(rng.choice([3, 6, 9, 13]))]
    suits = rng.sample("SHDC", rng.choice([1, 2, 4]))
    wilds = rng.choice([0.05, 0.2, 0.5])
    return ["JK" if rng.random() < wilds else rng.choice(ranks) + rng.choice(suits) for _ in range(size)]


@pytest.mark.parametrize("contract", CONTRACTS)
def test_a_contract_is_found_exactly_when_there_is_one_and_with_the_fewest_wilds(contract):
    rng, outcomes = random.Random(contract), set()
    needed = sum(slot.size for slot in CONTRACTS[contract])
    for _ in range(60):
        hand, house = awkward_hand(rng, rng.randint(needed, min(21, needed + 6))), rng.choice(HOUSES)
        found = find_contract(hand, contract, PokerRules(**house))
        assert (found is not None) == exists(hand, contract, house), (hand, house)
        outcomes.add(found is not None)
        if found:
            match = table(" ".join([*hand, "KS"]), contract=contract, **house)
            match.act(0, lay(*found))
            spent = sum(is_wild(card) for meld in found for card in meld["cards"])
            assert not spent or not exists(hand, contract, house, wilds=spent - 1), (hand, house)
    assert outcomes == {True, False}


@pytest.mark.parametrize("contract", CONTRACTS)
def test_the_shortfall_is_exact_and_so_are_the_cards_that_help(contract):
    rng = random.Random(contract)
    needed = sum(slot.size for slot in CONTRACTS[contract])
    for _ in range(14):
        hand, house = awkward_hand(rng, rng.randint(0, min(13, needed + 1))), rng.choice(HOUSES)
        rules = PokerRules(**house)
        near = shortfall(hand, contract, rules)
        assert exists(hand, contract, house, blanks=near.short), (hand, house)
        assert not exists(hand, contract, house, blanks=near.short - 1), (hand, house)
        places = [card for meld in near.melds for card in meld.cards]
        assert places.count(None) == near.short
        assert len(without(hand, places)) == len(hand) - (needed - near.short)
        cards = {card for card in DECK if card[0] != "2"}
        helps = {card for card in cards if shortfall([*hand, card], contract, rules).short < near.short}
        assert set(near.helps) == helps, (hand, house)


@pytest.mark.parametrize(
    ("hand", "contract", "wilds"),
    [
        ("7H 7S 7D 5H 6H 8H 9H 7C KS KD KC", 4, "any"),  # the run needs the very seven that a set would take
        ("9S 9H JK JK JK 2C", 1, "any"),  # a pair is split, so that each set has a card that is not wild
        ("9S 9H 9D 9C JK JK", 1, "half"),  # two pairs, not three and one
        ("AS 3S 4S 5S JK 10S JS QS KS AS", 7, "any"),  # an ace at either end
        ("3H 4H 5H 6H 7H JK JK JK JK JK", 7, "any"),  # a finished run gives up a card
    ],
)
def test_what_a_greedy_choice_would_miss_is_found(hand, contract, wilds):
    found = find_contract(hand.split(), contract, PokerRules(wilds=wilds))
    match = table(hand + " KS", contract=contract, wilds=wilds)
    match.act(0, lay(*found))
    assert match.view(0).down[0]


def test_a_card_or_contract_that_does_not_exist_is_named():
    with pytest.raises(ValueError, match="'1H' is not a card"):
        find_contract(["1H"], 1)
    with pytest.raises(ValueError, match="no contract 11"):
        shortfall(["AH"], 11)
