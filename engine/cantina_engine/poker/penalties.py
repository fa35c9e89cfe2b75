"""Penalties, and their reasons in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import Text, quoted, t
from cantina_engine.core.values import Seat

PENALTY_POINTS = 40
MOST_PENALTIES_IN_A_GAME = 200
"""Every view lists them all."""

Cause = Literal[
    "host",
    "timed_out",
    "entered",
    "draw_out_of_turn",
    "lay_out_of_turn",
    "add_out_of_turn",
    "discard_out_of_turn",
    "lay_before_drawing",
    "add_before_drawing",
    "discard_before_drawing",
]

_REASONS: dict[Cause, Text] = {
    "host": t("Host’s call"),
    "timed_out": t("Running out of time"),
    "entered": t("Entered with the score"),
    "draw_out_of_turn": t("Drawing out of turn"),
    "lay_out_of_turn": t("Laying down out of turn"),
    "add_out_of_turn": t("Adding a card out of turn"),
    "discard_out_of_turn": t("Discarding out of turn"),
    "lay_before_drawing": t("Laying down before drawing"),
    "add_before_drawing": t("Adding a card before drawing"),
    "discard_before_drawing": t("Discarding before drawing"),
}


@dataclass(frozen=True, kw_only=True)
class Penalty:
    number: int
    deal: int
    seat: Seat
    points: int
    reason: str
    """What the host typed, with no marks. In a view, the cause in words stands in for one that is empty."""
    pardoned: bool = False
    cause: Cause | None = None
    """`None` in what release 0.1.0 stored, where every penalty has a `reason`."""


def may_give_more(given: Sequence[Penalty]) -> bool:
    return len(given) < MOST_PENALTIES_IN_A_GAME


def next_number(given: Sequence[Penalty]) -> int:
    if not may_give_more(given):
        raise IllegalMove(t("This game has had {most} penalties, which is the limit.", most=MOST_PENALTIES_IN_A_GAME))
    return len(given) + 1


def marked_reason(penalty: Penalty) -> str:
    """Its reason, fit to stand in a sentence that has marks."""
    return _REASONS[penalty.cause] if penalty.cause and not penalty.reason else quoted(penalty.reason)


def for_view(penalties: Iterable[Penalty]) -> tuple[Penalty, ...]:
    return tuple(each if each.reason else replace(each, reason=marked_reason(each)) for each in penalties)
