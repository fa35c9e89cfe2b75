"""The expert tries each way to finish its turn, and picks the one that leaves the cheapest position."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cantina_engine.core.text import Text, joined, plural, t, who
from cantina_engine.core.values import Seat
from cantina_engine.train.actions import Play
from cantina_engine.train.bots.planner import Plan, Planner
from cantina_engine.train.chains import good_train
from cantina_engine.train.position import Position
from cantina_engine.train.scoring import tile_points
from cantina_engine.train.state import Train
from cantina_engine.train.tiles import Tile, is_double, laid_on, named, upright
from cantina_engine.train.view import TrainView

STEPS_PER_MOVE = 12_000
"""Shared among the plans for one move, so that no hand makes the search run long."""

# In the proportions of the planner's costs, and fitted with them.
OWN_TRAIN_OPEN = 12.3
NO_CHAIN = 6.6
DRAW = 8.8
SPARE_FITS_MEXICAN = -2.4
SPARE_FITS_MARKED = -0.6
FREES_OPPONENT = 17.3
"""A marked player lacks their train's number. Times the chance that they hold the one it is changed to."""
FEEDS_NEXT_PLAYER = 12.9
"""Times the chance that the next player can play on the Mexican train."""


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
        seats = len(view.presence)
        clockwise = ((seat + later) % seats for later in range(1, seats))
        self.opponents = [other for other in clockwise if view.presence[other] == "playing"]
        self.closest = min(self.opponents, key=self._turns_to_go_out)
        seen = [(view.engine, view.engine), *hand, *(tile for train in view.trains for tile in train.tiles)]
        self.seen = Counter(number for tile in seen for number in set(tile))
        self.hidden = view.boneyard + sum(view.hand_sizes) - len(hand)

    def choose(self, plays: Sequence[Play]) -> tuple[Play, Text]:
        if self.view.step == "chain" and (chain := good_train(self.hand, self.view.trains[self.seat].end)):
            play = Play(tile=upright(chain[0]), train=self.seat)
            return play, plural(
                "Lay your longest chain while you may: {count} tile from here.",
                "Lay your longest chain while you may: {count} tiles from here.",
                len(chain),
            )
        turns = [turn for play in plays for turn in self._turns(play, self.hand, self.view.trains)]
        points = {tile: tile_points(tile, self.view.rules.double_blank) for tile in self.hand}
        planner = Planner(points, max(1, self._turns_to_go_out(self.closest)), STEPS_PER_MOVE // len(turns))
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
        spare_numbers = {number for tile in plan.spares for number in tile}
        others_must_cover = view.rules.doubles == "cover" and turn.second and mine.tiles[-1:] == (turn.play.tile,)
        cost = plan.cost + NO_CHAIN * (not plan.chain) + DRAW * (turn.stuck and view.boneyard > 0)
        cost += OWN_TRAIN_OPEN * bool(mine.marker or turn.stuck or others_must_cover)
        cost += SPARE_FITS_MEXICAN * (mexican.end in spare_numbers)
        cost += FEEDS_NEXT_PLAYER * self._chance_of_holding(self.opponents[0], mexican.end)
        for other in self.opponents:
            train = turn.trains[other]
            if train.marker:
                cost += SPARE_FITS_MARKED * (train.end in spare_numbers)
                if train.end != view.trains[other].end:
                    cost += FREES_OPPONENT * self._chance_of_holding(other, train.end)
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
