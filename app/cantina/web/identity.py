"""Who is asking. A device is known by a secret token: a cookie in browsers, a bearer token for programs."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from cantina.core import tokens
from cantina.core.errors import Refusal
from cantina_engine.core.text import t

COOKIE = "cantina"
_COOKIE_SECONDS = 400 * 24 * 3600


@dataclass(frozen=True, slots=True, repr=False)
class Caller:
    token: str

    @property
    def device(self) -> str:
        return tokens.digest(self.token)


def token_of(connection: HTTPConnection) -> str | None:
    bearer = bearer_of(connection)
    token = connection.cookies.get(COOKIE, "") if bearer is None else bearer
    return token if tokens.is_token(token) else None


def bearer_of(connection: HTTPConnection) -> str | None:
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    return bearer.strip() if scheme.lower() == "bearer" else None


def jar_device(request: Request) -> str | None:
    """The device of a cookie that a program's HTTP library sent by itself. A browser's POST names its origin."""
    return device_of(request) if bearer_of(request) is None and "origin" not in request.headers else None


def device_of(connection: HTTPConnection) -> str | None:
    token = token_of(connection)
    return tokens.digest(token) if token else None


def known_device(request: Request) -> str:
    if (device := device_of(request)) is None:
        raise Refusal("forbidden", t("This needs your token. In a browser, allow cookies and reload the page."))
    return device


async def welcome(request: Request, response: Response, command_id: str | None) -> Caller:
    """The caller of a POST that creates or joins, who is given a token if they came without one."""
    token = token_of(request) or (await newcomer(request, command_id)).token
    if token != bearer_of(request):
        _remember(request, response, token)
    return Caller(token)


async def newcomer(request: Request, command_id: str | None) -> Caller:
    if command_id is None:
        return Caller(tokens.new_token())
    # A retry has no token either, since the first answer was lost. The same request gets the same one.
    address = request.client.host if request.client else ""
    body = (await request.body()).hex()
    return Caller(tokens.derived_token(request.app.state.hub.key, "token", address, request.url.path, body))


def renew(request: Request, page: Response) -> None:
    """A page never makes a cookie: a browser may ask for one page without its own, which a new one would replace."""
    if (token := token_of(request)) and bearer_of(request) is None:
        _remember(request, page, token)


def _remember(request: Request, response: Response, token: str) -> None:
    """Safari forgets what scripts store within a week, but not this."""
    secure = request.url.scheme == "https"
    response.set_cookie(COOKIE, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
