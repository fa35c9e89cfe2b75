"""Who has a socket open to a stream, on this process or another. None of it is stored."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cantina.core.clock import SECOND

HEARTBEAT = 4 * SECOND
_SILENCE = 3 * HEARTBEAT
_MOST_REMEMBERED = 256


@dataclass(frozen=True, slots=True)
class Presence:
    devices: frozenset[str] = frozenset()
    anonymous: int = 0
    """Sockets with no token."""
    left_at: Mapping[str, int] = field(default_factory=dict)
    since: int = 0
    """A device that has not been seen counts as away from this time."""

    def online(self, devices: Iterable[str]) -> bool:
        return not self.devices.isdisjoint(devices)

    def away_since(self, devices: Iterable[str]) -> int:
        return max((self.left_at[device] for device in devices if device in self.left_at), default=self.since)


class _Heard(NamedTuple):
    at: int
    sockets: list[str | None]
    looking: list[str]


class PresenceTracker:
    """Keeps a stream's `Presence` from each process's list of sockets."""

    __slots__ = ("_elsewhere", "here", "presence")

    def __init__(self, since: int) -> None:
        self.presence = Presence(since=since)
        self.here: list[str | None] = []
        self._elsewhere: dict[str, _Heard] = {}

    def heard(self, process: str, sockets: list[str | None], looking: list[str], now: int) -> None:
        self._elsewhere[process] = _Heard(now, sockets, looking)

    def looking_elsewhere(self, now: int) -> list[str]:
        return [device for heard in self._elsewhere.values() if now - heard.at < _SILENCE for device in heard.looking]

    def recount(self, now: int) -> bool:
        """Bring `presence` up to date, and say whether it changed."""
        old = self.presence
        self._elsewhere = {key: heard for key, heard in self._elsewhere.items() if now - heard.at < _SILENCE}
        sockets = [*self.here, *(device for heard in self._elsewhere.values() for device in heard.sockets)]
        devices, anonymous = frozenset(filter(None, sockets)), sockets.count(None)
        if (devices, anonymous) == (old.devices, old.anonymous):
            return False
        left = [*old.left_at.items(), *((device, now) for device in old.devices - devices)]
        self.presence = Presence(devices, anonymous, dict(left[-_MOST_REMEMBERED:]), old.since)
        return True
