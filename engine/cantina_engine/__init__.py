"""The rules of Cantina's games: pure functions over frozen values, usable without the server."""

from cantina_engine.core.chance import Chance, ScriptedChance, SecretChance, SeededChance
from cantina_engine.core.definition import Box
from cantina_engine.core.game import Game, IllegalMove
from cantina_engine.core.match import Match
from cantina_engine.registry import boxes

__all__ = ["Box", "Chance", "Game", "IllegalMove", "Match", "ScriptedChance", "SecretChance", "SeededChance", "boxes"]
