"""The routes that import a spreadsheet into a club, and that restore a club from its export."""

import asyncio
import hashlib
from collections.abc import Sequence
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import ValidationError

from cantina.clubs import events as e
from cantina.clubs.commands.membership import MOST_MEMBERS
from cantina.clubs.decision import ClubDecision, Work
from cantina.clubs.imports import posting, restoring
from cantina.clubs.imports.preview import Books, Prepared, prepare
from cantina.clubs.imports.protocol import Choices, Imported, ImportInfo, Preview
from cantina.clubs.imports.sheets import MOST_IMPORT_BYTES, refuse_if_too_large
from cantina.clubs.service import ClubService
from cantina.core import tokens
from cantina.core.errors import Refusal, malformed
from cantina.core.inputs import CommandId
from cantina.core.languages import localised
from cantina.streams.decision import Command
from cantina.web.api.books.files import FILE_BODY, read_apart, receive
from cantina.web.api.club_schemas import FoundedClub, Named
from cantina.web.club_dependencies import Reading, Visit, Writing
from cantina.web.dependencies import TheHub, TheLanguage
from cantina.web.identity import welcome
from cantina.web.limits import Rate
from cantina_engine.core.text import t

router = APIRouter(prefix="/api/clubs")

IMPORTS = Rate("imports", 600, 600, t("Too many imports from your network."))
RESTORES = Rate("restores", 10, 600, t("Too many restored clubs from your network."))

ChoicesJson = Annotated[str, Query(description=str(Choices.__doc__))]


class RestoredClub(FoundedClub):
    unfinished: int
    """Games and nights that were unfinished, and did not come along."""


async def _prepare(request: Request, visit: Visit, choices: str) -> tuple[Prepared, int]:
    """With the number of the last entry that it was compared with."""
    await IMPORTS.spend(visit.hub, request)
    try:
        chosen = Choices.model_validate_json(choices)
    except ValidationError as error:
        raise malformed(error) from None
    data = await receive(request, MOST_IMPORT_BYTES)
    await asyncio.to_thread(refuse_if_too_large, data)
    club = visit.club
    today = club.charter.clock_at(visit.hub.clock.now()).date()
    books = Books(list(club.people.members.values()), club.charter.currency, today, await visit.read(posting.earlier))
    return await read_apart(visit.hub, partial(prepare, books=books, choices=chosen), data), club.entries


@router.post("/{club}/imports/preview", openapi_extra=FILE_BODY)
async def preview_import(
    request: Request, visit: Writing, language: TheLanguage, choices: ChoicesJson = "{}"
) -> Preview:
    prepared, _ = await _prepare(request, visit, choices)
    return localised(prepared.preview, language)


@router.post("/{club}/imports", status_code=201, openapi_extra=FILE_BODY)
async def accept_import(request: Request, response: Response, visit: Writing, choices: ChoicesJson = "{}") -> Imported:
    visit.club.people.admin(visit.device, posting.ADMINS_ONLY)
    prepared, seen = await _prepare(request, visit, choices)
    if questions := prepared.preview["questions"]:
        raise Refusal("ambiguous", questions[0]["text"], questions=questions)
    newcomers = sum(each["member"] is None for each in prepared.preview["balances"])
    if len(visit.club.people.members) + newcomers > MOST_MEMBERS:
        raise Refusal(
            "illegal", t("A club holds {most} members at most. Merge some, or start another club.", most=MOST_MEMBERS)
        )
    if not prepared.lines:
        response.status_code = 200
    for lines in posting.batches(prepared.lines, lambda line: len(line.nets)):
        post = partial(posting.post_lines, source=prepared.id, lines=lines, opened=prepared.preview["first"], seen=seen)
        seen = (await visit.decide(post)).state.entries
    return Imported(id=prepared.id, added=len(prepared.lines))


@router.get("/{club}/imports")
async def list_imports(visit: Reading) -> list[ImportInfo]:
    return await visit.read(posting.imports)


@router.post("/{club}/imports/{source}/reverse", status_code=204)
async def reverse_import(source: str, visit: Writing) -> None:
    visit.club.people.admin(visit.device, posting.ADMINS_ONLY)
    read = partial(visit.hub.service(ClubService).read, visit.stream.id, up_to=visit.club.entries)
    last = 0
    while source.isprintable() and (entries := await read(partial(posting.entries_of, source=source, after=last))):
        for batch in posting.batches(entries, lambda entry: len(entry.transfers)):
            await visit.decide(partial(posting.reverse, entries=batch))
        last = entries[-1].no
    if not last:
        raise Refusal("not_found", t("This club has no such import."))


@router.post("/restore", status_code=201, openapi_extra=FILE_BODY)
async def restore_club(
    request: Request,
    response: Response,
    hub: TheHub,
    member: str | None = None,
    command_id: Annotated[CommandId | None, Query(alias="id")] = None,
) -> RestoredClub:
    await RESTORES.spend(hub, request)
    data = await receive(request, restoring.MOST_RESTORED_BYTES)
    restored = await read_apart(hub, partial(restoring.read_export, member=member), data)
    caller, clubs = await welcome(request, response, command_id), hub.service(ClubService)
    name = f"{command_id or tokens.new_token()} {hashlib.sha256(data).hexdigest()}"
    stream = hub.stream(clubs, hub.new_id(clubs, caller.device, name))
    batches = posting.batches(restored.entries, lambda entry: len(entry.transfers))
    steps: list[Work] = [
        partial(_emit, events=restored.opening),
        *(partial(_emit, events=[e.PostedMany(tuple(batch))]) for batch in batches),
        partial(restoring.let_in, member=restored.member),
    ]
    for number, step in enumerate(steps):
        # untranslated: a command's id
        await stream.submit(
            Command(caller.device, f"restore {number}", ClubDecision.of(step, caller.device), not number)
        )
    people = stream.state.people
    people.writer(caller.device)
    members = [Named(id=each.id, name=each.name) for each in people.members.values()]
    return RestoredClub(club=stream.id, token=caller.token, members=members, unfinished=restored.unfinished)


def _emit(decision: ClubDecision, events: Sequence[e.Event]) -> None:
    decision.emit(*events)
