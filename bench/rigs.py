"""The servers under test, each on loopback and pinned to a core of its own."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx
import psutil

from bench.tables import NAMES, SEATS, CantinaTable, RivalTable, Table
from tests.services import listening
from tests.serving import Server, eventually, free_port

SERVER_CORE, *_OTHERS = sorted(os.sched_getaffinity(0))
LOAD_CORES = _OTHERS or [SERVER_CORE]
_AS_SHIPPED: dict[str, object] = {"bot_delay": "", "rate_limits": ""}
"""Empty is unset. The tests' servers would otherwise change these two."""


def _pin(pid: int) -> psutil.Process:
    process = psutil.Process(pid)
    for thread in process.threads():
        with suppress(ProcessLookupError):
            os.sched_setaffinity(thread.id, [SERVER_CORE])
    return process


class Cantina:
    def __init__(self, server: Any) -> None:
        self.server = server
        self.pin()

    def pin(self) -> None:
        self.process = _pin(self.server.process.pid)

    def restart(self) -> None:
        self.server.restart()
        self.pin()

    def peak_memory(self) -> int:
        """In bytes, since it started."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024

    async def table(self, game: str = "mexico") -> CantinaTable:
        room, tokens = self.server.open_room(game, NAMES)
        table = CantinaTable()
        await table.sit(self.server.port, room, tokens)
        return table


class Rival:
    def __init__(self, pid: int, port: int, http: httpx.Client) -> None:
        self.process = _pin(pid)
        self._port = port
        self._http = http

    async def table(self, game: str = "mexico") -> Table:
        match = self._http.post(f"/games/{game}/create", json={"numPlayers": SEATS}).json()["matchID"]
        joins = ({"playerID": str(seat), "playerName": name} for seat, name in enumerate(NAMES))
        joined = [self._http.post(f"/games/{game}/{match}/join", json=join).json() for join in joins]
        table = RivalTable()
        await table.sit(self._port, match, [each["playerCredentials"] for each in joined])
        return table


def finished_game(server: Any, game: str, token: str | None = None) -> str:
    """A whole classic game between four bots: its room."""
    opened = server.created("/api/rooms", {"game": game, "name": "Ana", "bots": ["casual"] * SEATS}, token)
    room, token = opened["room"], opened["token"]
    host = server.connect(room, token)
    host.room("remove", seat=0)
    host.room("start")
    host.until(lambda frame: frame["room"]["phase"] == "over")
    host.close()
    return str(room)


def unlimited(db: str | None = None, **settings: object) -> AbstractContextManager[Cantina]:
    """For crowds that come from one address, and for games that bots play out."""
    return cantina(db, rate_limits="off", bot_delay=0, **settings)


@contextmanager
def cantina(db: str | None = None, **settings: object) -> Iterator[Cantina]:
    # On the checkout's disk: a temporary folder may be in memory, where syncing costs nothing.
    (build := Path(__file__).parent.parent / "build").mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory(dir=build) as folder,
        Server(folder, db, controlled=False, **_AS_SHIPPED | settings) as server,
    ):
        yield Cantina(server)


@contextmanager
def rival(db: str | None = None) -> Iterator[Rival]:
    port = free_port()
    command = ["node", str(Path(__file__).parent / "boardgame" / "server.cjs"), str(port), *filter(None, [db])]
    with (
        subprocess.Popen(command, env=os.environ | {"NODE_ENV": "production"}, stdout=subprocess.DEVNULL) as node,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http,
    ):
        try:
            eventually(lambda: listening(port))
            yield Rival(node.pid, port, http)
        finally:
            node.kill()
