"""What a club's commit tells its rooms."""

from collections.abc import Iterable, Iterator, Sequence

from cantina.clubs.events import Event, Listed
from cantina.clubs.model import ROOM, Club, Member, People
from cantina.rooms.commands.roster import FollowRoster, RosterMember


def roster(people: People, members: Iterable[Member] | None = None) -> FollowRoster:
    """Of these members, or else of all."""
    return FollowRoster(
        tuple(
            RosterMember(
                id=member.id,
                aliases=tuple(people.ids_of(member)[1:]),
                name=member.name,
                devices=member.devices,
                retired=member.retired,
            )
            for member in (people.members.values() if members is None else members)
        )
    )


def instructions(before: Club, after: Club, events: Sequence[Event]) -> Iterator[tuple[str, FollowRoster]]:
    """Each with the id of the room that it is for. A room hears of changes while the club lists it as unfinished."""
    for event in events:
        if isinstance(event, Listed) and event.out_of_step:
            yield event.unfinished.id, roster(after.people)
    old, new = before.people, after.people
    if old is not new and (changed := [each for each in new.members.values() if _concerns_rooms(old, new, each)]):
        news = roster(new, changed)
        yield from ((listed.id, news) for listed in after.unfinished.values() if listed.kind == ROOM)


def _concerns_rooms(before: People, after: People, member: Member) -> bool:
    was = before.members.get(member.id)
    return was is not None and (
        was.name != member.name
        or member.retired > was.retired
        or not set(was.devices) <= set(member.devices)
        or before.ids_of(was) != after.ids_of(member)
    )
