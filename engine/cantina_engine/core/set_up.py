"""What a host is asked before a game: the few rules that tables disagree on, and how long they have."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Answer:
    label: str
    help: str
    changes: Mapping[str, Any]
    """What choosing it does, as `GameDefinition.adjusted` takes it."""
    chosen: bool


@dataclass(frozen=True, kw_only=True)
class Question:
    name: str
    text: str
    yes: Answer
    no: Answer
    phrase: str
    """The table's present answer, for those who were not asked."""


@dataclass(frozen=True)
class Length:
    label: str
    changes: Mapping[str, Any]


def rounded_minutes(minutes: float) -> int:
    """
    >>> rounded_minutes(1), rounded_minutes(17), rounded_minutes(126)
    (5, 15, 130)
    """
    step = 5 if minutes < 60 else 10
    return max(step, round(minutes / step) * step)
