"""A night in a club: who is a member, founding one, and what goes into the club's history."""

from collections.abc import Awaitable, Iterable
from functools import partial

from cantina.clubs.commands.founding import Founder, found_from
from cantina.clubs.commands.results import Finisher, NightReport
from cantina.clubs.decision import ClubDecision
from cantina.clubs.model import Charter
from cantina.clubs.service import ClubService
from cantina.clubs.wishes import Wish
from cantina.core.errors import Refusal
from cantina.nights.commands.carrying_on import join_club
from cantina.nights.decision import NightDecision
from cantina.nights.model import Club, Night
from cantina.nights.money.payments import settlement
from cantina.nights.standings import standings
from cantina.rooms.commands.seating import JoinRequest
from cantina.streams.decision import SERVER, Command
from cantina.streams.hub import Hub
from cantina.streams.stream import Stream
from cantina_engine.core.text import t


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


async def found(hub: Hub, stream: Stream[Night], name: str, time_zone: str) -> str:
    """A club of the night's guests, with the night as its first. However often it is asked, there is one club."""
    night, plan, clubs = stream.state, stream.state.plan, hub.service(ClubService)
    # untranslated: a command's id
    command = "make a club"
    its = hub.stream(clubs, hub.new_id(clubs, stream.id, command))
    if night.club and night.club.id != its.id:
        raise Refusal("conflict", t("This night belongs to {club} already.", club=night.club.name))
    charter = Charter(name=name, currency=plan.currency, time_zone=time_zone, rules={plan.game: plan.rules})
    founders = [Founder(each.id, each.name, each.devices, each.host) for each in night.guests.values()]
    founding = ClubDecision.of(partial(found_from, charter=charter, founders=founders))
    state = (await its.submit(Command(stream.id, command, founding, opens=True))).state
    members = {each.id: member.id for each in founders if (member := state.people.named(each.name))}
    joining = partial(join_club, club=Club(its.id, state.charter.name), members=members)
    await stream.submit(Command(SERVER, command, NightDecision.of(joining)))
    await hub.relay.deliver(its.id)
    return its.id


async def remembered_wishes(hub: Hub, club: str) -> list[Wish | None]:
    state = await hub.stream(hub.service(ClubService), club).current()
    return [wish.renamed(state.people.known_as) for wish in state.wishes]


def changed_wishes(before: Night, after: Night) -> tuple[tuple[Wish, ...], tuple[Wish, ...]]:
    """Those among members that are new, and those that are gone."""
    if not before.guests:
        # A night opens with what its club remembers.
        return (), ()
    old, new = _among_members(before), _among_members(after)
    return tuple(wish for wish in new if wish not in old), tuple(wish for wish in old if wish not in new)


def _among_members(night: Night) -> dict[Wish, None]:
    def member(person: str) -> str | None:
        return night.guests[person].member if person in night.guests else person

    return dict.fromkeys(filter(None, (wish.renamed(member) for wish in night.wishes)))


def report(night: Night) -> NightReport:
    finishers, nets = None, {}
    # Debts wait for the last table's report, so that they are posted once.
    if night.ended and not (night.into_the_books and night.tables_in_play()):
        ranks = standings(night, {})
        counted = sum(bool(sitting.result({}).totals) for sitting in night.sittings)
        finishers = tuple(
            Finisher(name=guest.name, member=guest.member, place=rank.place, score=round(rank.score / counted))
            for rank in ranks
            for guest in [night.guests[rank.guest]]
        )
        if night.into_the_books:
            nets = {night.guests[guest].member or "": net for guest, net in settlement(night, ranks).booked}
    return NightReport(title=night.plan.title, game=night.plan.game, stage=night.stage, finishers=finishers, nets=nets)
