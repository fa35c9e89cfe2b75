"""The rules of Cantina's games: pure functions over frozen values, usable without the server."""

from cantina_engine.core.chance import Chance, ScriptedChance, SecretChance, SeededChance
from cantina_engine.core.definition import GameDefinition
from cantina_engine.core.game import Game, IllegalMove
from cantina_engine.core.match import Match
from cantina_engine.registry import definitions

# The same two under the names that programs already use.
Box = GameDefinition
boxes = definitions

__all__ = [
    "Box",
    "Chance",
    "Game",
    "GameDefinition",
    "IllegalMove",
    "Match",
    "ScriptedChance",
    "SecretChance",
    "SeededChance",
    "boxes",
    "definitions",
]
