"""Mexico, the pub dice game: the lowest roll of each round pays into the pot, and the last with money takes it."""

from cantina_engine.mexico.actions import Roll, Stand
from cantina_engine.mexico.definition import DEFINITION as BOX
from cantina_engine.mexico.dice import LADDER
from cantina_engine.mexico.options import MexicoRules

__all__ = ["BOX", "LADDER", "MexicoRules", "Roll", "Stand"]
