"""Moving a seat to another device: by a personal link, or by knocking for the host's approval. Never by a name."""

from cantina.core.errors import Refusal
from cantina.rooms import actions as a
from cantina.rooms import events as e
from cantina.rooms.commands import seating
from cantina.rooms.decision import Draft
from cantina.rooms.model import Knock, Person

MOST_DEVICES = 8
MOST_KNOCKS = 12


def make_link(draft: Draft, seat: int | None, key: str, revoke: bool) -> None:
    _must_stand_alone(draft)
    person = draft.must_be_here()
    if seat is not None:
        if seat not in draft.table.seats_of(draft.device):
            raise Refusal("forbidden", "You can make a personal link only for a seat on this phone.")
        person = draft.table.players[seat]
    if revoke:
        seating.cancel_links(draft, person)
        this_one = tuple(device for device in person.devices if device == draft.device)
        draft.tell(e.PhonesChanged(person.id, this_one, person.keeper))
    draft.tell(e.LinkChanged(person.id, key))


def recover(draft: Draft, key: str) -> None:
    assert draft.device
    person = next((person for person in draft.table.people.values() if person.key == key), None)
    if person is None:
        raise Refusal("forbidden", "This personal link no longer works. Ask the host for your seat instead.")
    if draft.asker is not person:
        _free_device(draft, draft.device)
        draft.tell(e.PhonesChanged(person.id, (*person.devices, draft.device)[-MOST_DEVICES:]))
        withdraw_knock(draft)


def knock(draft: Draft, action: a.Knock) -> None:
    assert draft.device
    _must_stand_alone(draft)
    _must_be_unused(draft, draft.device)
    player = draft.player_in(action)
    if action.name:
        seating.must_be_transferable(draft, action.seat)
        seating.must_be_free(draft, action.name, but=player)
    else:
        _must_be_recoverable(draft, player)
    withdraw_knock(draft)
    draft.tell(*(e.KnockClosed(oldest.id) for oldest in draft.table.knocks[: 1 - MOST_KNOCKS]))
    draft.tell(e.Knocked(Knock(f"k{draft.moment.seq + 1}", draft.device, player.id, action.name)))


def withdraw_knock(draft: Draft) -> None:
    draft.tell(*(e.KnockClosed(each.id) for each in draft.table.knocks if each.device == draft.device))


def answer_knock(draft: Draft, action: a.AnswerKnock) -> None:
    asked = next((each for each in draft.table.knocks if each.id == action.knock), None)
    if asked is None or action.admit or asked.device != draft.device:
        draft.must_be_host("let someone into a seat")
    if asked is None:
        raise Refusal("stale", "That request has been answered or withdrawn.")
    draft.tell(e.KnockClosed(asked.id))
    if not action.admit:
        return
    player = draft.table.people[asked.player]
    _free_device(draft, asked.device)
    if asked.name is None:
        _must_be_recoverable(draft, player)
        # The old phone may be lost or stolen, so it and its links stop working.
        seating.cancel_links(draft, player)
        draft.tell(e.PhonesChanged(player.id, (asked.device,)))
        return
    seats = [number for number, seat in enumerate(draft.table.seats) if seat.player == player.id]
    if not seats:
        raise Refusal("stale", f"{player.name} no longer has a seat.")
    seating.hand_over(draft, seats[0], seating.arrive(draft, seating.Guest(asked.name), devices=(asked.device,)))


def _must_stand_alone(draft: Draft) -> None:
    if parent := draft.table.parent:
        raise Refusal("illegal", f"Seats here belong to the {parent.kind}. Get back in from its page.")


def _must_be_recoverable(draft: Draft, player: Person) -> None:
    if player.bot:
        raise Refusal("illegal", f"{player.name} is a bot. Give your own name to take its place.")
    if draft.table.seat_of(player.id) is None:
        raise Refusal("illegal", f"{player.name} no longer has a seat.")


def _must_be_unused(draft: Draft, device: str) -> None:
    owner = draft.table.owner(device)
    if owner and (draft.table.seats_of(device) or draft.table.is_host(owner)):
        raise Refusal("conflict", f"That phone is here as {owner.name} already.")


def _free_device(draft: Draft, device: str) -> None:
    _must_be_unused(draft, device)
    if owner := draft.table.owner(device):
        draft.tell(e.PhonesChanged(owner.id, tuple(other for other in owner.devices if other != device)))
