"""Applies a club's events. Nothing is checked here."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cantina.clubs import events as e
from cantina.clubs.entries import LedgerEntry, changes
from cantina.clubs.model import Club, Paid, People, pair


def evolve(club: Club, event: e.Event, seq: int) -> Club:
    match event:
        case e.Chartered(charter):
            return replace(club, charter=charter)
        case e.Posted(entry):
            return _post(club, [entry], seq)
        case e.PostedMany(entries):
            return replace(_post(club, entries, seq), last_import=entries[-1].no)
        case e.KittySet(kitty):
            return replace(club, kitty=kitty)
        case e.NextNightSet(night):
            return replace(club, next_night=night)
        case e.WishesSet(wishes):
            return replace(club, wishes=wishes)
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


def _post(club: Club, entries: Sequence[LedgerEntry], seq: int) -> Club:
    balances, nights, paid, in_kitty = Counter(club.balances), Counter(club.nights), dict(club.paid), club.in_kitty
    balances.update(changes((each for entry in entries for each in entry.transfers), club.people.known_as))
    undone = {entry.reverses for entry in entries if entry.reverses is not None}
    for entry in entries:
        if entry.is_play:
            nights[entry.night] += 1 if entry.reverses is None else -1
        if entry.kitty:
            in_kitty += entry.kitty.amount
        if entry.kind == "payment" and entry.reverses is None:
            (handed,) = entry.transfers
            paid[pair(handed.credit, handed.debit)] = Paid(seq, entry.no, handed.amount)
    return replace(
        club,
        balances=dict(balances),
        entries=entries[-1].no,
        nights=dict(+nights) if any(entry.is_play for entry in entries) else club.nights,
        reversed=club.reversed | undone if undone else club.reversed,
        paid={between: latest for between, latest in paid.items() if latest.entry not in undone},
        in_kitty=in_kitty,
    )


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
