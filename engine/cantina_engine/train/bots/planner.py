"""The expert's plan for a hand: a chain for its own train, and spare tiles to shed elsewhere."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cantina_engine.train.bots.weights import Weights
from cantina_engine.train.chains import good_train
from cantina_engine.train.tiles import Tile, is_double, upright


@dataclass(frozen=True)
class Plan:
    chain: tuple[Tile, ...]
    spares: tuple[Tile, ...]
    cost: float


class Planner:
    def __init__(self, weights: Weights, points: Mapping[Tile, int], turns_left: int, most_steps: int) -> None:
        """`turns_left` is how soon an opponent could go out; a search stops after trying `most_steps` chains."""
        self.weights = weights
        self.points = points
        self.most_steps = most_steps
        spare = weights.spare + weights.spare_per_turn_left * turns_left
        self.per_point_held = weights.last_chance_per_point * (turns_left == 1)
        self.as_spare = {
            tile: spare + weights.spare_per_point * worth + weights.spare_double * is_double(tile)
            for tile, worth in points.items()
        }
        self.per_point_at = [
            weights.late_per_point * turn / (turn + turns_left) + weights.too_late_per_point * (turn >= turns_left)
            for turn in range(1, len(points) + 1)
        ]

    def plan(self, hand: Sequence[Tile], end: int) -> Plan:
        """The cheapest way found to split the hand into a chain from `end`, and spares."""
        fitting = _by_number(hand)
        chain: dict[Tile, None] = {}  # in order, and quick to look in
        best: tuple[float, tuple[Tile, ...]] = (0.0, ())
        steps = 0

        def extend(end: int, turn: int, saving: float) -> None:
            nonlocal best, steps
            steps += 1
            if saving > best[0]:
                best = saving, tuple(chain)
            for tile in fitting[end]:
                if tile in chain or steps > self.most_steps:
                    continue
                outer = tile[0] + tile[1] - end
                turns = outer != end
                saved = self.as_spare[tile] - self.points[tile] * self.per_point_at[turn] - self.weights.turn * turns
                chain[tile] = None
                extend(outer, turn + turns, saving + saved)
                chain.popitem()
                if not turns:
                    break  # a double that fits is never worth passing by

        extend(end, 0, 0.0)
        saving, found = best
        spares = tuple(tile for tile in hand if tile not in found)
        cost = sum(self.as_spare[tile] + self.per_point_held * self.points[tile] for tile in hand)
        return Plan(found, spares, cost - saving)


def opening_chain(
    weights: Weights, points: Mapping[Tile, int], end: int, mexican_end: int, most_steps: int
) -> list[Tile]:
    """The chain that leaves the cheapest hand, where all of it is laid at once. `points` is by tile in hand."""
    fitting, chain = _by_number(list(points)), dict[Tile, None]()
    found = [[upright(tile) for tile in good_train(list(points), end)]]

    def extend(end: int) -> None:
        nonlocal most_steps
        most_steps -= 1
        onward = [tile for tile in fitting[end] if tile not in chain]
        if not onward:
            found.append(list(chain))
        for tile in onward[:1] if onward and is_double(onward[0]) else onward:
            if most_steps > 0:
                chain[tile] = None
                extend(tile[0] + tile[1] - end)
                chain.popitem()

    def cost(laid: list[Tile]) -> float:
        left = [tile for tile in points if tile not in laid]
        held = sum(weights.left_from_chain + points[tile] + weights.spare_double * is_double(tile) for tile in left)
        return held + weights.spare_fits_mexican * any(mexican_end in tile for tile in left)

    extend(end)
    near_enough = max(map(len, found)) - 1
    return min((laid for laid in found if laid and len(laid) >= near_enough), key=cost)


def _by_number(hand: Sequence[Tile]) -> Mapping[int, list[Tile]]:
    """The tiles with each number: its double, then those with most ways onward, which suits a search cut short."""
    fitting: dict[int, list[Tile]] = defaultdict(list)
    for tile in hand:
        for number in set(tile):
            fitting[number].append(tile)
    held = {number: len(tiles) for number, tiles in fitting.items()}
    for tiles in fitting.values():
        tiles.sort(key=lambda tile: (not is_double(tile), -held[tile[0]] - held[tile[1]]))
    return fitting
