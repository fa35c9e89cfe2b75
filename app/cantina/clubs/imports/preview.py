"""Works out all that an import would do. It reads no database and changes nothing, so a worker process can run it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from babel.numbers import get_currency_symbol

from cantina.clubs.imports.cells import Person, show_date
from cantina.clubs.imports.layout import Layout, are_usable, find_headings, upright
from cantina.clubs.imports.protocol import Balance, Choices, Grid, Preview, Role
from cantina.clubs.imports.questions import LEAVE_ROW_OUT, SKIP, Questions
from cantina.clubs.imports.reading import Line, SheetReader, digest
from cantina.clubs.imports.sheets import read_sheets
from cantina.clubs.model import Member
from cantina.clubs.roster_table import Row
from cantina.core.errors import Refusal, clipped
from cantina.core.names import unaccented
from cantina_engine.core.text import t

SOURCE_PREFIX = "import-"

_ROWS_SHOWN = 12
_QUESTIONS_SHOWN = 50


class Earlier(NamedTuple):
    """An imported entry that stands."""

    source: str
    row: int | None
    fingerprint: str
    night: str
    """Empty for opening balances."""


@dataclass(frozen=True, slots=True)
class Books:
    """What an import needs to know of its club."""

    members: Sequence[Member]
    currency: str
    today: date
    earlier: Sequence[Earlier] = ()


@dataclass(frozen=True, slots=True)
class Prepared:
    id: str
    preview: Preview
    lines: Sequence[Line]
    """Those that the books do not have."""


def prepare(data: bytes, books: Books, choices: Choices) -> Prepared:
    questions = Questions(choices.answers)
    names, name, layout = _choose_sheet(data, books, choices, questions)
    roles = _roles(layout, choices, questions)
    flip = choices.flip
    if layout.is_either_way(roles):
        ways = {"owed": t("They are owed it"), "owes": t("They owe it")}
        flip ^= questions.ask("direction", "", t("What does an amount above zero mean here?"), ways) == "owes"
    reader = SheetReader(layout, roles, flip, books.members, questions)
    lines = reader.lines(books.today) if are_usable(roles) else []
    source = SOURCE_PREFIX + digest([row.cells for row in layout.rows])
    fresh, known = _not_yet_in(lines, source, books.earlier, questions)
    whole, added = _sums(lines), _sums(fresh)
    nights = sorted({line.night for line in fresh if line.night and not line.payment})
    shown = [row for row in layout.rows if row.line >= layout.heading][:_ROWS_SHOWN]
    shown = [row for row in layout.rows if row.line < layout.heading][-_ROWS_SHOWN:] + shown
    preview = Preview(
        balances=[
            Balance(name=who.name, member=who.member, amount=whole[who], adds=added[who]) for who in reader.people
        ],
        questions=questions.open[:_QUESTIONS_SHOWN],
        open=len(questions.open),
        answered=[each for each in questions.asked.values() if each["answer"] is not None][:_QUESTIONS_SHOWN],
        grid=Grid(
            sheets=names,
            sheet=name,
            heading=layout.heading,
            roles=roles,
            rows=[{"line": row.line, "cells": [clipped(cell) for cell in row.cells]} for row in shown],
            count=len(layout.body),
        ),
        rows=len(fresh),
        known=known,
        nights=len(nights),
        first=nights[0] if nights else None,
        last=nights[-1] if nights else None,
    )
    return Prepared(source, preview, fresh)


def has_balances(rows: list[Row]) -> bool:
    """Whether a pasted roster has a column of money beside its names."""
    return are_usable(_layout(rows, Books((), "USD", date.max), None).roles)


def _layout(rows: list[Row], books: Books, heading: int | None) -> Layout:
    members, rows = frozenset(unaccented(member.name) for member in books.members), upright(rows, books.currency)
    heading = find_headings(rows, books.currency, members) if heading is None else heading
    return Layout(rows, heading, books.currency, members)


def _choose_sheet(data: bytes, books: Books, choices: Choices, questions: Questions) -> tuple[list[str], str, Layout]:
    expected = "".join([get_currency_symbol(books.currency, "en"), *(member.name for member in books.members)])
    sheets = {name: rows for name, rows in read_sheets(data, expected).items() if rows}
    if not sheets:
        raise Refusal("malformed", t("There is no table in that. It needs names and amounts, each in a column."))
    name = choices.sheet
    if name not in sheets:
        likely = [name for name, rows in sheets.items() if are_usable(_layout(rows, books, None).roles)] or [*sheets][
            :1
        ]
        text = t("Which sheet holds the books? You can bring another afterwards.")
        name = (len(likely) > 1 and questions.ask("sheet", "", text, dict(zip(likely, likely, strict=True)))) or likely[
            0
        ]
    return list(sheets), name, _layout(sheets[name], books, choices.heading)


def _roles(layout: Layout, choices: Choices, questions: Questions) -> list[Role]:
    roles = choices.roles or layout.roles
    if len(roles) != len(layout.headings):
        why = t("The sheet has {count} columns. Say what each of them holds.", count=len(layout.headings))
        raise Refusal("malformed", why)
    if not are_usable(roles):
        text = t("Which columns hold the names and the amounts? Choose above the grid.")
        questions.ask("columns", "missing", text, {})
    elif choices.roles is None and layout.is_doubtful:
        text = t("More than one column could hold the amounts. Are the right ones chosen?")
        questions.ask("columns", "doubt", text, {"yes": t("Yes, they are")})
    return roles


def _not_yet_in(
    lines: Sequence[Line], source: str, earlier: Sequence[Earlier], questions: Questions
) -> tuple[list[Line], int]:
    """With the number that are. So a sheet that has grown since it was imported adds its new rows alone."""
    same_file = {each.row: each for each in earlier if each.source == source}
    unmatched = Counter(each.fingerprint for each in earlier)
    new = []
    for line in lines:
        twin = same_file.get(line.row if line.night else None)
        fingerprint = twin.fingerprint if twin else line.fingerprint
        if not twin and unmatched[fingerprint] <= 0:
            new.append(line)
        unmatched[fingerprint] -= 1
    changed = {each.night for each in earlier if unmatched[each.fingerprint] > 0}
    return [line for line in new if line.night not in changed or _is_extra(line, questions)], len(lines) - len(new)


def _is_extra(line: Line, questions: Questions) -> bool:
    if line.night:
        night = show_date(date.fromisoformat(line.night))
        text = t("An earlier import has other amounts for {date}, the date of row {line}.", date=night, line=line.row)
    else:
        text = t("An earlier import has other opening balances. To replace them, reverse it first.")
    choices: Mapping[str, str] = {"add": t("Add these as well"), **LEAVE_ROW_OUT}
    return questions.ask("again", line.row, text, choices) != SKIP


def _sums(lines: Sequence[Line]) -> Counter[Person]:
    sums: Counter[Person] = Counter()
    for line in lines:
        sums.update(line.nets)
    return sums
