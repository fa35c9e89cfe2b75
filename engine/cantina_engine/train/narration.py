"""What each viewer may know of an event, with its sentence for the log."""

from dataclasses import dataclass
from typing import Literal

from cantina_engine.core.endings import game_ended
from cantina_engine.core.table_commands import turn_finished
from cantina_engine.core.text import Text, joined, named_seats, t, who
from cantina_engine.core.values import Seat, VisibleEvent
from cantina_engine.train import events as ev
from cantina_engine.train.state import RoundResult
from cantina_engine.train.tiles import Tile, named


@dataclass(frozen=True, kw_only=True)
class VisiblePlay(VisibleEvent):
    type: Literal["played"] = "played"
    seat: Seat
    tile: Tile
    """Inner number first."""
    owner: Seat | None
    """Whose train it went on; `None` is the Mexican train."""


@dataclass(frozen=True, kw_only=True)
class VisibleDraw(VisibleEvent):
    type: Literal["drew"] = "drew"
    seat: Seat
    tile: Tile | None
    """Only for the one who drew it."""


@dataclass(frozen=True, kw_only=True)
class VisiblePlayer(VisibleEvent):
    """Something else that befell one player. `passed` is a turn missed with the marker already on."""

    type: Literal["marked", "passed", "joined", "left", "moved_for", "engine_laid"]
    seat: Seat


@dataclass(frozen=True, kw_only=True)
class VisibleTable(VisibleEvent):
    type: Literal["dealt", "lapsed", "round_ended", "last_round", "game_ended"]


TrainVisibleEvent = VisiblePlay | VisibleDraw | VisiblePlayer | VisibleTable


def witness(event: ev.TrainEvent, viewer: Seat | None) -> TrainVisibleEvent | None:
    match event:
        case ev.TurnBegan():
            return None
        case ev.Played():
            return VisiblePlay(seat=event.seat, tile=event.tile, owner=event.owner, says=_played(event))
        case ev.Drew(seat=seat) if viewer == seat:
            says = t("{player} drew {tile}.", player=who(seat), tile=named(event.tile)).you(seat, "You drew {tile}.")
            return VisibleDraw(seat=seat, tile=event.tile, says=says)
        case ev.Drew(seat=seat):
            says = t("{player} drew a tile.", player=who(seat)).you(seat, "You drew a tile.")
            return VisibleDraw(seat=seat, tile=None, says=says)
        case ev.Passed(seat=seat, newly_marked=True):
            says = t("{player} could not play, and put a marker on.", player=who(seat))
            return VisiblePlayer(
                type="marked", seat=seat, says=says.you(seat, "You could not play, and put a marker on.")
            )
        case ev.Passed(seat=seat):
            says = t("{player} could not play.", player=who(seat)).you(seat, "You could not play.")
            return VisiblePlayer(type="passed", seat=seat, says=says)
        case ev.DutyLapsed(number=0):
            return VisibleTable(type="lapsed", says=t("Every other blank is on the table, so 0–0 needs no cover."))
        case ev.DutyLapsed(number=number):
            says = t("Every other {number} is on the table, so {number}–{number} needs no cover.", number=number)
            return VisibleTable(type="lapsed", says=says)
        case ev.Dealt(engine=engine, shuffled_in=True):
            says = t(
                "Round {round} was dealt, with {engine} shuffled in.", round=event.round, engine=named((engine, engine))
            )
            return VisibleTable(type="dealt", says=says)
        case ev.EngineLaid(seat=seat, engine=engine):
            says = t("{player} laid {engine}, and had the start.", player=who(seat), engine=named((engine, engine)))
            return VisiblePlayer(
                type="engine_laid", seat=seat, says=says.you(seat, "You laid {engine}, and had the start.")
            )
        case ev.Dealt(engine=engine, starter=seat):
            dealt = t("Round {round} was dealt, on {engine}.", round=event.round, engine=named((engine, engine)))
            start = t("{player} had the start.", player=who(seat)).you(seat, "You had the start.")
            return VisibleTable(type="dealt", says=joined([dealt, start]))
        case ev.RoundEnded():
            return VisibleTable(type="round_ended", says=_round_ended(event.result))
        case ev.GameEnded():
            return VisibleTable(type="game_ended", says=game_ended(event.result))
        case ev.Joined(seat=seat):
            says = t("{player} sat down, to play from the next deal.", player=who(seat))
            return VisiblePlayer(
                type="joined", seat=seat, says=says.you(seat, "You sat down, to play from the next deal.")
            )
        case ev.Left(seat=seat):
            says = t("{player} left the game.", player=who(seat)).you(seat, "You left the game.")
            return VisiblePlayer(type="left", seat=seat, says=says)
        case ev.MovedFor(seat=seat):
            return VisiblePlayer(type="moved_for", seat=seat, says=turn_finished(seat, event.timed_out))
        case ev.LastRoundCalled():
            return VisibleTable(type="last_round", says=t("Round {round} was called as the last.", round=event.round))


def _played(event: ev.Played) -> Text:
    seat, owner = event.seat, event.owner
    player, tile = who(seat), named(event.tile)
    if owner is None:
        says = t("{player} played {tile} on the Mexican train.", player=player, tile=tile)
        return says.you(seat, "You played {tile} on the Mexican train.")
    if owner != seat:
        says = t("{player} played {tile} on {owner}’s train.", player=player, tile=tile, owner=who(owner))
        return says.you(seat, "You played {tile} on {owner}’s train.").you(
            owner, "{player} played {tile} on your train."
        )
    if event.unmarks:
        says = t("{player} played {tile} on their own train, and took the marker off.", player=player, tile=tile)
        return says.you(seat, "You played {tile} on your train, and took the marker off.")
    says = t("{player} played {tile} on their own train.", player=player, tile=tile)
    return says.you(seat, "You played {tile} on your train.")


def _round_ended(result: RoundResult) -> Text:
    if result.blocked:
        how = t("Nobody could play, which ended round {round}.", round=result.round)
    elif len(result.out) == 1:
        how = t("{player} went out, which ended round {round}.", player=who(result.out[0]), round=result.round)
        how = how.you(result.out[0], "You went out, which ended round {round}.")
    else:
        how = t("{players} went out, which ended round {round}.", players=named_seats(result.out), round=result.round)
    each = (t("{player} {points}", player=who(seat), points=points) for seat, points in enumerate(result.points))
    return joined([how, t("Points: {scores}.", scores=joined(each, ", "))])
