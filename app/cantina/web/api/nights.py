"""The JSON routes that open nights, bring people into them, and give their results."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from cantina.clubs.commands.settings import TimeZone
from cantina.clubs.service import ClubService
from cantina.core import tokens
from cantina.core.errors import Refusal
from cantina.core.inputs import CommandId, Input, Name
from cantina.core.languages import localised, to_json
from cantina.nights import club, exports
from cantina.nights.actions import Choices
from cantina.nights.commands import carrying_on, door, membership, planning
from cantina.nights.decision import NightDecision
from cantina.nights.info import NightParts
from cantina.nights.model import Club, Night, Plan
from cantina.nights.protocol import NightInfo, TableInfo
from cantina.nights.results import Live
from cantina.nights.service import NightService
from cantina.rooms.commands.opening import definition_named
from cantina.streams.decision import Command
from cantina.streams.stream import Outcome, Stream
from cantina.web import limits
from cantina.web.api import schemas
from cantina.web.dependencies import Device, TheHub, TheLanguage
from cantina.web.identity import Caller, welcome
from cantina.web.language import stated_language
from cantina.web.links import invite_to
from cantina.web.spreadsheets import Extension, spreadsheet
from cantina_engine.core.text import t

router = APIRouter(prefix="/api/nights")

MOST_LISTED = 10


class NewNight(Choices):
    id: CommandId | None = None
    game: str
    name: Name
    """The host's. In a club it is their name there instead."""
    playing: bool = True
    """Whether the host plays."""
    club: str | None = None
    like: str | None = None
    """An earlier night of this host's, whose guests, wishes and plan it starts from."""


class NightsClub(Input):
    name: Name
    time_zone: TimeZone = "UTC"


class MadeClub(BaseModel):
    club: str


class Admitted(BaseModel):
    guest: str | None
    token: str


class OpenedNight(Admitted):
    night: str
    code: str


class NightSummary(BaseModel):
    night: str
    game: str
    title: str
    stage: str
    guests: int
    finished: bool


BROWSER_TYPES = {"NightSummary": NightSummary}


async def _night_stream(night: str, hub: TheHub) -> Stream[Night]:
    stream = hub.stream(hub.service(NightService), night)
    await stream.current()
    return stream


NightStream = Annotated[Stream[Night], Depends(_night_stream)]


async def _live(hub: TheHub, stream: NightStream) -> Live:
    return await hub.service(NightService).live(stream.state)


LiveRooms = Annotated[Live, Depends(_live)]


def parts_of(stream: Stream[Night], live: Live) -> NightParts:
    """It shares what has been worked out with the night's frames."""
    return NightParts(stream.state, live, {}, stream.subscribers.memo, stream.runtime.clock.now())


@router.post("", status_code=201)
async def create_night(body: NewNight, request: Request, response: Response, hub: TheHub) -> OpenedNight:
    definition = definition_named(body.game)
    await limits.OPENINGS.spend(hub, request)
    caller = await welcome(request, response, body.id)
    usual, its_club, name, member = Plan(game=definition.name), None, body.name, None
    earlier = (await _night_stream(body.like, hub)).state if body.like is not None else None
    if earlier:
        carrying_on.host_of(earlier, caller.device)
        if (earlier.club and earlier.club.id) != body.club:
            raise Refusal("illegal", t("A night that is held again stays in its club, or in none."))
    if body.club is not None:
        me = await hub.service(ClubService).member_with(body.club, caller.device)
        house = await hub.service(ClubService).house(body.club, definition.name)
        usual = Plan(game=definition.name, rules=house.rules or {}, currency=house.currency)
        its_club, name, member = Club(body.club, house.name), me.name, me.member
    if earlier and earlier.plan.game == definition.name:
        usual = replace(earlier.plan, starts_at=None, ends_at=None)
    wishes = await club.remembered_wishes(hub, its_club.id) if its_club else []

    def set_up(decision: NightDecision) -> None:
        planning.open_night(decision, usual, body, its_club, stated_language(request))
        door.arrive(decision, name, member, phone=True, host=True, playing=body.playing)
        carrying_on.add_wishes(decision, wishes)
        if earlier:
            carrying_on.invite_again(decision, earlier)

    nights, command_id = hub.service(NightService), body.id or tokens.new_token()
    stream = hub.stream(nights, hub.new_id(nights, caller.device, command_id))
    if its_club:
        await hub.service(ClubService).must_have_space(its_club.id, stream.id)
    outcome = await stream.submit(
        # untranslated: a command's id
        Command(caller.device, f"open {command_id}", NightDecision.of(set_up, caller.device), True)
    )
    opened = outcome.state
    if (opened.plan.game, opened.club and opened.club.id) != (definition.name, body.club):
        raise Refusal("conflict", t("That id opened a different night. Give this one a new id."))
    code = (await invite_to(request, stream)).code
    return OpenedNight(night=stream.id, code=code, **_admitted(outcome, caller).model_dump())


@router.get("")
async def own_nights(hub: TheHub, device: Device, language: TheLanguage) -> list[NightSummary]:
    return [
        NightSummary(
            night=stream.id,
            game=stream.state.plan.game,
            title=language.write(stream.state.plan.shown_title),
            stage=language.write(stream.state.stage.text),
            guests=len(stream.state.guests),
            finished=stream.state.ended,
        )
        for stream in await hub.streams_of(hub.service(NightService), device, MOST_LISTED)
    ]


@router.get("/{night}", response_model=NightInfo)
async def night_now(stream: NightStream, live: LiveRooms, language: TheLanguage) -> Response:
    return Response(to_json(parts_of(stream, live).whole, language), media_type="application/json")


@router.get("/{night}/sittings/{number}")
async def tables_of_sitting(
    number: int, stream: NightStream, live: LiveRooms, language: TheLanguage
) -> list[TableInfo]:
    if not 1 <= number <= len(stream.state.sittings):
        raise Refusal("not_found", t("Sitting {number} has not started.", number=number))
    return localised(parts_of(stream, live).sitting(number), language)


@router.post("/{night}/guests", status_code=201)
async def check_in(
    body: schemas.NewSeat, request: Request, response: Response, hub: TheHub, stream: NightStream
) -> Admitted:
    caller = await welcome(request, response, body.id)
    known = await club.member_with(hub, stream.state, caller.device)
    name, member = (known.name, known.member) if known else (body.name, None)
    namesakes = await club.members_named(hub, stream.state, [] if known else [name])

    def arrive(decision: NightDecision) -> None:
        is_new = decision.asker is None
        door.check_in(decision, name, member)
        if is_new and decision.asker:
            membership.ask_hosts(decision, decision.asker.id, namesakes)

    decide = NightDecision.of(arrive, caller.device)
    # untranslated: a command's id
    outcome = await stream.submit(Command(caller.device, f"check in {body.id or tokens.new_token()}", decide))
    return _admitted(outcome, caller)


@router.post("/{night}/invite")
async def invite_to_night(request: Request, stream: NightStream) -> schemas.Invite:
    return await invite_to(request, stream)


@router.post("/{night}/club", status_code=201)
async def make_club(body: NightsClub, request: Request, hub: TheHub, stream: NightStream, device: Device) -> MadeClub:
    carrying_on.host_of(stream.state, device)
    await limits.OPENINGS.spend(hub, request)
    return MadeClub(club=await club.found(hub, stream, body.name, body.time_zone))


@router.get("/{night}/results.{extension}")
async def results(extension: Extension, stream: NightStream, live: LiveRooms, language: TheLanguage) -> Response:
    return spreadsheet("night-results", extension, localised(list(exports.rows(stream.state, live)), language))


def _admitted(outcome: Outcome[Night], caller: Caller) -> Admitted:
    guest = outcome.state.owner(caller.device)
    return Admitted(guest=guest.id if guest else None, token=caller.token)
