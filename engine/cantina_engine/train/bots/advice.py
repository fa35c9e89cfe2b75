"""Bots, which decide from a view alone."""

from collections.abc import Sequence

from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import Text, t
from cantina_engine.core.values import Advice, Level
from cantina_engine.train.actions import Draw, Play, TrainAction
from cantina_engine.train.bots.expert import Expert
from cantina_engine.train.scoring import tile_points
from cantina_engine.train.tiles import named
from cantina_engine.train.view import TrainView


def advise(view: TrainView, legal: Sequence[TrainAction], level: Level) -> Advice:
    if view.seat is None or view.hand is None or not legal:
        raise IllegalMove(t("It is not your turn."))
    if level == "expert" and (plays := _plays(legal)):
        return Advice(*Expert(view, view.seat, view.hand).choose(plays))
    return Advice(*casual(view, legal))


def casual(view: TrainView, legal: Sequence[TrainAction]) -> tuple[TrainAction, Text]:
    """A move, and the reason for it."""
    if not (plays := _plays(legal)):
        return Draw(), t("Nothing in your hand can be played, so you must draw.")
    play = max(plays, key=lambda play: (tile_points(play.tile, view.rules.double_blank), play.train == view.seat))
    return play, t("{tile} is the heaviest tile that you can play.", tile=named(play.tile))


def _plays(legal: Sequence[TrainAction]) -> list[Play]:
    return [action for action in legal if isinstance(action, Play)]
