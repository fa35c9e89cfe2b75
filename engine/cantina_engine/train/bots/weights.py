"""What the expert counts as a cost. Costs are in no unit; only their proportions matter."""

from dataclasses import dataclass

from cantina_engine.train.state import House


@dataclass(frozen=True, kw_only=True)
class Weights:
    """The defaults were fitted by playing four-handed `classic` rounds."""

    spare: float = 17.6
    """For each spare tile, which needs a turn and some luck."""
    spare_per_turn_left: float = 2.5
    """The more time there is, the more it matters to have a way out for every tile, and the less its pips do."""
    spare_per_point: float = 1.57
    spare_double: float = 0
    """More for a spare double, which is hard to cover."""
    turn: float = 7.0
    """For each turn that the chain takes. A double takes none of its own."""
    late_per_point: float = 0.56
    """For points in the chain, in proportion to how far down it they lie."""
    too_late_per_point: float = 1.12
    """For points that somebody could go out ahead of."""
    last_chance_per_point: float = 3.0
    """For every point held while an opponent could go out on their next turn."""

    own_train_open: float = 12.3
    no_chain: float = 6.6
    draw: float = 8.8
    spare_fits_mexican: float = -2.4
    spare_fits_marked: float = -0.6
    frees_opponent: float = 17.3
    """A marked player lacks their train's number. Times the chance that they hold the one it is changed to."""
    feeds_next_player: float = 12.9
    """Times the chance that the next player can play on the Mexican train."""

    left_from_chain: float = 10
    """For each tile that an opening chain leaves in hand, beside its points."""


CLASSIC = Weights()
COMMON = Weights(spare_double=15, turn=16, no_chain=18)
"""Fitted on four-handed `common` rounds."""


def weights_for(rules: House) -> Weights:
    return CLASSIC if rules.doubles == "free" else COMMON
