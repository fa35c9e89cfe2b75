"""Applies a club's events. Nothing is checked here."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from cantina.clubs import events as e
from cantina.clubs.entries import LedgerEntry, changes
from cantina.clubs.model import Club, Paid, People, pair


def evolve(club: Club, event: e.Event, seq: int) -> Club:
    match event:
        case e.Chartered(charter):
            return replace(club, charter=charter)
        case e.Posted(entry):
            return _post(club, entry, seq)
        case e.Planned(plan):
            return replace(club, plan=plan)
        case e.Adopted():
            return replace(club, has_rooms=True)
        case e.Listed(listed):
            last_start = listed if listed.started and listed.members else club.last_start
            return replace(club, unfinished={**club.unfinished, listed.id: listed}, last_start=last_start)
        case e.Unlisted(gone):
            return replace(club, unfinished={key: each for key, each in club.unfinished.items() if key != gone})
        case e.Merged(member, into):
            balances = dict(club.balances)
            balances[into] = balances.get(into, 0) + balances.pop(member, 0)
            return replace(club, people=_change(club.people, event), balances=balances)
        case _:
            return replace(club, people=_change(club.people, event))


def _post(club: Club, entry: LedgerEntry, seq: int) -> Club:
    balances = Counter(club.balances)
    balances.update(changes(entry.transfers, club.people.known_as))
    club = replace(club, balances=dict(balances), entries=entry.no, nights=_nights_after(club, entry))
    if entry.reverses is not None:
        standing = {between: paid for between, paid in club.paid.items() if paid.entry != entry.reverses}
        return replace(club, reversed=club.reversed | {entry.reverses}, paid=standing)
    if entry.kind == "payment":
        (handed,) = entry.transfers
        return replace(club, paid={**club.paid, pair(handed.credit, handed.debit): Paid(seq, entry.no, handed.amount)})
    return club


def _nights_after(club: Club, entry: LedgerEntry) -> Mapping[str, int]:
    if entry.result is None:
        return club.nights
    nights = dict(club.nights)
    if results := nights.pop(entry.night, 0) + (1 if entry.reverses is None else -1):
        nights[entry.night] = results
    return nights


def _change(people: People, event: e.PeopleEvent) -> People:
    match event:
        case e.Enrolled(member):
            joined = people.joined | {member.id} if member.devices else people.joined
            return replace(people, members={**people.members, member.id: member}, joined=joined)
        case e.Merged(gone, into):
            members = {key: member for key, member in people.members.items() if key != gone}
            aliases = {alias: into if now == gone else now for alias, now in people.aliases.items()}
            joined = people.joined | {into} if gone in people.joined else people.joined
            return replace(people, members=members, aliases={**aliases, gone: into}, joined=joined)
        case e.ViewerCame(device):
            return replace(people, viewers=(*people.viewers, device))
        case e.ViewersLeft(devices):
            return replace(people, viewers=tuple(device for device in people.viewers if device not in devices))
        case e.Knocked(knock):
            return replace(people, knocks=(*people.knocks, knock))
        case e.KnockClosed(closed):
            return replace(people, knocks=tuple(knock for knock in people.knocks if knock.id != closed))
        case e.LinkReplaced(link):
            return replace(people, replacements={**people.replacements, link: people.replacements.get(link, 0) + 1})
        case e.RescueChanged(rescue):
            return replace(people, rescue=rescue)
