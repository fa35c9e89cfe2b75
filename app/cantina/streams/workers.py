"""Worker processes for searches, so that a bot's thinking holds up no room."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from cantina.core.errors import Refusal
from cantina_engine.core.text import t

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Workers:
    """They start when first needed."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), _begin)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise Refusal("unavailable", t("The server could not finish working that out. Try again.")) from None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _begin() -> None:
    # Ctrl-C reaches the whole process group, and it is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
