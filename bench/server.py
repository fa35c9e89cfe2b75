"""The server's speed and memory, beside boardgame.io's. Name some parts, or get all: `make bench ARGS=sqlite`."""

import argparse
import asyncio
import gc
import os
import platform
import resource
import sqlite3
import statistics
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import ExitStack, closing
from functools import partial
from typing import Any

import uvloop

from bench import crowds, rigs
from bench.load import Throughput, flat_out, in_turns, seat_tables, spread, steady
from bench.tables import SEATS
from cantina_engine import boxes
from tests.services import Postgres
from tests.serving import eventually

ROOMS = 200
SOCKETS = 10_000
STORED_GAMES = 1000
LAST_ROUND = {"mexico": 22, "train": 13, "poker": 14}
"""Of a usual game for four."""
WAKINGS = 25


async def _flat_out(
    rig: rigs.Cantina | rigs.Rival, game: str = "mexico", rooms: int = ROOMS
) -> Callable[[], Awaitable[Throughput]]:
    return partial(flat_out, rig, await seat_tables(rig, rooms, game))


async def _compare(loads: Mapping[str, Callable[[], Awaitable[Throughput]]], turns: int) -> None:
    """Each against the first, turn by turn."""
    results = await in_turns(list(loads.values()), turns)
    for label, own in zip(loads, results, strict=True):
        rates, costs = zip(*own, strict=True)
        ratios = (rate / first.moves_a_second for rate, first in zip(rates, results[0], strict=True))
        against = "" if own is results[0] else f", {spread(ratios, 2)} times as many"
        print(f"{label}: {spread(rates)} moves/s{against}; {statistics.median(costs):,.0f} µs of CPU a move")


async def _side_by_side(label: str, new_database: Callable[[], str | None], turns: int) -> None:
    with ExitStack() as servers:
        loads = {f"boardgame.io {label}": await _flat_out(servers.enter_context(rigs.rival(new_database())))}
        for game in boxes():
            loads[f"  Cantina, {game}"] = await _flat_out(servers.enter_context(rigs.cantina(new_database())), game)
        await _compare(loads, turns)


async def sqlite(turns: int) -> None:
    await _side_by_side("in memory, and Cantina on SQLite", lambda: None, turns)


async def postgresql(turns: int) -> None:
    with Postgres() as postgres:
        await _side_by_side("on PostgreSQL", postgres.new_database, turns)


async def delay(turns: int) -> None:
    for game in boxes():
        with rigs.cantina() as rig:
            tables = await seat_tables(rig, ROOMS, game)
            (most,) = await in_turns([partial(flat_out, rig, tables)], 3)
            rate = round(statistics.median(each.moves_a_second for each in most) / 2)
            (delays,) = await in_turns([partial(steady, tables, rate)], turns)
        medians, p99s = (spread(each, 1) for each in zip(*delays, strict=True))
        print(f"From move to every screen at half load ({rate:,}/s), {game}: median {medians} ms, p99 {p99s} ms")


async def _all_asleep(rig: rigs.Cantina) -> None:
    await asyncio.to_thread(eventually, lambda: "streams_awake 0.0" in rig.server.get("/metrics").text, 120)


async def memory(_: int) -> None:
    with rigs.unlimited(idle_seconds=2) as rig:
        (await rig.table()).close()
        start = rig.process.memory_info().rss
        for crowd in "A first", "A second":
            tables = await seat_tables(rig, SOCKETS // SEATS)
            grown = rig.process.memory_info().rss - start
            print(f"{crowd} {SOCKETS:,} sockets: {grown / SOCKETS / 1024:.1f} KiB each, their games included")
            for table in tables:
                table.close()
            await _all_asleep(rig)
            kept = rig.process.memory_info().rss - start
            print(f"  once idle: {kept / 2**20:.0f} of those {grown / 2**20:.0f} MiB are kept for reuse")


async def scale(turns: int) -> None:
    with rigs.unlimited() as few, rigs.unlimited() as many:
        crowds = {ROOMS // 2: few, ROOMS * 5: many}
        await _compare({f"{rooms:,} rooms": await _flat_out(rig, rooms=rooms) for rooms, rig in crowds.items()}, turns)
    with rigs.unlimited() as few, rigs.unlimited() as many:
        pasts = {STORED_GAMES: few, STORED_GAMES * 10: many}
        for games, rig in pasts.items():
            _store_copies(rig.server, rigs.finished_game(rig.server, "mexico"), games)
        await _compare({f"{games:,} stored games": await _flat_out(rig) for games, rig in pasts.items()}, turns)


def _store_copies(server: Any, room: str, count: int) -> None:
    with closing(sqlite3.connect(server.file, timeout=60)) as database:
        copies = "with recursive n(i) as (select 1 union all select i + 1 from n where i < ?) "
        rooms = "insert into streams (id, kind, opened_at) select lower(hex(randomblob(10))), 'room', 0 from n"
        database.execute(f"{copies} {rooms}", [count])
        for table in "entries", "transfers", "games":
            columns = ", ".join(f't."{row[1]}"' for row in database.execute(f"pragma table_info({table})") if row[0])
            database.execute(
                f"insert into {table} select s.id, {columns} from streams s, {table} t "
                "where s.opened_at = 0 and t.stream = ? order by s.id",
                [room],
            )
        database.commit()
        database.execute("pragma wal_checkpoint(truncate)")


async def waking(_: int) -> None:
    with rigs.unlimited(idle_seconds=0.05) as rig:
        for game, last in LAST_ROUND.items():
            table = await rig.table(game)
            took: list[float] = []
            while len(took) < WAKINGS:
                await table.move()
                frame, view = table.frames[0], table.frames[0]["view"]
                if view.get("round", view.get("deal")) >= last and not view["result"] and frame["turn"] % 3 == 0:
                    table.close()
                    await _all_asleep(rig)
                    took.append(await table.come_back() * 1000)
            table.close()
            print(f"Waking {game} in its last round: {spread(took, 1)} ms")


async def _once(scenario: Callable[[], Awaitable[None]], turns: int) -> None:
    await scenario()


PARTS: dict[str, Callable[[int], Coroutine[Any, Any, None]]] = {
    part.__name__: part for part in (sqlite, postgresql, delay, memory, scale, waking)
} | {f"crowd-{name}": partial(_once, scenario) for name, scenario in crowds.SCENARIOS.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(PARTS))
    parser.add_argument("--turns", type=int, default=9, help="how many times each load is measured")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"there is no part called {unknown.pop()}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    os.sched_setaffinity(0, rigs.LOAD_CORES)
    # A pause in this process would be blamed on the server.
    gc.disable()
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in arguments.parts or PARTS:
        uvloop.run(PARTS[name](arguments.turns))
        gc.collect()


if __name__ == "__main__":
    main()
