"""The table: its money, the rolls on it, and the turn being played."""

from dataclasses import dataclass
from typing import Literal

from cantina_engine.core.log import LoggedState
from cantina_engine.core.values import Seat
from cantina_engine.mexico.dice import RANK, Dice
from cantina_engine.mexico.options import MexicoRules

Phase = Literal["opening", "round", "rolloff", "subround"]
Ending = Literal["won", "share", "refund"]
TakenOver = Literal["clock", "host"]
"""Who had the app play a turn in its player's place."""
AfterRound = Literal["lost", "all_mexico"]
Rolls = tuple[int | None, ...]
"""Per seat: the roll that stands, or `None`."""


@dataclass(frozen=True)
class Payment:
    seat: Seat
    amount: int


@dataclass(frozen=True)
class PayIn:
    """Money paid into the pot, and whom it left with none."""

    round: int
    reason: Literal["lost", "resigned"]
    paid: tuple[Payment, ...]
    out: tuple[Seat, ...]


@dataclass(frozen=True, kw_only=True)
class Bank:
    """A game's money. It knows nothing of dice, so it serves a real table too."""

    stake: int
    increment: int
    money: tuple[int, ...]
    lives: tuple[int, ...]
    """Winnings buy no lives: these stay as they were before the payout."""
    out_in: tuple[int | None, ...]
    """Per seat: the round in which it went out."""
    pot: int = 0
    pay_ins: tuple[PayIn, ...] = ()
    ending: Ending | None = None
    payout: tuple[Payment, ...] = ()

    @classmethod
    def opened(cls, rules: MexicoRules, seats: int) -> "Bank":
        return cls(
            stake=rules.stake,
            increment=rules.increment,
            money=(rules.stake,) * seats,
            lives=(rules.lives,) * seats,
            out_in=(None,) * seats,
        )

    def still_in(self, first: Seat = 0) -> tuple[Seat, ...]:
        """Those with money, clockwise from `first`."""
        seats = (*range(first, len(self.lives)), *range(first))
        return tuple(seat for seat in seats if self.lives[seat])


@dataclass(frozen=True)
class Bout:
    """Once round the players: the opening dice, a round or a tie-break."""

    phase: Phase
    order: tuple[Seat, ...]
    rolls: Rolls
    """During the opening, single faces."""
    allowed: int
    """The most rolls in a turn."""
    loss: int
    """What the round's loser stands to pay."""
    round_rolls: Rolls | None = None
    """During a tie-break, the rolls of the round itself."""

    def lowest(self) -> tuple[Seat, ...]:
        """Those with the lowest standing roll, in the order they rolled."""
        ranks = {seat: RANK[roll] for seat in self.order if (roll := self.rolls[seat])}
        worst = min(ranks.values(), default=0)
        return tuple(seat for seat, rank in ranks.items() if rank == worst)

    def after(self, seat: Seat) -> Seat | None:
        following = self.order.index(seat) + 1
        return self.order[following] if following < len(self.order) else None


@dataclass(frozen=True)
class Throw:
    """The dice as they last fell."""

    seat: Seat
    dice: Dice
    held: int | None
    typed: bool


@dataclass(frozen=True)
class Turn:
    roll: int | None = None
    used: int = 0
    free: bool = False
    """The roll is a free 31, to be rolled again."""


@dataclass(frozen=True, kw_only=True)
class RoundResult:
    round: int
    rolls: Rolls
    tie_break: Rolls | None
    """The rolls that settled a tie."""
    paid: tuple[Payment, ...]
    out: tuple[Seat, ...]


@dataclass(frozen=True, kw_only=True)
class MexicoState(LoggedState):
    rules: MexicoRules
    bank: Bank
    bout: Bout
    leader: Seat | None = None
    turn: Turn = Turn()
    throw: Throw | None = None
    final_round: int | None = None
    last_round: RoundResult | None = None
    after_round: AfterRound | None = None
    """How the last rolls of a round came out, until somebody rolls again."""


def set_up(rules: MexicoRules, seats: int) -> MexicoState:
    return MexicoState(
        round=0,
        to_move=None,
        result=None,
        rules=rules,
        bank=Bank.opened(rules, seats),
        bout=Bout("opening", (), (None,) * seats, 1, rules.increment),
        final_round=rules.rounds,
    )
