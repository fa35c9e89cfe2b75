"""The list of games."""

from collections.abc import Mapping

from cantina_engine.core.definition import AnyDefinition
from cantina_engine.mexico.definition import DEFINITION as MEXICO
from cantina_engine.poker.definition import DEFINITION as POKER
from cantina_engine.train.definition import DEFINITION as TRAIN

_LISTED: tuple[AnyDefinition, ...] = (MEXICO, TRAIN, POKER)
_BY_NAME = {each.name: each for each in sorted(_LISTED, key=lambda each: each.shelf_place)}


def definitions() -> Mapping[str, AnyDefinition]:
    """Every game, by name."""
    return _BY_NAME
