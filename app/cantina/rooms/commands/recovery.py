"""Moving a seat to another device: the rules of access, in a room's events."""

from collections.abc import Iterable, Mapping, Sequence

from cantina.access import devices, knocks, links
from cantina.access.interface import Access, Knock
from cantina.core.errors import Refusal
from cantina.rooms import actions as a
from cantina.rooms import events as e
from cantina.rooms import setup
from cantina.rooms.commands import seating
from cantina.rooms.decision import RoomDecision
from cantina.rooms.setup import Person
from cantina_engine.core.text import t


class RoomAccess(Access[RoomDecision, Person]):
    hosts_only = t("Only the host can let someone into a seat.")

    @property
    def people(self) -> Mapping[str, Person]:
        return self.decision.setup.people

    @property
    def knocks(self) -> Sequence[Knock]:
        return [Knock(each.id, each.device, each.player, each.name) for each in self.decision.setup.knocks]

    def owner(self, device: str) -> Person | None:
        return self.decision.setup.owner(device)

    def is_host(self, person: Person) -> bool:
        return self.decision.setup.is_host(person)

    def set_devices(self, person: Person, devices: tuple[str, ...]) -> None:
        self.decision.emit(e.PhonesChanged(person.id, devices, person.keeper))

    def set_key(self, person: Person, key: str | None) -> None:
        self.decision.emit(e.LinkChanged(person.id, key))

    def open_knock(self, knock: Knock) -> None:
        self.decision.emit(e.Knocked(setup.Knock(knock.id, knock.device, knock.person, knock.name)))

    def close_knocks(self, ids: Sequence[str]) -> None:
        self.decision.emit(*map(e.KnockClosed, ids))

    def takes_part(self, person: Person) -> bool:
        return not self.decision.setup.attendants.isdisjoint(person.devices)

    def carried_by(self, person: Person) -> Iterable[Person]:
        return self.decision.setup.kept_by(person)

    def must_be_reachable(self, person: Person) -> None:
        if person.bot:
            raise Refusal("illegal", t("{name} is a bot. Give your own name to take its place.", name=person.name))
        if self.decision.setup.seat_of(person.id) is None:
            raise Refusal("illegal", t("{name} no longer has a seat.", name=person.name))

    def signed_in(self, person: Person, device: str) -> None:
        if person.keeper:
            self.decision.emit(e.PhonesChanged(person.id, person.devices, keeper=None))

    def replace_person(self, knock: Knock) -> None:
        decision = self.decision
        seats = [number for number, seat in enumerate(decision.setup.seats) if seat.player == knock.person]
        if not seats:
            raise Refusal("stale", t("{name} no longer has a seat.", name=self.people[knock.person].name))
        heir = seating.arrive(decision, seating.JoinRequest(knock.name or ""), devices=(knock.device,))
        seating.hand_over(decision, seats[0], heir)


def make_link(decision: RoomDecision, seat: int | None, key: str, revoke: bool) -> None:
    _must_stand_alone(decision)
    person = decision.must_be_here()
    if seat is not None:
        if seat not in decision.setup.seats_of(decision.device):
            raise Refusal("forbidden", t("You can make a personal link only for a seat on this phone."))
        person = decision.setup.players[seat]
    links.make(RoomAccess(decision), person, key, revoke)


def make_hosts_link(decision: RoomDecision, key: str) -> None:
    """For the server's owner, since a lone host has nobody to let them back in."""
    _must_stand_alone(decision)
    links.make(RoomAccess(decision), decision.setup.people[decision.setup.host or ""], key)


def recover(decision: RoomDecision, key: str) -> None:
    links.follow(RoomAccess(decision), key)


def knock(decision: RoomDecision, action: a.Knock) -> None:
    _must_stand_alone(decision)
    player = decision.player_in(action)
    knocks.knock(RoomAccess(decision), player, action.name)
    if action.name:
        seating.must_be_transferable(decision, action.seat)
        seating.must_be_free(decision, action.name, but=player)


def withdraw_knock(decision: RoomDecision) -> None:
    devices.withdraw_knock(RoomAccess(decision), decision.device)


def answer_knock(decision: RoomDecision, action: a.AnswerKnock) -> None:
    knocks.answer(RoomAccess(decision), action.knock, action.admit, action.sign_out)


def _must_stand_alone(decision: RoomDecision) -> None:
    if parent := decision.setup.parent:
        why = parent.message(
            club=t("Seats here belong to the club. Get back in from its page."),
            night=t("Seats here belong to the night. Get back in from its page."),
        )
        raise Refusal("illegal", why)
