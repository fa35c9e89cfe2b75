"""What happens between moves: dealing, passing the turn, and ending a deal or the game."""

from collections.abc import Sequence

from cantina_engine.core.chance import Chance
from cantina_engine.core.decision import Decision
from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import t
from cantina_engine.core.values import Seat
from cantina_engine.poker import events, scoring
from cantina_engine.poker.cards import DECK, decks_for, points
from cantina_engine.poker.contracts import hand_size
from cantina_engine.poker.state import SEATS, PokerState

PokerDecision = Decision[PokerState, events.PokerEvent]

MOST_RESHUFFLES = 2
MOST_TAKES_RUNNING = 50


def start(state: PokerState, chance: Chance) -> events.Dealt:
    if len(state.hands) not in SEATS:
        raise IllegalMove(
            t(
                "Mexican Poker seats {least} to {most} players, not {seats}.",
                least=SEATS[0],
                most=SEATS[-1],
                seats=len(state.hands),
            )
        )
    return _deal(state, chance.pick(range(len(state.hands))), chance)


def after(seat: Seat, seats: Sequence[Seat]) -> Seat:
    """The next of these seats, clockwise."""
    return next((other for other in seats if other > seat), seats[0])


def stock_is_spent(state: PokerState) -> bool:
    return not state.stock and state.reshuffles >= MOST_RESHUFFLES


def pass_turn(decision: PokerDecision, seat: Seat, chance: Chance) -> None:
    state = decision.state
    if state.takes_running >= MOST_TAKES_RUNNING:
        end_deal(decision, "stalled", chance)
    elif stock_is_spent(state) or (not state.stock and len(state.discards) < 2):
        end_deal(decision, "stock", chance)
    else:
        if not state.stock:
            decision.emit(events.Reshuffled())
        decision.emit(events.TurnBegan(seat=after(seat, state.playing)))


def end_deal(decision: PokerDecision, ending: events.Ending, chance: Chance) -> None:
    state = decision.state
    contracts = state.book.contracts
    by_seat = {
        seat: scoring.Mark(contract=contracts[seat], down=state.down[seat], points=points(state.hands[seat]))
        for seat in state.playing
    }
    played, brought = tuple(by_seat.values()), dict(state.brought)
    by_seat |= {seat: missed(contracts[seat], played, brought.get(seat)) for seat in state.waiting}
    marks = tuple(map(by_seat.get, range(len(contracts))))
    decision.emit(
        events.DealEnded(
            deal=state.round,
            ending=ending,
            went_out=state.to_move if ending == "out" else None,
            marks=marks,
            contracts=scoring.next_contracts(contracts, marks, state.rules),
        )
    )
    state = decision.state
    if (over := scoring.is_over(state.book)) or state.final_deal:
        decision.emit(events.GameEnded(result=scoring.result(state.book, early=not over)))
    else:
        decision.emit(_deal(state, after(state.first, state.staying), chance))


def missed(contract: int, marks: scoring.Marks, brought: int | None) -> scoring.Mark:
    """For a deal that a seat sat out: its points from another table, or else the deal's highest."""
    if brought is not None:
        return scoring.Mark(contract=contract, down=False, points=brought)
    return scoring.Mark(contract=contract, down=False, points=scoring.highest(marks), missed=True)


def _deal(state: PokerState, first: Seat, chance: Chance) -> events.Dealt:
    deal, decks = state.round + 1, decks_for(len(state.staying), len(state.hands))
    pack = list(DECK * decks)
    hands = tuple(
        () if seat in state.book.left else tuple(chance.deal(pack, hand_size(deal, contract, state.rules)))
        for seat, contract in enumerate(state.book.contracts)
    )
    return events.Dealt(deal=deal, first=first, decks=decks, hands=hands, upcard=chance.pick(pack))
