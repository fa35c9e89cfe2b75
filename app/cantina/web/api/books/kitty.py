"""The JSON routes of a club's kitty."""

from fastapi import APIRouter, Response

from cantina.clubs.commands import kitty
from cantina.clubs.entries import LedgerEntry
from cantina.clubs.model import Club
from cantina.clubs.protocol import Entries
from cantina.clubs.reports import history
from cantina.core.inputs import Amount, CommandId, Input, Reason
from cantina.core.languages import localised
from cantina.web.api.club_ledger import Before, record_once
from cantina.web.api.club_schemas import Recorded
from cantina.web.club_dependencies import Reading, Writing
from cantina.web.dependencies import TheLanguage

router = APIRouter(prefix="/api/clubs/{club}/kitty")


class KittySettings(Input):
    keeper: str
    goal: Amount | None = None
    purpose: Reason | None = None


class Spending(Input):
    id: CommandId
    amount: Amount
    note: Reason | None = None


class ChipIn(Spending):
    member: str | None = None
    """Whose money it is, if not the sender's."""


@router.post("", status_code=204)
async def configure_kitty(body: KittySettings, visit: Writing) -> None:
    await visit.decide(lambda decision: kitty.configure(decision, body.keeper, body.goal, body.purpose))


@router.post("/chip-in", status_code=201)
async def chip_in(body: ChipIn, response: Response, visit: Writing) -> Recorded:
    member = body.member or visit.club.people.writer(visit.device).id

    def is_repeat(club: Club, first: LedgerEntry) -> bool:
        giver = club.people.known_as(first.kitty.member or "") if first.kitty else None
        return (giver, *_moved(first)) == (club.people.known_as(member), body.amount, body.note)

    return await record_once(
        visit,
        response,
        body.id,
        lambda decision: kitty.chip_in(decision, member, body.amount, body.id, body.note),
        is_repeat,
    )


@router.post("/spend", status_code=201)
async def spend(body: Spending, response: Response, visit: Writing) -> Recorded:
    return await record_once(
        visit,
        response,
        body.id,
        lambda decision: kitty.spend(decision, body.amount, body.id, body.note),
        lambda _, first: _moved(first) == (-body.amount, body.note),
    )


def _moved(entry: LedgerEntry) -> tuple[int, str | None]:
    return entry.kitty.amount if entry.kitty else 0, entry.note


@router.get("/entries")
async def kitty_entries(visit: Reading, language: TheLanguage, before: Before = None) -> Entries:
    reader = visit.member
    return localised(await visit.read(lambda queries, club: history.of_kitty(queries, club, reader, before)), language)
