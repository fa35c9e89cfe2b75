"""Who pays what, who wins, and the score sheet. It needs only the `Bank`, so it serves every mode."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cantina_engine.core.scores import Cell, Line, Standing, Transfer
from cantina_engine.core.stage import Stage
from cantina_engine.core.text import t, tc
from cantina_engine.core.values import Result, Seat, places
from cantina_engine.mexico.events import GameEnded
from cantina_engine.mexico.state import Bank, Ending, PayIn, Payment

_PAYOUT_DETAILS: dict[Ending, str] = {
    "won": t("The pot, to the winner"),
    "share": t("The pot, shared by money left"),
    "refund": t("The pot, handed back"),
}


def charge(bank: Bank, round_no: int, losers: Iterable[Seat], loss: int) -> PayIn:
    """What losing costs each of them: nobody pays more than they have."""
    paid = tuple(Payment(seat, min(loss, bank.money[seat])) for seat in losers)
    return PayIn(round_no, "lost", paid, tuple(each.seat for each in paid if each.amount == bank.money[each.seat]))


def resignation(round_no: int, seat: Seat, amount: int) -> PayIn:
    return PayIn(round_no, "resigned", (Payment(seat, amount),), (seat,))


def pay_in(bank: Bank, paying: PayIn) -> Bank:
    money = list(bank.money)
    for payment in paying.paid:
        money[payment.seat] -= payment.amount
    return replace(
        bank,
        money=tuple(money),
        lives=tuple(left // bank.increment for left in money),
        out_in=tuple(paying.round if seat in paying.out else was for seat, was in enumerate(bank.out_in)),
        pot=bank.pot + sum(payment.amount for payment in paying.paid),
        pay_ins=(*bank.pay_ins, paying),
    )


def pay_out(bank: Bank, ending: Ending, payout: tuple[Payment, ...]) -> Bank:
    money = list(bank.money)
    for payment in payout:
        money[payment.seat] += payment.amount
    pot = bank.pot - sum(payment.amount for payment in payout)
    return replace(bank, money=tuple(money), pot=pot, ending=ending, payout=payout)


def shares(pot: int, weights: Sequence[int]) -> list[int]:
    """The pot in proportion to the weights, by largest remainder; between equal remainders, the earlier seat.

    >>> shares(1000, [5, 5, 0, 5])
    [334, 333, 0, 333]
    """
    parts = [divmod(pot * weight, sum(weights)) for weight in weights]
    spare = pot - sum(whole for whole, _ in parts)
    rounded_up = sorted(range(len(parts)), key=lambda seat: -parts[seat][1])[:spare]
    return [whole + (seat in rounded_up) for seat, (whole, _) in enumerate(parts)]


def end(bank: Bank, ending: Ending, early: bool = False) -> GameEnded:
    """Empty the pot. The last player with money has the only share of it; a refunded game has no winner."""
    if ending == "refund":
        amounts = [bank.stake - left for left in bank.money]
        ranking, winners = (1,) * len(amounts), tuple[Seat, ...]()
    else:
        amounts = shares(bank.pot, bank.money)
        ranking = ranked(bank)
        winners = tuple(seat for seat, place in enumerate(ranking) if place == 1)
    payout = tuple(Payment(seat, amount) for seat, amount in enumerate(amounts) if amount)
    result = Result(winners=winners, totals=totals(pay_out(bank, ending, payout)), places=ranking, early=early)
    return GameEnded(ending=ending, payout=payout, result=result)


def totals(bank: Bank) -> tuple[int, ...]:
    return tuple(left - bank.stake for left in bank.money)


def ranked(bank: Bank) -> tuple[int, ...]:
    """By lives left, and among those who are out, by who lasted longer."""
    went_out = {seat: when for when, paying in enumerate(bank.pay_ins) for seat in paying.out}
    return places([(-lives, -went_out.get(seat, 0)) for seat, lives in enumerate(bank.lives)])


def paid_in(paid: Iterable[Payment]) -> list[Transfer]:
    return [Transfer(payment.seat, None, payment.amount) for payment in paid]


def paid_out(payout: Iterable[Payment]) -> list[Transfer]:
    return [Transfer(None, payment.seat, payment.amount) for payment in payout]


def standing(
    bank: Bank, round_no: int, final_round: int | None, waiting_for: tuple[Seat, ...], result: Result | None
) -> Standing:
    if result:
        stage = Stage("finished")
    elif round_no == 0:
        stage = Stage("opening")
    else:
        stage = Stage("round", round_no, of=final_round)
    return Standing(
        stage_code=stage,
        rounds_done=sum(paying.reason == "lost" for paying in bank.pay_ins),
        totals=totals(bank),
        places=result.places if result else ranked(bank),
        waiting_for=waiting_for,
        pot=bank.pot,
        money_left=() if result else bank.money,
    )


def sheet(bank: Bank) -> list[Line]:
    seats = range(len(bank.money))
    lines = []
    out: set[Seat] = set()
    for paying in bank.pay_ins:
        resigned = paying.reason == "resigned"
        cells = [Cell(None if seat in out else 0) for seat in seats]
        for payment in paying.paid:
            note = t("resigned") if resigned else t("out") if payment.seat in paying.out else ""
            cells[payment.seat] = Cell(-payment.amount, note)
        label = t("Round {round}", round=paying.round) if paying.round else tc("the dice for the lead", "Opening")
        lines.append(
            Line(label, t("Resignation") if resigned else "", tuple(cells), None if resigned else paying.round)
        )
        out.update(paying.out)
    if bank.ending:
        received = {payment.seat: payment.amount for payment in bank.payout}
        lines.append(Line(t("Payout"), _PAYOUT_DETAILS[bank.ending], tuple(Cell(received.get(seat)) for seat in seats)))
    return lines
