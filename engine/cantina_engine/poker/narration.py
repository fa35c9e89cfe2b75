"""What each viewer may know of an event, with its sentence for the log."""

from dataclasses import dataclass
from typing import Literal, assert_never

from cantina_engine.core.table_commands import turn_finished
from cantina_engine.core.text import Text, joined, listed, named_seats, plural, t, who
from cantina_engine.core.values import Seat, VisibleEvent
from cantina_engine.poker import events
from cantina_engine.poker.actions import Source
from cantina_engine.poker.cards import WILDS, Card, named, one
from cantina_engine.poker.melds import End, spelled
from cantina_engine.poker.penalties import marked_reason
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
class VisibleBuy(VisibleEvent):
    type: Literal["bought"] = "bought"
    seat: Seat
    card: Card
    extra: Card | None
    """The card from the stock, for the buyer alone."""
    count: int
    """How many cards the buyer got: one when the stock was empty."""


@dataclass(frozen=True, kw_only=True)
class VisibleLapse(VisibleEvent):
    type: Literal["asks_lapsed"] = "asks_lapsed"
    seats: tuple[Seat, ...]


@dataclass(frozen=True, kw_only=True)
class VisiblePlayer(VisibleEvent):
    type: Literal["penalised", "pardoned", "joined", "left", "moved_for", "asked", "withdrew"]
    seat: Seat


@dataclass(frozen=True, kw_only=True)
class VisibleTable(VisibleEvent):
    type: Literal["dealt", "reshuffled", "deal_ended", "last_deal_called", "game_ended"]


PokerVisibleEvent = (
    VisibleDraw | VisibleLay | VisibleAdd | VisibleDiscard | VisibleBuy | VisibleLapse | VisiblePlayer | VisibleTable
)

_ENDINGS = {
    "stock": t("The stock ran out for good."),
    "stalled": t("Only discards were being taken, so the deal ended."),
    "deserted": t("Only one player was left in the deal."),
}


def witness(event: events.PokerEvent, viewer: Seat | None) -> PokerVisibleEvent | None:
    match event:
        case events.TurnBegan():
            return None
        case events.Drew(seat=seat, source=source):
            shown = event.card if source == "discard" or viewer == seat else None
            return VisibleDraw(says=_drew(seat, source, shown), seat=seat, source=source, card=shown)
        case events.Discarded(seat=seat, card=card):
            says = t("{player} discarded {card}.", player=who(seat), card=one(card)).you(seat, "You discarded {card}.")
            return VisibleDiscard(says=says, seat=seat, card=card)
        case events.Asked(seat=seat, card=card):
            says = t("{player} asked for the {card}.", player=who(seat), card=named(card))
            return VisiblePlayer(type=event.type, says=says.you(seat, "You asked for the {card}."), seat=seat)
        case events.Withdrew(seat=seat, card=card):
            says = t("{player} no longer wants the {card}.", player=who(seat), card=named(card))
            return VisiblePlayer(type=event.type, says=says.you(seat, "You no longer want the {card}."), seat=seat)
        case events.AsksLapsed(seats=seats, card=card):
            says = t("The {card} did not go to {players}.", card=named(card), players=named_seats(seats))
            for seat in seats:
                says = says.you(seat, "You did not get the {card}, and have used no buy.")
            return VisibleLapse(says=says, seats=seats)
        case events.Bought(seat=seat, card=card):
            extra = event.extra if viewer == seat else None
            count = 2 if event.extra else 1
            return VisibleBuy(says=_bought(event, extra), seat=seat, card=card, extra=extra, count=count)
        case events.Added():
            return VisibleAdd(says=_added(event), seat=event.seat, meld=event.meld, card=event.card, end=event.end)
        case events.Laid():
            return VisibleLay(says=_laid(event), seat=event.seat, count=len(event.melds), contract=event.contract)
        case events.Dealt(deal=deal, first=seat, upcard=card):
            says = t(
                "Deal {deal} began with {card} turned up, and {player} to play.",
                deal=deal,
                card=one(card),
                player=who(seat),
            )
            says = says.you(seat, "Deal {deal} began with {card} turned up, and you to play.")
            return VisibleTable(type=event.type, says=says)
        case events.Reshuffled():
            return VisibleTable(type=event.type, says=t("The discards were shuffled into a new stock."))
        case events.DealEnded():
            return VisibleTable(type=event.type, says=_deal_ended(event))
        case events.GameEnded(result=result):
            return VisibleTable(type=event.type, says=result_told(result))
        case events.LastDealCalled():
            return VisibleTable(type=event.type, says=t("This deal will be the last."))
        case events.Penalised(penalty=penalty):
            says = plural(
                "{player} got a penalty of {count} point: “{reason}”.",
                "{player} got a penalty of {count} points: “{reason}”.",
                penalty.points,
                player=who(penalty.seat),
                reason=marked_reason(penalty),
            ).you_plural(
                penalty.seat,
                "You got a penalty of {count} point: “{reason}”.",
                "You got a penalty of {count} points: “{reason}”.",
            )
            return VisiblePlayer(type=event.type, says=says, seat=penalty.seat)
        case events.Pardoned(penalty=penalty):
            seat, reason = penalty.seat, marked_reason(penalty)
            says = t("{player}’s penalty (“{reason}”) was taken back.", player=who(seat), reason=reason)
            says = says.you(seat, "Your penalty (“{reason}”) was taken back.")
            return VisiblePlayer(type=event.type, says=says, seat=seat)
        case events.Joined(seat=seat, contract=contract):
            says = t(
                "{player} joined, to play contract {contract} from the next deal.", player=who(seat), contract=contract
            )
            says = says.you(seat, "You joined, to play contract {contract} from the next deal.")
            return VisiblePlayer(type=event.type, says=says, seat=seat)
        case events.Left(seat=seat):
            says = t("{player} left the game.", player=who(seat)).you(seat, "You left the game.")
            return VisiblePlayer(type=event.type, says=says, seat=seat)
        case events.MovedFor(seat=seat):
            return VisiblePlayer(type=event.type, says=turn_finished(seat, event.timed_out), seat=seat)
        case _:
            assert_never(event)


def result_told(result: Result) -> Text:
    return joined(
        [
            t("The game was ended early.") if result.early else None,
            _finished(result.finishers) if result.finishers else None,
            _won(result.winners, result.totals[result.winners[0]]) if result.winners else None,
            _lost(result.losers, result.totals[result.losers[0]]) if result.losers else None,
        ]
    )


def _finished(seats: tuple[Seat, ...]) -> Text:
    if len(seats) > 1:
        return t("{players} finished the last contract.", players=named_seats(seats))
    says = t("{player} finished the last contract.", player=who(seats[0]))
    return says.you(seats[0], "You finished the last contract.")


def _won(seats: tuple[Seat, ...], points: int) -> Text:
    names = named_seats(seats)
    if len(seats) > 1:
        return plural("{players} won with {count} point.", "{players} won with {count} points.", points, players=names)
    says = plural("{player} won with {count} point.", "{player} won with {count} points.", points, player=names)
    return says.you_plural(seats[0], "You won with {count} point.", "You won with {count} points.")


def _lost(seats: tuple[Seat, ...], points: int) -> Text:
    names = named_seats(seats)
    if len(seats) > 1:
        return plural(
            "{players} lost with {count} point.", "{players} lost with {count} points.", points, players=names
        )
    says = plural("{player} lost with {count} point.", "{player} lost with {count} points.", points, player=names)
    return says.you_plural(seats[0], "You lost with {count} point.", "You lost with {count} points.")


def _drew(seat: Seat, source: Source, card: Card | None) -> Text:
    if card is None:
        says = t("{player} drew a card from the stock.", player=who(seat))
        return says.you(seat, "You drew a card from the stock.")
    if source == "stock":
        says = t("{player} drew {card} from the stock.", player=who(seat), card=one(card))
        return says.you(seat, "You drew {card} from the stock.")
    says = t("{player} took {card} from the discards.", player=who(seat), card=one(card))
    return says.you(seat, "You took {card} from the discards.")


def _bought(event: events.Bought, shown: Card | None) -> Text:
    seat, player, card = event.seat, who(event.seat), named(event.card)
    if event.extra is None:
        says = t("{player} bought the {card} alone, as the stock was empty.", player=player, card=card)
        says = says.you(seat, "You bought the {card} alone, as the stock was empty.")
    elif shown is None:
        says = t("{player} bought the {card}, with a card from the stock.", player=player, card=card)
        says = says.you(seat, "You bought the {card}, with a card from the stock.")
    else:
        says = t("{player} bought the {card}, with {extra} from the stock.", player=player, card=card, extra=one(shown))
        says = says.you(seat, "You bought the {card}, with {extra} from the stock.")
    if not event.ahead_of:
        return says
    beaten = t("{players} asked too, but came later in turn order.", players=named_seats(event.ahead_of))
    for other in event.ahead_of:
        beaten = beaten.you(other, "You asked too, but came later in turn order, and have used no buy.")
    return joined([says, beaten])


def _laid(event: events.Laid) -> Text:
    seat, contract = event.seat, event.contract
    melds = listed(spelled(meld.kind, meld.cards) for meld in event.melds)
    if contract is None:
        return t("{player} laid {melds}.", player=who(seat), melds=melds).you(seat, "You laid {melds}.")
    says = t("{player} went down with contract {contract}: {melds}.", player=who(seat), contract=contract, melds=melds)
    return says.you(seat, "You went down with contract {contract}: {melds}.")


def _added(event: events.Added) -> Text:
    says = _added_to_own(event) if event.owner == event.seat else _added_to_anothers(event)
    return joined([says, t("It stands for {face}.", face=one(event.counts_as))]) if event.card in WILDS else says


def _added_to_own(event: events.Added) -> Text:
    seat, player, card = event.seat, who(event.seat), one(event.card)
    match event.kind:
        case "set":
            says = t("{player} added {card} to their own set.", player=player, card=card)
            return says.you(seat, "You added {card} to your set.")
        case "straight":
            says = t("{player} added {card} to their own straight.", player=player, card=card)
            return says.you(seat, "You added {card} to your straight.")
        case "straight_flush":
            says = t("{player} added {card} to their own straight flush.", player=player, card=card)
            return says.you(seat, "You added {card} to your straight flush.")


def _added_to_anothers(event: events.Added) -> Text:
    seat, player, card, owner = event.seat, who(event.seat), one(event.card), who(event.owner)
    match event.kind:
        case "set":
            says = t("{player} added {card} to {owner}’s set.", player=player, card=card, owner=owner)
            says = says.you(seat, "You added {card} to {owner}’s set.")
            return says.you(event.owner, "{player} added {card} to your set.")
        case "straight":
            says = t("{player} added {card} to {owner}’s straight.", player=player, card=card, owner=owner)
            says = says.you(seat, "You added {card} to {owner}’s straight.")
            return says.you(event.owner, "{player} added {card} to your straight.")
        case "straight_flush":
            says = t("{player} added {card} to {owner}’s straight flush.", player=player, card=card, owner=owner)
            says = says.you(seat, "You added {card} to {owner}’s straight flush.")
            return says.you(event.owner, "{player} added {card} to your straight flush.")


def _deal_ended(event: events.DealEnded) -> Text:
    if event.went_out is None:
        how = _ENDINGS[event.ending]
    else:
        how = t("{player} went out.", player=who(event.went_out)).you(event.went_out, "You went out.")
    each = (
        t("{player} {points}", player=who(seat), points=mark.points) for seat, mark in enumerate(event.marks) if mark
    )
    return joined([how, t("Points for deal {deal}: {scores}.", deal=event.deal, scores=joined(each, ", "))])
