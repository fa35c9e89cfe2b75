"""What one seat, or a spectator, may know."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cantina_engine.core.values import Result, Seat, changed
from cantina_engine.train import scoring
from cantina_engine.train.narration import TrainVisibleEvent, witness
from cantina_engine.train.position import duty, position
from cantina_engine.train.state import House, Presence, RoundResult, Step, Train, TrainState
from cantina_engine.train.tiles import Tile


@dataclass(frozen=True, kw_only=True)
class TrainView:
    rules: House
    round: int
    rounds: int
    engine: int
    starter: Seat
    to_move: Seat | None
    step: Step
    """What the player to move is about."""
    duty: int | None
    """The train whose double must be covered before anything else is played."""
    yet_to_start: tuple[Seat, ...]
    """Those whose first turn of the round has not begun."""
    presence: tuple[Presence, ...]
    hand_sizes: tuple[int, ...]
    boneyard: int
    trains: tuple[Train, ...]
    """One per seat, then the Mexican train."""
    seat: Seat | None
    """Whose view this is."""
    hand: tuple[Tile, ...] | None
    drawn: Tile | None
    """The tile that the viewer has just drawn, and must now play."""
    open_trains: tuple[int, ...]
    """Where the viewer may play now or, while waiting, could if their turn began now."""
    scores: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    last_round: RoundResult | None
    recent: tuple[TrainVisibleEvent, ...]
    """This round's latest moves, oldest first, reaching back over the last turn of the player to move."""
    result: Result | None


def views(state: TrainState) -> Callable[[Seat | None], TrainView]:
    """A seat's view is a spectator's, with that seat's own secrets added."""
    public = _spectators(state)
    return lambda seat: public if seat is None or seat not in range(state.seats) else changed(public, _own(state, seat))


def _own(state: TrainState, seat: Seat) -> dict[str, Any]:
    in_play = state.presence[seat] == "playing" and not state.result
    return {
        "seat": seat,
        "hand": state.hands[seat],
        "drawn": state.drawn if seat == state.to_move else None,
        "open_trains": position(state, seat).open_trains() if in_play else (),
    }


def _spectators(state: TrainState) -> TrainView:
    return TrainView(
        rules=state.rules,
        round=state.round,
        rounds=state.rounds,
        engine=state.engine,
        starter=state.starter,
        to_move=state.to_move,
        step=state.step,
        duty=duty(state),
        yet_to_start=state.yet_to_start,
        presence=state.presence,
        hand_sizes=tuple(map(len, state.hands)),
        boneyard=len(state.boneyard),
        trains=state.trains,
        seat=None,
        hand=None,
        drawn=None,
        open_trains=(),
        scores=tuple(row.points for row in state.rows),
        totals=scoring.totals(state.rows, state.seats),
        last_round=state.last_round,
        recent=state.log.recent(witness),
        result=state.result,
    )
