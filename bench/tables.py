"""Tables of four sockets that play as fast as they are told to, against Cantina or boardgame.io."""

import asyncio
import itertools
import random
import time
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any

import orjson
import picows

from cantina_engine.poker import find_contract
from tests.changes import applied

SEATS = 4
NAMES = ("Ana", "Luis", "Marta", "Sam")
_AS_A_BROWSER = {"Sec-WebSocket-Extensions": "permessage-deflate; client_max_window_bits"}
_END_OF_BLOCK = b"\x00\x00\xff\xff"


class _Socket(picows.WSListener):
    """It offers compression, as a browser does, and uses it if the server agrees."""

    def __init__(self, hear: Callable[[bytes], None]) -> None:
        self._hear = hear
        self._inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        self._deflater = zlib.compressobj(wbits=-9, memLevel=1)

    def on_ws_connected(self, transport: picows.WSTransport) -> None:
        self.transport = transport
        self._compresses = "Sec-WebSocket-Extensions" in transport.response.headers

    def on_ws_frame(self, transport: picows.WSTransport, frame: picows.WSFrame) -> None:
        text = frame.get_payload_as_bytes()
        if frame.msg_type == picows.WSMsgType.TEXT:
            self._hear(self._inflater.decompress(text + _END_OF_BLOCK) if frame.rsv1 else text)

    def send(self, text: bytes) -> None:
        if self._compresses:
            text = (self._deflater.compress(text) + self._deflater.flush(zlib.Z_SYNC_FLUSH))[: -len(_END_OF_BLOCK)]
        self.transport.send(picows.WSMsgType.TEXT, text, rsv1=self._compresses)


class Table(ABC):
    def __init__(self) -> None:
        self.sockets: list[_Socket] = []
        self.frames: list[Any] = [None] * SEATS
        self._versions = [-1] * SEATS
        self._wanted = 0
        self._shown: asyncio.Future[None] | None = None
        self._random = random.Random(0)

    @abstractmethod
    async def move(self) -> None:
        """Play one move, and return when all four sockets have it."""

    @abstractmethod
    def _hear(self, seat: int, text: bytes) -> None: ...

    def close(self) -> None:
        for socket in self.sockets:
            socket.transport.disconnect()

    async def _connect(self, url: str, headers: dict[str, str]) -> None:
        listener = partial(_Socket, partial(self._hear, len(self.sockets)))
        headers = headers | _AS_A_BROWSER
        _, socket = await picows.ws_connect(listener, url, extra_headers=headers, websocket_handshake_timeout=60)
        assert isinstance(socket, _Socket)
        self.sockets.append(socket)

    def _send(self, seat: int, text: bytes) -> None:
        self.sockets[seat].send(text)

    def _saw(self, seat: int, version: int, frame: Any) -> None:
        self.frames[seat], self._versions[seat] = frame, version
        if self._shown and not self._shown.done() and min(self._versions) >= self._wanted:
            self._shown.set_result(None)

    async def _all_at(self, version: int) -> None:
        if min(self._versions) < version:
            self._wanted, self._shown = version, asyncio.get_running_loop().create_future()
            await self._shown


class CantinaTable(Table):
    _ids = itertools.count()

    async def sit(self, port: int, room: str, tokens: list[str]) -> None:
        self._address = f"ws://127.0.0.1:{port}/ws/{room}?page=room&changes=1"
        self._headers = [{"Authorization": f"Bearer {token}"} for token in tokens]
        await self.come_back()
        if self.frames[0]["room"]["phase"] == "lobby":
            await self._command(0, {"type": "room", "action": {"type": "start"}})

    async def come_back(self) -> float:
        """Opens all four sockets, and says in how many seconds the first had its frame."""
        self.sockets, self._versions, start = [], [-1, 0, 0, 0], time.perf_counter()
        await self._connect(self._address, self._headers[0])
        await self._all_at(0)
        took, self._versions[1:] = time.perf_counter() - start, [-1] * (SEATS - 1)
        for headers in self._headers[1:]:
            await self._connect(self._address, headers)
        await self._all_at(0)
        return took

    async def move(self) -> None:
        if self.frames[0]["view"]["result"]:
            for action in "rematch", "start":
                await self._command(0, {"type": "room", "action": {"type": action}})
        seat = self.frames[0]["view"]["to_move"]
        frame = self.frames[seat]
        await self._command(seat, {"type": "act", "turn": frame["turn"], "action": self._choose(seat, frame)})

    def _choose(self, seat: int, frame: Any) -> Any:
        view = frame["view"]
        # `legal` leaves laying down out, and a table with no melds would have unfairly small frames.
        may_lay = view.get("drawn") and "down" in view and not view["down"][seat] and self._random.random() < 0.3
        melds = may_lay and find_contract(view["hand"], view["contracts"][seat])
        if melds and sum(len(meld["cards"]) for meld in melds) < len(view["hand"]):
            return {"type": "lay", "melds": melds}
        return self._random.choice(frame["legal"])

    async def _command(self, seat: int, message: dict[str, Any]) -> None:
        # As long, and as scattered in the index, as a browser's ids.
        message["id"] = f"{self._random.getrandbits(64):016x}{next(self._ids):x}"
        self._send(seat, orjson.dumps(message))
        await self._all_at(self._versions[seat] + 1)

    def _hear(self, seat: int, text: bytes) -> None:
        frame = orjson.loads(text)
        if frame["type"] == "change":
            frame = applied(self.frames[seat], frame["change"])
        if frame["type"] == "state":
            self._saw(seat, frame["seq"], frame)
        elif self._shown:
            self._shown.set_exception(RuntimeError(f"The server answered {frame}"))


class RivalTable(Table):
    """Speaks socket.io by hand, so that the load costs the same against both servers."""

    async def sit(self, port: int, match: str, credentials: list[str]) -> None:
        self._match, self._credentials = match, credentials
        for _ in range(SEATS):
            await self._connect(f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket", {})
        await self._all_at(0)

    async def move(self) -> None:
        state = self.frames[0]
        player = state["ctx"]["currentPlayer"]
        move = self._random.choice(["roll", "stand"]) if state["G"]["used"] else "roll"
        payload = {"type": move, "args": [], "playerID": player, "credentials": self._credentials[int(player)]}
        self._emit(
            int(player), "update", {"type": "MAKE_MOVE", "payload": payload}, state["_stateID"], self._match, player
        )
        await self._all_at(state["_stateID"] + 1)

    def _emit(self, seat: int, *event: object) -> None:
        self._send(seat, b"42/mexico," + orjson.dumps(event))

    def _hear(self, seat: int, text: bytes) -> None:
        # Its first frame can come before `_connect` has returned.
        soon = asyncio.get_running_loop().call_later
        if text.startswith(b"42"):
            event, _, body, *_ = orjson.loads(text.partition(b",")[2])
            if event in ("sync", "update"):
                state = body.get("state", body)
                self._saw(seat, state["_stateID"], state)
        elif text.startswith(b"40"):
            self._emit(seat, "sync", self._match, str(seat), self._credentials[seat], SEATS)
        elif text.startswith(b"0"):
            soon(0.2, self._send, seat, b"40/mexico,")
        elif text == b"2":
            self._send(seat, b"3")
