"""Coming to the table: on one's own phone, on another's, or as a bot."""

from cantina.core.errors import Refusal
from cantina.core.inputs import name_key
from cantina.rooms import events as e
from cantina.rooms.commands import recovery, seating
from cantina.rooms.commands.seating import Guest
from cantina.rooms.decision import Draft
from cantina_engine.core.values import Level


def join(draft: Draft, guest: Guest, asker: Guest | None = None) -> None:
    """A device asks for a seat: its own if it has none, else one more to play on it.

    In a club's or a night's room, `asker` is the member whose device it is.
    """
    assert draft.device
    if asker:
        _recognise(draft, asker, asker.member == guest.member)
    table, me = draft.table, draft.asker
    own_seat = table.seat_of(me.id) if me else None
    if asker:
        is_me = asker.member == guest.member
    else:
        is_me = me is None or name_key(me.name) == name_key(guest.name) or own_seat is None
    if me and not is_me:
        if not any(name_key(table.names[kept]) == name_key(guest.name) for kept in table.seats_of(draft.device)):
            add_seat(draft, guest)
    elif me and own_seat is not None:
        if table.seats[own_seat].status == "left" and seating.joins_game(draft, own_seat):
            draft.tell(e.Seated(own_seat, me.id))
    else:
        _must_be_open(draft)
        if me and me.name != guest.name:
            draft.tell(e.Renamed(me.id, guest.name))
        seating.seat(draft, draft.asker or seating.arrive(draft, guest, devices=(draft.device,)))
    recovery.withdraw_knock(draft)
    if draft.table.host is None and draft.asker:
        draft.tell(e.HostChanged(draft.asker.id))


def _recognise(draft: Draft, member: Guest, is_sitting_down: bool) -> None:
    """A member's own device is theirs here too, and takes over from the phone that they were played on."""
    assert draft.device
    known, holder = seating.member_here(draft, member), draft.asker
    if holder and holder is not known:
        draft.tell(e.PhonesChanged(holder.id, tuple(d for d in holder.devices if d != draft.device), holder.keeper))
    if known is None:
        seating.arrive(draft, member, devices=(draft.device,))
    elif holder is not known:
        draft.tell(e.PhonesChanged(known.id, (*known.devices, draft.device)))
    elif known.keeper and is_sitting_down:
        draft.tell(e.PhonesChanged(known.id, known.devices))


def _must_be_open(draft: Draft) -> None:
    if draft.table.locked and not draft.table.is_host(draft.asker):
        raise Refusal("forbidden", "The host has locked this room. You can still watch.")


def add_seat(draft: Draft, guest: Guest) -> None:
    keeper = draft.must_be_here()
    _must_be_open(draft)
    known = seating.member_here(draft, guest)
    if known and draft.table.seat_of(known.id) is not None:
        raise Refusal("conflict", f"{known.name} has a seat already.")
    if known and known is not keeper:
        draft.tell(e.PhonesChanged(known.id, known.devices, keeper.id))
    seating.seat(draft, known or seating.arrive(draft, guest, keeper=keeper.id))


def add_bot(draft: Draft, level: Level) -> None:
    draft.must_be_host("add a bot")
    seating.seat(draft, seating.new_bot(draft, level))
