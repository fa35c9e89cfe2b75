"""Mexican Train with real tiles: the app deals nothing, and keeps the score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import Field

from cantina_engine.core.game import IllegalMove
from cantina_engine.core.scores import Line, Standing
from cantina_engine.core.text import t
from cantina_engine.core.values import Result, Seat
from cantina_engine.scorepad.actions import ScoreEntry
from cantina_engine.scorepad.entries import Note
from cantina_engine.scorepad.events import GameEnded, PadEvent
from cantina_engine.scorepad.game import Scorepad
from cantina_engine.scorepad.state import Pad, Tally
from cantina_engine.scorepad.view import PadView
from cantina_engine.train import scoring
from cantina_engine.train.options import TrainRules
from cantina_engine.train.tiles import HAND_SIZES, full_set, hand_size, head_counts


@dataclass(frozen=True, kw_only=True)
class TrainPad(Pad):
    rules: TrainRules


@dataclass(frozen=True)
class RoundPlan:
    engine: int
    most_points: int
    """What every other tile of the set comes to. Some hand holds each total up to this."""


@dataclass(frozen=True, kw_only=True)
class TrainPadView(PadView):
    engine: int
    dealt_engine: bool
    """It is shuffled in, and whoever holds it starts."""
    hand_size: int
    plan: tuple[RoundPlan, ...]
    """By round."""
    tile_points: tuple[tuple[int, ...], ...]
    """What a tile scores, by its higher number and then its lower."""


@cache
def _plan(rules: TrainRules) -> tuple[RoundPlan, ...]:
    whole_set = scoring.hand_points(full_set(rules.set), rules.double_blank)
    engines = range(rules.top_engine, rules.top_engine - rules.round_count, -1)
    return tuple(RoundPlan(end, whole_set - scoring.tile_points((end, end), rules.double_blank)) for end in engines)


@cache
def _tile_points(highest: int, double_blank: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(scoring.tile_points((high, low), double_blank) for low in range(high + 1)) for high in range(highest + 1)
    )


def _rows(pad: TrainPad) -> list[scoring.Row]:
    return [scoring.Row(tally.points, tally.missed) for tally in pad.tallies]


class TrainScorepad(Scorepad[TrainRules, TrainPad, ScoreEntry, TrainPadView]):
    unit = "round"
    action_type = Annotated[ScoreEntry, Field(discriminator="type")]
    event_type = Annotated[PadEvent | GameEnded[Result], Field(discriminator="type")]
    state_type = TrainPad
    browser_types: ClassVar[Mapping[str, Any]] = {"View": TrainPadView, "VisibleEvent": Note, "Action": ScoreEntry}

    def seat_range(self, rules: TrainRules) -> range:
        return head_counts(rules.set, rules.hand_size)

    def seats_for(self, pad: TrainPad) -> range:
        return self.seat_range(pad.rules)

    def set_up(self, rules: TrainRules, seats: int) -> TrainPad:
        return TrainPad(round=1, to_move=None, result=None, seats=seats, rules=rules)

    def constants(self) -> Mapping[str, Any]:
        return {"hand_sizes": HAND_SIZES}

    def check(self, pad: TrainPad, entry: ScoreEntry) -> None:
        most = _plan(pad.rules)[entry.round - 1].most_points
        if (entry.points or 0) > most:
            raise IllegalMove(
                t(
                    "No hand holds that much: a double-{highest} set, less the engine, makes {most}.",
                    highest=pad.rules.set,
                    most=most,
                )
            )

    def length(self, pad: TrainPad, tallies: Sequence[Tally]) -> int:
        return pad.rules.round_count

    def result(self, pad: TrainPad, early: bool) -> Result:
        return scoring.result(_rows(pad), pad.seats, early=early, forfeited=pad.forfeited)

    def lines(self, pad: TrainPad) -> Sequence[Line]:
        return scoring.sheet(_rows(pad), pad.rules.top_engine)

    def standing(self, state: TrainPad) -> Standing:
        waiting_for = self.waiting_for(state)
        return scoring.standing(
            _rows(state), state.seats, self.most_rounds(state), waiting_for, state.result, state.forfeited
        )

    def view(self, state: TrainPad, viewer: Seat | None, coach: bool = False) -> TrainPadView:
        rules, plan = state.rules, _plan(state.rules)
        return TrainPadView(
            **self.shown(state),
            scores=tuple(tally.points for tally in state.tallies),
            totals=scoring.totals(_rows(state), state.seats),
            engine=plan[state.round - 1].engine,
            dealt_engine=rules.engine == "dealt",
            hand_size=hand_size(rules.set, max(2, len(state.present)), rules.hand_size),
            plan=plan,
            tile_points=_tile_points(rules.set, rules.double_blank),
        )
