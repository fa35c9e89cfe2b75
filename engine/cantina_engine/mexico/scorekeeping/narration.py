"""A real table's tab in words: its log, and its sheet."""

from cantina_engine.core.scores import Cell, Line
from cantina_engine.core.text import Text, joined, money, named_seats, plural, t, who
from cantina_engine.core.values import Seat
from cantina_engine.mexico import narration, scoring
from cantina_engine.mexico.events import GameEnded, LastRoundCalled
from cantina_engine.mexico.scorekeeping import events as ev
from cantina_engine.mexico.scorekeeping.state import Amendment, Departure, Loss, Step, Tab
from cantina_engine.scorepad.entries import Note


def losers_of(loss: Loss) -> Text:
    losers = named_seats(loss.losers)
    if loss.increments == 1:
        return losers
    return plural("{losers} ({count} life)", "{losers} ({count} lives)", loss.increments, losers=losers)


def witness(event: ev.TabEvent, viewer: Seat | None) -> Note | None:
    match event:
        case ev.Recorded():
            says = _recorded(event.step)
        case ev.Amended():
            says = _amended(event.amendment)
        case ev.Reopened():
            says = t("The result was taken back, and the payout returned to the pot.")
        case ev.EndUndone():
            says = t("The host took back the end of the game.")
        case GameEnded():
            says = narration.ended(event)
        case LastRoundCalled():
            says = narration.last_round_called(event)
        case ev.Opened() | ev.CalledOff():
            return None
    return Note(type=event.type, says=says)


def _recorded(step: Step) -> Text:
    if isinstance(step.cause, Departure):
        seat = step.cause.seat
        if step.paid:
            return narration.resigned(seat, step.paid[0].amount)
        return t("{player} left the table.", player=who(seat)).you(seat, "You left the table.")
    by = step.cause.by
    if len(step.paid) > 1:
        tied = t("Round {round} ended in a tie, recorded by {by}.", round=step.round, by=who(by))
        says = joined([tied.you(by, "Round {round} ended in a tie, recorded by you."), *map(narration.paid, step.paid)])
    else:
        seat, amount = step.paid[0].seat, money(step.paid[0].amount)
        says = (
            t(
                "{player} paid {amount} for round {round}, recorded by {by}.",
                player=who(seat),
                amount=amount,
                round=step.round,
                by=who(by),
            )
            .you(seat if seat == by else None, "You paid {amount} for round {round}, recorded by you.")
            .you(seat, "You paid {amount} for round {round}, recorded by {by}.")
            .you(by, "{player} paid {amount} for round {round}, recorded by you.")
        )
    return joined([says, narration.put_out(step.out)])


def _amended(amendment: Amendment) -> Text:
    by, round_no = amendment.by, amendment.round
    if amendment.was is None:
        assert amendment.now
        losers = losers_of(amendment.now)
        says = t("{by} put in round {round}, lost by {losers}.", by=who(by), round=round_no, losers=losers)
        return says.you(by, "You put in round {round}, lost by {losers}.")
    was = losers_of(amendment.was)
    if amendment.now is None:
        says = t("{by} took back round {round}, recorded as lost by {was}.", by=who(by), round=round_no, was=was)
        return says.you(by, "You took back round {round}, recorded as lost by {was}.")
    losers = losers_of(amendment.now)
    says = t(
        "{by} corrected round {round}: lost by {losers}, not {was}.", by=who(by), round=round_no, losers=losers, was=was
    )
    return says.you(by, "You corrected round {round}: lost by {losers}, not {was}.")


def sheet(state: Tab) -> list[Line]:
    """The sheet of a game played in the app, with a line for each entry that was corrected or undone."""
    lines = scoring.sheet(state.bank)
    rounds = [pay_in.round for pay_in in state.bank.pay_ins]
    struck = [(each.round, _struck_out(each, each.was, len(state.bank.money))) for each in state.amendments if each.was]
    in_order = sorted([*struck, *zip(rounds, lines, strict=False)], key=lambda numbered: numbered[0])
    return [line for _, line in in_order] + lines[len(rounds) :]


def _struck_out(amendment: Amendment, was: Loss, seats: int) -> Line:
    by = who(amendment.by)
    note = plural("had lost {count} life", "had lost {count} lives", was.increments)
    return Line(
        t("Round {round}", round=amendment.round),
        t("Corrected by {by}", by=by) if amendment.now else t("Undone by {by}", by=by),
        tuple(Cell(None, note if seat in was.losers else "") for seat in range(seats)),
    )
