"""Applies a fact to the state. Nothing is checked or scored here."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, TypeVar, assert_never

from cantina_engine.core.values import Seat, changed
from cantina_engine.poker import events
from cantina_engine.poker.cards import DECK, Card, without
from cantina_engine.poker.melds import extended
from cantina_engine.poker.scoring import pardoned
from cantina_engine.poker.state import LastDeal, Offer, PokerState

T = TypeVar("T")
Changes = dict[str, Any]

RECENT_PER_SEAT = 3
"""A turn is a draw, a discard, and now and then a play."""
RECENT_PER_SEAT_WITH_BUYING = 5


def evolve(state: PokerState, event: events.PokerEvent) -> PokerState:
    changes = _changes(state, event)
    per_seat = RECENT_PER_SEAT_WITH_BUYING if state.rules.buys else RECENT_PER_SEAT
    changes["log"] = state.log.after(event, keep=per_seat * len(state.hands))
    return changed(state, changes)


def _changes(state: PokerState, event: events.PokerEvent) -> Changes:
    match event:
        case events.TurnBegan(seat=seat):
            return {"to_move": seat, "drawn": None, "fouled": (), "offer": _without_ask(state, seat)}
        case events.Drew():
            return _drew(state, event)
        case events.Discarded(seat=seat, card=card):
            return _gave_up(state, seat, [card]) | {"discards": (*state.discards, card), "offer": _offer(state, seat)}
        case events.Asked(seat=seat):
            return {"offer": state.offer and replace(state.offer, asked=(*state.offer.asked, seat))}
        case events.Withdrew(seat=seat):
            return {"offer": _without_ask(state, seat)}
        case events.AsksLapsed():
            return {"offer": None}
        case events.Bought():
            return _bought(state, event)
        case events.Added(seat=seat, meld=index, card=card):
            meld = extended(state.melds[index], card, event.counts_as, event.end)
            return _gave_up(state, seat, [card]) | {"melds": _put(state.melds, index, meld)}
        case events.Laid(seat=seat, melds=melds):
            cards = [card for meld in melds for card in meld.cards]
            return _gave_up(state, seat, cards) | {"melds": state.melds + melds, "down": _put(state.down, seat, True)}
        case events.Reshuffled():
            stock = tuple(sorted(state.discards[:-1]))
            return {"stock": stock, "discards": state.discards[-1:], "reshuffles": state.reshuffles + 1}
        case events.Dealt():
            return _dealt(event) | {"offer": _offer(state, None)}
        case events.DealEnded():
            return _deal_ended(state, event)
        case events.GameEnded(result=result):
            return {"result": result, "to_move": None, "drawn": None, "offer": None}
        case events.Penalised(penalty=penalty, foul=foul):
            book = replace(state.book, penalties=(*state.book.penalties, penalty))
            return {"book": book, "fouled": (*state.fouled, penalty.seat) if foul else state.fouled}
        case events.Pardoned(penalty=penalty):
            return {"book": pardoned(state.book, penalty.number)}
        case events.Joined():
            return _joined(state, event)
        case events.Left(seat=seat):
            return _emptied(state, seat) | {
                "book": replace(state.book, left=(*state.book.left, seat)),
                "waiting": tuple(other for other in state.waiting if other != seat),
                "stock": tuple(sorted(state.stock + state.hands[seat])),
                "offer": _without_ask(state, seat),
            }
        case events.LastDealCalled():
            return {"final_deal": True}
        case events.MovedFor():
            return {}
        case _:
            assert_never(event)


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """Replaces an item, or adds one just past the end."""
    return (*items[:index], item, *items[index + 1 :])


def _gave_up(state: PokerState, seat: Seat, cards: Sequence[Card]) -> Changes:
    return {
        "hands": _put(state.hands, seat, without(state.hands[seat], cards)),
        "taken": _put(state.taken, seat, without(state.taken[seat], cards)),
    }


def _emptied(state: PokerState, seat: Seat) -> Changes:
    return {
        "hands": _put(state.hands, seat, ()),
        "taken": _put(state.taken, seat, ()),
        "down": _put(state.down, seat, False),
    }


def _drew(state: PokerState, event: events.Drew) -> Changes:
    seat, card = event.seat, event.card
    changes: Changes = {"drawn": card, "hands": _put(state.hands, seat, (*state.hands[seat], card))}
    if event.source == "stock":
        return changes | {"stock": without(state.stock, [card]), "takes_running": 0}
    return changes | {
        "discards": state.discards[:-1],
        "taken": _put(state.taken, seat, (*state.taken[seat], card)),
        "takes_running": state.takes_running + 1,
        "offer": None,
    }


def _offer(state: PokerState, discarder: Seat | None) -> Offer | None:
    return Offer(discarder) if state.rules.buys else None


def _without_ask(state: PokerState, seat: Seat) -> Offer | None:
    offer = state.offer
    return offer and replace(offer, asked=tuple(other for other in offer.asked if other != seat))


def _bought(state: PokerState, event: events.Bought) -> Changes:
    seat, extra = event.seat, [event.extra] if event.extra else []
    return {
        "hands": _put(state.hands, seat, (*state.hands[seat], event.card, *extra)),
        "taken": _put(state.taken, seat, (*state.taken[seat], event.card)),
        "stock": without(state.stock, extra),
        "discards": state.discards[:-1],
        "buyers": (*state.buyers, seat),
        "offer": None,
    }


def _dealt(event: events.Dealt) -> Changes:
    stock = Counter(DECK * event.decks) - Counter(chain([event.upcard], *event.hands))
    return {
        "round": event.deal,
        "to_move": event.first,
        "first": event.first,
        "decks": event.decks,
        "hands": event.hands,
        "down": (False,) * len(event.hands),
        "taken": ((),) * len(event.hands),
        "waiting": (),
        "stock": tuple(sorted(stock.elements())),
        "discards": (event.upcard,),
        "melds": (),
        "drawn": None,
        "fouled": (),
        "reshuffles": 0,
        "takes_running": 0,
        "buyers": (),
    }


def _deal_ended(state: PokerState, event: events.DealEnded) -> Changes:
    book = state.book
    last = LastDeal(
        deal=event.deal,
        ending=event.ending,
        went_out=event.went_out,
        cards_left=state.hands,
        marks=event.marks,
        moved_on=tuple(seat for seat in state.staying if event.contracts[seat] > book.contracts[seat]),
    )
    return {
        "book": replace(book, deals=(*book.deals, event.marks), contracts=event.contracts),
        "last_round": last,
        "brought": (),
    }


def _joined(state: PokerState, event: events.Joined) -> Changes:
    book, seat = state.book, event.seat
    charged = zip(book.deals, event.missed, strict=True)
    book = replace(
        book,
        deals=tuple(_put(marks, seat, mark) if mark else marks for marks, mark in charged),
        contracts=_put(book.contracts, seat, event.contract),
        left=tuple(other for other in book.left if other != seat),
    )
    brought = state.brought if event.brought_now is None else (*state.brought, (seat, event.brought_now))
    return _emptied(state, seat) | {"book": book, "waiting": (*state.waiting, seat), "brought": brought}
