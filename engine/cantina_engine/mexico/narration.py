"""The log, in sentences. Mexico has no secrets, so everyone witnesses the same."""

from collections.abc import Sequence
from functools import lru_cache

from cantina_engine.core.table_commands import turn_finished
from cantina_engine.core.text import Text, joined, listed, money, named_seats, t, who
from cantina_engine.core.values import Seat
from cantina_engine.mexico import events as ev
from cantina_engine.mexico.dice import MEXICO, spoken
from cantina_engine.mexico.state import Payment, RoundResult
from cantina_engine.mexico.visible_events import (
    MexicoVisibleEvent,
    VisibleBeginning,
    VisibleNotice,
    VisiblePayment,
    VisibleRoll,
    VisibleStand,
)

_remembered = lru_cache(maxsize=1024)
"""Most lines are one of a few hundred rolls and stands, the same in every game."""


def witness(event: ev.MexicoEvent, viewer: Seat | None) -> MexicoVisibleEvent | None:
    match event:
        case ev.Rolled():
            says = _rolled_by_app(event) if event.taken_over else _rolled(event)
            return VisibleRoll(says=says, seat=event.seat, dice=event.dice, taken_over=event.taken_over)
        case ev.TurnEnded():
            return (
                VisibleStand(
                    says=_stood(event.seat, spoken(event.roll, event.hundreds), event.taken_over is not None),
                    seat=event.seat,
                    taken_over=event.taken_over,
                )
                if event.stood
                else None
            )
        case ev.Began():
            return VisibleBeginning(says=_began(event), phase=event.phase, cause=event.cause)
        case ev.RoundLost():
            return VisiblePayment(type="lost", says=_lost(event.outcome, event.hundreds), paid=event.outcome.paid)
        case ev.Resigned(seat=seat, amount=amount):
            return VisiblePayment(type="resigned", says=resigned(seat, amount), paid=(Payment(seat, amount),))
        case ev.TurnTakenOver():
            return VisibleNotice(says=turn_finished(event.seat, event.timed_out))
        case ev.LastRoundCalled():
            return VisibleNotice(says=last_round_called(event))
        case ev.GameEnded():
            return VisiblePayment(type="ended", says=ended(event), paid=event.payout)


def _called(event: ev.Rolled) -> object:
    roll = t("a Mexico") if event.roll == MEXICO else spoken(event.roll, event.hundreds)
    return t("{roll} (typed in)", roll=roll) if event.typed else roll


@_remembered
def _rolled(event: ev.Rolled) -> Text:
    seat, player, face = event.seat, who(event.seat), event.held
    if len(event.dice) == 1 and event.typed:
        says = t("{player} rolled a {face} for the lead (typed in).", player=player, face=event.roll)
        return says.you(seat, "You rolled a {face} for the lead (typed in).")
    if len(event.dice) == 1:
        says = t("{player} rolled a {face} for the lead.", player=player, face=event.roll)
        return says.you(seat, "You rolled a {face} for the lead.")
    roll = _called(event)
    if face and event.free:
        says = t("{player} kept a {face} and rolled {roll}, which is free.", player=player, face=face, roll=roll)
        return says.you(seat, "You kept a {face} and rolled {roll}, which is free.")
    if face:
        says = t("{player} kept a {face} and rolled {roll}.", player=player, face=face, roll=roll)
        return says.you(seat, "You kept a {face} and rolled {roll}.")
    if event.free:
        says = t("{player} rolled {roll}, which is free.", player=player, roll=roll)
        return says.you(seat, "You rolled {roll}, which is free.")
    return t("{player} rolled {roll}.", player=player, roll=roll).you(seat, "You rolled {roll}.")


def _rolled_by_app(event: ev.Rolled) -> Text:
    seat, player = event.seat, who(event.seat)
    if len(event.dice) == 1:
        says = t("The app rolled {player}’s die for the lead: a {face}.", player=player, face=event.roll)
        return says.you(seat, "The app rolled your die for the lead: a {face}.")
    roll = _called(event)
    if event.held:
        says = t("The app kept a {face} and rolled {roll} for {player}.", face=event.held, roll=roll, player=player)
        return says.you(seat, "The app kept a {face} and rolled {roll} for you.")
    return t("The app rolled {roll} for {player}.", roll=roll, player=player).you(
        seat, "The app rolled {roll} for you."
    )


@_remembered
def _stood(seat: Seat, roll: int, by_app: bool) -> Text:
    if by_app:
        says = t("The app stood on {roll} for {player}.", roll=roll, player=who(seat))
        return says.you(seat, "The app stood on {roll} for you.")
    return t("{player} stood on {roll}.", player=who(seat), roll=roll).you(seat, "You stood on {roll}.")


def _began(event: ev.Began) -> Text:
    first = event.order[0]
    if event.cause == "tie":
        return _tied(event)
    if event.phase == "opening":
        return t("Everyone rolls one die, and the highest leads.")
    match event.cause:
        case "highest_die":
            says = t("{player} rolled highest and took the lead.", player=who(first))
            return says.you(first, "You rolled highest and took the lead.")
        case "all_mexico":
            return t("Everyone rolled a Mexico! Nobody pays, and round {round} is played again.", round=event.round)
        case "resigned":
            says = t("Round {round} starts again, led by {player}.", round=event.round, player=who(first))
            return says.you(first, "Round {round} starts again, led by you.")
        case _:
            says = t("Round {round}, led by {player}.", round=event.round, player=who(first))
            return says.you(first, "Round {round}, led by you.")


def _tied(event: ev.Began) -> Text:
    players = named_seats(event.order)
    rivals = {seat: named_seats(event.order, but=seat) for seat in event.order}
    if event.phase == "opening":
        says = t("{players} tied for the lead, and roll again.", players=players)
        for seat, others in rivals.items():
            says = says.you(seat, "You tied for the lead with {others}, and roll again.", others=others)
    elif event.phase == "rolloff":
        says = t("{players} tied for lowest, and roll once more.", players=players)
        for seat, others in rivals.items():
            says = says.you(seat, "You tied for lowest with {others}, and roll once more.", others=others)
    else:
        says = t("{players} tied for lowest, and play a round to settle it.", players=players)
        for seat, others in rivals.items():
            says = says.you(seat, "You tied for lowest with {others}, and play a round to settle it.", others=others)
    return says


def _lost(outcome: RoundResult, hundreds: bool) -> Text:
    seat, amount = outcome.paid[0].seat, money(outcome.paid[0].amount)
    roll = spoken((outcome.tie_break or outcome.rolls)[seat] or 0, hundreds)
    if len(outcome.paid) > 1:
        tied = t("Round {round} ended in a tie on {roll}.", round=outcome.round, roll=roll)
        return joined([tied, *map(paid, outcome.paid), put_out(outcome.out)])
    says = t(
        "{player} lost round {round} with {roll} and paid {amount}.",
        player=who(seat),
        round=outcome.round,
        roll=roll,
        amount=amount,
    )
    return joined([says.you(seat, "You lost round {round} with {roll} and paid {amount}."), put_out(outcome.out)])


def paid(payment: Payment) -> Text:
    says = t("{player} paid {amount}.", player=who(payment.seat), amount=money(payment.amount))
    return says.you(payment.seat, "You paid {amount}.")


def put_out(seats: Sequence[Seat]) -> Text:
    return joined(t("That put {player} out.", player=who(seat)).you(seat, "That put you out.") for seat in seats)


def resigned(seat: Seat, amount: int) -> Text:
    says = t("{player} resigned and paid {amount} into the pot.", player=who(seat), amount=money(amount))
    return says.you(seat, "You resigned and paid {amount} into the pot.")


def last_round_called(event: ev.LastRoundCalled) -> Text:
    return t("Round {round} is the last. Then the pot is shared by money left.", round=event.round)


def ended(event: ev.GameEnded) -> Text:
    if event.ending == "won":
        winner, pot = event.result.winners[0], money(sum(each.amount for each in event.payout))
        says = t("{player} won the game and took the pot of {pot}.", player=who(winner), pot=pot)
        return says.you(winner, "You won the game and took the pot of {pot}.")
    if not event.payout:
        return t("The game ended with nothing in the pot.")
    if event.ending == "refund":
        return t("The game ended early, and everyone got back what they had paid.")
    shares = listed(
        t("{amount} to {player}", amount=money(each.amount), player=who(each.seat)).you(each.seat, "{amount} to you")
        for each in event.payout
    )
    return t("The game ended, and the pot was shared by money left: {shares}.", shares=shares)
