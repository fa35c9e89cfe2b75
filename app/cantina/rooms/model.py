"""A room's state: its setup, and the game in hand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from cantina.rooms.protocol import Phase
from cantina.rooms.setup import RoomSetup
from cantina_engine.core.scores import Standing
from cantina_engine.core.stage import Stage
from cantina_engine.core.turns import Waiting
from cantina_engine.core.values import Action


@dataclass(frozen=True, slots=True)
class Offer:
    """The latest thing that seats may answer out of turn, such as a discard."""

    number: int = 0
    turn: int = 0
    """The room's `turn` when it began."""
    bots_asked: bool = False
    opens_round: bool = False
    """People will be reading the last round's result, and sorting a new hand."""


@dataclass(frozen=True, slots=True)
class Undo:
    """The last move can be taken back. This is how things stood before it."""

    seat: int
    state: Any
    offer: Offer
    clock_used: int
    """How much of the turn's time had gone."""


@dataclass(frozen=True, slots=True)
class Closing:
    """The move that ended the last round, and the state before it. The same move deals, and so clears the table."""

    state: Any
    facts: Sequence[Any]


class AutomaticMove(NamedTuple):
    seat: int
    action: Action
    planned: bool


_NOBODY = Waiting()


@dataclass(slots=True)
class Play:
    """The game in hand, or just finished. It is replaced at each move, never changed."""

    state: Any
    waiting: Waiting
    """What the game says of that state."""
    started_at: int
    moved_at: int
    clock_from: int
    """When the present turn's clock started."""
    new_round: bool = False
    """The last move ended a round, and people will be reading its result."""
    offer: Offer = Offer()
    undo: Undo | None = None
    closing: Closing | None = None
    plans: Mapping[int, tuple[Mapping[str, Any], ...]] = field(default_factory=dict)
    """By seat: the moves that its player has asked the app to make in this round."""


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list of tables shows of a room. It is stored, so it holds codes and no sentence."""

    setup: RoomSetup
    """Only its `brief`."""
    phase: Phase
    stage: Stage | None = None
    pot: int = 0
    waiting_for: tuple[int, ...] = ()
    plays_on: bool = False
    """The next move is the app's, so the room must be awake."""
    totals: tuple[int, ...] = ()
    """Empty until a round has finished."""
    places: tuple[int, ...] = ()


@dataclass
class Room:
    setup: RoomSetup
    play: Play | None = None
    turn: int = 0
    standing: Standing | None = field(default=None, compare=False)
    """Kept once the summary has needed it, and through the moves that leave it alone. Its `waiting_for` may be old."""

    @property
    def phase(self) -> Phase:
        if self.play is None:
            return "lobby"
        return "playing" if self.play.state.result is None else "over"

    @property
    def waiting(self) -> Waiting:
        return self.play.waiting if self.play else _NOBODY

    @property
    def may_move_itself(self) -> bool:
        return self.play is not None and (self.setup.runs_by_itself or bool(self.play.plans))

    @cached_property
    def automatic_move(self) -> AutomaticMove | None:
        """The move that the player on turn has left to the app: the next of their plan, or else a forced one."""
        setup, play = self.setup, self.play
        if play is None or not (play.plans or setup.autoplay):
            return None
        for seat in play.waiting.on_turn:
            for json in play.plans.get(seat, ())[:1]:
                if setup.game.follows_plan(play.state, seat, action := setup.game.read_action(json)):
                    return AutomaticMove(seat, action, planned=True)
            if setup.seats[seat].player in setup.autoplay and (forced := setup.game.forced_move(play.state, seat)):
                return AutomaticMove(seat, forced, planned=False)
        return None

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats on turn that wait for their own player: the seat is no bot's, and the app has no move to make."""
        if not self.may_move_itself:
            return self.waiting.on_turn
        automatic = self.automatic_move
        return tuple(
            seat
            for seat in self.waiting.on_turn
            if not (self.setup.players[seat].bot or (automatic and automatic.seat == seat))
        )

    @property
    def deadline(self) -> int | None:
        seconds = self.setup.terms.turn_seconds
        if self.play is None or seconds is None or self.setup.paused or not self.waiting.on_turn:
            return None
        return self.play.clock_from + seconds * 1000

    @cached_property
    def summary(self) -> Summary:
        if self.play is None:
            return Summary(self.setup.brief, self.phase)
        standing = self.standing = self.standing or self.setup.game.standing(self.play.state)
        on_turn = self.waiting.on_turn
        plays_on = self.awaited != on_turn and not self.setup.paused
        scores = (standing.totals, standing.places) if standing.rounds_done else ((), ())
        return Summary(self.setup.brief, self.phase, standing.stage_code, standing.pot, on_turn, plays_on, *scores)

    @property
    def only_bots_left(self) -> bool:
        """The game goes on, and every person is out of it."""
        setup, play = self.setup, self.play
        if play is None or not play.waiting.on_turn:
            return False
        return all(
            player.bot or setup.seats[seat].status != "playing" or setup.game.is_out(play.state, seat)
            for seat, player in enumerate(setup.players)
        )

    def nets(self) -> Mapping[str, int]:
        """Each player's money over the room's finished games."""
        return self._with_result(self.setup.nets)

    def cash_nets(self) -> Mapping[str, int]:
        """The part of `nets` that was played for cash, and so is owed by nobody."""
        earlier = self.setup.paid_in_cash
        return self._with_result(earlier) if self.setup.terms.cash else earlier

    def _with_result(self, earlier: Mapping[str, int]) -> Mapping[str, int]:
        nets = dict(earlier)
        if self.setup.definition.for_money and self.play and self.play.state.result:
            for seat, total in zip(self.setup.seats, self.play.state.result.totals, strict=False):
                nets[seat.player] = nets.get(seat.player, 0) + total
        return nets

    def seat_in_view(self, device: str | None) -> int | None:
        """Of a device's seats, the one on turn, else one that may act out of turn, else its first."""
        seats = self.setup.seats_of(device)
        if len(seats) < 2:
            return seats[0] if seats else None
        return next((seat for seat in (*self.waiting.on_turn, *self.waiting.out_of_turn) if seat in seats), seats[0])

    def seat_up_next(self, device: str | None) -> int | None:
        """Of a device's seats, the one whose turn comes soonest. That is who should hold a shared phone."""
        seats, mover = self.setup.seats_of(device), next(iter(self.waiting.on_turn), None)
        if len(seats) < 2 or mover is None:
            return self.seat_in_view(device)
        playing = [seat for seat in seats if self.setup.seats[seat].status == "playing"]
        return min(playing, key=lambda seat: (seat - mover) % len(self.setup.seats), default=seats[0])
