"""A club's entries as rows beside its log, and reading them back."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import orjson
from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Select, func, select, tuple_, union, union_all

from cantina.clubs.entries import KittyChange, LedgerEntry, Result, Transfer
from cantina.clubs.events import Adopted, Event, Posted, PostedMany
from cantina.store.club_schema import club_entries, club_sources, club_transfers
from cantina.store.schema import scores
from cantina.store.writer import Row

_RESULTS, _KITTY_CHANGES = TypeAdapter(Result), TypeAdapter(KittyChange)
_ENTRY, _TRANSFER, _SOURCE = club_entries.c, club_transfers.c, club_sources.c
_SAME_ENTRY = (_TRANSFER.stream == _ENTRY.stream) & (_TRANSFER.entry_no == _ENTRY.entry_no)
_RENAMED = {"entry_no": "no", "author": "by"}
_NOT_COPIED = ("stream", "result", "kitty")
_FIELDS = {name: _RENAMED.get(name, name) for name in _ENTRY.keys() if name not in _NOT_COPIED}  # noqa: SIM118


def rows(club: str, events: Sequence[Event]) -> Iterator[Row]:
    for event in events:
        match event:
            case Adopted(kind, source):
                yield Row(club_sources, {"stream": club, "source": source, "kind": kind})
            case Posted(entry):
                yield from _entry_rows(club, entry)
            case PostedMany(entries):
                yield from (row for entry in entries for row in _entry_rows(club, entry))


def _entry_rows(club: str, entry: LedgerEntry) -> Iterator[Row]:
    values = {column: getattr(entry, field) for column, field in _FIELDS.items()}
    # Rows that were written before a result could be `recorded` must still equal what the log gives.
    stored = entry.result and {key: value for key, value in asdict(entry.result).items() if key != "recorded" or value}
    result, kitty = (orjson.dumps(each).decode() if each else None for each in (stored, entry.kitty))
    yield Row(club_entries, {"stream": club, **values, "result": result, "kitty": kitty})
    for line, each in enumerate(entry.transfers):
        money = {"debit": each.debit, "credit": each.credit, "amount": each.amount}
        yield Row(club_transfers, {"stream": club, "entry_no": entry.no, "line": line, **money})


@dataclass(frozen=True, slots=True)
class LedgerQueries:
    """One club's rows, as far as its entry `up_to`, so that they agree with a state that is in hand."""

    connection: Connection
    club: str
    up_to: int

    def entries(
        self, *conditions: ColumnElement[bool], order: Sequence[Any] = (), most: int | None = None
    ) -> list[LedgerEntry]:
        query = self._select(club_entries).where(*conditions).order_by(*order or [_ENTRY.entry_no]).limit(most)
        found = self.connection.execute(query).mappings().all()
        if not found:
            return []
        transfers = defaultdict(list)
        lines = select(_TRANSFER.entry_no, _TRANSFER.debit, _TRANSFER.credit, _TRANSFER.amount)
        lines = lines.where(_TRANSFER.stream == self.club).order_by(_TRANSFER.entry_no, _TRANSFER.line)
        if conditions or most:
            lines = lines.where(_TRANSFER.entry_no.in_([row["entry_no"] for row in found]))
        for no, debit, credit, amount in self.connection.execute(lines).all():
            transfers[no].append(Transfer(debit, credit, amount))
        return [
            LedgerEntry(
                **{field: row[column] for column, field in _FIELDS.items()},
                transfers=tuple(transfers[row["entry_no"]]),
                result=_RESULTS.validate_json(row["result"]) if row["result"] else None,
                kitty=_KITTY_CHANGES.validate_json(row["kitty"]) if row["kitty"] else None,
            )
            for row in found
        ]

    def numbered(self, no: int) -> LedgerEntry | None:
        return self._last(_ENTRY.entry_no == no) if 0 < no <= self.up_to else None

    def requested(self, request: str) -> LedgerEntry | None:
        return self._last(_ENTRY.request == request)

    def last_of_game(self, source: str, game_no: int) -> LedgerEntry | None:
        """Where a recorded game has replaced its result, that one's last entry."""
        last = self._last(_ENTRY.source == source, _ENTRY.game_no == game_no)
        while last and last.reverses and last.cause == "corrected":
            (instead,) = self.entries(_ENTRY.kind == last.kind, _ENTRY.entry_no > last.no, most=1)
            last = self._last(_ENTRY.entry_no > instead.no, _ENTRY.reverses == instead.no) or instead
        return last

    def by_night(self, before: LedgerEntry | None, most: int) -> list[LedgerEntry]:
        """The latest night first, and within it the latest entry."""
        earlier = [tuple_(_ENTRY.night, _ENTRY.entry_no) < (before.night, before.no)] if before else []
        return self.entries(*earlier, order=[_ENTRY.night.desc(), _ENTRY.entry_no.desc()], most=most)

    def of_member(self, ids: Sequence[str], before: int | None, most: int) -> list[LedgerEntry]:
        """Those that moved a balance, the latest first."""
        last = self.up_to if before is None else min(self.up_to, before - 1)
        sides = (
            select(_TRANSFER.entry_no).where(_TRANSFER.stream == self.club, side.in_(ids), _TRANSFER.entry_no <= last)
            for side in (_TRANSFER.debit, _TRANSFER.credit)
        )
        numbers = self.connection.scalars(union(*sides).order_by(_TRANSFER.entry_no.desc()).limit(most)).all()
        return self.entries(_ENTRY.entry_no.in_(numbers), order=[_ENTRY.entry_no.desc()])

    def of_kitty(self, before: int | None, most: int) -> list[LedgerEntry]:
        """The latest first."""
        earlier = [] if before is None or before > self.up_to else [_ENTRY.entry_no < before]
        return self.entries(_ENTRY.kitty.is_not(None), *earlier, order=[_ENTRY.entry_no.desc()], most=most)

    def nets_without_games(self, nights: Sequence[str]) -> list[tuple[str, Transfer]]:
        """Each night's money from imported rows and from nights of several tables, summed by pair of members."""
        pair = (_ENTRY.night, _TRANSFER.debit, _TRANSFER.credit)
        query = self._select(*pair, func.sum(_TRANSFER.amount)).join(club_transfers, _SAME_ENTRY).group_by(*pair)
        query = query.where(_ENTRY.night.in_(nights), _ENTRY.kind.in_(("import", "night")), _ENTRY.game_no.is_not(None))
        found = self.connection.execute(query)
        return [(night, Transfer(debit, credit, int(amount))) for night, debit, credit, amount in found]

    def nightly_changes(self, ids: Sequence[str], most: int) -> list[tuple[str, int]]:
        """What each night did to a member's balance, the latest first."""
        sides = (
            self._select(_ENTRY.night, change.label("change")).join(club_transfers, _SAME_ENTRY).where(side.in_(ids))
            for side, change in ((_TRANSFER.debit, -_TRANSFER.amount), (_TRANSFER.credit, _TRANSFER.amount))
        )
        both = union_all(*sides).subquery().c
        query = select(both.night, func.sum(both.change)).group_by(both.night).order_by(both.night.desc()).limit(most)
        return [(night, int(change)) for night, change in self.connection.execute(query)]

    def results_on(self, nights: Sequence[str]) -> Sequence[Any]:
        return self.connection.execute(self._results().where(_ENTRY.night.in_(nights))).all()

    def results_after(self, last: Any, most: int) -> Sequence[Any]:
        """`last` is the last row that this gave, or `None`."""
        later = [tuple_(_ENTRY.night, _ENTRY.entry_no) > (last.night, last.entry_no)] if last else []
        return self.connection.execute(self._results().where(*later).limit(most)).all()

    def rounds(self) -> dict[tuple[str, int, int], dict[int, int]]:
        """For each room, game and seat, its points by round."""
        score = scores.c
        key = (score.stream, score.game_no, score.seat, score.round)
        query = select(*key, func.sum(score.points)).join(club_sources, _SOURCE.source == score.stream)
        points: defaultdict[tuple[str, int, int], dict[int, int]] = defaultdict(dict)
        for room, game_no, seat, round_no, total in self.connection.execute(
            query.where(_SOURCE.stream == self.club).group_by(*key)
        ):
            points[room, game_no, seat][round_no] = int(total)
        return dict(points)

    def has_source(self, source: str) -> bool:
        query = select(_SOURCE.kind).where(_SOURCE.stream == self.club, _SOURCE.source == source)
        return self.connection.scalar(query) is not None

    def sources(self, kind: str) -> Sequence[str]:
        query = select(_SOURCE.source).where(_SOURCE.stream == self.club, _SOURCE.kind == kind)
        return self.connection.scalars(query).all()

    def _select(self, *columns: Any) -> Select[*tuple[Any, ...]]:
        # Written as a sum, so that the planner picks the index that the other conditions call for.
        return select(*columns).where(_ENTRY.stream == self.club, _ENTRY.entry_no + 0 <= self.up_to)

    def _results(self) -> Select[*tuple[Any, ...]]:
        """The number, night, kind and JSON of every result ever posted, in order of play."""
        query = self._select(_ENTRY.entry_no, _ENTRY.night, _ENTRY.kind, _ENTRY.result)
        query = query.where(_ENTRY.result.is_not(None), _ENTRY.reverses.is_(None))
        return query.order_by(_ENTRY.night, _ENTRY.entry_no)

    def _last(self, *conditions: ColumnElement[bool]) -> LedgerEntry | None:
        return next(iter(self.entries(*conditions, order=[_ENTRY.entry_no.desc()], most=1)), None)
