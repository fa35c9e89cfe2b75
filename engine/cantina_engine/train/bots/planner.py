"""The expert's plan for a hand: a chain for its own train, and spare tiles to shed elsewhere.

Costs are in no unit; only their proportions matter. They were fitted by playing four-handed classic rounds.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cantina_engine.train.tiles import Tile, is_double

SPARE = 17.6
"""For each spare tile, which needs a turn and some luck."""
SPARE_PER_TURN_LEFT = 2.5
"""The more time there is, the more it matters to have a way out for every tile, and the less its pips do."""
SPARE_PER_POINT = 1.57
TURN = 7.0
"""For each turn that the chain takes. A double takes none of its own."""
LATE_PER_POINT = 0.56
"""For points in the chain, in proportion to how far down it they lie."""
TOO_LATE_PER_POINT = 1.12
"""For points that somebody could go out ahead of."""
LAST_CHANCE_PER_POINT = 3.0
"""For every point held while an opponent could go out on their next turn."""


@dataclass(frozen=True)
class Plan:
    chain: tuple[Tile, ...]
    spares: tuple[Tile, ...]
    cost: float


class Planner:
    def __init__(self, points: Mapping[Tile, int], turns_left: int, most_steps: int) -> None:
        """`turns_left` is how soon an opponent could go out; a search stops after trying `most_steps` chains."""
        self.points = points
        self.most_steps = most_steps
        spare = SPARE + SPARE_PER_TURN_LEFT * turns_left
        self.per_point_held = LAST_CHANCE_PER_POINT * (turns_left == 1)
        self.as_spare = {tile: spare + SPARE_PER_POINT * worth for tile, worth in points.items()}
        self.per_point_at = [
            LATE_PER_POINT * turn / (turn + turns_left) + TOO_LATE_PER_POINT * (turn >= turns_left)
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
                saved = self.as_spare[tile] - self.points[tile] * self.per_point_at[turn] - TURN * turns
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
