"""Whatever people ask of a room, in whatever order, it stays whole: it can be shown, stored, read back and go on."""

import contextlib
import sys
from collections import Counter

import orjson
import pytest

from cantina.core.errors import Refusal
from cantina.rooms import frames, snapshots
from cantina.rooms import parent as room_parent
from cantina.rooms.events import Played
from cantina.streams.connection import Viewer
from cantina.streams.folding import steps
from cantina.streams.hooks import FrameInputs
from cantina.streams.presence import Presence
from cantina.web.api.scores import score_sheet
from cantina_engine.core.text import ENGLISH
from tests.rooms.crowd import NAMES, ROOMS, SHORT, Crowd

SEEDS = 3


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
    assert snapshots.load(snapshots.dump(room)) == room
    assert room.phase == "playing" or not setup.paused
    if room.phase == "playing" and setup.mode == "play":
        assert [setup.seats[seat].status for seat in room.waiting.on_turn] == ["playing"]
    build = frames.frame_builder(FrameInputs(1, room, events, Presence(), 0), None)
    for device in [None, *NAMES]:
        view = orjson.loads(orjson.dumps(build(Viewer(device))))["view"] or {}
        assert setup.seats_of(device) or view.get("hand") is None
    assert len(score_sheet(room, ENGLISH).players) == len(room_parent.report(room).players)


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


@pytest.mark.parametrize("mode", ["play", "score"])
@pytest.mark.parametrize("game", SHORT)
def test_a_commit_evolves_each_of_its_events_once_and_no_other(game, mode):
    crowd, played = Crowd(game, mode, False, 0), 0
    for _ in range(500):
        with contextlib.suppress(Refusal):
            with evolving() as evolved:
                events = crowd.commit(crowd.wish()[1])
            facts = [fact for event in events if isinstance(event, Played) for fact in event.events]
            assert set(Counter((code, id(event)) for code, event in evolved).values()) <= {1}
            assert {id(event) for _, event in evolved} == {
                id(each) for each in (*facts, *events) if not isinstance(each, Played)
            }
            played += len(facts)
    assert played > 10


@contextlib.contextmanager
def evolving():
    """Gives each call of a function named `evolve`, with its event."""
    calls = []

    def watch(frame, what, _):
        if what == "call" and frame.f_code.co_name == "evolve":
            calls.append((frame.f_code, frame.f_locals["event"]))

    sys.setprofile(watch)
    try:
        yield calls
    finally:
        sys.setprofile(None)
