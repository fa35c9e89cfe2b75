"""Getting in: by the invite link, the read-only link, a personal link, an admin's approval, or an admin link."""

import hmac
from dataclasses import dataclass
from typing import Literal

from cantina.access import devices, knocks, links
from cantina.clubs import events as e
from cantina.clubs.commands import membership
from cantina.clubs.commands.access import ClubAccess
from cantina.clubs.decision import ClubDecision
from cantina.clubs.model import Member, People, Rescue
from cantina.core import tokens
from cantina.core.clock import DAY
from cantina.core.errors import Refusal
from cantina_engine.core.text import t

MOST_VIEWERS = 200
RESCUE_LASTS = DAY

Way = Literal["invite", "view", "personal", "admin"]


@dataclass(frozen=True, slots=True, repr=False)
class Door:
    """One club's links. The shared ones are derived, so they can be shown again without being stored."""

    server_key: str
    club: str

    def secret(self, people: People, link: e.SharedLink) -> str:
        return tokens.derived_token(self.server_key, "club", self.club, link, str(people.replacements.get(link, 0)))

    def way(self, people: People, secret: str, device: str | None, now: int) -> tuple[Way, Member | None]:
        """Which link a secret is from, and whose if it is a personal one."""
        key = tokens.digest(secret)
        if people.rescue and people.rescue.key == key and now < people.rescue.lapses_at:
            return "admin", None
        if (owner := people.owners.get(device)) and owner.retired:
            raise Refusal(
                "forbidden", t("{name} is no longer in this club. An admin can bring you back.", name=owner.name)
            )
        shared: tuple[e.SharedLink, ...] = ("invite", "view")
        for link in shared:
            if hmac.compare_digest(key, tokens.digest(self.secret(people, link))):
                return link, None
        if member := links.holder(people.active, key):
            return "personal", member
        raise Refusal("forbidden", t("This link no longer works, or is not whole. Ask a member for a new one."))


def enter(decision: ClubDecision, door: Door, secret: str, member_id: str | None, name: str | None) -> None:
    """With an invite or an admin link, as the member with that id, or as a new one with that name."""
    people, device = decision.people, decision.device
    way, _ = door.way(people, secret, device, decision.moment.now)
    if way == "personal":
        links.follow(ClubAccess(decision), tokens.digest(secret))
    elif way == "view":
        admit_viewer(decision, device)
    elif way == "admin":
        member = _chosen(decision, member_id, name)
        decision.amend(member, admin=True, retired=False)
        decision.emit(e.RescueChanged(None))
        devices.sign_in(ClubAccess(decision), member, device)
    else:
        _claim(decision, member_id, name)
    if (was := people.owners.get(device)) and was.admin:
        # Such as an admin who opens the personal link that they made for somebody else.
        membership.must_keep_an_admin(decision)


def _chosen(decision: ClubDecision, member_id: str | None, name: str | None) -> Member:
    if member_id is not None and name is None:
        return decision.people.member(member_id)
    if name is not None and member_id is None:
        return membership.enrol(decision, name)
    raise Refusal("malformed", t("Say who you are: give either “member”, an id from the roster, or a new “name”."))


def _claim(decision: ClubDecision, member_id: str | None, name: str | None) -> None:
    access = ClubAccess(decision)
    owner = access.owner(decision.device)
    if owner and (owner.id == decision.people.known_as(member_id or "") or owner is decision.people.named(name or "")):
        return
    devices.must_be_unused(access, decision.device)
    member = _chosen(decision, member_id, name)
    access.must_be_reachable(member)
    if decision.people.is_claimed(member):
        knocks.knock(access, member)
    else:
        devices.sign_in(access, member, decision.device)


def admit_viewer(decision: ClubDecision, device: str) -> None:
    if device not in decision.people.devices:
        dismiss_viewers(decision, decision.people.viewers[: 1 - MOST_VIEWERS])
        decision.emit(e.ViewerCame(device))


def dismiss_viewers(decision: ClubDecision, viewers: tuple[str, ...]) -> None:
    if viewers:
        decision.emit(e.ViewersLeft(viewers))


def answer_knock(decision: ClubDecision, knock: str, admit: bool, sign_out: bool) -> None:
    knocks.answer(ClubAccess(decision), knock, admit, sign_out)


def replace_link(decision: ClubDecision, link: e.SharedLink) -> None:
    """Members stay. Those who only knocked, or only look, go with the link that brought them."""
    decision.admin(t("Only an admin can replace a link."))
    decision.emit(e.LinkReplaced(link))
    if link == "view":
        dismiss_viewers(decision, decision.people.viewers)
    else:
        decision.emit(*(e.KnockClosed(knock.id) for knock in decision.people.knocks))


def make_personal_link(decision: ClubDecision, member_id: str, key: str, revoke: bool) -> None:
    otherwise = t("Only an admin can make another member’s personal link.")
    member = membership.self_or_admin(decision, member_id, otherwise)
    if member.retired:
        raise Refusal("illegal", t("{name} is retired. Bring them back first.", name=member.name))
    links.make(ClubAccess(decision), member, key, revoke)


def sign_out(decision: ClubDecision, member_id: str) -> None:
    member = membership.self_or_admin(decision, member_id, t("Only an admin can sign out another member’s phones."))
    devices.sign_out(ClubAccess(decision), member)


def make_admin_link(decision: ClubDecision, key: str) -> None:
    decision.emit(e.RescueChanged(Rescue(key, decision.moment.now + RESCUE_LASTS)))
