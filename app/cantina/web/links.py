"""Links that work on other people's phones, their QR codes, and the four-letter codes that lead to them."""

import unicodedata
from typing import Any

import segno
from fastapi import APIRouter, Request

from cantina.core import network
from cantina.core.errors import Refusal
from cantina.store import codes
from cantina.streams.stream import Stream
from cantina.web import limits
from cantina.web.api.schemas import Address, Destination, Invite
from cantina.web.dependencies import TheHub
from cantina_engine.core.text import t

router = APIRouter()

_LONGEST_HOST = 253


def public_link(request: Request, path: str) -> str:
    runtime, url = request.app.state.hub.runtime, request.url
    if runtime.public_url:
        return f"{runtime.public_url}{path}"
    host = url.hostname or "localhost"
    if len(host) > _LONGEST_HOST:
        raise Refusal("malformed", t("The Host header is too long to be a host’s name."))
    if network.is_local_only(host):
        host = network.reachable_host(runtime.settings.host) or host
    return network.http_address(host, url.port, url.scheme) + path


def qr_image(link: str) -> str:
    """As a data URL, with the light margin of four squares that scanners need."""
    return segno.make(link, error="m", micro=False).svg_data_uri(dark="#1b2826", light="#fdf6e3", omitsize=True)


async def invite_to(request: Request, stream: Stream[Any]) -> Invite:
    """Renews the stream's code, so it belongs in a POST."""
    code = await stream.runtime.database.write(
        lambda connection: codes.renew(connection, stream.id, stream.runtime.clock.now())
    )
    link = public_link(request, stream.service.path.format(stream.id))
    return Invite(link=link, code=code, qr=qr_image(link))


@router.get("/api/address")
async def address(request: Request) -> Address:
    """The address that links carry, and where it works."""
    return Address(link=public_link(request, "/"))


@router.get("/api/codes/{code}")
async def look_up_code(code: str, request: Request, hub: TheHub) -> Destination:
    letters = "".join(unicodedata.normalize("NFKC", code).upper().replace("-", "").split())
    if len(letters) != codes.LENGTH or not (letters.isascii() and letters.isalpha()):
        raise Refusal("malformed", t("A code is four letters, such as KRTZ."))
    await limits.WRONG_CODES.spend(hub, request)
    found = await hub.database.read(lambda connection: codes.look_up(connection, letters, hub.clock.now()))
    if found is None:
        raise Refusal("not_found", t("No table has the code {code}. Check it, or ask for the link.", code=letters))
    await limits.WRONG_CODES.refund(hub, request)
    kind, stream = found
    return Destination(path=hub.services[kind].path.format(stream))
