"""From a sheet's rows to lines for the ledger, each of which adds up to zero."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from cantina.clubs.imports.cells import Amounts, Dates, Names, Person, RowLeftOut
from cantina.clubs.imports.dates import dates_in
from cantina.clubs.imports.layout import OPENING, Layout
from cantina.clubs.imports.protocol import Role
from cantina.clubs.imports.questions import LEAVE_ROW_OUT, SKIP, Questions
from cantina.clubs.model import Member
from cantina.clubs.roster_table import Row, name_columns
from cantina.core.inputs import MOST_TITLE, name_key
from cantina.core.money import show_amount
from cantina_engine.core.text import t

_MONEY: tuple[Role, ...] = ("member", "amount", "owes")
_SPLITWISE_CATEGORY, _SPLITWISE_COST = 2, 3
_SPLITWISE_PAYMENT = "Payment"  # untranslated: one of Splitwise's categories


@dataclass(slots=True)
class Line:
    """One entry to be. Its `night` is empty for opening balances."""

    row: int
    night: str
    note: str | None = None
    payment: bool = False
    nets: Counter[Person] = field(default_factory=Counter)
    written: list[tuple[str, int]] = field(default_factory=list)
    """The names and amounts as the sheet has them, whatever has been answered since."""
    in_doubt: bool = False
    rounded: int = 0

    @property
    def fingerprint(self) -> str:
        """The same in any file, however it is saved or sorted."""
        return digest((self.night, sorted(self.written)))


def digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:20]


class SheetReader:
    def __init__(
        self, layout: Layout, roles: Sequence[Role], flip: bool, members: Sequence[Member], questions: Questions
    ) -> None:
        self._layout, self._roles, self._questions = layout, roles, questions
        self._signs = {at: -1 if (role == "owes") != flip else 1 for at, role in enumerate(roles) if role in _MONEY}
        self._name_columns = [at for at, role in enumerate(roles) if role == "name"]
        if sorted(in_order := name_columns(layout.headings)) == self._name_columns:
            self._name_columns = in_order
        self._by_column = "member" in roles
        self._names = Names(members, questions)
        self._rows = [row for row in layout.body if any(row.cells[column] for column in self._signs)]
        self._rows = [row for row in self._rows if not self._gives_units(row)]
        cells = [row.cells[column] for row in self._rows for column in self._signs]
        self._amounts = Amounts(cells, layout.currency, questions)
        self._sums: Counter[int] = Counter()
        self._totals: list[tuple[Row, Counter[int]]] = []
        """Each row of totals, with the sums of the rows above it."""
        self.people: dict[Person, None] = {}

    def _cell(self, row: Row, role: Role) -> str:
        return row.cells[self._roles.index(role)] if role in self._roles else ""

    def lines(self, today: date) -> list[Line]:
        dates = Dates(
            [self._cell(row, "date") for row in self._rows if not self._is_total(row)], today, self._questions
        )
        lines: dict[object, Line] = {}
        night = ""
        for row in self._rows:
            with suppress(RowLeftOut):
                if self._is_total(row) or self._repeats_the_sums(row):
                    self._totals.append((row, self._sums.copy()))
                    continue
                self._amounts.must_be_ours(self._cell(row, "currency"), row.line)
                cells = list(self._read_cells(row))
                if not any(amount != 0 for *_, amount in cells):
                    continue
                night = self._night_of(row, dates, night, first=not lines)
                key = row.line if self._by_column and night else night
                self._add(lines.setdefault(key, self._new_line(row, night)), row, cells)
        self._check_the_totals()
        return [line for line in lines.values() if self._balance(line) and any(line.nets.values())]

    def _labels(self, row: Row) -> list[str]:
        return [cell for column, cell in enumerate(row.cells) if cell and column not in self._signs]

    def _gives_units(self, row: Row) -> bool:
        """A second row of headings, such as “(€)”."""
        is_first = row is self._layout.body[0]
        return is_first and not any(self._layout.is_member(cell) or any(map(str.isdigit, cell)) for cell in row.cells)

    def _is_total(self, row: Row) -> bool:
        """By its labels alone."""
        if self._layout.is_splitwise:
            is_blank = not (row.cells[_SPLITWISE_COST] or row.cells[_SPLITWISE_CATEGORY])
            return is_blank or self._layout.is_total(self._cell(row, "date"))
        if self._by_column:
            return not dates_in(self._cell(row, "date")) and any(map(self._layout.is_total, self._labels(row)))
        return self._layout.is_total(self._name_in(row) or next(iter(self._labels(row)), ""))

    def _repeats_the_sums(self, row: Row) -> bool:
        """A last row with no label may be a total too, and so may one that is called so but has a date."""
        labels, layout = self._labels(row), self._layout
        called_so = self._by_column and not layout.is_splitwise and any(map(layout.is_total, labels))
        if not called_so and (labels or row is not self._rows[-1] or not {"date", "name"} & set(self._roles)):
            return False
        if all(self._amounts.read(row.cells[at], row.line, at) == self._sums[at] for at in self._signs):
            return True
        text = t("Is row {line} a total of other rows?", line=row.line)
        choices = {SKIP: t("Yes, leave it out"), "count": t("No, count it")}
        return called_so and self._questions.ask("total", row.line, text, choices) != "count"

    def _name_in(self, row: Row) -> str:
        return self._layout.name_in(" ".join(row.cells[column] for column in self._name_columns).strip())

    def _read_cells(self, row: Row) -> Iterator[tuple[int, str, Person, int | None]]:
        for column in self._signs:
            if self._roles[column] == "member":
                name, place = self._layout.name_in(self._layout.headings[column]), f"column:{column}"
            else:
                name, place = self._name_in(row), f"row:{row.line}"
            if row.cells[column] and (person := self._names.read(name, place)):
                amount = self._amounts.read(row.cells[column], row.line, column)
                self.people[person] = None
                yield column, name, person, amount

    def _night_of(self, row: Row, dates: Dates, above: str, first: bool) -> str:
        cell = self._cell(row, "date")
        if "date" not in self._roles or (first and OPENING.fullmatch(cell or self._cell(row, "note"))):
            return ""
        return dates.read(cell, row.line, above)

    def _new_line(self, row: Row, night: str) -> Line:
        if not (night and self._by_column):
            return Line(row.line, night)
        note = "".join(filter(str.isprintable, self._cell(row, "note")))
        note = note if len(note) <= MOST_TITLE else f"{note[: MOST_TITLE - 1]}…"
        return Line(row.line, night, note or None, payment=_SPLITWISE_PAYMENT in row.cells)

    def _add(self, line: Line, row: Row, cells: Sequence[tuple[int, str, Person, int | None]]) -> None:
        name = cells[0][1]
        if not self._by_column and not line.night and any(name_key(name) == each for each, _ in line.written):
            text = t("{name} is listed again in row {line}.", name=cells[0][2].name, line=row.line)
            if self._questions.ask("name", row.line, text, {"add": t("Add them up"), **LEAVE_ROW_OUT}) == SKIP:
                return
        for column, name, person, amount in cells:
            line.in_doubt |= amount is None
            line.rounded += row.cells[column] in self._amounts.rounded
            if amount:
                self._sums[column] += amount
                line.nets[person] += amount * self._signs[column]
                line.written.append((name_key(name), amount))

    def _check_the_totals(self) -> None:
        """The sheet's own totals may be of all its rows, of those above, or of those since the last totals."""
        if not self._by_column or not self._totals or self._questions.asked:
            return
        before = [Counter[int](), *(above for _, above in self._totals)]
        faults = [self._fault_in(row, above, since) for (row, above), since in zip(self._totals, before, strict=False)]
        if all(faults):
            self._questions.ask("total", "", faults[-1] or "", {"rows": t("Go by the rows")})

    def _fault_in(self, row: Row, above: Counter[int], since: Counter[int]) -> str | None:
        unasked = Amounts(row.cells, self._layout.currency, Questions({}))
        for column in (column for column in self._signs if row.cells[column]):
            stated, found = unasked.read(row.cells[column], row.line, column), self._sums[column]
            if stated is not None and stated not in (found, above[column], above[column] - since[column]):
                return t(
                    "Row {line} has a total of {stated} for {name}, but the rows add up to {found}.",
                    line=row.line,
                    name=self._layout.headings[column],
                    stated=self._money(stated),
                    found=self._money(found),
                )
        return None

    def _money(self, amount: int) -> str:
        return show_amount(amount, self._layout.currency)

    def _balance(self, line: Line) -> bool:
        """False if it is to be left out."""
        excess = line.nets.total()
        if not excess or line.in_doubt:
            return True
        answer = "share" if 2 * abs(excess) <= line.rounded else self._ask_about(line, excess)
        if answer == "share":
            each, odd = divmod(excess, len(line.nets))
            line.nets.subtract({person: each + (at < odd) for at, person in enumerate(line.nets)})
        elif person := self._names.member(answer or ""):
            self.people[person] = None
            line.nets[person] -= excess
        return answer != SKIP

    def _ask_about(self, line: Line, excess: int) -> str | None:
        choices, amount = {"share": t("Share the difference evenly")}, self._money(excess)
        if line.night:
            text, choices = (
                t("Row {line} adds up to {amount}, not zero.", line=line.row, amount=amount),
                choices | LEAVE_ROW_OUT,
            )
        else:
            text = t("The balances add up to {amount}, not zero. Is somebody missing?", amount=amount)
        return self._questions.ask(
            "sum", line.row, text, choices, ("member", lambda answer: bool(self._names.member(answer)))
        )
