"""Cuts a score sheet into pages, however many rounds and players it has."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from cantina.core.money import CHIPS, show_amount
from cantina.web.api.schemas import ScoreSheet
from cantina_engine.core.text import joined, number

MOST_ROWS = 18
_COLUMNS_BY_WIDEST_FIGURE = {5: 12, 8: 8, 12: 6}
_FEWEST_COLUMNS = 4

Round = tuple[str, str]
"""A label and its detail."""


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    detail: str
    cells: list[tuple[str, str]] | None
    """A figure and a note for each column; `None` for a round still to be written in."""


@dataclass(frozen=True, slots=True)
class Page:
    players: list[str]
    rows: list[Row]
    totals: list[str]
    """At the foot of this page. Empty ones are to be written in."""
    places: list[int] | None
    """0 for somebody who has none here."""
    is_last: bool
    """For these players."""


def pages(sheet: ScoreSheet, to_come: Sequence[Round]) -> list[Page]:
    def figure(value: int | None) -> str:
        return "–" if value is None else _figure(value, sheet.currency)

    def cell(value: int | None) -> str:
        return "" if sheet.currency and value == 0 else figure(value)

    values = [*sheet.totals, *(each.value for line in sheet.lines for each in line.cells)]
    widest = max((len(figure(value)) for value in values), default=0)
    across = next((most for width, most in _COLUMNS_BY_WIDEST_FIGURE.items() if widest <= width), _FEWEST_COLUMNS)
    made = []
    for seats in _even_parts(len(sheet.players), across):
        rows = [
            *(
                Row(line.label, line.detail, [(cell(c.value), c.note) for c in line.cells[seats]])
                for line in sheet.lines
            ),
            *(Row(label, detail, None) for label, detail in to_come),
        ]
        for part in _even_parts(len(rows), MOST_ROWS):
            is_last, so_far = part.stop == len(rows), sheet.lines[: part.stop]
            sums = [sum(line.cells[seat].value or 0 for line in so_far) for seat in range(len(sheet.players))]
            totals = [figure(total) if sheet.lines else "" for total in (sheet.totals if is_last else sums)[seats]]
            places = sheet.places[seats] if is_last and sheet.lines else None
            made.append(Page(sheet.players[seats], rows[part], totals, places, is_last))
    return made


def _even_parts(count: int, most: int) -> list[slice]:
    parts = max(1, ceil(count / most))
    return [slice(ceil(count * part / parts), ceil(count * (part + 1) / parts)) for part in range(parts)]


def _figure(value: int, currency: str | None) -> str:
    if currency is None:
        return str(value)
    size = number(abs(value)) if currency == CHIPS else show_amount(abs(value), currency)
    return joined(["+" if value > 0 else "−" if value < 0 else None, size], "")
