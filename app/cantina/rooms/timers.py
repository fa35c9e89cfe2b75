"""What a room does by itself while somebody is at the table: bots' moves, the clock, and giving lent seats back."""

import logging
from collections.abc import Callable

from cantina.core.clock import SECOND
from cantina.core.errors import Refusal
from cantina.rooms import worker_jobs
from cantina.rooms.actions import Pace
from cantina.rooms.decision import RoomDecision
from cantina.rooms.events import ClockRestarted, SeatLent
from cantina.rooms.model import Room
from cantina.streams.decision import Decide
from cantina.streams.hub import Hub
from cantina.streams.presence import Presence
from cantina.streams.scheduler import Timer
from cantina_engine import IllegalMove
from cantina_engine.core.table_commands import FinishTurn
from cantina_engine.core.text import t
from cantina_engine.core.values import Advice, Level

log = logging.getLogger(__name__)

_SHARE_OF_DELAY: dict[Pace, float] = {"relaxed": 1, "brisk": 0.4, "instant": 0.05}
_LONGER_AFTER_A_ROUND = 2.5


def next_timer(hub: Hub, stream: str, room: Room, attended_since: int, presence: Presence) -> Timer[Room] | None:
    setup, play, mover = room.setup, room.play, room.to_move
    if play is None or mover is None:
        return None
    for number, seat in enumerate(setup.seats):
        if seat.lent_to and setup.is_online(setup.players[number], presence):
            return _give_back(room, number, presence)
    if setup.paused:
        return None
    if level := setup.players[mover].bot or setup.seats[mover].lent_to:
        delay = hub.settings.bot_delay * _SHARE_OF_DELAY[setup.terms.pace]
        delay *= _LONGER_AFTER_A_ROUND if play.new_round else 1
        at = max(play.moved_at, attended_since) + int(delay * SECOND)
        return Timer(f"bot {room.turn}", at, lambda: _bot_move(hub, stream, room, mover, level), _grounds(room))
    if (deadline := room.deadline) is None:
        return None
    if play.clock_from < attended_since:
        # Time that passed at an empty table is nobody's loss.
        return _timer(room, f"wind {room.turn} {play.clock_from}", 0, lambda decision: decision.emit(ClockRestarted()))
    return _timer(room, f"clock {room.turn} {deadline}", deadline, _time_out)


async def advice(hub: Hub, stream: str, room: Room, seat: int, level: Level) -> Advice:
    assert room.play
    setup, state = room.setup, room.play.state
    view, legal = setup.game.view(state, seat), setup.game.legal(state, seat)
    seed = hub.runtime.chance(stream).seed()
    return await hub.workers.run(worker_jobs.advise, setup.game_name, setup.mode, view, legal, level, seed)


async def _bot_move(hub: Hub, stream: str, room: Room, seat: int, level: Level) -> Decide[Room]:
    try:
        action = (await advice(hub, stream, room, seat, level)).action
    except Refusal:
        raise
    except Exception:
        log.exception("A bot found no move, so its turn is finished for it.")
        return _if_unchanged(room, _finish_turn)

    def move(decision: RoomDecision) -> None:
        try:
            decision.play(decision.setup.game.decide(decision.game_in_hand(), seat, action, decision.moment.chance))
        except IllegalMove:
            log.exception("A bot chose an illegal move, so its turn is finished for it.")
            _finish_turn(decision)

    return _if_unchanged(room, move)


def _finish_turn(decision: RoomDecision) -> None:
    decision.obey(FinishTurn(timed_out=False))


def _time_out(decision: RoomDecision) -> None:
    decision.obey(FinishTurn(timed_out=True))
    decision.emit(ClockRestarted())


def _give_back(room: Room, number: int, presence: Presence) -> Timer[Room]:
    # A seat can be lent twice in one turn, so the id names the absence that has ended.
    absence = presence.away_since(room.setup.phones(room.setup.players[number]))
    return _timer(
        room, f"return {number} {room.turn} {absence}", 0, lambda decision: decision.emit(SeatLent(number, None))
    )


def _timer(room: Room, timer_id: str, at: int, work: Callable[[RoomDecision], None]) -> Timer[Room]:
    async def prepare() -> Decide[Room]:
        return _if_unchanged(room, work)

    return Timer(timer_id, at, prepare, _grounds(room))


def _grounds(room: Room) -> object:
    return room.turn, room.deadline, room.setup.paused, room.setup.seats


def _if_unchanged(room: Room, work: Callable[[RoomDecision], None]) -> Decide[Room]:
    def checked(decision: RoomDecision) -> None:
        if _grounds(decision.room) != _grounds(room):
            raise Refusal("stale", t("The game has moved on."))
        work(decision)

    return RoomDecision.of(checked)
