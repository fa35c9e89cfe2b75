"""The expert tries each way to finish its turn, and picks the one that leaves the cheapest position."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cantina_engine.core.text import Text, joined, plural, t, who
from cantina_engine.core.values import Seat
from cantina_engine.train.actions import Play
from cantina_engine.train.bots.planner import Plan, Planner, opening_chain
from cantina_engine.train.bots.weights import weights_for
from cantina_engine.train.position import Position
from cantina_engine.train.scoring import tile_points
from cantina_engine.train.state import Train
from cantina_engine.train.tiles import Tile, is_double, laid_on, named
from cantina_engine.train.view import TrainView

STEPS_PER_MOVE = 12_000
"""Shared among the plans for one move, so that no hand makes the search run long."""
STEPS_FOR_AN_OPENING = 1500


@dataclass(frozen=True, slots=True)
class Turn:
    """One way to finish the turn: a tile, or a double and what follows it from the hand."""

    play: Play
    second: Tile | None
    hand: tuple[Tile, ...]
    trains: tuple[Train, ...]
    stuck: bool = False
    """It ends on a double with no second tile."""


class Expert:
    def __init__(self, view: TrainView, seat: Seat, hand: tuple[Tile, ...]) -> None:
        self.view, self.seat, self.hand = view, seat, hand
        self.weights = weights_for(view.rules)
        seats = len(view.presence)
        clockwise = ((seat + later) % seats for later in range(1, seats))
        self.opponents = [other for other in clockwise if view.presence[other] == "playing"]
        self.closest = min(self.opponents, key=self._turns_to_go_out)
        seen = [(view.engine, view.engine), *hand, *(tile for train in view.trains for tile in train.tiles)]
        self.seen = Counter(number for tile in seen for number in set(tile))
        self.hidden = view.boneyard + sum(view.hand_sizes) - len(hand)

    def choose(self, plays: Sequence[Play]) -> tuple[Play, Text]:
        points = {tile: tile_points(tile, self.view.rules.double_blank) for tile in self.hand}
        if self.view.step == "chain":
            mine, mexican = self.view.trains[self.seat], self.view.trains[-1]
            chain = opening_chain(self.weights, points, mine.end, mexican.end, STEPS_FOR_AN_OPENING)
            return Play(tile=chain[0], train=self.seat), plural(
                "Lay the chain that leaves you the best hand: {count} tile from here.",
                "Lay the chain that leaves you the best hand: {count} tiles from here.",
                len(chain),
            )
        turns = [turn for play in plays for turn in self._turns(play, self.hand, self.view.trains)]
        planner = Planner(
            self.weights, points, max(1, self._turns_to_go_out(self.closest)), STEPS_PER_MOVE // len(turns)
        )
        planned = [(turn, planner.plan(turn.hand, turn.trains[self.seat].end)) for turn in turns]
        turn, plan = min(planned, key=lambda each: (not self._goes_out(each[0]), self._cost(*each)))
        return turn.play, joined([self._what(turn.play), self._why(turn, plan, only=len(plays) == 1)])

    def _turns(self, play: Play, hand: tuple[Tile, ...], trains: tuple[Train, ...]) -> Iterator[Turn]:
        rules = self.view.rules
        hand, trains = self._after(hand, trains, play.tile, play.train)
        if not is_double(play.tile):
            yield Turn(play, None, hand, trains)
            return
        number = play.tile[0]
        can_be_covered = self._unseen(number) > 0 or any(number in tile for tile in hand)
        duty = play.train if rules.doubles == "strict" and can_be_covered else None
        seconds = list(Position(self.seat, trains, "second", duty, None, rules).plays(hand))
        if not seconds:
            yield Turn(play, None, hand, trains, stuck=True)
        # Further doubles are tried in one order only, which keeps the number of turns small.
        further = next((each for each in seconds if is_double(each[0])), None)
        for tile, index in seconds:
            if not is_double(tile):
                yield Turn(play, tile, *self._after(hand, trains, tile, index))
            elif (tile, index) == further:
                rest = self._turns(Play(tile=tile, train=index), hand, trains)
                yield from (replace(turn, play=play, second=tile) for turn in rest)

    def _after(
        self, hand: tuple[Tile, ...], trains: tuple[Train, ...], tile: Tile, index: int
    ) -> tuple[tuple[Tile, ...], tuple[Train, ...]]:
        train, laid = trains[index], laid_on(trains[index].end, tile)
        longer = replace(train, end=laid[1], tiles=(*train.tiles, laid), marker=train.marker and index != self.seat)
        return tuple(other for other in hand if other != tile), (*trains[:index], longer, *trains[index + 1 :])

    def _goes_out(self, turn: Turn) -> bool:
        return not turn.hand and (not turn.stuck or self.view.rules.out_on_double or not self.view.boneyard)

    def _cost(self, turn: Turn, plan: Plan) -> float:
        view, mine, mexican = self.view, turn.trains[self.seat], turn.trains[-1]
        weights = self.weights
        spare_numbers = {number for tile in plan.spares for number in tile}
        others_must_cover = view.rules.doubles == "cover" and turn.second and mine.tiles[-1:] == (turn.play.tile,)
        cost = plan.cost + weights.no_chain * (not plan.chain) + weights.draw * (turn.stuck and view.boneyard > 0)
        cost += weights.own_train_open * bool(mine.marker or turn.stuck or others_must_cover)
        cost += weights.spare_fits_mexican * (mexican.end in spare_numbers)
        cost += weights.feeds_next_player * self._chance_of_holding(self.opponents[0], mexican.end)
        for other in self.opponents:
            train = turn.trains[other]
            if train.marker:
                cost += weights.spare_fits_marked * (train.end in spare_numbers)
                if train.end != view.trains[other].end:
                    cost += weights.frees_opponent * self._chance_of_holding(other, train.end)
        return cost

    def _turns_to_go_out(self, other: Seat) -> int:
        return self.view.hand_sizes[other] + self.view.trains[other].marker

    def _unseen(self, number: int) -> int:
        return self.view.rules.set + 1 - self.seen[number]

    def _chance_of_holding(self, other: Seat, number: int) -> float:
        return 1 - (1 - self.view.hand_sizes[other] / max(1, self.hidden)) ** self._unseen(number)

    def _what(self, play: Play) -> Text:
        tile = named(play.tile)
        if play.train == self.seat:
            return t("Play {tile} on your train.", tile=tile)
        if play.train == len(self.view.presence):
            return t("Play {tile} on the Mexican train.", tile=tile)
        return t("Play {tile} on {owner}’s train.", tile=tile, owner=who(play.train))

    def _why(self, turn: Turn, plan: Plan, only: bool) -> Text:
        view, index = self.view, turn.play.train
        second = turn.second and named(turn.second)
        if self._goes_out(turn):
            return t("With {second} after it, you can go out.", second=second) if second else t("It takes you out.")
        if view.duty is not None:
            return t("The double there must be covered.")
        if only:
            return t("It is your only play.")
        if second:
            return t("It is a double and {second} can follow it, so you shed more in one turn.", second=second)
        if turn.stuck:
            return t("Nothing in your hand follows it, but this is your chance to be rid of it.")
        if index == self.seat and view.trains[index].marker:
            return t("It takes your marker off, so that nobody else can change your train.")
        if view.hand_sizes[self.closest] <= 2:
            return plural(
                "With {player} down to {count} tile, be rid of it while you can.",
                "With {player} down to {count} tiles, be rid of it while you can.",
                view.hand_sizes[self.closest],
                player=who(self.closest),
            )
        if not plan.chain:
            return t("No chain is left to protect, so shed it.")
        if index == self.seat:
            return plural(
                "It carries your train on, with {count} tile planned after it.",
                "It carries your train on, with {count} tiles planned after it.",
                len(plan.chain),
            )
        return plural(
            "That keeps a chain of {count} tile for your own train.",
            "That keeps a chain of {count} tiles for your own train.",
            len(plan.chain),
        )
