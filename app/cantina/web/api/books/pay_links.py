"""The route that sets a member's payment link."""

from fastapi import APIRouter

from cantina.clubs.commands import membership
from cantina.clubs.pay_links import PayLink
from cantina.core.inputs import Input
from cantina.web.club_dependencies import Writing

router = APIRouter(prefix="/api/clubs/{club}")


class NewPayLink(Input):
    link: PayLink | None


@router.post("/members/{member}/pay-link", status_code=204)
async def set_pay_link(member: str, body: NewPayLink, visit: Writing) -> None:
    await visit.decide(lambda decision: membership.set_pay_link(decision, member, body.link))
