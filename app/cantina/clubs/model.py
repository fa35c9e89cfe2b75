"""A club's state: what decisions and its page need. It holds no entry of the ledger."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

from cantina.clubs.night_stage import NightStage
from cantina.clubs.wishes import Wish
from cantina.core.clock import SECOND
from cantina.core.errors import Refusal, clipped
from cantina.core.inputs import name_key
from cantina.core.settling import Plan
from cantina_engine.core.text import t
from cantina_engine.core.values import Mode

ROOM = "room"
NIGHT = "night"
MOST_UNFINISHED = 100
"""Games and nights. A rematch may make more, which the list shows as others leave it."""
NIGHT_ENDS = timedelta(hours=6)


@dataclass(frozen=True, slots=True, kw_only=True)
class Member:
    id: str
    name: str
    colour: int
    admin: bool = False
    retired: bool = False
    devices: tuple[str, ...] = ()
    """A retired member keeps them, so that they can be turned away."""
    key: str | None = None
    """The digest of their personal link's secret."""
    pay_link: str | None = None
    """Where others can pay them."""


@dataclass(frozen=True, slots=True)
class Knock:
    """A device that asks for a name already claimed."""

    id: str
    device: str
    member: str


@dataclass(frozen=True, slots=True)
class Rescue:
    """An admin link from the server's owner."""

    key: str
    lapses_at: int


@dataclass(frozen=True, kw_only=True)
class People:
    """Who gets in. Games and payments leave it alone, so what is worked out from it is worked out once."""

    members: Mapping[str, Member] = field(default_factory=dict)
    aliases: Mapping[str, str] = field(default_factory=dict)
    """For each member who was merged into another, who they are now."""
    viewers: tuple[str, ...] = ()
    """The devices that came by the read-only link."""
    knocks: tuple[Knock, ...] = ()
    replacements: Mapping[str, int] = field(default_factory=dict)
    """How often each shared link has been replaced. Its secret is derived from this."""
    rescue: Rescue | None = None
    joined: frozenset[str] = frozenset()
    """The members who have ever had a device."""

    @cached_property
    def active(self) -> tuple[Member, ...]:
        return tuple(member for member in self.members.values() if not member.retired)

    @cached_property
    def owners(self) -> Mapping[str | None, Member]:
        return {device: member for member in self.members.values() for device in member.devices}

    @cached_property
    def devices(self) -> frozenset[str]:
        return frozenset(device for member in self.active for device in member.devices).union(self.viewers)

    def is_claimed(self, member: Member) -> bool:
        """Then the invite link alone does not give the name, not even once its phones are signed out."""
        return bool(member.id in self.joined or member.key or member.admin)

    def known_as(self, member: str) -> str:
        return self.aliases.get(member, member)

    def ids_of(self, member: Member) -> list[str]:
        return [member.id, *(alias for alias, now in self.aliases.items() if now == member.id)]

    def member(self, member: str) -> Member:
        if found := self.members.get(self.known_as(member)):
            return found
        raise Refusal("illegal", t("This club has no member with the id “{member}”.", member=clipped(member)))

    def named(self, name: str) -> Member | None:
        return next((member for member in self.members.values() if name_key(member.name) == name_key(name)), None)

    def reader(self, device: str | None) -> Member | None:
        """The member whose device it is, or `None` for a read-only one. A stranger is refused."""
        if device not in self.devices:
            raise Refusal("forbidden", t("This club is for its members. Ask one of them for the invite link."))
        return self.owners.get(device)

    def writer(self, device: str | None) -> Member:
        if member := self.reader(device):
            return member
        raise Refusal("forbidden", t("Your link to this club is read-only. Ask a member for the invite link."))

    def admin(self, device: str | None, otherwise: str) -> Member:
        if (member := self.writer(device)).admin:
            return member
        raise Refusal("forbidden", otherwise)


@dataclass(frozen=True, slots=True, kw_only=True)
class Charter:
    name: str = ""
    currency: str = "USD"
    time_zone: str = "UTC"
    rules: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """The house rules, by game."""

    def clock_at(self, at: int) -> datetime:
        return datetime.fromtimestamp(at // SECOND, ZoneInfo(self.time_zone))

    def night_of(self, at: int) -> str:
        """A night runs past midnight, until six by the club's clock."""
        return (self.clock_at(at) - NIGHT_ENDS).date().isoformat()

    def end_of_night(self, at: int) -> int:
        midnight = datetime.fromisoformat(self.night_of(at)).replace(tzinfo=ZoneInfo(self.time_zone))
        return int((midnight + timedelta(days=1) + NIGHT_ENDS).timestamp()) * SECOND


@dataclass(frozen=True, slots=True, kw_only=True)
class Unfinished:
    """A room or a night, as it last reported."""

    kind: str
    id: str
    game: str
    started: bool
    title: str | None = None
    stage: NightStage | str | None = None
    mode: Mode | None = None
    cash: bool = False
    kitty: int = 0
    members: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Paid:
    """The latest payment from one member to another."""

    seq: int
    entry: int
    amount: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Kitty:
    """The club's jar. Its keeper holds its money, or is owed it by those who lost a game for it."""

    keeper: str
    goal: int | None = None
    purpose: str | None = None
    former: tuple[tuple[str, int], ...] = ()
    """Its last few keepers, each with when they handed it on."""

    def keeper_at(self, at: int) -> str:
        return next((keeper for keeper, until in self.former if at < until), self.keeper)


@dataclass(frozen=True, slots=True, kw_only=True)
class NextNight:
    number: int
    """Of the nights that the club has arranged. A night that is moved keeps it."""
    at: int
    place: str | None = None
    coming: tuple[str, ...] = ()
    """In the order in which they said so."""
    revision: int = 0
    """How often it has been changed, by which a calendar knows the newer file."""
    called_off: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Club:
    charter: Charter = Charter()
    people: People = People()
    balances: Mapping[str, int] = field(default_factory=dict)
    """Above zero is owed money."""
    plan: Plan = ()
    entries: int = 0
    reversed: frozenset[int] = frozenset()
    paid: Mapping[str, Paid] = field(default_factory=dict)
    """By `pair`."""
    unfinished: Mapping[str, Unfinished] = field(default_factory=dict)
    """By id, the latest last."""
    last_start: Unfinished | None = None
    has_rooms: bool = False
    nights: Mapping[str, int] = field(default_factory=dict)
    """How many results and imported rows stand on each night that has any."""
    last_import: int = 0
    """The number of the last entry that an import posted."""
    kitty: Kitty | None = None
    in_kitty: int = 0
    next_night: NextNight | None = None
    wishes: tuple[Wish, ...] = ()
    """About the seating at its nights, by member."""


def pair(payer: str, payee: str) -> str:
    return f"{payer} {payee}"
