"""Makes a new club of a club's JSON export, of this release or an earlier one."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from cantina.clubs import events as e
from cantina.clubs.commands import ledger, membership, settings
from cantina.clubs.decision import ClubDecision
from cantina.clubs.entries import LedgerEntry, Recording, changes
from cantina.clubs.model import Charter, Kitty, Member, NextNight
from cantina.clubs.pay_links import PayLink
from cantina.clubs.reports.history import note_of
from cantina.clubs.wishes import MOST_WISHES, Wish
from cantina.core.errors import Refusal, malformed
from cantina.core.inputs import MOST_ID, Amount, Name, Reason, name_key
from cantina.core.money import Currency, digits
from cantina_engine import definitions
from cantina_engine.core.text import joined, t
from cantina_engine.core.values import MAX_AMOUNT

MOST_RESTORED_BYTES = 32_000_000

_YEAR_3000 = 32_503_680_000_000
_LARGEST = 1000 * MAX_AMOUNT
_BETWEEN_TWO = ("payment", "opening", "correction", "handover")
_Count = Annotated[int, Field(ge=0, lt=2**30)]


class _Member(BaseModel):
    id: str
    name: Name
    aliases: Annotated[list[str], Field(max_length=membership.MOST_MEMBERS)] = []
    admin: bool = False
    retired: bool = False
    balance: int
    colour: _Count | None = None
    pay_link: PayLink | None = None


class _Kitty(BaseModel):
    keeper: str
    total: int
    goal: Amount | None = None
    purpose: Reason | None = None


class _NextNight(BaseModel):
    number: _Count
    at: Annotated[int, Field(ge=0, lt=_YEAR_3000)]
    place: Reason | None = None
    coming: Annotated[tuple[str, ...], Field(max_length=membership.MOST_MEMBERS)] = ()
    revision: _Count = 0
    called_off: bool = False


class _Score(BaseModel):
    source: str
    game_no: int
    seat: int
    round: Annotated[int, Field(ge=1, le=1000)]
    points: Annotated[int, Field(ge=-_LARGEST, le=_LARGEST)]


class _Export(BaseModel):
    format: Literal[1]
    name: Name
    currency: Currency
    digits: int
    time_zone: settings.TimeZone
    rules: dict[str, dict[str, Any]] = {}
    members: Annotated[list[_Member], Field(min_length=1, max_length=membership.MOST_MEMBERS)]
    entries: list[LedgerEntry]
    scores: list[_Score] = []
    unfinished: list[Any] = []
    kitty: _Kitty | None = None
    next_night: _NextNight | None = None
    wishes: Annotated[list[Wish], Field(max_length=MOST_WISHES)] = []


@dataclass(frozen=True, slots=True)
class Restoration:
    opening: Sequence[e.Event]
    """The club without its ledger, and with no device in it."""
    entries: Sequence[LedgerEntry]
    member: str
    unfinished: int
    """Games and nights that stay behind."""


def read_export(data: bytes, member: str | None) -> Restoration:
    """`member` is who the restorer is: by default, the first admin."""
    try:
        export = _Export.model_validate_json(data.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        raise _damaged(malformed(error).message) from None
    known_as = {alias: each.id for each in export.members for alias in (each.id, *each.aliases)}
    if fault := next(_faults(export, known_as), None):
        raise _damaged(fault)
    active = [each for each in export.members if not each.retired]
    you = next((each for each in active if (each.id == member if member else each.admin)), None)
    if you is None:
        raise Refusal("illegal", t("Say which of the club’s members you are."))
    return Restoration(list(_opening(export)), list(_entries(export)), you.id, len(export.unfinished))


def _damaged(fault: str) -> Refusal:
    return Refusal("malformed", joined([t("That is not a whole club’s JSON export."), fault]))


def _faults(export: _Export, known_as: dict[str, str]) -> Iterator[str]:
    members, kitty, night = export.members, export.kitty, export.next_night
    # A new member's id is the count of those before.
    ids = {f"m{number + 1}" for number in range(sum(1 + len(each.aliases) for each in members))}
    named = [kitty.keeper] if kitty else []
    named += [*(night.coming if night else ()), *(each for wish in export.wishes for each in wish.people)]
    if ids != known_as.keys() or len({name_key(each.name) for each in members}) < len(members) or not ids >= set(named):
        yield t("Its list of members is damaged.")
    if export.digits != digits(export.currency):
        yield t("Its amounts have other decimals than {currency} has.", currency=export.currency)
    undone: set[int | None] = set()
    for no, entry in enumerate(export.entries, 1):
        if entry.no != no or not _is_whole(entry, ids, kitty is not None) or entry.reverses in undone:
            yield t("Entry {number} is missing or damaged.", number=no)
        undone |= {entry.reverses} - {None}
    moved = changes((each for entry in export.entries for each in entry.transfers), known_as.__getitem__)
    for each in members:
        if moved[each.id] != each.balance:
            yield t("The entries do not add up to {name}’s balance.", name=each.name)
    if kitty and kitty.total != sum(entry.kitty.amount for entry in export.entries if entry.kitty):
        yield t("The entries do not add up to what the kitty holds.")


def _is_whole(entry: LedgerEntry, ids: set[str], has_kitty: bool) -> bool:
    result, kitty, finishes = entry.result, entry.kitty, entry.result.finishes if entry.result else ()
    named = {entry.by, *(side for each in entry.transfers for side in (each.debit, each.credit))}
    named |= {finish.member for finish in finishes} | ({kitty.keeper, kitty.member} if kitty else set())
    texts = [entry.note, entry.request, entry.source, result and result.title, *(each.name for each in finishes)]
    rounds = result.recorded.rounds if result and result.recorded else ()
    figures = [kitty.amount if kitty else 0, *(each for finish in finishes for each in (finish.total, finish.place))]
    for_money = (
        result and entry.kind == "game" and result.game in definitions() and definitions()[result.game].for_money
    )
    return (
        named - {None} <= ids
        and _is_date(entry.night)
        and 0 <= entry.at < _YEAR_3000
        and 0 <= (entry.game_no or 0) < 2**31
        and (entry.reverses is None or 0 < entry.reverses < entry.no)
        and all(0 < each.amount <= _LARGEST for each in entry.transfers)
        and all(abs(each or 0) <= _LARGEST for each in (*figures, *(points for row in rounds for points in row)))
        and all(len(text) <= 2 * MOST_ID and "\0" not in text for text in texts if text)
        and all(len(row) == len(finishes) for row in rounds)
        and (result is not None and result.game in definitions() if entry.kind in ("game", "night") else result is None)
        and not (for_money and any(finish.member is None for finish in finishes))
        and (entry.kind not in _BETWEEN_TWO or len(entry.transfers) == 1)
        and (has_kitty if kitty else entry.kind not in ("chip_in", "spend"))
    )


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _opening(export: _Export) -> Iterator[e.Event]:
    rules = settings.rules_in_full(export.rules, export.currency)
    yield e.Chartered(Charter(name=export.name, currency=export.currency, time_zone=export.time_zone, rules=rules))
    for each in export.members:
        colour = int(each.id[1:]) - 1 if each.colour is None else each.colour
        admin = each.admin and not each.retired
        yield e.Enrolled(
            Member(id=each.id, name=each.name, colour=colour, admin=admin, retired=each.retired, pay_link=each.pay_link)
        )
        yield from (e.Merged(alias, each.id) for alias in each.aliases)
    if kitty := export.kitty:
        yield e.KittySet(Kitty(keeper=kitty.keeper, goal=kitty.goal, purpose=kitty.purpose))
    if export.next_night:
        yield e.NextNightSet(NextNight(**export.next_night.model_dump()))
    if export.wishes:
        yield e.WishesSet(tuple(export.wishes))


def _entries(export: _Export) -> Iterator[LedgerEntry]:
    """Rooms and nights stay behind, so a game loses its link, and takes its points by round along."""
    points: defaultdict[tuple[str | None, int | None], Counter[tuple[int, int]]] = defaultdict(Counter)
    for score in export.scores:
        points[score.source, score.game_no][score.round, score.seat] = score.points
    for entry in export.entries:
        result, scored = entry.result, points.get((entry.source, entry.game_no))
        if result and scored:
            rounds = range(1, max(scored)[0] + 1)
            rows = tuple(tuple(scored.get((no, seat)) for seat in range(len(result.finishes))) for no in rounds)
            result = replace(result, recorded=Recording("", rows))
        # The export spells a cause out as a note.
        note = None if entry.note == note_of(replace(entry, note=None)) else entry.note
        yield replace(entry, result=result, note=note, source=None if result else entry.source)


def let_in(decision: ClubDecision, member: str) -> None:
    """The last step, so that nobody ever sees half a club."""
    decision.amend(decision.people.member(member), admin=True, devices=(decision.device,))
    ledger.replan(decision)
