"""What a finished night leads to: another with the same people, or a club."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cantina.clubs.wishes import MOST_WISHES, Wish
from cantina.core.errors import Refusal
from cantina.core.inputs import name_key
from cantina.nights import events as e
from cantina.nights.decision import NightDecision
from cantina.nights.model import Club, Guest, Night
from cantina_engine.core.text import t


def host_of(night: Night, device: str | None) -> Guest:
    if (guest := night.owner(device)) and guest.host:
        return guest
    raise Refusal("forbidden", t("Only a host of that night can carry it on."))


def plays_again(earlier: Night, guest: Guest) -> bool:
    """Whoever left early does, and a host who only ran the night does not."""
    return guest.playing or not guest.host or any(guest.id in each.guests for each in earlier.sittings)


def invite_again(decision: NightDecision, earlier: Night) -> None:
    """Its guests are expected, on the phones that they had. The one who asks is on the list already."""
    asker = decision.asker
    assert asker
    old_self = host_of(earlier, decision.device)
    decision.change(asker.id, devices=old_self.devices)
    ids = {old_self.id: asker.id}
    for guest in earlier.guests.values():
        if guest is old_self or name_key(guest.name) == name_key(asker.name):
            continue
        ids[guest.id] = decision.night.next_guest_id
        member = None if guest.member == asker.member else guest.member
        fresh = Guest(id=ids[guest.id], name=guest.name, devices=guest.devices, member=member, host=guest.host)
        decision.emit(e.Arrived(replace(fresh, playing=plays_again(earlier, guest), arrived=False)))
    # Its club has kept the wishes that concern members alone, and may have changed them since.
    own = (
        wish for wish in earlier.wishes if any(each in ids and not earlier.guests[each].member for each in wish.people)
    )
    add_wishes(decision, [wish.renamed(lambda each: ids.get(each) if each in earlier.guests else each) for wish in own])


def add_wishes(decision: NightDecision, wishes: Sequence[Wish | None]) -> None:
    if added := tuple(filter(None, wishes))[: MOST_WISHES - len(decision.night.wishes)]:
        decision.emit(e.Wished(added))


def join_club(decision: NightDecision, club: Club, members: Mapping[str, str]) -> None:
    """`members` are the new club's ids, by guest."""
    if decision.night.club is None:
        for guest in decision.night.guests.keys() & members.keys():
            decision.change(guest, member=members[guest])
        decision.emit(e.JoinedClub(club))
