"""Pages from templates, and the static files that they load."""

import hashlib
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from cantina.core.money import show_amount
from cantina.core.paths import STATIC, TEMPLATES
from cantina.web.identity import remember, token_of
from cantina_engine import definitions


@cache
def static_version() -> str:
    """Changes with any static file, so that browsers can keep them for good and never mix two versions."""
    contents = hashlib.sha256()
    for file in sorted(STATIC.rglob("*")):
        if file.is_file():
            contents.update(file.read_bytes())
    return contents.hexdigest()[:10]


def static(path: str) -> str:
    return f"/static/{static_version()}/{path}"


class VersionedFiles(StaticFiles):
    """Serves `/static/VERSION/path` whatever the version, since a page may outlive an upgrade."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC)

    async def get_response(self, path: str, scope: Scope) -> Response:
        version, _, file = path.replace("\\", "/").partition("/")
        response = await super().get_response(file, scope)
        if version == static_version():
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
            del response.headers["Last-Modified"], response.headers["ETag"], response.headers["Accept-Ranges"]
        else:
            response.headers["Cache-Control"] = "no-cache"
        if file.endswith(".js"):
            # Windows may have it registered as plain text, and browsers run no such module.
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"
        return response


templates = Environment(
    loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
templates.globals.update(static=static, definitions=definitions(), show_amount=show_amount)


def warm_up() -> None:
    """Do at the start what every page needs once, so that the first visitor does not wait for it."""
    static_version()
    for name in "base.html", "parts.html", *(f"games/{game}/art.html" for game in definitions()):
        templates.get_template(name)


def render(request: Request, template: str, **context: Any) -> HTMLResponse:
    page = HTMLResponse(templates.get_template(template).render(request=request, **context))
    remember(request, page, token_of(request))
    return page
