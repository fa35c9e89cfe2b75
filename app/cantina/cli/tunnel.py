"""Keeps a tunnel's program running for as long as the server does, and gives the server its public address."""

import asyncio
import contextlib
import ctypes
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cantina.cli.announce import announce_tunnel
from cantina.cli.tunnel_programs import TunnelProgram
from cantina.core import network
from cantina.core.clock import SECOND
from cantina.streams.runtime import Runtime

_LONGEST_PAUSE_SECONDS = 60
_SECONDS_TO_END = 2
_PR_SET_PDEATHSIG = 1


class Tunnel:
    def __init__(
        self, programs: Sequence[TunnelProgram], target: str, runtime: Runtime, stopping: Callable[[], bool]
    ) -> None:
        """`target` is the local address to forward to. `stopping` says whether the server has been told to stop."""
        self._programs = programs
        self._target = target
        self._runtime = runtime
        self._stopping = stopping
        self._address: str | None = None
        """The latest that a program gave."""
        self._open = False

    async def run(self) -> None:
        """Until cancelled. The programs are tried in turn until one gives an address, and then only that one."""
        clock, pause = self._runtime.clock, 1
        while True:
            began = clock.monotonic()
            for program in self._programs:
                outcome = await self._run_once(program)
                if self._stopping():
                    # Ctrl-C reaches the program too.
                    return
                _say(f"{program.name} {outcome}")
                if self._open:
                    self._programs = [program]
                    self._closed()
                    break
            if clock.monotonic() - began > _LONGEST_PAUSE_SECONDS * SECOND:
                pause = 1
            _say(f"Only this network can play for now. Trying again in {pause} s.")
            await clock.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)

    async def _run_once(self, program: TunnelProgram) -> str:
        """Gives how it ended, to follow the program's name."""
        try:
            process = await asyncio.create_subprocess_exec(
                program.name,
                *program.arguments,
                self._target,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                **_ending_with_this_process(),
            )
        except OSError as error:
            return f"cannot be started: {error.strerror}."
        assert process.stdout
        reading = asyncio.create_task(self._read(program, process.stdout))
        ending = asyncio.create_task(process.wait())
        try:
            # A child of the program may keep its output open after it has gone.
            await asyncio.wait([reading, ending], return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait([reading], timeout=0.5)
            return reading.result() if reading.done() else "stopped."
        finally:
            reading.cancel()
            await _end(process, ending)

    async def _read(self, program: TunnelProgram, output: asyncio.StreamReader) -> str:
        """Until the output ends, or says that the address has."""
        shown: set[str] = set()
        last = ""
        async for raw in output:
            line = raw.decode(errors="replace").rstrip()
            if program.expired and program.expired.search(line):
                return "lost its address."
            if found := program.address.search(line):
                self._opened(found[1].lower(), program)
            elif notable := program.notable.search(line):
                if notable[0] not in shown:
                    shown.add(notable[0])
                    _say(f"{program.name}: {notable[0].strip()}")
            elif line:
                last = line
        return f"stopped: {last}" if last and not self._open else "stopped."

    def _opened(self, address: str, program: TunnelProgram) -> None:
        if self._open:
            return
        announce_tunnel(address, self._address, program.name)
        self._open = True
        self._runtime.public_url = self._address = address

    def _closed(self) -> None:
        """Links go on carrying an address that will come back, but not one that is gone for good."""
        self._open = False
        if self._address and network.reach(self._address) == "temporary":
            self._runtime.public_url = self._runtime.settings.public_url


def _say(line: str) -> None:
    print(line, flush=True)


def _ending_with_this_process() -> dict[str, Any]:
    """A tunnel that outlived a killed server would publish whatever took its port next. Only Linux can prevent it."""
    if sys.platform != "linux":
        return {}
    return {"preexec_fn": partial(ctypes.CDLL(None).prctl, _PR_SET_PDEATHSIG, int(signal.SIGTERM))}


async def _end(process: asyncio.subprocess.Process, ending: asyncio.Task[int]) -> None:
    """Left to itself, cloudflared takes 30 seconds over it."""
    try:
        with contextlib.suppress(ProcessLookupError):
            process.terminate()
        await asyncio.wait([ending], timeout=_SECONDS_TO_END)
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
    await ending
