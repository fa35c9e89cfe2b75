"""Events as the table sees them, with the sentences of the log."""

from cantina_engine.core.text import counted, listed, who, whose
from cantina_engine.core.values import Result, Seat
from cantina_engine.train import events as ev
from cantina_engine.train.state import Owner, RoundResult
from cantina_engine.train.tiles import named
from cantina_engine.train.visible_events import TrainVisibleEvent, VisibleDraw, VisiblePlay, VisiblePlayer, VisibleTable


def train_name(owner: Owner) -> str:
    return "the Mexican train" if owner is None else f"{whose(owner)} train"


def witness(event: ev.TrainEvent, viewer: Seat | None) -> TrainVisibleEvent | None:
    match event:
        case ev.TurnBegan():
            return None
        case ev.Played(seat=seat, tile=tile, owner=owner):
            marker = ", and took the marker off" if event.unmarks else ""
            says = f"{who(seat)} played {named(tile)} on {train_name(owner)}{marker}."
            return VisiblePlay(seat=seat, tile=tile, owner=owner, says=says)
        case ev.Drew(seat=seat):
            shown = event.tile if viewer == seat else None
            return VisibleDraw(seat=seat, tile=shown, says=f"{who(seat)} drew {named(shown) if shown else 'a tile'}.")
        case ev.Passed(seat=seat, newly_marked=True):
            return VisiblePlayer(type="marked", seat=seat, says=f"{who(seat)} could not play, and put a marker on.")
        case ev.Passed(seat=seat):
            return VisiblePlayer(type="passed", seat=seat, says=f"{who(seat)} could not play.")
        case ev.DutyLapsed(number=number):
            says = f"Every other {number or 'blank'} is on the table, so {named((number, number))} needs no cover."
            return VisibleTable(type="lapsed", says=says)
        case ev.Dealt(engine=engine):
            says = f"Round {event.round} was dealt, on {named((engine, engine))}. {who(event.starter)} had the start."
            return VisibleTable(type="dealt", says=says)
        case ev.RoundEnded():
            return VisibleTable(type="round_ended", says=_round_ended(event.result))
        case ev.GameEnded():
            return VisibleTable(type="game_ended", says=_game_ended(event.result))
        case ev.Joined(seat=seat):
            return VisiblePlayer(type="joined", seat=seat, says=f"{who(seat)} sat down, to play from the next deal.")
        case ev.Left(seat=seat):
            return VisiblePlayer(type="left", seat=seat, says=f"{who(seat)} left the game.")
        case ev.MovedFor(seat=seat):
            cause = "Time ran out, so the" if event.timed_out else "The"
            return VisiblePlayer(type="moved_for", seat=seat, says=f"{cause} table finished {whose(seat)} turn.")
        case ev.LastRoundCalled():
            return VisibleTable(type="last_round", says=f"Round {event.round} was called as the last.")


def _round_ended(result: RoundResult) -> str:
    how = "Nobody could play" if result.blocked else f"{listed(map(who, result.out))} went out"
    points = ", ".join(f"{who(seat)} {points}" for seat, points in enumerate(result.points))
    return f"{how}, which ended round {result.round}. Points: {points}."


def _game_ended(result: Result) -> str:
    if not result.winners:
        return "The game was ended before any round was finished."
    opening = "The game ended early. " if result.early else ""
    won = "won" if len(result.winners) == 1 else "shared the win"
    points = counted(result.totals[result.winners[0]], "point")
    return f"{opening}{listed(map(who, result.winners))} {won} with {points}."
