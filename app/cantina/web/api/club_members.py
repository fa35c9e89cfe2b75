"""The JSON routes for a club's roster and its links."""

from fastapi import APIRouter, Request, Response

from cantina.clubs.commands import door, membership
from cantina.clubs.decision import ClubDecision
from cantina.clubs.events import SharedLink
from cantina.clubs.roster import Columns, Roster, columns_in, read_roster
from cantina.web.api import club_schemas as schemas
from cantina.web.api.access import LinkKey, link_to, new_personal_link
from cantina.web.api.schemas import PersonalLink
from cantina.web.club_dependencies import ClubStream, Knocking, Visit, Writing, door_of
from cantina.web.dependencies import Device, TheHub
from cantina.web.identity import welcome

router = APIRouter(prefix="/api")


# Neither of these is async, so that a long paste is read in a thread.
@router.post("/roster")
def read_pasted_roster(body: schemas.PastedRoster) -> Roster:
    return read_roster(body.text, body.columns, body.headed)


@router.post("/roster/columns")
def find_columns(body: schemas.PastedText) -> Columns | None:
    return columns_in(body.text)


@router.post("/clubs/{club}/members", status_code=201)
async def add_members(body: schemas.NewMembers, visit: Writing) -> list[schemas.Named]:
    # untranslated: a command's id
    outcome = await visit.decide(lambda decision: membership.add(decision, body.names), body.id and f"add {body.id}")
    added = filter(None, map(outcome.state.people.named, body.names))
    return [schemas.Named(id=member.id, name=member.name) for member in added]


@router.post("/clubs/{club}/members/{member}", status_code=204)
async def change_member(member: str, body: schemas.MemberChange, visit: Writing) -> None:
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
async def merge_members(member: str, body: schemas.Merger, visit: Writing) -> None:
    await visit.change_people(lambda decision: membership.merge(decision, member, body.into))


@router.post("/clubs/{club}/members/{member}/sign-out", status_code=204)
async def sign_member_out(member: str, visit: Writing) -> None:
    await visit.change_people(lambda decision: door.sign_out(decision, member))


@router.post("/clubs/{club}/members/{member}/link", status_code=201)
async def make_personal_link(
    member: str, request: Request, visit: Writing, body: schemas.NewMemberLink | None = None
) -> PersonalLink:
    revoke, device = bool(body and body.revoke), visit.device
    link = await new_personal_link(
        request,
        visit.stream,
        device,
        lambda key: ClubDecision.of(lambda club: door.make_personal_link(club, member, key, revoke), device),
    )
    await visit.hub.relay.deliver(visit.stream.id)
    return link


@router.get("/clubs/{club}/links/{link}")
async def shared_link(link: SharedLink, request: Request, visit: Writing) -> PersonalLink:
    return link_to(request, visit.stream, door_of(visit.hub, visit.stream).secret(visit.club.people, link))


@router.post("/clubs/{club}/links/{link}", status_code=201)
async def replace_shared_link(link: SharedLink, request: Request, visit: Writing) -> PersonalLink:
    await visit.decide(lambda decision: door.replace_link(decision, link))
    return await shared_link(link, request, visit)


@router.post("/clubs/{club}/door")
async def look_in(body: LinkKey, hub: TheHub, stream: ClubStream, device: Device) -> schemas.Doorway:
    """A POST only to keep the secret out of logs: it changes nothing."""
    # `cantina admin-link` writes from another process.
    club = (await stream.submit(None)).state
    way, whose = door_of(hub, stream).way(club.people, body.key, device, hub.clock.now())
    offered = {"invite": club.people.active, "admin": tuple(club.people.members.values())}.get(way, [whose])
    members = [
        schemas.Claimable(id=member.id, name=member.name, colour=member.colour, claimed=club.people.is_claimed(member))
        for member in offered
        if member
    ]
    owner = club.people.owners.get(device)
    return schemas.Doorway(way=way, name=club.charter.name, members=members, you=owner.name if owner else None)


@router.post("/clubs/{club}/join")
async def join_club(
    body: schemas.Arrival, request: Request, response: Response, hub: TheHub, stream: ClubStream
) -> schemas.Arrived:
    caller = await welcome(request, response, None)
    outcome = await Visit(hub, stream, caller.device).change_people(
        lambda decision: door.enter(decision, door_of(hub, stream), body.key, body.member, body.name)
    )
    people = outcome.state.people
    member, waiting = people.owners.get(caller.device), any(knock.device == caller.device for knock in people.knocks)
    return schemas.Arrived(token=caller.token, member=member.id if member else None, waiting=waiting)


@router.post("/clubs/{club}/knocks/{knock}", status_code=204)
async def answer_club_knock(knock: str, body: schemas.KnockAnswer, visit: Knocking) -> None:
    await visit.change_people(lambda decision: door.answer_knock(decision, knock, body.admit, body.sign_out))
