"""Guesses where a sheet's headings are, and what each of its columns holds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from cantina.clubs.imports.amounts import amount_in, is_currency_sign
from cantina.clubs.imports.dates import dates_in
from cantina.clubs.imports.protocol import Role
from cantina.clubs.roster_table import NO_NAME, Row, name_columns
from cantina.core.names import unaccented


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\W*(?:{pattern})\W*", re.I)


# untranslated: the headings and labels that other people's sheets have
TOTAL = _words(
    r"(?:(?:grand|sub|running|final|closing|season|year|net|current|\d{4})\W?)?"
    r"(?:tota(?:ls?|al|le|les)|sum(?:me|a)?|gesamt\w*|balances?|net|saldo|solde"
    r"|totalen|som|eind(?:totaal|saldo|stand))(?: (?:balance|total|saldo|final|general|\d{4}))?"
)
OPENING = _words(
    r"(?:opening|starting|previous)(?: balances?)?|start|(?:balances? )?(?:(?:carried|brought) (?:forward|over)|[bc]/f)"
    r"|(?:begin|start|openings)(?:saldo|stand)|vorig saldo|overgebracht|(?:saldo|balance) (?:inicial|anterior)"
    r"|suma anterior|übertrag"
)
_BALANCE = re.compile(r"\b(?:balances?|net|netto|neto|(?:eind)?(?:saldo|stand|totaal)|balans|solde|total)\b", re.I)
_OWES = _words(
    r"owes|owing|debts?|debit|lost|loss(?:es)?|to pay"
    r"|debe|deudas?|(?:a|por) pagar|perdido|p[eé]rdidas?|schuld(?:en)?|te betalen|verlies|verloren"
)
_IS_OWED = _words(
    r"(?:is )?owed|credit|won|winnings|to receive"
    r"|haber|a favor|(?:a|por) cobrar|ganado|ganancias?|tegoed|te ontvangen|krijgt|winst|gewonnen"
)
_EITHER_WAY = re.compile(r"\b(?:owed|due|outstanding)\b", re.I)
_DATE = _words(r"dates?|night|day|when|evening|played|datum|data|(?:speel)?(?:avond|dag)|wanneer|fechas?|noche|d[ií]a")
_NOTE = _words(
    r"description|notes?|comments?|remarks?|what|beschreibung"
    r"|descripci[oó]n|notas?|concepto|comentarios?|observaci[oó]n(?:es)?|detalles?"
    r"|(?:om|be)schrijving|opmerking(?:en)?|notities?|toelichting|commentaar"
)
_NO_MEMBER = _words(
    r"|no|nr|id|week|year|month|round|games?|players|check(?:sum)?|diff(?:erence)?|cost|pot|stakes?|buy.?in|amount"
    r"|category|currency|kosten|controle|verschil|inzet|inleg|bedrag|ronde|jaar|maand|spellen|potjes|spelers"
    r"|coste?|costo|control|diferencia|bote|apuesta|importe|ronda|semana|año|mes|partidas?|jugadores"
)
_NAME = _words(r"who|person|wie|speler|lid|persoon|qui[eé]n|jugadora?|soci[oa]|miembro|persona|spieler|nom|nome")

_HEADINGS_WITHIN = 15
_SAMPLED = 200
_SPLITWISE_CURRENCY = 4


@dataclass(frozen=True)
class Layout:
    """A sheet under one choice of its headings."""

    rows: Sequence[Row]
    heading: int
    """The line of the headings, or 0."""
    currency: str
    members: frozenset[str]
    """The club's names, unaccented."""

    @cached_property
    def headings(self) -> Sequence[str]:
        return next((row.cells for row in self.rows if row.line == self.heading), [""] * len(self.rows[0].cells))

    @cached_property
    def body(self) -> list[Row]:
        """Without titles above the headings, and without the headings where a long sheet repeats them."""
        return [row for row in self.rows if row.line > self.heading and row.cells != self.headings]

    @cached_property
    def _sample(self) -> list[Row]:
        filled = [row for row in self.body if sum(map(bool, row.cells)) > 1]
        return [row for row in filled if not any(map(self.is_total, row.cells))][:_SAMPLED]

    @property
    def columns(self) -> range:
        return range(len(self.headings))

    def is_member(self, cell: str) -> bool:
        return unaccented(self.name_in(cell)) in self.members

    def is_total(self, cell: str) -> bool:
        return bool(TOTAL.fullmatch(cell)) and not self.is_member(cell)

    def name_in(self, cell: str) -> str:
        """Without a unit, or the mark that Splitwise gives somebody who has left."""
        name, _, last = cell.removeprefix("'").rpartition(" ")
        is_unit = (last.startswith("(") or not last.isalpha()) and is_currency_sign(last.strip("()"), self.currency)
        return name if name and (is_unit or last == "(removed)") else cell.removeprefix("'")

    def _mostly(self, column: int, test: Callable[[str], object]) -> bool:
        cells = [row.cells[column] for row in self._sample if row.cells[column]]
        return bool(cells) and 2 * sum(bool(test(cell)) for cell in cells) >= len(cells)

    def _value(self, cell: str) -> Decimal:
        amount = amount_in(cell, self.currency)
        return min(amount.readings.values(), key=abs) if amount else Decimal()

    @cached_property
    def _date(self) -> int | None:
        def is_date(cell: str) -> bool:
            return not amount_in(cell, self.currency) and bool(dates_in(cell))

        dated = [column for column in self.columns if self._mostly(column, is_date)]
        named = [column for column in self.columns if _DATE.fullmatch(self.headings[column])]
        return next(iter([column for column in named if self._mostly(column, dates_in)] + dated + named), None)

    @cached_property
    def numeric(self) -> list[int]:
        """The columns of amounts, less any that only counts the rows."""

        def counts(column: int) -> bool:
            cells = [row.cells[column].rstrip(".") for row in self._sample]
            return column == 0 and len(cells) > 1 and cells == [str(n + 1) for n in range(len(cells))]

        found = (column for column in self.columns if self._mostly(column, lambda cell: amount_in(cell, self.currency)))
        return [column for column in found if column != self._date and not counts(column)]

    @cached_property
    def _wordy(self) -> list[int]:
        others = [column for column in self.columns if column not in (*self.numeric, self._date, self._currency)]
        return [column for column in others if self._mostly(column, lambda cell: not NO_NAME.fullmatch(cell))]

    @cached_property
    def _currency(self) -> int | None:
        def is_sign(cell: str) -> bool:
            return is_currency_sign(cell, self.currency) and not self.is_member(cell)

        signs = [column for column in self.columns if self._mostly(column, is_sign)]
        return signs[0] if signs else None

    @property
    def is_splitwise(self) -> bool:
        """Its headings are in its user's language, but always in this order."""
        return (self._date, self._currency) == (0, _SPLITWISE_CURRENCY) and _SPLITWISE_CURRENCY - 1 in self.numeric

    @cached_property
    def _named(self) -> list[int]:
        own = [column for column in self.columns if _NAME.fullmatch(self.headings[column])]
        return [column for column in name_columns(self.headings) or own[:1] if column in self._wordy]

    @cached_property
    def _member_columns(self) -> list[int]:
        def may_be(column: int) -> bool:
            heading = self.name_in(self.headings[column])
            is_other = _NO_MEMBER.fullmatch(heading) or _BALANCE.search(heading) or TOTAL.fullmatch(heading)
            return column in self.numeric and not is_other

        first = _SPLITWISE_CURRENCY + 1 if self.is_splitwise else 0
        return [column for column in self.columns[first:] if self.is_member(self.headings[column]) or may_be(column)]

    @property
    def _has_a_column_each(self) -> bool:
        columns = self._member_columns
        if len(columns) < 2:
            return False
        if sum(self.is_member(self.headings[column]) for column in columns) > 1 or not self._wordy:
            return True
        level = sum(not sum(self._value(row.cells[column]) for column in columns) for row in self._sample)
        return not self._named and (self._date == 0 or 2 * level > len(self._sample))

    @cached_property
    def _amounts(self) -> tuple[dict[int, Role], bool]:
        """For a row a member, with whether the headings or the sums bear the guess out."""

        def headed(pattern: Callable[[str], object]) -> list[int]:
            return [column for column in self.numeric if pattern(self.name_in(self.headings[column]))]

        def is_level(column: int) -> bool:
            return not sum(self._value(row.cells[column]) for row in self._sample)

        balances, owes, owed = headed(_BALANCE.search), headed(_OWES.fullmatch), headed(_IS_OWED.fullmatch)
        if not balances and len(owes) == 1 and (len(owed) == 1 or len(self.numeric) == 1):
            return {owes[0]: "owes", **dict.fromkeys(owed, "amount")}, True
        likely = balances or self.numeric
        likely = [column for column in likely if is_level(column)] or likely
        return {column: "owes" if column in owes else "amount" for column in likely[-1:]}, len(likely) == 1

    @cached_property
    def roles(self) -> list[Role]:
        found: dict[int | None, Role] = {self._currency: "currency"}
        if self._has_a_column_each:
            notes = [column for column in self.columns if _NOTE.fullmatch(self.headings[column])] or self._wordy
            found |= {next(iter(notes), None): "note", self._date: "date"}
            found |= dict.fromkeys(self._member_columns, "member")
        else:
            known = [column for column in self._wordy if self._mostly(column, self.is_member)]
            names = self._named or (known or self._wordy)[:1]
            found |= dict.fromkeys(names, "name")
            found.update(self._amounts[0].items())
            # Beside a list of balances, a date is only when each last played.
            people = [tuple(row.cells[column] for column in names) for row in self._sample]
            if len(set(people)) < len(people):
                found[self._date] = "date"
        return [found.get(column, "ignore") for column in self.columns]

    @property
    def is_doubtful(self) -> bool:
        """Figures with no heading may be the cents of amounts that a comma has cut in two."""
        stray = any(self.roles[column] == "ignore" and not self.headings[column] for column in self.numeric)
        return not self._amounts[1] or stray if "name" in self.roles else stray and not self._is_check

    @property
    def _is_check(self) -> bool:
        strays = [column for column in self.numeric if not self.headings[column]]
        return not any(self._value(row.cells[column]) for row in self._sample for column in strays)

    def is_either_way(self, roles: Sequence[Role]) -> bool:
        """A lone column that is headed “Owed” does not say by whom."""
        amounts = [self.headings[column] for column, role in enumerate(roles) if role in ("amount", "owes")]
        return len(amounts) == 1 and "amount" in roles and bool(_EITHER_WAY.search(amounts[0]))


def are_usable(roles: Sequence[Role]) -> bool:
    return "member" in roles or ("name" in roles and ("amount" in roles or "owes" in roles))


def find_headings(rows: Sequence[Row], currency: str, members: frozenset[str]) -> int:
    """The line that looks most like headings, or 0."""
    sheet, best, line, after_figures = Layout(rows, 0, currency, members), (0, 1), 0, False
    for row in rows[:-1][:_HEADINGS_WITHIN]:
        cells = [cell for cell in row.cells if cell]
        figures, names = sum(bool(amount_in(cell, currency)) for cell in cells), sum(map(sheet.is_member, cells))
        headed = bool(name_columns(cells) or _NAME.fullmatch(cells[0]))
        known = sum(any(each.fullmatch(cell) for each in (_DATE, _NOTE, _OWES, _IS_OWED)) for cell in cells)
        known += 2 * headed + (names if names > 1 else 0)
        plain = not (figures or after_figures) and not (names == 1 and len(cells) == 2)
        if len(cells) > 1 and (plain or headed or known > max(1, figures)) and (known, len(cells)) > best:
            best, line = (known, len(cells)), row.line
        # A title may have a year beside it, but a row of the books fills most columns.
        after_figures |= bool(figures) and (2 * len(cells) > len(row.cells) + 1 or names > 0)
    return line


def upright(rows: list[Row], currency: str) -> list[Row]:
    """A sheet with a column a night is turned, so that it has a row a night."""
    for top, row in enumerate(rows[:_HEADINGS_WITHIN]):
        dates = sum(not amount_in(cell, currency) and bool(dates_in(cell)) for cell in row.cells[1:])
        if dates > 1 and 2 * dates >= len(row.cells) and not dates_in(row.cells[0]) and len(rows) - top <= _SAMPLED:
            columns = zip(*(each.cells for each in rows[top:]), strict=True)
            return [Row(line, list(cells)) for line, cells in enumerate(columns, 1) if any(cells)]
    return rows
