"""A game's numbered log, a page at a time. It is put into words in a worker process."""

import math
from collections import deque
from collections.abc import Mapping

from typing_extensions import TypedDict

from cantina.core.languages import to_json
from cantina.rooms.history.record import Record, facts_of, is_move, state_of
from cantina.rooms.history.replay import Perspective
from cantina.rooms.model import Room
from cantina.streams.folding import Step
from cantina_engine.core.text import Language

LINES_A_PAGE = 200


class LogLine(TypedDict):
    """As in a frame's `events`, marks included."""

    no: int
    says: str
    you: Mapping[str, str]


class LogPage(TypedDict):
    game_no: int
    lines: list[LogLine]
    """Oldest first."""
    last: int
    """The number of the game's latest line."""


def log_page(
    record: Record, perspective: Perspective, before: int | None, after: int | None, language: Language
) -> bytes:
    """A `LogPage` as JSON: the first lines over `after` where that is given, else the last under `before`."""
    first = (after or 0) + 1
    stop = min(math.inf if before is None else before, math.inf if after is None else first + LINES_A_PAGE)
    # Each has a line at least, so this many hold a page.
    wanted: deque[Step[Room]] = deque(maxlen=LINES_A_PAGE)
    last = 0
    for step in filter(is_move, record.steps()):
        earlier, last = last, state_of(step.after).log.count
        if max(earlier + 1, first) < min(last + 1, stop):
            wanted.append(step)
    perspective.must_have_played(step.after)
    lines = [
        LogLine(no=seen.no, says=seen.says, you=seen.you)
        for step in wanted
        for seen in step.after.setup.game.visible_events(state_of(step.after), facts_of(step))(perspective.viewer(step))
        if first <= seen.no < stop
    ]
    return to_json(LogPage(game_no=record.game_no, lines=lines[-LINES_A_PAGE:], last=last), language)
