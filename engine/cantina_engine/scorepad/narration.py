"""A score pad in words: its log, and the notes on its sheet. `unit` is what the game calls a round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cantina_engine.core.scores import Cell, Line
from cantina_engine.core.text import counted, listed, who, whose
from cantina_engine.core.values import Event, Result
from cantina_engine.scorepad import state as model
from cantina_engine.scorepad.entries import Note
from cantina_engine.scorepad.state import Figures, Mark, Pad


def spelled(figures: Figures) -> str:
    """
    >>> spelled(Figures(35, down=True, penalty=40)), spelled(Figures(None))
    ('35 (down, 40 in penalties)', '“missed”')
    """
    extras = ["down"] * figures.down + [f"{figures.penalty} in penalties"] * bool(figures.penalty)
    points = "“missed”" if figures.points is None else str(figures.points)
    return f"{points} ({', '.join(extras)})" if extras else points


def witness(event: Event, unit: str) -> Note | None:
    match event:
        case model.Scored(was=None):
            says = f"{who(event.by)} entered {spelled(event.figures)} for {who(event.player)} in {unit} {event.round}."
        case model.Scored(was=Figures() as was):
            change = f"from {spelled(was)} to {spelled(event.figures)}"
            says = f"{who(event.by)} corrected {whose(event.player)} {unit} {event.round} {change}."
        case model.Closed():
            says = f"Every score is in for {unit} {event.round}."
        case model.Tallied(tally=None):
            says = f"The game ended before {unit} {event.round}, so it no longer counts."
        case model.Joined():
            says = f"{who(event.seat)} joined the game."
        case model.Left():
            says = f"{who(event.seat)} left the game."
        case model.LastRoundCalled():
            says = f"{unit.capitalize()} {event.round} is the last."
        case model.GameEnded():
            says = _ended(event.result)
        case model.Reopened():
            says = "After that correction the game goes on."
        case _:
            return None
    return Note(type=event.type, says=says)


def _ended(result: Result) -> str:
    if not result.winners:
        return "The game ended with no winner."
    won = f"{listed(map(who, result.winners))} won with {counted(result.totals[result.winners[0]], 'point')}."
    return f"The game ended early. {won}" if result.early else won


def annotated(lines: Sequence[Line], pad: Pad, unit: str) -> Iterator[Line]:
    """The game's own sheet, saying who corrected what, and then the entries that do not count."""
    rounds = {f"{unit.capitalize()} {round_no}": round_no for round_no in range(1, pad.rounds_begun + 1)}
    for line in lines:
        if round_no := rounds.pop(line.label, None):
            yield replace(line, cells=tuple(map(_noted, line.cells, pad.row(round_no))))
        else:
            yield line
    for label, round_no in rounds.items():
        cells = (_noted(Cell(None, spelled(mark.figures) if mark else ""), mark) for mark in pad.row(round_no))
        yield Line(label, "Not counted" if pad.result else "Not counted yet", tuple(cells))


def _noted(cell: Cell, mark: Mark | None) -> Cell:
    corrections = [f"corrected from {spelled(each.was)} by {who(each.by)}" for each in mark.corrections] if mark else []
    return replace(cell, note=", ".join(filter(None, [cell.note, *corrections])))
