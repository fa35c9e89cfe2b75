"""The roster: adding, renaming, merging and retiring members, and making admins."""

from collections.abc import Iterable

from cantina.access import knocks
from cantina.access.devices import MOST_DEVICES
from cantina.clubs import events as e
from cantina.clubs.commands.access import ClubAccess
from cantina.clubs.decision import ClubDecision
from cantina.clubs.model import Member
from cantina.core.errors import Refusal
from cantina.core.settling import settle
from cantina_engine.core.text import t

MOST_MEMBERS = 200


def enrol(decision: ClubDecision, name: str) -> Member:
    people = decision.people
    _must_be_free(decision, name)
    if len(people.members) >= MOST_MEMBERS:
        raise Refusal(
            "illegal", t("A club holds {most} members at most. Merge some, or start another club.", most=MOST_MEMBERS)
        )
    before = len(people.members) + len(people.aliases)
    member = Member(id=f"m{before + 1}", name=name, colour=before)
    decision.emit(e.Enrolled(member))
    return member


def add(decision: ClubDecision, names: Iterable[str]) -> None:
    decision.writer()
    for name in names:
        enrol(decision, name)


def _must_be_free(decision: ClubDecision, name: str, but: Member | None = None) -> None:
    if (holder := decision.people.named(name)) and holder != but:
        if holder.retired:
            raise Refusal("conflict", t("{name} is a retired member. An admin can bring them back.", name=holder.name))
        raise Refusal(
            "conflict", t("{name} is on the roster already. For a second one, add an initial.", name=holder.name)
        )


def self_or_admin(decision: ClubDecision, member_id: str, otherwise: str) -> Member:
    asker, member = decision.writer(), decision.people.member(member_id)
    if asker is not member:
        decision.admin(otherwise)
    return member


def rename(decision: ClubDecision, member_id: str, name: str) -> None:
    member = self_or_admin(decision, member_id, t("Only an admin can rename another member."))
    _must_be_free(decision, name, but=member)
    decision.amend(member, name=name)


def set_pay_link(decision: ClubDecision, member_id: str, link: str | None) -> None:
    """An admin can take one away, but nobody can send another member's money elsewhere."""
    member = self_or_admin(decision, member_id, t("Only a member can set their own payment link."))
    if link and member is not decision.writer():
        raise Refusal("forbidden", t("Only a member can set their own payment link."))
    decision.amend(member, pay_link=link)


def set_admin(decision: ClubDecision, member_id: str, admin: bool) -> None:
    decision.admin(t("Only an admin can choose the admins."))
    member = decision.people.member(member_id)
    if admin and member.retired:
        raise Refusal("illegal", t("{name} is retired, so cannot be an admin.", name=member.name))
    if admin and not member.devices:
        raise Refusal("illegal", t("{name} has not joined on a phone yet, so cannot be an admin.", name=member.name))
    decision.amend(member, admin=admin)
    must_keep_an_admin(decision)


def set_retired(decision: ClubDecision, member_id: str, retired: bool) -> None:
    """Their balance stays, and is settled like any other."""
    member = self_or_admin(decision, member_id, t("Only an admin can retire another member, or bring one back."))
    if retired:
        decision.amend(member, retired=True, admin=False, key=None)
        knocks.close_for(ClubAccess(decision), member)
        must_keep_an_admin(decision)
    else:
        decision.amend(member, retired=False)


def merge(decision: ClubDecision, member_id: str, into_id: str) -> None:
    """One person under two names. Old entries keep the old id, which now stands for the other."""
    decision.admin(t("Only an admin can merge two members."))
    gone, kept = decision.people.member(member_id), decision.people.member(into_id)
    if gone is kept:
        raise Refusal("illegal", t("Choose two different members: both of these are {name}.", name=kept.name))
    if kept.retired and not gone.retired:
        raise Refusal(
            "illegal", t("{name} is retired. Bring them back first, or merge the other way round.", name=kept.name)
        )
    knocks.close_for(ClubAccess(decision), gone)
    decision.emit(e.Merged(gone.id, kept.id))
    if not gone.retired:
        devices = (*gone.devices, *kept.devices)[-MOST_DEVICES:]
        decision.amend(kept, devices=devices, admin=kept.admin or gone.admin, key=kept.key or gone.key)
    if any(gone.id in (debt.payer, debt.payee) for debt in decision.club.plan):
        decision.emit(e.Planned(settle(decision.club.balances)))


def must_keep_an_admin(decision: ClubDecision) -> None:
    if not any(member.admin and member.devices for member in decision.people.active):
        raise Refusal("illegal", t("That would leave the club with no admin. Make somebody else one first."))
