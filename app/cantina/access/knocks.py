"""Knocks. A name alone opens nothing: a device asks to be that person, and a host answers."""

from cantina.access import devices
from cantina.access.interface import Access, D, Knock, P
from cantina.core.errors import Refusal
from cantina_engine.core.text import t

MOST_KNOCKS = 128
"""Enough for every guest on a night's list. One more closes the oldest."""


def knock(access: Access[D, P], person: P, name: str | None = None) -> None:
    """It replaces the device's last one. With a `name`, it asks to take that person's place."""
    device = access.decision.device
    devices.must_be_unused(access, device)
    if name is None:
        access.must_be_reachable(person)
    devices.withdraw_knock(access, device)
    if oldest := access.knocks[: 1 - MOST_KNOCKS]:
        access.close_knocks([each.id for each in oldest])
    access.open_knock(Knock(f"k{access.decision.moment.seq + 1}", device, person.id, name))


def answer(access: Access[D, P], knock_id: str, admit: bool, sign_out: bool) -> None:
    """By a host, or withdrawn by the device that knocked. `sign_out` is for an old phone that is lost or stolen."""
    asked = next((each for each in access.knocks if each.id == knock_id), None)
    asker = access.owner(access.decision.device)
    withdraws = asked and not admit and asked.device == access.decision.device
    if not (withdraws or (asker and access.is_host(asker))):
        raise Refusal("forbidden", access.hosts_only)
    if asked is None:
        raise Refusal("stale", t("That request has been answered or withdrawn."))
    access.close_knocks([asked.id])
    if not admit:
        return
    devices.must_be_unused(access, asked.device)
    if asked.name is not None:
        devices.release(access, asked.device)
        access.replace_person(asked)
        return
    person = access.people[asked.person]
    access.must_be_reachable(person)
    if sign_out:
        devices.sign_out(access, person)
    devices.sign_in(access, person, asked.device)


def close_for(access: Access[D, P], person: P) -> None:
    """For somebody who is leaving."""
    if theirs := [each.id for each in access.knocks if each.person == person.id]:
        access.close_knocks(theirs)
