"""Getting in: by the invite link, the read-only link, a personal link, an admin's approval, or an admin link."""

import hmac
from dataclasses import dataclass
from typing import Literal

from cantina.clubs import events as e
from cantina.clubs.commands import membership
from cantina.clubs.decision import ClubDecision
from cantina.clubs.model import Knock, Member, People, Rescue
from cantina.core import tokens
from cantina.core.clock import DAY
from cantina.core.errors import Refusal

MOST_KNOCKS = 20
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
            raise Refusal("forbidden", f"{owner.name} is no longer in this club. An admin can bring you back.")
        shared: tuple[e.SharedLink, ...] = ("invite", "view")
        for link in shared:
            if hmac.compare_digest(key, tokens.digest(self.secret(people, link))):
                return link, None
        if member := next((member for member in people.active if member.key == key), None):
            return "personal", member
        raise Refusal("forbidden", "This link no longer works, or is not whole. Ask a member for a new one.")


def enter(decision: ClubDecision, door: Door, secret: str, member_id: str | None, name: str | None) -> None:
    """With an invite or an admin link, as the member with that id, or as a new one with that name."""
    people, device = decision.people, decision.device
    way, member = door.way(people, secret, device, decision.moment.now)
    if member:
        _sign_in(decision, member, device)
    elif way == "view":
        if device not in people.devices:
            _dismiss_viewers(decision, people.viewers[: 1 - MOST_VIEWERS])
            decision.emit(e.ViewerCame(device))
    elif way == "admin":
        member = _chosen(decision, member_id, name)
        decision.amend(member, admin=True, retired=False)
        decision.emit(e.RescueChanged(None))
        _sign_in(decision, member, device)
    else:
        _claim(decision, member_id, name)


def _chosen(decision: ClubDecision, member_id: str | None, name: str | None) -> Member:
    if member_id is not None and name is None:
        return decision.people.member(member_id)
    if name is not None and member_id is None:
        return membership.enrol(decision, name)
    raise Refusal("malformed", "Say who you are: give either “member”, an id from the roster, or a new “name”.")


def _claim(decision: ClubDecision, member_id: str | None, name: str | None) -> None:
    if owner := decision.people.owners.get(decision.device):
        if owner.id == member_id or owner is decision.people.named(name or ""):
            return
        raise Refusal("conflict", f"This phone is in the club as {owner.name} already.")
    member = _chosen(decision, member_id, name)
    if member.retired:
        raise Refusal("forbidden", f"{member.name} is retired. An admin can bring them back.")
    if not member.claimed:
        _sign_in(decision, member, decision.device)
        return
    _withdraw_knock(decision, decision.device)
    decision.emit(*(e.KnockClosed(oldest.id) for oldest in decision.people.knocks[: 1 - MOST_KNOCKS]))
    decision.emit(e.Knocked(Knock(f"k{decision.moment.seq + 1}", decision.device, member.id)))


def _sign_in(decision: ClubDecision, member: Member, device: str) -> None:
    if owner := decision.people.owners.get(device):
        if owner.id == member.id:
            return
        decision.amend(owner, devices=tuple(other for other in owner.devices if other != device))
    decision.amend(member, devices=(*member.devices, device)[-membership.MOST_DEVICES :])
    _withdraw_knock(decision, device)
    if device in decision.people.viewers:
        _dismiss_viewers(decision, (device,))
    if owner and owner.admin:
        # Such as an admin who opens the personal link that they made for somebody else.
        membership.must_keep_an_admin(decision)


def _withdraw_knock(decision: ClubDecision, device: str) -> None:
    decision.emit(*(e.KnockClosed(knock.id) for knock in decision.people.knocks if knock.device == device))


def _dismiss_viewers(decision: ClubDecision, devices: tuple[str, ...]) -> None:
    if devices:
        decision.emit(e.ViewersLeft(devices))


def answer_knock(decision: ClubDecision, knock_id: str, admit: bool) -> None:
    decision.admin("let somebody in under a name that is taken")
    knock = next((each for each in decision.people.knocks if each.id == knock_id), None)
    if knock is None:
        raise Refusal("stale", "That request has been answered or withdrawn.")
    decision.emit(e.KnockClosed(knock.id))
    if admit:
        _sign_in(decision, decision.people.member(knock.member), knock.device)


def replace_link(decision: ClubDecision, link: e.SharedLink) -> None:
    """Members stay. Those who only knocked, or only look, go with the link that brought them."""
    decision.admin("replace a link")
    decision.emit(e.LinkReplaced(link))
    if link == "view":
        _dismiss_viewers(decision, decision.people.viewers)
    else:
        decision.emit(*(e.KnockClosed(knock.id) for knock in decision.people.knocks))


def make_personal_link(decision: ClubDecision, member_id: str, key: str) -> None:
    member = membership.self_or_admin(decision, member_id, "make another member’s personal link")
    if member.retired:
        raise Refusal("illegal", f"{member.name} is retired. Bring them back first.")
    decision.amend(member, key=key)


def sign_out(decision: ClubDecision, member_id: str) -> None:
    """End a member's personal link, and all their devices but the one that asks."""
    member = membership.self_or_admin(decision, member_id, "sign out another member’s phones")
    decision.amend(member, key=None, devices=tuple(device for device in member.devices if device == decision.device))


def make_admin_link(decision: ClubDecision, key: str) -> None:
    decision.emit(e.RescueChanged(Rescue(key, decision.moment.now + RESCUE_LASTS)))
