"""The JSON routes that found, show, change and delete clubs, and the club's page."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from cantina.clubs.club_rooms import erase_club
from cantina.clubs.commands import settings as club_settings
from cantina.clubs.decision import ClubDecision
from cantina.clubs.frames import next_night_of
from cantina.clubs.model import Charter
from cantina.clubs.protocol import ClubInfo
from cantina.clubs.recorded.scoring import scoring_constants
from cantina.clubs.service import ClubService
from cantina.core import tokens
from cantina.core.errors import Refusal
from cantina.core.inputs import name_key
from cantina.core.languages import localised
from cantina.core.money import digits
from cantina.streams.decision import Command
from cantina.web import limits
from cantina.web.api import club_schemas as schemas
from cantina.web.api.home import offered_games
from cantina.web.club_dependencies import ClubStream, Reading, Writing
from cantina.web.dependencies import Device, TheHub, TheLanguage
from cantina.web.identity import welcome
from cantina.web.language import language_of
from cantina.web.rendering import render
from cantina_engine.core.text import t

router = APIRouter()

MOST_CLUBS_LISTED = 30


@router.get("/c/{club}", include_in_schema=False)
async def club_page(request: Request, stream: ClubStream) -> HTMLResponse:
    """It names nobody, since chat apps fetch it for a preview."""
    games_json = f"[{','.join(game.model_dump_json() for game in offered_games(language_of(request)))}]"
    constants = scoring_constants(language_of(request))
    return render(request, "club.html", club_id=stream.id, games_json=games_json, constants_json=constants)


@router.post("/api/clubs", status_code=201)
async def found_club(body: schemas.NewClub, request: Request, response: Response, hub: TheHub) -> schemas.FoundedClub:
    await limits.OPENINGS.spend(hub, request)
    caller = await welcome(request, response, body.id)
    charter = Charter(name=body.name, currency=body.currency, time_zone=body.time_zone, rules=body.rules)
    decide = ClubDecision.of(lambda decision: club_settings.found(decision, charter, body.members), caller.device)
    clubs, command_id = hub.service(ClubService), body.id or tokens.new_token()
    stream = hub.stream(clubs, hub.new_id(clubs, caller.device, command_id))
    # untranslated: a command's id
    people = (await stream.submit(Command(caller.device, f"found {command_id}", decide, opens=True))).state.people
    # A repeat may come from a founder who has since been retired.
    people.writer(caller.device)
    members = [schemas.Named(id=member.id, name=member.name) for member in people.members.values()]
    return schemas.FoundedClub(club=stream.id, token=caller.token, members=members)


@router.get("/api/clubs")
async def your_clubs(hub: TheHub, device: Device) -> list[schemas.ClubSummary]:
    summaries = []
    for stream in await hub.streams_of(hub.service(ClubService), device, MOST_CLUBS_LISTED):
        club, member = stream.state, stream.state.people.owners.get(device)
        summaries.append(
            schemas.ClubSummary(
                club=stream.id,
                name=club.charter.name,
                balance=club.balances.get(member.id, 0) if member else None,
                currency=club.charter.currency,
                digits=digits(club.charter.currency),
                next_night=next_night_of(club),
            )
        )
    return summaries


@router.get("/api/clubs/{club}")
async def show_club(visit: Reading, language: TheLanguage) -> ClubInfo:
    return localised(await visit.info(), language)


@router.post("/api/clubs/{club}/settings", status_code=204)
async def configure_club(body: schemas.ClubSettings, visit: Writing) -> None:
    await visit.decide(lambda decision: club_settings.configure(decision, **body.model_dump(exclude_none=True)))


@router.post("/api/clubs/{club}/unfinished/{source}/put-away", status_code=204)
async def put_away(source: str, visit: Writing) -> None:
    await visit.decide(lambda decision: club_settings.put_away(decision, source))


@router.post("/api/clubs/{club}/delete", status_code=204)
async def delete_club(body: schemas.Deletion, visit: Writing) -> None:
    visit.club.people.admin(visit.device, t("Only an admin can delete the club."))
    name = visit.club.charter.name
    if name_key(body.name) != name_key(name):
        raise Refusal("illegal", t("To delete the club, type its name: {name}", name=name))
    await erase_club(visit.hub, visit.stream.id)
