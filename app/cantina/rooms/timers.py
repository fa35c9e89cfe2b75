"""What a room does by itself. Bots and automatic moves always go on; the clock and lent seats need somebody here."""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from cantina.core.clock import SECOND
from cantina.core.errors import Refusal
from cantina.rooms import worker_jobs
from cantina.rooms.actions import Pace
from cantina.rooms.commands.autoplay import make_automatic_move
from cantina.rooms.decision import RoomDecision
from cantina.rooms.events import BotsAsked, ClockRestarted, SeatLent
from cantina.rooms.model import Room
from cantina.streams.decision import Decide
from cantina.streams.hub import Hub
from cantina.streams.presence import Presence
from cantina.streams.scheduler import Timer
from cantina_engine import IllegalMove
from cantina_engine.core.table_commands import FinishTurn
from cantina_engine.core.text import t
from cantina_engine.core.values import Action, Advice, Level

log = logging.getLogger(__name__)

_SHARE_OF_DELAY: dict[Pace, float] = {"relaxed": 1, "brisk": 0.4, "instant": 0.05}
_SHARE_OF_PAUSE: dict[Pace, float] = {"relaxed": 1, "brisk": 0.75, "instant": 0.5}
_LONGER_AFTER_A_ROUND = 2.5
_SOONER_OUT_OF_TURN = 0.5
_DELAYS_TO_ANSWER: dict[Pace, float] = {"relaxed": 4, "brisk": 3, "instant": 2}
"""The least that a bot's turn lasts, in whole delays, while a person may answer an offer."""
_SLOW_CLOCK = 3600 * SECOND
"""Nobody sits out a turn this long, so its time runs at an empty table too."""


def next_timer(hub: Hub, stream: str, room: Room, attended_since: int | None, presence: Presence) -> Timer[Room] | None:
    """`attended_since` is `None` while nobody is at the table."""
    setup, play = room.setup, room.play
    if play is None or not room.may_move_itself or not (play.waiting.on_turn or play.waiting.out_of_turn):
        return None
    for number, seat in enumerate(setup.seats if attended_since is not None else ()):
        if seat.lent_to and presence.at_hand(setup.phones(setup.players[number])):
            return _give_back(room, number, presence)
    if setup.paused:
        return None
    move = _next_move(hub, stream, room, attended_since, presence)
    return move if move or attended_since is None else _clock(room, attended_since, presence)


def _next_move(hub: Hub, stream: str, room: Room, attended_since: int | None, presence: Presence) -> Timer[Room] | None:
    setup, play = room.setup, room.play
    assert play
    attended = attended_since is not None
    # The last move seems to lie ahead if the system's time has been set back.
    since = min(play.moved_at, hub.clock.now()) if attended_since is None else max(play.moved_at, attended_since)
    delay = _bot_delay(hub, room)
    may_take_back = play.undo is not None and setup.terms.take_backs
    pause = int(hub.settings.take_back_seconds * _SHARE_OF_PAUSE[setup.terms.pace] * SECOND) if may_take_back else 0
    if not play.offer.bots_asked and (answering := _bots(room, play.waiting.out_of_turn, attended)):
        at = since + max(pause, int(delay * _SOONER_OUT_OF_TURN))
        ask = partial(_bots_answers, hub, stream, room, answering)
        return Timer(_id("offer", setup.game_no, play.offer.number), at, ask, _offer_grounds(room))
    at = since + max(pause, delay)
    if room.automatic_move:
        return _timer(room, _id("automatic", room.turn), at, make_automatic_move)
    for mover, level in _bots(room, play.waiting.on_turn, attended).items():
        move = partial(_bot_move, hub, stream, room, mover, level)
        at = max(at, _time_to_answer(hub, room, attended_since or 0, presence))
        return Timer(_id("bot", room.turn), at, move, _grounds(room))
    return None


def _clock(room: Room, attended_since: int, presence: Presence) -> Timer[Room] | None:
    play, deadline = room.play, room.deadline
    if play is None or deadline is None:
        return None
    if deadline - play.clock_from < _SLOW_CLOCK:
        # Time that passed at an empty table is nobody's loss.
        forgiven = play.clock_from < attended_since
    else:
        # Only a late player who is the first one back has kept nobody waiting.
        movers = (room.setup.players[seat] for seat in play.waiting.on_turn)
        forgiven = deadline < attended_since and any(room.setup.is_online(each, presence) for each in movers)
    if forgiven:
        return _timer(
            room, _id("wind", room.turn, play.clock_from), 0, lambda decision: decision.emit(ClockRestarted())
        )
    return _timer(room, _id("clock", room.turn, deadline), deadline, _time_out)


def _id(*parts: object) -> str:
    return " ".join(map(str, parts))


def _bots(room: Room, seats: Sequence[int], lent_too: bool = True) -> dict[int, Level]:
    """Of these seats, the level of each that a bot plays."""
    setup = room.setup
    levels = {seat: setup.players[seat].bot or (setup.seats[seat].lent_to if lent_too else None) for seat in seats}
    return {seat: level for seat, level in levels.items() if level}


def _bot_delay(hub: Hub, room: Room) -> int:
    assert room.play
    if room.setup.skipping and room.only_bots_left:
        return 0
    delay = hub.settings.bot_delay * _SHARE_OF_DELAY[room.setup.terms.pace]
    return int(delay * (_LONGER_AFTER_A_ROUND if room.play.new_round else 1) * SECOND)


def _time_to_answer(hub: Hub, room: Room, attended_since: int, presence: Presence) -> int:
    """Until when a bot holds back the rest of its turn, for the people who may act out of turn.

    Its first move is not held back, since that may take what is on offer, and leave nothing to wait for.
    """
    setup, play = room.setup, room.play
    assert play
    people = set(play.waiting.out_of_turn) - _bots(room, play.waiting.out_of_turn).keys()
    if room.turn == play.offer.turn or not any(setup.is_online(setup.players[seat], presence) for seat in people):
        return 0
    delays = _DELAYS_TO_ANSWER[setup.terms.pace] + _LONGER_AFTER_A_ROUND * play.offer.opens_round
    return max(play.clock_from, attended_since) + int(hub.settings.bot_delay * delays * SECOND)


async def advice(hub: Hub, stream: str, room: Room, seat: int, level: Level) -> Advice | None:
    """`None` only out of turn, to let an offer pass."""
    assert room.play
    setup, state = room.setup, room.play.state
    view, legal = setup.game.view(state, seat), setup.game.legal(state, seat)
    job = worker_jobs.advise if seat in room.waiting.on_turn else worker_jobs.advise_out_of_turn
    seed = hub.runtime.chance(stream).seed()
    return await hub.workers.run(job, setup.game_name, setup.mode, view, legal, level, seed)


async def _bot_action(hub: Hub, stream: str, room: Room, seat: int, level: Level) -> Action | None:
    try:
        found = await advice(hub, stream, room, seat, level)
    except Refusal:
        raise
    except Exception:
        log.exception("A bot found no move.")
        return None
    return found.action if found else None


def _play(decision: RoomDecision, seat: int, action: Action) -> bool:
    try:
        decision.play(decision.setup.game.decide(decision.game_in_hand(), seat, action, decision.moment.chance))
    except IllegalMove:
        log.exception("A bot chose an illegal move.")
        return False
    return True


async def _bot_move(hub: Hub, stream: str, room: Room, seat: int, level: Level) -> Decide[Room]:
    action = await _bot_action(hub, stream, room, seat, level)

    def move(decision: RoomDecision) -> None:
        if action is None or not _play(decision, seat, action):
            # The game must go on, and a casual move is quick enough to find here.
            game, state = decision.setup.game, decision.game_in_hand()
            plain = game.advise(game.view(state, seat), game.legal(state, seat), "casual", decision.moment.chance)
            decision.play(game.decide(state, seat, plain.action, decision.moment.chance))

    return _if_unchanged(room, move, _grounds)


async def _bots_answers(hub: Hub, stream: str, room: Room, bots: Mapping[int, Level]) -> Decide[Room]:
    actions = {seat: await _bot_action(hub, stream, room, seat, level) for seat, level in bots.items()}

    def answer(decision: RoomDecision) -> None:
        # First, since an answer may itself begin the next offer.
        decision.emit(BotsAsked())
        offer = _offer_grounds(decision.room)
        for seat, action in actions.items():
            if action and seat in decision.room.waiting.out_of_turn and _offer_grounds(decision.room) == offer:
                _play(decision, seat, action)

    return _if_unchanged(room, answer, _offer_grounds)


def _time_out(decision: RoomDecision) -> None:
    decision.obey(FinishTurn(timed_out=True))
    decision.emit(ClockRestarted())


def _give_back(room: Room, number: int, presence: Presence) -> Timer[Room]:
    # A seat can be lent twice in one turn, so the id names the absence that has ended.
    absence = presence.away_since(room.setup.phones(room.setup.players[number]))
    timer_id = _id("return", number, room.turn, absence)
    return _timer(room, timer_id, presence.settled_at, lambda decision: decision.emit(SeatLent(number, None)))


def _timer(room: Room, timer_id: str, at: int, work: Callable[[RoomDecision], None]) -> Timer[Room]:
    async def prepare() -> Decide[Room]:
        return _if_unchanged(room, work, _grounds)

    return Timer(timer_id, at, prepare, _grounds(room))


def _grounds(room: Room) -> object:
    return room.turn, room.waiting.on_turn, room.deadline, room.setup.paused, room.setup.seats, room.automatic_move


def _offer_grounds(room: Room) -> object:
    return room.play and room.play.offer, room.setup.game_no, room.setup.paused, room.setup.seats


def _if_unchanged(room: Room, work: Callable[[RoomDecision], None], grounds: Callable[[Room], object]) -> Decide[Room]:
    def checked(decision: RoomDecision) -> None:
        if grounds(decision.room) != grounds(room):
            raise Refusal("stale", t("The game has moved on."))
        work(decision)

    return RoomDecision.of(checked)
