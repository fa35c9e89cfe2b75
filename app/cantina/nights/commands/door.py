"""Who is at the night: checking in, the host's list, co-hosts, and getting back in on another phone."""

from collections.abc import Mapping, Sequence

from cantina.core.errors import Refusal
from cantina.core.inputs import name_key
from cantina.nights import actions as a
from cantina.nights import events as e
from cantina.nights.commands import placing
from cantina.nights.decision import Draft
from cantina.nights.model import Guest, Knock
from cantina.rooms.commands.recovery import MOST_DEVICES

Members = Mapping[str, str]
"""The club's member id for each name that is a member's."""


def arrive(
    draft: Draft, name: str, member: str | None, *, phone: bool, host: bool = False, playing: bool = True
) -> None:
    night = draft.night
    if len(night.guests) >= a.MOST_GUESTS:
        raise Refusal("illegal", f"A night takes {a.MOST_GUESTS} guests at most.")
    _must_be_free(draft, name, member)
    devices = (draft.device,) if phone else ()
    guest = Guest(id=f"g{night.arrivals + 1}", name=name, devices=devices, member=member, host=host, playing=playing)
    draft.tell(e.Arrived(guest))
    placing.find_a_place(draft, guest.id)


def _must_be_free(draft: Draft, name: str, member: str | None, but: str | None = None) -> None:
    for other in draft.night.guests.values():
        if other.id != but and (name_key(other.name) == name_key(name) or (member and other.member == member)):
            message = f"{other.name} is on the list already. For someone else of that name, add an initial."
            raise Refusal("conflict", message, guest=other.id)


def check_in(draft: Draft, name: str, member: str | None) -> None:
    """`member` is whose phone this is in the night's club. That, and never the name, can make it a listed guest's."""
    if draft.asker:
        return
    listed = next((guest for guest in draft.night.guests.values() if member and guest.member == member), None)
    if listed:
        _add_phone(draft, listed)
        return
    draft.must_be_going()
    if draft.night.locked:
        raise Refusal("forbidden", "The host has closed check-in. You can still watch.")
    arrive(draft, name, member, phone=True)
    _drop_knocks_of(draft, draft.device)


def add_guests(draft: Draft, names: Sequence[str], members: Members) -> None:
    draft.must_be_host("add guests")
    draft.must_be_going()
    for name in names:
        arrive(draft, name, members.get(name), phone=False)


def rename(draft: Draft, action: a.Rename, members: Members) -> None:
    guest = draft.own_or_host(action.guest, "rename another guest")
    member = members.get(action.name) if draft.asker and draft.asker.host else None
    _must_be_free(draft, action.name, member, but=guest.id)
    draft.change(guest.id, name=action.name, member=member or guest.member)


def remove(draft: Draft, action: a.Remove) -> None:
    guest = draft.own_or_host(action.guest, "remove another guest")
    if guest.host:
        raise Refusal("illegal", f"{guest.name} is a host.")
    if any(guest.id in table.guests for table in draft.night.started_tables()):
        raise Refusal("illegal", f"{guest.name} has played, and stays in the standings. Excuse them instead.")
    placing.give_up_place(draft, guest.id)
    draft.tell(e.StruckOff(guest.id))


def make_host(draft: Draft, action: a.MakeHost) -> None:
    draft.must_be_host("choose the hosts")
    guest = draft.guest(action.guest)
    if action.host and not guest.devices:
        raise Refusal("illegal", f"{guest.name} has no phone here, so cannot be a host.")
    if not action.host and draft.night.hosts == [guest]:
        raise Refusal("illegal", "A night needs a host. Make someone else one first.")
    draft.change(guest.id, host=action.host)


def lock(draft: Draft, locked: bool) -> None:
    draft.must_be_host("close check-in" if locked else "open check-in")
    draft.tell(e.Locked(locked))


def make_link(draft: Draft, whose: str | None, key: str, revoke: bool) -> None:
    """One's own, or from a host that of a guest with no phone."""
    if draft.asker is None:
        raise Refusal("forbidden", "Check in first.")
    guest = draft.own_or_host(whose or draft.asker.id, "make a link for another guest")
    if guest.id != draft.asker.id and guest.devices:
        raise Refusal("forbidden", f"{guest.name} has a phone here. A new one can ask you to let it in.")
    kept = tuple(device for device in guest.devices if device == draft.device or not revoke)
    draft.change(guest.id, key=key, devices=kept)


def make_spare_key(draft: Draft, key: str) -> None:
    """For the server's owner: a new personal link for the first host, who may have nobody to let them back in."""
    draft.change(draft.night.hosts[0].id, key=key)


def recover(draft: Draft, key: str) -> None:
    guest = next((guest for guest in draft.night.guests.values() if guest.key == key), None)
    if guest is None:
        raise Refusal("forbidden", "This personal link no longer works. Ask the host to let you in instead.")
    if draft.asker != guest:
        _must_be_unused(draft)
        _add_phone(draft, guest)


def _add_phone(draft: Draft, guest: Guest) -> None:
    draft.change(guest.id, devices=(*guest.devices, draft.device)[-MOST_DEVICES:])
    _drop_knocks_of(draft, draft.device)


def _must_be_unused(draft: Draft) -> None:
    if draft.asker:
        raise Refusal("conflict", f"This phone is here as {draft.asker.name} already.")


def knock(draft: Draft, action: a.Knock) -> None:
    _must_be_unused(draft)
    asked = Knock(f"k{draft.moment.seq + 1}", draft.device, draft.guest(action.guest).id)
    others = (each for each in draft.night.knocks if each.device != draft.device)
    draft.tell(e.KnocksChanged((*others, asked)[-a.MOST_GUESTS :]))


def answer_knock(draft: Draft, action: a.AnswerKnock) -> None:
    asked = next((each for each in draft.night.knocks if each.id == action.knock), None)
    if not asked or action.admit or asked.device != draft.device:
        draft.must_be_host("let a phone in")
    if not asked:
        raise Refusal("stale", "That request has been answered or withdrawn.")
    _drop_knocks_of(draft, asked.device)
    if action.admit:
        # The old phone may be lost, so it and its link stop working; but not the one that says yes.
        kept = (device for device in draft.guest(asked.guest).devices if device == draft.device)
        draft.change(asked.guest, devices=(*kept, asked.device), key=None)


def _drop_knocks_of(draft: Draft, device: str) -> None:
    others = tuple(each for each in draft.night.knocks if each.device != device)
    if others != draft.night.knocks:
        draft.tell(e.KnocksChanged(others))
