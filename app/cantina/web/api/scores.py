"""A room's ledger and score sheets. Like the table itself, they are open to whoever has the room's link."""

from decimal import Decimal

from fastapi import APIRouter, Response

from cantina.core.languages import localised
from cantina.core.money import in_major_units
from cantina.rooms.history.record import room_at
from cantina.rooms.model import Room
from cantina.rooms.projections import transfers_of
from cantina.web.api.schemas import Ledger, LedgerTransfer, ScoreSheet
from cantina.web.dependencies import RoomStream, TheLanguage
from cantina.web.spreadsheets import Extension, spreadsheet
from cantina_engine.core.scores import Cell, Line
from cantina_engine.core.text import Language, t

router = APIRouter(prefix="/api/rooms/{room}")


@router.get("/ledger")
async def ledger(stream: RoomStream) -> Ledger:
    setup = stream.state.setup

    def account(seat: int | None) -> str:
        return "pot" if seat is None else f"seat:{seat}"

    def name(player: str | None) -> str | None:
        return None if player is None else setup.people[player].name

    transfers = [
        LedgerTransfer(
            game_no=row.game_no,
            payer=account(row.payer_seat),
            payee=account(row.payee_seat),
            amount=row.amount,
            from_name=name(row.payer),
            to_name=name(row.payee),
        )
        for row in await transfers_of(stream.runtime.database, stream.id, stream.seq)
    ]
    return Ledger(currency=setup.terms.currency, transfers=transfers)


@router.get("/sheet")
async def sheet(stream: RoomStream, language: TheLanguage, game_no: int | None = None) -> ScoreSheet:
    return score_sheet(await room_at(stream, game_no), language)


@router.get("/scores.{extension}", response_class=Response)
async def scores_file(
    stream: RoomStream, extension: Extension, language: TheLanguage, game_no: int | None = None
) -> Response:
    scores = score_sheet(await room_at(stream, game_no), language)

    def number(value: int | None) -> int | Decimal | None:
        return in_major_units(value, scores.currency) if scores.currency and value is not None else value

    def notes(line: Line) -> str:
        noted = (f"{name}: {cell.note}" for name, cell in zip(scores.players, line.cells, strict=True) if cell.note)
        return "; ".join(filter(None, [line.detail, *noted]))

    rows: list[list[str | int | Decimal | None]] = [
        [language.write(t("Game {game_no}", game_no=scores.game_no)), *scores.players, language.write(t("Notes"))],
        *([line.label, *(number(cell.value) for cell in line.cells), notes(line)] for line in scores.lines),
        [language.write(t("Total")), *map(number, scores.totals), scores.currency],
    ]
    return spreadsheet(f"{stream.state.setup.game_name}-game-{scores.game_no}", extension, rows)


def score_sheet(room: Room, language: Language) -> ScoreSheet:
    setup, play = room.setup, room.play
    standing = setup.game.standing(play.state) if play else None
    totals = list(standing.totals) if standing else [0] * len(setup.seats)
    lines = [
        Line(
            setup.fill(line.label),
            setup.fill(line.detail),
            tuple(Cell(c.value, setup.fill(c.note)) for c in line.cells),
            line.round,
        )
        for line in (setup.game.sheet(play.state) if play else ())
    ]
    return ScoreSheet(
        game_no=setup.game_no,
        players=list(setup.names[: len(totals)]),
        lines=localised(lines, language),
        totals=totals,
        places=list(standing.places) if standing else [1] * len(totals),
        currency=setup.terms.currency if setup.definition.for_money else None,
    )
