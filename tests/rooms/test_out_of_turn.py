"""Staleness, clocks, bots and hints go by whom the game waits for. The hub and its database are the real ones."""

import asyncio
import itertools
import json
from contextlib import asynccontextmanager
from functools import wraps

import pytest

from cantina.core.settings import Settings
from cantina.rooms.commands import hosting, joining
from cantina.rooms.commands.opening import open_room
from cantina.rooms.commands.seating import JoinRequest
from cantina.rooms.decision import RoomDecision
from cantina.rooms.service import RoomService
from cantina.rooms.setup import RoomSettings
from cantina.services import open_hub
from cantina.streams.connection import Connection, Viewer
from cantina.streams.decision import Command
from cantina.streams.workers import Workers
from cantina_engine import definitions
from tests.launcher.clock import MovableClock
from tests.rooms.auction import AuctionDefinition
from tests.serving import PATIENCE, accepted, refused

_ids = itertools.count()


@pytest.fixture(autouse=True)
def _auction(monkeypatch):
    async def here(_, work, *arguments):
        return work(*arguments)

    monkeypatch.setitem(definitions(), "auction", AuctionDefinition())
    # A worker process would not know this game.
    monkeypatch.setattr(Workers, "run", here)


def in_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(asyncio.wait_for(test(**fixtures), PATIENCE)))


class Phone:
    def __init__(self, stream, device):
        self.stream, self.connection = stream, Connection(Viewer(device), lambda _: False)
        stream.subscribers.admit(self.connection)

    async def ask(self, message):
        message_id = f"m{next(_ids)}"
        await self.stream.service.handle(self.stream, self.connection, {"id": message_id, **message})
        return await self._until(lambda frame: message_id in (frame.get("ack"), frame.get("id")))

    async def act(self, kind, turn=None):
        return await self.ask({"type": "act", "turn": turn or self.stream.state.turn, "action": {"type": kind}})

    async def frame(self):
        self.stream.subscribers.show_one(self.connection, ack="now")
        return await self._until(lambda frame: frame.get("ack") == "now")

    async def _until(self, check):
        while not check(frame := json.loads(await self.connection.next_frame())):
            pass
        return frame


@asynccontextmanager
async def table(tmp_path, *players, **settings):
    """A player is a name with a phone, `+name` on the first phone, or a bot's level. Gives the clock and phones."""

    def set_up(decision):
        open_room(decision, "auction", "play", RoomSettings(**settings))
        for player in players:
            decision.device = player if player.istitle() and player.isalpha() else players[0]
            if player.islower():
                joining.add_bot(decision, player)
            else:
                joining.join(decision, JoinRequest(player.lstrip("+")))
        decision.device = players[0]
        hosting.start(decision)

    clock = MovableClock()
    await clock.freeze()
    hub = await open_hub(Settings(db=f"sqlite:///{tmp_path}/cantina.db", bot_delay=2), clock)
    try:
        stream = hub.stream(hub.service(RoomService), "a" * 20)
        await stream.submit(Command(players[0], "open", RoomDecision.of(set_up), opens=True))
        yield clock, *(Phone(stream, each) for each in players if each.istitle() and each.isalpha())
    finally:
        await hub.close()


@in_a_loop
async def test_a_bid_and_the_movers_action_leave_each_other_good(tmp_path):
    async with table(tmp_path, "Ana", "Luis", "Sam") as (_, ana, luis, sam):
        shown = accepted(await ana.act("show"))
        assert (shown["waiting_for"], shown["out_of_turn"], shown["legal"]) == ([1], [0, 2], [{"type": "bid"}])
        turn = shown["turn"]
        assert accepted(await sam.act("bid", turn))["turn"] == turn
        assert accepted(await luis.act("think", turn))["turn"] == turn + 1
        assert accepted(await ana.act("bid", turn))["view"]["bids"] == [2, 0]
        assert "out_of_turn" not in await ana.frame()
        refused(await luis.act("show", turn), "stale")
        accepted(await luis.act("show"))
        refused(await ana.act("bid", turn + 1), "stale")
        refused(await ana.act("nonsense", turn), "stale")


@in_a_loop
async def test_the_clock_starts_when_a_turn_begins_and_at_no_other_time(tmp_path):
    async with table(tmp_path, "Ana", "Luis", turn_seconds=30) as (clock, ana, luis):
        await ana.act("show")
        await clock.advance(20)
        assert (await ana.act("bid"))["seconds_left"] == pytest.approx(10, abs=0.01)
        assert (await luis.act("think"))["seconds_left"] == pytest.approx(10, abs=0.01)
        assert (await luis.act("again"))["seconds_left"] == 30
        await clock.advance(29)
        assert (await ana.frame())["waiting_for"] == [1]
        await clock.advance(1.1)
        assert (await ana.frame())["waiting_for"] == [0]


@in_a_loop
async def test_bots_answer_each_offer_once_and_the_game_goes_on(tmp_path):
    async with table(tmp_path, "Ana", "Luis", "casual", "expert") as (clock, ana, luis):
        turn = (await ana.act("show"))["turn"]
        await clock.advance(1.1)
        answered = await luis.frame()
        assert (answered["view"]["bids"], answered["out_of_turn"]) == ([3], [0, 2])
        await clock.advance(60)
        assert (await luis.frame())["seq"] == answered["seq"]
        assert accepted(await luis.act("show", turn))["waiting_for"] == [2]
        await clock.advance(1.1)
        assert (await luis.frame())["view"]["bids"] == [3]
        await clock.advance(1)
        assert (await luis.frame())["waiting_for"] == [3]


@in_a_loop
async def test_a_shared_phone_and_its_hints_follow_the_seat_that_may_act(tmp_path):
    async with table(tmp_path, "Ana", "+Tom", "Luis", coach=True) as (_, ana, luis):
        assert "A hint comes on your turn" in refused(await luis.ask({"type": "hint"}), "illegal")
        assert (await ana.act("show"))["seat"] == 1
        assert (await luis.ask({"type": "hint"}))["action"] == {"type": "bid"}
        assert (await ana.act("show"))["seat"] == 0
        assert (await ana.act("bid"))["seat"] == 1
        assert (await ana.act("bid"))["seat"] == 0


@in_a_loop
async def test_a_slow_hint_holds_up_no_move_and_many_are_answered_in_order(tmp_path, monkeypatch):
    thought = asyncio.Event()

    async def slowly(_, work, *arguments):
        await thought.wait()
        return work(*arguments)

    monkeypatch.setattr(Workers, "run", slowly)
    async with table(tmp_path, "Ana", "Luis", coach=True) as (_, ana, _luis):
        for number in range(3):
            await ana.stream.service.handle(ana.stream, ana.connection, {"type": "hint", "id": f"h{number}"})
        turn = accepted(await ana.act("think"))["turn"]
        thought.set()
        hints = [json.loads(await ana.connection.next_frame()) for _ in range(3)]
        assert [(each["id"], each["turn"], each["seat"]) for each in hints] == [
            (f"h{n}", turn - 1, 0) for n in range(3)
        ]
