"""The longest chain in a hand, exactly.

Numbers are points and tiles are lines between them, so a chain is a trail. Trying every trail takes for ever in a big
hand, so the search is for the tiles to leave out. What is kept is a chain when it hangs together and every number
but its two ends comes up an even number of times. The cheapest way to make the numbers even is to pair off the odd
ones along shortest paths. That may cut the tiles in two, and only then is there anything to branch on.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import inf

from cantina_engine.train.tiles import Tile, is_double, laid_on

Places = frozenset[int]
"""Some of the tiles, by their places in the hand."""


def longest_train(tiles: Iterable[Sequence[int]], start: int) -> list[Tile]:
    """The chain from `start` with the most tiles and, among those, the most pips, in playing order.

    >>> longest_train([(5, 12), (12, 1), (5, 5), (3, 5), (9, 8)], 12)
    [(12, 5), (5, 5), (5, 3)]
    """
    hand = [(one, other) for one, other in tiles]
    if any(number < 0 for tile in hand for number in tile):
        # untranslated: only a programmer can pass such a tile
        raise ValueError("A tile's numbers cannot be negative.")
    return _Search(hand, start, branches=inf).chain()


def good_train(hand: Sequence[Tile], start: int) -> list[Tile]:
    """As `longest_train`, but in bounded time: on a rare hard hand it settles for the best found so far."""
    return _Search(hand, start, branches=25).chain()


class _Search:
    def __init__(self, hand: Sequence[Tile], start: int, branches: float) -> None:
        self.hand = hand
        self.start = start
        self.branches_left = branches
        one_tile = 1 + sum(map(sum, hand))  # outweighs any number of pips
        self.worths = [one_tile + sum(tile) for tile in hand]
        self.best: Places = frozenset()

    def chain(self) -> list[Tile]:
        self.explore(frozenset(range(len(self.hand))), frozenset())
        return _in_order([self.hand[place] for place in sorted(self.best)], self.start)

    def worth(self, places: Places) -> int:
        return sum(self.worths[place] for place in places)

    def explore(self, allowed: Places, required: Places) -> None:
        """Improve on the best chain, among those of `allowed` tiles that use all the `required` ones."""
        if self.branches_left <= 0:
            return
        self.branches_left -= 1
        allowed, _ = self.joined_to_start(allowed)
        if not required <= allowed or self.worth(allowed) <= self.worth(self.best):
            return
        left_out = self.cheapest_to_leave_out(allowed, required)
        if left_out is None:
            return
        ceiling = self.worth(allowed - left_out)
        chain, numbers = self.joined_to_start(allowed - left_out)
        self.best = max(self.best, chain, key=self.worth)
        # A better chain either takes one of the tiles that lead out of this one's numbers, or stays among them.
        for place in sorted(left_out):
            if ceiling > self.worth(self.best) and len(numbers.intersection(self.hand[place])) == 1:
                self.explore(allowed, required | {place})
                allowed -= {place}
        if ceiling > self.worth(self.best):
            self.explore(allowed, required)

    def joined_to_start(self, places: Places) -> tuple[Places, set[int]]:
        numbers = {self.start}
        joined: set[int] = set()
        while touching := [place for place in places - joined if not numbers.isdisjoint(self.hand[place])]:
            joined.update(touching)
            numbers.update(*(self.hand[place] for place in touching))
        return frozenset(joined), numbers

    def cheapest_to_leave_out(self, allowed: Places, required: Places) -> Places | None:
        """The tiles without which every number is even, apart from the start and one free end."""
        odd = {self.start}
        for place in allowed:
            for number in self.hand[place]:
                odd ^= {number}
        paths = {number: self.paths_from(number, allowed - required) for number in odd}

        @cache
        def pair_off(numbers: tuple[int, ...]) -> tuple[float, Places]:
            if len(numbers) < 2:
                return 0, frozenset()
            first, rest = numbers[0], numbers[1:]
            least, left_out = pair_off(rest) if len(numbers) % 2 else (inf, frozenset())
            for index, partner in enumerate(rest):
                cost, path = paths[first].get(partner, (inf, frozenset()))
                if cost < least:
                    rest_cost, rest_left_out = pair_off(rest[:index] + rest[index + 1 :])
                    if cost + rest_cost < least:
                        least, left_out = cost + rest_cost, path ^ rest_left_out
            return least, left_out

        cost, left_out = pair_off(tuple(sorted(odd)))
        return left_out if cost < inf else None

    def paths_from(self, source: int, places: Places) -> dict[int, tuple[float, Places]]:
        """The cheapest path to each number, with its cost. Fewer tiles always cost less, so paths grow in step."""
        found: dict[int, tuple[float, Places]] = {}
        edge: dict[int, tuple[float, Places]] = {source: (0, frozenset())}
        while edge:
            found |= edge
            further: dict[int, tuple[float, Places]] = {}
            for place in places:
                for near, far in (self.hand[place], self.hand[place][::-1]):
                    if near in edge and far not in found:
                        cost = edge[near][0] + self.worths[place]
                        if far not in further or cost < further[far][0]:
                            further[far] = cost, edge[near][1] | {place}
            edge = further
        return found


def _in_order(tiles: Sequence[Tile], start: int) -> list[Tile]:
    """Lay out tiles that are known to make one chain, by Hierholzer's method, with each double as early as it fits."""
    unused = sorted(tiles, key=lambda tile: (not is_double(tile), -sum(tile)))
    walk: list[Tile] = []
    backwards: list[Tile] = []
    while unused or walk:
        end = walk[-1][1] if walk else start
        if tile := next((tile for tile in unused if end in tile), None):
            unused.remove(tile)
            walk.append(laid_on(end, tile))
        else:
            backwards.append(walk.pop())
    return backwards[::-1]
