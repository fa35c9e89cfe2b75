"""The rules of Cantina's games: pure functions over frozen values, usable without the server."""

from cantina_engine.box import Box
from cantina_engine.chance import Chance, ScriptedChance, SecretChance, SeededChance
from cantina_engine.game import Game, IllegalMove
from cantina_engine.match import Match
from cantina_engine.shelf import boxes

__all__ = ["Box", "Chance", "Game", "IllegalMove", "Match", "ScriptedChance", "SecretChance", "SeededChance", "boxes"]
