"""The part of a night's frames that shows its clock."""

from typing import Literal

from cantina.core.clock import MINUTE, SECOND
from cantina.nights import protocol as f
from cantina.nights.clock import schedule
from cantina.nights.model import Night, Sitting
from cantina.nights.results import Live


def clock_info(night: Night, live: Live, now: int) -> f.ClockInfo | None:
    plan, number, playing = night.plan, len(night.sittings), night.phase == "playing"
    until = schedule.sitting_end(night) if playing else schedule.next_start(night)
    if night.ended or not (until and (plan.ends_at or not number)):
        return None
    sitting, at_the_break = night.sittings[-1] if number else Sitting({}), number == schedule.break_after(plan)
    call = schedule.last_round_at(night, live, now) if schedule.is_timed(night) else None
    finish = schedule.finish(night, live, now)
    waits_for: Literal["start", "break_end", "next_sitting"] = "break_end" if at_the_break else "next_sitting"
    return {
        "counts_to": "sitting_end" if playing else waits_for if number else "start",
        "since": (sitting.started_at + sitting.paused_for if playing else sitting.ended_at or until) // SECOND,
        "until": until // SECOND,
        "then": "podium" if number >= plan.sittings else "break" if playing and at_the_break else "sitting",
        # Rounded, so that a frame does not differ from the last only because time has passed.
        "last_round_at": call and _nearest(call, MINUTE),
        "paused_at": night.paused_at // SECOND if night.paused else None,
        "finish": finish and _nearest(finish, 5 * MINUTE),
    }


def _nearest(time: int, step: int) -> int:
    return round(time / step) * step // SECOND
