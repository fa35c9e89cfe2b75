"""A game read back: its log, page, recap, replay and transcript. All are open to whoever has the room's link."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Literal, TypeVar, TypeVarTuple

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, PlainTextResponse
from pydantic import Field

from cantina.core.errors import Refusal
from cantina.core.languages import to_json
from cantina.core.paths import STATIC
from cantina.rooms.history.log import LogPage, log_page
from cantina.rooms.history.recap import Recap, recap
from cantina.rooms.history.record import Record, finished_table, games_started, not_played, record_of
from cantina.rooms.history.replay import NoSuchSeat, ReplayPage, perspective_for, replay_page
from cantina.rooms.history.transcript import transcript
from cantina.rooms.model import Room
from cantina.streams.stream import Stream
from cantina.web.api.schemas import TableView
from cantina.web.dependencies import Device, RoomState, RoomStream, TheHub, TheLanguage
from cantina.web.limits import Rate
from cantina.web.rendering import render
from cantina_engine.core.text import t

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Count = Annotated[int, Field(ge=0, le=10**9)]

READINGS = Rate("replays", 1200, 60, t("Too many replays from your network."))

# One at a time, so that replays leave the other workers to the bots.
_reading = asyncio.Lock()


async def _spend(request: Request, hub: TheHub) -> None:
    await READINGS.spend(hub, request)


router = APIRouter()
_game = APIRouter(prefix="/api/rooms/{room}/games/{game_no}", dependencies=[Depends(_spend)])


@router.get("/r/{room}/replay", include_in_schema=False)
async def page(
    request: Request, room: str, state: RoomState, device: Device, language: TheLanguage, game_no: int | None = None
) -> HTMLResponse:
    """It names nobody, since chat apps fetch it for a preview."""
    definition, games = state.setup.definition, games_started(state)
    if game_no is not None and not 1 <= game_no <= games:
        raise not_played(game_no)
    styles = f"css/games/{definition.name}/recap.css"
    setting = {
        "room": room,
        "game_no": game_no or games,
        "games": games,
        "title": language.write(definition.title),
        "for_money": definition.for_money,
        "hands": definition.hidden_hands and state.setup.mode == "play",
        "players": [state.setup.seats[seat].player for seat in state.setup.seats_of(device)],
    }
    return render(request, "replay.html", setting=setting, styles=styles if (STATIC / styles).exists() else None)


@router.get("/api/rooms/{room}/log", response_model=LogPage, dependencies=[Depends(_spend)])
async def game_log(
    stream: RoomStream,
    device: Device,
    language: TheLanguage,
    game_no: int | None = None,
    seat: Annotated[Count | None, Query()] = None,
    before: Annotated[Count | None, Query()] = None,
    after: Annotated[Count | None, Query()] = None,
) -> Response:
    """By default, the last lines of the latest game that has started."""
    room = stream.state
    if game_no is None:
        game_no = max(games_started(room), 1)
    if game_no == room.setup.game_no and room.play is None:
        return JSONResponse(LogPage(game_no=game_no, lines=[], last=0))
    perspective = perspective_for(room, game_no, device, seat)
    return _json(await _read(stream, game_no, log_page, perspective, before, after, language))


@router.get("/api/rooms/{room}/view", response_model=TableView, dependencies=[Depends(_spend)])
async def spectators_view(room: RoomState, language: TheLanguage) -> Response:
    """As in a spectator's frame, for a page that wants a look and no socket."""
    return _json(to_json({"view": room.play and room.setup.game.view(room.play.state, None)}, language))


@_game.get("/recap", response_model=Recap)
async def game_recap(stream: RoomStream, language: TheLanguage, game_no: int) -> Response:
    return _json(await _read(stream, game_no, recap, language))


@_game.get("/replay", response_model=ReplayPage)
async def game_replay(
    stream: RoomStream,
    device: Device,
    language: TheLanguage,
    game_no: int,
    seat: Annotated[Count | Literal["mover"] | None, Query()] = None,
    start: Annotated[Count, Query()] = 0,
) -> Response:
    return _json(
        await _read(stream, game_no, replay_page, perspective_for(stream.state, game_no, device, seat), start, language)
    )


@_game.get("/finished-table", response_model=TableView)
async def game_finished_table(room: RoomState, device: Device, language: TheLanguage, game_no: int) -> Response:
    """For the game in hand. A round's end shows every hand, so the view holds no secret."""
    state = finished_table(room) if game_no == room.setup.game_no else None
    if state is None:
        raise Refusal("not_found", t("This room has no finished table to show."))
    return _json(to_json({"view": room.setup.game.view(state, room.seat_up_next(device))}, language))


@_game.get("/transcript.txt", response_class=PlainTextResponse)
async def game_transcript(
    stream: RoomStream,
    device: Device,
    language: TheLanguage,
    game_no: int,
    seat: Annotated[Count | None, Query()] = None,
) -> Response:
    text = await _read(stream, game_no, transcript, perspective_for(stream.state, game_no, device, seat), language)
    file_name = f"{stream.state.setup.game_name}-game-{game_no}.txt"
    return PlainTextResponse(text, headers={"Content-Disposition": f'attachment; filename="{file_name}"'})


router.include_router(_game)


async def _read(stream: Stream[Room], game_no: int, work: Callable[[Record, *Arguments], T], *more: *Arguments) -> T:
    """Nothing is awaited between a route's `perspective_for` and `record_of`, so both are of one moment."""
    record = await record_of(stream, game_no)
    async with _reading:
        try:
            return await stream.runtime.workers.run(work, record, *more)
        except NoSuchSeat as error:
            raise Refusal("not_found", error.args[0]) from None


def _json(body: bytes) -> Response:
    return Response(body, media_type="application/json")
