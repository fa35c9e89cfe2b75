"""The notices that have left the outbox and are still to be sent. Each function is part of one transaction."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import Connection, select

from cantina.push.subscriptions import Subscription
from cantina.store import log
from cantina.store.device_schema import push_queue as queue
from cantina.store.device_schema import push_subscriptions as subscriptions

OUTBOX = "notice"
"""The kind, and the recipient, of the outbox messages that feed it."""


class Outcome(Enum):
    """Of one try at sending."""

    SENT = auto()
    STALE = auto()
    """It is not needed any more, or can never be sent."""
    LOOKING = auto()
    GONE = auto()
    """The push service has ended the subscription."""
    FAILED = auto()


class Queued(NamedTuple):
    id: int
    subscription: int
    stream: str
    kind: str
    notice: str
    nudger: str | None
    raised_at: int


class Raised(NamedTuple):
    kind: str
    stream: str
    notice: str
    devices: Sequence[str]
    at: int
    nudger: str | None = None


def add(connection: Connection, raised: Raised, due_at: int) -> bool:
    """It takes the place of an earlier raising of the same notice. Says whether there is anywhere to send it."""
    theirs = connection.scalars(select(subscriptions.c.id).where(subscriptions.c.device.in_(raised.devices))).all()
    if not theirs or not log.exists(connection, raised.stream, raised.kind):
        return False
    connection.execute(queue.delete().where(queue.c.stream == raised.stream, queue.c.notice == raised.notice))
    row = {"stream": raised.stream, "kind": raised.kind, "notice": raised.notice, "nudger": raised.nudger}
    connection.execute(
        queue.insert(), [{**row, "subscription": each, "raised_at": raised.at, "due_at": due_at} for each in theirs]
    )
    return True


def due(connection: Connection, now: int, most: int) -> list[int]:
    query = select(queue.c.id).where(queue.c.due_at <= now).order_by(queue.c.due_at, queue.c.id).limit(most)
    return list(connection.scalars(query))


def take(connection: Connection, ids: Collection[int], now: int, until: int) -> list[Queued]:
    """Of two processes that try for a row, one gets it. If that one dies, the row falls due again at `until`."""
    taking = queue.update().where(queue.c.due_at <= now).values(due_at=until)
    taken = [each for each in sorted(ids) if connection.execute(taking.where(queue.c.id == each)).rowcount]
    return sorted(map(Queued._make, connection.execute(select(*queue.c[Queued._fields]).where(queue.c.id.in_(taken)))))


def put_off(connection: Connection, ids: Collection[int], until: int) -> None:
    connection.execute(queue.update().where(queue.c.id.in_(ids)).values(due_at=until))


def remove(connection: Connection, ids: Collection[int]) -> None:
    connection.execute(queue.delete().where(queue.c.id.in_(ids)))


def remove_up_to(connection: Connection, newest: Queued) -> None:
    """An older notice about the same stream would replace it on the screen."""
    same = (queue.c.subscription == newest.subscription) & (queue.c.stream == newest.stream)
    connection.execute(queue.delete().where(same, queue.c.id <= newest.id))


def drop_subscription(connection: Connection, queued: Queued) -> None:
    connection.execute(subscriptions.delete().where(subscriptions.c.id == queued.subscription))


def destination(connection: Connection, queued: Queued) -> Subscription | None:
    """`None` if the notice has been replaced meanwhile, or its subscription dropped."""
    query = (
        select(*subscriptions.c[Subscription._fields]).join_from(subscriptions, queue).where(queue.c.id == queued.id)
    )
    found = connection.execute(query).first()
    return Subscription._make(found) if found else None
