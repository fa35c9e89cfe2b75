"""People who ask anything of a room, at random, through its real aggregate."""

import random
from functools import partial

import orjson
from pydantic import TypeAdapter

from cantina.rooms import actions
from cantina.rooms.aggregate import RoomAggregate
from cantina.rooms.commands import dispatch, joining, moves, recovery
from cantina.rooms.commands.opening import open_room
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.decision import RoomDecision
from cantina.rooms.protocol import ActMessage
from cantina.rooms.setup import Parent, RoomSettings
from cantina.store.log import StoredCommit
from cantina.streams.aggregate import Stamp
from cantina.streams.decision import SERVER, Command, Moment
from cantina.streams.folding import Step, commit_for
from cantina.streams.presence import Presence
from cantina_engine import SeededChance

NAMES = ["Ana", "Luis", "Marta", "Sam", "Tom", "Inés", "Kim"]
SHORT = {"mexico": {"stake": 1000}, "train": {"rounds": 3}, "poker": {"contracts": 2}}
SETTINGS = RoomSettings(take_backs=True)
ROOMS = RoomAggregate()
read_action = TypeAdapter(actions.RoomAction).validate_python


class Crowd:
    """Each name has a device of that name, and in a club's room is that member."""

    def __init__(self, game, mode, in_club, seed):
        self.random, self.chance, self.in_club = random.Random(seed), SeededChance(seed), in_club
        self.room, self.log, self.rows = ROOMS.blank(), [], []
        parent = Parent("club", "c", "Club") if in_club else None
        self.commit(
            RoomDecision.of(
                lambda decision: open_room(decision, game, mode, SETTINGS, parent=parent, changes=SHORT[game])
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
        self.rows += commit_for(ROOMS, Command(SERVER, f"c{stamp.seq}", decide), step).rows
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
                *((bare, {}) for bare in ("last_round", "take_host", "add_bot", "resign", "skip_to_end")),
                *((on_seat, {"seat": seat}) for on_seat in ("remove", "remove", "make_host", "lend_seat", "penalty")),
                *[("knock", {"seat": seat, "name": heir})] * 2,
                ("give_seat", {"seat": seat, "name": heir}),
                ("add_seat", {"name": name}),
                ("move_to_phone", {"seat": seat, "to": pick([None, self.random.randrange(len(NAMES))])}),
                ("configure", {"cash": pick([True, False])}),
                ("end", {"pot": "share"}),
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
