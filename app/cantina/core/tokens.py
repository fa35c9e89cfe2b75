"""Secrets and unguessable ids. A secret is only ever stored as its digest."""

import base64
import hashlib
import hmac
import re
import secrets

_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text))


def digest(secret: str) -> str:
    """A device is known by its token's digest. Secrets are random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode("utf-8", "replace")).hexdigest()[:32]


def derived_token(key: str, *parts: str) -> str:
    """The same for the same parts, and unguessable without the key."""
    mac = hmac.digest(key.encode(), "\0".join(parts).encode("utf-8", "replace"), "sha256")
    return base64.urlsafe_b64encode(mac).decode().rstrip("=")


def stream_id(key: str, *parts: str) -> str:
    """An id of 100 bits for a room, club or night. Only letters and digits, which no chat app cuts off a link."""
    return base64.b32encode(bytes.fromhex(digest(derived_token(key, *parts)))).decode().lower()[:20]
