"""Luck that repeats. A stream's id is random, so its seed is its test's name and its number in that test."""

from collections import Counter

from cantina_engine import Chance, ScriptedChance, SeededChance


class StreamChance(Chance):
    def __init__(self, seed):
        self.script = ScriptedChance()
        self.reseed(seed)

    def reseed(self, seed):
        self._pieces = SeededChance(seed)
        # Kept apart, so that a hint or a bot's abandoned search changes no die and uses up no script.
        self._searches = SeededChance(f"{seed} searches")

    def pick(self, among):
        return (self.script if self.script.outcomes else self._pieces).pick(among)

    def seed(self):
        return self._searches.seed()


class SeededSource:
    """A `ChanceSource`. The stream `None` is the next to be opened."""

    def __init__(self):
        self._label = ""
        self._opened = Counter()
        self._streams = {}

    def __call__(self, stream):
        if stream not in self._streams:
            self._streams[stream] = self._streams.pop(None, None) or self._new()
        return self._streams[stream]

    def _new(self):
        self._opened[self._label] += 1
        return StreamChance(f"{self._label} {self._opened[self._label]}")

    def _of(self, stream):
        if stream not in self._streams:
            self._streams[stream] = self._new()
        return self._streams[stream]

    async def label(self, label, afresh):
        self._label = label
        if afresh:
            self._opened[label] = 0
            self._streams.pop(None, None)

    async def seed(self, seed, stream):
        self._of(stream).reseed(seed)

    async def script(self, outcomes, stream):
        self._of(stream).script.outcomes.extend(outcomes)
