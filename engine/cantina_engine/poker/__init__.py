"""Mexican Poker: a rummy game of ten contracts.

>>> hand = ["4H", "5H", "2C", "7H", "8H", "KS", "KD", "KD", "9C", "9S", "3D"]
>>> [meld["cards"] for meld in find_contract(hand, 1)]
[['KS', 'KD', 'KD'], ['9C', '9S', '2C']]
>>> shortfall(hand, 4).short
1
>>> find_contract(["KS", "KD", "KD", "9C", "2C", "JK"], 1, PokerRules(wilds="half")) is None
True
"""

from cantina_engine.poker.contracts import CONTRACTS
from cantina_engine.poker.definition import DEFINITION as BOX
from cantina_engine.poker.options import PokerRules
from cantina_engine.poker.solver.search import find_contract, shortfall

__all__ = ["BOX", "CONTRACTS", "PokerRules", "find_contract", "shortfall"]
