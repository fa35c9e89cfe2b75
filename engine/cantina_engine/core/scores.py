"""Money, points and standings, in the one shape that the app stores, prints and ranks for every game."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from cantina_engine.core.stage import Stage
from cantina_engine.core.values import Seat


@dataclass(frozen=True)
class Transfer:
    """Money that changed hands, in minor units and above zero. `None` is the pot."""

    payer: Seat | None
    payee: Seat | None
    amount: int


@dataclass(frozen=True)
class Score:
    """Points that add to a seat's total. A correction or a pardon is one more `Score`, holding the difference."""

    round: int
    seat: Seat
    points: int
    reason: str
    """`hand`, `missed`, `penalty`, `pardon` or `correction`."""


@dataclass(frozen=True, kw_only=True)
class Standing:
    """How a game stands, for lists of tables and for standings across them. It holds no secret."""

    stage: str = ""
    """Such as "Round 3 of 13". It is made from `stage_code` wherever there is one."""
    stage_code: Stage | None = field(default=None, compare=False)
    """Release 0.1.0 stored none, so its standings keep their English."""
    rounds_done: int
    totals: tuple[int, ...]
    """Points, or net money."""
    places: tuple[int, ...]
    waiting_for: tuple[Seat, ...]
    """The seat to move or, at a real table, the one to lead or those whose score is missing."""
    pot: int = 0
    money_left: tuple[int, ...] = ()
    """In a game for money, what each seat would lose by leaving."""

    def __post_init__(self) -> None:
        if self.stage_code:
            object.__setattr__(self, "stage", self.stage_code.text)


@dataclass(frozen=True)
class Cell:
    value: int | None
    """The change to this seat's total; `None` where it had no part."""
    note: str = ""


@dataclass(frozen=True)
class Line:
    """One line of a score sheet, with a cell per seat. Labels and notes may hold marks."""

    label: str
    detail: str
    """Such as the round's engine."""
    cells: tuple[Cell, ...]
    round: int | None = None
    """The round whose scores these are. A penalty or a payout has none."""


def up_to_last_played(points: Iterable[int | None]) -> tuple[int | None, ...]:
    """
    >>> up_to_last_played([None, 0, None])
    (None, 0)
    """
    kept = list(points)
    while kept and kept[-1] is None:
        kept.pop()
    return tuple(kept)
