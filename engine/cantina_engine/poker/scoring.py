"""The score book, and all that follows from it. It knows no cards, so it serves a real table too."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from cantina_engine.core import values
from cantina_engine.core.scores import Cell, Line, Standing
from cantina_engine.core.stage import Stage
from cantina_engine.core.text import t
from cantina_engine.core.values import Seat, places
from cantina_engine.poker.options import House
from cantina_engine.poker.penalties import Penalty, marked_reason

MOST_DEALS = 40


@dataclass(frozen=True, kw_only=True)
class Mark:
    """How one seat did in one deal, penalties apart."""

    contract: int
    down: bool
    points: int
    missed: bool = False


Marks = tuple[Mark | None, ...]
"""One deal, by seat; `None` for a seat that had been left."""


@dataclass(frozen=True, kw_only=True)
class Book:
    rules: House
    contracts: tuple[int, ...]
    """What each seat plays next: one past the last contract for a seat that has moved on from it."""
    deals: tuple[Marks, ...] = ()
    penalties: tuple[Penalty, ...] = ()
    left: tuple[Seat, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Result(values.Result):
    losers: tuple[Seat, ...]
    finishers: tuple[Seat, ...]
    """Who laid down the last contract."""


def highest(marks: Iterable[Mark | None]) -> int:
    """What a player who missed this deal scores."""
    return max((mark.points for mark in marks if mark and not mark.missed), default=0)


def next_contracts(contracts: Sequence[int], marks: Marks, rules: House) -> tuple[int, ...]:
    return tuple(
        contract + (rules.advance == "everyone" or bool(mark and mark.down))
        for contract, mark in zip(contracts, marks, strict=True)
    )


def shown_contracts(book: Book) -> tuple[int, ...]:
    return tuple(min(contract, book.rules.contracts) for contract in book.contracts)


def is_over(book: Book) -> bool:
    return max(book.contracts) > book.rules.contracts or len(book.deals) >= MOST_DEALS


def pardoned(book: Book, number: int) -> Book:
    penalties = (replace(each, pardoned=True) if each.number == number else each for each in book.penalties)
    return replace(book, penalties=tuple(penalties))


def rows(book: Book) -> tuple[tuple[int | None, ...], ...]:
    """Each finished deal's points, penalties included."""
    table = [[mark.points if mark else None for mark in marks] for marks in book.deals]
    for penalty in book.penalties:
        if not penalty.pardoned and penalty.deal <= len(table):
            row = table[penalty.deal - 1]
            row[penalty.seat] = (row[penalty.seat] or 0) + penalty.points
    return tuple(map(tuple, table))


def played_points(book: Book, seat: Seat) -> list[int | None]:
    """A seat's column of `rows`, with `None` for a deal that it did not play."""
    deals = zip(book.deals, rows(book), strict=True)
    return [
        row[seat] if seat < len(marks) and (mark := marks[seat]) and not mark.missed else None for marks, row in deals
    ]


def totals(book: Book) -> tuple[int, ...]:
    sums = [0] * len(book.contracts)
    for marks in book.deals:
        for seat, mark in enumerate(marks):
            sums[seat] += mark.points if mark else 0
    for penalty in book.penalties:
        sums[penalty.seat] += 0 if penalty.pardoned else penalty.points
    return tuple(sums)


def finishers(book: Book) -> tuple[Seat, ...]:
    last = enumerate(book.deals[-1] if book.deals else ())
    return tuple(seat for seat, mark in last if mark and mark.down and mark.contract == book.rules.contracts)


def ranking(book: Book) -> tuple[int, ...]:
    """Each seat's place. Whoever left comes after all who stayed, since they have stopped scoring."""
    ahead = finishers(book) if book.rules.winner == "finisher" else ()
    seats = enumerate(zip(totals(book), book.contracts, strict=True))
    return places([(seat in book.left, seat not in ahead, total, -contract) for seat, (total, contract) in seats])


def result(book: Book, early: bool = False) -> Result:
    ranks, points = ranking(book), totals(book)
    stayed = [seat for seat in range(len(ranks)) if seat not in book.left]
    # Before any deal is scored nobody has won or lost, unless all the others walked away.
    contenders = stayed if book.deals or len(stayed) == 1 else []
    beaten = [seat for seat in contenders if ranks[seat] > 1]
    most = max((points[seat] for seat in beaten), default=0)
    return Result(
        winners=tuple(seat for seat in contenders if ranks[seat] == 1),
        losers=tuple(seat for seat in beaten if points[seat] == most),
        finishers=finishers(book),
        totals=points,
        places=ranks,
        early=early,
    )


def standing(book: Book, deal: int, waiting_for: Iterable[Seat], final: values.Result | None) -> Standing:
    rules = book.rules
    if rules.advance == "everyone":
        stage = Stage("deal", deal, of=rules.contracts)
    else:
        stage = Stage("deal", deal, of=rules.contracts, contract=max(shown_contracts(book)))
    return Standing(
        stage_code=stage,
        rounds_done=len(book.deals),
        totals=totals(book),
        places=final.places if final else ranking(book),
        waiting_for=tuple(waiting_for),
    )


def sheet(book: Book) -> list[Line]:
    """A line for each deal, followed by one for each of its penalties."""
    deals = enumerate(book.deals, 1)
    lines = [(deal, Line(t("Deal {deal}", deal=deal), "", tuple(map(_cell, marks)), deal)) for deal, marks in deals]
    for penalty in book.penalties:
        reason = marked_reason(penalty)
        cell = Cell(0, t("Taken back: {reason}", reason=reason)) if penalty.pardoned else Cell(penalty.points, reason)
        cells = tuple(cell if seat == penalty.seat else Cell(None) for seat in range(len(book.contracts)))
        lines.append((penalty.deal, Line(t("Penalty"), t("Deal {deal}", deal=penalty.deal), cells)))
    return [line for _, line in sorted(lines, key=lambda entry: entry[0])]


def _cell(mark: Mark | None) -> Cell:
    if mark is None:
        return Cell(None)
    if mark.missed:
        return Cell(mark.points, t("Missed"))
    if mark.down:
        return Cell(mark.points, t("Contract {contract}, down", contract=mark.contract))
    return Cell(mark.points, t("Contract {contract}", contract=mark.contract))
