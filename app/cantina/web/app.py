"""Puts the routes, the middleware and the sockets together."""

from importlib.metadata import PackageNotFoundError, version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from cantina.core.languages import Languages
from cantina.store.health import WriteProbe
from cantina.streams.hub import Hub
from cantina.web import links
from cantina.web.api import (
    access,
    books,
    club_exports,
    club_ledger,
    club_members,
    clubs,
    health,
    home,
    language,
    nights,
    pips,
    replays,
    rooms,
    scores,
)
from cantina.web.api.me import devices, push
from cantina.web.api.recording import games as recorded_games
from cantina.web.api.recording import regulars
from cantina.web.assets import StaticFiles
from cantina.web.errors import answer_errors
from cantina.web.middleware import RequestChecks
from cantina.web.pages import catalogues, me, paper, tv
from cantina.web.pages import nights as night_pages
from cantina.web.pages import rooms as room_pages
from cantina.web.rendering import warm_up
from cantina.web.sockets import Sockets

ROUTERS = (
    health.router,
    catalogues.router,
    home.router,
    language.router,
    links.router,
    rooms.router,
    access.router,
    devices.router,
    push.router,
    scores.router,
    replays.router,
    pips.router,
    clubs.router,
    club_members.router,
    club_ledger.router,
    recorded_games.router,
    regulars.router,
    club_exports.router,
    books.router,
    nights.router,
    room_pages.router,
    me.router,
    night_pages.router,
    paper.router,
    tv.router,
)


def make_app(hub: Hub) -> ASGIApp:
    # FastAPI's own documentation pages would load scripts from another host.
    api = FastAPI(title="Cantina", version=cantina_version(), docs_url=None, redoc_url=None)
    api.state.hub = hub
    api.state.write_probe = WriteProbe(hub.database)
    answer_errors(api)
    for router in ROUTERS:
        api.include_router(router)
    api.state.languages = Languages(hub.settings.locales)
    warm_up(api.state.languages)
    for route in api.routes:
        # FastAPI prepares a router when it is first asked, which would hold up every room.
        route.matches({"type": "http", "method": "GET", "path": "/-", "headers": []})
    http, sockets = RequestChecks(StaticFiles(GZipMiddleware(api, compresslevel=6)), hub), Sockets(hub)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        scope["app"] = api
        await (sockets if scope["type"] == "websocket" else http)(scope, receive, send)

    return app


def cantina_version() -> str:
    try:
        return version("cantina")
    except PackageNotFoundError:
        return "unreleased"
