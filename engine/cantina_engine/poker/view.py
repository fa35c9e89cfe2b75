"""What a seat or a spectator may know. It is built field by field, so a new secret stays one."""

from collections.abc import Callable
from dataclasses import dataclass

from cantina_engine.core.values import Seat, changed
from cantina_engine.poker import scoring
from cantina_engine.poker.cards import Card
from cantina_engine.poker.contracts import CONTRACTS, Slot, described
from cantina_engine.poker.melds import Meld
from cantina_engine.poker.narration import PokerVisibleEvent, witness
from cantina_engine.poker.options import House
from cantina_engine.poker.penalties import Penalty, for_view
from cantina_engine.poker.state import Hands, LastDeal, PokerState

_NEEDS = {contract: described(slots) for contract, slots in CONTRACTS.items()}


@dataclass(frozen=True, kw_only=True)
class PokerView:
    rules: House
    deal: int
    final_deal: bool
    """The host has called this deal the last."""
    to_move: Seat | None
    drawn: bool
    """Whether the seat to move has drawn."""
    seat: Seat | None
    hand: tuple[Card, ...] | None
    new_card: Card | None
    """The card that the viewer drew this turn, while they hold it."""
    slots: tuple[Slot, ...]
    """The melds of the viewer's contract."""
    hand_sizes: tuple[int, ...]
    contracts: tuple[int, ...]
    needs: tuple[str, ...]
    """Each seat's contract in words."""
    down: tuple[bool, ...]
    taken: Hands
    """The discards that each seat took and has not been seen to play."""
    left: tuple[Seat, ...]
    waiting: tuple[Seat, ...]
    """Latecomers, who play from the next deal."""
    melds: tuple[Meld, ...]
    discard: Card | None
    buried: tuple[Card, ...]
    """The discards under the top one, oldest first: all have been seen."""
    on_offer: Card | None
    """The top discard, while it may be bought."""
    asked: tuple[Seat, ...]
    """Who has asked for it, in turn order: the first gets it, unless the seat to move takes it."""
    buys_left: tuple[int, ...]
    stock: int
    decks: int
    reshuffles: int
    takes_running: int
    """How many turns in a row have taken the discard."""
    scores: tuple[tuple[int | None, ...], ...]
    totals: tuple[int, ...]
    penalties: tuple[Penalty, ...]
    last_round: LastDeal | None
    recent: tuple[PokerVisibleEvent, ...]
    result: scoring.Result | None


def views(state: PokerState) -> Callable[[Seat | None], PokerView]:
    """A seat's view is a spectator's, with that seat's own secrets added."""
    public = _spectators(state)

    def view(seat: Seat | None) -> PokerView:
        if seat is None or seat not in range(len(state.hands)):
            return public
        hand, slots = state.hands[seat], CONTRACTS[public.contracts[seat]]
        new_card = state.drawn if seat == state.to_move and state.drawn in hand else None
        return changed(public, {"seat": seat, "hand": hand, "new_card": new_card, "slots": slots})

    return view


def _contracts(state: PokerState) -> tuple[int, ...]:
    """Those of the deal on the table. The book moves on as a deal ends, while its cards still lie there."""
    contracts = scoring.shown_contracts(state.book)
    if not state.last_round or state.last_round.deal != state.round:
        return contracts
    return tuple(mark.contract if mark else now for mark, now in zip(state.book.deals[-1], contracts, strict=True))


def _spectators(state: PokerState) -> PokerView:
    contracts = _contracts(state)
    return PokerView(
        rules=state.rules,
        deal=state.round,
        final_deal=state.final_deal,
        to_move=state.to_move,
        drawn=state.drawn is not None,
        seat=None,
        hand=None,
        new_card=None,
        slots=(),
        hand_sizes=tuple(map(len, state.hands)),
        contracts=contracts,
        needs=tuple(_NEEDS[contract] for contract in contracts),
        down=state.down,
        taken=state.taken,
        left=state.book.left,
        waiting=state.waiting,
        melds=state.melds,
        discard=state.discards[-1] if state.discards else None,
        buried=state.discards[:-1],
        on_offer=state.discards[-1] if state.offer else None,
        asked=state.askers,
        buys_left=tuple(map(state.buys_left, range(len(state.hands)))),
        stock=len(state.stock),
        decks=state.decks,
        reshuffles=state.reshuffles,
        takes_running=state.takes_running,
        scores=scoring.rows(state.book),
        totals=scoring.totals(state.book),
        penalties=for_view(state.book.penalties),
        last_round=state.last_round,
        recent=state.log.recent(witness),
        result=state.result,
    )
