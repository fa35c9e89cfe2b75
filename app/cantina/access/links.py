"""Personal links. Whoever opens one is its person, on one more device. Only the digest of its secret is stored."""

from collections.abc import Iterable

from cantina.access import devices
from cantina.access.interface import Access, D, P
from cantina.core.errors import Refusal
from cantina_engine.core.text import t


def path_with_secret(path: str, secret: str) -> str:
    """In the fragment, which no browser or link preview sends to a server."""
    return f"{path}#key={secret}"


def make(access: Access[D, P], person: P, key: str, sign_out: bool = False) -> None:
    """It replaces their last one. Who may ask for whose is for each kind of stream to say."""
    if sign_out:
        devices.sign_out(access, person)
    access.set_key(access.people[person.id], key)


def holder(people: Iterable[P], key: str) -> P | None:
    return next((person for person in people if person.key == key), None)


def follow(access: Access[D, P], key: str) -> None:
    person, device = holder(access.people.values(), key), access.decision.device
    if person is None:
        raise Refusal("forbidden", t("This personal link no longer works. Ask the host to let you in instead."))
    if device not in person.devices and not access.links_switch_person:
        devices.must_be_unused(access, device)
    devices.sign_in(access, person, device)
