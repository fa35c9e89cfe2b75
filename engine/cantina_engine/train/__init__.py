"""Mexican Train, the domino game.

>>> from cantina_engine import Match, SeededChance
>>> match = Match(BOX.modes["play"], BOX.rules("quick"), 4, SeededChance(1))
>>> view = match.view(0)
>>> view.engine, view.hand_sizes, view.boneyard
(12, (15, 15, 15, 15), 30)
>>> match.play_out(["expert", "casual", "casual", "casual"])
>>> len(match.view().scores)
4
>>> longest_train([(3, 9), (12, 9), (12, 1)], 12)
[(12, 9), (9, 3)]
"""

from cantina_engine.train.chains import longest_train
from cantina_engine.train.definition import DEFINITION as BOX
from cantina_engine.train.options import TrainRules

__all__ = ["BOX", "TrainRules", "longest_train"]
