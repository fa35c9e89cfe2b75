"""The pages: home, a room, and the rules. A room's page names nobody to a stranger, as chat apps fetch previews."""

from functools import partial

import orjson
from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse

from cantina.core.errors import Refusal, clipped
from cantina.core.languages import to_json
from cantina.core.money import show_amount
from cantina.core.paths import STATIC
from cantina.streams.connection import Viewer
from cantina.web.api.home import offered_games
from cantina.web.dependencies import Device, RoomState, RoomStream, TheLanguage
from cantina.web.region import local_currency
from cantina.web.rendering import render
from cantina_engine import definitions
from cantina_engine.core.definition import AnyDefinition
from cantina_engine.core.text import fill, t
from cantina_engine.core.values import Mode, Rules

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/")
async def home(request: Request, language: TheLanguage) -> HTMLResponse:
    offered = offered_games(language)
    as_json = orjson.dumps([game.model_dump(mode="json") for game in offered]).decode()
    return render(request, "home.html", games=offered, games_json=as_json)


@router.get("/service-worker.js")
async def service_worker() -> FileResponse:
    """At the root, since a worker serves only the addresses under its own."""
    script = STATIC / "js" / "service-worker.js"
    return FileResponse(script, media_type="text/javascript", headers={"Cache-Control": "no-cache"})


@router.get("/offline")
async def offline(request: Request) -> HTMLResponse:
    """The service worker keeps it, to show in place of a page that cannot be reached."""
    return render(request, "offline.html")


@router.get("/preloads")
async def preloads(request: Request, game: str) -> HTMLResponse:
    return render(request, "games/preloads.html", game=_definition_of(game).name)


@router.get("/r/{room}")
async def room_page(request: Request, stream: RoomStream, device: Device, language: TheLanguage) -> HTMLResponse:
    setup = stream.state.setup
    game = next(game for game in offered_games(language) if game.name == setup.game_name)
    # A socket takes three more round trips to open. A real table's page is kept for later, so it holds no frame.
    at_once = setup.mode == "play" and device in setup.devices
    frame = to_json(stream.subscribers.first_frame(Viewer(device, language, "room")), language) if at_once else b""
    table = f"{setup.game_name}/{'table' if setup.mode == 'play' else 'score'}"
    context = {"definition": setup.definition, "game_json": game.model_dump_json(), "table": table}
    return render(request, "room.html", room_id=stream.id, frame=frame.decode(), **context)


@router.get("/rules/{game}")
async def usual_rules(request: Request, game: str) -> HTMLResponse:
    definition = _definition_of(game)
    return _rules_page(
        request, definition, definition.usual_rules(), "play", definition.best_with, local_currency(request), None
    )


@router.get("/r/{room}/rules")
async def room_rules(request: Request, room: str, state: RoomState) -> HTMLResponse:
    setup = state.setup
    return _rules_page(request, setup.definition, setup.rules, setup.mode, len(setup.seats), setup.terms.currency, room)


def _definition_of(game: str) -> AnyDefinition:
    if game not in definitions():
        raise Refusal("not_found", t("There is no game called “{game}”.", game=clipped(game)))
    return definitions()[game]


def _rules_page(
    request: Request,
    definition: AnyDefinition,
    rules: Rules,
    mode: Mode,
    seats: int,
    currency: str,
    room_id: str | None,
) -> HTMLResponse:
    money = partial(show_amount, currency=currency)
    fits = definition.modes[mode].seat_range(rules)
    seats = min(max(seats, fits[0]), fits[-1])
    summary = [fill(phrase, (), money) for phrase in definition.summary(rules, seats, mode)]
    context = {"definition": definition, "rules": rules, "mode": mode, "seats": seats, "money": money}
    return render(request, "rules.html", room_id=room_id, summary=summary, **context)
