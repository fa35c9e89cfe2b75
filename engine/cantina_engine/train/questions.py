"""What the table script may ask, so that it needs no rules of its own."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt, TypeAdapter

from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import Text, listed, plural, t
from cantina_engine.core.values import Action, Seat
from cantina_engine.train.actions import TileJson
from cantina_engine.train.chains import longest_train
from cantina_engine.train.position import Position
from cantina_engine.train.rules import not_held, out_of_turn
from cantina_engine.train.tiles import Tile, a_number, named, upright
from cantina_engine.train.view import TrainView


class WhyNot(Action):
    """Why can this tile not be played now: on this train, or on any?"""

    type: Literal["why_not"] = "why_not"
    tile: TileJson
    train: StrictInt | None = None


class Plan(Action):
    """What is my longest chain from my train's end? Only the coach answers."""

    type: Literal["plan"] = "plan"


@dataclass(frozen=True, kw_only=True)
class WhyNotAnswer:
    type: Literal["why_not"] = "why_not"
    playable: bool
    says: str


@dataclass(frozen=True, kw_only=True)
class PlanAnswer:
    type: Literal["plan"] = "plan"
    tiles: tuple[Tile, ...]
    """In playing order, each with its inner number first."""
    says: str


Question = Annotated[WhyNot | Plan, Field(discriminator="type")]
Answer = WhyNotAnswer | PlanAnswer

_QUESTIONS: TypeAdapter[WhyNot | Plan] = TypeAdapter(Question)


def answer(view: TrainView, question: Mapping[str, Any], coach: bool) -> Answer:
    asked = _QUESTIONS.validate_python(question)
    if view.seat is None or view.hand is None:
        raise IllegalMove(t("Only a player has tiles to ask about."))
    if isinstance(asked, Plan):
        if not coach:
            raise IllegalMove(t("The coach is off in this room."))
        return _plan(view.hand, view.trains[view.seat].end)
    tile = upright(asked.tile)
    if tile not in view.hand:
        raise IllegalMove(not_held(tile))
    if asked.train is not None and not 0 <= asked.train < len(view.trains):
        raise IllegalMove(t("There is no train {index}.", index=asked.train))
    reason = _why_not(view, view.seat, tile, asked.train)
    says = reason.read_by(view.seat) if reason else t("{tile} can be played.", tile=named(tile))
    return WhyNotAnswer(playable=reason is None, says=says)


def _plan(hand: tuple[Tile, ...], end: int) -> PlanAnswer:
    chain = tuple(longest_train(hand, end))
    if not chain:
        says = t("Your train needs {number}, and you have none.", number=a_number(end))
    elif spare := len(hand) - len(chain):
        says = plural(
            "Your longest chain has {count} tile, with {spare} to spare.",
            "Your longest chain has {count} tiles, with {spare} to spare.",
            len(chain),
            spare=plural("{count} tile", "{count} tiles", spare),
        )
    else:
        says = plural(
            "Your longest chain has {count} tile, with none to spare.",
            "Your longest chain has {count} tiles, with none to spare.",
            len(chain),
        )
    return PlanAnswer(tiles=chain, says=says)


def _why_not(view: TrainView, seat: Seat, tile: Tile, index: int | None) -> Text | None:
    if seat != view.to_move:
        return out_of_turn(view.to_move)
    here = Position(seat, view.trains, view.step, view.duty, view.drawn, view.rules)
    if index is not None:
        return here.refusal(tile, index)
    if here.can_play([tile]):
        return None
    if reason := here.why_duty() or here.held_back(tile):
        return reason
    for other, train in enumerate(view.trains):
        if train.end in tile and (other == len(view.presence) or view.presence[other] == "playing"):
            return here.closed(other)
    needed = listed(map(a_number, sorted({view.trains[other].end for other in view.open_trains})), "or")
    return t("{tile} fits no train that is open to you: you need {numbers}.", tile=named(tile), numbers=needed)
