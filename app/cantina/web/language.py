"""Which language a request is answered in."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from cantina.core.languages import Languages
from cantina_engine.core.text import Language

COOKIE = "language"
_COOKIE_SECONDS = 400 * 24 * 3600
_PREFERENCE = re.compile(r"([A-Za-z0-9-]+)\s*(?:;\s*q=([01](?:\.\d+)?))?")


def language_of(connection: HTTPConnection) -> Language:
    """The one that the address names, else the one that the player chose, else the browser's best."""
    languages: Languages = connection.app.state.languages
    accepted = [(tag, float(q or 1)) for tag, q in _PREFERENCE.findall(connection.headers.get("accept-language", ""))]
    preferred = [tag for tag, q in sorted(accepted, key=lambda each: -each[1]) if q]
    return languages.best([connection.query_params.get("lang", ""), connection.cookies.get(COOKIE, ""), *preferred])


def _has_chosen(connection: HTTPConnection) -> bool:
    return "lang" in connection.query_params or COOKIE in connection.cookies


def stated_language(connection: HTTPConnection) -> str:
    """Its tag, which is empty for a program that names none."""
    return language_of(connection).tag if _has_chosen(connection) or "accept-language" in connection.headers else ""


def in_hosts_language(connection: HTTPConnection, tag: str) -> Response | None:
    """Sends a television on to that language, unless one was chosen for it. Few are set to their viewers' own."""
    if _has_chosen(connection) or tag in ("", language_of(connection).tag):
        return None
    return RedirectResponse(f"?{connection.url.include_query_params(lang=tag).query}")


def remember_language(connection: HTTPConnection, response: Response, tag: str) -> None:
    """Set or renew the player's choice. Safari forgets a cookie that a script sets within a week, but not this."""
    secure = connection.url.scheme == "https"
    response.set_cookie(COOKIE, tag, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
