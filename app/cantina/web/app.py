"""Puts the routes, the guard and the sockets together."""

import importlib
import pkgutil
from importlib.metadata import PackageNotFoundError, version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from cantina import web
from cantina.streams.hub import Hub
from cantina.web.errors import answer_errors
from cantina.web.guard import Guard
from cantina.web.rendering import VersionedFiles, warm_up
from cantina.web.sockets import Sockets


def make_app(hub: Hub) -> ASGIApp:
    # FastAPI's own documentation pages would load scripts from another host.
    api = FastAPI(title="Cantina", version=cantina_version(), docs_url=None, redoc_url=None)
    api.state.hub = hub
    answer_errors(api)
    api.mount("/static", VersionedFiles())
    for module in pkgutil.iter_modules(web.__path__, "cantina.web."):
        if router := getattr(importlib.import_module(module.name), "router", None):
            api.include_router(router)
    warm_up()
    http, sockets = Guard(GZipMiddleware(api, compresslevel=6), hub), Sockets(hub)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await (sockets if scope["type"] == "websocket" else http)(scope, receive, send)

    return app


def cantina_version() -> str:
    try:
        return version("cantina")
    except PackageNotFoundError:
        return "unreleased"
