"""A socket that asks for changes can always rebuild the whole frame, and learns nothing more from them."""

import json
import subprocess
from dataclasses import replace
from random import Random

import orjson
import pytest

from cantina.core.changes import Differ
from cantina.core.errors import Refusal
from cantina.core.paths import STATIC
from cantina.rooms.frames import frame_builder
from cantina.streams.connection import Viewer
from cantina.streams.hooks import FrameInputs
from cantina.streams.presence import Presence
from cantina_engine import IllegalMove, Match, SeededChance, definitions
from tests.changes import applied, states
from tests.engine.poker import test_all_games as poker
from tests.engine.train import test_all_games as train
from tests.rooms.crowd import NAMES, Crowd

_IN_A_BROWSER = """
import { readFileSync } from "node:fs";
const { applyChange } = await import(`data:text/javascript,${encodeURIComponent(readFileSync(process.argv[1]))}`);
const [first, ...changes] = JSON.parse(readFileSync(0));
console.log(JSON.stringify(changes.reduce(applyChange, first)));
"""


def written(value):
    return orjson.loads(orjson.dumps(value))


@pytest.mark.parametrize("game", definitions())
def test_over_a_socket_they_are_numbered_and_small_and_rebuild_every_frame(server, game):
    table = server.table(game, coach=True, take_backs=True, start=False)
    whole, small = (server.connect(f"{table.room}?page=room{more}", table[1].token) for more in ("", "&changes=1"))
    table[0].room("start")
    table.sync()
    for _ in range(40):
        table.move()
    acknowledged = small.try_room("rename", seat=1, name="Luisa")
    table[0].room("end")
    table[0].room("rematch")
    whole.sync(), small.sync()

    rebuilt, changes = list(states(small.heard)), [frame for frame in small.heard if frame["type"] == "change"]
    assert rebuilt == list(states(whole.heard))
    assert [frame["no"] for frame in changes] == list(range(1, len(rebuilt)))
    assert acknowledged["type"] == "change"
    assert 2 * len(json.dumps(changes)) < len(json.dumps(rebuilt))
    command = ["node", "--input-type=module", "--eval", _IN_A_BROWSER, STATIC / "js/lib/changes.js"]
    steps = json.dumps([rebuilt[0], *(frame["change"] for frame in changes[:40])])
    assert json.loads(subprocess.run(command, input=steps, capture_output=True, text=True).stdout) == rebuilt[40]


@pytest.mark.parametrize("mode", ["play", "score"])
@pytest.mark.parametrize("game", definitions())
def test_they_rebuild_every_frame_whatever_people_do(game, mode):
    crowd, memo = Crowd(game, mode, in_club=False, seed=1), {}
    sent, held = ({device: {} for device in (None, *NAMES)} for _ in range(2))
    for seq in range(500):
        try:
            events = crowd.commit(crowd.wish()[1] if seq % 2 else crowd.move(NAMES[0], seq % 4))
        except (Refusal, IllegalMove):
            continue
        build, differ = frame_builder(FrameInputs(seq, crowd.room, events, Presence(), 0, memo=memo), None), Differ()
        for device in sent:
            before, sent[device] = sent[device], build(Viewer(device, page="room", changes=True))
            held[device] = applied(held[device], written(differ.of_fields(before, sent[device])))
            assert held[device] == written(build(Viewer(device, page="room")))
    assert crowd.room.setup.game_no > 1


@pytest.mark.parametrize("suite", [train.TestTrain, poker.TestPoker], ids=["train", "poker"])
def test_other_hidden_pieces_leave_them_byte_for_byte_the_same(suite):
    suite, luck, swaps = suite(), Random(1), 0
    match = Match(suite.game, suite.box.rules(), 4, SeededChance(1))

    def swapped(state, viewer):
        other = suite.swap_hidden(state, viewer, luck)
        lines = (replace(line, event=suite.swap_hidden_in_event(line.event, viewer, luck)) for line in state.log.lines)
        return replace(other, log=replace(state.log, lines=tuple(lines)))

    def change(before, after, viewer):
        # The work for one viewer starts from that for the one before, who knows other secrets.
        differ, views = Differ(), [suite.game.views(state) for state in (before, after)]
        return orjson.dumps([differ.of_fields(*(vars(view(seat)) for view in views)) for seat in (3, viewer)][-1])

    for _ in range(150):
        before = match.state
        match.act(before.to_move, match.advice("casual").action)
        for viewer in None, 0, 1:
            others = swapped(before, viewer), swapped(match.state, viewer)
            swaps += others[1].hands != match.state.hands
            assert change(*others, viewer) == change(before, match.state, viewer)
    assert swaps > 300
