"""How fast a club with 30 members and 10,000 games answers, and how long settling up takes: `python -m bench.club`."""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import psutil

from cantina.core.clock import DAY, SECOND, Clock
from cantina.core.settling import MOST_EXACT, settle
from tests.clubs import past
from tests.clubs.regulars import Regulars
from tests.serving import Server

NAMES = tuple(f"Member {n}" for n in range(1, 31))
AT_A_TABLE = 6
WARM_TRIES = 15
COLD_TRIES = 5
PLANS = 1000


def past_games(club: Any, count: int, a_night: int) -> Iterator[tuple[int, Any]]:
    chance, start = random.Random(1), Clock().now() - (count // a_night + 1) * DAY
    for game in range(count):
        at = start + game // a_night * DAY + game % a_night * SECOND
        yield at, past.mexico(club, chance.sample(NAMES, AT_A_TABLE), chance.choice([500, 1000, 3000]))


def _milliseconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    work()
    return (clock() - start) * 1000


def _open_page(club: Any) -> None:
    """What a browser asks for, one after another, bar the static files."""
    token = club.tokens[club.admin]
    club.server.get(f"/c/{club.id}", token).raise_for_status()
    socket = club.server.connect(f"club/{club.id}", token)
    club.get("/history").raise_for_status()
    socket.close()


def _fetch(club: Any, path: str) -> None:
    club.get(path).raise_for_status()


def _summary(times: list[float]) -> str:
    return f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms"


def _restart_and_visit(other: Any) -> None:
    """Python and the framework do their own first-time work for a small club, and the large one stays on disk."""
    other.server.restart()
    _open_page(other)


def _measure(
    server: Any, label: str, work: Callable[[], None], tries: int, before: Callable[[], object] | None = None
) -> None:
    """The server's CPU time is given too, since other work on the machine hardly changes it."""
    times, cpu = [], 0.0
    for _ in range(tries):
        if before:
            before()
        process = psutil.Process(server.process.pid)
        cpu -= sum(process.cpu_times()[:2])
        times.append(_milliseconds(work))
        cpu += sum(process.cpu_times()[:2])
    print(f"  {label}: {_summary(times)}; mean CPU {cpu / tries * 1000:.0f} ms")


def answers(games: int, a_night: int) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder, controlled=False) as server:
        club = Regulars(server, NAMES)
        past.backdate(club, past_games(club, games, a_night))
        shown = club.read()
        print(f"{len(shown['members'])} members, {shown['entries']:,} games over {shown['nights']:,} nights")
        page, in_use = partial(_open_page, club), partial(_restart_and_visit, Regulars(server))
        _measure(server, "the page, as a new server's first request", page, COLD_TRIES, server.restart)
        _measure(server, "the page, with the club read from disk", page, COLD_TRIES, in_use)
        _measure(server, "the page", page, WARM_TRIES)
        for path in "", "/history", "/members/m1/entries", "/records":
            _measure(server, f"GET /api/clubs/{{club}}{path}", partial(_fetch, club, path), WARM_TRIES)
        for path in "/ledger.csv", "/scores.csv", "/club.json":
            _measure(server, f"GET /api/clubs/{{club}}{path}", partial(_fetch, club, path), 1)


def settling() -> None:
    chance, times = random.Random(1), []
    for _ in range(PLANS):
        # Debts are odd and credits even, so that no two cancel out before the search.
        spread = chance.choice([3, 30, 10**6])
        amounts = [-(2 * chance.randint(0, spread) + 1) for _ in range(MOST_EXACT // 2)]
        amounts += [2 * chance.randint(1, spread) for _ in range(MOST_EXACT // 2 - 1)]
        balances = {f"m{n}": amount for n, amount in enumerate([*amounts, -sum(amounts)])}
        times.append(_milliseconds(partial(settle, balances), time.process_time))
    print(f"Settling {MOST_EXACT} open balances exactly, CPU time of {PLANS:,} plans: {_summary(times)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--a-night", type=int, default=10, help="how many games are played each night")
    arguments = parser.parse_args()
    settling()
    answers(arguments.games, arguments.a_night)


if __name__ == "__main__":
    main()
