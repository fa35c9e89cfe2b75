"""How long a table's slowest move takes on a quiet server, and while it is flooded with photos over loopback.

python -m bench.photo_flood PHOTO [--seconds 10] [--senders 32]
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil

from bench.bystander import Bystander
from tests.serving import Server

PAUSE_SECONDS = 0.1


def send_until(client: httpx.Client, photo: bytes, end: float) -> Counter[int]:
    statuses: Counter[int] = Counter()
    while time.monotonic() < end:
        statuses[client.post("/api/pips", content=photo).status_code] += 1
        time.sleep(PAUSE_SECONDS)
    return statuses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("photo", type=Path)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--senders", type=int, default=32)
    options = parser.parse_args()
    photo = options.photo.read_bytes()
    with TemporaryDirectory() as folder, Server(folder, controlled=False, rate_limits=False) as server:
        table = Bystander(server)
        with table.timing():
            time.sleep(options.seconds)
        print(f"slowest move, quiet: {table.worst:.0f} ms")
        with ThreadPoolExecutor(options.senders) as senders, table.timing():
            end = time.monotonic() + options.seconds
            sent = [senders.submit(send_until, server.http, photo, end) for _ in range(options.senders)]
            time.sleep(options.seconds)
        print(f"slowest move, flooded: {table.worst:.0f} ms")
        print(f"answers by status: {dict(sum((each.result() for each in sent), Counter[int]()))}")
        largest = max(child.memory_info().rss for child in psutil.Process(server.process.pid).children())
        print(f"the worker's memory: {largest / 2**20:.0f} MiB")
        table.close()


if __name__ == "__main__":
    main()
