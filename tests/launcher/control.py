"""The test's end of the launcher's pipe: `server.chance` and `server.clock`."""

import contextlib
import multiprocessing
import os
import pickle
import threading

from tests.launcher.chance import SeededSource
from tests.launcher.clock import MovableClock

_PATIENCE = 60
_labels = ["outside any test"]
_running = set()


@contextlib.contextmanager
def luck_of(name):
    """Streams that are opened meanwhile, on any server, are seeded by this name. `SEED=2` tries other luck."""
    _labels.append(name + os.environ.get("SEED", ""))
    for control in _running:
        control.label(afresh=True)
    try:
        yield
    finally:
        _labels.pop()
        for control in _running:
            control.label(afresh=False)


def reset_clocks():
    for control in _running:
        if control.clock_moved:
            control.ask("clock", "reset")
            control.clock_moved = False


class Control:
    def __init__(self):
        self.clock_moved = False
        self._parts = {"clock": MovableClock(), "chance": SeededSource()}
        self._lock = threading.Lock()

    def open(self):
        """Gives the launcher's end of a new pipe."""
        self._pipe, theirs = multiprocessing.Pipe()
        return theirs

    def hand_over(self):
        self._pipe.send(self._parts)

    def started(self):
        _running.add(self)
        self.label(afresh=False)

    def close(self):
        """Keeps the time and the luck for the next start. A process that is dead already starts as it last did."""
        if self in _running:
            _running.remove(self)
            with contextlib.suppress(EOFError, OSError):
                self._parts = pickle.loads(self.ask(None, None))
            self._pipe.close()

    def label(self, afresh):
        with contextlib.suppress(EOFError, ConnectionError):
            self.ask("chance", "label", _labels[-1], afresh)

    def ask(self, part, method, *arguments):
        self.clock_moved |= part == "clock"
        with self._lock:
            self._pipe.send((part, method, arguments))
            if not self._pipe.poll(_PATIENCE):
                raise TimeoutError("The server does not answer on its control pipe.")
            answer = self._pipe.recv()
        if isinstance(answer, Exception):
            raise answer
        return answer


class ChanceControl:
    """`stream` is the id of a room or night. With none, it is the next stream to be opened."""

    def __init__(self, control):
        self._ask = control.ask

    def seed(self, seed, stream=None):
        """From here on, its luck is that of `SeededChance(seed)`."""
        self._ask("chance", "seed", seed, stream)

    def script(self, *outcomes, stream=None):
        """Its next seats, faces or pieces, as for `ScriptedChance`. After them its seed takes over again."""
        self._ask("chance", "script", outcomes, stream)


class ClockControl:
    def __init__(self, control):
        self._ask = control.ask

    def advance(self, seconds):
        """That long passes at once. By the time this returns, the timers that fell due have done their work."""
        self._ask("clock", "advance", seconds)

    def step(self, seconds):
        """The time of day alone jumps, forward or back, as when the system's clock is set. Nothing wakes."""
        self._ask("clock", "step", seconds)

    def freeze(self):
        """Until the test ends, time passes only by `advance`."""
        self._ask("clock", "freeze")

    def now(self):
        return self._ask("clock", "read")
