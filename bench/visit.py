"""From a link to the table on a pub's signal, in Chromium behind Caddy's HTTP/2: `python -m bench.visit`."""

import asyncio
import contextlib
import statistics
import tempfile
import threading
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

from bench.tables import NAMES
from cantina.web.identity import COOKIE
from cantina_engine import definitions
from tests.browser.https import Https
from tests.browser.phones import HOST
from tests.services import program
from tests.serving import Server, free_port

ROUND_TRIP = 0.3
BYTES_A_SECOND = 1_600_000 / 8
TRIES = 5
_WATCH = """globalThis.drawn = new Promise((done) => new MutationObserver(() => {
    const painted = () => setTimeout(() => done(performance.now()));
    if (document.querySelector(".game-table > *")) requestAnimationFrame(painted);
}).observe(document, { childList: true, subtree: true }))"""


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


def _visit(
    playwright: Playwright, https: Any, signal: Signal, profile: str, path: str, token: str
) -> tuple[float, int]:
    """Seconds and bytes until the table is painted. Each visit is a new browser, with no connection open."""
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1:{signal.port}", "--no-proxy-server", https.trust]
    chromium = program("chromium-headless-shell", package="chromium-headless-shell")
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium, args=flags, viewport={"width": 360, "height": 640}
    ) as context:
        context.add_cookies([{"name": COOKIE, "value": token, "url": https.origin}])
        context.add_init_script(_WATCH)
        signal.downloaded = 0
        context.pages[0].goto(https.origin + path, wait_until="commit")
        return context.pages[0].evaluate("drawn") / 1000, signal.downloaded


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, controlled=False) as server,
        Https(server, Path(folder)) as https,
        sync_playwright() as playwright,
    ):
        signal = Signal(https.port)
        for game in definitions():
            table, visits = server.table(game, NAMES), []
            for number in range(TRIES):
                place = f"{folder}/{game}-{number}", f"/r/{table.room}", table[0].token
                visits.append([_visit(playwright, https, signal, *place) for _ in range(2)])
            for label, each in zip(("with an empty cache", "coming back"), zip(*visits, strict=True), strict=True):
                seconds, size = map(statistics.median, zip(*each, strict=True))
                print(f"From link to table, {game}, {label}: {seconds:.2f} s, {size / 1000:.0f} KB", flush=True)


if __name__ == "__main__":
    main()
