"""What a room does by itself while somebody is at the table: bots' moves, the clock, and giving lent seats back."""

import logging
from collections.abc import Callable

from cantina.core.clock import SECOND
from cantina.core.errors import Refusal
from cantina.rooms import worker_jobs
from cantina.rooms.actions import Pace
from cantina.rooms.decision import CHANCE, Draft, drafted
from cantina.rooms.events import ClockRestarted, Played, SeatLent
from cantina.rooms.model import Room
from cantina.streams.hub import Hub
from cantina.streams.presence import Presence
from cantina.streams.service import Chore, Decide
from cantina_engine import IllegalMove
from cantina_engine.core.table_commands import FinishTurn
from cantina_engine.core.values import Advice, Level

log = logging.getLogger(__name__)

_SHARE_OF_DELAY: dict[Pace, float] = {"relaxed": 1, "brisk": 0.4, "instant": 0.05}
_LONGER_AFTER_A_ROUND = 2.5


def next_chore(hub: Hub, room: Room, attended_since: int, presence: Presence) -> Chore[Room] | None:
    table, play, mover = room.table, room.play, room.to_move
    if play is None or mover is None:
        return None
    for number, seat in enumerate(table.seats):
        if seat.lent_to and table.is_online(table.players[number], presence):
            return _give_back(room, number, presence)
    if table.paused:
        return None
    if level := table.players[mover].bot or table.seats[mover].lent_to:
        delay = hub.settings.bot_delay * _SHARE_OF_DELAY[table.terms.pace]
        delay *= _LONGER_AFTER_A_ROUND if play.new_round else 1
        at = max(play.moved_at, attended_since) + int(delay * SECOND)
        return Chore(f"bot {room.turn}", at, lambda: _bot_move(hub, room, mover, level), _grounds(room))
    if (deadline := room.deadline) is None:
        return None
    if play.clock_from < attended_since:
        # Time that passed at an empty table is nobody's loss.
        return _chore(room, f"wind {room.turn} {play.clock_from}", 0, lambda draft: draft.tell(ClockRestarted()))
    return _chore(room, f"clock {room.turn} {deadline}", deadline, _time_out)


async def advice(hub: Hub, room: Room, seat: int, level: Level) -> Advice:
    assert room.play
    table, state = room.table, room.play.state
    view, legal = table.game.view(state, seat), table.game.legal(state, seat)
    return await hub.workers.run(worker_jobs.advise, table.game_name, table.mode, view, legal, level)


async def _bot_move(hub: Hub, room: Room, seat: int, level: Level) -> Decide[Room]:
    try:
        action = (await advice(hub, room, seat, level)).action
    except Refusal:
        raise
    except Exception:
        log.exception("A bot found no move, so its turn is finished for it.")
        return _if_unchanged(room, _finish_turn)

    def move(draft: Draft) -> None:
        try:
            draft.tell(Played(draft.table.game.decide(draft.game_in_hand(), seat, action, CHANCE)))
        except IllegalMove:
            log.exception("A bot chose an illegal move, so its turn is finished for it.")
            _finish_turn(draft)

    return _if_unchanged(room, move)


def _finish_turn(draft: Draft) -> None:
    draft.order(FinishTurn(timed_out=False))


def _time_out(draft: Draft) -> None:
    draft.order(FinishTurn(timed_out=True))
    draft.tell(ClockRestarted())


def _give_back(room: Room, number: int, presence: Presence) -> Chore[Room]:
    # A seat can be lent twice in one turn, so the id names the absence that has ended.
    absence = presence.away_since(room.table.phones(room.table.players[number]))
    return _chore(room, f"return {number} {room.turn} {absence}", 0, lambda draft: draft.tell(SeatLent(number, None)))


def _chore(room: Room, chore_id: str, at: int, work: Callable[[Draft], None]) -> Chore[Room]:
    async def prepare() -> Decide[Room]:
        return _if_unchanged(room, work)

    return Chore(chore_id, at, prepare, _grounds(room))


def _grounds(room: Room) -> object:
    return room.turn, room.deadline, room.table.paused, room.table.seats


def _if_unchanged(room: Room, work: Callable[[Draft], None]) -> Decide[Room]:
    def checked(draft: Draft) -> None:
        if _grounds(draft.room) != _grounds(room):
            raise Refusal("stale", "The game has moved on.")
        work(draft)

    return drafted(checked)
