"""Coming to the table: on one's own phone, on another's, or as a bot."""

from cantina.core.errors import Refusal
from cantina.core.inputs import name_key
from cantina.rooms import events as e
from cantina.rooms.commands import recovery, seating
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.decision import RoomDecision
from cantina_engine.core.text import t
from cantina_engine.core.values import Level


def join(decision: RoomDecision, request: JoinRequest, asker: JoinRequest | None = None) -> None:
    """A device asks for a seat: its own if it has none, else one more to play on it.

    In a club's or a night's room, `asker` is the member whose device it is.
    """
    if asker:
        _recognise(decision, asker, asker.member == request.member)
    setup, me = decision.setup, decision.asker
    own_seat = setup.seat_of(me.id) if me else None
    if asker:
        is_me = asker.member == request.member
    else:
        is_me = me is None or name_key(me.name) == name_key(request.name) or own_seat is None
    if me and not is_me:
        if not any(name_key(setup.names[kept]) == name_key(request.name) for kept in setup.seats_of(decision.device)):
            add_seat(decision, request)
    elif me and own_seat is not None:
        if setup.seats[own_seat].status == "left" and seating.joins_game(decision, own_seat):
            decision.emit(e.Seated(own_seat, me.id))
    else:
        _must_be_open(decision)
        if me and me.name != request.name:
            decision.emit(e.Renamed(me.id, request.name))
        if not me and (back := seating.known_here(decision, request)):
            decision.emit(e.PhonesChanged(back.id, (decision.device,)))
        seating.seat(decision, decision.asker or seating.arrive(decision, request, devices=(decision.device,)))
    recovery.withdraw_knock(decision)
    if decision.setup.host is None and decision.asker:
        decision.emit(e.HostChanged(decision.asker.id))


def _recognise(decision: RoomDecision, member: JoinRequest, is_sitting_down: bool) -> None:
    """A member's own device is theirs here too, and takes over from the phone that they were played on."""
    known, holder = seating.member_here(decision, member), decision.asker
    if holder and holder is not known:
        decision.emit(
            e.PhonesChanged(holder.id, tuple(d for d in holder.devices if d != decision.device), holder.keeper)
        )
    if known is None:
        seating.arrive(decision, member, devices=(decision.device,))
    elif holder is not known:
        decision.emit(e.PhonesChanged(known.id, (*known.devices, decision.device)))
    elif known.keeper and is_sitting_down:
        decision.emit(e.PhonesChanged(known.id, known.devices))


def _must_be_open(decision: RoomDecision) -> None:
    if decision.setup.locked and not decision.setup.is_host(decision.asker):
        raise Refusal("forbidden", t("The host has locked this room. You can still watch."))


def add_seat(decision: RoomDecision, request: JoinRequest) -> None:
    keeper = decision.must_be_here()
    _must_be_open(decision)
    known = seating.known_here(decision, request)
    if known and decision.setup.seat_of(known.id) is not None:
        raise Refusal("conflict", t("{name} has a seat already.", name=known.name))
    if known and known is not keeper:
        decision.emit(e.PhonesChanged(known.id, known.devices, keeper.id))
    seating.seat(decision, known or seating.arrive(decision, request, keeper=keeper.id))


def add_bot(decision: RoomDecision, level: Level) -> None:
    decision.must_be_host(t("Only the host can add a bot."))
    seating.seat(decision, seating.new_bot(decision, level))
