"""Getting back in on another phone: the rules of access, in a night's events."""

from collections.abc import Mapping, Sequence

from cantina.access import knocks, links
from cantina.access.interface import Access, Knock
from cantina.core.errors import Refusal
from cantina.nights import actions as a
from cantina.nights import events as e
from cantina.nights import model
from cantina.nights.commands.placing import welcome
from cantina.nights.decision import NightDecision
from cantina.nights.model import Guest
from cantina_engine.core.text import t


class NightAccess(Access[NightDecision, Guest]):
    hosts_only = t("Only a host can let a phone in.")

    @property
    def people(self) -> Mapping[str, Guest]:
        return self.decision.night.guests

    @property
    def knocks(self) -> Sequence[Knock]:
        return [Knock(each.id, each.device, each.guest) for each in self.decision.night.knocks]

    def owner(self, device: str) -> Guest | None:
        return self.decision.night.owner(device)

    def is_host(self, person: Guest) -> bool:
        return person.host

    def set_devices(self, person: Guest, devices: tuple[str, ...]) -> None:
        self.decision.change(person.id, devices=devices)

    def set_key(self, person: Guest, key: str | None) -> None:
        self.decision.change(person.id, key=key)

    def open_knock(self, knock: Knock) -> None:
        opened = model.Knock(knock.id, knock.device, knock.person)
        self.decision.emit(e.KnocksChanged((*self.decision.night.knocks, opened)))

    def close_knocks(self, ids: Sequence[str]) -> None:
        self.decision.emit(e.KnocksChanged(tuple(each for each in self.decision.night.knocks if each.id not in ids)))


def make_link(decision: NightDecision, whose: str | None, key: str, revoke: bool) -> None:
    """One's own, or from a host that of a guest with no phone."""
    asker = decision.asker
    if asker is None:
        raise Refusal("forbidden", t("Check in first."))
    if whose not in (None, asker.id) and not asker.host:
        raise Refusal("forbidden", t("Only a host can make a link for another guest."))
    guest = decision.guest(whose or asker.id)
    if guest.id != asker.id and guest.devices:
        raise Refusal("forbidden", t("{name} has a phone here. A new one can ask you to let it in.", name=guest.name))
    links.make(NightAccess(decision), guest, key, revoke)


def make_hosts_link(decision: NightDecision, key: str) -> None:
    """For the server's owner, since a lone host has nobody to let them back in."""
    links.make(NightAccess(decision), decision.night.hosts[0], key)


def recover(decision: NightDecision, key: str) -> None:
    links.follow(NightAccess(decision), key)


def knock(decision: NightDecision, action: a.Knock) -> None:
    knocks.knock(NightAccess(decision), decision.guest(action.guest))


def answer_knock(decision: NightDecision, action: a.AnswerKnock) -> None:
    asked = [each.guest for each in decision.night.knocks if each.id == action.knock]
    knocks.answer(NightAccess(decision), action.knock, action.admit, action.sign_out)
    if action.admit and asked:
        welcome(decision, asked[0])
