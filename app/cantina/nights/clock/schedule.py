"""The night's clock. It is worked out from stored times alone, so a restart changes nothing. Times are in ms."""

from dataclasses import replace
from datetime import datetime, timedelta

from cantina.core.clock import MINUTE, SECOND
from cantina.nights.model import Night, Plan, Sitting
from cantina.nights.results import Live

CHANGEOVER = 3 * MINUTE
"""For people to find their next table."""
_LONGEST_SITTING = 360 * MINUTE
"""One that took longer was left overnight with no pause."""
_SHORTEST_SILENCE = 10 * MINUTE
_LONG_ROUND = 1.25
"""In a table's average rounds. Taking a slow table for one on paper loses no score, so this errs that way."""


def millis(time: str | None) -> int:
    return round(datetime.fromisoformat(time).timestamp() * SECOND) if time else 0


def break_after(plan: Plan) -> int:
    """The sitting that the break follows, or 0."""
    after = plan.break_after or (plan.sittings + 1) // 2
    return after if plan.break_minutes and after < plan.sittings else 0


def gap_after(plan: Plan, sitting: int) -> int:
    return plan.break_minutes * MINUTE if sitting == break_after(plan) else CHANGEOVER


def _gaps_from(plan: Plan, sitting: int) -> int:
    return sum(gap_after(plan, each) for each in range(sitting, plan.sittings))


def sitting_end(night: Night) -> int | None:
    """The sitting under way takes an even share of the time that was left when it started, pauses and gaps aside."""
    plan = night.plan
    if not (plan.ends_at and night.phase == "playing" and (sitting := night.sittings[-1]).started_at):
        return None
    number, began = len(night.sittings), sitting.started_at + sitting.paused_for
    if sitting.started_at >= millis(plan.ends_at):
        return None
    to_play, left = max(1, plan.sittings - number + 1), millis(plan.ends_at) - began
    # However late the night runs, gaps take no more than half of what is left.
    return began + max(left - _gaps_from(plan, number), left // 2, 0) // to_play + sitting.added


def is_timed(night: Night) -> bool:
    """The clock is running, and has still to call this sitting's last round."""
    return sitting_end(night) is not None and not (night.paused or night.sittings[-1].last_round)


def last_round_at(night: Night, live: Live, now: int) -> int | None:
    """Half a round early, since later sittings can make up the rest. The night's last is called a whole round early."""
    if (end := sitting_end(night)) is None:
        return None
    sitting = night.sittings[-1]
    share = end - sitting.added - sitting.started_at - sitting.paused_for
    a_round = pace(night, live, now) or share // sitting.rounds
    return end - (a_round if len(night.sittings) >= night.plan.sittings else a_round // 2)


def pace(night: Night, live: Live, now: int) -> int | None:
    """How long a round has taken tonight. `None` until one has been handed in.

    A sitting tells nothing while some of its rounds may be on paper only.
    """
    time, rounds = 0, 0.0
    for sitting in night.sittings:
        took = _played(sitting, sitting.ended_at) if sitting.started_at else 0
        if sitting.ended_at and sitting.rounds_done and 0 < took <= _LONGEST_SITTING and not sitting.lacks_scores:
            time += took
            rounds += sitting.rounds_done
    if night.phase == "playing" and not night.sittings[-1].ended_at and (done := _rounds_so_far(night, live, now)):
        time += _played(night.sittings[-1], night.paused_at or now)
        rounds += done
    return round(time / rounds) if rounds and time else None


def finish(night: Night, live: Live, now: int) -> int | None:
    """When the night would end if every round still planned were played at tonight's pace."""
    plan, a_round, number = night.plan, pace(night, live, now), len(night.sittings)
    if a_round is None or night.ended:
        return None
    later = max(0, plan.sittings - number) * plan.rounds * a_round
    if night.phase != "playing":
        start = max(now, next_start(night) or now)
        return start + later + _gaps_from(plan, number + 1) if later else None
    sitting = night.sittings[-1]
    done = _rounds_so_far(night, live, now) or _played(sitting, night.paused_at or now) / a_round
    left = 0.5 if sitting.last_round else max(0.5, sitting.rounds - done)
    return now + round(left * a_round) + later + _gaps_from(plan, number)


def next_start(night: Night) -> int | None:
    """Between sittings, or before the first."""
    if not night.sittings:
        return millis(night.plan.starts_at) or None
    number, ended_at = len(night.sittings), night.sittings[-1].ended_at
    return ended_at + gap_after(night.plan, number) if ended_at and number < night.plan.sittings else None


def carried_over(night: Night, now: int) -> Plan:
    """A night that is paused past its end goes on another evening, with the time that it had left."""
    plan = night.plan
    if not (plan.ends_at and night.paused_at and now >= millis(plan.ends_at)):
        return plan
    later = datetime.fromisoformat(plan.ends_at) + timedelta(milliseconds=now - night.paused_at)
    return replace(plan, ends_at=later.isoformat(timespec="seconds"))


def on_paper(night: Night, live: Live, now: int) -> dict[str, int]:
    """The real tables whose next round is overdue, and that may be further on. By room, the rounds entered."""
    sitting, found = night.sittings[-1], {}
    played = _played(sitting, night.paused_at or now)
    for table in sitting.in_play:
        room = live.get(table.room)
        if table.mode == "score" and sitting.started_at and room and room.play:
            done = room.setup.game.standing(room.play.state).rounds_done
            entered = _played(sitting, room.play.clock_from) if done else 0
            overdue = played - entered > max(_SHORTEST_SILENCE, _LONG_ROUND * entered / (done or 1))
            if overdue or sitting.on_paper.get(table.room) == done:
                found[table.room] = done
    return found


def _played(sitting: Sitting, until: int) -> int:
    return max(0, until - sitting.started_at - sitting.paused_for)


def _rounds_so_far(night: Night, live: Live, now: int) -> float:
    """At the slowest table that has handed in a round and is not on paper, taken to be halfway through one."""
    sitting, unknown = night.sittings[-1], on_paper(night, live, now)
    rooms = (live.get(table.room) for table in sitting.in_play if sitting.started_at and table.room not in unknown)
    done = [room.setup.game.standing(room.play.state).rounds_done for room in rooms if room and room.play]
    return min((each + 0.5 for each in done if each), default=0)
