"""A score pad in words: its log, and the notes on its sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cantina_engine.core.endings import game_ended
from cantina_engine.core.scores import Cell, Line
from cantina_engine.core.text import joined, t, who
from cantina_engine.core.values import Event
from cantina_engine.scorepad import events as ev
from cantina_engine.scorepad.entries import Note
from cantina_engine.scorepad.state import Figures, Mark, Pad
from cantina_engine.scorepad.wording import Wording


def spelled(figures: Figures) -> str:
    """
    >>> spelled(Figures(35, down=True, penalty=40)), spelled(Figures(None))
    ('35 (down, 40 in penalties)', '“missed”')
    """
    points = t("“missed”") if figures.points is None else str(figures.points)
    if figures.down and figures.penalty:
        return t("{points} (down, {penalty} in penalties)", points=points, penalty=figures.penalty)
    if figures.penalty:
        return t("{points} ({penalty} in penalties)", points=points, penalty=figures.penalty)
    return t("{points} (down)", points=points) if figures.down else points


def witness(event: Event, wording: Wording) -> Note | None:
    match event:
        case ev.Scored(was=None):
            says = wording.entered(event.round, event.by, event.player, spelled(event.figures))
        case ev.Scored(was=Figures() as was):
            says = wording.corrected(event.round, event.by, event.player, spelled(was), spelled(event.figures))
        case ev.Closed():
            says = wording.closed(event.round)
        case ev.Tallied(tally=None):
            says = wording.dropped(event.round)
        case ev.Joined(seat=seat):
            says = t("{player} joined the game.", player=who(seat)).you(seat, "You joined the game.")
        case ev.Left(seat=seat):
            says = t("{player} left the game.", player=who(seat)).you(seat, "You left the game.")
        case ev.LastRoundCalled():
            says = wording.is_last(event.round)
        case ev.GameEnded():
            says = game_ended(event.result)
        case ev.Reopened():
            says = t("After that correction the game goes on.")
        case ev.EndUndone():
            says = t("The host took back the end of the game.")
        case _:
            return None
    return Note(type=event.type, says=says)


def annotated(lines: Sequence[Line], pad: Pad, wording: Wording) -> Iterator[Line]:
    """The game's own sheet, saying who corrected what, and then the entries that do not count."""
    for line in lines:
        yield replace(line, cells=tuple(map(_noted, line.cells, pad.row(line.round)))) if line.round else line
    detail = t("Not counted") if pad.result else t("Not counted yet")
    for round_no in range(len(pad.tallies) + 1, pad.rounds_begun + 1):
        cells = (_noted(Cell(None, spelled(mark.figures) if mark else ""), mark) for mark in pad.row(round_no))
        yield Line(wording.label(round_no), detail, tuple(cells), round_no)


def _noted(cell: Cell, mark: Mark | None) -> Cell:
    if not (mark and mark.corrections):
        return cell
    corrections = (
        t("corrected from {was} by {by}", was=spelled(each.was), by=who(each.by)) for each in mark.corrections
    )
    return replace(cell, note=joined([cell.note, *corrections], ", "))
