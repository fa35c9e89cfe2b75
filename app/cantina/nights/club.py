"""A night in a club: who is a member, and what goes into the club's history."""

from collections.abc import Awaitable, Iterable

from cantina.clubs.commands.results import Finisher, NightReport
from cantina.clubs.service import ClubService
from cantina.core.errors import Refusal
from cantina.nights.model import Night
from cantina.nights.standings import standings
from cantina.rooms.commands.seating import JoinRequest
from cantina.streams.hub import Hub


async def member_with(hub: Hub, night: Night, device: str) -> JoinRequest | None:
    return await _if_member(hub.service(ClubService).member_with(night.club.id, device)) if night.club else None


async def members_named(hub: Hub, night: Night, names: Iterable[str]) -> dict[str, str]:
    if night.club is None:
        return {}
    found = {name: await _if_member(hub.service(ClubService).member_named(night.club.id, name)) for name in names}
    return {name: guest.member for name, guest in found.items() if guest and guest.member}


async def _if_member(asking: Awaitable[JoinRequest]) -> JoinRequest | None:
    """A club's night is open to people from outside it."""
    try:
        return await asking
    except Refusal as refusal:
        if refusal.code in ("unavailable", "rate_limited"):
            raise
        return None


def report(night: Night) -> NightReport:
    finishers = None
    if night.ended:
        ranks = standings(night, {})
        counted = sum(bool(sitting.result({}).totals) for sitting in night.sittings)
        finishers = tuple(
            Finisher(name=guest.name, member=guest.member, place=rank.place, score=round(rank.score / counted))
            for rank in ranks
            for guest in [night.guests[rank.guest]]
        )
    return NightReport(title=night.plan.title, game=night.plan.game, stage=night.stage, finishers=finishers)
