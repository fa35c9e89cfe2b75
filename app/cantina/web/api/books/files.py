"""Receiving a file, and reading it where no game waits for it."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fastapi import Request
from starlette.requests import ClientDisconnect

from cantina.clubs.service import ClubService
from cantina.core.errors import Code, Refusal
from cantina.streams.hub import Hub
from cantina.streams.workers import Workers
from cantina_engine.core.text import t

T = TypeVar("T")

FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}
_LONG_FILE = 16 * 1024
"""Up to this many bytes, reading takes less than starting a process would."""
_PATIENCE_SECONDS = 120


async def receive(request: Request, most: int) -> bytes:
    too_large = Refusal("too_large", t("That file can hold {most} MB at most.", most=most // 10**6))
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    data = bytearray()
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            async for chunk in request.stream():
                data += chunk
                if len(data) > most:
                    raise too_large
    except (ClientDisconnect, TimeoutError):
        raise Refusal("malformed", t("The file did not arrive in time. Try again.")) from None
    return bytes(data)


async def read_apart(hub: Hub, read: Callable[[bytes], T], data: bytes) -> T:
    """`read` must be picklable."""
    if len(data) <= _LONG_FILE:
        return await asyncio.to_thread(read, data)
    async with hub.service(ClubService).exporting:
        worker = Workers(1)
        try:
            outcome = await worker.run(_caught, read, data)
        finally:
            await asyncio.to_thread(worker.close)
    if isinstance(outcome, tuple):
        raise Refusal(*outcome)
    return outcome[0]


def _caught(read: Callable[[bytes], T], data: bytes) -> list[T] | tuple[Code, str]:
    try:
        return [read(data)]
    except Refusal as refusal:
        return refusal.code, refusal.message
