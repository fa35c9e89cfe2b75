"""The whole of a game at one moment, secrets included."""

from dataclasses import dataclass

from cantina_engine.core.log import LoggedState
from cantina_engine.core.values import Seat
from cantina_engine.poker.cards import Card
from cantina_engine.poker.events import Ending
from cantina_engine.poker.melds import Meld
from cantina_engine.poker.options import House
from cantina_engine.poker.scoring import Book, Marks, Result

SEATS = range(2, 13)

Hands = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, kw_only=True)
class LastDeal:
    """How a deal ended. The cards left are shown to all, as they are when counted at a table."""

    deal: int
    ending: Ending
    went_out: Seat | None
    cards_left: Hands
    marks: Marks
    moved_on: tuple[Seat, ...]


@dataclass(frozen=True)
class Offer:
    """The top discard, while it may be bought."""

    discarder: Seat | None
    """`None` for the card that was turned up."""
    asked: tuple[Seat, ...] = ()


@dataclass(frozen=True, kw_only=True)
class PokerState(LoggedState):
    result: Result | None
    book: Book
    hands: Hands
    down: tuple[bool, ...]
    taken: Hands
    """The discards that each seat took and, for all that the table has seen, still holds."""
    waiting: tuple[Seat, ...] = ()
    """Latecomers, who play from the next deal."""
    brought: tuple[tuple[Seat, int], ...] = ()
    """Points for this deal, of those who finished it at another table."""
    first: Seat = 0
    decks: int = 0
    stock: tuple[Card, ...] = ()
    """Sorted: chance picks a card only when one is drawn."""
    discards: tuple[Card, ...] = ()
    """The top card is last."""
    melds: tuple[Meld, ...] = ()
    drawn: Card | None = None
    """The card that began this turn."""
    fouled: tuple[Seat, ...] = ()
    """Who has had this turn's penalty under `strict`."""
    reshuffles: int = 0
    takes_running: int = 0
    """How many turns in a row have taken the discard."""
    offer: Offer | None = None
    buyers: tuple[Seat, ...] = ()
    """Who made each of this deal's buys."""
    final_deal: bool = False
    last_round: LastDeal | None = None

    @property
    def rules(self) -> House:
        return self.book.rules

    @property
    def staying(self) -> list[Seat]:
        """The seats that will be dealt to next time."""
        return [seat for seat in range(len(self.hands)) if seat not in self.book.left]

    @property
    def playing(self) -> list[Seat]:
        """The seats in this deal."""
        return [seat for seat in self.staying if seat not in self.waiting]

    @property
    def askers(self) -> tuple[Seat, ...]:
        """Those who have asked for the discard, soonest in turn order first."""
        if not self.offer or self.to_move is None:
            return ()
        mover, seats = self.to_move, len(self.hands)
        return tuple(sorted(self.offer.asked, key=lambda seat: (seat - mover) % seats))

    def buys_left(self, seat: Seat) -> int:
        return self.rules.buys - self.buyers.count(seat)

    def owed(self, seat: Seat) -> int | None:
        """The contract that a seat has yet to lay down in this deal."""
        return None if self.down[seat] else self.book.contracts[seat]


def set_up(rules: House, seats: int) -> PokerState:
    return PokerState(
        round=0,
        to_move=None,
        result=None,
        book=Book(rules=rules, contracts=(1,) * seats),
        hands=((),) * seats,
        down=(False,) * seats,
        taken=((),) * seats,
    )
