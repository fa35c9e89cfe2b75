"""From a round's entries to the points that count."""

from collections.abc import Iterator, Sequence

from cantina_engine.core.scores import Score
from cantina_engine.core.values import Seat
from cantina_engine.scorepad.events import Tallied
from cantina_engine.scorepad.state import MISSED, Pad, Tally


def tally(pad: Pad, round_no: int) -> Tally:
    """Whoever missed the round, or has no entry in it, takes its highest score."""
    row = [mark.figures if mark else MISSED for mark in pad.row(round_no)]
    highest = max(figures.points or 0 for figures in row)
    return Tally(
        points=tuple(highest if figures.points is None else figures.points for figures in row),
        missed=tuple(seat for seat, figures in enumerate(row) if figures.points is None),
        down=tuple(seat for seat, figures in enumerate(row) if figures.down),
        penalties=tuple(figures.penalty for figures in row),
    )


def retallied(before: Sequence[Tally], after: Sequence[Tally]) -> Iterator[Tallied]:
    """An event for each round that counts differently now."""
    for round_no in range(len(before), len(after), -1):
        was = before[round_no - 1]
        taken_off = (Score(round_no, seat, -_charged(was, seat), "correction") for seat in range(len(was.points)))
        yield Tallied(round=round_no, tally=None, scores=tuple(score for score in taken_off if score.points))
    for round_no, now in enumerate(after, 1):
        held = before[round_no - 1] if round_no <= len(before) else None
        if now != held:
            yield Tallied(round=round_no, tally=now, scores=tuple(_scores(round_no, held, now)))


def _scores(round_no: int, was: Tally | None, now: Tally) -> Iterator[Score]:
    for seat, points in enumerate(now.points):
        if was is None or seat >= len(was.points):
            yield Score(round_no, seat, points, "missed" if seat in now.missed else "hand")
            if now.penalties[seat]:
                yield Score(round_no, seat, now.penalties[seat], "penalty")
        elif difference := _charged(now, seat) - _charged(was, seat):
            yield Score(round_no, seat, difference, "correction")


def _charged(counted: Tally, seat: Seat) -> int:
    return counted.points[seat] + counted.penalties[seat]
