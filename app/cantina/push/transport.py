"""Encrypts a notice for one browser, and hands it to that browser's push service."""

import asyncio
import logging
import time
from functools import lru_cache
from urllib.parse import urlsplit

import aiohttp
from py_vapid import Vapid
from pywebpush import WebPusher

from cantina.push.queue import Outcome
from cantina.push.subscriptions import Subscription, signing_key

log = logging.getLogger(__name__)

KEPT_SECONDS = 3 * 24 * 3600
"""How long a push service keeps a notice for a phone that is off."""
_PATIENCE = aiohttp.ClientTimeout(total=60, sock_connect=10)
_HOUR = 3600


class Transport:
    def __init__(self, server_key: str) -> None:
        self._server_key = server_key
        # The sender bounds the requests, and one slow service must not use up another's connections.
        connector = aiohttp.TCPConnector(limit=0)
        self._session = aiohttp.ClientSession(
            connector=connector, timeout=_PATIENCE, cookie_jar=aiohttp.DummyCookieJar()
        )

    async def send(self, to: Subscription, topic: str, payload: bytes) -> Outcome:
        """A service that still holds a notice with the same `topic` replaces it."""
        address = urlsplit(to.endpoint)
        body = await asyncio.to_thread(_encrypted, to, payload)
        headers = {
            **_signature(self._server_key, f"{address.scheme}://{address.netloc}", to.host, int(time.time()) // _HOUR),
            "Content-Encoding": "aes128gcm",
            "TTL": str(KEPT_SECONDS),
            "Urgency": "high",  # untranslated: a header
            "Topic": topic,  # untranslated: a header
        }
        try:
            # pywebpush's own request would follow a redirect, to any host.
            async with self._session.post(to.endpoint, data=body, headers=headers, allow_redirects=False) as answer:
                status = answer.status
        except (aiohttp.ClientError, TimeoutError) as error:
            # An endpoint's path is a secret, and an error's text may quote it.
            log.warning("The push service at %s could not be reached (%s).", address.netloc, type(error).__name__)
            return Outcome.FAILED
        if status in (404, 410):
            return Outcome.GONE
        if status < 300:
            return Outcome.SENT
        log.warning("The push service at %s answered %s.", address.netloc, status)
        return Outcome.FAILED if status in (408, 429) or status >= 500 else Outcome.STALE

    async def close(self) -> None:
        await self._session.close()


def _encrypted(to: Subscription, payload: bytes) -> bytes:
    keys = {"p256dh": to.p256dh, "auth": to.auth}
    return bytes(WebPusher({"endpoint": to.endpoint, "keys": keys}).encode(payload)["body"])


@lru_cache(maxsize=64)
def _signature(server_key: str, audience: str, host: str, hour: int) -> dict[str, str]:
    """One serves for an hour. Apple and Mozilla want a contact, and the server's own address is one."""
    claims = {"aud": audience, "sub": f"https://{host}", "exp": (hour + 12) * _HOUR}
    return dict(Vapid(signing_key(server_key), conf={"no-strict": True}).sign(claims))
