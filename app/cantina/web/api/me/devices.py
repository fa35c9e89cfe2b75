"""The JSON routes for a person's one link, and for their devices."""

import asyncio
from functools import partial

import ua_parser
from fastapi import APIRouter, Request, Response

from cantina.access.links import path_with_secret
from cantina.core import tokens
from cantina.core.clock import SECOND
from cantina.core.errors import Refusal
from cantina.people import keys, registry
from cantina.people.places import places_of
from cantina.people.registry import Description, LinkedDevice
from cantina.people.service import LinkedDevices
from cantina.streams.hub import Hub
from cantina.web.api.me.schemas import DeviceInfo, Key, Me, NewLink, OwnLink, Recovered, Recovery, Whose
from cantina.web.dependencies import Device, KnownDevice, TheHub
from cantina.web.identity import token_of, welcome
from cantina.web.links import public_link, qr_image
from cantina_engine.core.text import t

router = APIRouter(prefix="/api/me")

_INSTALLED = "installed"
"""Stored in place of a browser's name."""
_LONGEST_AGENT = 400


@router.get("")
async def me(hub: TheHub, device: Device) -> Me:
    if device is None:
        return Me(names=[], has_places=False, devices=[])
    places, linked = await places_of(hub, device), await _linked(hub, device)
    every = dict.fromkeys([device, *linked, *places.devices])
    devices = [_info(each, linked.get(each), this=each == device) for each in every]
    return Me(names=places.names, has_places=places.total > 0, devices=devices)


@router.post("/link", status_code=201)
async def make_link(request: Request, hub: TheHub, device: KnownDevice, body: NewLink | None = None) -> OwnLink:
    asked, token = body or NewLink(), token_of(request)
    assert token
    # First, so that no link is ended for one that cannot be shown.
    page = public_link(request, "/me")
    if asked.replace:
        await hub.database.write(partial(registry.end_links, devices=list(await _linked(hub, device))))
    description = await _describe(request, asked.installed)
    key = await hub.database.upsert(partial(registry.key_of, token=token, description=description, now=hub.clock.now()))
    link = path_with_secret(page, key)
    return OwnLink(link=link, qr=qr_image(link), key=key)


@router.post("/whose")
async def whose(body: Key, hub: TheHub, device: Device) -> Whose:
    """Changes nothing. A page asks before it becomes somebody, since anybody can send a link."""
    maker = await hub.database.read(partial(registry.maker_of, key=keys.read_key(body.key)))
    return Whose(names=(await places_of(hub, maker)).names, own=device in await _linked(hub, maker))


@router.post("/recover")
async def recover(body: Recovery, request: Request, response: Response, hub: TheHub) -> Recovered:
    key, caller = keys.read_key(body.key), await welcome(request, response, None)
    description = await _describe(request, body.installed)
    link = partial(registry.link, key=key, description=description, now=hub.clock.now(), bring=body.bring)
    await hub.database.upsert(partial(link, device=caller.device))
    await hub.consumer(LinkedDevices).settle(caller.device)
    return Recovered(token=caller.token)


@router.post("/devices/{listed}/sign-out", status_code=204)
async def sign_out(listed: str, hub: TheHub, device: KnownDevice) -> None:
    own = [*(await _linked(hub, device) or [device])]
    gone = next((each for each in [*own, *(await places_of(hub, device)).devices] if _id(each) == listed), None)
    if gone is None:
        raise Refusal("stale", t("That device is not one of yours, or is signed out already."))
    if not (others := [each for each in own if each != gone]):
        raise Refusal("illegal", t("This is your only device. Open your link on another one first."))
    await hub.database.write(partial(registry.sign_out, device=gone, others=others))
    await hub.consumer(LinkedDevices).settle(gone)


async def _linked(hub: Hub, device: str) -> dict[str, LinkedDevice]:
    return {each.device: each for each in await hub.database.read(partial(registry.devices_of, device=device))}


def _id(device: str) -> str:
    return tokens.digest(device)[:16]


def _info(device: str, linked: LinkedDevice | None, this: bool) -> DeviceInfo:
    browser = linked.browser if linked else ""
    return DeviceInfo(
        id=_id(device),
        this=this,
        linked=linked is not None,
        browser="" if browser == _INSTALLED else browser,
        system=linked.system if linked else "",
        installed=browser == _INSTALLED,
        added_at=linked.added_at // SECOND if linked else None,
    )


async def _describe(request: Request, installed: bool) -> Description:
    # The first call compiles a thousand patterns.
    found = await asyncio.to_thread(ua_parser.parse, request.headers.get("user-agent", "")[:_LONGEST_AGENT])
    browser = found.user_agent.family if found.user_agent else ""
    return Description(_INSTALLED if installed else browser, found.os.family if found.os else "")
