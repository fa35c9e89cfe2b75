"""The roster: adding, renaming, merging and retiring members, and making admins."""

from collections.abc import Iterable

from cantina.clubs import events as e
from cantina.clubs.decision import Minutes
from cantina.clubs.model import Member
from cantina.clubs.settling import settle
from cantina.core.errors import Refusal

MOST_MEMBERS = 200
MOST_DEVICES = 8


def enrol(minutes: Minutes, name: str) -> Member:
    people = minutes.people
    _must_be_free(minutes, name)
    if len(people.members) >= MOST_MEMBERS:
        raise Refusal("illegal", f"A club holds {MOST_MEMBERS} members at most. Merge some, or start another club.")
    before = len(people.members) + len(people.aliases)
    member = Member(id=f"m{before + 1}", name=name, colour=before)
    minutes.note(e.Enrolled(member))
    return member


def add(minutes: Minutes, names: Iterable[str]) -> None:
    minutes.writer()
    for name in names:
        enrol(minutes, name)


def _must_be_free(minutes: Minutes, name: str, but: Member | None = None) -> None:
    if (holder := minutes.people.named(name)) and holder != but:
        if holder.retired:
            raise Refusal("conflict", f"{holder.name} is a retired member. An admin can bring them back.")
        raise Refusal("conflict", f"{holder.name} is on the roster already. For a second one, add an initial.")


def self_or_admin(minutes: Minutes, member_id: str, to: str) -> Member:
    asker, member = minutes.writer(), minutes.people.member(member_id)
    if asker is not member:
        minutes.admin(to)
    return member


def rename(minutes: Minutes, member_id: str, name: str) -> None:
    member = self_or_admin(minutes, member_id, "rename another member")
    _must_be_free(minutes, name, but=member)
    minutes.amend(member, name=name)


def set_admin(minutes: Minutes, member_id: str, admin: bool) -> None:
    minutes.admin("choose the admins")
    member = minutes.people.member(member_id)
    if admin and (member.retired or not member.devices):
        why = "is retired" if member.retired else "has not joined on a phone yet"
        raise Refusal("illegal", f"{member.name} {why}, so cannot be an admin.")
    minutes.amend(member, admin=admin)
    must_keep_an_admin(minutes)


def set_retired(minutes: Minutes, member_id: str, retired: bool) -> None:
    """Their balance stays, and is settled like any other."""
    member = self_or_admin(minutes, member_id, "retire another member, or bring one back")
    if retired:
        minutes.amend(member, retired=True, admin=False, key=None)
        close_knocks(minutes, member)
        must_keep_an_admin(minutes)
    else:
        minutes.amend(member, retired=False)


def merge(minutes: Minutes, member_id: str, into_id: str) -> None:
    """One person under two names. Old entries keep the old id, which now stands for the other."""
    minutes.admin("merge two members")
    gone, kept = minutes.people.member(member_id), minutes.people.member(into_id)
    if gone is kept:
        raise Refusal("illegal", f"Choose two different members: both of these are {kept.name}.")
    if kept.retired and not gone.retired:
        raise Refusal("illegal", f"{kept.name} is retired. Bring them back first, or merge the other way round.")
    close_knocks(minutes, gone)
    minutes.note(e.Merged(gone.id, kept.id))
    if not gone.retired:
        devices = (*gone.devices, *kept.devices)[-MOST_DEVICES:]
        minutes.amend(kept, devices=devices, admin=kept.admin or gone.admin, key=kept.key or gone.key)
    if any(gone.id in (debt.payer, debt.payee) for debt in minutes.club.plan):
        minutes.note(e.Planned(settle(minutes.club.balances)))


def close_knocks(minutes: Minutes, member: Member) -> None:
    minutes.note(*(e.KnockClosed(knock.id) for knock in minutes.people.knocks if knock.member == member.id))


def must_keep_an_admin(minutes: Minutes) -> None:
    if not any(member.admin and member.devices for member in minutes.people.active):
        raise Refusal("illegal", "That would leave the club with no admin. Make somebody else one first.")
