"""Calls a sitting's last round by the clock."""

from collections.abc import Awaitable, Callable
from functools import partial

from cantina.core.clock import SECOND, Clock
from cantina.nights.clock import schedule
from cantina.nights.commands.sittings import call_time
from cantina.nights.decision import NightDecision
from cantina.nights.model import Night
from cantina.nights.results import Live
from cantina.streams.decision import Decide
from cantina.streams.scheduler import Timer

_PACE_CHECK_SECONDS = 15


def last_round_timer(night: Night, clock: Clock, live_rooms: Callable[[], Awaitable[Live]]) -> Timer[Night]:
    """Its time follows the tables' pace, which no commit of the night tells of, so it looks again now and then."""
    number = len(night.sittings)

    async def when_due() -> Decide[Night]:
        while True:
            live, now = await live_rooms(), clock.now()
            if (wait := (schedule.last_round_at(night, live, now) or now) - now) <= 0:
                return NightDecision.of(partial(call_time, number, live))
            await clock.sleep(min(wait / SECOND, _PACE_CHECK_SECONDS))

    # untranslated: a command's id
    return Timer(f"last round {number}", 0, when_due, (night.plan, night.sittings[-1]))
