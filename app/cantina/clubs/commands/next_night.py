"""Arranging the club's next night, and saying who is coming."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from cantina.clubs import events as e
from cantina.clubs.decision import ClubDecision
from cantina.clubs.model import Club, NextNight
from cantina.core.clock import DAY, SECOND
from cantina.core.errors import Refusal
from cantina_engine.core.text import t

MOST_DAYS_AHEAD = 366
_WEEK = timedelta(weeks=1)


def arranged(club: Club) -> NextNight:
    if club.next_night is None or club.next_night.called_off:
        raise Refusal("not_found", t("This club has no next night yet."))
    return club.next_night


def _still_to_end(decision: ClubDecision) -> NextNight | None:
    night = decision.club.next_night
    is_on = night and not night.called_off and decision.moment.now < decision.club.charter.end_of_night(night.at)
    return night if is_on else None


def _meant(decision: ClubDecision, number: int | None) -> NextNight:
    night = _still_to_end(decision)
    if night is None or number not in (None, night.number):
        raise Refusal("stale", t("That night is over, or has been called off."))
    return night


def _begin(decision: ClubDecision, at: int, place: str | None) -> None:
    last = decision.club.next_night
    decision.emit(e.NextNightSet(NextNight(number=last.number + 1 if last else 1, at=at, place=place)))


def arrange(decision: ClubDecision, when: datetime, place: str | None, number: int | None) -> None:
    """A night that is moved keeps those who are in. One that has begun is followed by another, unless it is named."""
    decision.writer()
    charter, now = decision.club.charter, decision.moment.now
    at = int(when.replace(tzinfo=when.tzinfo or ZoneInfo(charter.time_zone)).timestamp()) * SECOND
    if at > now + MOST_DAYS_AHEAD * DAY:
        raise Refusal("illegal", t("That is more than a year away. Check the year."))
    if at < now - DAY or charter.end_of_night(at) <= now:
        raise Refusal("illegal", t("That night is past. Choose one that is still to come."))
    night = _still_to_end(decision) if number is None else _meant(decision, number)
    if night is None or (number is None and night.at <= now and night.at != at):
        _begin(decision, at, place)
    elif (night.at, night.place) != (at, place):
        decision.emit(e.NextNightSet(replace(night, at=at, place=place, revision=night.revision + 1)))


def repeat(decision: ClubDecision) -> None:
    """On the next such weekday, at the same time by the club's clock. Two taps make one night."""
    decision.writer()
    night, now = arranged(decision.club), decision.moment.now
    if night.at > now:
        return
    when = decision.club.charter.clock_at(night.at)
    while when.timestamp() * SECOND <= now:
        when += _WEEK
    _begin(decision, int(when.timestamp()) * SECOND, night.place)


def answer(decision: ClubDecision, member_id: str | None, coming: bool, number: int | None) -> None:
    """Anybody may answer for another, since members need no phone."""
    by, people = decision.writer(), decision.people
    member, night = people.member(member_id or by.id), _meant(decision, number)
    if coming and member.retired:
        raise Refusal("illegal", t("{name} is retired. An admin can bring them back.", name=member.name))
    others = tuple(each for each in night.coming if people.known_as(each) != member.id)
    if coming != (others != night.coming):
        decision.emit(e.NextNightSet(replace(night, coming=(*others, member.id) if coming else others)))


def call_off(decision: ClubDecision, number: int | None) -> None:
    decision.writer()
    decision.emit(e.NextNightSet(replace(_meant(decision, number), called_off=True)))
