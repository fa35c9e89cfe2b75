"""A player's turn: draw, play, discard."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

from cantina_engine.core.chance import Chance
from cantina_engine.core.decision import Decided, Decision, decided
from cantina_engine.core.game import IllegalMove
from cantina_engine.core.text import Text, joined, listed, t, who
from cantina_engine.core.values import Seat
from cantina_engine.poker import buying, events, melds, rounds
from cantina_engine.poker.actions import (
    DRAW_STOCK,
    TAKE_DISCARD,
    Add,
    Buy,
    Discard,
    Draw,
    Lay,
    PokerAction,
    Proposal,
    Withdraw,
)
from cantina_engine.poker.cards import Card, fits, named
from cantina_engine.poker.contracts import CONTRACTS, Slot, described
from cantina_engine.poker.evolve import evolve
from cantina_engine.poker.options import House
from cantina_engine.poker.penalties import PENALTY_POINTS, Cause, Penalty, may_give_more, next_number
from cantina_engine.poker.solver.search import Search
from cantina_engine.poker.state import PokerState

PokerDecided = Decided[PokerState, events.PokerEvent]

DRAW_FIRST = t("Draw first: take the top card of the stock or of the discards.")
_KEEP_ONE = t("That would leave you no card, and the last one must be discarded.")
_OUT_OF_TURN: dict[str, Cause] = {
    "draw": "draw_out_of_turn",
    "lay": "lay_out_of_turn",
    "add": "add_out_of_turn",
    "discard": "discard_out_of_turn",
}
_BEFORE_DRAWING: dict[str, Cause] = {
    "lay": "lay_before_drawing",
    "add": "add_before_drawing",
    "discard": "discard_before_drawing",
}


def legal(state: PokerState, seat: Seat) -> list[PokerAction]:
    """The ways to `lay` are too many to list, so one is given only where nothing else is allowed."""
    if seat != state.to_move:
        return buying.legal(state, seat)
    if state.drawn is None:
        return [DRAW_STOCK, TAKE_DISCARD] if state.discards else [DRAW_STOCK]
    if forced := _forced_lay(state, seat):
        return [forced]
    hand = state.hands[seat]
    adds = [] if _bar_to_adding(state, seat) else additions(hand, state.melds, state.rules)
    return [*adds, *map(_discard_of, dict.fromkeys(hand))]


@cache
def _discard_of(card: Card) -> Discard:
    return Discard(card=card)


def _forced_lay(state: PokerState, seat: Seat) -> Lay | None:
    """One way to lay the contract, where `must_lay` allows no discard before it."""
    owed = state.owed(seat)
    return _contract_in(state.hands[seat], owed, state.rules) if owed and state.rules.must_lay else None


@lru_cache(maxsize=1024)  # each frame of a turn asks again, and so does its discard
def _contract_in(hand: tuple[Card, ...], contract: int, rules: House) -> Lay | None:
    slots = CONTRACTS[contract]
    search = Search(hand, slots, rules)
    if len(hand) <= sum(slot.size for slot in slots) or not any(search.within(0)):
        return None
    return Lay(melds=tuple(meld.proposal() for meld in search.fill(search.best())))


def additions(hand: Sequence[Card], table: Sequence[melds.Meld], rules: House) -> list[Add]:
    """Each place on the table that takes one of these cards."""
    cards = dict.fromkeys(hand)
    return [
        Add(meld=index, card=card, end=end)
        for index, meld in enumerate(table)
        for end, wanted in melds.openings(meld, rules).items()
        for card in cards
        if fits(card, wanted)
    ]


def decide(state: PokerState, seat: Seat, action: PokerAction, chance: Chance) -> PokerDecided:
    if state.to_move is None:
        raise IllegalMove(t("The game is over."))
    if seat not in state.playing:
        raise IllegalMove(
            t("You play from the next deal.") if seat in state.waiting else t("You are not in this game.")
        )
    if isinstance(action, Buy | Withdraw):
        return decided(state, evolve, buying.decide(state, seat, action))
    if seat != state.to_move:
        return _foul(state, seat, _OUT_OF_TURN[action.type], t("It is {player}’s turn.", player=who(state.to_move)))
    if isinstance(action, Draw):
        drew = _draw(state, seat, action, chance)
        return decided(state, evolve, *(buying.lapse(state) if drew.source == "discard" else ()), drew)
    if state.drawn is None:
        return _foul(state, seat, _BEFORE_DRAWING[action.type], DRAW_FIRST)
    if isinstance(action, Lay):
        laid = checked_lay(action.melds, state.hands[seat], state.owed(seat), seat, state.rules)
        return decided(state, evolve, events.Laid(seat=seat, melds=laid, contract=state.owed(seat)))
    check_held([action.card], state.hands[seat])
    if isinstance(action, Add):
        return decided(state, evolve, _add(state, seat, action))
    return _discard(state, seat, action.card, chance)


def penalty(state: PokerState, seat: Seat, cause: Cause, reason: str = "", foul: bool = False) -> events.Penalised:
    number = next_number(state.book.penalties)
    given = Penalty(number=number, deal=state.round, seat=seat, points=PENALTY_POINTS, reason=reason, cause=cause)
    return events.Penalised(penalty=given, foul=foul)


def check_held(cards: Sequence[Card], hand: Sequence[Card]) -> None:
    for card, count in Counter(cards).items():
        if count > (held := hand.count(card)):
            raise IllegalMove(_shortage(named(card), count, held))


def _shortage(card: str, used: int, held: int) -> Text:
    if not held:
        return t("You hold no {card}.", card=card)
    if used == 2:
        return t("That uses the {card} twice, and you hold only 1.", card=card)
    return t("That uses the {card} {times} times, and you hold only {held}.", card=card, times=used, held=held)


def checked_lay(
    proposals: Sequence[Proposal], hand: Sequence[Card], owed: int | None, seat: Seat, rules: House
) -> tuple[melds.Meld, ...]:
    """The melds as they would lie on the table: the contract `owed`, or else further melds. Raises `IllegalMove`."""
    if not proposals:
        raise IllegalMove(t("Choose the cards to lay down."))
    cards = [card for proposal in proposals for card in proposal.cards]
    check_held(cards, hand)
    if len(cards) == len(hand):
        raise IllegalMove(_KEEP_ONE)
    if owed is not None:
        offered = [Slot(proposal.kind, len(proposal.cards)) for proposal in proposals]
        if Counter(offered) != Counter(CONTRACTS[owed]):
            needs, given = described(CONTRACTS[owed]), described(offered)
            wrong = t(
                "Contract {contract} is exactly {needs}, and this is {melds}.", contract=owed, needs=needs, melds=given
            )
            raise IllegalMove(joined([wrong, t("More cards and melds can follow once you are down.")]))
    return tuple(melds.make(proposal.kind, proposal.cards, proposal.low, seat, rules) for proposal in proposals)


def _foul(state: PokerState, seat: Seat, cause: Cause, refusal: Text) -> PokerDecided:
    if not state.rules.strict or seat in state.fouled or not may_give_more(state.book.penalties):
        raise IllegalMove(refusal)
    return decided(state, evolve, penalty(state, seat, cause, foul=True))


def _draw(state: PokerState, seat: Seat, action: Draw, chance: Chance) -> events.Drew:
    if state.drawn is not None:
        raise IllegalMove(t("You have drawn already: end your turn with a discard."))
    if action.source == "stock":
        return events.Drew(seat=seat, source="stock", card=chance.pick(state.stock))
    if not state.discards:
        raise IllegalMove(t("There is no discard to take: draw from the stock."))
    return events.Drew(seat=seat, source="discard", card=state.discards[-1])


def _bar_to_adding(state: PokerState, seat: Seat) -> Text | None:
    if not state.down[seat]:
        return t("Lay down your contract before you add to a meld.")
    return _KEEP_ONE if len(state.hands[seat]) == 1 else None


def _add(state: PokerState, seat: Seat, action: Add) -> events.Added:
    if reason := _bar_to_adding(state, seat):
        raise IllegalMove(reason)
    if action.meld not in range(len(state.melds)):
        raise IllegalMove(t("There is no such meld on the table."))
    meld = state.melds[action.meld]
    wanted = melds.openings(meld, state.rules).get(action.end)
    if wanted is None or not fits(action.card, wanted):
        raise IllegalMove(melds.misfit(meld, action.card, action.end, state.rules))
    return events.Added(
        seat=seat,
        meld=action.meld,
        card=action.card,
        end=action.end,
        counts_as=wanted,
        kind=meld.kind,
        owner=meld.owner,
    )


def _discard(state: PokerState, seat: Seat, card: Card, chance: Chance) -> PokerDecided:
    if forced := _forced_lay(state, seat):
        held = listed(melds.spelled(meld.kind, meld.cards) for meld in forced.melds)
        raise IllegalMove(t("You hold your contract, and must lay it down before you discard: {melds}.", melds=held))
    decision: rounds.PokerDecision = Decision(state, evolve)
    if len(state.hands[seat]) == 1 or rounds.stock_is_spent(state):
        decision.emit(*buying.lapse(state))
    elif state.askers:
        decision.emit(buying.settle(state, chance))
    decision.emit(events.Discarded(seat=seat, card=card))
    if decision.state.hands[seat]:
        rounds.pass_turn(decision, seat, chance)
    else:
        rounds.end_deal(decision, "out", chance)
    return decision.events
