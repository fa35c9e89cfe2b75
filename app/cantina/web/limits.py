"""Limits on size and rate. They are set above real use: 64 guests behind one pub router must get in."""

import ipaddress
import re
import time
from dataclasses import dataclass
from typing import Any

import orjson
from starlette.requests import HTTPConnection

from cantina.core.errors import Refusal
from cantina.streams.hub import Hub
from cantina_engine.core.text import joined, t

MOST_BODY_BYTES = 64 * 1024
MOST_FRAME_BYTES = 16 * 1024
MOST_NESTING = 8
MOST_SOCKETS_FROM_ONE_ADDRESS = 1000
MESSAGES_A_SECOND = 30
MESSAGES_IN_A_BURST = 300
FILE_ROUTES = re.compile(r"/api/(?:pips|clubs/restore|clubs/[^/]+/imports(?:/preview)?)")
"""These take a file and not JSON. Each reads its own body, under a limit of its own."""

_TOO_MANY = t("Too many requests from your network.")


@dataclass(frozen=True, slots=True)
class Rate:
    """How often one network address may do something."""

    key: str
    most: int
    seconds: int
    too_many: str = _TOO_MANY
    """The sentence for an address that is over it."""

    async def spend(self, hub: Hub, connection: HTTPConnection) -> None:
        await self._count(hub, connection, 1)

    async def refund(self, hub: Hub, connection: HTTPConnection) -> None:
        """For what is limited only when it fails."""
        await self._count(hub, connection, -1)

    async def _count(self, hub: Hub, connection: HTTPConnection, add: int) -> None:
        if not hub.settings.rate_limits:
            return
        total = await hub.bus.count(f"{self.key}:{address_of(connection)}", self.seconds, add)
        if add > 0 and total > self.most:
            wait = self.seconds - int(time.time()) % self.seconds
            message = joined([self.too_many, t("Try again in {seconds} s.", seconds=wait)])
            raise Refusal("rate_limited", message, retry_after=wait)


OPENINGS = Rate("openings", 200, 600, t("Too many new rooms, clubs and nights from your network."))
POSTS = Rate("posts", 3000, 60)
WRONG_CODES = Rate("codes", 100, 600, t("Too many wrong codes from your network."))


def address_of(connection: HTTPConnection) -> str:
    """One IPv6 subscriber has a whole /64."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class Allowance:
    """One socket's messages: a steady rate, and a burst for a phone that sends what it kept while offline."""

    __slots__ = ("_at", "_left")

    def __init__(self) -> None:
        self._left = float(MESSAGES_IN_A_BURST)
        self._at = time.monotonic()

    def spend(self) -> None:
        moment = time.monotonic()
        self._left = min(MESSAGES_IN_A_BURST, self._left + (moment - self._at) * MESSAGES_A_SECOND)
        self._at = moment
        if self._left < 1:
            raise Refusal(
                "rate_limited", t("That is over {most} messages a second. Slow down.", most=MESSAGES_A_SECOND)
            )
        self._left -= 1


def read_json(text: str | bytes) -> Any:
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Refusal("malformed", t("That is not JSON: {cause}.", cause=error.msg)) from None
    if isinstance(text, str) and text.count("{") + text.count("[") <= MOST_NESTING:
        return value
    level = [value]
    for _ in range(MOST_NESTING + 1):
        level = [each for each in level if type(each) in (dict, list)]
        if not level:
            return value
        level = [inner for each in level for inner in (each.values() if type(each) is dict else each)]
    raise Refusal("malformed", t("That is nested more than {most} deep.", most=MOST_NESTING))
