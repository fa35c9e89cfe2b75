"""A command, and the decision that a stream takes on it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, Self

from cantina.streams.presence import Presence
from cantina_engine import Chance
from cantina_engine.core.decision import Decided, Decision, E, S

SERVER = "server"
"""The actor of what the server does by itself."""


class Moment(NamedTuple):
    """What a decision may know besides the state."""

    now: int
    seq: int
    """Of the last commit."""
    presence: Presence
    chance: Chance


Decide = Callable[[S, Moment], Decided[S, Any]]


@dataclass(slots=True)
class Command(Generic[S]):
    """Something asked of a stream. One actor's `id` takes effect once, however often it is sent."""

    actor: str
    id: str
    decide: Decide[S]
    """Gives the events, or raises `Refusal`. It has no side effects: after a lost race it runs again."""
    opens: bool = False
    """It makes the stream, and is given the blank state."""


class StreamDecision(Decision[S, E]):
    """Knows when it is taken, and which device asks. For the server's own doing, that is `SERVER`."""

    def __init__(self, state: S, moment: Moment, device: str = SERVER) -> None:
        # A bound method here would be a cycle, and every move would wait for the collector.
        super().__init__(state, partial(self.evolve, moment))
        self.moment = moment
        self.device = device

    @staticmethod
    def evolve(moment: Moment, state: S, event: E) -> S:
        raise NotImplementedError

    def run(self, work: Callable[[Self], object]) -> None:
        """A subclass may turn the engine's errors into refusals here."""
        work(self)

    @classmethod
    def of(cls, work: Callable[[Self], object], device: str = SERVER) -> Decide[S]:
        """What a command does: run `work` on a new decision."""

        def decide(state: S, moment: Moment) -> Decided[S, E]:
            decision = cls(state, moment, device)
            decision.run(work)
            return decision.events

        return decide
