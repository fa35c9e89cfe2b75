"""The server's speed and memory, beside boardgame.io's. Name some parts, or get all: `make bench ARGS=sqlite`."""

import argparse
import asyncio
import gc
import os
import platform
import resource
import sqlite3
import statistics
import time
from collections.abc import Callable, Coroutine
from contextlib import closing
from typing import Any

import uvloop

from bench import rigs
from bench.load import Throughput, flat_out, seat_tables, steady
from bench.tables import SEATS
from cantina_engine import boxes
from tests.services import Postgres
from tests.serving import eventually

ROOMS = 200
SOCKETS = 10_000
STORED_GAMES = 1000


async def _throughput(
    rig: rigs.Cantina | rigs.Rival, seconds: float, game: str = "mexico", rooms: int = ROOMS
) -> Throughput:
    tables = await seat_tables(rig, rooms, game)
    measured = await flat_out(rig, tables, seconds)
    for table in tables:
        table.close()
    return measured


async def _side_by_side(label: str, new_database: Callable[[], str | None], seconds: float) -> None:
    with rigs.rival(new_database()) as rival:
        theirs = await _throughput(rival, seconds)
    print(f"boardgame.io, {label}: {theirs}")
    for game in boxes():
        with rigs.cantina(new_database()) as rig:
            ours = await _throughput(rig, seconds, game)
        print(f"  Cantina, {game}: {ours}; {ours.moves_a_second / theirs.moves_a_second:.2f} times boardgame.io")


async def sqlite(seconds: float) -> None:
    await _side_by_side("in memory (Cantina on SQLite)", lambda: None, seconds)


async def postgresql(seconds: float) -> None:
    with Postgres() as postgres:
        await _side_by_side("on PostgreSQL", postgres.new_database, seconds)


async def delay(seconds: float) -> None:
    for game in boxes():
        with rigs.cantina() as rig:
            tables = await seat_tables(rig, ROOMS, game)
            print(f"From move to every screen at 1,000 moves/s, {game}: {await steady(tables, 1000, seconds)}")


async def memory(_: float) -> None:
    with rigs.cantina(idle_seconds=2) as rig:
        (await rig.table()).close()
        start = rig.process.memory_info().rss
        for crowd in "A first", "A second":
            tables = await seat_tables(rig, SOCKETS // SEATS)
            grown = rig.process.memory_info().rss - start
            print(f"{crowd} {SOCKETS:,} sockets: {grown / SOCKETS / 1024:.1f} KiB each, their games included")
            for table in tables:
                table.close()
            await asyncio.to_thread(eventually, lambda: "streams_awake 0.0" in rig.server.get("/metrics").text, 120)
            kept = rig.process.memory_info().rss - start
            print(f"  once idle: {kept / 2**20:.0f} of those {grown / 2**20:.0f} MiB are kept for reuse")


async def scale(seconds: float) -> None:
    for rooms in ROOMS // 2, ROOMS * 5:
        with rigs.cantina() as rig:
            print(f"{rooms:,} rooms: {await _throughput(rig, seconds, rooms=rooms)}")
    for games in STORED_GAMES, STORED_GAMES * 10:
        with rigs.cantina() as rig:
            _store_copies(rig.server, _finished_game(rig.server, "mexico")[0], games)
            print(f"{games:,} stored games: {await _throughput(rig, seconds)}")


def _finished_game(server: Any, game: str) -> tuple[str, int]:
    """A whole classic game between four bots: its room, and how many commits it took."""
    room, (token,) = server.open_room(game, ["Ana"], bots=["casual"] * SEATS)
    host = server.connect(room, token)
    host.room("remove", seat=0)
    host.room("start")
    commits = host.until(lambda frame: frame["room"]["phase"] == "over")["seq"]
    host.close()
    return room, commits


def _store_copies(server: Any, room: str, count: int) -> None:
    with closing(sqlite3.connect(server.file, timeout=60)) as database:
        copies = "with recursive n(i) as (select 1 union all select i + 1 from n where i < ?) "
        database.execute(f"{copies} insert into streams select lower(hex(randomblob(10))), 'room', 0 from n", [count])
        for table in "entries", "transfers", "games":
            columns = ", ".join(f't."{row[1]}"' for row in database.execute(f"pragma table_info({table})") if row[0])
            database.execute(
                f"insert into {table} select s.id, {columns} from streams s, {table} t "
                "where s.opened_at = 0 and t.stream = ? order by s.id",
                [room],
            )
        database.commit()
        database.execute("pragma wal_checkpoint(truncate)")


async def waking(_: float) -> None:
    with rigs.cantina(idle_seconds=0.05) as rig:
        server = rig.server
        for game in boxes():
            room, commits = _finished_game(server, game)
            took = []
            for _try in range(11):
                eventually(lambda: "streams_awake 0.0" in server.get("/metrics").text)
                start = time.perf_counter()
                watcher = server.connect(room)
                took.append((time.perf_counter() - start) * 1000)
                watcher.close()
            print(
                f"Waking {game}, {commits} commits: median {statistics.median(took):.0f} ms, worst {max(took):.0f} ms"
            )


PARTS: dict[str, Callable[[float], Coroutine[Any, Any, None]]] = {
    part.__name__: part for part in (sqlite, postgresql, delay, memory, scale, waking)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(PARTS))
    parser.add_argument("--seconds", type=float, default=10, help="how long each load runs")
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
        uvloop.run(PARTS[name](arguments.seconds))
        gc.collect()


if __name__ == "__main__":
    main()
