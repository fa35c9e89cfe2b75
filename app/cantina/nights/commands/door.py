"""Who is at the night: checking in, the host's list, and co-hosts."""

from cantina.access import devices
from cantina.core.errors import Refusal
from cantina.core.inputs import name_key
from cantina.nights import actions as a
from cantina.nights import events as e
from cantina.nights.commands import placing
from cantina.nights.commands.access import NightAccess
from cantina.nights.commands.membership import Members, ask_hosts
from cantina.nights.decision import NightDecision
from cantina.nights.model import Guest
from cantina_engine.core.text import t


def arrive(
    decision: NightDecision,
    name: str,
    member: str | None,
    *,
    phone: bool,
    host: bool = False,
    playing: bool = True,
    arrived: bool = True,
) -> None:
    night = decision.night
    if len(night.guests) >= a.MOST_GUESTS:
        raise Refusal("illegal", t("A night takes {most} guests at most.", most=a.MOST_GUESTS))
    _must_be_free(decision, name, member)
    phones = (decision.device,) if phone else ()
    guest = Guest(
        id=night.next_guest_id, name=name, devices=phones, member=member, host=host, playing=playing, arrived=arrived
    )
    decision.emit(e.Arrived(guest))
    placing.find_a_place(decision, guest.id)


def _must_be_free(decision: NightDecision, name: str, member: str | None, but: str | None = None) -> None:
    for other in decision.night.guests.values():
        if other.id != but and (name_key(other.name) == name_key(name) or (member and other.member == member)):
            message = t(
                "{name} is on the list already. For someone else of that name, add an initial.", name=other.name
            )
            raise Refusal("conflict", message, guest=other.id)


def check_in(decision: NightDecision, name: str, member: str | None) -> None:
    """`member` is whose phone this is in the night's club. That, and never the name, can make it a listed guest's."""
    if decision.asker:
        return
    listed = next((guest for guest in decision.night.guests.values() if member and guest.member == member), None)
    if listed:
        devices.sign_in(NightAccess(decision), listed, decision.device)
        placing.welcome(decision, listed.id)
        return
    decision.must_be_going()
    if decision.night.locked:
        raise Refusal("forbidden", t("The host has closed check-in. You can still watch."))
    arrive(decision, name, member, phone=True)
    devices.withdraw_knock(NightAccess(decision), decision.device)


def add_guests(decision: NightDecision, action: a.AddGuests, members: Members) -> None:
    decision.must_be_host(t("Only a host can add guests."))
    decision.must_be_going()
    for name in action.names:
        arrive(decision, name, members.get(name), phone=False, arrived=action.arrived)


def tick(decision: NightDecision, action: a.Tick) -> None:
    if action.paid is not None:
        decision.must_be_host(t("Only a host can say who has paid."))
    for each in action.guests:
        guest = decision.own_or_host(each, t("Only a host can say that another guest has arrived."))
        if action.paid is not None:
            decision.change(guest.id, paid=action.paid)
        if action.arrived:
            placing.welcome(decision, guest.id)
        elif action.arrived is False:
            if any(guest.id in sitting.guests for sitting in decision.night.sittings):
                raise Refusal("illegal", t("{name} has played already. Excuse them instead.", name=guest.name))
            placing.give_up_place(decision, guest.id)
            decision.change(guest.id, arrived=False)


def rename(decision: NightDecision, action: a.Rename, members: Members) -> None:
    guest = decision.own_or_host(action.guest, t("Only a host can rename another guest."))
    by_host = decision.asker is not None and decision.asker.host
    member = members.get(action.name) if by_host else None
    _must_be_free(decision, action.name, member, but=guest.id)
    decision.change(guest.id, name=action.name, member=member or guest.member)
    ask_hosts(decision, guest.id, members)


def remove(decision: NightDecision, action: a.Remove) -> None:
    guest = decision.own_or_host(action.guest, t("Only a host can remove another guest."))
    if guest.host:
        raise Refusal("illegal", t("{name} is a host.", name=guest.name))
    if any(guest.id in sitting.guests for sitting in decision.night.sittings):
        raise Refusal(
            "illegal", t("{name} has played, and stays in the standings. Excuse them instead.", name=guest.name)
        )
    if guest.paid and decision.night.plan.fee:
        raise Refusal("illegal", t("{name} has paid. Hand the fee back, and untick Paid first.", name=guest.name))
    placing.give_up_place(decision, guest.id)
    decision.emit(e.StruckOff(guest.id))


def make_host(decision: NightDecision, action: a.MakeHost) -> None:
    decision.must_be_host(t("Only a host can choose the hosts."))
    guest = decision.guest(action.guest)
    if action.host and not guest.devices:
        raise Refusal("illegal", t("{name} has no phone here, so cannot be a host.", name=guest.name))
    if not action.host and decision.night.hosts == [guest]:
        raise Refusal("illegal", t("A night needs a host. Make someone else one first."))
    decision.change(guest.id, host=action.host)


def lock(decision: NightDecision, locked: bool) -> None:
    decision.must_be_host(t("Only a host can close check-in.") if locked else t("Only a host can open check-in."))
    decision.emit(e.Locked(locked))
