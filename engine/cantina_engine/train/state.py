"""The table, and the state of a game."""

from dataclasses import dataclass
from typing import Literal

from cantina_engine.core.log import LoggedState
from cantina_engine.core.values import Seat
from cantina_engine.train.options import Doubles, FirstTurn, TrainRules
from cantina_engine.train.scoring import Row
from cantina_engine.train.tiles import Tile

Step = Literal["one", "second", "chain"]
"""What the player to move is about: a turn's one tile, the second tile after a double, or a first-turn chain."""

Presence = Literal["playing", "waiting", "left"]
"""`waiting` is for the next deal."""

Owner = Seat | None
"""Names a train for good, `None` being the Mexican train, whose index moves up when a latecomer sits down."""


@dataclass(frozen=True, kw_only=True)
class House:
    """The options that bear on play, as plain values."""

    set: int
    hand_size: int | None
    first_engine: int
    doubles: Doubles
    first_turn: FirstTurn
    own_train_first: bool
    out_on_double: bool
    double_blank: int
    dealt_engine: bool = False
    more_doubles: bool = False
    """A double may follow a double. It never may under `strict`, whatever the option says."""
    leaver_scores_hand: bool = False


@dataclass(frozen=True)
class Train:
    end: int
    """The number that the next tile must match."""
    tiles: tuple[Tile, ...] = ()
    marker: bool = False


@dataclass(frozen=True, kw_only=True)
class RoundResult:
    round: int
    engine: int
    out: tuple[Seat, ...]
    """Who went out: nobody if the round was blocked, and perhaps several after first-turn chains."""
    blocked: bool
    hands: tuple[tuple[Tile, ...], ...]
    """The tiles that each seat was left with."""
    points: tuple[int, ...]
    missed: tuple[Seat, ...]
    """Those who were away, and so took the highest score."""


@dataclass(frozen=True, kw_only=True)
class TrainState(LoggedState):
    rules: House
    rounds: int
    presence: tuple[Presence, ...]
    engine: int
    starter: Seat = 0
    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...] = ()
    """Kept sorted, since its order means nothing: chance picks at each draw."""
    trains: tuple[Train, ...]
    """One per seat, then the Mexican train."""
    step: Step = "one"
    drawn: Tile | None = None
    """The tile just drawn, until it is played or the turn passes."""
    uncovered: tuple[Owner, ...] = ()
    """Trains that end in a double which needs covering, oldest first."""
    yet_to_start: tuple[Seat, ...] = ()
    """Those whose first turn of the round has not begun."""
    rows: tuple[Row, ...] = ()
    last_round: RoundResult | None = None
    brought: tuple[tuple[Seat, int], ...] = ()
    """Points for this round, of those who finished it at another table."""
    abandoned: tuple[tuple[Seat, tuple[Tile, ...]], ...] = ()
    """The hands of those who left during this round."""
    turn_starts: tuple[int, ...] = (0,)
    """How long the log was as each turn of the last lap of the table began. It keeps the lines since the first."""

    @property
    def seats(self) -> int:
        return len(self.presence)

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat, presence in enumerate(self.presence) if presence == "playing"]

    @property
    def present(self) -> list[Seat]:
        """Those whom the next deal includes."""
        return [seat for seat, presence in enumerate(self.presence) if presence != "left"]

    @property
    def left(self) -> list[Seat]:
        return [seat for seat, presence in enumerate(self.presence) if presence == "left"]

    def index_of(self, owner: Owner) -> int:
        return self.seats if owner is None else owner


def set_up(rules: TrainRules, seats: int) -> TrainState:
    options = rules.model_dump(exclude={"rounds", "first_engine", "engine"})
    options["more_doubles"] &= rules.doubles != "strict"
    return TrainState(
        round=1,
        to_move=None,
        result=None,
        rules=House(first_engine=rules.top_engine, dealt_engine=rules.engine == "dealt", **options),
        rounds=rules.round_count,
        presence=tuple("waiting" for _ in range(seats)),
        engine=rules.top_engine,
        hands=((),) * seats,
        trains=(Train(rules.top_engine),) * (seats + 1),
    )
