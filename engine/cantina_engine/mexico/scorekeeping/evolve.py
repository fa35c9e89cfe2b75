"""Applies facts to a tab. Nothing here checks or scores."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from cantina_engine.mexico import scoring
from cantina_engine.mexico.events import GameEnded, LastRoundCalled
from cantina_engine.mexico.scorekeeping.events import (
    Amended,
    CalledOff,
    EndUndone,
    Opened,
    Recorded,
    Reopened,
    TabEvent,
)
from cantina_engine.mexico.scorekeeping.state import Loss, Step, Tab
from cantina_engine.mexico.state import Bank, PayIn
from cantina_engine.scorepad.entries import RECENT


def booked(bank: Bank, steps: Iterable[Step]) -> Bank:
    for step in steps:
        if step.paid:
            reason: Literal["lost", "resigned"] = "lost" if isinstance(step.cause, Loss) else "resigned"
            bank = scoring.pay_in(bank, PayIn(step.round, reason, step.paid, step.out))
    return bank


def bank_after(tab: Tab, steps: Iterable[Step]) -> Bank:
    return booked(Bank.opened(tab.rules, len(tab.bank.money)), steps)


def evolve(state: Tab, event: TabEvent) -> Tab:
    tab = replace(state, **_changes(state, event), log=state.log.after(event, RECENT))
    done = len(tab.losses)
    return replace(tab, round=max(done, 1) if tab.result else done + 1)


def _changes(tab: Tab, event: TabEvent) -> dict[str, Any]:
    match event:
        case Opened():
            return {}
        case Recorded():
            return {"steps": (*tab.steps, event.step), "bank": booked(tab.bank, [event.step])}
        case Amended():
            steps = (*tab.steps[: event.kept], *event.steps)
            return {"steps": steps, "bank": bank_after(tab, steps), "amendments": (*tab.amendments, event.amendment)}
        case LastRoundCalled():
            return {"final_round": event.round}
        case CalledOff():
            return {"called_off": event.pot}
        case GameEnded():
            return {"bank": scoring.pay_out(tab.bank, event.ending, event.payout), "result": event.result}
        case Reopened():
            return {"bank": bank_after(tab, tab.steps), "result": None}
        case EndUndone():
            return {"called_off": None, "final_round": event.final_round}
