"""What happens in a game, as it is stored."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from cantina_engine.core.values import Event, Seat
from cantina_engine.poker.actions import Source
from cantina_engine.poker.cards import Card, Face
from cantina_engine.poker.melds import End, Kind, Meld
from cantina_engine.poker.penalties import Penalty
from cantina_engine.poker.scoring import Marks, Result

Ending = Literal["out", "stock", "stalled", "deserted"]
"""A deal ends when a player goes out, the stock is spent, only discards are being taken, or one player remains."""


@dataclass(frozen=True, kw_only=True)
class Aside(Event):
    """Leaves the turn where it is."""

    is_move: ClassVar[bool] = False


@dataclass(frozen=True, kw_only=True)
class Dealt(Event):
    begins_turn: ClassVar[bool] = True
    begins_offer: ClassVar[bool] = True
    type: Literal["dealt"] = "dealt"
    deal: int
    first: Seat
    decks: int
    hands: tuple[tuple[Card, ...], ...]
    upcard: Card


@dataclass(frozen=True, kw_only=True)
class Drew(Event):
    type: Literal["drew"] = "drew"
    seat: Seat
    source: Source
    card: Card

    @property
    def confidant(self) -> Seat:
        return self.seat


@dataclass(frozen=True, kw_only=True)
class Laid(Event):
    type: Literal["laid"] = "laid"
    seat: Seat
    melds: tuple[Meld, ...]
    contract: int | None
    """`None` for further melds."""


@dataclass(frozen=True, kw_only=True)
class Added(Event):
    type: Literal["added"] = "added"
    seat: Seat
    meld: int
    card: Card
    end: End | None
    counts_as: Face
    kind: Kind
    owner: Seat


@dataclass(frozen=True, kw_only=True)
class Discarded(Event):
    begins_offer: ClassVar[bool] = True
    type: Literal["discarded"] = "discarded"
    seat: Seat
    card: Card


@dataclass(frozen=True, kw_only=True)
class Asked(Aside):
    type: Literal["asked"] = "asked"
    seat: Seat
    card: Card


@dataclass(frozen=True, kw_only=True)
class Withdrew(Aside):
    type: Literal["withdrew"] = "withdrew"
    seat: Seat
    card: Card


@dataclass(frozen=True, kw_only=True)
class AsksLapsed(Event):
    """The player to move is taking the card, or their discard is ending the deal."""

    type: Literal["asks_lapsed"] = "asks_lapsed"
    seats: tuple[Seat, ...]
    card: Card


@dataclass(frozen=True, kw_only=True)
class Bought(Event):
    """It comes just before the discard that settles it, while the card is still on top."""

    type: Literal["bought"] = "bought"
    seat: Seat
    card: Card
    extra: Card | None
    """The card from the stock, unless that was empty."""
    ahead_of: tuple[Seat, ...]
    """The other askers."""

    @property
    def confidant(self) -> Seat:
        return self.seat


@dataclass(frozen=True, kw_only=True)
class TurnBegan(Event):
    begins_turn: ClassVar[bool] = True
    type: Literal["turn_began"] = "turn_began"
    seat: Seat

    @property
    def is_logged(self) -> bool:
        return False


@dataclass(frozen=True, kw_only=True)
class MovedFor(Event):
    """The rest of this turn was played by the table."""

    type: Literal["moved_for"] = "moved_for"
    seat: Seat
    timed_out: bool


@dataclass(frozen=True, kw_only=True)
class Reshuffled(Event):
    type: Literal["reshuffled"] = "reshuffled"


@dataclass(frozen=True, kw_only=True)
class DealEnded(Event):
    type: Literal["deal_ended"] = "deal_ended"
    deal: int
    ending: Ending
    went_out: Seat | None
    marks: Marks
    contracts: tuple[int, ...]
    """For the next deal."""


@dataclass(frozen=True, kw_only=True)
class GameEnded(Event):
    type: Literal["game_ended"] = "game_ended"
    result: Result


@dataclass(frozen=True, kw_only=True)
class Penalised(Aside):
    type: Literal["penalised"] = "penalised"
    penalty: Penalty
    foul: bool = False
    """Given by `strict`, which gives one a turn at most."""


@dataclass(frozen=True, kw_only=True)
class Pardoned(Aside):
    type: Literal["pardoned"] = "pardoned"
    penalty: Penalty


@dataclass(frozen=True, kw_only=True)
class Joined(Aside):
    type: Literal["joined"] = "joined"
    seat: Seat
    contract: int
    missed: Marks
    """By finished deal: what the seat is charged, or `None` where it already has a score."""
    brought_now: int | None = None
    """Its points from another table for the deal under way, which it sits out."""


@dataclass(frozen=True, kw_only=True)
class Left(Aside):
    type: Literal["left"] = "left"
    seat: Seat


@dataclass(frozen=True, kw_only=True)
class LastDealCalled(Aside):
    type: Literal["last_deal_called"] = "last_deal_called"


PokerEvent = (
    Dealt
    | Drew
    | Laid
    | Added
    | Discarded
    | Asked
    | Withdrew
    | AsksLapsed
    | Bought
    | TurnBegan
    | MovedFor
    | Reshuffled
    | DealEnded
    | GameEnded
    | Penalised
    | Pardoned
    | Joined
    | Left
    | LastDealCalled
)
