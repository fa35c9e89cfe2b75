"""Whose word is taken for a player's address, and for whether they came by HTTPS."""

from typing import Any, cast

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from cantina.core import network

_THROUGH_TUNNEL = "cantina.through_tunnel"


def behind_proxies(app: ASGIApp, trusted_proxies: str | None, tunnel_listener: tuple[str, int] | None) -> ASGIApp:
    """A tunnel is known by the listener that is kept for it, since anything on this machine comes from loopback."""
    direct = _believing(app, network.in_both_families(trusted_proxies)) if trusted_proxies else app
    if tunnel_listener is None:
        return direct
    # Tailscale replaces X-Forwarded-For, and Cloudflare adds to it. Either way the last address is the player's.
    tunnelled = _believing(app, tunnel_listener[0])

    async def by_listener(scope: Scope, receive: Receive, send: Send) -> None:
        scope[_THROUGH_TUNNEL] = scope["server"] == tunnel_listener
        await (tunnelled if scope[_THROUGH_TUNNEL] else direct)(scope, receive, send)

    return by_listener


def came_through_tunnel(connection: HTTPConnection) -> bool:
    return bool(connection.scope.get(_THROUGH_TUNNEL))


def _believing(app: ASGIApp, proxies: str) -> ASGIApp:
    return cast("ASGIApp", ProxyHeadersMiddleware(cast("Any", app), proxies))
