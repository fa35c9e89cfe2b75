"""The number on the app's icon."""

from cantina.rooms.history.listing import SEARCHED, rooms_of
from cantina.rooms.model import Summary
from cantina.streams.runtime import Runtime


async def tables_waiting_for(runtime: Runtime, device: str) -> int:
    rooms = await rooms_of(runtime, device, SEARCHED)
    return sum(room.is_on_with_others and _waits_for(room.summary, device) for room in rooms)


def _waits_for(summary: Summary, device: str) -> bool:
    setup = summary.setup
    if setup.mode != "play" or setup.paused or summary.plays_on:
        return False
    return not set(setup.seats_of(device)).isdisjoint(summary.waiting_for)
