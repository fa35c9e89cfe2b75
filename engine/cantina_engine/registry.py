"""The list of games."""

from collections.abc import Mapping

from cantina_engine.core.definition import AnyBox
from cantina_engine.mexico.definition import BOX as MEXICO
from cantina_engine.poker.definition import BOX as POKER
from cantina_engine.train.definition import BOX as TRAIN

_LISTED: tuple[AnyBox, ...] = (MEXICO, TRAIN, POKER)
_BY_NAME = {each.name: each for each in sorted(_LISTED, key=lambda each: each.shelf_place)}


def boxes() -> Mapping[str, AnyBox]:
    """Every game, by name."""
    return _BY_NAME
