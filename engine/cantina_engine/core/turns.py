"""What a game tells whoever runs it about turns, so that clocks, bots and stale actions need no rules."""

from dataclasses import dataclass

from cantina_engine.core.values import Seat


@dataclass(frozen=True)
class Waiting:
    """Who may act now: `legal` has something for these seats, and for no other."""

    on_turn: tuple[Seat, ...] = ()
    """The game goes no further without them. The turn clock runs for them."""
    out_of_turn: tuple[Seat, ...] = ()
    """They may answer an offer, and nobody waits for them."""


@dataclass(frozen=True)
class Progress:
    """What the events of one decision mean for those who were about to act."""

    moved: bool
    """The position changed, so an action chosen before is stale, unless it answers an offer."""
    turn_began: bool
    """The clock starts afresh, even if the same seat is to move."""
    offer_began: bool
    """Something new is on offer, such as a discard, so an answer to an earlier offer is stale."""
