"""Which guests of a club's night are its members, and so go into its season table."""

from collections.abc import Mapping

from cantina.core.errors import Refusal
from cantina.nights import actions as a
from cantina.nights.decision import NightDecision
from cantina_engine.core.text import t

Members = Mapping[str, str]
"""The club's member id for each name that is a member's."""


def ask_hosts(decision: NightDecision, guest: str, members: Members) -> None:
    """A name that a guest typed proves nothing, so the hosts are asked whether it is that member."""
    guests = decision.night.guests
    member = members.get(guests[guest].name)
    is_free = member is not None and all(other.member != member for other in guests.values())
    decision.change(guest, may_be_member=is_free and guests[guest].member is None)


def mark_member(decision: NightDecision, action: a.MarkMember, members: Members) -> None:
    decision.must_be_host(t("Only a host can say who is a member."))
    guest = decision.guest(action.guest)
    member = (guest.member or members.get(guest.name)) if action.member else None
    if action.member and member is None:
        raise Refusal("illegal", t("The club has no member called {name}.", name=guest.name))
    for other in decision.night.guests.values():
        if member and other.member == member and other.id != guest.id:
            raise Refusal("conflict", t("{name} is on the list as that member.", name=other.name), guest=other.id)
    decision.change(guest.id, member=member, may_be_member=False)
