"""Moving a seat to another device: by a personal link, or by knocking for the host's approval. Never by a name."""

from cantina.core.errors import Refusal
from cantina.rooms import actions as a
from cantina.rooms import events as e
from cantina.rooms.commands import seating
from cantina.rooms.decision import RoomDecision
from cantina.rooms.model import Knock, Person
from cantina_engine.core.text import t

MOST_DEVICES = 8
MOST_KNOCKS = 12


def make_link(decision: RoomDecision, seat: int | None, key: str, revoke: bool) -> None:
    _must_stand_alone(decision)
    person = decision.must_be_here()
    if seat is not None:
        if seat not in decision.setup.seats_of(decision.device):
            raise Refusal("forbidden", t("You can make a personal link only for a seat on this phone."))
        person = decision.setup.players[seat]
    if revoke:
        seating.cancel_links(decision, person)
        this_one = tuple(device for device in person.devices if device == decision.device)
        decision.emit(e.PhonesChanged(person.id, this_one, person.keeper))
    decision.emit(e.LinkChanged(person.id, key))


def recover(decision: RoomDecision, key: str) -> None:
    person = next((person for person in decision.setup.people.values() if person.key == key), None)
    if person is None:
        raise Refusal("forbidden", t("This personal link no longer works. Ask the host for your seat instead."))
    if decision.asker is not person:
        _free_device(decision, decision.device)
        decision.emit(e.PhonesChanged(person.id, (*person.devices, decision.device)[-MOST_DEVICES:]))
        withdraw_knock(decision)


def knock(decision: RoomDecision, action: a.Knock) -> None:
    _must_stand_alone(decision)
    _must_be_unused(decision, decision.device)
    player = decision.player_in(action)
    if action.name:
        seating.must_be_transferable(decision, action.seat)
        seating.must_be_free(decision, action.name, but=player)
    else:
        _must_be_recoverable(decision, player)
    withdraw_knock(decision)
    decision.emit(*(e.KnockClosed(oldest.id) for oldest in decision.setup.knocks[: 1 - MOST_KNOCKS]))
    decision.emit(e.Knocked(Knock(f"k{decision.moment.seq + 1}", decision.device, player.id, action.name)))


def withdraw_knock(decision: RoomDecision) -> None:
    decision.emit(*(e.KnockClosed(each.id) for each in decision.setup.knocks if each.device == decision.device))


def answer_knock(decision: RoomDecision, action: a.AnswerKnock) -> None:
    asked = next((each for each in decision.setup.knocks if each.id == action.knock), None)
    if asked is None or action.admit or asked.device != decision.device:
        decision.must_be_host(t("Only the host can let someone into a seat."))
    if asked is None:
        raise Refusal("stale", t("That request has been answered or withdrawn."))
    decision.emit(e.KnockClosed(asked.id))
    if not action.admit:
        return
    player = decision.setup.people[asked.player]
    _free_device(decision, asked.device)
    if asked.name is None:
        _must_be_recoverable(decision, player)
        # The old phone may be lost or stolen, so it and its links stop working.
        seating.cancel_links(decision, player)
        decision.emit(e.PhonesChanged(player.id, (asked.device,)))
        return
    seats = [number for number, seat in enumerate(decision.setup.seats) if seat.player == player.id]
    if not seats:
        raise Refusal("stale", t("{name} no longer has a seat.", name=player.name))
    seating.hand_over(
        decision, seats[0], seating.arrive(decision, seating.JoinRequest(asked.name), devices=(asked.device,))
    )


def _must_stand_alone(decision: RoomDecision) -> None:
    if parent := decision.setup.parent:
        why = parent.message(
            club=t("Seats here belong to the club. Get back in from its page."),
            night=t("Seats here belong to the night. Get back in from its page."),
        )
        raise Refusal("illegal", why)


def _must_be_recoverable(decision: RoomDecision, player: Person) -> None:
    if player.bot:
        raise Refusal("illegal", t("{name} is a bot. Give your own name to take its place.", name=player.name))
    if decision.setup.seat_of(player.id) is None:
        raise Refusal("illegal", t("{name} no longer has a seat.", name=player.name))


def _must_be_unused(decision: RoomDecision, device: str) -> None:
    owner = decision.setup.owner(device)
    if owner and (decision.setup.seats_of(device) or decision.setup.is_host(owner)):
        raise Refusal("conflict", t("That phone is here as {name} already.", name=owner.name))


def _free_device(decision: RoomDecision, device: str) -> None:
    _must_be_unused(decision, device)
    if owner := decision.setup.owner(device):
        decision.emit(e.PhonesChanged(owner.id, tuple(other for other in owner.devices if other != device)))
