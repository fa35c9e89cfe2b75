"""What a room's log holds. Events are stored for good: a new field needs a default, and none is ever dropped."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from cantina.rooms.setup import Knock, Parent, Person, RoomSettings, Status
from cantina_engine.core import take_back
from cantina_engine.core.values import Level, Mode


@dataclass(frozen=True, slots=True)
class Opened:
    game: str
    mode: Mode
    rules: Mapping[str, Any]
    terms: RoomSettings
    parent: Parent | None
    language: str = ""
    type: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Adopted:
    """A plain room has become a club's."""

    parent: Parent
    type: Literal["adopted"] = "adopted"


@dataclass(frozen=True, slots=True)
class Configured:
    rules: Mapping[str, Any]
    terms: RoomSettings
    type: Literal["configured"] = "configured"


@dataclass(frozen=True, slots=True)
class Arrived:
    person: Person
    type: Literal["arrived"] = "arrived"


@dataclass(frozen=True, slots=True)
class Renamed:
    player: str
    name: str
    type: Literal["renamed"] = "renamed"


@dataclass(frozen=True, slots=True)
class PhonesChanged:
    player: str
    devices: tuple[str, ...]
    keeper: str | None = None
    former_phones: tuple[str, ...] = ()
    type: Literal["phones_changed"] = "phones_changed"


@dataclass(frozen=True, slots=True)
class LinkChanged:
    player: str
    key: str | None
    type: Literal["link_changed"] = "link_changed"


@dataclass(frozen=True, slots=True)
class Seated:
    """A seat is added, or one that is there changes its player or status."""

    seat: int
    player: str
    status: Status = "playing"
    type: Literal["seated"] = "seated"


@dataclass(frozen=True, slots=True)
class Rearranged:
    """In the lobby, the seats are now these."""

    players: tuple[str, ...]
    type: Literal["rearranged"] = "rearranged"


@dataclass(frozen=True, slots=True)
class SeatLent:
    seat: int
    level: Level | None
    """`None` gives it back."""
    type: Literal["seat_lent"] = "seat_lent"


@dataclass(frozen=True, slots=True)
class HostChanged:
    player: str | None
    type: Literal["host_changed"] = "host_changed"


@dataclass(frozen=True, slots=True)
class Knocked:
    knock: Knock
    type: Literal["knocked"] = "knocked"


@dataclass(frozen=True, slots=True)
class KnockClosed:
    knock: str
    type: Literal["knock_closed"] = "knock_closed"


@dataclass(frozen=True, slots=True)
class Locked:
    locked: bool
    type: Literal["locked"] = "locked"


@dataclass(frozen=True, slots=True)
class Paused:
    paused: bool
    type: Literal["paused"] = "paused"


@dataclass(frozen=True, slots=True)
class Started:
    rules: Mapping[str, Any]
    seats: int
    type: Literal["started"] = "started"


@dataclass(slots=True)
class Played:
    """The game's own events."""

    events: Sequence[Any]
    by: int | None = None
    """The seat that may take this move back, if any may."""
    type: Literal["played"] = "played"


@dataclass(frozen=True, slots=True)
class TakenBack:
    """The game is as it was before its last `Played`."""

    seat: int
    type: Literal["taken_back"] = "taken_back"


@dataclass(frozen=True, slots=True)
class AutoplaySet:
    """Whether the app makes a player's forced moves."""

    player: str
    forced: bool
    type: Literal["autoplay_set"] = "autoplay_set"


@dataclass(frozen=True, slots=True)
class Planned:
    """The moves that the app is to make for a seat are now these."""

    seat: int
    moves: tuple[Mapping[str, Any], ...]
    type: Literal["planned"] = "planned"


@dataclass(frozen=True, slots=True)
class ClockRestarted:
    type: Literal["clock_restarted"] = "clock_restarted"


@dataclass(frozen=True, slots=True)
class BotsAsked:
    """The bots have answered the present offer, or let it pass."""

    type: Literal["bots_asked"] = "bots_asked"


@dataclass(frozen=True, slots=True)
class SkippingToEnd:
    type: Literal["skipping_to_end"] = "skipping_to_end"


@dataclass(frozen=True, slots=True)
class Backdated:
    """The entry that has just ended the game was made at that time, and had waited for a signal."""

    at: int
    type: Literal["backdated"] = "backdated"


@dataclass(frozen=True, slots=True)
class Reopened:
    """A rematch: back to the lobby, for the next numbered game."""

    players: tuple[str, ...]
    nets: Mapping[str, int]
    cash_nets: Mapping[str, int] | None = None
    type: Literal["reopened"] = "reopened"


Event = Annotated[
    Opened
    | Configured
    | Arrived
    | Renamed
    | PhonesChanged
    | LinkChanged
    | Seated
    | Rearranged
    | SeatLent
    | HostChanged
    | Knocked
    | KnockClosed
    | Adopted
    | Locked
    | Paused
    | Started
    | Played
    | TakenBack
    | AutoplaySet
    | Planned
    | ClockRestarted
    | BotsAsked
    | SkippingToEnd
    | Backdated
    | Reopened,
    Field(discriminator="type"),
]


def facts_in(events: Iterable[Event]) -> list[Any]:
    """What a commit did to the game, as the game's log tells it."""
    facts: list[Any] = []
    for event in events:
        if isinstance(event, Played):
            facts += event.events
        elif isinstance(event, TakenBack):
            facts.append(take_back.TakenBack(seat=event.seat))
    return facts
