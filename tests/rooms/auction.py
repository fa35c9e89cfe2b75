"""A small game with an action out of turn. The mover shows a lot, and until the next anyone else may bid for it."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from cantina_engine import IllegalMove
from cantina_engine.core.definition import GameDefinition, Preset
from cantina_engine.core.game import Game
from cantina_engine.core.scores import Standing
from cantina_engine.core.stage import Stage
from cantina_engine.core.turns import Waiting
from cantina_engine.core.values import Action, Advice, Event, Rules, State, VisibleEvent


class Move(Action):
    """`think` and `again` keep the turn, though `again` begins a new one. `show` passes it on."""

    type: Literal["think", "again", "show"]


class Bid(Action):
    type: Literal["bid"]
    answers_offer: ClassVar[bool] = True


@dataclass(frozen=True, kw_only=True)
class Moved(Event):
    type: Literal["think", "again", "show"]

    @property
    def begins_turn(self):
        return self.type != "think"

    @property
    def begins_offer(self):
        return self.type == "show"


@dataclass(frozen=True, kw_only=True)
class Bade(Event):
    seat: int
    type: Literal["bid"] = "bid"
    is_move: ClassVar[bool] = False


@dataclass(frozen=True, kw_only=True)
class Sale(State):
    seats: int
    lot: int = 0
    bids: tuple[int, ...] = ()


class Auction(Game):
    action_type = Annotated[Move | Bid, Field(discriminator="type")]
    event_type = Annotated[Moved | Bade, Field(discriminator="type")]
    state_type = Sale

    def seat_range(self, rules):
        return range(2, 5)

    def set_up(self, rules, seats):
        return Sale(round=1, to_move=0, result=None, seats=seats)

    def start(self, state, chance):
        return []

    def waiting(self, state):
        bidders = (seat for seat in range(state.seats) if state.lot and seat not in (state.to_move, *state.bids))
        return Waiting((state.to_move,), tuple(bidders))

    def legal(self, state, seat):
        if seat == state.to_move:
            return [Move(type="show"), Move(type="think"), Move(type="again")]
        return [Bid(type="bid")] if seat in self.waiting(state).out_of_turn else []

    def decide(self, state, seat, action, chance):
        if action not in self.legal(state, seat):
            raise IllegalMove("Not now.")
        return [Bade(seat=seat) if action.type == "bid" else Moved(type=action.type)]

    def obey(self, state, order, chance):
        return [Moved(type="show")]

    def evolve(self, state, event):
        if event.type == "bid":
            return replace(state, bids=(*state.bids, event.seat))
        if event.type == "show":
            return replace(state, lot=state.lot + 1, bids=(), to_move=(state.to_move + 1) % state.seats)
        return state

    def view(self, state, viewer, coach=False):
        return state

    def witness(self, event, viewer):
        return VisibleEvent(says=event.type)

    def standing(self, state):
        ones = (1,) * state.seats
        return Standing(stage_code=Stage("round", 1), rounds_done=0, totals=ones, places=ones, waiting_for=())

    def sheet(self, state):
        return []

    def advise(self, view, legal, level, chance):
        return Advice(legal[0], "Show it.")

    def advise_out_of_turn(self, view, legal, level, chance):
        return Advice(legal[0], "It is cheap.") if level == "expert" else None


class AuctionDefinition(GameDefinition):
    name = title = subtitle = "auction"
    options = ()
    presets = (Preset("classic", "", "", {}),)
    modes: ClassVar = {"play": Auction()}
    rules_type = Rules

    def summary(self, rules, seats, mode):
        return []

    def sitting_rules(self, rules, rounds, rounds_before):
        return rules
