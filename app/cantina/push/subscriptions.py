"""The browsers that have asked for notices, and the key with which the server signs them."""

import base64
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from sqlalchemy import Connection, select

from cantina.core import tokens
from cantina.store.device_schema import push_subscriptions as subscriptions

MOST_SUBSCRIPTIONS = 4
"""For one device. One more drops its oldest."""
_AUTH_BYTES = 16


class Subscription(NamedTuple):
    device: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    host: str
    """This server's name, as the browser knew it."""


def signing_key(server_key: str) -> ec.EllipticCurvePrivateKey:
    """From the secret that was made with the database, so every process and every restored backup has the same."""
    # 31 bytes are always below the curve's order.
    secret = _decoded(tokens.derived_token(server_key, "vapid"))[:31]
    return ec.derive_private_key(int.from_bytes(secret) + 1, ec.SECP256R1())


def public_key(server_key: str) -> str:
    point = signing_key(server_key).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def can_encrypt_for(p256dh: str, auth: str) -> bool:
    try:
        point = _decoded(p256dh)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        return point.startswith(b"\x04") and len(_decoded(auth)) == _AUTH_BYTES
    except ValueError:
        return False


def add(connection: Connection, new: Subscription) -> None:
    """An endpoint is one browser, so it passes to the device that named it last."""
    same = subscriptions.c.endpoint == new.endpoint
    renewal = subscriptions.update().where(same, subscriptions.c.device == new.device).values(new._asdict())
    if not connection.execute(renewal).rowcount:
        connection.execute(subscriptions.delete().where(same))
        connection.execute(subscriptions.insert().values(new._asdict()))
    own = select(subscriptions.c.id).where(subscriptions.c.device == new.device).order_by(subscriptions.c.id.desc())
    if oldest := connection.scalars(own).all()[MOST_SUBSCRIPTIONS:]:
        connection.execute(subscriptions.delete().where(subscriptions.c.id.in_(oldest)))


def remove(connection: Connection, device: str, endpoint: str) -> None:
    connection.execute(
        subscriptions.delete().where(subscriptions.c.device == device, subscriptions.c.endpoint == endpoint)
    )


def devices(connection: Connection) -> set[str]:
    return set(connection.scalars(select(subscriptions.c.device)))


def _decoded(text: str) -> bytes:
    return base64.b64decode(text.rstrip("=") + "=" * (-len(text.rstrip("=")) % 4), "-_", validate=True)
