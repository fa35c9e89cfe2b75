"""The routes that export a club. A long export is read and written by a process of its own, so no room waits for it."""

import asyncio
from collections.abc import Callable
from functools import partial

import orjson
from fastapi import APIRouter, Response
from sqlalchemy import Connection

from cantina.clubs.model import Club
from cantina.clubs.projections import LedgerQueries
from cantina.clubs.reports import exports
from cantina.clubs.service import ClubService
from cantina.core.languages import localised
from cantina.store.address import connect
from cantina.streams.workers import Workers
from cantina.web.club_dependencies import Reading, Visit
from cantina.web.dependencies import TheLanguage
from cantina.web.spreadsheets import Extension, download, spreadsheet_bytes
from cantina_engine.core.text import Language

router = APIRouter(prefix="/api/clubs/{club}")

LONG_LEDGER = 100
"""Up to this many entries, an export takes less than starting a process would."""

Writer = Callable[[Club, exports.Contents], bytes]
"""It must be picklable."""


@router.get("/ledger.{extension}", response_class=Response)
async def club_ledger(extension: Extension, visit: Reading, language: TheLanguage) -> Response:
    return download("club-ledger", extension, await _export(visit, partial(_ledger, extension, language)))


@router.get("/scores.{extension}", response_class=Response)
async def club_scores(extension: Extension, visit: Reading, language: TheLanguage) -> Response:
    return download("club-scores", extension, await _export(visit, partial(_scores, extension, language)))


@router.get("/club.json", response_class=Response)
async def whole_club(visit: Reading) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="club.json"'}
    return Response(await _export(visit, _everything), media_type="application/json", headers=headers)


def _ledger(extension: Extension, language: Language, club: Club, contents: exports.Contents) -> bytes:
    return spreadsheet_bytes(extension, (localised(line, language) for line in exports.ledger_lines(club, contents)))


def _scores(extension: Extension, language: Language, club: Club, contents: exports.Contents) -> bytes:
    return spreadsheet_bytes(extension, (localised(line, language) for line in exports.score_lines(club, contents)))


def _everything(club: Club, contents: exports.Contents) -> bytes:
    return orjson.dumps(exports.everything(club, contents), option=orjson.OPT_INDENT_2)


async def _export(visit: Visit, write: Writer) -> bytes:
    hub, club = visit.hub, visit.club
    read = partial(_read, visit.stream.id, club.entries)
    if club.entries <= LONG_LEDGER:
        return await asyncio.to_thread(write, club, await hub.database.read(read))
    # Not one of the bots' workers, which would keep their tables waiting.
    async with hub.service(ClubService).exporting:
        worker = Workers(1)
        try:
            return await worker.run(_export_apart, hub.settings.db, read, write, club)
        finally:
            await asyncio.to_thread(worker.close)


def _read(club: str, up_to: int, connection: Connection) -> exports.Contents:
    queries = LedgerQueries(connection, club, up_to)
    return exports.Contents(queries.entries(), queries.rounds())


def _export_apart(address: str, read: Callable[[Connection], exports.Contents], write: Writer, club: Club) -> bytes:
    async def contents() -> exports.Contents:
        database = connect(address)
        try:
            return await database.read(read)
        finally:
            await database.close()

    return write(club, asyncio.run(contents()))
