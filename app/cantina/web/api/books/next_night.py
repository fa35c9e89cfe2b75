"""The routes of a club's next night, and its calendar file."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Request, Response
from icalendar import Calendar, Event
from pydantic import Field

from cantina.clubs.commands import next_night
from cantina.core.clock import SECOND
from cantina.core.inputs import Input, Reason
from cantina.web.club_dependencies import Reading, Writing
from cantina.web.links import public_link

router = APIRouter(prefix="/api/clubs/{club}")

_LENGTH = timedelta(hours=3)


class NightSeen(Input):
    number: int | None = None
    """Of the night that the sender means. Under another, the answer is `stale`."""


class Arrangement(NightSeen):
    at: Annotated[datetime, Field(strict=False)]
    """By the club's clock, unless it has an offset."""
    place: Reason | None = None


class Answer(NightSeen):
    coming: bool
    member: str | None = None
    """Whom it is for, if not the sender."""


@router.post("/next-night", status_code=204)
async def arrange_next_night(body: Arrangement, visit: Writing) -> None:
    await visit.decide(lambda decision: next_night.arrange(decision, body.at, body.place, body.number))


@router.post("/next-night/repeat", status_code=204)
async def repeat_night(visit: Writing) -> None:
    await visit.decide(next_night.repeat)


@router.post("/next-night/answer", status_code=204)
async def answer_next_night(body: Answer, visit: Writing) -> None:
    await visit.decide(lambda decision: next_night.answer(decision, body.member, body.coming, body.number))


@router.post("/next-night/call-off", status_code=204)
async def call_next_night_off(body: NightSeen, visit: Writing) -> None:
    await visit.decide(lambda decision: next_night.call_off(decision, body.number))


@router.get("/next-night.ics", response_class=Response)
async def next_night_calendar(request: Request, visit: Reading) -> Response:
    night = next_night.arranged(visit.club)
    start = datetime.fromtimestamp(night.at // SECOND, UTC)
    event = Event.new(
        uid=f"{visit.stream.id}-{night.number}@cantina",
        stamp=datetime.fromtimestamp(visit.hub.clock.now() // SECOND, UTC),
        sequence=night.revision,
        summary=visit.club.charter.name,
        location=night.place,
        start=start,
        end=start + _LENGTH,
        url=public_link(request, f"/c/{visit.stream.id}"),
    )
    calendar = Calendar.new(prodid="-//Cantina//Clubs//EN", subcomponents=[event])  # untranslated: for programs
    headers = {"Content-Disposition": 'attachment; filename="next-night.ics"'}
    return Response(calendar.to_ical(), media_type="text/calendar", headers=headers)
