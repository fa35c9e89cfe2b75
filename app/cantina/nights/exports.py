"""A night's results, as the rows of a spreadsheet."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

from cantina.core.money import digits
from cantina.nights.model import Night
from cantina.nights.standings import Live, standings

Cell = str | int | Decimal | None


def rows(night: Night, live: Live) -> Iterator[list[Cell]]:
    for_money, currency = night.plan.definition.for_money, night.plan.currency
    unit = f"net {currency}" if for_money else "points"
    decimals = digits(currency) if for_money else 0

    def total(amount: int) -> Decimal:
        return Decimal(amount).scaleb(-decimals)

    sittings = range(1, len(night.sittings) + 1)
    each_sitting = (f"Sitting {n} {what}" for n in sittings for what in ("table", "players", "place", "score", unit))
    yield ["Place", "Name", "Score", f"Total {unit}", f"Average {unit} per round", *each_sitting]
    for rank in standings(night, live):
        average = None if rank.average is None else _rounded(rank.average / 10**decimals, max(decimals, 2))
        row: list[Cell] = [rank.place, night.guests[rank.guest].name, _rounded(rank.score), total(rank.total), average]
        for each in rank.finishes:
            row += (
                [each.table, each.out_of, each.place, _rounded(each.score), total(each.total)] if each else [None] * 5
            )
        yield row


def _rounded(number: Fraction, decimals: int = 2) -> Decimal:
    return Decimal(round(number * 10**decimals)).scaleb(-decimals)
