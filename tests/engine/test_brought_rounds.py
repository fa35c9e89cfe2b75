"""A player who joins from another table brings the rounds that they finished there."""

import pytest

from cantina_engine import SeededChance, definitions
from cantina_engine.core.table_commands import FinishTurn, Join, Leave

SEATS = 4


class Table:
    def __init__(self, name):
        self.game, self.chance, self.events = definitions()[name].modes["play"], SeededChance(1), []
        self.state = self.game.set_up(definitions()[name].sitting_rules(definitions()[name].rules(), 5, 0), SEATS)
        self.apply(self.game.start(self.state, self.chance))

    def apply(self, events):
        self.state = self.game.fold(self.state, events)
        self.events += events

    def obey(self, command):
        self.apply(self.game.obey(self.state, command, self.chance))

    def finish_round(self):
        round_no = self.state.round
        while self.state.round == round_no:
            self.obey(FinishTurn(timed_out=False))

    def column(self, seat):
        """Checked against the total, and against the scores that are stored."""
        column = [line.cells[seat].value for line in self.game.sheet(self.state)]
        scores = [score.points for event in self.events for score in self.game.scores(event) if score.seat == seat]
        assert sum(column) == sum(scores) == self.game.standing(self.state).totals[seat]
        return column


@pytest.mark.parametrize("name", ["train", "poker"])
@pytest.mark.parametrize("seat", [SEATS, 0], ids=["a new seat", "a seat that they left"])
def test_brought_points_count_for_the_rounds_that_are_not_played_here(name, seat):
    table = Table(name)
    if seat < SEATS:
        table.obey(Leave(seat))
    table.finish_round()
    table.finish_round()
    highest = max(cell.value or 0 for cell in table.game.sheet(table.state)[0].cells)

    table.obey(Join(seat, brings=(None, 1001, 1002, 1003)))
    assert table.game.points_by_round(table.state, seat) == (None, 1001, 1002)
    table.finish_round()
    table.finish_round()
    *brought, played = table.column(seat)
    assert brought == [highest, 1001, 1002]
    assert played < 1000
    assert table.game.points_by_round(table.state, seat) == (None, 1001, 1002, played)
