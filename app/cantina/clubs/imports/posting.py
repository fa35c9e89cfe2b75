"""Writes an import into the ledger, finds it there again, and reverses it.

A long one goes in as several commits of whole entries, so that no game waits for it. If it is cut short, the same
request finishes it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from sqlalchemy import select

from cantina.clubs import events as e
from cantina.clubs.commands import ledger, membership
from cantina.clubs.decision import ClubDecision
from cantina.clubs.entries import LedgerEntry, debts
from cantina.clubs.imports.cells import Person
from cantina.clubs.imports.preview import SOURCE_PREFIX, Earlier
from cantina.clubs.imports.protocol import ImportInfo
from cantina.clubs.imports.reading import Line
from cantina.clubs.model import Club
from cantina.clubs.projections import LedgerQueries
from cantina.core.clock import SECOND
from cantina.core.errors import Refusal
from cantina.store.club_schema import club_entries
from cantina_engine.core.text import t

T = TypeVar("T")

ADMINS_ONLY = t("Only an admin can import books, or reverse an import.")

_ROWS_A_COMMIT = 1500
_ENTRY = club_entries.c


def batches(items: Iterable[T], size: Callable[[T], int]) -> Iterator[list[T]]:
    batch: list[T] = []
    rows = 0
    for item in items:
        batch.append(item)
        if (rows := rows + 1 + size(item)) >= _ROWS_A_COMMIT:
            yield batch
            batch, rows = [], 0
    if batch:
        yield batch


def post_lines(decision: ClubDecision, source: str, lines: Sequence[Line], opened: str | None, seen: int) -> None:
    """`opened` is the night for opening balances, and `seen` the last entry that the lines were compared with."""
    by, now = decision.admin(ADMINS_ONLY), decision.moment.now
    if decision.club.last_import > seen:
        raise Refusal("stale", t("Somebody else is importing books at this moment. Look again."))
    ids = {person: _member(decision, person) for person in dict.fromkeys(who for line in lines for who in line.nets)}
    entries = tuple(
        _entry(line, ids, no=no, at=now, by=by.id, source=source, opened=opened or decision.club.charter.night_of(now))
        for no, line in enumerate(lines, decision.club.entries + 1)
    )
    decision.emit(e.PostedMany(entries))
    ledger.replan(decision)


def _member(decision: ClubDecision, person: Person) -> str:
    if person.member:
        return decision.people.member(person.member).id
    return (decision.people.named(person.name) or membership.enrol(decision, person.name)).id


def _entry(
    line: Line, ids: Mapping[Person, str], *, no: int, at: int, by: str, source: str, opened: str
) -> LedgerEntry:
    nets = dict.fromkeys((ids[person] for person in line.nets), 0)
    for person, net in line.nets.items():
        nets[ids[person]] += net
    transfers = debts(nets)
    return LedgerEntry(
        no=no,
        at=at,
        night=line.night or opened,
        kind="payment" if line.payment and len(transfers) == 1 else "import",
        transfers=transfers,
        by=by,
        note=line.note,
        request=SOURCE_PREFIX + line.fingerprint,
        source=source,
        game_no=line.row if line.night else None,
    )


def _standing(queries: LedgerQueries, club: Club) -> list[tuple[str, int | None, str, str, int, str | None]]:
    columns = (_ENTRY.source, _ENTRY.game_no, _ENTRY.request, _ENTRY.night, _ENTRY.at, _ENTRY.author)
    query = select(_ENTRY.entry_no, *columns).where(_ENTRY.stream == queries.club, _ENTRY.entry_no <= queries.up_to)
    query = query.where(_ENTRY.kind.in_(("import", "payment")), _ENTRY.source.is_not(None), _ENTRY.reverses.is_(None))
    found = queries.connection.execute(query.order_by(_ENTRY.entry_no))
    return [tuple(row[1:]) for row in found if row.entry_no not in club.reversed]


def earlier(queries: LedgerQueries, club: Club) -> list[Earlier]:
    return [
        Earlier(source, row, (request or "").removeprefix(SOURCE_PREFIX), night if row else "")
        for source, row, request, night, *_ in _standing(queries, club)
    ]


def imports(queries: LedgerQueries, club: Club) -> list[ImportInfo]:
    """The latest first."""
    found: dict[str, ImportInfo] = {}
    for source, _, _, night, at, author in _standing(queries, club):
        by = author and club.people.known_as(author)
        info = found.setdefault(
            source, ImportInfo(id=source, at=at // SECOND, by=by, entries=0, first=night, last=night)
        )
        info.update(
            {"entries": info["entries"] + 1, "first": min(info["first"], night), "last": max(info["last"], night)}
        )
    return list(found.values())[::-1]


def entries_of(queries: LedgerQueries, source: str, after: int) -> list[LedgerEntry]:
    """The next few."""
    ours = _ENTRY.source == source, _ENTRY.kind.in_(("import", "payment")), _ENTRY.reverses.is_(None)
    return queries.entries(*ours, _ENTRY.entry_no > after, most=_ROWS_A_COMMIT // 5)


def reverse(decision: ClubDecision, entries: Sequence[LedgerEntry]) -> None:
    by, club = decision.admin(ADMINS_ONLY), decision.club
    standing = (entry for entry in entries if entry.no not in club.reversed)
    if reversals := tuple(
        ledger.reversal_of(entry, no=no, at=decision.moment.now, by=by.id)
        for no, entry in enumerate(standing, club.entries + 1)
    ):
        decision.emit(e.PostedMany(reversals))
        ledger.replan(decision)
