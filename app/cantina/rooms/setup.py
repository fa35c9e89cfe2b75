"""A room apart from its game. A device, a person and a seat are three things, and powers belong to people."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Literal

from cantina.core.money import show_amount
from cantina.rooms.actions import Pace
from cantina.streams.presence import Presence
from cantina_engine import definitions
from cantina_engine.core.definition import AnyDefinition
from cantina_engine.core.game import AnyGame
from cantina_engine.core.text import Text, fill, t
from cantina_engine.core.values import Level, Mode, Rules

Status = Literal["playing", "waiting", "left", "removed"]
"""`waiting` and `left` (resigned) are in the next game; `removed` is not."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Person:
    id: str
    name: str
    colour: int
    devices: tuple[str, ...] = ()
    keeper: str | None = None
    """The person on whose phone they play."""
    bot: Level | None = None
    member: str | None = None
    """Who they are in the room's club or night."""
    steward: bool = False
    """Has a host's powers whoever is host, as a night's host does at every table."""
    key: str | None = None
    """The digest of their personal link's secret."""
    former_phones: tuple[str, ...] = ()
    """Once they have left, where they played. Sitting down again from one of these makes them the same person."""


@dataclass(frozen=True, slots=True)
class Seat:
    player: str
    status: Status = "playing"
    lent_to: Level | None = None


@dataclass(frozen=True, slots=True)
class Knock:
    id: str
    device: str
    player: str
    name: str | None


@dataclass(frozen=True, slots=True)
class Parent:
    """The club or night that a room belongs to, and reports to."""

    kind: str
    id: str
    name: str
    """Empty for a night with no title of its own."""

    def message(self, *, club: Text, night: Text) -> Text:
        return club if self.kind == "club" else night


def night_title(title: str, game: str) -> str:
    return title or t("{game} night", game=definitions()[game].title)


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomSettings:
    """What the host sets, beyond the game's own rules."""

    title: str | None = None
    currency: str = "USD"
    cash: bool = False
    kitty: int = 0
    """The percentage of the winnings that goes to the club's kitty."""
    coach: bool = False
    turn_seconds: int | None = None
    pace: Pace = "relaxed"
    take_backs: bool = False
    call_link: str | None = None
    """The address of the players' video call."""
    table_no: int | None = None
    """Which of a night's tables it is."""


@dataclass(frozen=True, kw_only=True)
class RoomSetup:
    """All of a room but its game. Moves leave it alone, so what is worked out from it is worked out once."""

    game_name: str = ""
    mode: Mode = "play"
    options: Mapping[str, Any] = field(default_factory=dict)
    terms: RoomSettings = RoomSettings()
    parent: Parent | None = None
    people: Mapping[str, Person] = field(default_factory=dict)
    """Everyone who has ever been here, since the ledger names them."""
    seats: tuple[Seat, ...] = ()
    host: str | None = None
    knocks: tuple[Knock, ...] = ()
    locked: bool = False
    paused: bool = False
    game_no: int = 1
    nets: Mapping[str, int] = field(default_factory=dict)
    """Each player's money over the games before this one."""
    cash_nets: Mapping[str, int] | None = None
    """The part of `nets` that was played for cash. Release 0.1.0 did not store it: read `paid_in_cash`."""
    skipping: bool = False
    """The bots play the rest of this game without pausing."""
    autoplay: tuple[str, ...] = ()
    """The players whose forced moves the app makes."""
    language: str = ""
    """The tag of the language that its host opened it in, if they named one."""

    @property
    def paid_in_cash(self) -> Mapping[str, int]:
        if self.cash_nets is None:
            return self.nets if self.terms.cash else {}
        return self.cash_nets

    @cached_property
    def definition(self) -> AnyDefinition:
        return definitions()[self.game_name]

    @cached_property
    def game(self) -> AnyGame:
        return self.definition.modes[self.mode]

    @cached_property
    def rules(self) -> Rules:
        rules: Rules = self.definition.rules_type.model_validate(self.options)
        return rules

    @cached_property
    def title(self) -> str | None:
        number = self.terms.table_no
        return self.terms.title or (t("Table {number}", number=number) if number else None)

    @property
    def parent_name(self) -> str:
        return night_title(self.parent.name, self.game_name) if self.parent else ""

    @cached_property
    def brief(self) -> "RoomSetup":
        """Enough to tell its title, who plays, and on which phones."""
        named = {seat.player for seat in self.seats}
        people = {each.id: replace(each, key=None) for each in self.people.values() if each.devices or each.id in named}
        return RoomSetup(
            game_name=self.game_name,
            mode=self.mode,
            terms=self.terms,
            parent=self.parent,
            people=people,
            seats=self.seats,
            paused=self.paused,
        )

    @cached_property
    def owners(self) -> Mapping[str, Person]:
        """Each device's person."""
        return {device: person for person in self.people.values() for device in person.devices}

    @cached_property
    def devices(self) -> frozenset[str]:
        return frozenset(self.owners)

    @cached_property
    def attendants(self) -> frozenset[str]:
        """The devices that bots and clocks run for. A former host with no seat is only watching."""
        return frozenset(
            device for device, owner in self.owners.items() if self.seats_of(device) or self.is_host(owner)
        )

    @cached_property
    def players(self) -> tuple[Person, ...]:
        """By seat."""
        return tuple(self.people[seat.player] for seat in self.seats)

    @cached_property
    def runs_by_itself(self) -> bool:
        """Whether a bot, a clock or a forced move may ever be due."""
        has_bots = any(player.bot for player in self.players) or any(seat.lent_to for seat in self.seats)
        return has_bots or bool(self.autoplay) or self.terms.turn_seconds is not None

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @cached_property
    def _seats_by_device(self) -> Mapping[str | None, tuple[int, ...]]:
        def played_by(person: Person) -> tuple[int, ...]:
            own = self.seat_of(person.id)
            kept = [seat for seat, player in enumerate(self.players) if player.keeper == person.id]
            return (*([] if own is None else [own]), *kept)

        return {device: played_by(person) for device, person in self.owners.items()}

    def seats_of(self, device: str | None) -> tuple[int, ...]:
        """The seats that a device plays, its own first."""
        return self._seats_by_device.get(device, ())

    def seat_of(self, person: str | None) -> int | None:
        return next(
            (n for n, seat in enumerate(self.seats) if seat.player == person and seat.status != "removed"), None
        )

    def owner(self, device: str | None) -> Person | None:
        return self.owners.get(device or "")

    def is_host(self, person: Person | None) -> bool:
        return person is not None and (person.steward or person.id == self.host)

    def kept_by(self, keeper: Person) -> list[Person]:
        return [person for person in self.people.values() if person.keeper == keeper.id]

    def phones(self, person: Person) -> tuple[str, ...]:
        """The devices on which a person plays."""
        return person.devices + (self.people[person.keeper].devices if person.keeper else ())

    def is_online(self, person: Person, presence: Presence) -> bool:
        return person.bot is not None or presence.online(self.phones(person))

    def fill(self, sentence: str, you: int | None = None) -> Text:
        """One of the engine's sentences, with this room's names and currency."""
        return fill(sentence, self.names, partial(show_amount, currency=self.terms.currency), you)
