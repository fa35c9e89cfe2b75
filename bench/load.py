"""Two ways to load a server: flat out, and at a steady rate."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from bench.rigs import Cantina, Rival
from bench.tables import Table

T = TypeVar("T")

WARM_UP_SECONDS = 0.5
TURN_SECONDS = 2


class Throughput(NamedTuple):
    moves_a_second: float
    cpu_per_move: float
    """The server's, in microseconds."""


class Delay(NamedTuple):
    """In milliseconds."""

    median: float
    p99: float


def spread(values: Iterable[float], digits: int = 0) -> str:
    ordered = sorted(values)
    middle, least, most = (f"{each:,.{digits}f}" for each in (statistics.median(ordered), ordered[0], ordered[-1]))
    return f"{middle} ({least} to {most})"


async def in_turns(loads: Sequence[Callable[[], Awaitable[T]]], turns: int) -> list[Sequence[T]]:
    """Each load's results. They alternate, so that a slow spell of the machine falls on all alike."""
    _warm_up, *rounds = [[await load() for load in loads] for _ in range(turns + 1)]
    return list(zip(*rounds, strict=True))


async def seat_tables(rig: Cantina | Rival, count: int, game: str = "mexico") -> list[Table]:
    tables: list[Table] = []
    while len(tables) < count:
        tables += await asyncio.gather(*(rig.table(game) for _ in range(min(25, count - len(tables)))))
    return tables


async def flat_out(rig: Cantina | Rival, tables: Sequence[Table], seconds: float = TURN_SECONDS) -> Throughput:
    """Each table plays its next move as soon as all four sockets have the last."""
    moves, playing = 0, True

    async def play(table: Table) -> None:
        nonlocal moves
        while playing:
            await table.move()
            moves += 1

    def reading() -> tuple[int, float, float]:
        cpu = rig.process.cpu_times()
        return moves, time.perf_counter(), cpu.user + cpu.system

    async with asyncio.timeout(seconds + 60), asyncio.TaskGroup() as group:
        for table in tables:
            group.create_task(play(table))
        await asyncio.sleep(WARM_UP_SECONDS)
        before = reading()
        await asyncio.sleep(seconds)
        played, took, cpu = (end - start for start, end in zip(before, reading(), strict=True))
        playing = False
    return Throughput(played / took, cpu / played * 1e6)


async def steady(tables: Sequence[Table], rate: int, seconds: float = TURN_SECONDS) -> Delay:
    """A move's delay counts from when it was due, so that a stall cannot hide the moves that it held up."""
    delays: list[float] = []
    start = time.perf_counter()

    async def play(first: int, table: Table) -> None:
        for number in range(first, int((WARM_UP_SECONDS + seconds) * rate), len(tables)):
            due = start + number / rate
            await asyncio.sleep(due - time.perf_counter())
            began = min(due, time.perf_counter())
            await table.move()
            if number >= WARM_UP_SECONDS * rate:
                delays.append((time.perf_counter() - began) * 1000)

    async with asyncio.timeout(seconds + 60):
        await asyncio.gather(*(play(first, table) for first, table in enumerate(tables)))
    cuts = statistics.quantiles(delays, n=100)
    return Delay(cuts[49], cuts[98])
