"""Applies facts to a score pad. Nothing here checks or scores."""

from dataclasses import replace
from typing import Any

from cantina_engine.core.values import Event
from cantina_engine.scorepad import events as ev
from cantina_engine.scorepad.entries import RECENT
from cantina_engine.scorepad.state import Correction, Mark, Pad, PadT

_CORRECTIONS_KEPT = 8


def evolve(pad: PadT, event: Event) -> PadT:
    pad = replace(pad, **_changes(pad, event), log=pad.log.after(event, RECENT))
    done = len(pad.tallies)
    return replace(pad, round=max(done, 1) if pad.result else done + 1)


def _changes(pad: Pad, event: Event) -> dict[str, Any]:
    match event:
        case ev.Opened():
            return {"starter": event.starter}
        case ev.Scored():
            held = pad.marks.get((event.round, event.player))
            corrections = held.corrections if held else ()
            if event.was:
                corrections = (*corrections, Correction(event.by, event.was))[-_CORRECTIONS_KEPT:]
            mark = Mark(id=event.id, by=event.by, figures=event.figures, corrections=corrections)
            return {"marks": {**pad.marks, (event.round, event.player): mark}, "entries_made": pad.entries_made + 1}
        case ev.Closed():
            return {"closed": event.round, "starter": event.next_starter}
        case ev.Tallied(round=round_no, tally=tally):
            before = pad.tallies[: round_no - 1]
            return {"tallies": (*before, tally, *pad.tallies[round_no:]) if tally else before}
        case ev.Joined():
            left = tuple(seat for seat in pad.left if seat != event.seat)
            return {"seats": max(pad.seats, event.seat + 1), "left": left}
        case ev.Left():
            return {"left": (*pad.left, event.seat)}
        case ev.LastRoundCalled():
            return {"final_round": event.round}
        case ev.CalledOff():
            return {"called_off": True}
        case ev.GameEnded():
            return {"result": event.result}
        case ev.Reopened():
            return {"result": None}
        case ev.EndUndone():
            return {"result": None, "called_off": False, "final_round": event.final_round}
    return {}
