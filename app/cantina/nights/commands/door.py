"""Who is at the night: checking in, the host's list, co-hosts, and getting back in on another phone."""

from collections.abc import Mapping, Sequence

from cantina.core.errors import Refusal
from cantina.core.inputs import name_key
from cantina.nights import actions as a
from cantina.nights import events as e
from cantina.nights.commands import placing
from cantina.nights.decision import NightDecision
from cantina.nights.model import Guest, Knock
from cantina.rooms.commands.recovery import MOST_DEVICES

Members = Mapping[str, str]
"""The club's member id for each name that is a member's."""


def arrive(
    decision: NightDecision, name: str, member: str | None, *, phone: bool, host: bool = False, playing: bool = True
) -> None:
    night = decision.night
    if len(night.guests) >= a.MOST_GUESTS:
        raise Refusal("illegal", f"A night takes {a.MOST_GUESTS} guests at most.")
    _must_be_free(decision, name, member)
    devices = (decision.device,) if phone else ()
    guest = Guest(id=f"g{night.arrivals + 1}", name=name, devices=devices, member=member, host=host, playing=playing)
    decision.emit(e.Arrived(guest))
    placing.find_a_place(decision, guest.id)


def _must_be_free(decision: NightDecision, name: str, member: str | None, but: str | None = None) -> None:
    for other in decision.night.guests.values():
        if other.id != but and (name_key(other.name) == name_key(name) or (member and other.member == member)):
            message = f"{other.name} is on the list already. For someone else of that name, add an initial."
            raise Refusal("conflict", message, guest=other.id)


def check_in(decision: NightDecision, name: str, member: str | None) -> None:
    """`member` is whose phone this is in the night's club. That, and never the name, can make it a listed guest's."""
    if decision.asker:
        return
    listed = next((guest for guest in decision.night.guests.values() if member and guest.member == member), None)
    if listed:
        _add_phone(decision, listed)
        return
    decision.must_be_going()
    if decision.night.locked:
        raise Refusal("forbidden", "The host has closed check-in. You can still watch.")
    arrive(decision, name, member, phone=True)
    _drop_knocks_of(decision, decision.device)


def add_guests(decision: NightDecision, names: Sequence[str], members: Members) -> None:
    decision.must_be_host("add guests")
    decision.must_be_going()
    for name in names:
        arrive(decision, name, members.get(name), phone=False)


def rename(decision: NightDecision, action: a.Rename, members: Members) -> None:
    guest = decision.own_or_host(action.guest, "rename another guest")
    member = members.get(action.name) if decision.asker and decision.asker.host else None
    _must_be_free(decision, action.name, member, but=guest.id)
    decision.change(guest.id, name=action.name, member=member or guest.member)


def remove(decision: NightDecision, action: a.Remove) -> None:
    guest = decision.own_or_host(action.guest, "remove another guest")
    if guest.host:
        raise Refusal("illegal", f"{guest.name} is a host.")
    if any(guest.id in table.guests for table in decision.night.started_tables()):
        raise Refusal("illegal", f"{guest.name} has played, and stays in the standings. Excuse them instead.")
    placing.give_up_place(decision, guest.id)
    decision.emit(e.StruckOff(guest.id))


def make_host(decision: NightDecision, action: a.MakeHost) -> None:
    decision.must_be_host("choose the hosts")
    guest = decision.guest(action.guest)
    if action.host and not guest.devices:
        raise Refusal("illegal", f"{guest.name} has no phone here, so cannot be a host.")
    if not action.host and decision.night.hosts == [guest]:
        raise Refusal("illegal", "A night needs a host. Make someone else one first.")
    decision.change(guest.id, host=action.host)


def lock(decision: NightDecision, locked: bool) -> None:
    decision.must_be_host("close check-in" if locked else "open check-in")
    decision.emit(e.Locked(locked))


def make_link(decision: NightDecision, whose: str | None, key: str, revoke: bool) -> None:
    """One's own, or from a host that of a guest with no phone."""
    if decision.asker is None:
        raise Refusal("forbidden", "Check in first.")
    guest = decision.own_or_host(whose or decision.asker.id, "make a link for another guest")
    if guest.id != decision.asker.id and guest.devices:
        raise Refusal("forbidden", f"{guest.name} has a phone here. A new one can ask you to let it in.")
    kept = tuple(device for device in guest.devices if device == decision.device or not revoke)
    decision.change(guest.id, key=key, devices=kept)


def make_spare_key(decision: NightDecision, key: str) -> None:
    """For the server's owner: a new personal link for the first host, who may have nobody to let them back in."""
    decision.change(decision.night.hosts[0].id, key=key)


def recover(decision: NightDecision, key: str) -> None:
    guest = next((guest for guest in decision.night.guests.values() if guest.key == key), None)
    if guest is None:
        raise Refusal("forbidden", "This personal link no longer works. Ask the host to let you in instead.")
    if decision.asker != guest:
        _must_be_unused(decision)
        _add_phone(decision, guest)


def _add_phone(decision: NightDecision, guest: Guest) -> None:
    decision.change(guest.id, devices=(*guest.devices, decision.device)[-MOST_DEVICES:])
    _drop_knocks_of(decision, decision.device)


def _must_be_unused(decision: NightDecision) -> None:
    if decision.asker:
        raise Refusal("conflict", f"This phone is here as {decision.asker.name} already.")


def knock(decision: NightDecision, action: a.Knock) -> None:
    _must_be_unused(decision)
    asked = Knock(f"k{decision.moment.seq + 1}", decision.device, decision.guest(action.guest).id)
    others = (each for each in decision.night.knocks if each.device != decision.device)
    decision.emit(e.KnocksChanged((*others, asked)[-a.MOST_GUESTS :]))


def answer_knock(decision: NightDecision, action: a.AnswerKnock) -> None:
    asked = next((each for each in decision.night.knocks if each.id == action.knock), None)
    if not asked or action.admit or asked.device != decision.device:
        decision.must_be_host("let a phone in")
    if not asked:
        raise Refusal("stale", "That request has been answered or withdrawn.")
    _drop_knocks_of(decision, asked.device)
    if action.admit:
        # The old phone may be lost, so it and its link stop working; but not the one that says yes.
        kept = (device for device in decision.guest(asked.guest).devices if device == decision.device)
        decision.change(asked.guest, devices=(*kept, asked.device), key=None)


def _drop_knocks_of(decision: NightDecision, device: str) -> None:
    others = tuple(each for each in decision.night.knocks if each.device != device)
    if others != decision.night.knocks:
        decision.emit(e.KnocksChanged(others))
