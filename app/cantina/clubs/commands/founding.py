"""Founding a club from people who have played together already, in a room or at a night."""

from collections.abc import Sequence
from dataclasses import dataclass

from cantina.access.devices import MOST_DEVICES
from cantina.clubs import events as e
from cantina.clubs.commands import membership
from cantina.clubs.decision import ClubDecision
from cantina.clubs.model import Charter


@dataclass(frozen=True, slots=True)
class Founder:
    id: str
    """Who they are where they come from."""
    name: str
    devices: tuple[str, ...] = ()
    admin: bool = False


def found_from(decision: ClubDecision, charter: Charter, founders: Sequence[Founder]) -> dict[str, str]:
    """Gives each founder's id in the club. Their names must differ. A device that two have goes to the first."""
    decision.emit(e.Chartered(charter))
    ids = {}
    for founder in founders:
        member = decision.people.named(founder.name) or membership.enrol(decision, founder.name)
        new = [device for device in founder.devices if device not in decision.people.owners]
        decision.amend(member, devices=(*member.devices, *new)[-MOST_DEVICES:], admin=member.admin or founder.admin)
        ids[founder.id] = member.id
    membership.must_keep_an_admin(decision)
    return ids
