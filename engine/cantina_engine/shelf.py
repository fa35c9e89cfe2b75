"""Finds the games: each folder of this package offers its `BOX`."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache

from cantina_engine.box import AnyBox


@cache
def boxes() -> Mapping[str, AnyBox]:
    """Every game, by name."""
    folders = pkgutil.iter_modules(importlib.import_module("cantina_engine").__path__)
    found: list[AnyBox] = [importlib.import_module(f"cantina_engine.{f.name}").BOX for f in folders if f.ispkg]
    return {box.name: box for box in sorted(found, key=lambda box: box.shelf_place)}
