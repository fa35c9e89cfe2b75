"""What a room asks of, and tells, the club or night that it belongs to."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from cantina.rooms.actions import RoomAction
from cantina.rooms.commands.roster import FollowRoster
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.events import Backdated, Event
from cantina.rooms.model import Room
from cantina_engine.core.scores import Standing
from cantina_engine.core.values import Mode, changed


@dataclass(frozen=True, slots=True)
class House:
    """What a parent lays down for its rooms."""

    name: str
    currency: str
    rules: Mapping[str, Any] | None


class RoomParent(ABC):
    """For a `Service` whose streams have rooms. Each method raises `Refusal` for a stranger or an unknown name."""

    @abstractmethod
    async def member_with(self, parent: str, device: str) -> JoinRequest: ...

    @abstractmethod
    async def member_named(self, parent: str, name: str) -> JoinRequest: ...

    @abstractmethod
    async def house(self, parent: str, game: str) -> House: ...

    def must_allow(self, action: RoomAction) -> None:  # noqa: B027
        """Asked of every room action: a parent may keep some decisions to itself."""

    @abstractmethod
    async def must_admit(self, parent: str, device: str) -> FollowRoster | None:
        """Asked before a device changes a room that has no game under way. A club answers with its roster."""


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    member: str | None
    bot: bool
    left: bool = False
    """They resigned, or were removed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """A message to the parent: when the room opens, when a game starts or ends, and when an ended game is corrected."""

    game_no: int
    game: str
    mode: Mode
    cash: bool
    players: tuple[Player, ...]
    """By seat, as far as they are in the game."""
    started_at: int | None
    """`None` in the lobby."""
    standing: Standing | None
    winners: tuple[int, ...] | None
    """`None` until the game is over, and again if its end is undone."""
    early: bool
    by: str | None = None
    """The member whose tap brought it about."""
    ended_at: int | None = None
    """When the game ended, if the room heard of it only later."""
    kitty: int = 0

    def as_stored(self) -> "Report":
        """Without the words of its stage, which are made again from their code when it is read."""
        standing = self.standing
        return replace(self, standing=changed(standing, {"stage": ""})) if standing and standing.stage_code else self

    def as_read(self) -> "Report":
        return replace(self, standing=self.standing and replace(self.standing))


@dataclass(frozen=True, slots=True)
class Resumed:
    """A message to a night: a host has resumed one of its tables, from the table's own page."""

    type: Literal["resumed"]


def report(room: Room, device: str | None = None, events: Sequence[Event] = ()) -> Report:
    setup, play = room.setup, room.play
    author = setup.owner(device)
    standing = setup.game.standing(play.state) if play else None
    result = play.state.result if play else None
    players = setup.players[: len(standing.totals)] if standing else setup.players
    return Report(
        game_no=setup.game_no,
        game=setup.game_name,
        mode=setup.mode,
        cash=setup.terms.cash,
        kitty=setup.terms.kitty,
        players=tuple(
            Player(player.name, player.member, player.bot is not None, seat.status in ("left", "removed"))
            for player, seat in zip(players, setup.seats, strict=False)
        ),
        started_at=play.started_at if play else None,
        standing=standing,
        winners=result.winners if result else None,
        early=bool(result and result.early),
        by=author.member if author else None,
        ended_at=next((event.at for event in events if isinstance(event, Backdated)), None),
    )


def is_news(before: Room, after: Room) -> bool:
    def mark(room: Room) -> tuple[object, ...]:
        return room.setup.parent, room.phase, room.play.state.result if room.play else None

    return after.setup.parent is not None and mark(before) != mark(after)


def is_resumed_at_a_night(before: Room, after: Room, device: str | None) -> bool:
    setup = after.setup
    resumed = before.setup.paused and not setup.paused and after.phase == "playing"
    # Skipping to the end lets one table's bots play, and says nothing of the other tables.
    resumed &= before.setup.skipping == setup.skipping
    return resumed and setup.parent is not None and setup.parent.kind == "night" and setup.owner(device) is not None
