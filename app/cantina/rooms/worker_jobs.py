"""What runs in a worker process: a bot's move or a game's answer, from one seat's view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from cantina.core.errors import malformed
from cantina_engine import SeededChance, definitions
from cantina_engine.core.values import Action, Advice, Level, Mode


@dataclass(frozen=True)
class Unreadable:
    """In place of an answer."""

    why: str


def advise(game: str, mode: Mode, view: Any, legal: Sequence[Action], level: Level, seed: int) -> Advice:
    return definitions()[game].modes[mode].advise(view, legal, level, SeededChance(seed))


def advise_out_of_turn(
    game: str, mode: Mode, view: Any, legal: Sequence[Action], level: Level, seed: int
) -> Advice | None:
    return definitions()[game].modes[mode].advise_out_of_turn(view, legal, level, SeededChance(seed))


def answer(game: str, mode: Mode, view: Any, question: Mapping[str, Any], coach: bool) -> Any:
    try:
        return definitions()[game].modes[mode].answer(view, question, coach)
    except ValidationError as error:
        # Pydantic's error may hold values that cannot be sent back from the worker.
        return Unreadable(malformed(error).message)
