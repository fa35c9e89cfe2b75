"""`cantina serve`"""

import asyncio
import contextlib
import errno
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Sequence
from functools import partial
from typing import Annotated, cast

import typer
import uvicorn

from cantina.cli.announce import announce, announce_before_tunnel
from cantina.cli.common import DatabaseOption, fail, hub_for, read_settings
from cantina.cli.tunnel import Tunnel
from cantina.cli.tunnel_programs import TunnelProgram, Via, usable_programs
from cantina.core import network
from cantina.core.clock import Clock
from cantina.core.settings import Settings
from cantina.rooms.expiry import expire_lobbies
from cantina.rooms.service import RoomService
from cantina.store.backups import back_up_daily
from cantina.store.sqlite import Sqlite
from cantina.streams.hub import Hub
from cantina.streams.pacer import Pacer
from cantina.streams.runtime import ChanceSource, secret_chance
from cantina.web.app import make_app
from cantina.web.http_protocol import PacedProtocol
from cantina.web.limits import MOST_FRAME_BYTES
from cantina.web.proxies import behind_proxies
from cantina.web.ws_protocol import DirectSendProtocol, WriteBatch

KEEP_ALIVE_SECONDS = 130
"""Longer than Caddy's two minutes. A proxy that reuses a connection just as the server closes it answers 502."""
_WAKING_SECONDS = 60
_EXPIRY_SECONDS = 3600
_BACKUP_CHECK_SECONDS = 3600


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.  \\[default: every network]")] = None,
    port: Annotated[int | None, typer.Option(help="\\[default: 8000]")] = None,
    db: DatabaseOption = None,
    share: Annotated[
        bool, typer.Option("--share", help="Also serve at a public HTTPS address, through tailscale or cloudflared.")
    ] = False,
    via: Annotated[
        Via | None, typer.Option(help="What to share through.  \\[default: tailscale if it is signed in]")
    ] = None,
) -> None:
    """Migrate the database and serve."""
    if via and not share:
        fail("--via chooses what to share through, so it needs --share.")
    settings = read_settings(host=host, port=port, db=db)
    run_server(settings, Clock(), secret_chance, usable_programs(via) if share else ())


def run_server(
    settings: Settings, clock: Clock, chance: ChanceSource, tunnel_programs: Sequence[TunnelProgram] = ()
) -> None:
    """No setting or route reaches the clock or the chance: only a program that calls this can choose them."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_sockets()
    # uvicorn raises a signal again once it has stopped, which would cut short the closing of the database.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    signal.signal(signal.SIGINT, lambda *_: None)
    with _listen(settings) as listener, asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_serve(settings, clock, chance, listener, tunnel_programs))


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # Of asyncio's own loops there, one stops listening if a client resets, and the other holds only 512 sockets.
        import winloop

        return winloop.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            most = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        both = settings.host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((settings.host, settings.port), family=family, backlog=2048, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {settings.port} is taken. Stop what is using it, or choose another with --port.")
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        fail(f"Cannot listen on {settings.host}, port {settings.port}: {cause}.")


class _Server(uvicorn.Server):
    def __init__(self, hub: Hub, tunnel_listener: tuple[str, int] | None = None) -> None:
        settings = hub.settings
        config = uvicorn.Config(
            behind_proxies(make_app(hub), settings.trusted_proxies, tunnel_listener),
            lifespan="off",
            http=cast("type[asyncio.Protocol]", partial(PacedProtocol, Pacer())),
            ws=cast("type[asyncio.Protocol]", partial(DirectSendProtocol, WriteBatch())),
            ws_max_size=MOST_FRAME_BYTES,
            ws_per_message_deflate=settings.deflate,
            proxy_headers=False,
            # An access log would hold rooms' links.
            access_log=False,
            log_config=None,
            server_header=False,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self._hub = hub

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        assert sockets
        # What is loaded by now stays for good, and the collector need not look through it again.
        gc.freeze()
        # A move leaves few cycles, and each collection holds up every room. Rarer ones would each take longer.
        gc.set_threshold(10_000, 2, 200)
        self._opened(sockets[0].getsockname()[1])

    def _opened(self, port: int) -> None:
        announce(self._hub.settings, port, self._hub.database.place)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._hub.finish()
        # Lets the last acknowledgements out before the sockets close.
        await asyncio.sleep(0.05)
        await super().shutdown(sockets)


class _SharedServer(_Server):
    def __init__(self, hub: Hub, tunnel_listener: tuple[str, int], programs: Sequence[TunnelProgram]) -> None:
        super().__init__(hub, tunnel_listener)
        self._tunnel = Tunnel(programs, network.http_address(*tunnel_listener), hub.runtime, lambda: self.should_exit)

    def _opened(self, port: int) -> None:
        announce_before_tunnel(self._hub.settings, port, self._hub.database.place)
        self._sharing = asyncio.create_task(self._tunnel.run())

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        self._sharing.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await self._sharing


async def _serve(
    settings: Settings,
    clock: Clock,
    chance: ChanceSource,
    listener: socket.socket,
    tunnel_programs: Sequence[TunnelProgram],
) -> None:
    async with hub_for(settings, clock, chance, create=True) as hub:
        hub.start()
        hub.every(_EXPIRY_SECONDS, partial(expire_lobbies, hub))
        hub.every(_WAKING_SECONDS, hub.service(RoomService).wake_rooms_that_play_on)
        if isinstance(hub.database, Sqlite):
            hub.every(_BACKUP_CHECK_SECONDS, partial(back_up_daily, hub.database, clock))
        if tunnel_programs:
            with socket.create_server(("127.0.0.1", 0), backlog=2048) as for_tunnel:
                await _SharedServer(hub, for_tunnel.getsockname(), tunnel_programs).serve([listener, for_tunnel])
        else:
            await _Server(hub).serve([listener])
