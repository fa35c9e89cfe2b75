"""Taking a move back: what may be, what never is, and that the log, the replay and the recap follow."""

import contextlib
from dataclasses import replace
from functools import partial

import pytest

from cantina.core.errors import Refusal
from cantina.rooms import snapshots
from cantina.rooms.commands.dispatch import carry_out
from cantina.rooms.decision import RoomDecision
from cantina.rooms.events import facts_in
from cantina.streams.folding import steps
from tests.rooms.crowd import NAMES, ROOMS, SHORT, Crowd, read_action
from tests.rooms.test_any_order import check_game
from tests.serving import refused

SHOWS_NOTHING_NEW = {
    "mexico": {"turn_ended"},
    "train": {"played", "duty_lapsed", "turn_began"},
    "poker": {"discarded", "turn_began", "laid", "added"},
}


def ask(crowd, device, kind, **fields):
    return crowd.commit(RoomDecision.of(partial(carry_out, read_action({"type": kind, **fields}), None, 0), device))


@pytest.mark.parametrize("game", SHORT)
def test_exactly_the_moves_that_show_nothing_can_be_taken_back_and_only_once_by_their_player(game):
    crowd, taken, stood = Crowd(game, "play", False, 1), 0, 0
    ask(crowd, "Ana", "start")
    while crowd.room.phase == "playing" and len(crowd.log) < 250:
        before = crowd.room
        mover = before.setup.names[before.waiting.on_turn[0]]
        facts = {fact.type for fact in facts_in(crowd.commit(crowd.move(None, 0)))}
        with pytest.raises(Refusal):
            ask(crowd, "Ana" if mover != "Ana" else "Luis", "take_back")
        if not facts <= SHOWS_NOTHING_NEW[game]:
            with pytest.raises(Refusal):
                ask(crowd, mover, "take_back")
            stood += 1
        elif crowd.random.random() < 0.5:
            moved = crowd.room
            assert snapshots.load(snapshots.dump(moved)) == moved
            ask(crowd, mover, "take_back")
            room = crowd.room
            assert replace(room.play.state, log=None) == replace(before.play.state, log=None)
            assert (room.turn, room.play.state.log.count) == (moved.turn + 1, moved.play.state.log.count + 1)
            assert snapshots.load(snapshots.dump(room)) == room
            with contextlib.suppress(Refusal):
                ask(crowd, mover, "take_back")
            assert crowd.room is room
            taken += 1
    assert min(taken, stood) > 1
    *_, last = steps(ROOMS, "r", ROOMS.blank(), crowd.log)
    assert last.after == crowd.room


def test_a_room_stays_whole_when_people_come_and_go_between_a_move_and_its_taking_back():
    crowd, taken = Crowd("train", "play", False, 0), 0
    for _ in range(150):
        seat = crowd.random.randrange(len(crowd.room.setup.seats))
        for step in (
            lambda: crowd.commit(crowd.move(None, 0)) if crowd.room.phase == "playing" else ask(crowd, "Ana", "start"),
            lambda: ask(crowd, crowd.random.choice(NAMES), "plan", seat=seat, moves=[{"type": "draw"}]),  # noqa: B023
            lambda: crowd.commit(crowd.wish()[1]),
            *(partial(ask, crowd, name, "take_back") for name in NAMES),
        ):
            before = crowd.room
            with contextlib.suppress(Refusal):
                events = step()
                check_game(crowd.room, events)
                if events and events[0].type == "taken_back":
                    game = crowd.room.setup.game
                    assert game.standing(crowd.room.play.state).totals == game.standing(before.play.state).totals
                    assert crowd.room.play.state.presence == before.play.state.presence
                    taken += 1
    *_, last = steps(ROOMS, "r", ROOMS.blank(), crowd.log)
    assert last.after == crowd.room
    assert taken > 3


def to_a_play(table):
    """Gives the client that can play a tile now, and that move."""
    while (mover := table.mover()).frame["legal"][0]["type"] != "play":
        table.move()
    return mover, mover.frame["legal"][0]


def test_everyone_is_told_and_the_log_replay_and_transcript_follow(server):
    table = server.table("train", ["Ana", "Luis"], take_backs=True)
    mover, play = to_a_play(table)
    other = next(client for client in table if client is not mover)
    before = mover.frame
    moved = mover.act(play)
    assert (moved["take_back"], "take_back" in other.sync()) == (before["seat"], False)
    refused(mover.try_room("take_back", turn=before["turn"]), "stale")
    back = mover.room("take_back")
    assert (back["turn"], back["legal"], "take_back" in back) == (moved["turn"] + 1, before["legal"], False)
    assert {**back["view"], "recent": None} == {**before["view"], "recent": None}
    (told,) = other.sync()["events"]
    assert (told["type"], told["seat"], told["no"]) == ("taken_back", before["seat"], moved["events"][-1]["no"] + 1)
    refused(mover.try_act(play, turn=before["turn"]), "stale")

    api = f"/api/rooms/{table.room}"
    lines = server.get(f"{api}/log").json()["lines"]
    assert [line["no"] for line in lines] == list(range(1, told["no"] + 1))
    assert lines[-1]["says"] == told["says"]
    last = server.get(f"{api}/games/1/replay?seat={before['seat']}", mover.token).json()["frames"][-1]
    assert (last["view"], last["events"]) == (back["view"], back["events"])
    assert f"{table.frame['room']['seats'][before['seat']]['name']} took that move back." in (
        server.get(f"{api}/games/1/transcript.txt").text
    )


def test_a_recap_counts_a_stand_that_was_taken_back_as_never_made(server):
    def figures(second_thoughts):
        server.chance.script(6, 1, 4, 3, 6, 5, 3, 1, 3, 2)
        table = server.table(names=["Ana", "Luis"], take_backs=True, rules={"stake": 500})
        ana, luis = table
        for client in ana, luis, ana:
            client.sync()
            client.act({"type": "roll"})
        if second_thoughts:
            ana.act({"type": "stand"})
            ana.room("take_back")
        ana.act({"type": "roll"})
        ana.act({"type": "stand"})
        assert table.sync().play_out()["view"]["result"]["totals"] == [500, -500]
        return server.get(f"/api/rooms/{table.room}/games/1/recap").json()["figures"]

    assert figures(True) == figures(False)


def test_it_is_off_unless_asked_for_and_ends_with_a_pause_or_another_players_move(server):
    table = server.table("train", ["Ana", "Luis"])
    host = table[0]
    mover, play = to_a_play(table)
    assert "take_back" not in mover.act(play)
    assert "The host can allow it" in refused(mover.try_room("take_back"), "illegal")
    assert host.room("configure", take_backs=True)["room"]["take_backs"]
    while True:
        mover, play = to_a_play(table.sync())
        if not mover.act(play)["legal"]:
            break
    host.room("pause")
    refused(mover.try_room("take_back"), "illegal")
    host.room("resume")
    assert "take_back" in mover.sync()
    table.sync().move()
    refused(mover.try_room("take_back"), "illegal")


def test_a_discard_that_is_taken_back_cannot_be_bought_and_the_clock_gains_nothing(server):
    server.clock.freeze()
    table = server.table("poker", take_backs=True, turn_seconds=30, rules={"buys": 3})
    mover = table[table.frame["waiting_for"][0]]
    mover.act({"type": "draw", "from": "stock"})
    server.clock.advance(10)
    discarded = mover.act(mover.frame["legal"][-1])
    buyer = table.sync()[discarded["out_of_turn"][0]]
    assert mover.room("take_back")["seconds_left"] == 20
    refused(buyer.try_act({"type": "buy"}, turn=discarded["turn"]), "stale")

    mover.act(mover.frame["legal"][-1])
    buyer.sync()
    buyer.act({"type": "buy"})
    refused(mover.try_room("take_back"), "illegal")
