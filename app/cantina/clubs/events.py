"""The facts in a club's log. They are stored for good: a new field needs a default, and none is ever dropped."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from cantina.clubs.entries import LedgerEntry
from cantina.clubs.model import Charter, Kitty, Knock, Member, NextNight, Rescue, Unfinished
from cantina.clubs.wishes import Wish
from cantina.core.settling import Plan

SharedLink = Literal["invite", "view"]


@dataclass(frozen=True, slots=True)
class Chartered:
    charter: Charter
    type: Literal["chartered"] = "chartered"


@dataclass(frozen=True, slots=True)
class Enrolled:
    """A member, new or changed."""

    member: Member
    type: Literal["enrolled"] = "enrolled"


@dataclass(frozen=True, slots=True)
class Merged:
    member: str
    into: str
    type: Literal["merged"] = "merged"


@dataclass(frozen=True, slots=True)
class ViewerCame:
    device: str
    type: Literal["viewer_came"] = "viewer_came"


@dataclass(frozen=True, slots=True)
class ViewersLeft:
    devices: tuple[str, ...]
    type: Literal["viewers_left"] = "viewers_left"


@dataclass(frozen=True, slots=True)
class Knocked:
    knock: Knock
    type: Literal["knocked"] = "knocked"


@dataclass(frozen=True, slots=True)
class KnockClosed:
    knock: str
    type: Literal["knock_closed"] = "knock_closed"


@dataclass(frozen=True, slots=True)
class LinkReplaced:
    link: SharedLink
    type: Literal["link_replaced"] = "link_replaced"


@dataclass(frozen=True, slots=True)
class RescueChanged:
    rescue: Rescue | None
    type: Literal["rescue_changed"] = "rescue_changed"


@dataclass(frozen=True, slots=True)
class Adopted:
    """A room or a night has reported for the first time."""

    kind: str
    id: str
    type: Literal["adopted"] = "adopted"


@dataclass(frozen=True, slots=True)
class Listed:
    unfinished: Unfinished
    out_of_step: bool = False
    """The room has missed a change of the roster, and is sent all of it."""
    type: Literal["listed"] = "listed"


@dataclass(frozen=True, slots=True)
class Unlisted:
    id: str
    type: Literal["unlisted"] = "unlisted"


@dataclass(frozen=True, slots=True)
class Posted:
    entry: LedgerEntry
    type: Literal["posted"] = "posted"


@dataclass(frozen=True, slots=True)
class PostedMany:
    """An import, its reversal, or a restored ledger."""

    entries: tuple[LedgerEntry, ...]
    type: Literal["posted_many"] = "posted_many"


@dataclass(frozen=True, slots=True)
class KittySet:
    kitty: Kitty
    type: Literal["kitty_set"] = "kitty_set"


@dataclass(frozen=True, slots=True)
class NextNightSet:
    night: NextNight
    type: Literal["next_night_set"] = "next_night_set"


@dataclass(frozen=True, slots=True)
class WishesSet:
    wishes: tuple[Wish, ...]
    type: Literal["wishes_set"] = "wishes_set"


@dataclass(frozen=True, slots=True)
class Planned:
    plan: Plan
    type: Literal["planned"] = "planned"


PeopleEvent = Enrolled | Merged | ViewerCame | ViewersLeft | Knocked | KnockClosed | LinkReplaced | RescueChanged
MoneyEvent = Posted | PostedMany | Planned | KittySet
Event = Annotated[
    Chartered | PeopleEvent | Adopted | Listed | Unlisted | MoneyEvent | NextNightSet | WishesSet,
    Field(discriminator="type"),
]
