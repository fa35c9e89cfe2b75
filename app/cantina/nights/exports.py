"""A night's results, as the rows of a spreadsheet."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction

from cantina.core.money import digits, in_major_units
from cantina.nights.model import Night
from cantina.nights.money.prizes import pool
from cantina.nights.results import Live
from cantina.nights.standings import standings
from cantina_engine.core.text import Text, t

Cell = str | int | Decimal | None


def rows(night: Night, live: Live) -> Iterator[list[Cell]]:
    currency = night.plan.currency if night.plan.definition.for_money else None
    decimals = digits(currency) if currency else 0

    def total(amount: int) -> Decimal:
        return Decimal(amount).scaleb(-decimals)

    ranks, plan = standings(night, live), night.plan
    # These come last, so that the other columns stay where programs look for them.
    more: dict[Text, Mapping[str, Cell]] = {}
    if night.by_points:
        more[t("Points as counted")] = {rank.guest: rank.counted for rank in ranks}
    if plan.fee:
        prizes = pool(night, ranks).envelopes
        more[t("Prize {currency}", currency=plan.currency)] = {
            guest: in_major_units(amount, plan.currency) for guest, amount in prizes.items()
        }
        more[t("Fee paid {currency}", currency=plan.currency)] = {
            guest.id: in_major_units(plan.fee * guest.paid, plan.currency) for guest in night.guests.values()
        }
    yield [*_headings(len(night.sittings), currency), *more]
    for rank in ranks:
        average = None if rank.average is None else _rounded(rank.average / 10**decimals, max(decimals, 2))
        row: list[Cell] = [rank.place, night.guests[rank.guest].name, _rounded(rank.score), total(rank.total), average]
        for each in rank.finishes:
            row += (
                [each.table, each.out_of, each.place, _rounded(each.score), total(each.total)] if each else [None] * 5
            )
        yield [*row, *(column.get(rank.guest) for column in more.values())]


def _headings(sittings: int, currency: str | None) -> Iterator[Text]:
    yield from (t("Place"), t("Name"), t("Score"))
    if currency:
        yield t("Total net {currency}", currency=currency)
        yield t("Average net {currency} per round", currency=currency)
    else:
        yield from (t("Total points"), t("Average points per round"))
    for number in range(1, sittings + 1):
        yield t("Sitting {number} table", number=number)
        yield t("Sitting {number} players", number=number)
        yield t("Sitting {number} place", number=number)
        yield t("Sitting {number} score", number=number)
        if currency:
            yield t("Sitting {number} net {currency}", number=number, currency=currency)
        else:
            yield t("Sitting {number} points", number=number)


def _rounded(number: Fraction, decimals: int = 2) -> Decimal:
    return Decimal(round(number * 10**decimals)).scaleb(-decimals)
