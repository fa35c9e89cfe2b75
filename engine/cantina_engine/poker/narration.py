"""What each viewer may know of an event, with its sentence for the log."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, assert_never

from cantina_engine.core.text import counted, listed, quoted, who, whose
from cantina_engine.core.values import Seat, VisibleEvent
from cantina_engine.poker import events
from cantina_engine.poker.actions import Source
from cantina_engine.poker.cards import WILDS, Card, named, one
from cantina_engine.poker.melds import End, Meld, kind_name
from cantina_engine.poker.scoring import Result


@dataclass(frozen=True, kw_only=True)
class VisibleDraw(VisibleEvent):
    type: Literal["drew"] = "drew"
    seat: Seat
    source: Source
    card: Card | None
    """`None` for another player's card from the stock."""


@dataclass(frozen=True, kw_only=True)
class VisibleLay(VisibleEvent):
    type: Literal["laid"] = "laid"
    seat: Seat
    count: int
    """How many melds: they went to the end of the table's."""
    contract: int | None


@dataclass(frozen=True, kw_only=True)
class VisibleAdd(VisibleEvent):
    type: Literal["added"] = "added"
    seat: Seat
    meld: int
    card: Card
    end: End | None


@dataclass(frozen=True, kw_only=True)
class VisibleDiscard(VisibleEvent):
    type: Literal["discarded"] = "discarded"
    seat: Seat
    card: Card


@dataclass(frozen=True, kw_only=True)
class VisiblePlayer(VisibleEvent):
    type: Literal["penalised", "pardoned", "joined", "left"]
    seat: Seat


@dataclass(frozen=True, kw_only=True)
class VisibleTable(VisibleEvent):
    type: Literal["dealt", "reshuffled", "deal_ended", "last_deal_called", "game_ended"]


PokerVisibleEvent = VisibleDraw | VisibleLay | VisibleAdd | VisibleDiscard | VisiblePlayer | VisibleTable

_ENDINGS = {
    "stock": "The stock ran out for good.",
    "stalled": "Only discards were being taken, so the deal ended.",
    "deserted": "Only one player was left in the deal.",
}


def witness(event: events.PokerEvent, viewer: Seat | None) -> PokerVisibleEvent | None:
    match event:
        case events.TurnBegan():
            return None
        case events.Drew():
            return _draw(event, viewer)
        case events.Discarded(seat=seat, card=card):
            return VisibleDiscard(says=f"{who(seat)} discarded {one(named(card))}.", seat=seat, card=card)
        case events.Added():
            return _add(event)
        case events.Laid(seat=seat, melds=melds, contract=contract):
            verb = f"went down with contract {contract}:" if contract else "laid"
            says = f"{who(seat)} {verb} {listed(map(_spelled, melds))}."
            return VisibleLay(says=says, seat=seat, count=len(melds), contract=contract)
        case events.Dealt(deal=deal, first=first, upcard=upcard):
            says = f"Deal {deal} began with {one(named(upcard))} turned up, and {who(first)} to play."
            return VisibleTable(type=event.type, says=says)
        case events.Reshuffled():
            return VisibleTable(type=event.type, says="The discards were shuffled into a new stock.")
        case events.DealEnded():
            return VisibleTable(type=event.type, says=_deal_told(event))
        case events.GameEnded(result=result):
            return VisibleTable(type=event.type, says=result_told(result))
        case events.LastDealCalled():
            return VisibleTable(type=event.type, says="This deal will be the last.")
        case events.Penalised(penalty=penalty):
            says = f"{who(penalty.seat)} got a penalty of {penalty.points} points: “{quoted(penalty.reason)}”."
            return VisiblePlayer(type=event.type, says=says, seat=penalty.seat)
        case events.Pardoned(penalty=penalty):
            says = f"{whose(penalty.seat)} penalty (“{quoted(penalty.reason)}”) was taken back."
            return VisiblePlayer(type=event.type, says=says, seat=penalty.seat)
        case events.Joined(seat=seat, contract=contract):
            says = f"{who(seat)} joined, to play contract {contract} from the next deal."
            return VisiblePlayer(type=event.type, says=says, seat=seat)
        case events.Left(seat=seat):
            return VisiblePlayer(type=event.type, says=f"{who(seat)} left the game.", seat=seat)
        case _:
            assert_never(event)


def result_told(result: Result) -> str:
    sentences = ["The game was ended early."] if result.early else []
    if result.finishers:
        sentences.append(f"{_names(result.finishers)} finished the last contract.")
    for seats, verb in ((result.winners, "won"), (result.losers, "lost")):
        if seats:
            sentences.append(f"{_names(seats)} {verb} with {counted(result.totals[seats[0]], 'point')}.")
    return " ".join(sentences)


def _names(seats: Iterable[Seat]) -> str:
    return listed(map(who, seats))


def _spelled(meld: Meld) -> str:
    return f"a {kind_name(meld.kind)} ({' '.join(map(named, meld.cards))})"


def _draw(event: events.Drew, viewer: Seat | None) -> VisibleDraw:
    card = event.card if event.source == "discard" or viewer == event.seat else None
    what = one(named(card)) if card else "a card"
    did = f"took {what} from the discards" if event.source == "discard" else f"drew {what} from the stock"
    return VisibleDraw(says=f"{who(event.seat)} {did}.", seat=event.seat, source=event.source, card=card)


def _add(event: events.Added) -> VisibleAdd:
    standing_in = f", as {one(named(event.counts_as))}" if event.card in WILDS else ""
    says = f"{who(event.seat)} added {one(named(event.card))} to {whose(event.owner)} {kind_name(event.kind)}"
    return VisibleAdd(says=f"{says}{standing_in}.", seat=event.seat, meld=event.meld, card=event.card, end=event.end)


def _deal_told(event: events.DealEnded) -> str:
    how = _ENDINGS[event.ending] if event.went_out is None else f"{who(event.went_out)} went out."
    points = ", ".join(f"{who(seat)} {mark.points}" for seat, mark in enumerate(event.marks) if mark)
    return f"{how} Points for deal {event.deal}: {points}."
