"""Gives a club a past: reports from its rooms and nights, taken in at times gone by while its server is stopped."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from cantina.clubs.commands.results import News
from cantina.clubs.service import ClubService
from cantina.core import tokens
from cantina.core.settings import Settings
from cantina.rooms.parent import Player, Report
from cantina.services import open_hub
from cantina.streams.aggregate import Stamp
from cantina.streams.decision import SERVER, Command, Moment
from cantina.streams.folding import Step, commit_for
from cantina_engine import SeededChance
from cantina_engine.core.scores import Standing


def mexico(club, names, stake):
    """A game that the first name won."""
    losers = len(names) - 1
    totals, places = (stake * losers, *[-stake] * losers), tuple(range(1, len(names) + 1))
    return Report(
        game_no=1,
        game="mexico",
        mode="score",
        cash=False,
        players=tuple(Player(name, club.ids[name], bot=False) for name in names),
        started_at=0,
        standing=Standing(stage="Finished", rounds_done=losers, totals=totals, places=places, waiting_for=()),
        winners=(0,),
        early=False,
    )


def backdate(club, reports):
    """Each is a time and a report, from a sender of its own."""
    club.server.stop()
    # In a thread, since a browser test has an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, _store(club, reports)).result()
    club.server.start()


async def _store(club, reports):
    hub = await open_hub(Settings(db=club.server.db))
    clubs = hub.service(ClubService)
    stream = hub.stream(clubs, club.id)
    state, stored = await stream.current(), []
    for seq, (at, report) in enumerate(reports, stream.seq + 1):
        sender = tokens.stream_id(hub.key, club.id, str(seq))
        moment = Moment(at, seq - 1, stream.subscribers.presence, SeededChance(seq))
        events = clubs.aggregate.receive(sender, News(report, known=False, earlier=None))(state, moment)
        step = Step(state, events.state, events, Stamp(club.id, seq, at))
        stored.append(hub.runtime.writer.store(commit_for(clubs.aggregate, Command(SERVER, sender, None), step)))
        state = step.after
    await asyncio.gather(*stored)
    await hub.close()
