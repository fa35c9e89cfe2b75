"""The JSON routes for a club's roster and its links."""

from fastapi import APIRouter, Request, Response

from cantina.clubs.commands import door, membership
from cantina.clubs.decision import ClubDecision
from cantina.clubs.events import SharedLink
from cantina.clubs.roster import Roster, read_roster
from cantina.clubs.service import ClubService
from cantina.core import tokens
from cantina.web.api import club_schemas as shapes
from cantina.web.api.schemas import PersonalLink
from cantina.web.club_dependencies import ClubStream, Visit, Writing, door_of
from cantina.web.dependencies import Device, TheHub
from cantina.web.identity import welcome
from cantina.web.links import public_link, qr_image

router = APIRouter(prefix="/api")


@router.post("/roster")
async def read_pasted_roster(body: shapes.PastedRoster) -> Roster:
    return read_roster(body.text)


@router.post("/clubs/{club}/members", status_code=201)
async def add_members(body: shapes.NewMembers, visit: Writing) -> list[shapes.Named]:
    outcome = await visit.decide(lambda decision: membership.add(decision, body.names), body.id and f"add {body.id}")
    added = filter(None, map(outcome.state.people.named, body.names))
    return [shapes.Named(id=member.id, name=member.name) for member in added]


@router.post("/clubs/{club}/members/{member}", status_code=204)
async def change_member(member: str, body: shapes.MemberChange, visit: Writing) -> None:
    def change(decision: ClubDecision) -> None:
        decision.people.member(member)
        if body.name is not None:
            membership.rename(decision, member, body.name)
        if body.retired is not None:
            membership.set_retired(decision, member, body.retired)
        if body.admin is not None:
            membership.set_admin(decision, member, body.admin)

    await visit.change_people(change)


@router.post("/clubs/{club}/members/{member}/merge", status_code=204)
async def merge_members(member: str, body: shapes.Merger, visit: Writing) -> None:
    await visit.change_people(lambda decision: membership.merge(decision, member, body.into))


@router.post("/clubs/{club}/members/{member}/sign-out", status_code=204)
async def sign_member_out(member: str, visit: Writing) -> None:
    await visit.change_people(lambda decision: door.sign_out(decision, member))


@router.post("/clubs/{club}/members/{member}/link", status_code=201)
async def make_personal_link(member: str, request: Request, visit: Writing) -> PersonalLink:
    secret = tokens.new_token()
    await visit.decide(lambda decision: door.make_personal_link(decision, member, tokens.digest(secret)))
    return _link(request, visit, secret)


@router.get("/clubs/{club}/links/{link}")
async def shared_link(link: SharedLink, request: Request, visit: Writing) -> PersonalLink:
    return _link(request, visit, door_of(visit.hub, visit.stream).secret(visit.club.people, link))


@router.post("/clubs/{club}/links/{link}", status_code=201)
async def replace_shared_link(link: SharedLink, request: Request, visit: Writing) -> PersonalLink:
    await visit.decide(lambda decision: door.replace_link(decision, link))
    return await shared_link(link, request, visit)


def _link(request: Request, visit: Visit, secret: str) -> PersonalLink:
    link = public_link(request, ClubService.path_with_key(visit.stream.id, secret))
    return PersonalLink(link=link, qr=qr_image(link))


@router.post("/clubs/{club}/door")
async def look_in(body: shapes.LinkKey, hub: TheHub, stream: ClubStream, device: Device) -> shapes.Doorway:
    """A POST only to keep the secret out of logs: it changes nothing."""
    # `cantina admin-link` writes from another process.
    club = (await stream.submit(None)).state
    way, whose = door_of(hub, stream).way(club.people, body.key, device, hub.clock.now())
    offered = {"invite": club.people.active, "admin": tuple(club.people.members.values())}.get(way, [whose])
    members = [
        shapes.Claimable(id=member.id, name=member.name, colour=member.colour, claimed=member.claimed)
        for member in offered
        if member
    ]
    owner = club.people.owners.get(device)
    return shapes.Doorway(way=way, name=club.charter.name, members=members, you=owner.name if owner else None)


@router.post("/clubs/{club}/join")
async def join_club(
    body: shapes.Arrival, request: Request, response: Response, hub: TheHub, stream: ClubStream
) -> shapes.Arrived:
    caller = await welcome(request, response, None)
    outcome = await Visit(hub, stream, caller.device).change_people(
        lambda decision: door.enter(decision, door_of(hub, stream), body.key, body.member, body.name)
    )
    people = outcome.state.people
    member, waiting = people.owners.get(caller.device), any(knock.device == caller.device for knock in people.knocks)
    return shapes.Arrived(token=caller.token, member=member.id if member else None, waiting=waiting)


@router.post("/clubs/{club}/knocks/{knock}", status_code=204)
async def answer_club_knock(knock: str, body: shapes.KnockAnswer, visit: Writing) -> None:
    await visit.change_people(lambda decision: door.answer_knock(decision, knock, body.admit))
