"""Points, standings and the score sheet, whether the tiles are on a screen or on a real table."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from cantina_engine.core.scores import Cell, Line, Score, Standing
from cantina_engine.core.stage import Stage
from cantina_engine.core.text import t, tc
from cantina_engine.core.values import Result, Seat, places
from cantina_engine.train.tiles import Tile, named

_MISSED = tc("a round", "missed")


@dataclass(frozen=True)
class Row:
    """A finished round."""

    points: tuple[int, ...]
    missed: tuple[Seat, ...] = ()

    @property
    def highest(self) -> int:
        """Among those who played it."""
        return max((each for seat, each in enumerate(self.points) if seat not in self.missed), default=0)


def tile_points(tile: Tile, double_blank: int) -> int:
    return tile[0] + tile[1] or double_blank


def hand_points(hand: Iterable[Tile], double_blank: int) -> int:
    """
    >>> hand_points([(12, 5), (0, 0)], double_blank=50)
    67
    """
    return sum(tile_points(tile, double_blank) for tile in hand)


def row_of(points: Sequence[int | None]) -> Row:
    """A round's row, where `None` marks someone who missed it and so takes its highest score.

    >>> row_of([0, None, 31])
    Row(points=(0, 31, 31), missed=(1,))
    """
    highest = max(each or 0 for each in points)
    missed = tuple(seat for seat, each in enumerate(points) if each is None)
    return Row(tuple(highest if each is None else each for each in points), missed)


def scores_of(round_no: int, row: Row) -> list[Score]:
    return [
        Score(round_no, seat, points, "missed" if seat in row.missed else "hand")
        for seat, points in enumerate(row.points)
    ]


def totals(rows: Sequence[Row], seats: int) -> tuple[int, ...]:
    return tuple(map(sum, zip(*(row.points for row in rows), strict=True))) if rows else (0,) * seats


def ranking(rows: Sequence[Row], seats: int, forfeited: Collection[Seat] = ()) -> tuple[int, ...]:
    """Places: by the lowest total, then the most rounds of zero, then the lowest round above zero.

    Those who have `forfeited`, by leaving and not coming back, come after all who stayed.
    """

    def merit(seat: Seat) -> tuple[int, ...]:
        points = [row.points[seat] for row in rows]
        return seat in forfeited, sum(points), -points.count(0), min(filter(None, points), default=0)

    return places([merit(seat) for seat in range(seats)])


def result(rows: Sequence[Row], seats: int, *, early: bool = False, forfeited: Collection[Seat] = ()) -> Result:
    """The end of a game. Before any round is finished it has no winner, unless all but one left."""
    ranks = ranking(rows, seats, forfeited)
    winners = tuple(seat for seat in range(seats) if ranks[seat] == 1) if rows or len(forfeited) == seats - 1 else ()
    return Result(winners=winners, totals=totals(rows, seats), places=ranks, early=early)


def standing(
    rows: Sequence[Row],
    seats: int,
    rounds: int,
    waiting_for: Iterable[Seat],
    ended: Result | None,
    forfeited: Collection[Seat],
) -> Standing:
    return Standing(
        stage_code=Stage("finished") if ended else Stage("round", len(rows) + 1, of=rounds),
        rounds_done=len(rows),
        totals=totals(rows, seats),
        places=ended.places if ended else ranking(rows, seats, forfeited),
        waiting_for=tuple(waiting_for),
    )


def sheet(rows: Sequence[Row], first_engine: int) -> list[Line]:
    lines = []
    for before, row in enumerate(rows):
        engine = first_engine - before
        cells = tuple(Cell(points, _MISSED if seat in row.missed else "") for seat, points in enumerate(row.points))
        lines.append(Line(t("Round {round}", round=before + 1), named((engine, engine)), cells, before + 1))
    return lines
