"""A table in a process of its own, which times its moves while something else happens on the server."""

import asyncio
import gc
import multiprocessing
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any

import uvloop

from bench.tables import NAMES, CantinaTable

PAUSE_SECONDS = 0.005
_MOST_SECONDS = 600


class Bystander:
    def __init__(self, server: Any) -> None:
        self.worst = 0.0
        """In milliseconds, of the last `timing`."""
        self._pipe, theirs = multiprocessing.Pipe()
        arguments = (theirs, server.port, *server.open_room("mexico", NAMES, rules={"stake": 50_000}))
        self._process = multiprocessing.get_context("spawn").Process(target=_run, args=arguments, daemon=True)
        self._process.start()
        self._pipe.recv()

    @contextmanager
    def timing(self) -> Iterator[None]:
        self._pipe.send("start")
        try:
            yield
        finally:
            self._pipe.send("stop")
            self.worst = self._pipe.recv()

    def close(self) -> None:
        self._process.kill()
        self._process.join()


def _run(pipe: Connection, port: int, room: str, tokens: list[str]) -> None:
    gc.disable()
    uvloop.run(_play(pipe, port, room, tokens))


async def _play(pipe: Connection, port: int, room: str, tokens: list[str]) -> None:
    table = CantinaTable()
    await table.sit(port, room, tokens)
    for _ in range(20):
        await table.move()
    pipe.send("ready")
    while await asyncio.to_thread(pipe.recv):
        worst, until = 0.0, time.monotonic() + _MOST_SECONDS
        while not pipe.poll() and time.monotonic() < until:
            began = time.perf_counter()
            await table.move()
            worst = max(worst, time.perf_counter() - began)
            await asyncio.sleep(PAUSE_SECONDS)
        pipe.recv()
        pipe.send(worst * 1000)
