"""What a club makes of the reports from its rooms and nights."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from cantina.clubs import events as e
from cantina.clubs import room_sync
from cantina.clubs.commands import ledger
from cantina.clubs.decision import ClubDecision
from cantina.clubs.entries import Finish, KittyChange, LedgerEntry, Result, Transfer, changes, debts
from cantina.clubs.model import NIGHT, ROOM, Club, Unfinished
from cantina.clubs.night_stage import NightStage
from cantina.clubs.wishes import MOST_WISHES, Wish
from cantina.rooms.commands.instructions import obeying
from cantina.rooms.model import Room
from cantina.rooms.parent import Report
from cantina_engine import definitions


@dataclass(frozen=True, slots=True, kw_only=True)
class Finisher:
    name: str
    member: str | None
    place: int
    score: int
    """From 0 to 100, which is best."""


@dataclass(frozen=True, slots=True, kw_only=True)
class NightReport:
    """A night's message to its club: when it opens, and whenever any of this changes."""

    title: str
    """Empty where the host gave none."""
    game: str
    stage: NightStage | str
    finishers: tuple[Finisher, ...] | None
    """`None` until it ends, and again if it is reopened."""
    nets: Mapping[str, int] = field(default_factory=dict)
    """What the night does to each member's balance once it has ended. They add up to zero."""
    wished: tuple[Wish, ...] = ()
    unwished: tuple[Wish, ...] = ()
    """Changes alone, so that two nights that are open at once undo nothing of each other's."""
    type: Literal["night"] = "night"


@dataclass(frozen=True, slots=True)
class News:
    """A report, with what the ledger holds on its sender."""

    report: Report | NightReport
    known: bool
    earlier: LedgerEntry | None
    """The last entry for this very game: a result, or the reversal of one."""
    room: Room | None = None
    """The sender as it is now, if it is a room with a game still to finish."""


def game_no_of(report: Report | NightReport) -> int:
    return report.game_no if isinstance(report, Report) else 1


def take_in(decision: ClubDecision, sender: str, news: News) -> None:
    report, earlier = news.report, news.earlier
    listing, result = _of_room(sender, report) if isinstance(report, Report) else _of_night(sender, report)
    if not news.known:
        decision.emit(e.Adopted(listing.kind, sender))
    if isinstance(report, NightReport) and (report.wished or report.unwished):
        _remember_wishes(decision, report)
    by, night = _author(report), _night_of_correction(decision.club, sender, earlier)
    standing = earlier if earlier and earlier.reverses is None and earlier.no not in decision.club.reversed else None
    unchanged = standing is not None and standing.result == result
    if standing and unchanged and isinstance(report, NightReport):
        unchanged = _moves_the_same(decision.club, standing, debts(report.nets))
    if unchanged or _is_bots_money(result):
        return
    if standing:
        ledger.post_reversal(decision, standing, by, "corrected" if result else "reopened")
    if result is None:
        decision.emit(e.Listed(listing, out_of_step=_is_out_of_step(decision, news.room)))
    else:
        if sender in decision.club.unfinished:
            decision.emit(e.Unlisted(sender))
        details: dict[str, Any] = {"night": night, "by": by, "source": sender, "game_no": game_no_of(report)}
        if isinstance(report, Report):
            took_cash = earlier.kitty.keeper if earlier and earlier.kitty else None
            post_result(decision, result, played_at=report.ended_at, kitty=report.kitty, took_cash=took_cash, **details)
        else:
            ledger.post(decision, "night", transfers=debts(report.nets), result=result, **details)
    ledger.replan(decision)


def take_in_past(
    decision: ClubDecision, room: str, games: Sequence[tuple[Report, LedgerEntry | None]], *, known: bool
) -> None:
    """What a room played before it had a club, each game with the ledger's last entry for it."""
    if not known:
        decision.emit(e.Adopted(ROOM, room))
    for report, earlier in games:
        if earlier is None:
            # Its start is what the next game's form goes by.
            take_in(decision, room, News(replace(report, winners=None), True, None))
        take_in(decision, room, News(report, True, earlier))


def _is_bots_money(result: Result | None) -> bool:
    """Such a game can only be from before its room had a club."""
    if result is None or result.mode is None:
        return False
    return definitions()[result.game].for_money and not all(finish.member for finish in result.finishes)


def _remember_wishes(decision: ClubDecision, report: NightReport) -> None:
    known_as = decision.people.known_as
    gone = {wish.renamed(known_as) for wish in (*report.wished, *report.unwished)}
    kept = (wish for wish in decision.club.wishes if wish.renamed(known_as) not in gone)
    decision.emit(e.WishesSet((*kept, *report.wished)[-MOST_WISHES:]))


def _is_out_of_step(decision: ClubDecision, room: Room | None) -> bool:
    """The roster may have changed between the room's last look at it and this report."""
    return room is not None and bool(obeying(room_sync.roster(decision.people))(room, decision.moment))


def _author(report: Report | NightReport) -> str | None:
    """On screen the dice or the cards end a game, not whoever moved last."""
    return report.by if isinstance(report, Report) and (report.mode == "score" or report.early) else None


def _night_of_correction(club: Club, sender: str, earlier: LedgerEntry | None) -> str | None:
    """A mended result stays on its night. An end that was undone that same night was never the end."""
    if earlier is None:
        return None
    undone = earlier.reverses is not None and sender in club.unfinished
    return None if undone and club.charter.night_of(earlier.at) == earlier.night else earlier.night


def _of_room(room: str, report: Report) -> tuple[Unfinished, Result | None]:
    listing = Unfinished(
        kind=ROOM,
        id=room,
        game=report.game,
        started=report.started_at is not None,
        mode=report.mode,
        cash=report.cash,
        kitty=report.kitty,
        members=tuple(player.member for player in report.players if player.member),
    )
    if report.winners is None or report.standing is None:
        return listing, None
    seats = enumerate(zip(report.players, report.standing.totals, report.standing.places, strict=True))
    finishes = tuple(
        Finish(player.name, player.member, total, place, seat in report.winners)
        for seat, (player, total, place) in seats
    )
    return listing, Result(game=report.game, finishes=finishes, mode=report.mode, cash=report.cash, early=report.early)


def _of_night(night: str, report: NightReport) -> tuple[Unfinished, Result | None]:
    listing = Unfinished(kind=NIGHT, id=night, game=report.game, started=True, title=report.title, stage=report.stage)
    if report.finishers is None:
        return listing, None
    finishes = tuple(
        Finish(each.name, each.member, each.score, each.place, each.place == 1) for each in report.finishers
    )
    return listing, Result(game=report.game, finishes=finishes, title=report.title)


def post_result(
    decision: ClubDecision,
    result: Result,
    *,
    played_at: int | None = None,
    night: str | None = None,
    kitty: int = 0,
    took_cash: str | None = None,
    **details: Any,
) -> None:
    """A finished game, with its debts. `kitty` is the percentage of the winnings that goes to the kitty, if any.

    Cash for the kitty is with whoever kept it then, or with `took_cash`, who owes it to a later keeper.
    """
    nets: Counter[str] = Counter()
    if definitions()[result.game].for_money:
        for finish in result.finishes:
            assert finish.member, "Only members play for a club's money."
            nets[finish.member] += finish.total
    change = _take_for_kitty(decision.club, nets, kitty)
    transfers, jar = () if result.cash else debts(nets), decision.club.kitty
    if change and jar and result.cash:
        change = replace(change, keeper=took_cash or jar.keeper_at(played_at or decision.moment.now))
    ledger.post(decision, "game", night, played_at, transfers=transfers, result=result, kitty=change, **details)
    if change and jar:
        ledger.hand_over(decision, change.keeper, jar.keeper, change.amount, details.get("by"))
    ledger.replan(decision)


def _take_for_kitty(club: Club, nets: Counter[str], percent: int) -> KittyChange | None:
    """Moves that share of each winner's gain to the keeper. What does not divide stays with the winner."""
    shares = Counter({member: net * percent // 100 for member, net in nets.items() if net > 0})
    if club.kitty is None or not shares.total():
        return None
    keeper = club.people.known_as(club.kitty.keeper)
    nets.subtract(shares)
    nets[keeper] += shares.total()
    return KittyChange(shares.total(), keeper)


def _moves_the_same(club: Club, entry: LedgerEntry, transfers: Iterable[Transfer]) -> bool:
    return changes(entry.transfers, club.people.known_as) == changes(transfers, club.people.known_as)
