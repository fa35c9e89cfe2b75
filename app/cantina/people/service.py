"""Keeps a person's devices in the same rooms, clubs and nights, and carries a sign-out to all of them."""

from collections.abc import Iterator, Set
from functools import partial
from typing import Any

import orjson
from sqlalchemy import ColumnElement, String, bindparam, exists, select

from cantina.clubs.model import NIGHT, ROOM, Club
from cantina.clubs.service import ClubService
from cantina.core.errors import Refusal
from cantina.people import decisions, messages, registry
from cantina.people.decisions import Work
from cantina.rooms.model import Room
from cantina.store.club_schema import club_sources
from cantina.store.device_schema import linked_devices, sign_outs
from cantina.store.log import LAST_AT, LINKING
from cantina.store.schema import entries, memberships, outbox, streams
from cantina.store.writer import Change
from cantina.streams.aggregate import AnyAggregate, Stamp
from cantina.streams.consumer import Consumer, IsLooking, StoredMessage
from cantina.streams.decision import Command
from cantina.streams.folding import Step
from cantina.streams.hub import Hub

_PLACES_AT_ONCE = 50
"""A member of an old club may be in thousands of rooms, and the rest of the outbox must not wait for them all."""
_ROUNDS_AWAITED = 10

_ADDRESS = ("sender", "command", "kind", "recipient", "body")
_VALUES = select(*(bindparam(f"its_{name}", type_=String) for name in _ADDRESS))
_POST = outbox.insert().from_select(_ADDRESS, _VALUES)
_POST_IF_LINKED = outbox.insert().from_select(
    _ADDRESS, _VALUES.where(exists().where(linked_devices.c.device == bindparam("its_recipient", type_=String)))
)
_RECORD_SIGN_OUT = sign_outs.insert().from_select(
    ["stream", "device"],
    select(bindparam("of", type_=String), linked_devices.c.device).where(linked_devices.c.device == bindparam("who")),
)
_FORGET_SIGN_OUT = sign_outs.delete().where(
    sign_outs.c.stream == bindparam("of"), sign_outs.c.device == bindparam("who")
)


class LinkedDevices(Consumer):
    name = messages.KIND

    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    def on_commit(self, aggregate: AnyAggregate, step: Step[Any], is_looking: IsLooking) -> Iterator[Change]:
        before, after, _, stamp = step
        old, new = aggregate.devices(before), aggregate.devices(after)
        if old is new:
            return
        came, gone = set(new - old), old - new
        if isinstance(after, Club):
            # One that could only read until now has become a member.
            came |= new & (_members_devices(after) - _members_devices(before))
            yield from (Change(_POST, _letter(stamp, each, messages.LeftClub())) for each in _signed_out(before, after))
        for device in came:
            yield Change(_FORGET_SIGN_OUT, {"of": stamp.stream, "who": device})
            yield Change(_POST_IF_LINKED, _letter(stamp, device, messages.Arrived()))
        # Somebody who leaves by their own tap has not been signed out, and may come back with all their devices.
        if stamp.actor not in gone:
            yield from (Change(_RECORD_SIGN_OUT, {"of": stamp.stream, "who": device}) for device in gone)

    async def consume(self, message: StoredMessage) -> bool:
        device, command = message.recipient, f"{message.sender} {message.command} {message.recipient}"
        match messages.read(message.body):
            case messages.Arrived():
                for other in await self._hub.database.read(partial(registry.devices_of, device=device)):
                    if other.device != device:
                        await self._bring(other.device, device, f"{command} {other.device}", message.sender)
                return True
            case messages.Follow(leader, by_key):
                return await self._bring(device, leader, command, by_key=by_key)
            case messages.SignOut(others):
                return await self._in_each_place(device, command, partial(decisions.sign_out, device, others))
            case messages.LeftClub():
                the_clubs = select(club_sources.c.source).where(club_sources.c.stream == message.sender)
                work = partial(decisions.dismiss, device)
                return await self._in_each_place(device, command, work, streams.c.id.in_(the_clubs))

    async def settle(self, device: str) -> None:
        """Wait for what is due to a device. Beyond its latest few hundred rooms, the rest follows by itself."""
        for _ in range(_ROUNDS_AWAITED):
            await self._hub.relay.deliver(device)
            if not await self._hub.database.rows(select(outbox.c.id).where(outbox.c.recipient == device).limit(1)):
                break
        # A night passes its guests' devices on to its tables.
        await self._hub.relay.deliver()

    async def _bring(
        self, device: str, leader: str, command: str, only: str | None = None, by_key: bool = False
    ) -> bool:
        its = memberships.alias()
        is_in = exists().where(its.c.stream == streams.c.id, its.c.device == device)
        # In a club it may be only a reader so far.
        wanted: list[ColumnElement[bool]] = [~is_in | (streams.c.kind == ClubService.name)]
        if not by_key:
            wanted.append(~exists().where(sign_outs.c.stream == streams.c.id, sign_outs.c.device == device))
        if only:
            wanted.append(streams.c.id == only)
        work = partial(decisions.follow, device, leader)
        return await self._in_each_place(leader, command, work, *wanted, same_member=(device, leader))

    async def _in_each_place(
        self, device: str, command: str, work: Work, *wanted: ColumnElement[bool], same_member: tuple[str, ...] = ()
    ) -> bool:
        """Says whether all of the device's places are done. A club comes before its rooms."""
        done = exists().where(
            entries.c.stream == streams.c.id, entries.c.actor == LINKING, entries.c.command == command
        )
        places = await self._hub.database.rows(
            select(streams.c.kind, streams.c.id)
            .join(memberships, memberships.c.stream == streams.c.id)
            .where(memberships.c.device == device, ~done, *wanted)
            .order_by(streams.c.kind, LAST_AT.desc())
            .limit(_PLACES_AT_ONCE)
        )
        stored = 0
        for kind, place in places:
            try:
                allowed = kind != ROOM or await self._room_allows(place, same_member)
                decide = decisions.deciding(kind, work if allowed else decisions.nothing)
                await self._hub.find(kind, place).submit(Command(LINKING, command, decide))
                stored += 1
            except Refusal as refusal:
                # One that is gone, or cannot be read, must not keep the device from the others.
                if refusal.code in ("unavailable", "rate_limited"):
                    raise
        return len(places) < _PLACES_AT_ONCE or not stored

    async def _room_allows(self, room: str, same_member: tuple[str, ...]) -> bool:
        """A night's table hears of devices from its night. A club's takes only those that the club has let in."""
        state: Room = await self._hub.find(ROOM, room).current()
        if (parent := state.setup.parent) is None:
            return True
        if parent.kind == NIGHT:
            return False
        club: Club = await self._hub.find(parent.kind, parent.id).current()
        members = {club.people.owners.get(device) and club.people.owners[device].id for device in same_member}
        return len(members) <= 1 and None not in members


def _members_devices(club: Club) -> Set[str]:
    return {device for device in club.people.owners if device}


def _signed_out(before: Club, after: Club) -> Iterator[str]:
    """The devices that are no longer the member that they were."""
    for device in _members_devices(before):
        was, now = before.people.owners[device], after.people.owners.get(device)
        if now is None or now.id != after.people.known_as(was.id):
            yield device


def _letter(stamp: Stamp, device: str, message: messages.Message) -> dict[str, str]:
    values = stamp.stream, f"{stamp.seq}:{message.type}", messages.KIND, device, orjson.dumps(message).decode()
    return {f"its_{name}": value for name, value in zip(_ADDRESS, values, strict=True)}
