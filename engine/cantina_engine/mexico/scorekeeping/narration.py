"""A real table's tab in words: its log, and its sheet."""

from cantina_engine.core.scores import Cell, Line
from cantina_engine.core.text import counted, listed, money, who
from cantina_engine.mexico import narration, scoring
from cantina_engine.mexico.events import GameEnded, LastRoundCalled
from cantina_engine.mexico.scorekeeping.state import (
    Amended,
    Amendment,
    CalledOff,
    Departure,
    Loss,
    Opened,
    Recorded,
    Reopened,
    Step,
    Tab,
    TabEvent,
)
from cantina_engine.scorepad.entries import Note


def losers_of(loss: Loss) -> str:
    names = listed(map(who, loss.losers))
    return f"{names} ({loss.increments} lives)" if loss.increments > 1 else names


def witness(event: TabEvent) -> Note | None:
    match event:
        case Recorded():
            says = _recorded(event.step)
        case Amended(amendment=Amendment(by=by, round=round_no, was=was, now=now)):
            if now:
                says = f"{who(by)} corrected round {round_no}: lost by {losers_of(now)}, not {losers_of(was)}."
            else:
                says = f"{who(by)} took back round {round_no}, recorded as lost by {losers_of(was)}."
        case Reopened():
            says = "The result was taken back, and the payout returned to the pot."
        case GameEnded() | LastRoundCalled():
            seen = narration.witness(event)
            return Note(type=event.type, says=seen.says) if seen else None
        case Opened() | CalledOff():
            return None
    return Note(type=event.type, says=says)


def _recorded(step: Step) -> str:
    if isinstance(step.cause, Departure):
        did = f"resigned and paid {money(step.paid[0].amount)} into the pot" if step.paid else "left the table"
        return f"{who(step.cause.seat)} {did}."
    payments = listed(f"{who(each.seat)} paid {money(each.amount)}" for each in step.paid)
    says = f"{payments} for round {step.round}, recorded by {who(step.cause.by)}."
    return f"{says} That put {listed(map(who, step.out))} out." if step.out else says


def sheet(tab: Tab) -> list[Line]:
    """The sheet of a game played in the app, with a line for each entry that was corrected or undone."""
    lines = scoring.sheet(tab.bank)
    rounds = [entry.round for entry in tab.bank.entries]
    seats = range(len(tab.bank.money))
    struck = [
        (
            each.round,
            Line(
                f"Round {each.round}",
                f"{'Corrected' if each.now else 'Undone'} by {who(each.by)}",
                tuple(
                    Cell(
                        None,
                        f"had lost {counted(each.was.increments, 'life', 'lives')}" if seat in each.was.losers else "",
                    )
                    for seat in seats
                ),
            ),
        )
        for each in tab.amendments
    ]
    in_order = sorted([*struck, *zip(rounds, lines, strict=False)], key=lambda numbered: numbered[0])
    return [line for _, line in in_order] + lines[len(rounds) :]
