"""Gathering the events of one decision. Games, rooms, clubs and nights all decide this way."""

from collections.abc import Callable
from typing import Generic, TypeVar

S = TypeVar("S")
E = TypeVar("E")


class Decided(list[E], Generic[S, E]):
    """A decision's events, with the state that they lead to, so that nobody need apply them again."""

    state: S


class Decision(Generic[S, E]):
    """Each event is applied as it is emitted, so each step sees the state as the steps before it left it."""

    def __init__(self, state: S, evolve: Callable[[S, E], S]) -> None:
        self.events: Decided[S, E] = Decided()
        self.events.state = state
        self._evolve = evolve

    @property
    def state(self) -> S:
        return self.events.state

    def emit(self, *events: E) -> None:
        for event in events:
            self.record(event, self._evolve(self.state, event))

    def record(self, event: E, after: S) -> None:
        """Add an event whose outcome has been worked out already."""
        self.events.append(event)
        self.events.state = after

    def adopt(self, decided: Decided[S, E]) -> None:
        """Add the events of a decision that began from this one's present state."""
        self.events.extend(decided)
        self.events.state = decided.state


def decided(state: S, evolve: Callable[[S, E], S], *events: E) -> Decided[S, E]:
    """A whole decision at once, where no event depends on the outcome of another."""
    decision = Decision(state, evolve)
    decision.emit(*events)
    return decision.events
