"""What all the streams of a process share."""

import asyncio
import logging
import time
from collections.abc import Callable

from cantina.core.clock import Clock
from cantina.core.settings import Settings
from cantina.store.bus import Bus
from cantina.store.database import Database, Unavailable
from cantina.store.writer import Writer
from cantina.streams.consumer import Consumer
from cantina.streams.workers import Workers
from cantina_engine import Chance, SecretChance

log = logging.getLogger(__name__)

ChanceSource = Callable[[str], Chance]
"""Gives the chance for the stream with that id."""

_QUIET_SECONDS_AFTER_AN_OUTAGE = 10


def secret_chance(stream: str) -> Chance:
    return SecretChance()


class Runtime:
    def __init__(self, settings: Settings, database: Database, bus: Bus, clock: Clock, chance: ChanceSource) -> None:
        self.settings = settings
        self.public_url = settings.public_url
        """The address in links. A tunnel sets it, and may change it while the server runs."""
        self.database = database
        self.bus = bus
        self.clock = clock
        self.chance = chance
        self.writer = Writer(database)
        self.workers = Workers(settings.bot_workers)
        self.consumers: dict[str, Consumer] = {}
        self.outbox_filled = asyncio.Event()
        self.closing = False
        self.runs_timers = True
        """Not while closing, nor for a command that only reads a room and must not set its bots going."""
        self._quiet_until = 0.0

    def report_outage(self, error: Unavailable) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _QUIET_SECONDS_AFTER_AN_OUTAGE
            log.error("The database is unavailable (%s). Play resumes when it is back.", error)
