"""When something happened, as its sender tells it."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from cantina.core.clock import SECOND
from cantina.core.errors import Refusal, clipped
from cantina_engine.core.text import t

_EVENING = time(20)
_FAST_CLOCK = 24 * 3600 * SECOND


def read_moment(text: str, time_zone: str, now: int) -> int:
    """ISO 8601 that is not in the future. With no offset it goes by that zone, and a bare date means its evening.

    >>> read_moment("1970-01-02", "Europe/Amsterdam", now=10**9) / 3_600_000
    43.0
    """
    try:
        try:
            moment = datetime.combine(date.fromisoformat(text), _EVENING)
        except ValueError:
            moment = datetime.fromisoformat(text)
        at = int((moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(time_zone))).timestamp() * SECOND)
    except (ValueError, OverflowError):
        why = t("“{text}” is not a date. Write it as in 2026-11-12 or 2026-11-12T21:30:00Z.", text=clipped(text))
        raise Refusal("malformed", why) from None
    if at < 0:
        raise Refusal("illegal", t("{date} is too long ago. Check the year.", date=moment.date().isoformat()))
    if at > now + _FAST_CLOCK:
        raise Refusal("illegal", t("{date} has not come yet. Check the date.", date=moment.date().isoformat()))
    return min(at, now)
