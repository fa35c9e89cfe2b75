"""Who has a socket open to a stream, on this process or another. None of it is stored."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cantina.core.clock import SECOND

HEARTBEAT = 4 * SECOND
_SILENCE = 3 * HEARTBEAT
_MOST_REMEMBERED = 256
_TO_SAY_HIDDEN = 2 * SECOND


@dataclass(frozen=True, slots=True)
class Presence:
    devices: frozenset[str] = frozenset()
    anonymous: int = 0
    """Sockets with no token."""
    left_at: Mapping[str, int] = field(default_factory=dict)
    since: int = 0
    """A device that has not been seen counts as away from this time."""
    hidden: frozenset[str] = frozenset()
    """The devices whose every page is in the background. They are online, and away."""
    settled_at: int = 0
    """Until then, a page that has just connected may yet say that it is hidden."""

    def online(self, devices: Iterable[str]) -> bool:
        return not self.devices.isdisjoint(devices)

    def at_hand(self, devices: Iterable[str]) -> bool:
        return not (self.devices - self.hidden).isdisjoint(devices)

    def away_since(self, devices: Iterable[str]) -> int:
        return max((self.left_at[device] for device in devices if device in self.left_at), default=self.since)


class _Heard(NamedTuple):
    at: int
    sockets: list[str | None]
    looking: list[str]
    hidden: list[str]


class PresenceTracker:
    """Keeps a stream's `Presence` from each process's list of sockets."""

    __slots__ = ("_elsewhere", "here", "hidden_here", "presence")

    def __init__(self, since: int) -> None:
        self.presence = Presence(since=since)
        self.here: list[str | None] = []
        self.hidden_here: list[str] = []
        self._elsewhere: dict[str, _Heard] = {}

    def heard(self, process: str, sockets: list[str | None], looking: list[str], hidden: list[str], now: int) -> None:
        self._elsewhere[process] = _Heard(now, sockets, looking, hidden)

    def page_came(self, now: int) -> None:
        self.presence = replace(self.presence, settled_at=now + _TO_SAY_HIDDEN)

    def looking_elsewhere(self, now: int) -> list[str]:
        return [device for heard in self._elsewhere.values() if now - heard.at < _SILENCE for device in heard.looking]

    def recount(self, now: int) -> bool:
        """Bring `presence` up to date, and say whether it changed."""
        old = self.presence
        self._elsewhere = {key: heard for key, heard in self._elsewhere.items() if now - heard.at < _SILENCE}
        sockets = [*self.here, *(device for heard in self._elsewhere.values() for device in heard.sockets)]
        devices, anonymous = frozenset(filter(None, sockets)), sockets.count(None)
        tabs = Counter([*self.hidden_here, *(device for heard in self._elsewhere.values() for device in heard.hidden)])
        hidden = frozenset(device for device, count in tabs.items() if count == sockets.count(device))
        if (devices, anonymous, hidden) == (old.devices, old.anonymous, old.hidden):
            return False
        left = [*old.left_at.items(), *((device, now) for device in (old.devices - old.hidden) - (devices - hidden))]
        left_at = dict(left[-_MOST_REMEMBERED:])
        # The system's time may have been set back.
        settled_at = min(old.settled_at, now + _TO_SAY_HIDDEN)
        self.presence = Presence(devices, anonymous, left_at, old.since, hidden, settled_at)
        return True
