"""The worst delay of a move in an unrelated room, while a crowd or a long history keeps the server busy."""

import asyncio
import itertools
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from bench import rigs
from bench.bystander import Bystander
from bench.club import NAMES as MEMBERS
from bench.club import past_games
from bench.tables import NAMES
from tests.clubs import past
from tests.clubs.regulars import Regulars
from tests.services import Postgres

GUESTS = 128
SITTINGS = 20
SPECTATORS = 250
LONG_GAME = 20_000
_PATIENCE = 120
_ids = itertools.count()


class Page:
    """A socket as a browser opens it, with deflate. It keeps its latest frame, and reads it only when asked."""

    def __init__(self, path: str, socket: ClientConnection, first: str | bytes) -> None:
        self.path = path
        self.text = first
        self._socket = socket
        self._heard = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, server: Any, path: str, token: str | None = None) -> "Page":
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        address = f"ws://127.0.0.1:{server.port}/ws/{path}"
        socket = await connect(address, additional_headers=headers, proxy=None, open_timeout=_PATIENCE, max_size=None)
        return cls(path, socket, await socket.recv())

    async def _read(self) -> None:
        try:
            async for text in self._socket:
                self.text = text
                self._heard.set()
        except WebSocketException:
            pass

    async def until(self, check: Callable[[Any], object]) -> Any:
        async with asyncio.timeout(_PATIENCE):
            while not check(frame := orjson.loads(self.text)):
                if frame["type"] == "error":
                    raise RuntimeError(frame["message"])
                self._heard.clear()
                await self._heard.wait()
        return frame

    async def send(self, kind: str, action: Any, **fields: Any) -> Any:
        before = orjson.loads(self.text)["seq"]
        await self._socket.send(
            orjson.dumps({"type": kind, "id": f"b{next(_ids)}", "action": action, **fields}).decode()
        )
        return await self.until(lambda frame: frame.get("seq", 0) > before)

    async def close(self) -> None:
        await self._socket.close()


async def _report(bystander: Bystander, label: str, happening: Awaitable[object]) -> None:
    began = time.perf_counter()
    with bystander.timing():
        await happening
        took = time.perf_counter() - began
        # What was gathered up is sent a moment later.
        await asyncio.sleep(0.5)
    print(f"{label}: worst delay {bystander.worst:.0f} ms; it took {took:.2f} s", flush=True)


class _Night:
    """128 guests at real tables of four, each with a phone."""

    def __init__(self, server: Any) -> None:
        self.server = server
        plan = {"game": "train", "name": "Host", "mode": "score", "sittings": SITTINGS, "rounds": 1, "table_size": 4}
        made = server.created("/api/nights", plan)
        self.path, self.host_token = f"night/{made['night']}", made["token"]
        names = (f"Guest {number}" for number in range(1, GUESTS))
        self.tokens = [server.created(f"/api/nights/{made['night']}/guests", {"name": name})["token"] for name in names]

    async def arrive(self) -> None:
        self.host = await Page.open(self.server, f"{self.path}?page=night", self.host_token)
        self.tv = await Page.open(self.server, f"{self.path}?page=tv&watch=1")
        self.phones = await asyncio.gather(*(self._night_page(token) for token in self.tokens))

    async def _night_page(self, token: str) -> Page:
        return await Page.open(self.server, f"{self.path}?page=night", token)

    async def start_sitting(self) -> None:
        await self.host.send("night", {"type": "draw_tables"})
        await self.host.send("night", {"type": "start"})
        self.at_tables = await asyncio.gather(*map(self._go_to_table, self.phones, self.tokens))

    async def _go_to_table(self, phone: Page, token: str) -> tuple[Page, Page]:
        room = (await phone.until(lambda frame: frame["due"]))["due"]
        await phone.close()
        return await Page.open(self.server, room, token), await Page.open(self.server, self._following(room), token)

    def _following(self, room: str) -> str:
        return f"{self.path}?page=table:{room}"

    async def finish_sitting(self) -> None:
        async def score(table: Page) -> None:
            frame = orjson.loads(table.text)
            # The first guest at each table keeps its score.
            if frame["seat"] == next(n for n, seat in enumerate(frame["room"]["seats"]) if seat["name"] != "Host"):
                for player in range(len(frame["room"]["seats"])):
                    await table.send("act", {"type": "score", "round": 1, "player": player, "points": 7 * player})

        await asyncio.gather(*(score(table) for table, _ in self.at_tables))
        await self.host.until(lambda frame: frame["night"]["phase"] == "break")
        await asyncio.gather(*(page.close() for pages in self.at_tables for page in pages))
        self.phones = await asyncio.gather(*(self._night_page(token) for token in self.tokens))

    async def come_back(self) -> None:
        """Each phone tries again as a browser does."""

        async def again(path: str, token: str) -> Page:
            for failures in range(30):
                await asyncio.sleep(min(0.3 * 2**failures, 5) * (0.5 + random.random()))
                try:
                    return await Page.open(self.server, path, token)
                except (OSError, WebSocketException):
                    continue
            raise RuntimeError("The server did not come back.")

        async def both(room: str, token: str) -> tuple[Page, Page]:
            return await asyncio.gather(again(room, token), again(self._following(room), token))

        host = asyncio.create_task(again(f"{self.path}?page=night", self.host_token))
        self.at_tables = await asyncio.gather(*map(both, (table.path for table, _ in self.at_tables), self.tokens))
        self.host = await host


async def _a_night() -> None:
    with rigs.unlimited() as rig:
        night = _Night(rig.server)
        await night.arrive()
        bystander, starts, ends, most_memory = Bystander(rig.server), [], [], 0
        for sitting in range(1, SITTINGS + 1):
            with bystander.timing():
                await night.start_sitting()
                await asyncio.sleep(0.5)
            starts.append(bystander.worst)
            most_memory = max(most_memory, rig.peak_memory())
            if sitting in (1, 3, SITTINGS):
                pages = {"host": night.host, "guest": night.phones[0], "table": night.at_tables[0][1]}
                sizes = ", ".join(f"{name} {len(page.text) / 1000:.1f} KB" for name, page in pages.items())
                print(
                    f"Sitting {sitting} of a night of {GUESTS} starts: worst delay {starts[-1]:.0f} ms; frames: {sizes}"
                )
            if sitting == 6:
                bystander.close()
                began = time.perf_counter()
                await asyncio.gather(asyncio.to_thread(rig.restart), night.come_back())
                print(f"The server restarts in sitting 6: all are back after {time.perf_counter() - began:.1f} s")
                night.tv = await Page.open(rig.server, f"{night.path}?page=tv&watch=1")
                bystander = Bystander(rig.server)
            with bystander.timing():
                await night.finish_sitting()
            ends.append(bystander.worst)
        bystander.close()
        print(
            f"Any of {SITTINGS} sittings starts: worst delay {max(starts):.0f} ms; peak {most_memory / 2**20:.0f} MiB"
        )
        print(f"Any of them is scored and ends: worst delay {max(ends):.0f} ms", flush=True)


async def _in_one_room() -> None:
    with rigs.unlimited() as rig, closing(Bystander(rig.server)) as bystander:
        server = rig.server
        await _report(bystander, "At rest", asyncio.sleep(3))
        room, tokens = server.open_room("poker", NAMES, coach=True)
        players = [await Page.open(server, room, token) for token in tokens]
        await players[0].send("room", {"type": "start"})
        arrivals = asyncio.gather(*(Page.open(server, room) for _ in range(SPECTATORS)))
        await _report(bystander, f"{SPECTATORS} spectators arrive together", arrivals)
        await asyncio.gather(*(page.close() for page in arrivals.result()))

        def hints() -> None:
            clients = [server.connect(room, token) for token in tokens]
            mover = next(client for client in clients if client.frame["legal"])
            for _ in range(20):
                mover.ask({"type": "hint"})

        await _report(bystander, "20 hints, the first of which starts the workers", asyncio.to_thread(hints))


async def _long_histories() -> None:
    with rigs.unlimited() as rig:
        server = rig.server
        token = server.open_room("train", ["Ana"])[1][0]
        for _ in range(20):
            rigs.finished_game(server, "train", token)
        many = {"name": "Ana", "players": [f"Player {n}" for n in range(15)], "rules": {"stake": 50_000}, "start": True}
        long = server.created("/api/rooms", {"game": "mexico", **many})
        page = await Page.open(server, long["room"], long["token"])
        frame = orjson.loads(page.text)
        for _ in range(LONG_GAME):
            frame = await page.send("act", frame["legal"][-1], turn=frame["turn"])
        rig.restart()
        with closing(Bystander(server)) as bystander:
            listing = asyncio.to_thread(lambda: server.get("/api/tables", token).raise_for_status())
            await _report(bystander, "The home page lists 20 finished games of Mexican Train", listing)
            await _report(bystander, f"A game of Mexico of {LONG_GAME:,} moves wakes", Page.open(server, long["room"]))


def _fetch(club: Any, path: str) -> None:
    club.get(path).raise_for_status()


async def _a_large_club() -> None:
    with Postgres() as postgres, rigs.unlimited(postgres.new_database()) as rig:
        club = Regulars(rig.server, MEMBERS)
        past.backdate(club, past_games(club, 10_000, 10))
        rig.pin()
        with closing(Bystander(rig.server)) as bystander:
            for path in "", "/records", "/ledger.csv", "/ledger.xlsx", "/scores.csv", "/club.json":
                fetch = asyncio.to_thread(_fetch, club, path)
                await _report(bystander, f"GET /api/clubs/{{club}}{path}, with 10,000 games on PostgreSQL", fetch)


SCENARIOS = {"night": _a_night, "room": _in_one_room, "histories": _long_histories, "club": _a_large_club}
