"""The JSON routes for push notices, the icon's badge and nudges."""

from functools import partial
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response

from cantina.core.errors import Refusal
from cantina.push import notices, subscriptions
from cantina.push.badge import tables_waiting_for
from cantina.push.endpoints import is_push_service
from cantina.push.notifier import Notifier
from cantina.push.subscriptions import Subscription
from cantina.web import limits
from cantina.web.api.me.schemas import Badge, Endpoint, NewSubscription, Nudge, Nudged, PushKey
from cantina.web.dependencies import Device, KnownDevice, RoomStream, TheHub, TheLanguage
from cantina.web.identity import welcome
from cantina.web.links import public_link
from cantina_engine.core.text import t

router = APIRouter(prefix="/api")

SUBSCRIBINGS = limits.Rate("subscribings", 300, 600)
MOST_NUDGES = 1
"""For one turn, in that many seconds. After it the page turns to the share sheet."""
_NUDGE_SECONDS = 600


@router.get("/push/key")
async def push_key(hub: TheHub) -> PushKey:
    return PushKey(key=subscriptions.public_key(hub.key))


@router.post("/push/subscriptions", status_code=201)
async def subscribe(
    body: NewSubscription, request: Request, response: Response, hub: TheHub, language: TheLanguage
) -> Endpoint:
    if not is_push_service(body.endpoint, hub.settings.push_hosts):
        raise Refusal("malformed", t("This browser’s push service is not one that this server sends to."))
    if not subscriptions.can_encrypt_for(body.keys.p256dh, body.keys.auth):
        raise Refusal("malformed", t("“keys” must hold a P-256 public key and a secret of 16 bytes, in base64url."))
    await SUBSCRIBINGS.spend(hub, request)
    caller, host = await welcome(request, response, None), urlsplit(public_link(request, "/")).hostname or "localhost"
    new = Subscription(caller.device, body.endpoint, body.keys.p256dh, body.keys.auth, language.tag, host)
    await hub.consumer(Notifier).subscribe(new)
    return Endpoint(endpoint=body.endpoint)


@router.post("/push/unsubscribe", status_code=204)
async def unsubscribe(body: Endpoint, hub: TheHub, device: KnownDevice) -> None:
    if body.endpoint.isprintable():
        await hub.database.write(partial(subscriptions.remove, device=device, endpoint=body.endpoint))


@router.get("/push/badge")
async def badge(hub: TheHub, device: Device) -> Badge:
    return Badge(waiting=await tables_waiting_for(hub.runtime, device) if device else 0)


@router.post("/rooms/{room}/nudge")
async def nudge(body: Nudge, request: Request, hub: TheHub, stream: RoomStream, device: KnownDevice) -> Nudged:
    room = stream.state
    if device not in room.setup.attendants:
        raise Refusal("forbidden", t("You are watching. Take a seat first."))
    notice = notices.turn_notice(room, body.seat)
    if notice is None:
        raise Refusal("stale", t("The game is not waiting for them now."))
    link = public_link(request, stream.service.path.format(stream.id))
    nudger = room.setup.owners[device].name
    count = partial(hub.bus.count, f"nudge:{stream.id}:{notice.id}:{room.turn}", _NUDGE_SECONDS)
    sent = not stream.subscribers.is_looking(notice.devices) and await count(1) <= MOST_NUDGES
    if sent and not await hub.consumer(Notifier).nudge(stream.service.name, stream.id, notice, nudger):
        sent = False
        await count(-1)
    return Nudged(sent=sent, link=link)
