"""What a club makes of the reports from its rooms and nights."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from cantina.clubs import events as e
from cantina.clubs import room_sync
from cantina.clubs.commands import ledger
from cantina.clubs.decision import ClubDecision
from cantina.clubs.entries import Finish, LedgerEntry, Result, Transfer
from cantina.clubs.model import NIGHT, ROOM, Club, Unfinished
from cantina.clubs.night_stage import NightStage
from cantina.core.settling import largest_first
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
    by, night = _author(report), _night_of_correction(decision.club, sender, earlier)
    standing = earlier if earlier and earlier.reverses is None and earlier.no not in decision.club.reversed else None
    if standing and standing.result == result:
        return
    if standing:
        ledger.post_reversal(decision, standing, by, "corrected" if result else "reopened")
    if result is None:
        decision.emit(e.Listed(listing, out_of_step=_is_out_of_step(decision, news.room)))
    else:
        if sender in decision.club.unfinished:
            decision.emit(e.Unlisted(sender))
        ledger.post(
            decision,
            "game" if listing.kind == ROOM else "night",
            night,
            by=by,
            transfers=_debts(result) if listing.kind == ROOM else (),
            source=sender,
            game_no=game_no_of(report),
            result=result,
        )
    ledger.replan(decision)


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


def _debts(result: Result) -> tuple[Transfer, ...]:
    if result.cash or not definitions()[result.game].for_money:
        return ()
    nets: Counter[str] = Counter()
    for finish in result.finishes:
        assert finish.member, "Only members play for a club's money."
        nets[finish.member] += finish.total
    return tuple(Transfer(debt.payer, debt.payee, debt.amount) for debt in largest_first(nets))
