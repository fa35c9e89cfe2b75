"""What every HTTP request passes first: the origin check, the limits on bodies, and the protective headers."""

from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cantina.core.errors import Refusal
from cantina.streams.hub import Hub
from cantina.web import limits
from cantina.web.errors import as_json
from cantina.web.identity import bearer_of
from cantina_engine.core.text import t

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; "
    "worker-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# Scripts and styles are governed by their page's policy, and a table loads dozens of them.
_ASSET_HEADERS = {"X-Content-Type-Options": "nosniff"}
_HEADERS = _ASSET_HEADERS | {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex, nofollow",  # untranslated: a header
    "Cache-Control": "no-store",
}


def must_be_same_origin(connection: HTTPConnection, hub: Hub) -> None:
    """Another site's page cannot act with a player's cookie, or replace it. No browser sends a bearer token unasked."""
    headers = connection.headers
    origin = headers.get("origin")
    if origin is None or bearer_of(connection) is not None:
        return
    if headers.get("sec-fetch-site") == "same-origin" or origin == hub.settings.public_url:
        return
    try:
        if urlsplit(origin).netloc.lower() == headers.get("host", "-").lower():
            return
    except ValueError:
        pass
    raise Refusal("forbidden", t("This came from another site. Behind a proxy, set CANTINA_PUBLIC_URL."))


class RequestChecks:
    def __init__(self, app: ASGIApp, hub: Hub) -> None:
        self._app = app
        self._hub = hub

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_asset = headers.get("content-type", "").startswith(("text/javascript", "text/css"))
                for name, value in (_ASSET_HEADERS if is_asset else _HEADERS).items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["method"] == "HEAD":
            # Uptime monitors and link checkers ask this way. Uvicorn leaves the body out.
            scope = {**scope, "method": "GET"}
        if scope["method"] != "GET":
            try:
                receive = await self._checked(Request(scope, receive))
            except Refusal as refusal:
                await as_json(Request(scope), refusal)(scope, receive, send_with_headers)
                return
            except ClientDisconnect:
                return
        await self._app(scope, receive, send_with_headers)

    async def _checked(self, request: Request) -> Receive:
        """Read and check the body, and give a way to read it again."""
        must_be_same_origin(request, self._hub)
        await limits.POSTS.spend(self._hub, request)
        if limits.FILE_ROUTES.fullmatch(request.scope["path"]):
            return request.receive
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.MOST_BODY_BYTES:
                raise Refusal(
                    "too_large", t("A request can hold {most} KiB at most.", most=limits.MOST_BODY_BYTES // 1024)
                )
        if body:
            limits.read_json(body)
        unread = [{"type": "http.request", "body": body}]

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        return receive
