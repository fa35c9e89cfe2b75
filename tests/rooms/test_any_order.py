"""Whatever people ask of a room, in whatever order, it stays whole: it can be shown, stored, read back and go on."""

import contextlib
import random
from collections import Counter
from functools import partial

import orjson
import pytest
from pydantic import TypeAdapter

from cantina.core.errors import Refusal
from cantina.rooms import actions, frames
from cantina.rooms import parent as room_parent
from cantina.rooms.aggregate import RoomAggregate
from cantina.rooms.commands import dispatch, joining, moves, recovery
from cantina.rooms.commands.opening import open_room
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.decision import RoomDecision
from cantina.rooms.model import Parent, RoomSettings
from cantina.rooms.protocol import ActMessage
from cantina.store.log import StoredCommit
from cantina.streams.aggregate import Stamp
from cantina.streams.connection import Viewer
from cantina.streams.decision import Moment
from cantina.streams.folding import Step, steps
from cantina.streams.hooks import FrameInputs
from cantina.streams.presence import Presence
from cantina.web.api.scores import score_sheet
from cantina_engine import SeededChance

NAMES = ["Ana", "Luis", "Marta", "Sam", "Tom", "Inés", "Kim"]
SHORT = {"mexico": {"stake": 1000}, "train": {"rounds": 3}, "poker": {"contracts": 2}}
SEEDS = 3
ROOMS = RoomAggregate()
read_action = TypeAdapter(actions.RoomAction).validate_python


class Crowd:
    """Each name has a device of that name, and in a club's room is that member."""

    def __init__(self, game, mode, in_club, seed):
        self.random, self.chance, self.in_club = random.Random(seed), SeededChance(seed), in_club
        self.room, self.log = ROOMS.blank(), []
        parent = Parent("club", "c", "Club") if in_club else None
        self.commit(
            RoomDecision.of(
                lambda decision: open_room(decision, game, mode, RoomSettings(), parent=parent, changes=SHORT[game])
            )
        )
        for name in NAMES[:4]:
            self.commit(self.joining(name, name))

    def guest(self, name):
        return JoinRequest(name, name if self.in_club else None)

    def joining(self, device, name):
        asker = self.guest(device) if self.in_club else None
        return RoomDecision.of(lambda decision: joining.join(decision, self.guest(name), asker), device)

    def commit(self, decide):
        stamp = Stamp("r", len(self.log) + 1, len(self.log))
        events = decide(self.room, Moment(stamp.at, len(self.log), Presence(), self.chance))
        step = Step(self.room, events.state, events, stamp)
        list(ROOMS.rows(*step))
        self.room = step.after
        self.log.append(StoredCommit(stamp.seq, stamp.at, ROOMS.format, orjson.dumps(events).decode()))
        return events

    def wish(self):
        pick, setup = self.random.choice, self.room.setup
        device = pick([*setup.people[setup.host].devices * len(NAMES), *NAMES])
        seat, name = self.random.randrange(len(setup.seats) + 1), pick(NAMES)
        kind = pick(["join", "link", "recover", "act", "act", *["room"] * 9])
        if kind == "join":
            return kind, self.joining(name, pick([name, name, pick(NAMES)]))
        if kind == "link":
            return kind, RoomDecision.of(
                lambda decision: recovery.make_link(decision, pick([None, seat]), name, False), pick(NAMES)
            )
        if kind == "recover":
            return kind, RoomDecision.of(lambda decision: recovery.recover(decision, name), pick(NAMES))
        if kind == "act":
            return kind, self.move(device, seat)
        heir = pick([None, name, f"Heir {len(self.log)}"])
        knock = pick([each.id for each in setup.knocks] or ["k0"])
        kind, fields = pick(
            [
                *((bare, {}) for bare in ("start", "start", "rematch", "pause", "resume", "resume", "end")),
                *((bare, {}) for bare in ("last_round", "take_host", "add_bot", "resign")),
                *((on_seat, {"seat": seat}) for on_seat in ("remove", "remove", "make_host", "lend_seat", "penalty")),
                *[("knock", {"seat": seat, "name": heir})] * 2,
                ("give_seat", {"seat": seat, "name": heir}),
                ("add_seat", {"name": name}),
                ("rename", {"seat": seat, "name": name}),
                ("reorder", {"order": self.random.sample(range(len(setup.seats)), len(setup.seats))}),
                ("play_for", {"turn": self.room.turn}),
                ("answer_knock", {"knock": knock, "admit": True}),
            ]
        )
        guest = self.guest(fields["name"]) if fields.get("name") else None
        work = partial(dispatch.carry_out, read_action({"type": kind, **fields}), guest, 0)
        return kind, RoomDecision.of(work, pick(NAMES) if kind == "knock" else device)

    def move(self, device, seat):
        room, setup = self.room, self.room.setup
        if room.waiting.on_turn:
            (mover,) = room.waiting.on_turn
            action = self.random.choice(setup.game.legal(room.play.state, mover)).to_json()
            device = next(iter(setup.phones(setup.players[mover])), device)
        elif setup.definition.for_money:
            action = self.random.choice([{"type": "lost", "loser": seat}, {"type": "undo"}])
        else:
            action = {"type": "score", "round": self.random.randint(1, 2), "player": seat, "points": 25}
        return RoomDecision.of(
            partial(moves.act, ActMessage(type="act", id=f"m{len(self.log)}", turn=room.turn, action=action)), device
        )


def check_people(setup):
    seated = [player for player, seat in zip(setup.players, setup.seats, strict=True) if seat.status != "removed"]
    assert len({player.id for player in setup.players}) == len(setup.seats)
    assert len({player.name for player in seated}) == len({player.colour for player in seated}) == len(seated)
    assert len(setup.owners) == sum(len(person.devices) for person in setup.people.values())
    assert setup.people[setup.host].devices
    assert all(player.bot or setup.phones(player) for player in seated)
    assert all(setup.players[seat] in seated for device in NAMES for seat in setup.seats_of(device))


def check_game(room, events):
    setup = room.setup
    assert not list(ROOMS.audit(room))
    assert room.phase == "playing" or not setup.paused
    if room.phase == "playing" and setup.mode == "play":
        assert [setup.seats[seat].status for seat in room.waiting.on_turn] == ["playing"]
    build = frames.frame_builder(FrameInputs(1, room, events, Presence(), 0), None)
    for device in [None, *NAMES]:
        view = orjson.loads(orjson.dumps(build(Viewer(device))))["view"] or {}
        assert setup.seats_of(device) or view.get("hand") is None
    assert len(score_sheet(room).players) == len(room_parent.report(room).players)


@pytest.mark.parametrize("in_club", [False, True], ids=["alone", "in a club"])
@pytest.mark.parametrize("mode", ["play", "score"])
@pytest.mark.parametrize("game", SHORT)
def test_a_room_stays_whole(game, mode, in_club):
    done = Counter()
    for seed in range(SEEDS):
        crowd = Crowd(game, mode, in_club, seed)
        for _ in range(250):
            kind, decide = crowd.wish()
            with contextlib.suppress(Refusal):
                events = crowd.commit(decide)
                done[kind] += 1
                check_people(crowd.room.setup)
                check_game(crowd.room, events)
        *_, last = steps(ROOMS, "r", ROOMS.blank(), crowd.log)
        assert last.after == crowd.room
    assert done.keys() >= {"join", "act", "start", "remove", "resign", "rematch", "make_host"}
    # A seat with money on it passes on only in the lobby.
    assert done["give_seat"] or crowd.room.setup.definition.for_money
