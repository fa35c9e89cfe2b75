"""The JSON routes that give a device its token, make personal links, and follow them into a room or a night."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from cantina.access.links import path_with_secret
from cantina.core import tokens
from cantina.core.inputs import Input
from cantina.nights.commands import access as night_access
from cantina.nights.decision import NightDecision
from cantina.rooms.commands import recovery
from cantina.rooms.decision import RoomDecision
from cantina.streams.decision import Command, Decide
from cantina.streams.stream import Stream
from cantina.web.api.nights import Admitted, NightStream
from cantina.web.api.schemas import PersonalLink, TakenSeat
from cantina.web.dependencies import KnownDevice, RoomStream
from cantina.web.identity import welcome
from cantina.web.links import public_link, qr_image
from cantina_engine.core.decision import S

router = APIRouter(prefix="/api")


class NewLink(Input):
    """It replaces the player's earlier personal link."""

    seat: int | None = None
    """One of the device's seats; its own by default."""
    revoke: bool = False
    """Also sign the player's other devices out."""


class NewGuestLink(Input):
    guest: str | None = None
    """The caller by default. A host may name a guest with no phone."""
    revoke: bool = False
    """Also sign out the caller's other phones."""


class LinkKey(Input):
    key: Annotated[str, Field(max_length=128)]
    """What follows `#key=` in a link."""


@router.post("/me", status_code=204)
async def identify(request: Request, response: Response) -> None:
    """Give a browser its cookie, if it has none. A socket that is open already does not learn of it."""
    await welcome(request, response, None)


@router.post("/rooms/{room}/links", status_code=201)
async def make_link(
    request: Request, stream: RoomStream, device: KnownDevice, body: NewLink | None = None
) -> PersonalLink:
    asked = body or NewLink()
    return await new_personal_link(
        request,
        stream,
        device,
        lambda key: RoomDecision.of(lambda room: recovery.make_link(room, asked.seat, key, asked.revoke), device),
    )


@router.post("/nights/{night}/links", status_code=201)
async def make_guest_link(
    body: NewGuestLink, request: Request, stream: NightStream, device: KnownDevice
) -> PersonalLink:
    return await new_personal_link(
        request,
        stream,
        device,
        lambda key: NightDecision.of(lambda night: night_access.make_link(night, body.guest, key, body.revoke), device),
    )


@router.post("/rooms/{room}/recover")
async def recover(body: LinkKey, request: Request, response: Response, stream: RoomStream) -> TakenSeat:
    caller = await welcome(request, response, None)
    decide = RoomDecision.of(lambda decision: recovery.recover(decision, tokens.digest(body.key)), caller.device)
    room = await _submit(stream, caller.device, decide)
    return TakenSeat(seat=next(iter(room.setup.seats_of(caller.device)), None), token=caller.token)


@router.post("/nights/{night}/recover")
async def recover_guest(body: LinkKey, request: Request, response: Response, stream: NightStream) -> Admitted:
    caller = await welcome(request, response, None)
    decide = NightDecision.of(lambda decision: night_access.recover(decision, tokens.digest(body.key)), caller.device)
    guest = (await _submit(stream, caller.device, decide)).owner(caller.device)
    return Admitted(guest=guest.id if guest else None, token=caller.token)


async def new_personal_link(
    request: Request, stream: Stream[S], device: str, storing: Callable[[str], Decide[S]]
) -> PersonalLink:
    """`storing` gives the decision that stores a key."""
    secret = tokens.new_token()
    # First, so that the last link is not replaced by one that cannot be shown.
    link = link_to(request, stream, secret)
    await _submit(stream, device, storing(tokens.digest(secret)))
    return link


def link_to(request: Request, stream: Stream[Any], secret: str) -> PersonalLink:
    link = public_link(request, path_with_secret(stream.service.path.format(stream.id), secret))
    return PersonalLink(link=link, qr=qr_image(link))


async def _submit(stream: Stream[S], device: str, decide: Decide[S]) -> S:
    # untranslated: a command's id
    return (await stream.submit(Command(device, f"access {tokens.new_token()}", decide))).state
