"""The bots. They see a seat's view and nothing more."""

from collections.abc import Sequence

from cantina_engine.core.game import IllegalMove
from cantina_engine.core.values import Level
from cantina_engine.train.actions import Draw, Play, TrainAction
from cantina_engine.train.bots.expert import Expert
from cantina_engine.train.scoring import tile_points
from cantina_engine.train.tiles import named
from cantina_engine.train.view import TrainView


def advise(view: TrainView, legal: Sequence[TrainAction], level: Level) -> tuple[TrainAction, str]:
    """A move, and the reason for it."""
    if view.seat is None or view.hand is None or not legal:
        raise IllegalMove("It is not your turn.")
    plays = [action for action in legal if isinstance(action, Play)]
    if not plays:
        return Draw(), "Nothing in your hand can be played, so you must draw."
    if level == "expert":
        return Expert(view, view.seat, view.hand).choose(plays)
    play = max(plays, key=lambda play: (tile_points(play.tile, view.rules.double_blank), play.train == view.seat))
    return play, f"{named(play.tile)} is the heaviest tile that you can play."
