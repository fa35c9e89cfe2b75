"""Writing in the ledger: payments, opening balances, corrections and reversals."""

from dataclasses import replace
from typing import Any, Literal

from cantina.clubs import events as e
from cantina.clubs.decision import ClubDecision
from cantina.clubs.entries import Cause, EntryKind, LedgerEntry, Transfer
from cantina.clubs.model import Club, Member, People, pair
from cantina.core.errors import Refusal
from cantina.core.money import show_amount
from cantina.core.settling import Debt, Plan, after_payment, settle
from cantina_engine.core.text import t

Adjustment = Literal["opening", "correction"]


class PaidAlready(Refusal):
    """Somebody else has just marked the same payment."""

    def __init__(self, entry: int) -> None:
        super().__init__("overtaken", t("That payment has just been recorded."), entry=entry)
        self.entry = entry


def paid_meanwhile(club: Club, asked: Debt, entry: int, amount: int) -> Refusal:
    """That entry is a payment between the same two, which the sender has not seen."""
    if amount == asked.amount:
        return PaidAlready(entry)
    why = t(
        "{amount} from {payer} to {payee} has just been recorded. Look again.",
        amount=show_amount(amount, club.charter.currency),
        payer=club.people.member(asked.payer).name,
        payee=club.people.member(asked.payee).name,
    )
    return Refusal("stale", why, entry=entry)


def post(
    decision: ClubDecision, kind: EntryKind, night: str | None = None, at: int | None = None, **details: Any
) -> None:
    club, at = decision.club, decision.moment.now if at is None else at
    entry = LedgerEntry(no=club.entries + 1, at=at, night=night or club.charter.night_of(at), kind=kind, **details)
    decision.emit(e.Posted(entry))


def reversal_of(entry: LedgerEntry, **details: Any) -> LedgerEntry:
    """It belongs to the night of the mistake, so that the night's figures come out right."""
    back = tuple(Transfer(each.credit, each.debit, each.amount) for each in entry.transfers)
    kitty = entry.kitty and replace(entry.kitty, amount=-entry.kitty.amount)
    return replace(entry, transfers=back, kitty=kitty, reverses=entry.no, request=None, **details)


def post_reversal(
    decision: ClubDecision, entry: LedgerEntry, by: str | None, cause: Cause | None, note: str | None = None
) -> None:
    no, at = decision.club.entries + 1, decision.moment.now
    decision.emit(e.Posted(reversal_of(entry, no=no, at=at, by=by, note=note, cause=cause)))
    if entry.kitty and decision.club.kitty:
        # An earlier keeper has passed this money on with the rest.
        hand_over(decision, decision.club.kitty.keeper, entry.kitty.keeper, entry.kitty.amount, by)


def hand_over(decision: ClubDecision, giver: str, taker: str, amount: int, by: str | None) -> None:
    """Kitty money that changes keepers is a debt, until it is marked paid like any other."""
    giver, taker = decision.people.known_as(giver), decision.people.known_as(taker)
    if amount and giver != taker:
        owed = Transfer(giver, taker, amount) if amount > 0 else Transfer(taker, giver, -amount)
        post(decision, "handover", transfers=(owed,), by=by)


def replan(decision: ClubDecision) -> None:
    """A plan that still clears every balance is kept, since people may be acting on it."""
    if not clears(decision.club):
        _adopt(decision, settle(decision.club.balances))


def clears(club: Club) -> bool:
    left = dict(club.balances)
    for debt in club.plan:
        left[debt.payer] = left.get(debt.payer, 0) + debt.amount
        left[debt.payee] = left.get(debt.payee, 0) - debt.amount
    return not any(left.values())


def _adopt(decision: ClubDecision, plan: Plan) -> None:
    if plan != decision.club.plan:
        decision.emit(e.Planned(plan))


def pay(
    decision: ClubDecision,
    asked: Debt,
    request: str,
    seen: int | None = None,
    note: str | None = None,
    paid_at: int | None = None,
) -> None:
    """`seen` is the club's `seq` as the sender last saw it."""
    by = decision.writer()
    payer, payee = _two(decision.people, asked)
    latest = decision.club.paid.get(pair(payer.id, payee.id))
    if seen is not None and latest and latest.seq > seen:
        raise paid_meanwhile(decision.club, asked, latest.entry, latest.amount)
    post(
        decision,
        "payment",
        at=paid_at,
        transfers=(Transfer(payee.id, payer.id, asked.amount),),
        by=by.id,
        note=note,
        request=request,
    )
    _adopt(decision, after_payment(decision.club.plan, Debt(payer.id, payee.id, asked.amount), decision.club.balances))


def adjust(decision: ClubDecision, kind: Adjustment, debt: Debt, request: str, note: str | None = None) -> None:
    """Record a debt that no game here made."""
    by = decision.admin(t("Only an admin can enter an opening balance or a correction."))
    payer, payee = _two(decision.people, debt)
    post(decision, kind, transfers=(Transfer(payer.id, payee.id, debt.amount),), by=by.id, note=note, request=request)
    replan(decision)


def _two(people: People, debt: Debt) -> tuple[Member, Member]:
    payer, payee = people.member(debt.payer), people.member(debt.payee)
    if payer is payee:
        raise Refusal("illegal", t("Choose two different members: both of these are {name}.", name=payer.name))
    return payer, payee


def may_reverse(people: People, member: Member, entry: LedgerEntry) -> bool:
    if entry.kind == "handover":
        return False
    if member.admin:
        return True
    # A game with no room has no table at which its players could correct it.
    recorded = bool(entry.result and entry.result.recorded)
    return (recorded or entry.kind in ("payment", "chip_in", "spend")) and had_a_part(people, member, entry)


def had_a_part(people: People, member: Member, entry: LedgerEntry) -> bool:
    involved = {entry.by or "", *(each for transfer in entry.transfers for each in (transfer.debit, transfer.credit))}
    if entry.result:
        involved |= {finish.member or "" for finish in entry.result.finishes}
    if entry.kitty:
        involved |= {entry.kitty.keeper, entry.kitty.member or ""}
    return member.id in map(people.known_as, involved)


def reverse(decision: ClubDecision, entry: LedgerEntry, note: str | None = None, cause: Cause | None = None) -> None:
    by = decision.writer()
    if entry.kind == "handover":
        raise Refusal("illegal", t("The kitty’s money follows its keeper. Choose the keeper again instead."))
    if not may_reverse(decision.people, by, entry):
        raise Refusal(
            "forbidden", t("Only an admin can reverse this. Others can reverse payments that they had a part in.")
        )
    if entry.reverses is not None:
        raise Refusal(
            "illegal", t("Entry {number} is itself a reversal. Enter what it took back again instead.", number=entry.no)
        )
    if entry.no in decision.club.reversed:
        raise Refusal("conflict", t("Entry {number} has been reversed already.", number=entry.no))
    post_reversal(decision, entry, by.id, cause, note)
    replan(decision)
