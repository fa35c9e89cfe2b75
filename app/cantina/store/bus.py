"""The bus between processes. It only makes other processes catch up sooner: nothing is lost with it."""

import time
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

Note = Mapping[str, Any]
Listener = Callable[[Note], None]

RECONNECTED: Note = {"type": "reconnected"}
"""Given to a listener whenever its subscription begins: notes before it may have been missed."""


class Bus:
    """The bus of a process that runs alone."""

    def __init__(self) -> None:
        self._windows: dict[int, tuple[int, Counter[str]]] = {}

    def start(self) -> None:
        pass

    async def close(self) -> None:
        pass

    def listen(self, stream: str, listener: Listener) -> None:
        pass

    def stop_listening(self, stream: str) -> None:
        pass

    def publish(self, stream: str, note: Note) -> None:
        """Pass a note to the other processes that listen to this stream, without waiting."""

    async def count(self, key: str, seconds: int, add: int = 1) -> int:
        """Add to a tally that starts again every `seconds`, and give its total."""
        window = int(time.time()) // seconds
        if self._windows.get(seconds, (None,))[0] != window:
            self._windows[seconds] = (window, Counter())
        tally = self._windows[seconds][1]
        if add:
            tally[key] += add
        return tally[key]
