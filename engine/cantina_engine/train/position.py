"""Where a tile may go, and why not. The rules, the view and the answers to questions all ask here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from cantina_engine.core.text import Text, t, who
from cantina_engine.core.values import Seat
from cantina_engine.train.state import House, Owner, Step, Train, TrainState
from cantina_engine.train.tiles import Tile, a_number, is_double, named


class Barrier(Enum):
    """What closes a train to a player."""

    CHAIN = auto()
    DUTY = auto()
    OWN_TRAIN_FIRST = auto()
    NO_MARKER = auto()


@dataclass(slots=True)
class Position:
    """The table as it bears on one player's next tile."""

    seat: Seat
    trains: tuple[Train, ...]
    step: Step
    duty: int | None
    drawn: Tile | None
    rules: House

    def owner(self, index: int) -> Owner:
        return None if index == len(self.trains) - 1 else index

    def reach(self) -> tuple[tuple[int, ...], Barrier]:
        """The trains that are open, and what closes the rest."""
        if self.step == "chain":
            return (self.seat,), Barrier.CHAIN
        if self.duty is not None:
            return (self.duty,), Barrier.DUTY
        if self.rules.own_train_first and not self.trains[self.seat].tiles:
            return (self.seat,), Barrier.OWN_TRAIN_FIRST
        always = self.seat, len(self.trains) - 1
        return tuple([n for n, train in enumerate(self.trains) if train.marker or n in always]), Barrier.NO_MARKER

    def open_trains(self) -> tuple[int, ...]:
        return self.reach()[0]

    def held_back(self, tile: Tile) -> Text | None:
        """Why a tile may go nowhere at all, if that is so."""
        if self.step == "second" and is_double(tile) and not self.rules.more_doubles:
            return t("The tile after a double cannot be another double.")
        if self.drawn and tile != self.drawn:
            return t("You drew {tile}, and must play it.", tile=named(self.drawn))
        return None

    def plays(self, hand: Iterable[Tile]) -> Iterator[tuple[Tile, int]]:
        """Each tile that can be played, with each train that takes it."""
        ends = [(self.trains[index].end, index) for index in self.open_trains()]
        return ((tile, index) for tile in hand for end, index in ends if end in tile and not self.held_back(tile))

    def can_play(self, hand: Iterable[Tile]) -> bool:
        return any(self.plays(hand))

    def closed(self, index: int) -> Text | None:
        """Why a train is closed, if it is."""
        open_trains, barrier = self.reach()
        if index in open_trains:
            return None
        match barrier:
            case Barrier.CHAIN:
                return t("On your first turn you may play only on your own train.")
            case Barrier.DUTY:
                return self.why_duty()
            case Barrier.OWN_TRAIN_FIRST:
                return t("Start your own train before you play on another.")
            case Barrier.NO_MARKER:
                return t("{owner}’s train has no marker.", owner=who(index))

    def why_duty(self) -> Text | None:
        if self.duty is None:
            return None
        end = self.trains[self.duty].end
        owner, double, number = self.owner(self.duty), named((end, end)), a_number(end)
        if owner is None:
            return t(
                "The {double} on the Mexican train must be covered first, with {number}.", double=double, number=number
            )
        says = t(
            "The {double} on {owner}’s train must be covered first, with {number}.",
            double=double,
            owner=who(owner),
            number=number,
        )
        return says.you(owner, "The {double} on your train must be covered first, with {number}.")

    def why_not_draw(self, tile: Tile, index: int) -> Text:
        """For a player who holds this tile, which fits that train."""
        if (owner := self.owner(index)) is None:
            return t("You may not draw while you can play: {tile} fits the Mexican train.", tile=named(tile))
        says = t(
            "You may not draw while you can play: {tile} fits {owner}’s train.", tile=named(tile), owner=who(owner)
        )
        return says.you(owner, "You may not draw while you can play: {tile} fits your train.")

    def refusal(self, tile: Tile, index: int) -> Text | None:
        """Why a tile from the hand may not go on this train, or `None` if it may."""
        if reason := self.closed(index) or self.held_back(tile):
            return reason
        end = self.trains[index].end
        if end in tile:
            return None
        if (owner := self.owner(index)) is None:
            return t(
                "{tile} does not fit the Mexican train, which needs {number}.", tile=named(tile), number=a_number(end)
            )
        says = t(
            "{tile} does not fit {owner}’s train, which needs {number}.",
            tile=named(tile),
            owner=who(owner),
            number=a_number(end),
        )
        return says.you(owner, "{tile} does not fit your train, which needs {number}.")


def duty(state: TrainState) -> int | None:
    """The train whose double must be covered before anything else is played."""
    second_is_free = state.step == "second" and state.rules.doubles == "cover"
    if not state.uncovered or state.step == "chain" or second_is_free:
        return None
    return state.index_of(state.uncovered[0])


def opens_with_chain(state: TrainState, seat: Seat) -> bool:
    return state.rules.first_turn == "chain" and seat in state.yet_to_start


def position(state: TrainState, seat: Seat) -> Position:
    """For a player who is waiting, the position as if their turn began now."""
    if seat == state.to_move:
        return Position(seat, state.trains, state.step, duty(state), state.drawn, state.rules)
    step: Step = "chain" if opens_with_chain(state, seat) else "one"
    return Position(seat, state.trains, step, duty(state), None, state.rules)
