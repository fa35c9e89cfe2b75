"""Which devices are one person's. Each function is part of one transaction."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, Select, select

from cantina.access.devices import MOST_DEVICES
from cantina.core import tokens
from cantina.core.errors import Refusal
from cantina.people import keys, messages
from cantina.store.device_schema import linked_devices as linked
from cantina.store.schema import outbox
from cantina_engine.core.text import t


class Description(NamedTuple):
    """What a list calls a device. Either may be empty."""

    browser: str
    system: str


class LinkedDevice(NamedTuple):
    device: str
    person: str
    added_at: int
    browser: str
    system: str
    salt: str
    key: str | None


def devices_of(connection: Connection, device: str) -> list[LinkedDevice]:
    """All those of its person, the oldest first. A device that has neither made nor used a link has none."""
    person = select(linked.c.person).where(linked.c.device == device).correlate(None).scalar_subquery()
    query = select(linked).where(linked.c.person == person).order_by(linked.c.added_at, linked.c.device)
    return list(map(LinkedDevice._make, connection.execute(query)))


def key_of(connection: Connection, token: str, description: Description, now: int) -> str:
    own = _enrol(connection, tokens.digest(token), description, now)
    key = keys.key_for(token, own.salt)
    connection.execute(linked.update().where(linked.c.device == own.device).values(key=tokens.digest(key)))
    return key


def maker_of(connection: Connection, key: str) -> str:
    maker = connection.scalar(select(linked.c.device).where(linked.c.key == tokens.digest(key)))
    if maker is None:
        raise Refusal("forbidden", t("That key opens nothing here. It has a slip in it, or has been replaced."))
    return str(maker)


def link(connection: Connection, key: str, device: str, description: Description, now: int, bring: bool) -> None:
    """With `bring`, the device's own places and its own other devices become the person's too."""
    maker = maker_of(connection, key)
    if maker == device:
        return
    _enrol(connection, device, description, now)
    theirs = devices_of(connection, maker)
    coming = [each.device for each in devices_of(connection, device)] if bring else [device]
    connection.execute(linked.update().where(linked.c.device.in_(coming)).values(person=theirs[0].person))
    _make_room(connection, devices_of(connection, maker), (maker, device))
    for each in (each.device for each in devices_of(connection, maker)):
        if each in coming and each != maker:
            _post(connection, each, messages.Follow(maker, by_key=each == device))
        if bring and each != device:
            _post(connection, each, messages.Follow(device, by_key=False))


def sign_out(connection: Connection, device: str, others: Sequence[str]) -> None:
    """The person's links end too, since the device may have come by one, or hold a copy."""
    connection.execute(linked.delete().where(linked.c.device == device, linked.c.person.in_(_persons(others))))
    end_links(connection, others)
    _post(connection, device, messages.SignOut(tuple(others)))


def end_links(connection: Connection, devices: Sequence[str]) -> None:
    connection.execute(linked.update().where(linked.c.device.in_(devices)).values(key=None, salt=tokens.new_token()))


def _persons(devices: Sequence[str]) -> Select[str]:
    return select(linked.c.person).where(linked.c.device.in_(devices)).correlate(None)


def _enrol(connection: Connection, device: str, description: Description, now: int) -> LinkedDevice:
    if found := connection.execute(select(linked).where(linked.c.device == device)).first():
        return LinkedDevice._make(found)
    new = LinkedDevice(device, tokens.new_token(), now, *description, tokens.new_token(), None)
    connection.execute(linked.insert().values(new._asdict()))
    return new


def _make_room(connection: Connection, every: Sequence[LinkedDevice], staying: Sequence[str]) -> None:
    """The oldest go, but one whose link may have been kept goes last."""
    spare = sorted((each for each in every if each.device not in staying), key=lambda each: each.key is not None)
    for gone in spare[: max(0, len(every) - MOST_DEVICES)]:
        connection.execute(linked.delete().where(linked.c.device == gone.device))
        _post(connection, gone.device, messages.SignOut(tuple(staying)))


def _post(connection: Connection, device: str, message: messages.Message) -> None:
    address = {"sender": messages.KIND, "command": tokens.new_token(), "kind": messages.KIND, "recipient": device}
    connection.execute(outbox.insert().values(**address, body=orjson.dumps(message).decode()))
