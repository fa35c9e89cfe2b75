"""The rules of access, in a club's events."""

from collections.abc import Mapping, Sequence

from cantina.access.interface import Access, Knock
from cantina.clubs import events as e
from cantina.clubs import model
from cantina.clubs.decision import ClubDecision
from cantina.clubs.model import Member
from cantina.core.errors import Refusal
from cantina_engine.core.text import t


class ClubAccess(Access[ClubDecision, Member]):
    hosts_only = t("Only an admin can let somebody in under a name that is taken.")
    links_switch_person = True

    @property
    def people(self) -> Mapping[str, Member]:
        return self.decision.people.members

    @property
    def knocks(self) -> Sequence[Knock]:
        return [Knock(each.id, each.device, each.member) for each in self.decision.people.knocks]

    def owner(self, device: str) -> Member | None:
        return self.decision.people.owners.get(device)

    def is_host(self, person: Member) -> bool:
        return person.admin

    def set_devices(self, person: Member, devices: tuple[str, ...]) -> None:
        self.decision.amend(person, devices=devices)

    def set_key(self, person: Member, key: str | None) -> None:
        self.decision.amend(person, key=key)

    def open_knock(self, knock: Knock) -> None:
        self.decision.emit(e.Knocked(model.Knock(knock.id, knock.device, knock.person)))

    def close_knocks(self, ids: Sequence[str]) -> None:
        self.decision.emit(*map(e.KnockClosed, ids))

    def must_be_reachable(self, person: Member) -> None:
        if person.retired:
            raise Refusal("forbidden", t("{name} is retired. An admin can bring them back.", name=person.name))

    def signed_in(self, person: Member, device: str) -> None:
        if device in self.decision.people.viewers:
            self.decision.emit(e.ViewersLeft((device,)))
