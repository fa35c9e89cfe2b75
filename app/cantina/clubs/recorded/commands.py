"""Taking a recorded game into the ledger, and listing a table that a phone is about to open."""

from collections.abc import Sequence

from cantina.clubs import events as e
from cantina.clubs.commands import ledger, results
from cantina.clubs.commands.kitty import must_allow_share
from cantina.clubs.decision import ClubDecision
from cantina.clubs.entries import LedgerEntry, Result
from cantina.clubs.model import ROOM, Member, People, Unfinished
from cantina.core.errors import Refusal
from cantina_engine.core.text import t


def players_of(people: People, ids: Sequence[str]) -> list[Member]:
    """Someone who has retired since may still have played."""
    players = [people.member(each) for each in ids]
    for seat, player in enumerate(players):
        if player in players[:seat]:
            raise Refusal("illegal", t("{name} is in this game twice.", name=player.name))
    return players


def must_be_current(decision: ClubDecision, seen: int | None) -> None:
    """A phone has looked for this game among the club's, and nothing may slip in after it looked."""
    if seen not in (None, decision.moment.seq):
        raise Refusal("stale", t("The club has changed since then. Look again."))


def record(
    decision: ClubDecision, result: Result, request: str, played_at: int, kitty: int, replaces: LedgerEntry | None
) -> None:
    by = decision.writer()
    if kitty:
        must_allow_share(decision.club, result.game)
    if replaces:
        _take_back(decision, by, replaces)
    results.post_result(decision, result, played_at=played_at, kitty=kitty, by=by.id, request=request)
    if decision.club.charter.night_of(played_at) == max(decision.club.nights):
        _set_next_game_by(decision, result, kitty)


def _set_next_game_by(decision: ClubDecision, result: Result, kitty: int) -> None:
    """The next game's form goes by the last one that was listed."""
    members = tuple(finish.member for finish in result.finishes if finish.member)
    game = Unfinished(
        kind=ROOM, id="", game=result.game, started=True, mode="score", cash=result.cash, kitty=kitty, members=members
    )
    decision.emit(e.Listed(game))
    decision.emit(e.Unlisted(game.id))


def _take_back(decision: ClubDecision, by: Member, entry: LedgerEntry) -> None:
    """Any of a game's players may correct it, as at its table."""
    if entry.kind != "game" or entry.reverses is not None or entry.no in decision.club.reversed:
        raise Refusal("illegal", t("Entry {number} is not a game that still counts.", number=entry.no))
    if not (by.admin or ledger.had_a_part(decision.people, by, entry)):
        raise Refusal("forbidden", t("Only an admin, or one of its players, can correct that game."))
    ledger.post_reversal(decision, entry, by.id, "corrected")


def announce(decision: ClubDecision, table: Unfinished) -> None:
    """It is listed before its room is there, so that of two phones with one game only the first opens a table."""
    decision.writer()
    decision.emit(e.Listed(table))
