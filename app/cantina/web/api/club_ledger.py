"""The JSON routes that write in a club's ledger, and read it."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response

from cantina.clubs.commands import ledger
from cantina.clubs.decision import ClubDecision, Work
from cantina.clubs.entries import EntryKind, LedgerEntry, Transfer
from cantina.clubs.model import Club
from cantina.clubs.protocol import Chart, Entries, History, RecordTable
from cantina.clubs.recorded import alike
from cantina.clubs.reports import history, records
from cantina.clubs.service import ClubService
from cantina.core.errors import Refusal
from cantina.core.languages import localised
from cantina.core.moments import read_moment
from cantina.streams.decision import Command
from cantina.web.api import club_schemas as schemas
from cantina.web.club_dependencies import Reading, Visit, Writing
from cantina.web.dependencies import TheLanguage
from cantina_engine.core.text import t

router = APIRouter(prefix="/api/clubs/{club}")

Before = Annotated[int | None, Query(gt=0)]

ANY_MEMBER = "members"
"""The actor of entries, whose ids are the club's and not a device's: a retry from a new phone still counts once."""


@router.post("/payments", status_code=201)
async def record_payment(body: schemas.NewPayment, response: Response, visit: Writing) -> schemas.Recorded:
    zone, now = visit.club.charter.time_zone, visit.hub.clock.now()
    paid_at = None if body.paid_at is None else read_moment(body.paid_at, zone, now)
    seen = body.seq
    if (after := body.after) is not None:
        seen, late = visit.stream.seq, alike.LatePayment(body.id, body.debt, paid_at or now, after, set(body.apart))
        await visit.read(lambda queries, club: alike.must_be_no_other(queries, club, late))
    try:
        return await _record(
            visit,
            response,
            "payment",
            body,
            lambda decision: ledger.pay(decision, body.debt, body.id, seen, body.note, paid_at),
        )
    except ledger.PaidAlready as paid:
        if after is not None:
            raise
        response.status_code = 200
        return schemas.Recorded(entry=paid.entry, seq=visit.stream.seq)


@router.post("/adjustments", status_code=201)
async def record_adjustment(body: schemas.NewAdjustment, response: Response, visit: Writing) -> schemas.Recorded:
    return await _record(
        visit,
        response,
        body.kind,
        body,
        lambda decision: ledger.adjust(decision, body.kind, body.debt, body.id, body.note),
    )


async def _record(
    visit: Visit, response: Response, kind: EntryKind, body: schemas.Between, work: Work
) -> schemas.Recorded:
    return await record_once(visit, response, body.id, work, lambda club, first: _is_repeat(club, first, kind, body))


async def record_once(
    visit: Visit, response: Response, request: str, work: Work, is_repeat: Callable[[Club, LedgerEntry], bool]
) -> schemas.Recorded:
    """`work` posts one entry under that id. Sent again, it answers 200, and with other contents 409."""
    outcome = await visit.stream.submit(Command(ANY_MEMBER, request, ClubDecision.of(work, visit.device)))
    if not outcome.repeated:
        return schemas.Recorded(entry=outcome.state.entries, seq=outcome.seq)
    response.status_code = 200
    return schemas.Recorded(entry=await first_recorded(visit, request, is_repeat), seq=outcome.seq)


async def first_recorded(visit: Visit, request: str, is_same: Callable[[Club, LedgerEntry], bool]) -> int:
    """The entry that has that id. One with other contents is refused."""
    first = await visit.read(lambda queries, _: queries.requested(request))
    if first is None:
        raise Refusal("conflict", t("Something else was recorded the first time. Enter this one anew."))
    if not is_same(visit.club, first):
        says = history.describe(visit.club, None, first)["says"]
        why = t("This was recorded the first time, as “{entry}”. Reverse that if it is wrong.", entry=says)
        raise Refusal("conflict", why, entry=first.no)
    return first.no


def _is_repeat(club: Club, first: LedgerEntry, kind: EntryKind, body: schemas.Between) -> bool:
    def known(debit: str, credit: str, amount: int) -> Transfer:
        return Transfer(club.people.known_as(debit), club.people.known_as(credit), amount)

    if (first.kind, first.note) != (kind, body.note):
        return False
    (stored,) = first.transfers
    sides = (body.payee, body.payer) if kind == "payment" else (body.payer, body.payee)
    return known(stored.debit, stored.credit, stored.amount) == known(*sides, body.amount)


@router.post("/entries/{entry}/reverse", status_code=204)
async def reverse_entry(entry: int, body: schemas.Reversal, visit: Writing) -> None:
    mistake = await visit.read(lambda queries, _: history.numbered(queries, entry))
    # untranslated: a command's id
    command_id = body.id and f"reverse {entry} {body.id}"
    await visit.decide(lambda decision: ledger.reverse(decision, mistake, body.note, body.cause), command_id)


@router.get("/history")
async def club_history(visit: Reading, language: TheLanguage, before: Before = None) -> History:
    reader = visit.member
    return localised(await visit.read(lambda queries, club: history.by_night(queries, club, reader, before)), language)


@router.get("/members/{member}/entries")
async def member_entries(member: str, visit: Reading, language: TheLanguage, before: Before = None) -> Entries:
    reader, whose = visit.member, visit.club.people.member(member)
    return localised(
        await visit.read(lambda queries, club: history.of_member(queries, club, reader, whose, before)), language
    )


@router.get("/members/{member}/chart")
async def member_chart(member: str, visit: Reading) -> Chart:
    whose = visit.club.people.member(member)
    return await visit.read(lambda queries, club: history.chart(queries, club, whose))


@router.get("/records")
async def club_records(visit: Reading, language: TheLanguage) -> list[RecordTable]:
    read = partial(visit.hub.service(ClubService).read, visit.stream.id, up_to=visit.club.entries)
    return localised(await records.tables(read, visit.club), language)
