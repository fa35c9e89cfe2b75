"""Counts a hand of dominoes from a photo, which is held in memory until it is answered and is never stored."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from cantina.core.errors import Refusal
from cantina.pips.job import read_in_worker
from cantina.pips.limits import MOST_PHOTO_BYTES, MOST_PHOTO_PIXELS, SIGNATURES, BadPhoto, Fault
from cantina.pips.reading import Corners, Doubt, Pips
from cantina.web.dependencies import TheHub, TheLanguage
from cantina.web.limits import Rate
from cantina_engine.core.text import t

MOST_PHOTOS_WAITING = 24
MOST_PHOTO_BYTES_HELD = 60_000_000
MOST_UPLOAD_SECONDS = 60
PHOTOS = Rate("photos", 240, 60, t("Too many photos from your network."))

_ADVICE = t(
    "Lay the tiles face up on a plain surface, and hold the phone above them so that they fill the picture. "
    "Avoid glare and deep shadow."
)
_BODY = {"required": True, "content": {"image/jpeg": {}, "image/png": {}}}


class PhotoTile(BaseModel):
    pips: Pips
    corners: Corners
    sure: bool
    doubt: Doubt | None
    alternatives: list[Pips]


class PhotoHand(BaseModel):
    total: int
    sure: bool
    tiles: list[PhotoTile]
    strays: list[Corners]
    width: int
    height: int
    advice: str | None


BROWSER_TYPES = {"PhotoHand": PhotoHand}


def _refusal(fault: Fault) -> Refusal:
    match fault:
        case "not_a_picture":
            return Refusal("malformed", t("That is not a JPEG or PNG picture."))
        case "damaged":
            return Refusal("malformed", t("That picture is damaged or incomplete."))
        case "too_many_bytes":
            return Refusal("too_large", t("A photo can hold {most} MB at most.", most=MOST_PHOTO_BYTES // 10**6))
        case "too_many_pixels":
            most = MOST_PHOTO_PIXELS // 10**6
            return Refusal("too_large", t("A photo can have {most} million pixels at most.", most=most))


class PhotoQueue:
    """Photos take turns at one worker. One that is still arriving holds memory but no place, so it blocks no other."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting = 0
        self._bytes_held = 0

    def _must_have_room(self) -> None:
        if self._waiting >= MOST_PHOTOS_WAITING or self._bytes_held > MOST_PHOTO_BYTES_HELD:
            raise Refusal(
                "rate_limited", t("The server is busy with other photos. Try again in a moment."), retry_after=5
            )

    @asynccontextmanager
    async def turn(self, request: Request) -> AsyncIterator[bytes]:
        """Receives the request's photo, and gives it once the worker is free."""
        photo = bytearray()
        try:
            await self._receive(request, photo)
            self._waiting += 1
            try:
                async with self._turn:
                    if await request.is_disconnected():
                        raise ClientDisconnect
                    yield bytes(photo)
            finally:
                self._waiting -= 1
        except (ClientDisconnect, TimeoutError):
            raise Refusal("malformed", t("The photo did not arrive in time. Try again.")) from None
        finally:
            self._bytes_held -= len(photo)

    async def _receive(self, request: Request, photo: bytearray) -> None:
        if int(request.headers.get("content-length", 0)) > MOST_PHOTO_BYTES:
            raise BadPhoto("too_many_bytes")
        async with asyncio.timeout(MOST_UPLOAD_SECONDS):
            async for chunk in request.stream():
                photo += chunk
                self._bytes_held += len(chunk)
                if len(photo) > MOST_PHOTO_BYTES:
                    raise BadPhoto("too_many_bytes")
                self._must_have_room()
        # The rest of the header is read in the worker, since a crafted one can take seconds to walk through.
        if not photo.startswith(SIGNATURES):
            raise BadPhoto("not_a_picture")


router = APIRouter()
_queue = PhotoQueue()


@router.post("/api/pips", openapi_extra={"requestBody": _BODY})
async def count_pips(
    request: Request,
    hub: TheHub,
    language: TheLanguage,
    highest: Annotated[int, Query(alias="set", ge=6, le=15)] = 12,
    engine: Annotated[int | None, Query(ge=0, le=15)] = None,
) -> PhotoHand:
    """The tiles in a photo. `set` is the largest double of the set, and `engine` a double that is in no hand."""
    await PHOTOS.spend(hub, request)
    try:
        async with _queue.turn(request) as photo:
            reading = await hub.photo_worker.run(read_in_worker, photo, highest, engine)
    except BadPhoto as error:
        raise _refusal(error.fault) from None
    return PhotoHand(
        total=reading.total,
        sure=reading.sure,
        tiles=[PhotoTile(**vars(tile), sure=not tile.doubt) for tile in reading.tiles],
        strays=reading.strays,
        width=reading.width,
        height=reading.height,
        advice=None if reading.tiles else language.write(_ADVICE),
    )
