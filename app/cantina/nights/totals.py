"""What each guest's points count for, at a night that the lowest total wins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cantina.nights.model import Sitting
from cantina.nights.results import Live, TableResult
from cantina.nights.table import Table


@dataclass(frozen=True, slots=True)
class Counted:
    """One sitting, as if everybody had played the same number of rounds."""

    rounds: int
    points: Mapping[str, int]
    """By guest, for those with a result."""
    missed: int
    """What it costs anybody else."""
    final: bool = False
    """No table is playing."""


def counted(sitting: Sitting, results: Sequence[TableResult], live: Live) -> Counted:
    """While tables play, only the rounds that all of them have handed in count."""
    tables = list(zip(sitting.tables, results, strict=True))
    playing = [result.rounds for table, result in tables if not table.over and not result.unentered]
    rounds = min(playing) if playing else max((result.rounds for result in results if result.counts), default=0)
    played = {
        guest: (total, min(rounds, result.rounds))
        for table, result in tables
        if rounds and result.counts
        for guest, total in _after(rounds, table, result, live).items()
    }
    if not played:
        return Counted(0, {}, 0)
    all_points, all_rounds = map(sum, zip(*played.values(), strict=True))
    points = {
        guest: total + _rounded((rounds - done) * all_points, all_rounds) for guest, (total, done) in played.items()
    }
    return Counted(rounds, points, max(points.values()), final=not playing)


def _after(rounds: int, table: Table, result: TableResult, live: Live) -> dict[str, int]:
    """Each guest's total without the later rounds. Where only totals are known, they are scaled down."""
    totals = {guest: finish.total for guest, finish in result.finishes.items()}
    room = live.get(table.room)
    if result.rounds <= rounds:
        return totals
    if table.has_totals or room is None or room.play is None:
        return {guest: _rounded(total * rounds, result.rounds) for guest, total in totals.items()}
    for line in room.setup.game.sheet(room.play.state):
        if line.round and line.round > rounds:
            for player, cell in zip(room.setup.players, line.cells, strict=False):
                if player.member in totals:
                    totals[player.member] -= cell.value or 0
    return totals


def _rounded(amount: int, divisor: int) -> int:
    return (2 * amount + divisor) // (2 * divisor)
