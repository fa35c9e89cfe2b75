"""How long a sheet of 10,000 nights takes to import, and what others wait meanwhile: `python -m bench.imports`."""

import random
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

from cantina.web.spreadsheets import Cell, spreadsheet_bytes
from tests.clubs.regulars import Regulars
from tests.serving import Server

NAMES = tuple(f"Member {letter}" for letter in "ABCDEF")
NIGHTS = 10_000


def _rows(count: int) -> Iterator[list[Cell]]:
    chance = random.Random(1)
    yield ["Date", *NAMES]
    for day in range(count):
        nets = [chance.randint(-5000, 5000) for _ in NAMES[1:]]
        yield [str(date(1990, 1, 1) + timedelta(day)), *(Decimal(net).scaleb(-2) for net in (*nets, -sum(nets)))]


def _measure(other: Any, label: str, status: int, work: Callable[[], Any]) -> Any:
    """Another club records payments all the while."""
    slowest, start = 0.0, time.perf_counter()
    with ThreadPoolExecutor(1) as thread:
        answer = thread.submit(work)
        while not answer.done():
            sent = time.perf_counter()
            other.pay("Ana", "Luis", 1).raise_for_status()
            slowest = max(slowest, time.perf_counter() - sent)
            time.sleep(0.05)
    assert answer.result().status_code == status, answer.result().text
    print(f"{label}: {time.perf_counter() - start:.1f} s; the slowest payment meanwhile took {slowest * 1000:.0f} ms")
    return answer.result()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        club, measure = Regulars(server, NAMES), partial(_measure, Regulars(server))
        csv, workbook = (spreadsheet_bytes(kind, _rows(NIGHTS)) for kind in ("csv", "xlsx"))
        measure("The preview of a CSV file", 200, partial(club.bring, csv, "/preview"))
        measure("The preview of a workbook", 200, partial(club.bring, workbook, "/preview"))
        measure("Refusing 30,000 rows", 413, partial(club.bring, csv * 3, "/preview"))
        source = measure("The import", 201, partial(club.bring, csv)).json()["id"]
        export = club.get("/club.json").content
        measure("Restoring the club", 201, partial(server.request, "POST", "/api/clubs/restore", content=export))
        measure("Reversing the import", 204, partial(club.post, f"/imports/{source}/reverse"))


if __name__ == "__main__":
    main()
