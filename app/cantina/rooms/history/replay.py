"""A game's frames, move by move, and who may see which hands in them. The frames are made in a worker process."""

from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

from typing_extensions import TypedDict

from cantina.core.errors import Refusal
from cantina.core.languages import to_json
from cantina.rooms.frames import room_info
from cantina.rooms.history.record import (
    Record,
    facts_of,
    is_move,
    seats_in_game,
    state_of,
    takes_back,
    where_round_ends,
)
from cantina.rooms.model import Room
from cantina.rooms.protocol import RoomInfo, StateFrame
from cantina.streams.folding import Step
from cantina.streams.presence import Presence
from cantina_engine.core.text import Language, t

FRAMES_A_PAGE = 100

Hand = int | Literal["mover"] | None
"""Whose hand to show: a seat's, that of whoever made each move, or nobody's."""


class Closing(TypedDict):
    """The table as a round left it, which the deal in the same move clears."""

    move: int
    frame: StateFrame
    """Its events are the first of that move's."""


class ReplayPage(TypedDict):
    start: int
    frames: list[StateFrame]
    """One for each move from `start` on. Move 0 is the first deal."""
    closings: list[Closing]
    next: int | None
    """The `start` of the next page, or null on the last."""


BROWSER_TYPES = {"ReplayPage": ReplayPage}


class NoSuchSeat(Exception):
    """Found only by folding the game, so it is raised in the worker. The message is fit to show."""


@dataclass(frozen=True, slots=True)
class Perspective:
    """Through whose eyes a game is read."""

    hand: Hand
    over: bool
    player: str | None = None
    """While the game is on, the player who asks: they see the seat's hand only from when they took it."""

    def viewer(self, step: Step[Room], closing: bool = False) -> int | None:
        room = step.after
        mover = _on_turn(step.before) if closing else _mover(step)
        seat = mover if self.hand == "mover" else self.hand
        if seat is None or seat not in seats_in_game(room):
            return None
        return seat if self.over or room.setup.seats[seat].player == self.player else None

    def must_have_played(self, room: Room) -> None:
        if isinstance(self.hand, int) and self.hand not in (seats := seats_in_game(room)):
            raise NoSuchSeat(
                t("This game has no seat {seat}. Its seats are 0 to {last}.", seat=self.hand, last=seats[-1])
            )


def is_over(room: Room, game_no: int) -> bool:
    return game_no < room.setup.game_no or room.phase == "over"


def perspective_for(room: Room, game_no: int, device: str | None, hand: Hand) -> Perspective:
    """The one gate to hands. `room` is as it is now, so a seat that has passed to another shows nothing more."""
    over = is_over(room, game_no)
    if over or hand is None:
        return Perspective(hand, over)
    if hand == "mover" or hand not in room.setup.seats_of(device):
        raise Refusal("forbidden", t("Until the game is over, you can see only a hand of your own."))
    return Perspective(hand, over, room.setup.seats[hand].player)


def replay_page(record: Record, perspective: Perspective, start: int, language: Language) -> bytes:
    """A `ReplayPage` as JSON. The game is folded only as far as it must be."""
    moves = filter(is_move, record.steps())
    so_far = list(islice(moves, start + FRAMES_A_PAGE + 1))
    if isinstance(perspective.hand, int) and perspective.hand not in seats_in_game(so_far[-1].after):
        # It may be a latecomer's.
        perspective.must_have_played([so_far[-1], *moves][-1].after)
    end = start + FRAMES_A_PAGE
    page = so_far[start:end]
    return to_json(
        ReplayPage(
            start=start,
            frames=[_frame(step, perspective.viewer(step), state_of(step.after), facts_of(step)) for step in page],
            closings=[
                _closing(move, step, perspective) for move, step in enumerate(page, start) if _clears_table(step)
            ],
            next=end if len(so_far) > end else None,
        ),
        language,
    )


def info_of(room: Room) -> RoomInfo:
    """Presence is not stored, so nobody is shown as away."""
    return room_info(room, Presence(room.setup.devices))


def _clears_table(step: Step[Room]) -> bool:
    setup = step.after.setup
    return setup.definition.hidden_hands and setup.mode == "play" and step.before.play is not None and _deals(step)


def _closing(move: int, step: Step[Room], perspective: Perspective) -> Closing:
    facts = facts_of(step)[: where_round_ends(step)]
    state = step.after.setup.game.fold(state_of(step.before), facts)
    return Closing(move=move, frame=_frame(step, perspective.viewer(step, closing=True), state, facts))


def _frame(step: Step[Room], viewer: int | None, state: Any, facts: list[Any]) -> StateFrame:
    room, game = step.after, step.after.setup.game
    return {
        "type": "state",
        "seq": step.stamp.seq,
        "turn": room.turn,
        "waiting_for": game.waiting(state).on_turn,
        "seat": viewer,
        "room": info_of(room),
        "you": {"seats": [], "own": None, "host": False},
        "view": game.view(state, viewer, room.setup.terms.coach),
        "legal": [],
        "events": game.visible_events(state, facts)(viewer),
    }


def _deals(step: Step[Room]) -> bool:
    return step.before.play is None or state_of(step.before).round != state_of(step.after).round


def _mover(step: Step[Room]) -> int | None:
    """The one who made this move or, after a deal, the one who starts."""
    first, second = (step.after, step.before) if _deals(step) or takes_back(step) else (step.before, step.after)
    return _on_turn(first if first.waiting.on_turn else second)


def _on_turn(room: Room) -> int | None:
    return next(iter(room.waiting.on_turn), None)
