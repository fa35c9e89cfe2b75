"""Signing devices in and out. A device is one person, and a person has a few devices."""

from cantina.access.interface import Access, D, P
from cantina.core.errors import Refusal
from cantina_engine.core.text import t

MOST_DEVICES = 8
"""For one person. One more signs out the one that came first."""


def sign_in(access: Access[D, P], person: P, device: str) -> None:
    """The device stops being anybody else, and stops knocking."""
    if device not in access.people[person.id].devices:
        release(access, device)
        person = access.people[person.id]
        access.set_devices(person, (*person.devices, device)[-MOST_DEVICES:])
        access.signed_in(access.people[person.id], device)
    withdraw_knock(access, device)


def release(access: Access[D, P], device: str) -> None:
    """Sign one device out, whoever it is."""
    if owner := access.owner(device):
        access.set_devices(owner, tuple(other for other in owner.devices if other != device))


def sign_out(access: Access[D, P], person: P) -> None:
    """End all of a person's devices but the one that asks, and every link that they could have made."""
    cancel_links(access, person)
    person = access.people[person.id]
    kept = tuple(device for device in person.devices if device == access.decision.device)
    if kept != person.devices:
        access.set_devices(person, kept)


def cancel_links(access: Access[D, P], person: P) -> None:
    for each in (access.people[person.id], *access.carried_by(person)):
        if each.key:
            access.set_key(each, None)


def withdraw_knock(access: Access[D, P], device: str) -> None:
    if theirs := [knock.id for knock in access.knocks if knock.device == device]:
        access.close_knocks(theirs)


def must_be_unused(access: Access[D, P], device: str) -> None:
    if (owner := access.owner(device)) and access.takes_part(owner):
        raise Refusal("conflict", t("This phone is here as {name} already.", name=owner.name))
