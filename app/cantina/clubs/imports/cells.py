"""Reads a sheet's names, amounts and dates, and asks wherever one is in doubt."""

import difflib
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from functools import partial
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from babel.dates import format_date

from cantina.clubs.imports.amounts import amount_in, is_own_sign
from cantina.clubs.imports.dates import NO_YEAR, ORDERS, Order, dates_in
from cantina.clubs.imports.questions import LEAVE_ROW_OUT, SKIP, Questions
from cantina.clubs.model import Member
from cantina.core.errors import clipped
from cantina.core.inputs import name_key, tidy_name
from cantina.core.money import digits, show_amount
from cantina.core.names import meant_by, unaccented
from cantina_engine.core.text import Language, Text, t, text_from
from cantina_engine.core.values import MAX_AMOUNT

_EARLIEST = date(1971, 1, 1)
_HALF_A_YEAR = 183
_YEARS_OFFERED = 4
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,13}")


class RowLeftOut(Exception):
    """The user has said so."""


class Person(NamedTuple):
    name: str
    member: str | None


class Names:
    def __init__(self, members: Sequence[Member], questions: Questions) -> None:
        self._members = {member.id: member for member in members}
        self._questions = questions
        self._read: dict[str, Person | None] = {}

    def member(self, member: str) -> Person | None:
        return Person(self._members[member].name, member) if member in self._members else None

    def read(self, typed: str, place: str) -> Person | None:
        """`None` for somebody who is to be left out. `place` tells the question from others."""
        if (key := name_key(typed)) not in self._read:
            known = meant_by(typed, self._members.values(), attrgetter("name"))
            self._read[key] = self.member(known.id) if known else self._ask(typed, place)
        return self._read[key]

    def _ask(self, typed: str, place: str) -> Person | None:
        choices = {member.id: t("It is {name}", name=member.name) for member in self._like(typed)}
        name = clipped(typed)
        # A name that is too long for the roster can still be given to a member.
        with suppress(ValueError):
            name, choices["new"] = tidy_name(typed), t("Add as a new member")
        text = (
            t("“{name}” is not in the club. Who is it?", name=name) if typed else t("An amount has no name beside it.")
        )
        choices[SKIP] = t("Leave it out")
        answer = self._questions.ask("name", place, text, choices, ("member", self._members.__contains__))
        return None if answer == SKIP else self.member(answer or "") or Person(name or "?", None)

    def _like(self, typed: str) -> list[Member]:
        by_name = {unaccented(member.name): member for member in self._members.values()}
        first = unaccented(typed).split()[:1]
        namesakes = [name for name in by_name if name.split()[:1] == first]
        close = difflib.get_close_matches(unaccented(clipped(typed)), by_name, 2)
        return [by_name[name] for name in dict.fromkeys(namesakes + close)][:2]


class Amounts:
    def __init__(self, cells: Sequence[str], currency: str, questions: Questions) -> None:
        self._currency = currency
        self._questions = questions
        amounts = filter(None, (amount_in(cell, currency) for cell in set(cells)))
        self._marks = {mark for amount in amounts if len(amount.readings) == 1 for mark in amount.readings}
        """The decimal marks that some cell leaves no doubt of."""
        self._read: dict[str, int | None] = {}
        self.rounded: set[str] = set()

    def read(self, cell: str, line: int, column: int) -> int | None:
        """`None` while it is in doubt."""
        if cell not in self._read:
            self._read[cell] = self._read_anew(cell, line, f"{line} {column}") if cell else 0
        return self._read[cell]

    def must_be_ours(self, sign: str, line: int) -> None:
        if not sign or is_own_sign(sign, self._currency):
            return
        parts = {"sign": clipped(sign), "currency": self._currency}
        text = t("Row {line} is in {sign}, but the club’s books are in {currency}.", line=line, **parts)
        choices = {SKIP: t("Leave the rows in {sign} out", **parts), "same": t("Count it as {currency}", **parts)}
        if self._questions.ask("currency", sign, text, choices) == SKIP:
            raise RowLeftOut

    def _read_anew(self, cell: str, line: int, place: str) -> int | None:
        amount = amount_in(cell, self._currency)
        if amount is None or max(map(abs, amount.readings.values())).scaleb(digits(self._currency)) > MAX_AMOUNT:
            return self._ask_for(cell, line, place)
        self.must_be_ours(amount.sign, line)
        values = {mark: value.scaleb(digits(self._currency)) for mark, value in amount.readings.items()}
        value: Decimal | None = max(values.values(), key=abs)
        if len(set(values.values())) > 1 and len(self._marks) == 1:
            value = values[next(iter(self._marks))]
        elif len(set(values.values())) > 1 and digits(self._currency):
            text = t("In row {line}, is the mark in “{typed}” a decimal one?", line=line, typed=cell)
            smaller = min(values, key=lambda mark: abs(values[mark]))
            labels: dict[str, str] = {
                mark: t("Yes, for decimals") if mark == smaller else t("No, for thousands") for mark in values
            }
            answer = self._questions.ask("amount", smaller, text, labels)
            value = next((each for mark, each in values.items() if mark == answer), None)
        return None if value is None else self._whole(value, cell, line)

    def _whole(self, value: Decimal, cell: str, line: int) -> int | None:
        whole = int(value.to_integral_value(ROUND_HALF_UP))
        # A spreadsheet's own sums are off by far less than this.
        if abs(value - whole) < Decimal("1e-4"):
            return whole
        least = show_amount(1, self._currency)
        text = t("In row {line}, “{typed}” is finer than {least}.", line=line, typed=cell, least=least)
        self.rounded.add(cell)
        return whole if self._questions.ask("amount", "finer", text, {"round": t("Round all such amounts")}) else None

    def _ask_for(self, cell: str, line: int, place: str) -> int | None:
        def fits(answer: str) -> bool:
            return bool(_WHOLE_NUMBER.fullmatch(answer)) and abs(int(answer)) <= MAX_AMOUNT

        text = t("In row {line}, “{typed}” is not an amount. What is it?", line=line, typed=clipped(cell))
        answer = self._questions.ask("amount", place, text, {"0": t("Count it as nothing")}, ("amount", fits))
        return None if answer is None else int(answer)


class Dates:
    def __init__(self, cells: Sequence[str], today: date, questions: Questions) -> None:
        self._today = today
        self._questions = questions
        cells = [cell for cell in cells if dates_in(cell)]
        self._order = self._find_order(cells)
        dates = (dates_in(cell).get(self._order) for cell in cells)
        self._yearless = [each for each in dates if each and each.year == NO_YEAR]
        steps = [(later - earlier).days for earlier, later in pairwise(self._yearless)]
        self._forwards = 2 * sum(step % (2 * _HALF_A_YEAR) > _HALF_A_YEAR for step in steps) <= len(steps)
        self._year, self._previous = self._first_year(), next(iter(self._yearless), today)

    def _find_order(self, cells: Sequence[str]) -> Order:
        """One order holds for the whole sheet, so one date such as 25/12 settles all the others."""
        possible = [order for order in ORDERS if all(order in dates_in(cell) for cell in cells)] or ORDERS
        for cell in cells:
            ways = {order: when for order, when in dates_in(cell).items() if order in possible}
            if len(set(ways.values())) > 1:
                text = t("Which date is “{typed}”? The others are read the same way.", typed=cell)
                answer = self._questions.ask(
                    "date", "order", text, {key: show_date(when) for key, when in ways.items()}
                )
                return next((order for order in ways if order == answer), possible[0])
        return possible[0]

    def _first_year(self) -> int:
        if not self._yearless:
            return self._today.year
        years = {str(year): str(year) for year in range(self._today.year, self._today.year - _YEARS_OFFERED, -1)}
        text = t(
            "Some dates have no year. Which year is the first of them in, {date}?", date=show_date(self._yearless[0])
        )
        return int(self._questions.ask("date", "year", text, years) or self._today.year - _YEARS_OFFERED)

    def _with_year(self, when: date) -> date | None:
        step, self._previous = (when - self._previous).days, when
        if (-step if self._forwards else step) > _HALF_A_YEAR:
            self._year += 1 if self._forwards else -1
        with suppress(ValueError):
            return when.replace(year=self._year)
        return None

    def read(self, cell: str, line: int, above: str) -> str:
        """An ISO date, or empty for an opening balance. `above` is that of the row before."""
        when = dates_in(cell).get(self._order)
        if when and when.year == NO_YEAR:
            when = self._with_year(when)
        if when and self._is_past(when):
            return when.isoformat()
        typed = clipped(cell)
        if not cell:
            text = t("Row {line} has no date.", line=line)
        elif when and when > self._today:
            text = t("In row {line}, “{typed}” is still to come. When was it?", line=line, typed=typed)
        else:
            text = t("In row {line}, “{typed}” is not a date like the others. When was it?", line=line, typed=typed)
        choices = {each.isoformat(): show_date(each) for each in dates_in(cell).values() if self._is_past(each)}
        choices |= {"above": t("As the row above")} if above else {}
        choices |= {"opening": t("Count it with no date"), **LEAVE_ROW_OUT}
        answer = self._questions.ask("date", line, text, choices, ("date", self._is_past_date))
        if answer == SKIP:
            raise RowLeftOut
        return above if answer == "above" else "" if answer in (None, "opening") else str(answer)

    def _is_past(self, when: date) -> bool:
        return _EARLIEST <= when <= self._today

    def _is_past_date(self, answer: str) -> bool:
        return any(self._is_past(when) and when.isoformat() == answer for when in dates_in(answer).values())


def show_date(when: date) -> Text:
    return text_from(partial(_write_date, when))


def _write_date(when: date, language: Language, you: int | None) -> str:
    # untranslated: a pattern
    return format_date(when, "d MMMM" if when.year == NO_YEAR else "long", language.locale)
