"""Entries in words, the history by night, and the chart of a balance."""

from collections.abc import Sequence
from dataclasses import replace

from cantina.clubs.commands.ledger import may_reverse
from cantina.clubs.entries import Finish, LedgerEntry, Result, changes, title_of
from cantina.clubs.model import Club, Member
from cantina.clubs.projections import LedgerQueries
from cantina.clubs.protocol import Chart, Entries, EntryInfo, History, Point
from cantina.clubs.reports import records
from cantina.core.clock import SECOND
from cantina.core.errors import Refusal
from cantina.core.money import show_amount
from cantina_engine.core.text import listed, plural, t

PAGE = 50
NIGHTS_CHARTED = 26

_CAUSES = {
    "corrected": t("The result was corrected"),
    "reopened": t("Play went on"),
    "mistake": t("Marked paid by mistake"),
}


def numbered(queries: LedgerQueries, no: int) -> LedgerEntry:
    if entry := queries.numbered(no):
        return entry
    raise Refusal("not_found", t("This club’s ledger has no entry {number}.", number=no))


def by_night(queries: LedgerQueries, club: Club, reader: Member | None, before: int | None) -> History:
    page = _page(club, reader, queries.by_night(None if before is None else numbered(queries, before), PAGE + 1))
    nights = list(dict.fromkeys(entry["night"] for entry in page["entries"]))
    return History(**page, nights=records.evenings(queries, club, nights))


def of_member(queries: LedgerQueries, club: Club, reader: Member | None, member: Member, before: int | None) -> Entries:
    return _page(club, reader, queries.of_member(club.people.ids_of(member), before, PAGE + 1))


def of_kitty(queries: LedgerQueries, club: Club, reader: Member | None, before: int | None) -> Entries:
    return _page(club, reader, queries.of_kitty(before, PAGE + 1))


def chart(queries: LedgerQueries, club: Club, member: Member) -> Chart:
    balance, points = club.balances.get(member.id, 0), []
    for night, change in queries.nightly_changes(club.people.ids_of(member), NIGHTS_CHARTED):
        points.append(Point(night=night, balance=balance))
        balance -= change
    return Chart(start=balance, points=points[::-1])


def _page(club: Club, reader: Member | None, entries: Sequence[LedgerEntry]) -> Entries:
    return Entries(entries=[describe(club, reader, entry) for entry in entries[:PAGE]], more=len(entries) > PAGE)


def describe(club: Club, reader: Member | None, entry: LedgerEntry) -> EntryInfo:
    """With everyone under the id and the name that they have now."""
    people, result = club.people, entry.result
    stands = entry.reverses is None and entry.no not in club.reversed
    if result:
        result = replace(result, finishes=tuple(as_known(club, finish) for finish in result.finishes))
    says = _outcome(result) if result else _money(club, entry)
    return EntryInfo(
        no=entry.no,
        at=entry.at // SECOND,
        night=entry.night,
        kind=entry.kind,
        says=t("Reversed: {entry}", entry=says) if entry.reverses else says,
        by=people.known_as(entry.by) if entry.by else None,
        note=note_of(entry),
        changes=dict(changes(entry.transfers, people.known_as)),
        reverses=entry.reverses,
        reversed=entry.no in club.reversed,
        may_reverse=stands and reader is not None and may_reverse(people, reader, entry),
        source=entry.source,
        game_no=entry.game_no,
        result=result,
        kitty=entry.kitty.amount if entry.kitty else 0,
    )


def note_of(entry: LedgerEntry) -> str | None:
    return entry.note or (entry.cause and _CAUSES[entry.cause])


def as_known(club: Club, finish: Finish) -> Finish:
    if finish.member is None:
        return finish
    member = club.people.member(finish.member)
    return Finish(member.name, member.id, finish.total, finish.place, finish.won)


def _outcome(result: Result) -> str:
    title = title_of(result.title, result.game)
    winners = [finish.name for finish in result.finishes if finish.won]
    if not winners:
        return t("{game} ended with no winner", game=title)
    return plural("{names} won {game}", "{names} won {game}", len(winners), names=listed(winners), game=title)


def _money(club: Club, entry: LedgerEntry) -> str:
    if entry.kind == "import":
        return t("Imported opening balances") if entry.game_no is None else t("From the imported books")
    if entry.kitty:
        amount = show_amount(abs(entry.kitty.amount), club.charter.currency)
        if entry.kitty.member:
            return t(
                "{name} put {amount} in the kitty", name=club.people.member(entry.kitty.member).name, amount=amount
            )
        return t("{amount} was spent from the kitty", amount=amount)
    (transfer,) = entry.transfers
    owing, owed = (club.people.member(each).name for each in (transfer.debit, transfer.credit))
    if entry.reverses:
        owing, owed = owed, owing
    amount = show_amount(transfer.amount, club.charter.currency)
    if entry.kind == "payment":
        return t("{payer} paid {payee} {amount}", payer=owed, payee=owing, amount=amount)
    if entry.kind == "handover":
        return t("{payer} owes {payee} {amount} of the kitty’s money", payer=owing, payee=owed, amount=amount)
    return t("{payer} owes {payee} {amount}", payer=owing, payee=owed, amount=amount)
