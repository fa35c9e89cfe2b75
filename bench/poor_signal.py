"""A phone on a pub's signal: Chromium, behind a slow relay and Caddy's HTTP/2."""

import asyncio
import contextlib
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Playwright, sync_playwright

from cantina.web.identity import COOKIE
from tests.browser.https import Https
from tests.browser.phones import HOST
from tests.services import program
from tests.serving import Server, free_port

ROUND_TRIP = 0.3
BYTES_A_SECOND = 1_600_000 / 8


class Signal:
    """A relay on loopback. All its connections share the bandwidth, and opening one takes a round trip."""

    def __init__(self, upstream: int) -> None:
        self.port, self.downloaded = free_port(), 0
        self._upstream = upstream
        self._free_at = {"up": 0.0, "down": 0.0}
        threading.Thread(target=asyncio.run, args=[self._serve()], daemon=True).start()

    async def _serve(self) -> None:
        await (await asyncio.start_server(self._relay, "127.0.0.1", self.port)).serve_forever()

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(ROUND_TRIP)
        with contextlib.suppress(ConnectionRefusedError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._upstream)
            await asyncio.gather(self._carry("up", reader, to_server), self._carry("down", from_server, writer))

    async def _carry(self, way: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        with contextlib.suppress(ConnectionError):
            while packet := await reader.read(1400):
                self.downloaded += len(packet) * (way == "down")
                self._free_at[way] = max(self._free_at[way], loop.time()) + len(packet) / BYTES_A_SECOND
                loop.call_at(self._free_at[way] + ROUND_TRIP / 2, _deliver, writer, packet)
        loop.call_later(ROUND_TRIP, writer.close)


def _deliver(writer: asyncio.StreamWriter, packet: bytes) -> None:
    if not writer.is_closing():
        writer.write(packet)


class Pub:
    def __init__(self, server: Any, https: Any, playwright: Playwright, folder: str) -> None:
        self.server, self.signal = server, Signal(https.port)
        self._https, self._playwright, self._folder = https, playwright, folder

    @contextlib.contextmanager
    def phone(self, profile: str, token: str, locale: str = "en-US") -> Iterator[Page]:
        """A new browser, with no connection open. It has the cache of the last one with that profile."""
        origin = self._https.origin
        with self._playwright.chromium.launch_persistent_context(
            f"{self._folder}/{profile}",
            executable_path=program("chromium-headless-shell", package="chromium-headless-shell"),
            args=[
                f"--host-resolver-rules=MAP {HOST} 127.0.0.1:{self.signal.port}",
                "--no-proxy-server",
                self._https.trust,
            ],
            viewport={"width": 360, "height": 640},
            has_touch=True,
            locale=locale,
            base_url=origin,
        ) as context:
            context.add_cookies([{"name": COOKIE, "value": token, "url": origin}])
            yield context.pages[0]


@contextlib.contextmanager
def pub(**settings: Any) -> Iterator[Pub]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, **settings) as server,
        Https(server, Path(folder)) as https,
        sync_playwright() as playwright,
    ):
        yield Pub(server, https, playwright, folder)
