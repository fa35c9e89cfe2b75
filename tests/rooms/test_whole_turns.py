"""Each turn gets its whole time, and nobody waits for bots once only bots are left."""

from functools import partial

from cantina.rooms.commands.dispatch import carry_out
from cantina.rooms.decision import RoomDecision
from tests.rooms.crowd import Crowd, read_action
from tests.serving import Server, refused


def test_a_train_turn_that_comes_straight_back_has_its_whole_time():
    crowd, came_back = Crowd("train", "play", False, 0), 0
    # In a small set the boneyard runs out, and then whoever cannot play is passed over.
    small = {"type": "configure", "rules": {"set": 6, "rounds": 7}}
    for action in {"type": "remove", "seat": 2}, {"type": "remove", "seat": 2}, small, {"type": "start"}:
        crowd.commit(RoomDecision.of(partial(carry_out, read_action(action), None, 0)))
    while crowd.room.phase == "playing":
        before = crowd.room
        (played,) = crowd.commit(crowd.move(None, 0))
        began = any(fact.type == "turn_began" for fact in played.events)
        if crowd.room.phase == "playing":
            assert crowd.room.play.clock_from == (crowd.log[-1].at if began else before.play.clock_from)
        came_back += began and crowd.room.waiting == before.waiting and not crowd.room.play.new_round
    assert came_back


def test_whoever_takes_a_turn_over_has_its_whole_time(server):
    server.clock.freeze()
    server.chance.script(1)
    ana, _ = server.table("train", ["Ana", "Luis"], turn_seconds=30)
    server.clock.advance(20)
    assert ana.room("give_seat", seat=1, name="Tom")["seconds_left"] == 30


def test_someone_who_is_out_against_bots_skips_to_the_end(tmp_path):
    with Server(tmp_path, bot_delay=60) as server:
        server.clock.freeze()
        (ana,) = server.table(names=["Ana"], bots=["casual"] * 2, rules={"stake": 500}, start=False)
        # Ana wins the lead, and stands on 32 with one life.
        server.chance.script(6, 1, 1, 3, 2, 6, 5, 6, 4, stream=ana.stream)
        assert not ana.room("start")["room"]["only_bots_left"]
        refused(ana.try_room("skip_to_end"), "illegal")
        while not ana.sync()["room"]["only_bots_left"]:
            if ana.frame["legal"]:
                ana.act({"type": "stand"} if {"type": "stand"} in ana.frame["legal"] else {"type": "roll"})
            else:
                server.clock.advance(200)
        assert (ana.frame["view"]["money"][0], ana.frame["room"]["phase"]) == (0, "playing")
        assert ana.room("skip_to_end")["room"]["skipping"]
        assert not ana.until(lambda frame: frame["room"]["phase"] == "over")["room"]["only_bots_left"]

        ana.room("rematch")
        ana.room("start")
        room = ana.room("resign")["room"]
        assert (room["only_bots_left"], room["skipping"]) == (True, False)
